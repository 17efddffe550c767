import { moveListing } from "../../../hanoi/listing.js";
import { at, type Peg, type Trip } from "../../../hanoi/puzzle.js";
import type { Solution } from "../../../hanoi/solution.js";

/** One byte each, and more than a file in Discord can hold. Later moves are judged and counted, but not kept. */
const KEPT_MOVES = 2 ** 24;

const LETTER_A = 65;

/** A list's moves, to compare with other lists afterwards. */
export class MoveLog {
  /** A text would need petabytes to pass 2^53 moves. */
  count = 0;
  private codes = new Uint8Array(64);

  get kept(): number {
    return Math.min(this.count, KEPT_MOVES);
  }

  add(from: Peg, to: Peg): void {
    if (this.count === this.codes.length && this.count < KEPT_MOVES) {
      const grown = new Uint8Array(2 * this.count);
      grown.set(this.codes);
      this.codes = grown;
    }
    if (this.count < KEPT_MOVES) this.codes[this.count] = 8 * from + to;
    this.count++;
  }

  holds(index: number, from: Peg, to: Peg): boolean {
    return this.codes[index] === 8 * from + to;
  }

  tripAt(index: number): Trip {
    return { from: at(this.codes, index) >> 3, to: at(this.codes, index) & 7 };
  }

  *[Symbol.iterator](): Generator<Trip> {
    for (let index = 0; index < this.kept; index++) yield this.tripAt(index);
  }

  /** How many moves the list and the solution begin with alike. It reads the solution's text, which is the quickest way through it. */
  sharedWith(solution: Solution): number {
    let shared = 0;
    for (const chunk of moveListing(solution).chunks(1n, BigInt(this.kept))) {
      for (let line = 0; line < chunk.length; line += 8, shared++)
        if (!this.holds(shared, at(chunk, line) - LETTER_A, at(chunk, line + 6) - LETTER_A)) return shared;
    }
    return shared;
  }
}

/** As many moves as the plain recursion makes for some number of disks, right or wrong. */
export function isRecursionsLength(moves: number): boolean {
  return Number.isInteger(Math.log2(moves + 1));
}
