import * as z from "zod";
import { keys, LIFETIME } from "../../../keys.js";
import { refusal } from "../../../platform/errors.js";
import { noteActivity } from "../../../platform/store/activity.js";
import type { Store } from "../../../platform/store/store.js";
import { fromJson, Transaction } from "../../../platform/store/transaction.js";
import type { AnyQuestion } from "../../questions/question.js";
import { advance, newQuiz, type QuizEvent } from "../advance.js";
import { askedIndexes, hasEnded, type Quiz, type QuizSetup, quizSchema } from "../quiz.js";
import { quizText } from "../text.js";
import { pause } from "./pauses.js";

export async function loadQuiz(store: Store, id: string): Promise<Quiz | undefined> {
  return fromJson(quizSchema, await store.get(keys.quiz(id)));
}

export async function requireQuiz(store: Store, id: string): Promise<Quiz> {
  const quiz = await loadQuiz(store, id);
  if (!quiz) throw refusal(quizText, (t) => t.expired);
  return quiz;
}

export function runningQuiz(store: Store, channelId: string): Promise<Quiz | undefined> {
  return Transaction.run(store, (transaction) => runningIn(transaction, channelId));
}

async function runningIn(transaction: Transaction, channelId: string): Promise<Quiz | undefined> {
  const id = await transaction.read(z.string(), keys.channelQuiz(channelId));
  const quiz = id === undefined ? undefined : await transaction.read(quizSchema, keys.quiz(id));
  return quiz && !hasEnded(quiz) ? quiz : undefined;
}

/** Gives the new quiz, or the one that already has the channel. */
export function createQuiz(store: Store, setup: QuizSetup, questions: readonly AnyQuestion[]): Promise<Quiz> {
  const { id, channelId, hostId } = setup;
  return Transaction.run(store, async (transaction) => {
    const existing =
      (await transaction.read(quizSchema, keys.quiz(id))) ?? (await runningIn(transaction, channelId));
    if (existing) return existing;
    const quiz = newQuiz({ ...setup, length: questions.length }, Date.now());
    transaction.set(keys.channelQuiz(channelId), id, LIFETIME.activity);
    for (const [index, question] of questions.entries())
      transaction.setField(keys.quizQuestions(id), index, question);
    saveQuiz(transaction, quiz);
    noteActivity(transaction, keys.memberActivity(hostId, "quizzes"), id);
    return quiz;
  });
}

export function applyEvent(store: Store, id: string, event: QuizEvent): Promise<Quiz | undefined> {
  return Transaction.run(store, async (transaction) => {
    const before = await transaction.read(quizSchema, keys.quiz(id));
    const after = before && advance(before, event, Date.now());
    if (!after || after === before) return after;
    // What is left to note about a settled quiz does not keep it any longer.
    if (after.phase === "over") transaction.replace(keys.quiz(id), after);
    else saveQuiz(transaction, after);
    if (after.pauses && after.index > before.index)
      for (const memberId of await store.hkeys(keys.quizPlayers(id))) pause(transaction, after, memberId);
    return after;
  });
}

/** All of a quiz's keys expire together. */
export function saveQuiz(transaction: Transaction, quiz: Quiz, lifetime: number = LIFETIME.activity): void {
  transaction.set(keys.quiz(quiz.id), quiz, lifetime);
  for (const key of partsOf(quiz)) transaction.write("PEXPIRE", key, lifetime);
}

/** The keys that a quiz has beside its own. */
export function partsOf(quiz: Quiz): string[] {
  const answers = askedIndexes(quiz).map((index) => keys.quizAnswers(quiz.id, index));
  return [keys.quizQuestions(quiz.id), keys.quizPlayers(quiz.id), ...answers];
}
