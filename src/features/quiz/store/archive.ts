// The finished quizzes that a server's tutors may look back at.
import { keys } from "../../../keys.js";
import { activityOf } from "../../../platform/store/activity.js";
import type { Store } from "../../../platform/store/store.js";
import type { Quiz } from "../quiz.js";
import { countPlayers } from "./results.js";
import { loadQuiz } from "./state.js";

export interface QuizSummary extends Pick<Quiz, "id" | "deck" | "topic" | "level"> {
  readonly endedAt: number;
  readonly questions: number;
  readonly players: number;
}

/** Newest first. */
export async function listQuizzes(store: Store, serverId: string, most: number = 25): Promise<QuizSummary[]> {
  const ids = (await activityOf(store, keys.serverQuizzes(serverId))).slice(0, most);
  const summaries = await Promise.all(ids.map((id) => summaryOf(store, id)));
  return summaries.filter((summary) => summary !== undefined);
}

async function summaryOf(store: Store, id: string): Promise<QuizSummary | undefined> {
  const [quiz, players] = await Promise.all([loadQuiz(store, id), countPlayers(store, id)]);
  if (!quiz?.endedAt) return undefined;
  const { endedAt, deck, topic, level } = quiz;
  return { id, endedAt, deck, topic, level, questions: quiz.index + 1, players };
}
