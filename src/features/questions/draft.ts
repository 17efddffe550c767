// What the makers of questions share.
import { allPegs, CLASSIC, type Puzzle, pegName } from "../../hanoi/puzzle.js";
import { type Choose, pick, type Translated } from "../../platform/language/language.js";
import type { Level, Question } from "./question.js";
import type { Random } from "./random.js";
import { questionText } from "./text.js";

export const CHOICES = 4;

/** A question before its choices are picked and placed. */
export interface QuestionDraft extends Omit<Question, "topic" | "level" | "choices" | "answer"> {
  /** Which of its level's recursions it lists. */
  readonly recursion?: number;
  /** The choices are a listing's lines, which are easier to find in their order. */
  readonly areLines?: boolean;
  readonly answer: string | number;
  /** Wrong answers that people really give, the most telling first. They may repeat, or even be right. */
  readonly wrongChoices: readonly (string | number)[];
}

export type Maker = (random: Random, level: Level) => QuestionDraft;

export type Ranges = Readonly<Record<Level, readonly [min: number, max: number]>>;

export function words(choose: Choose<(typeof questionText)["en"]>): Translated {
  return pick(questionText, choose);
}

/** With the names of its ends. Unless `anyEnds`, the tower goes from A to C. */
export function randomPuzzle(
  random: Random,
  [min, max]: Ranges[Level],
  anyEnds: boolean,
): Puzzle & { readonly ends: readonly [string, string] } {
  const [from = 0, to = 2] = anyEnds ? random.shuffled(allPegs(3)) : [];
  return { ...CLASSIC, disks: random.between(min, max), from, to, ends: [pegName(from), pegName(to)] };
}

/** A run of numbers around the answer, placed at random so that the answer is not always its middle. */
export function neighbours(
  random: Random,
  answer: number,
  min: number,
  max: number = Number.MAX_SAFE_INTEGER,
): number[] {
  const first = random.between(Math.max(min, answer - CHOICES + 1), Math.min(answer, max - CHOICES + 1));
  return Array.from({ length: CHOICES }, (_, index) => first + index);
}
