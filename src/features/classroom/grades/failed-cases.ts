// Which of an exercise's cases most of the class fails.
import type { Store } from "../../../platform/store/store.js";
import type { Assignment } from "../assignment/assignment.js";
import type { Judged } from "../student/entry.js";

const LISTED_CASES = 3;

export interface FailedCase {
  readonly assignment: Assignment;
  readonly index: number;
  readonly failing: number;
  /** Students whose program that counts has a verdict on this case. */
  readonly judged: number;
  /** Its input or call. */
  readonly text?: string | undefined;
}

/** The first of those that most students fail, which is usually the smallest; or none, if nobody fails one. */
export function mostFailedCase(assignment: Assignment, programs: readonly Judged["cases"][]): FailedCase[] {
  const length = Math.max(0, ...programs.map((cases) => cases?.length ?? 0));
  return Array.from({ length }, (_, index) => {
    const verdicts = programs.flatMap((cases) => cases?.[index] ?? []);
    const failing = verdicts.filter((verdict) => verdict !== "optimal").length;
    return { assignment, index, failing, judged: verdicts.length };
  })
    .filter(({ failing }) => failing > 0)
    .sort((one, other) => other.failing - one.failing)
    .slice(0, 1);
}

/** Those with the largest share of failures, each with its text. */
export async function worstCases(store: Store, all: readonly FailedCase[]): Promise<FailedCase[]> {
  const worst = all.toSorted((one, other) => other.failing / other.judged - one.failing / one.judged);
  return Promise.all(
    worst.slice(0, LISTED_CASES).map(async (it) => {
      const { exerciseOf } = await import("../program/exercise.js");
      return { ...it, text: (await exerciseOf(store, it.assignment))?.cases[it.index]?.text };
    }),
  );
}
