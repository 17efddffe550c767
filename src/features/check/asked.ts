// The options of a check in Discord, as its form, its buttons and its job carry them.
import * as z from "zod";
import { formatPosition } from "../../hanoi/notation.js";
import { Input } from "../../platform/input/input.js";
import { tidied } from "../../platform/language/format.js";
import { indexField } from "../../platform/message/fields.js";
import type { Button } from "../../platform/message/message.js";
import { packState } from "../../platform/message/state.js";
import { readRouteEnds } from "../puzzle/position.js";
import { puzzleSchema } from "../puzzle/schema.js";
import type { DoubtAnswer } from "./doubt.js";
import type { CheckTask } from "./report.js";
import { ORDERS } from "./view/bug.js";

const LONGEST_LABEL = 60;

const mark = z.literal("y").optional();

export const askedSchema = puzzleSchema.extend({
  disks: puzzleSchema.shape.disks.optional(),
  into: z.enum(["public", "private", "same"]),
  /** With commas between them. */
  names: z.string().optional(),
  encoding: z.string().optional(),
  hasFrom: mark,
  hasTo: mark,
  position: z.string().optional(),
  goal: z.string().optional(),
  language: z.string().optional(),
  reading: indexField.optional(),
  runs: z.enum(["one", "several"]).optional(),
  order: z.enum(ORDERS).optional(),
  /** The id of the kept paste. */
  paste: z.string().optional(),
  exercise: z.string().optional(),
  hasRules: mark,
});

export type Asked = z.output<typeof askedSchema>;

export function askedOf({ names, hasFrom, hasTo, hasRules, ends, ...task }: CheckTask): Omit<Asked, "into"> {
  return {
    ...task,
    names: names?.join(","),
    hasFrom: hasFrom ? "y" : undefined,
    hasTo: hasTo ? "y" : undefined,
    hasRules: hasRules ? "y" : undefined,
    position: ends && formatPosition(ends.start),
    goal: ends && formatPosition(ends.goal),
  };
}

export function taskOf(asked: Asked): CheckTask {
  const { disks, pegs, variant, from, to, reading, runs, position, goal } = asked;
  return {
    ...{ disks, pegs, variant, from, to, reading, runs },
    names: asked.names?.split(","),
    hasFrom: asked.hasFrom !== undefined || from !== 0,
    hasTo: asked.hasTo !== undefined || (from === 0 && to !== pegs - 1),
    hasRules: asked.hasRules !== undefined,
    ends: position === undefined ? undefined : readRouteEnds(new Input({ position, goal })),
  };
}

export function withAnswer(asked: Asked, { encoding = asked.encoding, ...sets }: DoubtAnswer["sets"]): Asked {
  const task = taskOf(asked);
  const [hasFrom, hasTo] = [task.hasFrom || "from" in sets, task.hasTo || "to" in sets];
  const hasRules = task.hasRules || "pegs" in sets || "variant" in sets;
  const to = sets.pegs && !hasTo && task.from === 0 ? sets.pegs - 1 : task.to;
  return { ...asked, encoding, ...askedOf({ ...task, to, ...sets, hasFrom, hasTo, hasRules }) };
}

/** A button that checks the kept paste with these options. */
export function checkAgain(label: string, asked: Asked): Button {
  const control = { command: "check", action: "again", state: packState(askedSchema, asked) };
  return { label: tidied(label).slice(0, LONGEST_LABEL), control };
}
