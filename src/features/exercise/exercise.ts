// What an exercise states. `file/` reads and writes it as Markdown.
import type { SourceLanguage } from "../../evaluator/parse/language.js";
import type { Argument } from "../../evaluator/run/events.js";
import type { Variant } from "../../hanoi/puzzle.js";

export const EXERCISE_LIMITS = {
  fileBytes: 64 * 1024,
  title: 80,
  statement: 2500,
  cases: 50,
  hints: 10,
  hint: 500,
  /** It must fit Discord's form with room to write in. */
  starter: 3000,
} as const;

/** The `move` of an exercise whose disks go between list arguments. */
export const LIST_MOVES = "lists";

export interface FunctionCall {
  readonly name: string;
  readonly args: Argument[];
}

export interface ExerciseCase {
  /** The standard input, or the call as it was written. */
  readonly text: string;
  readonly call?: FunctionCall;
  /** In the file, as is the solution's. */
  readonly line: number;
}

/** The settings at the top of the file. */
export interface ExerciseRules {
  readonly recursion?: "required" | "forbidden" | undefined;
  readonly move?: string | undefined;
  readonly pegs?: readonly string[] | undefined;
  readonly variant?: Variant | undefined;
  /** The answers are counts of moves, so a wrong one is `wrong-counts`. */
  readonly counts?: boolean | undefined;
}

/** What a student reads, and a translation replaces. */
export interface ExerciseWords {
  readonly title: string;
  readonly statement: string;
  readonly hints: readonly string[];
}

export interface Exercise extends ExerciseWords {
  readonly rules: ExerciseRules;
  readonly cases: readonly ExerciseCase[];
  readonly solution: { readonly source: string; readonly language: SourceLanguage; readonly line: number };
  readonly starters: Partial<Record<SourceLanguage, string>>;
}
