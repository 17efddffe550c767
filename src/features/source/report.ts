// What a check of source code is asked, and what it finds.

import type { SourceLanguage } from "../../evaluator/parse/language.js";
import type { Problem } from "../../evaluator/parse/problem.js";
import type { Peg, Towers, Trip } from "../../hanoi/puzzle.js";
import type { CountJudgement } from "../check/judge/counts.js";
import type { Judgement, MoveVerdict } from "../check/judge/moves.js";

export type Exercise = "moves" | "in-place" | "count" | "pairs";

export interface SourceTask {
  readonly language?: SourceLanguage | undefined;
  /** Without it, the goal is the one that the program aims at. */
  readonly to?: Peg | undefined;
  /** One more size to try. */
  readonly disks?: number | undefined;
  /** The exercise that was set. A program that does another is refused. */
  readonly exercise?: Exercise | undefined;
}

export type SourceVerdict =
  MoveVerdict | "wrong-counts" | "wrong-output" | "endless" | "does-not-run" | "too-slow";

/** How the number of disks gets into the program. */
export type Sizing = "input" | "literal" | "call" | "as-written";

/** What the program calls the pegs A, B and C, and where it means to carry the tower. */
export interface Aim extends Trip {
  readonly names: readonly string[];
}

export type Claim = "disk" | "step" | "total" | "state";

export type Symptom =
  /** `call` is the one that repeats or the last one made, with its arguments. */
  | {
      readonly kind: "stopped";
      readonly problem: Problem;
      readonly call?: string;
      readonly repeats?: boolean;
    }
  | { readonly kind: "moves"; readonly judgement: Omit<Judgement, "verdict"> }
  /** The lists changed in a way that no single move explains. */
  | {
      readonly kind: "lists";
      readonly towers: Towers;
      readonly lists: readonly string[];
      readonly moves: number;
    }
  | { readonly kind: "claim"; readonly claim: Claim; readonly printed: string; readonly truth?: bigint }
  | { readonly kind: "counts"; readonly judgement: CountJudgement; readonly after?: number }
  | { readonly kind: "too-slow" };

export interface Failure {
  readonly verdict: Exclude<SourceVerdict, "optimal">;
  /** Absent when the program stops before any size matters. */
  readonly disks: number | undefined;
  readonly symptom: Symptom;
  /** Where it shows, which need not be where the fault is. */
  readonly line: number | undefined;
  /** The move that it shows at, from 1. */
  readonly step?: number | undefined;
  /** False when it rests on a guess at how to run or read the program. Only a proved fix then confirms it. */
  readonly isCertain: boolean;
}

export type SlipKind =
  | "first-call"
  | "second-call"
  | "arguments"
  | "parameters"
  | "first-size"
  | "call-size"
  | "base-case"
  | "missing-base-case"
  | "missing-return"
  | "missing-call"
  | "missing-print"
  | "missing-statement"
  | "extra-statement"
  | "order"
  | "indentation"
  | "printed-pegs"
  | "printed-number"
  | "moved-pegs"
  | "wrong-end"
  | "copied-list"
  | "local-counter"
  | "counter-start"
  | "narrow-type"
  | "text-for-number"
  | "arithmetic"
  | "misspelt-name"
  | "full-width"
  | "syntax";

export type FaultKind =
  SlipKind | "broken-promise" | "endless" | "crash" | "unknown-name" | "too-slow" | "output";

export interface Fault {
  readonly line: number;
  readonly kind: FaultKind;
}

/** The first call that does not do what its arguments say. */
export interface BrokenPromise {
  readonly call: string;
  readonly line: number;
  readonly disks: readonly number[];
  readonly trip: Trip;
  /** It was asked for more disks than the peg held, broke a rule on the way, or left them elsewhere. */
  readonly how: "too-few" | "illegal" | "elsewhere";
  readonly towers: Towers;
}

/** The function that does the work, and the names of its parameters by what they do. */
export interface Roles {
  readonly name: string;
  readonly count?: string | undefined;
  readonly source?: string | undefined;
  readonly spare?: string | undefined;
  readonly target?: string | undefined;
}

export interface SourceReport {
  readonly kind: "source";
  readonly source: string;
  readonly language: SourceLanguage;
  readonly exercise: Exercise;
  readonly verdict: SourceVerdict;
  readonly sizing: Sizing | undefined;
  /** The numbers of disks at which it was right. */
  readonly passed: readonly number[];
  readonly aim: Aim | undefined;
  readonly roles: Roles | undefined;
  /** The line of a print whose numbers could not be judged. */
  readonly unjudgedLine: number | undefined;
  readonly failure: Failure | undefined;
  readonly faults: readonly Fault[];
  readonly brokenPromise: BrokenPromise | undefined;
  readonly fixedSource: string | undefined;
  /** The numbers of disks at which the fixed program was right. */
  readonly provedAt: readonly number[];
  /** Whether there are calls to step through. */
  readonly hasCalls: boolean;
}
