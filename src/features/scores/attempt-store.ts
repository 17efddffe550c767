// A member's accuracy and review cards.

import * as z from "zod";
import { keys } from "../../keys.js";
import type { Forgetter } from "../../platform/store/forgetter.js";
import type { Store } from "../../platform/store/store.js";
import { readHash, type Transaction } from "../../platform/store/transaction.js";
import type { Topic } from "../questions/question.js";
import { type Question, TOPICS } from "../questions/question.js";
import { type Card, cardSchema, missed, recalled } from "./cards.js";

export async function recordAttempt(
  transaction: Transaction,
  memberId: string,
  question: Question,
  isRight: boolean,
): Promise<void> {
  const { topic } = question;
  transaction.write("HINCRBY", keys.accuracy(memberId), `asked:${topic}`, 1);
  if (isRight) transaction.write("HINCRBY", keys.accuracy(memberId), `right:${topic}`, 1);
  else await recordMiss(transaction, memberId, question);
}

export async function recordMiss(
  transaction: Transaction,
  memberId: string,
  question: Question,
): Promise<void> {
  const card = await transaction.read(cardSchema, keys.cards(memberId), question.topic);
  transaction.setField(keys.cards(memberId), question.topic, missed(card, question, Date.now()));
}

/** Moves the topic's card on, after a right answer in review. */
export async function recordRecall(
  transaction: Transaction,
  memberId: string,
  { topic, level }: Question,
): Promise<void> {
  const card = await transaction.read(cardSchema, keys.cards(memberId), topic);
  if (!card) return;
  const next = recalled(card, level, Date.now());
  if (next) transaction.setField(keys.cards(memberId), topic, next);
  else transaction.write("HDEL", keys.cards(memberId), topic);
}

export async function loadCards(store: Store, memberId: string): Promise<Card[]> {
  return [...(await readHash(store, cardSchema, keys.cards(memberId))).values()];
}

export interface Accuracy {
  readonly topic: Topic;
  readonly asked: number;
  readonly right: number;
}

/** For the topics that the member has been asked about. */
export async function loadAccuracy(store: Store, memberId: string): Promise<Accuracy[]> {
  const counts = await readHash(store, z.number(), keys.accuracy(memberId));
  return TOPICS.map((topic) => ({
    topic,
    asked: counts.get(`asked:${topic}`) ?? 0,
    right: counts.get(`right:${topic}`) ?? 0,
  })).filter(({ asked }) => asked > 0);
}

export const forgetAttempts: Forgetter = {
  member: (transaction, id) => transaction.write("DEL", keys.accuracy(id), keys.cards(id)),
};
