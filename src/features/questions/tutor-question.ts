// A question that a tutor wrote. It has no topic and no translation, so it cannot feed review cards.
import * as z from "zod";
import { Random } from "./random.js";

/** In characters. Together they fit one message, even where every character has to be escaped. */
export const TUTOR_LIMITS = { text: 1500, answer: 150, explanation: 600 } as const;

export const LONGEST_DECK_NAME = 60;

export const MAX_WRONG_ANSWERS = 4;

export const tutorQuestionSchema = z.object({
  text: z.string(),
  /** None for a typed answer. */
  choices: z.array(z.string()),
  answer: z.string(),
  explanation: z.string().optional(),
});

export type TutorQuestion = z.output<typeof tutorQuestionSchema>;

/** With its choices in an order that depends only on the seed, so that the right one is not always first. */
export function withShuffledChoices(question: TutorQuestion, seed: string): TutorQuestion {
  return { ...question, choices: new Random(`${seed} ${question.text}`).shuffled(question.choices) };
}
