// Which of an exercise's cases most of the class fails.
import type { Store } from "../../../platform/store/store.js";
import type { Assignment } from "../assignment/assignment.js";
import { bestOf, type StudentWork } from "../student/entry.js";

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

/** The first of those that most students fail, which is usually the smallest. None if nobody fails one. */
export function mostFailedCase(
  assignment: Assignment,
  entries: ReadonlyMap<string, StudentWork>,
): FailedCase | undefined {
  const counts: { failing: number; judged: number }[] = [];
  for (const entry of entries.values()) {
    for (const [index, verdict] of (bestOf(entry)?.cases ?? []).entries()) {
      counts[index] ??= { failing: 0, judged: 0 };
      if (verdict) counts[index].judged++;
      if (verdict && verdict !== "optimal") counts[index].failing++;
    }
  }
  return counts
    .map((count, index) => ({ assignment, index, ...count }))
    .filter(({ failing }) => failing > 0)
    .sort((one, other) => other.failing - one.failing)[0];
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
