// What one student has done for one assignment, and what it is worth.
import { z } from "zod";
import { type Assignment, isQuiz, lengthOf } from "../assignment/assignment.js";

export const FULL_MARKS = 100;

/** A hand-in that has had no verdict by then is a tutor's to mark, unless one still comes. */
export const LONGEST_WAIT_MS: number = 15 * 60_000;

const handInSchema = z.object({
  id: z.string(),
  /** When Discord received it. */
  at: z.number(),
  /** `waiting` is stored and not yet judged; `unfollowed` is what the judge declined. */
  score: z.union([z.number(), z.literal(["waiting", "unfollowed"])]),
});

export const entrySchema = z.object({
  /** A quiz's answers, in the order of its questions. A gradebook has millions, too many to check one by one. */
  answers: z.custom<[given: string, isRight: boolean][]>(Array.isArray).default([]),
  /** The hand-ins whose programs are kept. */
  handIns: z.array(handInSchema).default([]),
  /** The ids of the latest hand-ins, kept or not, so that a job which runs again stores nothing twice. */
  received: z.array(z.string()).default([]),
  /** The kinds of fault found in any hand-in, kept or not. */
  bugs: z.array(z.string()).default([]),
  mark: z.object({ score: z.number(), at: z.number() }).optional(),
});

export type HandIn = z.output<typeof handInSchema>;
export type StudentWork = z.output<typeof entrySchema>;

export const NO_WORK: StudentWork = { answers: [], handIns: [], received: [], bugs: [] };

export interface Result {
  /** None while nothing is done, or while a hand-in that may beat the best has no score. */
  readonly percent: number | undefined;
  /** A tutor has to read a program: one that has no score, or one that came after their mark. */
  readonly needsMarking: boolean;
  /** Every question is answered, a program is in, or a tutor has given a mark. */
  readonly isHandedIn: boolean;
}

export function resultOf(assignment: Assignment, entry: StudentWork = NO_WORK): Result {
  const { answers, handIns, mark } = entry;
  if (mark) {
    const needsMarking = mark.score < FULL_MARKS && handIns.some(({ at }) => at > mark.at);
    return { percent: mark.score, needsMarking, isHandedIn: true };
  }
  if (isQuiz(assignment)) {
    const length = lengthOf(assignment);
    const percent = answers.length > 0 ? percentOf(rightAnswers(entry), length) : undefined;
    return { percent, needsMarking: false, isHandedIn: answers.length === length };
  }
  const best = bestOf(handIns)?.score;
  const needsMarking = best !== FULL_MARKS && handIns.some((handIn) => !isScored(handIn));
  return { percent: needsMarking ? undefined : best, needsMarking, isHandedIn: handIns.length > 0 };
}

export function rightAnswers({ answers }: StudentWork): number {
  return answers.filter(([, isRight]) => isRight).length;
}

/** To one decimal place. */
export function percentOf(part: number, whole: number): number {
  return Math.round((1000 * part) / whole) / 10;
}

/** The later of two with the same score. */
export function bestOf(handIns: readonly HandIn[]): (HandIn & { score: number }) | undefined {
  return handIns.filter(isScored).toSorted((one, other) => other.score - one.score || other.at - one.at)[0];
}

/** The best, the latest that the judge declined, and all that wait. The order of arrival makes no difference. */
export function worthKeeping(handIns: readonly HandIn[]): HandIn[] {
  const inOrder = handIns.toSorted((one, other) => one.at - other.at);
  const best = bestOf(inOrder);
  const unfollowed = inOrder.findLast(({ score }) => score === "unfollowed");
  return inOrder.filter((handIn) => handIn === best || handIn === unfollowed || handIn.score === "waiting");
}

function isScored(handIn: HandIn): handIn is HandIn & { score: number } {
  return typeof handIn.score === "number";
}
