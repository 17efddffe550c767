import { formatPosition } from "../../hanoi/notation.js";
import type { Peg } from "../../hanoi/puzzle.js";
import { CLASSIC } from "../../hanoi/puzzle.js";
import { towerOn } from "../../hanoi/towers.js";
import { Input } from "../../platform/input/input.js";
import type { ChoiceOption, IntegerOption, TextOption } from "../../platform/input/option.js";
import { halfWidth } from "../../platform/input/whole-number.js";
import { pick, translated } from "../../platform/language/language.js";
import { DISKS, FROM, PEGS, PUZZLE_OPTIONS, readEnds, readRules, TO, VARIANT } from "../puzzle/options.js";
import { GOAL, POSITION, readRouteEnds } from "../puzzle/position.js";
import { Doubt } from "./doubt.js";
import type { CheckTask } from "./report.js";
import { checkText } from "./text.js";

export const MOVES: TextOption<"moves"> = {
  type: "text",
  name: "moves",
  description: pick(checkText, (t) => t.options.moves),
  maxLength: 100_000,
};

const RUN_DISKS: IntegerOption<"disks"> = {
  ...DISKS,
  required: false,
  description: pick(checkText, (t) => t.options.disks),
};

const NAMES: TextOption<"names"> = {
  type: "text",
  name: "names",
  description: pick(checkText, (t) => t.options.names),
  maxLength: 200,
};

const START: TextOption<"position"> = {
  ...POSITION,
  required: false,
  description: pick(checkText, (t) => t.options.position),
};

/** In Discord these two are only ever buttons. */
export const READING: IntegerOption<"reading"> = {
  type: "integer",
  name: "reading",
  description: pick(checkText, (t) => t.options.reading),
  min: 1,
  max: 2,
};

const RUN_CHOICES = { one: "one", several: "several" };

export const RUNS: ChoiceOption<"runs", keyof typeof RUN_CHOICES> = {
  type: "choice",
  name: "runs",
  description: pick(checkText, (t) => t.options.runs),
  labels: translated(RUN_CHOICES, RUN_CHOICES),
};

/** The options that `readTask` reads. */
export const TASK_OPTIONS = [RUN_DISKS, ...PUZZLE_OPTIONS, NAMES, START, GOAL] as const;

type TaskInput = Input<(typeof TASK_OPTIONS)[number]["name"]>;

export function readTask(input: TaskInput): CheckTask {
  const rules = readRules(input);
  const task = {
    disks: input.has(RUN_DISKS) ? input.integer(RUN_DISKS) : undefined,
    ...rules,
    ...readEnds(input, rules.pegs),
    hasFrom: input.has(FROM),
    hasTo: input.has(TO),
    hasRules: input.has(PEGS) || input.has(VARIANT),
    names: readNames(input, rules.pegs),
  };
  return input.has(START) || input.has(GOAL) ? withPositions(task, input) : task;
}

function readNames(input: TaskInput, pegs: number): string[] | undefined {
  const typed = input.text(NAMES);
  if (typed === undefined) return undefined;
  const names = halfWidth(typed).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const different = new Set(names.map((name) => name.toLowerCase()));
  if (names.length !== pegs || different.size !== pegs)
    throw new Doubt((t, option) => t.badNames(option("names"), pegs));
  return names;
}

/** Whichever of the two positions is left out is a whole tower, on `from` or on `to`. */
function withPositions(task: CheckTask, input: TaskInput): CheckTask {
  const [position, goal] = [input.text(START), input.text(GOAL)];
  const disks = (position ?? goal ?? "").match(/[\d０-９]+/g)?.length ?? 0;
  const tower = (peg: Peg): string => formatPosition(towerOn(peg, Math.max(1, disks), CLASSIC.pegs));
  const isClassic = task.pegs === CLASSIC.pegs && task.variant === CLASSIC.variant;
  if (!isClassic || (task.disks ?? disks) !== disks)
    throw new Doubt((t, option) => t.classicPosition(option("position")));
  const ends = readRouteEnds(
    new Input({ position: position ?? tower(task.from), goal: goal ?? tower(task.to) }),
  );
  return { ...task, disks, ends };
}
