// Who answered what, and how that ranks them.
import * as z from "zod";
import type { AnyQuestion } from "../questions/question.js";
import { rankOf } from "../scores/leaderboard.js";
import { isCutOff, type Quiz } from "./quiz.js";

/** The speed bonuses of the longest quiz add up to less than one right answer. */
export const POINTS = { right: 1000, speed: 30 } as const;

export const answerSchema = z.object({
  given: z.string(),
  /** For receipts, where `given` would tell whether it is right. */
  typed: z.string().optional(),
  elapsedMs: z.number(),
  /** How many more receipts than one have told the player of it. */
  repeats: z.number().optional(),
});

const playerFields = z.object({
  name: z.string(),
  username: z.string().optional(),
  /** They had had their ranked quizzes for the day when this one ended. */
  isCapped: z.boolean().optional(),
});

export type Player = z.output<typeof playerFields>;

/** A bare string is a name. */
export const playerSchema = z.union([playerFields, z.string().transform((name): Player => ({ name }))]);

export type PlayerAnswer = z.output<typeof answerSchema>;

/** A question that was asked, with the answers by member id. */
export interface Round {
  readonly question: AnyQuestion;
  readonly answers: ReadonlyMap<string, PlayerAnswer>;
}

export interface Results {
  readonly rounds: readonly Round[];
  /** By member id. */
  readonly players: ReadonlyMap<string, Player>;
}

/** `excused`: unanswered, but asked before they joined or cut off by the quiz's end. */
export const MARKS = ["right", "wrong", "missed", "excused"] as const;

export type Mark = (typeof MARKS)[number];

export interface Standing extends Player {
  readonly id: string;
  /** One for each round. */
  readonly marks: readonly Mark[];
  readonly points: number;
  readonly rank: number;
}

export function pointsFor({ seconds }: Quiz, { question, answers }: Round, memberId: string): number {
  const answer = answers.get(memberId);
  if (answer?.given !== question.answer) return 0;
  const timeLeft = Math.max(0, 1 - answer.elapsedMs / (1000 * seconds));
  return POINTS.right + Math.round(POINTS.speed * timeLeft);
}

export function totalOf(quiz: Quiz, rounds: readonly Round[], memberId: string): number {
  return rounds.reduce((sum, round) => sum + pointsFor(quiz, round, memberId), 0);
}

export function standingsOf(quiz: Quiz, { rounds, players }: Results): Standing[] {
  const sorted = [...players]
    .map(([id, player]) => ({
      ...player,
      id,
      marks: marksOf(quiz, rounds, id),
      points: totalOf(quiz, rounds, id),
    }))
    .sort((one, other) => other.points - one.points || one.id.localeCompare(other.id));
  return sorted.map((it) => ({ ...it, rank: rankOf(it.points, sorted) }));
}

/** A player joins with their first answer. */
function marksOf(quiz: Quiz, rounds: readonly Round[], memberId: string): Mark[] {
  let hasJoined = false;
  return rounds.map(({ question, answers }, index) => {
    const answer = answers.get(memberId);
    if (!answer) return hasJoined && !isCutOff(quiz, index) ? "missed" : "excused";
    hasJoined = true;
    return answer.given === question.answer ? "right" : "wrong";
  });
}

export interface PlayerTally {
  readonly right: number;
  readonly counted: number;
}

export function tallyOf(marks: readonly (Mark | undefined)[]): PlayerTally {
  return {
    right: marks.filter((mark) => mark === "right").length,
    counted: marks.filter((mark) => mark !== "excused").length,
  };
}

/** The questions that were answered and not all right, by the share of their players who were. */
export function hardestOf(
  { rounds }: Results,
  standings: readonly Standing[],
): (PlayerTally & Round & { index: number })[] {
  return rounds
    .map((round, index) => ({ ...round, index, ...tallyOf(standings.map(({ marks }) => marks[index])) }))
    .filter(({ answers, right, counted }) => answers.size > 0 && right < counted)
    .sort((one, other) => one.right / one.counted - other.right / other.counted);
}

/** How many gave each answer: the choices in their order, or else the typed ones, commonest first. */
export function votesOf({ question, answers }: Round): [given: string, votes: number][] {
  const votes = new Map(question.choices.map((choice) => [choice, 0]));
  for (const { given } of answers.values()) votes.set(given, (votes.get(given) ?? 0) + 1);
  return question.choices.length > 0 ? [...votes] : [...votes].sort((one, other) => other[1] - one[1]);
}
