// Spaced practice: a missed topic comes back at once, then after longer and longer gaps.
import * as z from "zod";
import { LEVELS, type Level, TOPICS, type Topic } from "../questions/question.js";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** After each right answer in a row. One more after the last, and the topic is learnt. */
const GAPS = [10 * MINUTE, DAY, 3 * DAY, 7 * DAY];

export const cardSchema = z.object({
  topic: z.enum(TOPICS),
  level: z.enum(LEVELS),
  streak: z.number(),
  dueAt: z.number(),
});

export type Card = z.output<typeof cardSchema>;

/** A card keeps the hardest level at which its topic was missed. */
export function missed(
  card: Card | undefined,
  { topic, level }: { topic: Topic; level: Level },
  now: number,
): Card {
  return { topic, level: card && isTooEasy(level, card) ? card.level : level, streak: 0, dueAt: now };
}

export function isTooEasy(level: Level, card: Card): boolean {
  return LEVELS.indexOf(level) < LEVELS.indexOf(card.level);
}

/** Undefined once the topic is learnt. An answer that is early or too easy proves nothing, and moves nothing. */
export function recalled(card: Card, level: Level, now: number): Card | undefined {
  if (card.dueAt > now || isTooEasy(level, card)) return card;
  const gap = GAPS[card.streak];
  return gap === undefined ? undefined : { ...card, streak: card.streak + 1, dueAt: now + gap };
}

export function soonest(cards: readonly Card[]): Card | undefined {
  return cards.toSorted((one, other) => one.dueAt - other.dueAt)[0];
}
