import * as z from "zod";
import { keys, LIFETIME } from "../../../keys.js";
import { noteActivity } from "../../../platform/store/activity.js";
import type { Store } from "../../../platform/store/store.js";
import { Transaction } from "../../../platform/store/transaction.js";
import { isGenerated } from "../../questions/question.js";
import { recordAttempt, recordMiss } from "../../scores/attempt-store.js";
import { addPoints } from "../../scores/board-store.js";
import { type Quiz, quizSchema } from "../quiz.js";
import { creditOf, RANKED_QUIZZES_A_DAY, whyUnranked } from "../ranking.js";
import { playerSchema, type Results, type Standing, standingsOf } from "../results.js";
import { unpause } from "./pauses.js";
import { loadResults } from "./results.js";
import { saveQuiz } from "./state.js";

/** Credits progress and points in the same step that ends the quiz, and so exactly once. */
export function settleQuiz(store: Store, id: string): Promise<void> {
  return Transaction.run(store, async (transaction) => {
    const quiz = await transaction.read(quizSchema, keys.quiz(id));
    if (quiz?.phase !== "closing") return;
    const results = await loadResults(store, quiz);
    const standings = standingsOf(quiz, results);
    // Read again, so that a `forget` in the meantime starts this over.
    const reading = standings.map((it) => transaction.read(playerSchema, keys.quizPlayers(id), it.id));
    if ((await Promise.all(reading)).includes(undefined)) return settleQuiz(store, id);

    const crediting = standings.map(async (standing) => {
      unpause(transaction, quiz, standing.id);
      await creditProgress(transaction, results, standing);
      await creditPoints(transaction, quiz, results, standing);
    });
    await Promise.all(crediting);
    const wasPlayed = standings.length > 0;
    const lifetime = wasPlayed ? LIFETIME.activity : LIFETIME.emptyQuiz;
    saveQuiz(transaction, { ...quiz, phase: "over", endedAt: Date.now() }, lifetime);
    if (wasPlayed && quiz.isShared && quiz.serverId)
      noteActivity(transaction, keys.serverQuizzes(quiz.serverId), id);
  });
}

async function creditProgress(
  transaction: Transaction,
  { rounds }: Results,
  { id, marks }: Standing,
): Promise<void> {
  for (const [index, { question }] of rounds.entries()) {
    const mark = marks[index];
    if (mark === "excused" || !isGenerated(question)) continue;
    if (mark === "missed") await recordMiss(transaction, id, question);
    else await recordAttempt(transaction, id, question, mark === "right");
  }
}

async function creditPoints(
  transaction: Transaction,
  quiz: Quiz,
  results: Results,
  standing: Standing,
): Promise<void> {
  const { id, name, username } = standing;
  const { points } = creditOf(quiz, results, standing);
  if (!quiz.serverId || whyUnranked(quiz, results) || points === 0) return;
  const key = keys.rankedQuizzes(id);
  const earlier = (await transaction.read(z.number(), key)) ?? 0;
  if (earlier >= RANKED_QUIZZES_A_DAY) {
    transaction.setField(keys.quizPlayers(quiz.id), id, { name, username, isCapped: true });
    return;
  }
  if (earlier === 0) transaction.set(key, 1, LIFETIME.rankedQuizzes);
  else transaction.replace(key, earlier + 1);
  addPoints(transaction, quiz.serverId, { id, name, points });
}
