import * as z from "zod";
import { SOURCE_LANGUAGES } from "../../../evaluator/parse/language.js";
import { quote } from "../../../platform/language/format.js";
import { LANGUAGES } from "../../../platform/language/language.js";
import { LEVELS, TOPICS } from "../../questions/question.js";

export const MAX_ASSIGNMENTS = 100;
export const LONGEST_TITLE = 80;

/** With room for the number that `unusedTitle` adds. */
export const LONGEST_STORED_TITLE: number = LONGEST_TITLE + ` (${MAX_ASSIGNMENTS})`.length;
export const MAX_EXTENSIONS = 200;
/** The tasks that are no exercise. */
export const OPEN_TASKS = ["quiz", "moves"] as const;

const commonSchema = z.object({
  /** The id of the interaction that set it, so ids rise with time. */
  id: z.string(),
  serverId: z.string(),
  title: z.string(),
  /** Of its public message. */
  language: z.enum(LANGUAGES),
  /** Closing moves it to that moment. Nothing else says whether work is taken, so no timer is needed. */
  dueAt: z.number(),
  /** When the deadline was last set, so that an older order that runs again undoes nothing. */
  dueSetAt: z.number(),
  /** Single students' deadlines, by member id. `at` is when each was given. */
  extensions: z.record(z.string(), z.object({ dueAt: z.number(), at: z.number() })).optional(),
  /** When its title or statement was last corrected. */
  editedAt: z.number().optional(),
  post: z.object({ channelId: z.string(), messageId: z.string() }).optional(),
  /** Of its public message, whose buttons may fail once the thread is archived. */
  isInThread: z.boolean().optional(),
});

/** What every student's question at one place has in common. */
const slotSchema = z.object({ topic: z.enum(TOPICS), isTyped: z.boolean(), edition: z.number().optional() });

export const assignmentSchema = z.discriminatedUnion("task", [
  // These have no copy of an exercise: `moves` states none, and the other two go by the built-in one.
  commonSchema.extend({ task: z.literal(["moves", "in-place", "pairs"]) }),
  commonSchema.extend({
    task: z.literal("exercise"),
    exercise: z.string(),
    /** Whether students may see the model, once the last deadline has passed. */
    isReleased: z.boolean().optional(),
  }),
  commonSchema.extend({ task: z.literal("quiz"), level: z.enum(LEVELS), slots: z.array(slotSchema) }),
  commonSchema.extend({ task: z.literal("deck"), deck: z.string(), length: z.number() }),
]);

const wordsSchema = z.record(z.enum(LANGUAGES), z.string());

/** An assignment's own copy of its exercise. What students see is worked out once, since that runs the model. */
export const copySchema = z.object({
  /** The Markdown, with the model and the hidden cases. */
  file: z.string(),
  statement: wordsSchema,
  sample: wordsSchema,
  hints: z.record(z.enum(LANGUAGES), z.array(z.string())).optional(),
  starters: z.partialRecord(z.enum(SOURCE_LANGUAGES), z.string()),
});

export type ExerciseCopy = z.output<typeof copySchema>;
export type QuestionSlot = z.output<typeof slotSchema>;
export type Assignment = z.output<typeof assignmentSchema>;
export type QuizAssignment = Extract<Assignment, { task: "quiz" | "deck" }>;
export type ProgramAssignment = Exclude<Assignment, QuizAssignment>;

/** A title as text that cannot be markup. */
export function quoteTitle(title: string): string {
  return quote(title, LONGEST_STORED_TITLE);
}

/** The server is always the interaction's own and never a button's, so no server can name another's assignment. */
export const addressSchema = z.object({ serverId: z.string(), id: z.string() });

export type Address = z.output<typeof addressSchema>;

export function isQuiz(assignment: Assignment): assignment is QuizAssignment {
  return assignment.task === "quiz" || assignment.task === "deck";
}

export function lengthOf(quiz: QuizAssignment): number {
  return quiz.task === "deck" ? quiz.length : quiz.slots.length;
}

export function isOpenAt({ dueAt }: Assignment, time: number): boolean {
  return time <= dueAt;
}

/** With that student's own deadline, if they have a later one. */
export function forStudent(assignment: Assignment, memberId: string): Assignment {
  const dueAt = assignment.extensions?.[memberId]?.dueAt ?? 0;
  return dueAt > assignment.dueAt ? { ...assignment, dueAt } : assignment;
}

/** Whatever would give an answer away waits for this. */
export function lastDeadline({ dueAt, extensions = {} }: Assignment): number {
  return Math.max(dueAt, ...Object.values(extensions).map((it) => it.dueAt));
}

export function isOverAt(assignment: Assignment, time: number): boolean {
  return time > lastDeadline(assignment);
}

/** Whether students may have seen answers that a later deadline would let them use. */
export function hasRevealedAt(assignment: Assignment, time: number): boolean {
  return assignment.task !== "quiz" && isOverAt(assignment, time);
}

/** Everyone gets the same questions from a deck, so not even a score is told before the deadline. */
export function keepsAnswersAt(assignment: Assignment, time: number): boolean {
  return assignment.task === "deck" && !isOverAt(assignment, time);
}

/** A title heads a column of the gradebook, so a second `Quiz` becomes `Quiz (2)`. */
export function unusedTitle(title: string, others: readonly string[]): string {
  const taken = new Set(others.map((other) => other.toLowerCase()));
  let candidate = title;
  for (let copy = 2; taken.has(candidate.toLowerCase()); copy++) candidate = `${title} (${copy})`;
  return candidate;
}

/** `at` is when the tutor gave the order. */
export function withDeadline(assignment: Assignment, dueAt: number, at: number): Assignment {
  return at < assignment.dueSetAt ? assignment : { ...assignment, dueAt, dueSetAt: at };
}

/** Without a deadline, it takes the student's extension away. */
export function withExtension(
  assignment: Assignment,
  memberId: string,
  dueAt: number | undefined,
  at: number,
): Assignment {
  const { [memberId]: old, ...others } = assignment.extensions ?? {};
  if (old && at < old.at) return assignment;
  return {
    ...assignment,
    extensions: dueAt === undefined ? others : { ...others, [memberId]: { dueAt, at } },
  };
}

export function closed(assignment: Assignment, at: number): Assignment {
  return withDeadline(assignment, Math.min(assignment.dueAt, at), at);
}
