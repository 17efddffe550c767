import { at } from "../../hanoi/puzzle.js";
import { banked } from "./banked.js";
import { CHOICES, type Maker } from "./draft.js";
import { type Level, type Question, type Subject, type Topic, topicsIn } from "./question.js";
import { Random } from "./random.js";
import { spotTheBug } from "./topics/bug.js";
import { callArguments, callTree } from "./topics/calls.js";
import { fewestMoves, pairCount } from "./topics/counts.js";
import { DEEPER } from "./topics/deeper.js";
import { illegalMove } from "./topics/illegal.js";
import { diskAtStep, nextMove, stepOfPicture, towersAfterStep } from "./topics/steps.js";

/** Every topic has at least this many different questions at every level. */
export const MAX_QUESTIONS = 25;

/** An assignment deals from the edition that it was set in. In the first, `hard` had larger towers. */
export const EDITION = 2;

/** In a mix, this many other recursions come before one is listed again. */
const RECURSIONS_APART = 3;

const MAKERS: Readonly<Record<Topic, Maker>> = {
  output: banked("output"),
  stack: banked("stack"),
  return: banked("return"),
  missing: banked("missing"),
  recurrence: banked("recurrence"),
  call: callArguments,
  depth: callTree,
  bug: spotTheBug,
  moves: fewestMoves,
  next: nextMove,
  disk: diskAtStep,
  towers: towersAfterStep,
  step: stepOfPicture,
  pair: pairCount,
  illegal: illegalMove,
};

export interface Syllabus {
  readonly seed: string;
  readonly level: Level;
  readonly topic?: Subject | undefined;
  readonly edition?: number;
}

/** Different questions; the same ones for the same syllabus. */
export function makeQuestions(syllabus: Syllabus, count: number): Question[] {
  if (count > MAX_QUESTIONS) throw new RangeError(`A quiz has at most ${MAX_QUESTIONS} questions.`);
  const { seed, level, edition = EDITION } = syllabus;
  const random = new Random(seed);
  const topics = topicsInTurn(syllabus.topic, count, random);
  const makers = level === "hard" && edition > 1 ? { ...MAKERS, ...DEEPER } : MAKERS;
  const questions = new Map<string, Question>();
  const listed: number[] = [];
  let numeric = random.between(0, 1);
  while (questions.size < count) {
    const topic = at(topics, questions.size);
    const { answer, wrongChoices, recursion, areLines, ...draft } = makers[topic](random, level);
    const identity = identityOf(draft);
    const choices = [...new Set([answer, ...wrongChoices].map(String))].slice(0, CHOICES);
    if (questions.has(identity) || choices.length < CHOICES) continue;
    if (recursion !== undefined && topic !== syllabus.topic) {
      if (listed.slice(-RECURSIONS_APART).includes(recursion)) continue;
      listed.push(recursion);
    }
    const isTyped = level !== "easy" && typeof answer === "number" && numeric++ % 2 === 0;
    const placed = isTyped ? [] : random.shuffled(choices);
    if (areLines && edition > 1) placed.sort();
    questions.set(identity, { ...draft, topic, level, answer: `${answer}`, choices: placed });
  }
  return [...questions.values()];
}

/** The usual mix opens with a picture, and has the puzzle again at the 6th question, the 9th, and so on. */
function topicsInTurn(subject: Subject | undefined, count: number, random: Random): Topic[] {
  const inTurn = (topics: readonly Topic[]): Topic[] => {
    const order = topics.length > 1 ? random.shuffled(topics) : topics;
    return Array.from({ length: count }, (_, index) => at(order, index % order.length));
  };
  if (subject) return inTurn(topicsIn(subject));
  const mix: Topic[] = ["next", ...inTurn(topicsIn("recursion"))];
  for (const [turn, topic] of inTurn(topicsIn("puzzle").filter((it) => it !== "next")).entries())
    mix.splice(5 + 3 * turn, 0, topic);
  return mix;
}

/** Equal for two questions that ask the same thing. */
export function identityOf({ prompt, towers }: Pick<Question, "prompt" | "towers">): string {
  return `${prompt.en} ${JSON.stringify(towers)}`;
}
