import type { Recursion, Stack } from "../../hanoi/debugger.js";
import { stackAt, stepOf } from "../../hanoi/debugger.js";
import { CLASSIC, type Puzzle } from "../../hanoi/puzzle.js";
import { refusal } from "../../platform/errors.js";
import type { Input } from "../../platform/input/input.js";
import type { ChoiceOption, IntegerOption, TextOption } from "../../platform/input/option.js";
import { pick } from "../../platform/language/language.js";
import type { LessonTopic } from "../puzzle/lessons.js";
import { DISKS, FROM, readEnds, TO } from "../puzzle/options.js";
import { STEP } from "../puzzle/window.js";
import { explainText } from "./text.js";

export const CODES = ["python", "c", "java", "typescript"] as const;

export type Code = (typeof CODES)[number];

export const CODE_NAMES: Readonly<Record<Code, string>> = {
  python: "Python",
  c: "C",
  java: "Java",
  typescript: "TypeScript",
};

const CODE: ChoiceOption<"code", Code> = {
  type: "choice",
  name: "code",
  description: pick(explainText, (t) => t.codeOption),
  labels: pick(explainText, () => CODE_NAMES),
};

const DEBUG_STEP: TextOption<"step"> = {
  ...STEP,
  description: pick(explainText, (t) => t.stepOption),
};

const BASE: IntegerOption<"base"> = {
  type: "integer",
  name: "base",
  description: pick(explainText, (t) => t.baseOption),
  min: 0,
  max: 1,
};

const TOPIC: ChoiceOption<"topic", LessonTopic> = {
  type: "choice",
  name: "topic",
  description: pick(explainText, (t) => t.topicOption),
  labels: pick(explainText, (t) => t.topics),
};

export const LESSON_DISKS: IntegerOption<"disks"> = {
  ...DISKS,
  description: pick(explainText, (t) => t.disksOption),
  required: false,
};

const MOVES_OPTIONS = [DEBUG_STEP, CODE, FROM, TO, BASE] as const;

/** The options that `readLesson` reads, besides `disks`. */
export const LESSON_OPTIONS = [...MOVES_OPTIONS, TOPIC] as const;

export type Lesson = Puzzle & Recursion & { readonly code: Code; readonly topic: LessonTopic };

/** With a `step`, there is a stack for the debugger to open at. */
export function readLesson(input: Input<"disks" | (typeof LESSON_OPTIONS)[number]["name"]>): {
  lesson: Lesson;
  stack: Stack | undefined;
} {
  const topic = input.choice(TOPIC) ?? "moves";
  const stray = topic !== "moves" && MOVES_OPTIONS.find((option) => input.has(option));
  if (stray) throw refusal(explainText, (t) => t.onlyForMoves(stray.name));
  const lesson = {
    disks: input.integer(LESSON_DISKS, 3),
    ...CLASSIC,
    ...readEnds(input, CLASSIC.pegs),
    code: input.choice(CODE) ?? "python",
    base: input.integer(BASE, 0),
    topic,
  };
  const step = input.step(DEBUG_STEP, 0n, stepOf(lesson.disks, []));
  return { lesson, stack: step === undefined ? undefined : stackAt(lesson, step) };
}
