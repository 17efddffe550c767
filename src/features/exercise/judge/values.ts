// Compares what a function returns, and the lists that it changes, with the model's.
import type { Argument } from "../../../evaluator/run/events.js";
import type { Value } from "../../../evaluator/run/values.js";
import { type Data, dataOf, isSameData, showData } from "./data.js";
import { areAlike, differenceInSubstance, differenceOf } from "./difference.js";
import { isCopied } from "./lists.js";
import type { Run } from "./run.js";
import { RIGHT, type Ruling, UNREADABLE } from "./verdict.js";

/** The returned value, or a list argument, from 1. */
export type Place = "returned" | number;

const NOTHING: Value = { kind: "none", value: "void" };

export function dataAt(
  { returned = NOTHING, args, options: { enter }, program }: Run,
  place: Place,
): Data | undefined {
  if (place === "returned") return dataOf(returned, program.language);
  const given =
    enter && isCopied(enter.definition, place - 1, program.language) ? enter.args[place - 1] : undefined;
  return given === undefined ? dataOf(args[place - 1] ?? NOTHING, program.language) : dataGiven(given);
}

export function dataGiven(arg: Argument): Data {
  if (Array.isArray(arg)) return arg.map(dataGiven);
  if (typeof arg !== "object") return arg;
  return arg.kind === "float" || arg.kind === "bool" ? arg.value : null;
}

export function ruleOnValue(of: Place, expected: Data, run: Run): Ruling {
  const got = dataAt(run, of);
  if (got === undefined) return UNREADABLE;
  if (isSameData(expected, got)) return RIGHT;
  const areTexts = typeof expected === "string" && typeof got === "string";
  const [due, given] = areTexts ? [expected, got] : [showData(expected), showData(got)];
  const isAlike = areTexts && areAlike(due, given);
  const difference = isAlike ? differenceOf(due, given) : differenceInSubstance(due, given);
  if (!difference) return RIGHT;
  return {
    verdict: isAlike ? "wrong-format" : "wrong-answer",
    finding: { kind: "differs", of, ...difference, got: got === null ? "" : difference.got },
    wrongAt: run.lastTime,
  };
}
