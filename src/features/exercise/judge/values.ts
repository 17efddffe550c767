// Compares what a function returns, and the lists that it changes, with the model's.
import type { Value } from "../../../evaluator/run/values.js";
import { type Data, dataOf, isSameData, showData } from "./data.js";
import { areAlike, differenceInSubstance, differenceOf } from "./difference.js";
import type { Run } from "./run.js";
import { RIGHT, type Ruling, UNREADABLE } from "./verdict.js";

/** The returned value, or a list argument, from 1. */
export type Place = "returned" | number;

const NOTHING: Value = { kind: "none", value: "void" };

export function dataAt({ returned, args, program }: Run, place: Place): Data | undefined {
  return dataOf((place === "returned" ? returned : args[place - 1]) ?? NOTHING, program.language);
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
