// What one student has done for one assignment, and what it is worth.
import * as z from "zod";
import { SOURCE_LANGUAGES } from "../../../evaluator/parse/language.js";
import { LANGUAGES } from "../../../platform/language/language.js";
import { VERDICTS } from "../../exercise/judge/verdict.js";
import { type Assignment, isQuiz, lengthOf } from "../assignment/assignment.js";

export const FULL_MARKS = 100;

/** A hand-in that has had no verdict by then is a tutor's to mark, unless one still comes. */
export const LONGEST_WAIT_MS: number = 15 * 60_000;

export const LONGEST_COMMENT = 1000;

const markSchema = z.object({ score: z.number(), at: z.number(), comment: z.string().optional() });

const judgedSchema = z.object({
  /** `waiting` is stored and not yet judged; `unfollowed` is what the judge declined. */
  score: z.union([z.number(), z.literal(["waiting", "unfollowed"])]),
  verdict: z.enum(VERDICTS).optional(),
  /** In place of a verdict: why it has that score, or none. */
  reason: z.record(z.enum(LANGUAGES), z.string()).optional(),
  /** An exercise's, in its order, with null for one that was declined. */
  cases: z.array(z.enum(VERDICTS).nullable()).optional(),
  language: z.enum(SOURCE_LANGUAGES).optional(),
});

const handInSchema = judgedSchema.extend({
  id: z.string(),
  /** When Discord received it. */
  at: z.number(),
  /** A tutor's, for this one program. */
  mark: markSchema.optional(),
  /** The latest preview of Judge again, and what that found, until a tutor applies it. */
  round: z.string().optional(),
  proposed: judgedSchema.optional(),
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
  /** A tutor's, in place of all that was done before it. */
  mark: markSchema.optional(),
});

export type Mark = z.output<typeof markSchema>;
export type Judged = z.output<typeof judgedSchema>;
export type HandIn = z.output<typeof handInSchema>;
export type StudentWork = z.output<typeof entrySchema>;

export const NO_WORK: StudentWork = { answers: [], handIns: [], received: [], bugs: [] };

export interface Result {
  /** None while nothing is done; nor, before any mark, while a hand-in that may beat the best has no score. */
  readonly percent: number | undefined;
  /** A tutor has to read a program. */
  readonly needsMarking: boolean;
  /** Every question is answered, a program is in, or a tutor has given a mark. */
  readonly isHandedIn: boolean;
}

export function resultOf(assignment: Assignment, entry: StudentWork = NO_WORK): Result {
  const { answers, handIns, mark } = entry;
  if (isQuiz(assignment) && !mark) {
    const length = lengthOf(assignment);
    const percent = answers.length > 0 ? percentOf(rightAnswers(entry), length) : undefined;
    return { percent, needsMarking: false, isHandedIn: answers.length === length };
  }
  const needsMarking = toMark(entry) !== undefined;
  const percent = needsMarking && !latestMark(entry) ? undefined : bestScore(entry);
  return { percent, needsMarking, isHandedIn: handIns.length > 0 || mark !== undefined };
}

export function rightAnswers({ answers }: StudentWork): number {
  return answers.filter(([, isRight]) => isRight).length;
}

/** To one decimal place. */
export function percentOf(part: number, whole: number): number {
  return Math.round((1000 * part) / whole) / 10;
}

export function withJudged({ id, at, mark, round }: HandIn, judged: Judged): HandIn {
  return { ...judged, id, at, mark, round };
}

/** Whether the student's mark was given after this program came, and so stands for it. */
export function isCovered({ at }: HandIn, { mark }: StudentWork): boolean {
  return mark !== undefined && at <= mark.at;
}

export function markOf(handIn: HandIn, entry: StudentWork): Mark | undefined {
  return isCovered(handIn, entry) ? entry.mark : handIn.mark;
}

export function latestMark({ mark, handIns }: StudentWork): Mark | undefined {
  return topOf(
    [mark, ...handIns.map((it) => it.mark)].filter((it) => it !== undefined),
    ({ at }) => at,
  );
}

/** None if only a tutor can say. Where they lowered a score, handing in the like again does not undo that. */
export function worthOf(handIn: HandIn, entry: StudentWork): number | undefined {
  const { score, at } = handIn;
  const mark = markOf(handIn, entry);
  if (mark || typeof score !== "number") return mark?.score;
  const overrules = (other: HandIn): boolean =>
    other.at < at && (judgesScore(other) ?? 0) >= score && (markOf(other, entry)?.score ?? score) < score;
  return entry.handIns.some(overrules) ? undefined : score;
}

/** The program that counts. */
export function bestOf(entry: StudentWork): HandIn | undefined {
  return topOf(entry.handIns, (it) => worthOf(it, entry));
}

export function bestScore(entry: StudentWork): number | undefined {
  const scores = [entry.mark?.score, ...entry.handIns.map((it) => worthOf(it, entry))].filter(
    (it) => it !== undefined,
  );
  return scores.length > 0 ? Math.max(...scores) : undefined;
}

/** The latest program that has no worth yet, and may beat the best. */
export function toMark(entry: StudentWork): HandIn | undefined {
  const best = bestScore(entry) ?? -1;
  return entry.handIns.findLast(
    (it) => worthOf(it, entry) === undefined && (judgesScore(it) ?? FULL_MARKS) > best,
  );
}

/**
 * The latest, all that wait or are marked, and on each side of the student's mark the judge's best and the
 * latest that it declined. The order of arrival makes no difference.
 */
export function worthKeeping(entry: StudentWork): HandIn[] {
  const inOrder = entry.handIns.toSorted((one, other) => one.at - other.at);
  const chosen = [true, false].flatMap((side) => {
    const unmarked = inOrder.filter((it) => !it.mark && isCovered(it, entry) === side);
    return [topOf(unmarked, judgesScore), unmarked.findLast(({ score }) => score === "unfollowed")];
  });
  const kept = [...chosen, bestOf(entry), inOrder.at(-1)];
  return inOrder.filter((it) => kept.includes(it) || it.mark || it.score === "waiting");
}

function judgesScore({ score }: HandIn): number | undefined {
  return typeof score === "number" ? score : undefined;
}

/** The later of two that rank alike. */
function topOf<T extends { at: number }>(
  all: readonly T[],
  rankOf: (it: T) => number | undefined,
): T | undefined {
  const ranked = all.filter((it) => rankOf(it) !== undefined);
  return ranked.sort((one, other) => (rankOf(other) ?? 0) - (rankOf(one) ?? 0) || other.at - one.at)[0];
}
