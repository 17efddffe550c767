// Which of an exercise's cases most of the class fails.
import type { Store } from "../../../platform/store/store.js";
import type { Assignment } from "../assignment/assignment.js";
import { bestOf, type StudentWork } from "../student/entry.js";

const LISTED_CASES = 3;

export interface CaseCount {
  failing: number;
  /** Students whose program that counts has a verdict on this case. */
  judged: number;
}

export interface FailedCase extends CaseCount {
  readonly assignment: Assignment;
  readonly index: number;
  /** Its input or call. */
  readonly text?: string | undefined;
}

export function countCases(counts: CaseCount[], entry: StudentWork): void {
  for (const [index, verdict] of (bestOf(entry)?.cases ?? []).entries()) {
    counts[index] ??= { failing: 0, judged: 0 };
    if (verdict) counts[index].judged++;
    if (verdict && verdict !== "optimal") counts[index].failing++;
  }
}

/** The first of those that most students fail, which is usually the smallest; or none, if nobody fails one. */
export function mostFailedCase(assignment: Assignment, counts: readonly CaseCount[]): FailedCase[] {
  return counts
    .map((count, index) => ({ assignment, index, ...count }))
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
