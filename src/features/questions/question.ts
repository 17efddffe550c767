import * as z from "zod";
import { LANGUAGES } from "../../platform/language/language.js";
import { tutorQuestionSchema } from "./tutor-question.js";

const GROUPS = {
  recursion: ["output", "stack", "return", "missing", "recurrence", "call", "depth", "bug"],
  puzzle: ["moves", "next", "disk", "towers", "step", "pair", "illegal"],
} as const;

export const TOPICS = [...GROUPS.recursion, ...GROUPS.puzzle] as const;
/** What can be asked for: a group of topics, or one. */
export const SUBJECTS = ["recursion", "puzzle", ...TOPICS] as const;
export const LEVELS = ["easy", "medium", "hard"] as const;

export type Topic = (typeof TOPICS)[number];
export type Subject = (typeof SUBJECTS)[number];
export type Level = (typeof LEVELS)[number];

export function topicsIn(subject: Subject): readonly Topic[] {
  return subject === "recursion" || subject === "puzzle" ? GROUPS[subject] : [subject];
}

const translatedSchema = z.record(z.enum(LANGUAGES), z.string());

/** Stored whole, so that a release that words or draws questions anew leaves running quizzes as they are. */
export const questionSchema = z.object({
  topic: z.enum(TOPICS),
  level: z.enum(LEVELS),
  prompt: translatedSchema,
  /** Shown as a picture and as text. */
  towers: z.array(z.array(z.number())).optional(),
  /** None for a typed answer. */
  choices: z.array(z.string()),
  /** One of the choices, or a number's digits. */
  answer: z.string(),
  /** The prompt holds the formula, so typing one would only repeat it. */
  showsFormula: z.boolean().optional(),
  explanation: translatedSchema,
  /** What leads to each wrong choice. Each `why` goes on from its choice, as the rest of a sentence. */
  misconceptions: z.array(z.object({ choice: z.string(), why: translatedSchema })).optional(),
});

/** A generated question. */
export type Question = z.output<typeof questionSchema>;

export const anyQuestionSchema = z.union([questionSchema, tutorQuestionSchema]);

/** Generated, or a tutor's own. */
export type AnyQuestion = z.output<typeof anyQuestionSchema>;

export function isGenerated(question: AnyQuestion): question is Question {
  return !("text" in question);
}
