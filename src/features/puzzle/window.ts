// Options that choose which part of a solution to see, and in what form.

import type { Input } from "../../platform/input/input.js";
import type { ChoiceOption, IntegerOption, TextOption } from "../../platform/input/option.js";
import { pick } from "../../platform/language/language.js";
import { optionText } from "./option-text.js";

export type ListStyle = "moves" | "towers";
export type Format = "table" | "judge";

/** A run of `count` moves that begins with step `first`. */
export interface StepWindow {
  readonly first: bigint;
  readonly count: bigint;
}

export const STEP: TextOption<"step"> = {
  type: "text",
  name: "step",
  description: pick(optionText, (t) => t.step),
  maxLength: 6000,
  suggest: () => ["1", "last"],
};

export const FIRST_STEP: TextOption<"step"> = { ...STEP, description: pick(optionText, (t) => t.firstStep) };

export const COUNT: IntegerOption<"count"> = {
  type: "integer",
  name: "count",
  description: pick(optionText, (t) => t.count),
  min: 1,
};

export const STYLE: ChoiceOption<"style", ListStyle> = {
  type: "choice",
  name: "style",
  description: pick(optionText, (t) => t.style),
  labels: pick(optionText, (t) => t.styles),
};

export const FORMAT: ChoiceOption<"format", Format> = {
  type: "choice",
  name: "format",
  description: pick(optionText, (t) => t.format),
  labels: pick(optionText, (t) => t.formats),
};

export function smaller(one: bigint, other: bigint): bigint {
  return one < other ? one : other;
}

/** Step 0, the start, lists from the first move. A count that runs past the end stops there. */
export function readWindow(input: Input<"step" | "count">, total: bigint): StepWindow {
  const first = input.step(FIRST_STEP, 0n, total) || 1n;
  const count = input.wholeNumber(COUNT, 1n) ?? total;
  return { first, count: smaller(count, total - first + 1n) };
}
