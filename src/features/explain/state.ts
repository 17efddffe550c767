// What an `explain` message shows, and what each of its buttons changes.

import * as z from "zod";
import {
  STATEMENTS,
  type Stack,
  stackAt,
  stepBack,
  stepInto,
  stepOf,
  stepOut,
  stepOver,
} from "../../hanoi/debugger.js";
import { at } from "../../hanoi/puzzle.js";
import type { Press } from "../../platform/command/command.js";
import { bigintField, indexField } from "../../platform/message/fields.js";
import type { Lane } from "../../platform/queue/lanes.js";
import { laneForPicture } from "../puzzle/lane.js";
import { LESSON_TOPICS } from "../puzzle/lessons.js";
import { navigate } from "../puzzle/navigation.js";
import { puzzleSchema } from "../puzzle/schema.js";
import { PAGES } from "./moves-lesson.js";
import { CODES } from "./options.js";

/** `lesson` shows a page while the debugger keeps its place. */
const PANELS = ["stack", "program", "tree", "lesson"] as const;

export const stateSchema = puzzleSchema.extend({
  code: z.enum(CODES),
  /** In base 4: a 1, and then a digit for each statement. None until the debugger has been opened. */
  stack: bigintField.optional(),
  base: indexField.max(1).default(0),
  page: indexField.lt(PAGES.length).default(0),
  panel: z.enum(PANELS).default("stack"),
  topic: z.enum(LESSON_TOPICS).default("moves"),
});

/** These last for one screen, so no button holds them. */
export const explainJobSchema = stateSchema.extend({
  isAsking: z.boolean().optional(),
  /** The place of the choice that was taken for the current call. */
  guess: indexField.optional(),
});

export type ExplainState = z.output<typeof stateSchema>;
export type ExplainJob = z.output<typeof explainJobSchema>;

export function packStack(stack: Stack): bigint {
  const digits = stack.map((statement) => STATEMENTS.indexOf(statement).toString(2).padStart(2, "0"));
  return BigInt(`0b1${digits.join("")}`);
}

export function unpackStack(packed: bigint): Stack {
  return [...packed.toString(4).slice(1)].map((digit) => at(STATEMENTS, Number(digit)));
}

export function afterPress(state: ExplainState, press: Press): ExplainJob {
  const { action } = press;
  const code = CODES.find((it) => it === action);
  if (code) return { ...state, code, page: Math.max(state.page, PAGES.indexOf("function")) };
  const panel = PANELS.find((it) => it === action);
  if (panel) return { ...state, panel };
  if (action === "earlier") return { ...state, page: Math.max(state.page - 1, 0) };
  if (action === "later") return { ...state, page: Math.min(state.page + 1, PAGES.length - 1) };
  if (action === "base") return withOtherBase(state);
  if (action === "guess") return { ...state, isAsking: true };

  const guess = /^pick[0-3]$/.test(action) ? Number(action.at(-1)) : undefined;
  const stack = state.stack === undefined ? [] : unpackStack(state.stack);
  const next = guess === undefined ? stackAfter(state, stack, press) : stepInto(state, stack);
  return { ...state, stack: packStack(next), guess, panel: state.panel === "lesson" ? "stack" : state.panel };
}

/** The other function has other stops, so the debugger's place becomes its last move. */
function withOtherBase(state: ExplainState): ExplainState {
  const other = { ...state, base: 1 - state.base };
  const stack = state.stack && packStack(stackAt(other, stepOf(state.disks, unpackStack(state.stack))));
  return { ...other, stack };
}

/** None while a page of the lesson shows. */
export function shownStack({ stack, panel }: ExplainState): Stack | undefined {
  return stack === undefined || panel === "lesson" ? undefined : unpackStack(stack);
}

function stackAfter(state: ExplainState, stack: Stack, press: Press): Stack {
  if (press.action === "back") return stepBack(state, stack);
  if (press.action === "into") return stepInto(state, stack);
  if (press.action === "over") return stepOver(state, stack);
  if (press.action === "out") return stepOut(stack);
  // Between two moves, the previous one is the last that was made.
  const isBetweenMoves = stack.at(-1) !== "move";
  const step = stepOf(state.disks, stack) + (press.action === "prev" && isBetweenMoves ? 1n : 0n);
  return stackAt(state, navigate(press, { step, size: 1n, min: 0n, max: stepOf(state.disks, []) }));
}

export function laneOf(job: ExplainJob): Lane {
  if (shownStack(job)) return laneForPicture(job, job.panel === "stack" || job.isAsking ? 1 : 0);
  return laneForPicture(job, job.page === 0 ? 3 : 0);
}
