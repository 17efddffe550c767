// What a program's answer is, and where in a run it stands.
import type { Puzzle, Trip } from "../../../hanoi/puzzle.js";
import type { Reading as TextReading } from "../../check/infer/readings.js";
import { otherRulesFor, whichPuzzle } from "../../check/other-rules.js";
import type { CheckTask } from "../../check/report.js";
import { puzzleSolvedBy } from "../../exercise/judge/moves.js";
import type { SizedRun } from "./sized-run.js";
import type { RunSettings } from "./sizing.js";

export type Answer = Trip & {
  /** Whether it was right at the size that it was proposed from. */
  readonly isRight: boolean;
} & (
    | { readonly kind: "moves"; readonly format: TextReading }
    | { readonly kind: "in-place"; readonly top: "first" | "last" }
    | { readonly kind: "pairs" }
    /** Which of the printed numbers are the count. */
    | { readonly kind: "count"; readonly places: readonly number[] }
  );

/** Runs the program at a size, and gives the run if it finished. */
export type Sampler = (disks: number, settings?: RunSettings) => SizedRun | undefined;

const NUMBER = /-?(?:\d{1,3}(?:,\d{3}){1,20}(?!\d)|\d+)(?:\.\d+)?(?:e\+?\d{1,3})?|\binf\b/gi;
/** With fewer disks, a detour may be the shortest way under other rules by chance. */
const TELLS_RULES_APART = 3;

export function numbersIn(text: string): string[] {
  return text.match(NUMBER) ?? [];
}

/** The start and the goal that the student gave stand above those that the program shows. */
export function withAsked(ends: Trip, task: CheckTask): Trip {
  const from = task.hasFrom ? task.from : ends.from;
  const to = task.hasTo ? task.to : ends.to;
  if (from !== to) return { from, to };
  return task.hasFrom || task.hasTo ? { from: task.from, to: task.to } : { from, to: task.from };
}

/** Throws a question about the puzzle if the moves are the shortest under rules that nobody stated. */
export function requireOwnRules(trips: readonly Trip[], { hasRules, disks }: CheckTask & Puzzle): void {
  const others = hasRules || disks < TELLS_RULES_APART ? [] : otherRulesFor(trips);
  if (others.some((rules) => puzzleSolvedBy(trips, rules)?.disks === disks)) throw whichPuzzle(others);
}
