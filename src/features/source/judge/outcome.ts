import type { Problem } from "../../../evaluator/parse/problem.js";
import type { Failure } from "../report.js";

/** What one run, with one number of disks, comes to. */
export interface TrialOutcome {
  readonly failure?: Failure | undefined;
  /** The run shows nothing either way: the program turned the size down, or could not be followed. */
  readonly isVoid?: boolean;
  readonly obstacle?: Problem;
  /** How far the program gets, to tell which of two wrong ones is nearer to right. */
  readonly progress: number;
  /** What was judged. A fix must keep all of it, or it would only hide the fault. */
  readonly judged?: readonly string[];
  readonly unjudgedLine?: number | undefined;
}

/** The right moves at the start are added to `moves`. */
export const PROGRESS = { void: 0, unread: 1, stopped: 2, moves: 3, numbers: 1000, right: 2000 } as const;

export const VOID: TrialOutcome = { isVoid: true, progress: PROGRESS.void };
export const RIGHT: TrialOutcome = { progress: PROGRESS.right };
