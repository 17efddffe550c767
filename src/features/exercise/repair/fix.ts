// What repair is asked, and what it finds.

import type { Problem } from "../../../evaluator/parse/problem.js";
import type { faultText } from "../view/fix-text.js";

/** A slip has a fix. The other kinds only name the line at which a fault shows. */
export type FaultKind = keyof (typeof faultText)["en"]["kinds"];
export type SlipKind = Exclude<FaultKind, "endless" | "crash" | "unknown-name">;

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
