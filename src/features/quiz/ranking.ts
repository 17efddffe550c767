// Which of a quiz's points reach the server's leaderboard, and why the rest do not.
import type { Quiz } from "./quiz.js";
import { type Results, type Round, type Standing, totalOf } from "./results.js";

/** For each member. More still count as progress. */
export const RANKED_QUIZZES_A_DAY = 5;

/** How many must answer a question for it to count, so that a friend's one click does not rank a whole solo quiz. */
export const RIVALS = 2;

export type Unranked = "noServer" | "chosenSeed" | "alone";

export interface Credit {
  /** What the leaderboard gains. */
  readonly points: number;
  readonly leftOut?: { readonly points: number; readonly reason: "loneAnswer" | "dailyCap" };
}

/** Undefined for a quiz that counts. A chosen seed could have been rehearsed. */
export function whyUnranked(quiz: Quiz, results: Results): Unranked | undefined {
  if (quiz.serverId === undefined) return "noServer";
  if (quiz.isSeedChosen) return "chosenSeed";
  return contestedRounds(quiz, results).length > 0 ? undefined : "alone";
}

/** For a quiz that counts. */
export function creditOf(quiz: Quiz, results: Results, { id, points, isCapped }: Standing): Credit {
  if (isCapped) return { points: 0, leftOut: { points, reason: "dailyCap" } };
  const contested = totalOf(quiz, contestedRounds(quiz, results), id);
  if (contested === points) return { points };
  return { points: contested, leftOut: { points: points - contested, reason: "loneAnswer" } };
}

function contestedRounds({ contested }: Quiz, { rounds }: Results): Round[] {
  return rounds.filter(({ answers }, index) => answers.size >= RIVALS || contested?.includes(index));
}
