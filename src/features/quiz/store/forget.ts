import { keys } from "../../../keys.js";
import { activityOf } from "../../../platform/store/activity.js";
import type { Forgetter } from "../../../platform/store/forgetter.js";
import type { Store } from "../../../platform/store/store.js";
import type { Transaction } from "../../../platform/store/transaction.js";
import { cutShort } from "../advance.js";
import { barOf } from "../bar.js";
import { askedIndexes, hasEnded, type Quiz, quizSchema } from "../quiz.js";
import { RIVALS } from "../ranking.js";
import { answerSchema } from "../results.js";
import { removePlayer } from "./answers.js";
import { loadQuiz, partsOf } from "./state.js";

export const forgetQuizzes: Forgetter = {
  async member(transaction, memberId) {
    const activity = keys.memberActivity(memberId, "quizzes");
    for (const id of await activityOf(transaction.store, activity)) {
      const quiz = await transaction.read(quizSchema, keys.quiz(id));
      if (!quiz) continue;
      const without = await withoutMember(transaction, quiz, memberId);
      transaction.replace(keys.quiz(id), {
        ...without,
        contested: await contestedIn(transaction.store, quiz),
      });
      removePlayer(transaction, quiz, memberId);
    }
    transaction.write("DEL", activity, keys.rankedQuizzes(memberId));
  },

  async server(transaction, serverId) {
    for (const id of await activityOf(transaction.store, keys.serverQuizzes(serverId))) {
      const quiz = await loadQuiz(transaction.store, id);
      if (quiz) transaction.write("DEL", keys.quiz(id), ...partsOf(quiz));
    }
    transaction.write("DEL", keys.serverQuizzes(serverId));
  },
};

async function withoutMember(transaction: Transaction, quiz: Quiz, memberId: string): Promise<Quiz> {
  // With no host, nobody could carry the quiz on, and it would hold the channel.
  if (quiz.hostId === memberId) return { ...(hasEnded(quiz) ? quiz : cutShort(quiz, "stopped")), hostId: "" };
  if (quiz.phase !== "asking") return quiz;
  const answer = await transaction.read(answerSchema, keys.quizAnswers(quiz.id, quiz.index), memberId);
  return answer ? { ...quiz, bars: [...(quiz.bars ?? []), barOf(quiz, memberId)] } : quiz;
}

/** Noted before a player's answers go, so that the others keep their ranked points. */
async function contestedIn(store: Store, quiz: Quiz): Promise<number[]> {
  const asked = askedIndexes(quiz);
  const counts = await Promise.all(asked.map((index) => store.hlen(keys.quizAnswers(quiz.id, index))));
  return asked.filter((index) => (counts[index] ?? 0) >= RIVALS || quiz.contested?.includes(index));
}

export async function runningQuizzesOf(store: Store, hostId: string): Promise<Quiz[]> {
  const ids = await activityOf(store, keys.memberActivity(hostId, "quizzes"));
  const quizzes = await Promise.all(ids.map((id) => loadQuiz(store, id)));
  return quizzes.filter((quiz): quiz is Quiz => quiz?.hostId === hostId && !hasEnded(quiz));
}
