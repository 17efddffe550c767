// The columns of a repeated line, and what each looks like by itself.

import { at } from "../../../hanoi/puzzle.js";
import { DISK_WORD, STEP_WORD } from "./lexicon.js";
import type { Repeat } from "./repeats.js";
import type { OutputToken } from "./tokens.js";
import { isValue, wordsOf } from "./tokens.js";

export interface RowColumn {
  /** In the repeat's rows. */
  readonly place: number;
  readonly isNumeric: boolean;
  readonly values: readonly string[];
  readonly varies: boolean;
  /** A word for "disk" stands beside it. */
  readonly isLabelledDisk: boolean;
  /** One value in every other row, as the smallest disk moves. */
  readonly alternates: boolean;
  readonly isLabelledStep: boolean;
  /** It is labelled so, or it counts up. */
  readonly isStep: boolean;
}

const DISK_BEFORE = new RegExp(
  `(?:${DISK_WORD})(?: (?:no|nr|number|num|size|of|номер|子|[#.:=(\\[]))*$`,
  "iu",
);
const DISK_AFTER = new RegExp(`^(?:(?:号|个|번|番|の|目|円|圆) )*(?:${DISK_WORD})(?![a-z])`, "iu");

const STEP_BEFORE = new RegExp(`(?:^| )(?:${STEP_WORD}|步 骤|操 作|move (?:no|number|#))(?: [#.:=])*$`, "iu");
const STEP_AFTER = /^(?:步|次)/u;

/** Runs that follow one another break a rhythm, and so does one misprint. */
const MOSTLY = 0.7;

export function columnsOf({ rows }: Repeat): RowColumn[] {
  const model = at(rows, 0);
  const places = [...model.keys()].filter((place) => isValue(model[place]));
  const columns = places.map((place) => columnAt(place, rows));
  // A faulty program can name its disks 1, 2, 3. Beside a column of disks, such numbers are steps.
  return columns.map((column) => {
    const hasRival = columns.some((it) => it !== column && (it.isLabelledDisk || it.alternates));
    const isDisk = column.isLabelledDisk && !(column.isStep && hasRival);
    return { ...column, isLabelledDisk: isDisk, isStep: column.isStep && !isDisk };
  });
}

function columnAt(place: number, rows: Repeat["rows"]): RowColumn {
  const model = at(rows, 0);
  const values = rows.map((row) => at(row, place).text);
  const varies = values.some((value) => value !== values[0]);
  const isNumeric = at(model, place).kind === "number";
  const [before, after] = [wordsOf(model.slice(0, place)), wordsOf(model.slice(place + 1))];
  const isLabelledStep = STEP_BEFORE.test(before) || (before.endsWith("第") && STEP_AFTER.test(after));
  // "Move disk 1" says which, and "Move 1 disk" how many.
  const isLabelledDisk =
    DISK_BEFORE.test(before) ||
    ((varies || after.startsWith("号") || before.endsWith("第")) && DISK_AFTER.test(after));
  return {
    place,
    values,
    varies,
    isNumeric,
    isLabelledDisk: isNumeric && isLabelledDisk && !isLabelledStep,
    isLabelledStep: isNumeric && isLabelledStep,
    alternates:
      isNumeric &&
      values.length >= 3 &&
      (rhythmOf(values) === 1 || (values.length > 7 && alternatesByRun(values))),
    isStep: isNumeric && (isLabelledStep || countsUp(values.map(Number))),
  };
}

export function mostlyAlternates({ isNumeric, values }: RowColumn): boolean {
  return isNumeric && values.length >= 7 && rhythmOf(values) >= MOSTLY;
}

/** The share of rows that fit the smallest disk's turns: the first, the third, and so on. */
function rhythmOf(values: readonly string[]): number {
  const smallest = values[0] === values[2] ? values[0] : (values[4] ?? values[0]);
  return values.filter((value, row) => (value === smallest) === (row % 2 === 0)).length / values.length;
}

/** The smallest disk ends one run and begins the next, but two other disks never move in a row. */
function alternatesByRun(values: readonly string[]): boolean {
  const isSmallest = values.map((value) => value === values[0]);
  const doubles = isSmallest.filter((it, row) => it === isSmallest[row - 1]);
  return doubles.every(Boolean) && doubles.length <= values.length / 4;
}

function countsUp(numbers: readonly number[]): boolean {
  const rises = numbers.filter((number, row) => number - 1 === numbers[row - 1]).length;
  const isFromStart = at(numbers, 0) <= 1 && numbers.some((number) => number > 3);
  const restarts = isFromStart ? numbers.filter((number) => number === numbers[0]).length : 0;
  if (rises + restarts === numbers.length) return true;
  return numbers.length >= 3 && rises >= (isFromStart ? MOSTLY : 1) * (numbers.length - 1);
}

/** `3.`, `[3]` or `Move 3:` opening a line numbers it, however wrongly, unless it may be the disk or the moves left. */
export function opensLine({ isNumeric, place, values }: RowColumn, row: readonly OutputToken[]): boolean {
  const [mark, next] = [row[place + 1], row[place + 2]];
  const isFirst = /^(?:move|no \.|[[(])?(?: ?#)?$/i.test(wordsOf(row.slice(0, place)));
  const isInsideNumber = next?.kind === "number" && next.start === mark?.end;
  const isSmall = values.every((value) => Number(value) <= 2 * values.length);
  const countsDown = values.length > 1 && countsUp(values.map(Number).reverse());
  const mayBeOther = countsDown || (values.length > 3 && alternatesByRun(values));
  return (
    isNumeric && isFirst && isSmall && !mayBeOther && /^[.:)\]、]$/.test(mark?.text ?? "") && !isInsideNumber
  );
}
