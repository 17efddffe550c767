// What a check is asked, and what it finds.
import type { Puzzle, Trip } from "../../hanoi/puzzle.js";
import type { Reading } from "./infer/readings.js";
import type { CountJudgement } from "./judge/counts.js";
import type { Bug } from "./judge/diagnose.js";
import type { Challenge, Judgement, MoveVerdict } from "./judge/moves.js";
import type { QuotedLine } from "./read/entries.js";

export const MOST_RUNS = 200;

export interface CheckTask extends Omit<Challenge, "disks"> {
  readonly disks?: number | undefined;
  /** What the program calls the pegs A, B, C, … */
  readonly names?: readonly string[] | undefined;
  /** Whether the student set `from` and `to`, or they are only the defaults. */
  readonly hasFrom?: boolean | undefined;
  readonly hasTo?: boolean | undefined;
  /** Whether the student set `variant` or `pegs`. */
  readonly hasRules?: boolean | undefined;
  /** Answers to questions: which of two readings, from 1, and whether unmarked moves are several runs. */
  readonly reading?: number | undefined;
  readonly runs?: "one" | "several" | undefined;
  /** The text is a file's, and was read as UTF-8 only for want of an `encoding`. */
  readonly lacksEncoding?: boolean | undefined;
  /** The reading of another text of the same program. With it, the size, the start and the goal are as stated. */
  readonly held?: Reading | undefined;
  /** Told of every move, printed or implied by states. `end` is where it ends in the given text. */
  readonly onMove?: ((trip: Trip, end: number) => void) | undefined;
}

export type DiskSource = "given" | "printed" | "inferred";

export interface Size {
  readonly disks: number;
  readonly diskSource: DiskSource;
}

export type StateCause = "left-behind" | "before-move" | "upside-down" | "unchanged" | "missing";
export type CounterCause = "stuck" | "local" | "not-reset" | "in-every-call" | "missing";

/** Something printed that the moves contradict. */
export type Contradiction = { readonly line: QuotedLine } & (
  | {
      readonly kind: "disk" | "step" | "total";
      readonly printed: string;
      readonly actual: bigint;
      readonly cause: CounterCause | undefined;
    }
  /** Both have a line for each peg, with the student's own names for the disks. */
  | {
      readonly kind: "state";
      readonly printed: string;
      readonly actual: string;
      readonly cause: StateCause | undefined;
    }
);

/** What a verdict covers, beside the moves or the counts. */
export interface Coverage {
  /** A few lines with a number that was not judged. */
  readonly unjudged: readonly QuotedLine[];
  readonly isTotalJudged: boolean;
}

export interface ListReport extends Omit<Judgement, "verdict" | "illegal">, Coverage {
  readonly kind: "list";
  readonly verdict: MoveVerdict | "wrong-output";
  readonly puzzle: Challenge;
  readonly diskSource: DiskSource;
  readonly reading: Reading;
  /** Some lines between the moves were passed over. */
  readonly hasLinesBetween: boolean;
  readonly illegal: { readonly step: bigint; readonly line: QuotedLine; readonly trip: Trip } | undefined;
  /** The first of each kind. */
  readonly contradictions: readonly Contradiction[];
  readonly bugs: readonly Bug[];
}

export interface TableReport extends CountJudgement, Coverage {
  readonly kind: "table";
  readonly puzzle: Puzzle;
  readonly diskSource: DiskSource;
}

export type RunReport = ListReport | TableReport;

/** The first wrong run, or else the last. */
export type Report = RunReport & { readonly runs: readonly RunReport[] };

export function isSolved({ verdict }: { readonly verdict: string }): boolean {
  return verdict === "optimal" || verdict === "solved-not-optimal";
}
