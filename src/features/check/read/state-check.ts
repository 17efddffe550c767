// Compares a run's printed states with its moves.
import { at, type Towers } from "../../../hanoi/puzzle.js";
import { afterMoves, sameTowers } from "../../../hanoi/towers.js";
import { doubtAt } from "../doubt.js";
import { roleOf } from "../infer/lexicon.js";
import type { Reading } from "../infer/readings.js";
import type { Contradiction, StateCause } from "../report.js";
import {
  type Entry,
  isMove,
  isState,
  lineOf,
  type MoveEntry,
  type QuotedLine,
  type StateEntry,
} from "./entries.js";
import type { TowerNotation } from "./notation.js";
import { namesPegs, pegsOf } from "./notation.js";

/** Unlabelled stacks that are out of place this often are a call's own arguments, in the order that it got them. */
const SHUFFLED = { least: 2, share: 0.25 };

export class StateCheck {
  private wrong: Contradiction | undefined;
  private firstShuffled: Contradiction | undefined;
  private shuffled = 0;
  private seen = 0;
  /** The last state is untrue, and its stacks have places of their own. Even a call's arguments end in place. */
  private endsAstray = false;
  /** A stack of several disks has been read and found true, so the notation is understood. */
  private isProved = false;
  private last: MoveEntry | undefined;
  /** A state that may belong to the move that is printed after it. */
  private early: { readonly state: StateEntry; readonly fault: Contradiction } | undefined;
  private readonly mayRunAhead: boolean;

  /** `towers` gives the true position. */
  constructor(
    private readonly opening: readonly Entry[],
    private readonly reading: Reading,
    private readonly notation: TowerNotation,
    private readonly towers: () => Towers,
  ) {
    const beforeFirstMove = opening.slice(0, opening.findIndex(isMove)).findLast(isState);
    this.mayRunAhead = beforeFirstMove !== undefined && !this.shows(beforeFirstMove, towers());
  }

  state(state: StateEntry): void {
    this.seen++;
    if (this.wrong && this.isProved) return;
    const towers = this.towers();
    const isTrue = this.shows(state, towers);
    const isUnderstood = isTrue || this.showsInAnyOrder(state, towers);
    this.isProved ||= isUnderstood && this.read(state).some(({ length }) => length > 1);
    const isLabelled = this.reading.states?.isWhole || state.stacks.every(({ name }) => name);
    this.endsAstray = !isTrue && Boolean(isLabelled);
    if (isTrue || this.wrong) return;
    if (this.reading.moves && this.showsShuffled(state, towers) && !this.mayRunAhead) {
      this.shuffled++;
      this.firstShuffled ??= this.faultIn(state, towers);
    } else if (this.mayRunAhead && !this.early) this.early = { state, fault: this.faultIn(state, towers) };
    else this.wrong = this.early?.fault ?? this.faultIn(state, towers);
  }

  afterMove(move: MoveEntry): void {
    const { early } = this;
    this.last = move;
    this.early = undefined;
    if (!early) return;
    const towers = this.towers();
    if (!this.shows(early.state, towers) && !this.showsShuffled(early.state, towers))
      this.wrong ??= early.fault;
  }

  /** Throws a Doubt for a difference that may only be a misreading. */
  fault(): Contradiction | undefined {
    const isHabit = !this.endsAstray && this.shuffled >= Math.max(SHUFFLED.least, SHUFFLED.share * this.seen);
    const fault =
      this.wrong ?? this.early?.fault ?? (isHabit ? undefined : this.firstShuffled) ?? this.faultOfRhythm();
    const isUnexplained = fault?.kind === "state" && !fault.cause;
    // A shape that was not taken for a disk leaves every drawing one short.
    const lacksShape = this.reading.states?.redraw && this.notation.disks < this.towers().flat().length;
    if (fault && ((isUnexplained && !this.isProved) || lacksShape))
      throw doubtAt(fault.line, (t) => t.unreadState);
    return fault;
  }

  /** Stacks with no pegs of their own show the right disks, but not that they are in the right places. */
  unplaced(): QuotedLine | undefined {
    return this.firstShuffled?.line;
  }

  private shows(state: StateEntry, towers: Towers): boolean {
    if (state.stacks.length < towers.length && !namesPegs(state, this.reading))
      return this.showsShuffled(state, towers);
    return sameTowers(this.read(state), this.stacksFor(state, towers));
  }

  private showsShuffled(state: StateEntry, towers: Towers): boolean {
    if (namesPegs(state, this.reading) && state.stacks.every(({ name = "" }) => roleOf(name) < 0))
      return false;
    return this.showsInAnyOrder(state, towers);
  }

  private showsInAnyOrder(state: StateEntry, towers: Towers): boolean {
    const left = towers.map(String);
    return this.read(state).every((stack) => {
      const twin = left.indexOf(String(stack));
      return twin >= 0 && left.splice(twin, 1);
    });
  }

  private read(state: StateEntry): Towers {
    return state.stacks.map((stack) => this.notation.read(stack));
  }

  private stacksFor(state: StateEntry, towers: Towers): Towers {
    return pegsOf(state, this.reading).map((peg) => towers[peg] ?? []);
  }

  private faultIn(state: StateEntry, towers: Towers): Contradiction {
    const due = this.stacksFor(state, towers);
    const cause = this.causeOf(state, towers);
    const actual = this.notation.write(state, due, cause === "upside-down");
    return { kind: "state", line: lineOf(state), printed: this.notation.asRead(state), actual, cause };
  }

  private causeOf(state: StateEntry, towers: Towers): StateCause | undefined {
    const { last } = this;
    if (!last) return undefined;
    const printed = this.read(state);
    const looks = this.opening.filter(isState).map((it) => this.read(it).join("|"));
    if (looks.length > 2 && new Set(looks).size === 1) return "unchanged";
    const mirrored = towers.map((stack) => stack.map((disk) => this.notation.disks + 1 - disk).reverse());
    const before = afterMoves(towers, [{ from: last.to, to: last.from }]);
    const copied = towers.with(last.from, at(before, last.from));
    const suspects = [
      ["before-move", before],
      ["left-behind", copied],
      ["upside-down", mirrored],
    ] as const;
    return suspects.find(([, wrong]) => sameTowers(printed, this.stacksFor(state, wrong)))?.[0];
  }

  /** Every state is true where it stands, but one branch of the recursion prints none, or all come a move too soon. */
  private faultOfRhythm(): Contradiction | undefined {
    const entries = this.opening.filter((entry) => entry.kind !== "note");
    const rhythm = entries.map((entry) => (isMove(entry) ? "m" : "s")).join("");
    const isHalved = /^s?(?:(?:msm)+ms|m(?:msm)+)$/.test(rhythm) && rhythm.length > 7;
    const isEarly = /^s(?:sm){3,}$/.test(rhythm) && !this.mayRunAhead;
    if (!isHalved && !isEarly) return undefined;
    const line = lineOf(at(entries, isEarly ? 1 : rhythm.indexOf("mm")));
    return { kind: "state", line, printed: "", actual: "", cause: isEarly ? "before-move" : "missing" };
  }
}
