import { type Assignment, forStudent, isOpenAt } from "../assignment/assignment.js";
import { percentOf, type Result } from "../student/entry.js";

/** How a class stands in one assignment. */
export interface AssignmentTally {
  readonly assignment: Assignment;
  readonly handedIn: number;
  /** A quiz that is partly answered. */
  readonly begun: number;
  readonly idsToMark: readonly string[];
  /** Of those who have a score that counts. */
  readonly average: number | undefined;
}

export function tallyOf(
  assignment: Assignment,
  byStudent: ReadonlyMap<string, Result>,
  now: number,
): AssignmentTally {
  const results = [...byStudent.values()];
  return {
    assignment,
    handedIn: results.filter(({ isHandedIn }) => isHandedIn).length,
    begun: results.filter(({ isHandedIn, percent }) => !isHandedIn && percent !== undefined).length,
    idsToMark: [...byStudent.keys()].filter((_, index) => results[index]?.needsMarking),
    average: averageOf(
      [...byStudent].map(([id, result]) => settledPercent(forStudent(assignment, id), result, now)),
    ),
  };
}

/** A quiz that can still be finished says nothing yet about its student. */
export function settledPercent(
  assignment: Assignment,
  { percent, isHandedIn }: Result,
  now: number,
): number | undefined {
  return isHandedIn || !isOpenAt(assignment, now) ? percent : undefined;
}

export function averageOf(percents: readonly (number | undefined)[]): number | undefined {
  const known = percents.filter((percent) => percent !== undefined);
  const total = known.reduce((sum, percent) => sum + percent, 0);
  return known.length > 0 ? percentOf(total, 100 * known.length) : undefined;
}
