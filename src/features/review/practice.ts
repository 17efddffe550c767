import * as z from "zod";
import { at } from "../../hanoi/puzzle.js";
import { identityOf, makeQuestions } from "../questions/generate.js";
import { LEVELS, type Question, questionSchema, SUBJECTS, topicsIn } from "../questions/question.js";
import { Random } from "../questions/random.js";
import { type Card, isTooEasy, soonest } from "../scores/cards.js";

/** A member's latest review question. */
export const practiceSchema = z.object({
  id: z.string(),
  question: questionSchema,
  isDue: z.boolean(),
  given: z.string().optional(),
  /** When Next was pressed for it. */
  pressedAt: z.number().optional(),
});

export type Practice = z.output<typeof practiceSchema>;

/** A question's id, and what the member asked to practise. */
export const wishSchema = z.object({
  id: z.string(),
  level: z.enum(LEVELS).optional(),
  topic: z.enum(SUBJECTS).optional(),
});

/** With a reply, it answers that question. Without one, it asks a new question under that id. */
export const jobSchema = wishSchema.extend({
  memberId: z.string(),
  reply: z.union([z.number(), z.string()]).optional(),
  pressedAt: z.number().optional(),
});

export type ReviewJob = z.output<typeof jobSchema>;

/** Of the topic that has been due longest; else free practice. */
export function nextPractice(
  { id, level, topic, pressedAt }: ReviewJob,
  cards: readonly Card[],
  last: Question | undefined,
): Practice {
  const isWished = (card: Card): boolean =>
    topicsIn(topic ?? card.topic).includes(card.topic) && !(level && isTooEasy(level, card));
  const due = soonest(cards.filter((card) => card.dueAt <= Date.now() && isWished(card)));
  const subject = due?.topic ?? topic ?? new Random(id).pick(["recursion", "recursion", "puzzle"] as const);
  const syllabus = { seed: id, level: level ?? due?.level ?? "easy", topic: subject };
  const fresh = makeQuestions(syllabus, 2).filter(
    (question) => !last || identityOf(question) !== identityOf(last),
  );
  return { id, question: at(fresh, 0), isDue: due !== undefined, pressedAt };
}
