// Reads the answers of a program that counts moves: one total, or the table of six pairs.

import { wholeNumber } from "../../../evaluator/run/inspect.js";
import type { Value } from "../../../evaluator/run/values.js";
import { solve } from "../../../hanoi/solve.js";
import { exactValue, type PrintedCounts } from "../../check/judge/counts.js";
import { printedNumbers } from "./lines.js";
import type { Trial } from "./reading.js";
import type { Recording } from "./record.js";
import { isOtherQuantity } from "./totals.js";

const ROW =
  /(?<![a-z])(?:([abc]) ?(?:-+>|=+>|→|to|到) ?([abc])|sum|total|总[\p{L}]{0,3})\s*[:：= ]\s*(-?\d[\d.e+]*)/giu;
const ABOUT_HANOI = /hano|tower|dis[ck]|\bring|step|move|汉诺|河内|盘|步|次|2 ?\* ?\w+\([^()]*\) ?[-+]/i;
const FEWEST_PAIRS = 5;

/** One table for each input. A list of moves repeats its pairs too soon to make one. */
export function tablesIn({ lines }: Recording): PrintedCounts[] {
  const text = lines.map((line) => line.text).join("\n");
  let table = new Map<string, string>();
  const tables = [table];
  for (const [, from, to, count = ""] of text.matchAll(ROW)) {
    const label = from ? `${from}->${to}`.toUpperCase() : "SUM";
    if (table.has(label)) {
      table = new Map();
      tables.push(table);
    }
    table.set(label, count);
  }
  return tables.every(({ size }) => size >= FEWEST_PAIRS) ? tables : [];
}

export function hasRowOfPair({ lines }: Recording): boolean {
  return lines.some(({ text }) => [...text.matchAll(ROW)].some(([, from]) => from));
}

/** Every number that the program printed, or else the one that its function returned. */
export function numbersIn({ recording: { lines, result }, subject }: Trial): string[] {
  const returned = result.returned && (wholeNumber(result.returned) ?? floatOf(result.returned));
  if (returned !== undefined) return [String(returned)];
  return lines.filter((line) => !isOtherQuantity(line, subject.program.source)).flatMap(printedNumbers);
}

function floatOf(value: Value): number | undefined {
  return value.kind === "float" ? value.value : undefined;
}

/** Whether a wrong total is likely meant for this puzzle, and not for another or for none. */
export function isMeantAsTotal(printed: string, { disks, subject }: Trial): boolean {
  const others = [{ pegs: 4 }, { variant: "adjacent" }, { variant: "cyclic" }] as const;
  const twoOfEach = 2n * solve(disks).length;
  const totals = [twoOfEach, ...others.map((rules) => solve(disks, rules).length)];
  return ABOUT_HANOI.test(subject.program.source) && !totals.includes(exactValue(printed) ?? 0n);
}

/** Where the total stands among the numbers: wherever it is right, or else last of those that are not the size. */
export function placesOfTotal(numbers: readonly string[], disks: number): number[] {
  const values = numbers.map(exactValue);
  const places = [...values.keys()];
  const right = places.filter((place) => values[place] === 2n ** BigInt(disks) - 1n);
  return right.length > 0 ? right : places.filter((place) => values[place] !== BigInt(disks)).slice(-1);
}
