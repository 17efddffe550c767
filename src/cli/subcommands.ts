import { checkText } from "../features/check/text.js";
import { LESSON_DISKS, LESSON_OPTIONS } from "../features/explain/options.js";
import { explainText } from "../features/explain/text.js";
import { DISKS, PUZZLE_OPTIONS } from "../features/puzzle/options.js";
import { GOAL, POSITION } from "../features/puzzle/position.js";
import { COUNT, FIRST_STEP, FORMAT, STEP, STYLE } from "../features/puzzle/window.js";
import { ANIMATED_COUNT, ANIMATED_DISKS } from "../features/solve/animate/options.js";
import { animateText } from "../features/solve/animate/text.js";
import { solveText } from "../features/solve/list/text.js";
import { showText } from "../features/solve/show/text.js";
import { statsText } from "../features/solve/stats/text.js";
import type { Option } from "../platform/input/option.js";
import { pick, type Translated } from "../platform/language/language.js";
import { CHECK_FLAGS } from "./answers/check-options.js";
import { type Invocation, OUT } from "./invocation.js";
import { terminalText } from "./text.js";

export interface Subcommand {
  readonly name: string;
  readonly description: Translated;
  /** Given in order, or as flags of the same name. */
  readonly positional?: readonly Option[];
  readonly takesFiles?: boolean;
  readonly flags?: readonly Option[];
  /** Loaded on demand, so that an answer in the terminal never waits for discord.js or BullMQ. */
  load(): Promise<{ run(invocation: Invocation): Promise<void> }>;
}

export const ANSWERS: readonly Subcommand[] = [
  {
    name: "solve",
    description: pick(solveText, (t) => t.description),
    positional: [DISKS],
    flags: [STYLE, FIRST_STEP, COUNT, ...PUZZLE_OPTIONS],
    load: () => import("./answers/solve.js"),
  },
  {
    name: "show",
    description: pick(showText, (t) => t.description),
    positional: [DISKS],
    flags: [STEP, ...PUZZLE_OPTIONS, OUT],
    load: () => import("./answers/show.js"),
  },
  {
    name: "stats",
    description: pick(statsText, (t) => t.description),
    positional: [DISKS],
    flags: [FORMAT, ...PUZZLE_OPTIONS],
    load: () => import("./answers/stats.js"),
  },
  {
    name: "animate",
    description: pick(animateText, (t) => t.description),
    positional: [ANIMATED_DISKS],
    flags: [FIRST_STEP, ANIMATED_COUNT, ...PUZZLE_OPTIONS, OUT],
    load: () => import("./answers/animate.js"),
  },
  {
    name: "explain",
    description: pick(explainText, (t) => t.description),
    positional: [LESSON_DISKS],
    flags: LESSON_OPTIONS,
    load: () => import("./answers/explain.js"),
  },
  {
    name: "check",
    description: pick(checkText, (t) => t.description),
    takesFiles: true,
    flags: CHECK_FLAGS,
    load: () => import("./answers/check.js"),
  },
  {
    name: "route",
    description: pick(solveText, (t) => t.routeDescription),
    positional: [POSITION, GOAL],
    flags: [STYLE, FIRST_STEP, COUNT],
    load: () => import("./answers/route.js"),
  },
];

export const SERVICES: readonly Subcommand[] = [
  {
    name: "start",
    description: pick(terminalText, (t) => t.start),
    load: () => import("./services/start.js"),
  },
  { name: "bot", description: pick(terminalText, (t) => t.bot), load: () => import("./services/bot.js") },
  {
    name: "worker",
    description: pick(terminalText, (t) => t.worker),
    load: () => import("./services/worker.js"),
  },
  {
    name: "doctor",
    description: pick(terminalText, (t) => t.doctor),
    load: () => import("./doctor/doctor.js"),
  },
];
