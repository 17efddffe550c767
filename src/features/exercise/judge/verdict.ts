// What the judge finds.
import type { CodePart, Program } from "../../../evaluator/lower/form.js";
import { codeOf } from "../../../evaluator/lower/query.js";
import { notFollowed, type Problem } from "../../../evaluator/parse/problem.js";
import type { Puzzle, Towers } from "../../../hanoi/puzzle.js";
import type { CountJudgement } from "../../check/judge/counts.js";
import type { Judgement } from "../../check/judge/moves.js";
import type { Contradiction } from "../../check/report.js";
import type { Difference } from "./difference.js";

/** From the worst. */
export const VERDICTS = [
  "does-not-run",
  "endless",
  "illegal",
  "incomplete",
  "wrong-peg",
  "wrong-counts",
  "wrong-answer",
  "wrong-method",
  "wrong-output",
  "too-slow",
  "wrong-format",
  "solved-not-optimal",
  "optimal",
] as const;

export type Verdict = (typeof VERDICTS)[number];

export type Finding =
  /** `call` is the one that was open, with its arguments. */
  | { readonly kind: "stopped"; readonly problem: Problem; readonly call?: string | undefined }
  | { readonly kind: "no-function"; readonly name: string }
  | {
      readonly kind: "moves";
      readonly judgement: Omit<Judgement, "verdict">;
      readonly puzzle: Puzzle;
      /** What the program calls the pegs. */
      readonly names: readonly string[];
    }
  /** The lists changed in a way that no single move explains. */
  | { readonly kind: "no-move"; readonly step: number; readonly towers: Towers; readonly lists: string }
  /** `of` is what differs: the printed text, the returned value, or a list argument, from 1. */
  | ({ readonly kind: "differs"; readonly of: "printed" | "returned" | number } & Difference)
  | { readonly kind: "contradiction"; readonly contradiction: Contradiction }
  | { readonly kind: "counts"; readonly judgement: CountJudgement }
  | { readonly kind: "method"; readonly recursion: "required" | "forbidden" }
  | { readonly kind: "too-slow" }
  /** The program ran, but showed something that cannot be judged. */
  | { readonly kind: "unreadable" };

export interface Ruling {
  /** Absent for a case that is declined. */
  readonly verdict: Verdict | undefined;
  readonly finding?: Finding | undefined;
  /** The time of the event at which the fault shows. */
  readonly wrongAt?: number | undefined;
}

export const RIGHT: Ruling = { verdict: "optimal" };
export const UNREADABLE: Ruling = { verdict: undefined, finding: { kind: "unreadable" } };

/** A case that is declined bars a tick, but not a cross. */
function rankOf(verdict: Verdict | undefined): number {
  return verdict ? VERDICTS.indexOf(verdict) : VERDICTS.indexOf("solved-not-optimal") - 0.5;
}

export function isWorse(one: Verdict | undefined, other: Verdict | undefined): boolean {
  return rankOf(one) < rankOf(other);
}

/** The first of the worst. There must be one. */
export function worstOf<T extends Ruling>(...rulings: readonly T[]): T {
  return rulings.reduce((worst, it) => (isWorse(it.verdict, worst.verdict) ? it : worst));
}

export function notFollowedAt(part: CodePart, program: Program): Ruling {
  const { problem } = notFollowed(part.line, codeOf(program, part));
  return { verdict: undefined, finding: { kind: "stopped", problem } };
}
