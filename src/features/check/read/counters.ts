// Compares the lines that count a run's moves as they are made, such as `Step 3` or `Moves: 3`, with the moves.
import { STEP_WORD } from "../infer/lexicon.js";
import type { Contradiction } from "../report.js";
import { linesOf, type Note, wordingOf } from "./entries.js";
import { contradiction } from "./number-check.js";
import { type Claim, totalClaimIn } from "./totals.js";

const STEP = new RegExp(
  String.raw`^[^\p{L}\d]*(?:(?:after )?(?:${STEP_WORD})[\s#:]*(\d{1,15})|第\s?(\d{1,15})\s?(?:步|次移动))[^\p{L}\d]*$`,
  "iu",
);
const REMEMBERED_SHAPES = 1000;

export class Counters {
  private readonly byWording = new Map<string, Counter>();
  /** A long run prints the same few notes with other numbers, so it is remembered which counter each has, if any. */
  private readonly byShape = new Map<string, Counter | undefined>();

  /** A line may name the size too, if it is `disks`. */
  constructor(private readonly disks: number | undefined) {}

  /** `made` is how many moves were printed before it. */
  note(note: Note, made: number): void {
    const shape = note.text.replace(/\d+/g, "0");
    this.byShape.get(shape)?.addNumberIn(note, BigInt(made));
    if (this.byShape.has(shape)) return;
    const claims = linesOf(note).flatMap((line) => claimIn(line, BigInt(made), this.disks) ?? []);
    const [counter] = claims.map((claim) => this.add(claim));
    const isOnlyNumber = claims.length === 1 && `${note.text.match(/\d+/g)}` === `${claims[0]?.value}`;
    if ((!counter || isOnlyNumber) && this.byShape.size < REMEMBERED_SHAPES) this.byShape.set(shape, counter);
  }

  /** By wording, for those that stand among the moves. */
  findings(moves: bigint): Map<string, CounterFinding> {
    const among = [...this.byWording].filter(([, counter]) => counter.standsAmong(moves));
    return new Map(among.map(([wording, counter]) => [wording, counter.finding(moves)]));
  }

  private add(claim: Claim): Counter {
    const wording = wordingOf(claim.note.text);
    const counter = this.byWording.get(wording) ?? new Counter(claim);
    this.byWording.set(wording, counter);
    counter.add(claim);
    return counter;
  }
}

function claimIn(note: Note, made: bigint, disks: number | undefined): Claim | undefined {
  const [, one, step = one] = STEP.exec(note.text) ?? [];
  return step
    ? { note, kind: "step", printed: step, value: BigInt(step), made }
    : totalClaimIn(note, made, disks);
}

export interface CounterFinding {
  readonly judged?: Claim["kind"];
  readonly fault?: Contradiction | undefined;
}

/** The lines of one wording. A run may have millions, so it keeps only how they go on. */
class Counter {
  private length = 0;
  private last: Claim | undefined;
  /** The first that follows a move. */
  private start: Claim | undefined;
  private wrong: Claim | undefined;
  /** What its number has risen by, and how many moves were made, from one line to the next. */
  private readonly rises = new Set<bigint>();
  private readonly strides = new Set<bigint>();

  constructor(private readonly first: Claim) {}

  addNumberIn(note: Note, made: bigint): void {
    const [printed] = /\d+/.exec(note.text) ?? ["0"];
    const place = { ...note, start: note.start + note.text.indexOf(printed) };
    this.add({ note: place, kind: this.first.kind, printed, value: BigInt(printed), made });
  }

  add(claim: Claim): void {
    const { last, rises, strides } = this;
    if (last && rises.size < 2) rises.add(claim.value - last.value);
    if (last && last.made > 0n) strides.add(claim.made - last.made);
    if (claim.made > 0n) this.start ??= claim;
    const counts = claim.made > 0n || claim.kind === "total";
    if (counts && claim.value !== claim.made + this.offset) this.wrong ??= claim;
    this.last = claim;
    this.length++;
  }

  standsAmong(moves: bigint): boolean {
    return this.start !== undefined && this.start.made < moves;
  }

  finding(moves: bigint): CounterFinding {
    const { first, wrong, rises, strides, length } = this;
    const judged = first.kind;
    if (judged === "total") {
      if (!wrong) return { judged };
      // It may count the moves that are left, or its own. None of these is printed twice for a move.
      return strides.has(0n) ? { judged, fault: contradiction(wrong, moves, "in-every-call") } : {};
    }
    const isAlways = (steps: Set<bigint>, step: bigint): boolean => steps.size === 1 && steps.has(step);
    if (length < 3 || 2 * length + 1 < moves) return {};
    // A turn may hold several moves, or none.
    if (first.value <= 1n && isAlways(rises, 1n)) return { judged };
    const cause = isAlways(rises, 0n) ? "stuck" : undefined;
    if (wrong) return { judged, fault: contradiction(wrong, wrong.made + this.offset, cause) };
    return {
      judged,
      fault: isAlways(strides, 2n) ? contradiction(first, first.value, "missing") : undefined,
    };
  }

  /** A step number is printed before its move or after it, and starts from 0 or 1. */
  private get offset(): bigint {
    const lead = this.start?.kind === "step" ? this.start.value - this.start.made : 0n;
    return lead >= -1n && lead <= 2n ? lead : 0n;
  }
}
