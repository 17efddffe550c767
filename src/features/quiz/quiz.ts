// A quiz as it is stored, and what can be read from it.
import * as z from "zod";
import { LANGUAGES } from "../../platform/language/language.js";
import { LEVELS, SUBJECTS } from "../questions/question.js";

/** The `index` before the first question. */
export const LOBBY = -1;

export const setupSchema = z.object({
  id: z.string(),
  language: z.enum(LANGUAGES),
  serverId: z.string().optional(),
  channelId: z.string(),
  hostId: z.string(),
  length: z.number(),
  seconds: z.number(),
  pace: z.enum(["timed", "host"]),
  level: z.enum(LEVELS),
  topic: z.enum(SUBJECTS).optional(),
  seed: z.string(),
  isSeedChosen: z.boolean(),
  /** The name of the tutor's deck that the questions come from. */
  deck: z.string().optional(),
  /** The commands that give answers are paused for its players. */
  pauses: z.boolean().optional(),
  /** Its rules told the players that the server's tutors get the report too. */
  isShared: z.boolean().optional(),
});

export const obstacleSchema = z.record(z.enum(LANGUAGES), z.string());

export const quizSchema = setupSchema.extend({
  /** `closing` is over, with the scores not yet credited. */
  phase: z.enum(["lobby", "asking", "revealed", "closing", "over"]),
  index: z.number(),
  /** When the phase ends by itself. */
  until: z.number(),
  /** When the present question first appeared. */
  openedAt: z.number().optional(),
  /** The time that outages have added to the present question. */
  lostMs: z.number().optional(),
  /** When the host last pressed Start or Next. */
  movedOnAt: z.number().optional(),
  /** By index; the standings come at `length`. Null: not in Discord, and not to be posted. */
  messageIds: z.record(z.string(), z.string().nullable()),
  /** The times of the timers that took effect. The others had been overtaken. */
  timeouts: z.array(z.number()),
  /** How often a message has been posted again. */
  reposts: z.number(),
  /** The copy that the last repost replaced. */
  replacedId: z.string().optional(),
  /** The `barOf` those who answered the open question and then had their data deleted. */
  bars: z.array(z.string()).optional(),
  /** The indexes of questions that two had answered before one of them had their data deleted. */
  contested: z.array(z.number()).optional(),
  cutShort: z.enum(["stopped", "abandoned"]).optional(),
  /** It was cut short between two questions. */
  wasRevealed: z.boolean().optional(),
  /** Why Discord refused one of its messages, which stopped it. */
  obstacle: obstacleSchema.optional(),
  endedAt: z.number().optional(),
});

/** What a button holds: the quiz, and the question that it was drawn for. */
export const placeSchema = z.object({ id: z.string(), index: z.coerce.number().int() });

export type QuizSetup = z.output<typeof setupSchema>;
export type Quiz = z.output<typeof quizSchema>;
export type QuizPlace = z.output<typeof placeSchema>;

export function hasEnded({ phase }: Quiz): boolean {
  return phase === "closing" || phase === "over";
}

export function isOpen(quiz: Quiz, index: number): boolean {
  return quiz.phase === "asking" && quiz.index === index;
}

/** Whether the quiz ended before this question's time was up. */
export function isCutOff(quiz: Quiz, index: number): boolean {
  return quiz.cutShort !== undefined && !quiz.wasRevealed && quiz.index === index;
}

/** Whether this server's tutors may have its report. */
export function isSharedIn(quiz: Quiz, serverId: string | undefined): boolean {
  return quiz.isShared === true && quiz.serverId === serverId;
}

/** Of the questions that have been asked. */
export function askedIndexes(quiz: Quiz): number[] {
  return Array.from({ length: quiz.index + 1 }, (_, index) => index);
}

/** The indexes of the messages that are due in the channel and not there yet. */
export function unposted(quiz: Quiz): number[] {
  // The first lobby is a reply, and only a repeat of it is posted.
  const lobby = quiz.phase === "lobby" && quiz.reposts > 0 ? [LOBBY] : [];
  const standings = hasEnded(quiz) && quiz.index !== LOBBY ? [quiz.length] : [];
  return [...lobby, ...askedIndexes(quiz), ...standings].filter((index) => !(index in quiz.messageIds));
}
