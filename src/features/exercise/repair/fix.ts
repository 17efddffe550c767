// What repair is asked, and what it finds. The names of the kinds are public: they stand in `--json`.

import type { Problem } from "../../../evaluator/parse/problem.js";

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
  | "stray-semicolon"
  | "order"
  | "indentation"
  | "printed-pegs"
  | "printed-number"
  | "printed-text"
  | "prompt"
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

/** With no fix, only the line at which a fault shows can be named. */
export type FaultKind = SlipKind | "endless" | "crash" | "unknown-name" | "too-slow";

export interface Fault {
  readonly line: number;
  readonly kind: FaultKind;
}

export interface Fix {
  readonly source: string;
  readonly faults: readonly Fault[];
}

/** How a program did on the cases, from the smallest up to the first that it failed. */
export interface Attempt {
  readonly passes: boolean;
  /** It passes, but as a program that its author is unlikely to have meant. */
  readonly isUnusual?: boolean;
  /** What stopped it, if anything did. */
  readonly problem?: Problem | undefined;
  /** The first printed line that differs. */
  readonly wanted?: { readonly printed: string; readonly expected: string } | undefined;
  /** The cases that it passed, and a fraction for what was right in the next. */
  readonly progress: number;
  /** The statements that any of its runs began. */
  readonly reached: Iterable<{ readonly start: number }>;
  readonly steps: number;
}

export type Passes = (source: string) => Promise<Attempt>;
