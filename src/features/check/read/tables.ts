// Reads the tables of pair counts that online judges ask for, one after another.

import { at, MAX_DISKS, pegName } from "../../../hanoi/puzzle.js";
import { solve } from "../../../hanoi/solve.js";
import { Doubt, whichSize } from "../doubt.js";
import { ARROW, TRACE } from "../infer/lexicon.js";
import { blankOut, type Reading } from "../infer/readings.js";
import { cellsAgreeing, exactValue, judgeCounts, type PrintedCounts } from "../judge/counts.js";
import { type CheckTask, isSolved, MOST_RUNS, type Size, type TableReport } from "../report.js";
import { lineOf, linesIn, type MoveEntry, type TextPlace } from "./entries.js";
import { COUNT, mentionedSizesIn, statedSizeIn, totalIn } from "./statements.js";

/** `A->B`, or `AB=` */
const PAIR = `([a-h])(?: ?(?:${ARROW}|to|移?到) ?|(?<=[a-d])[-_]?(?=[a-d] ?[:=]))([a-h])`;
const GAP = String.raw`(?:[^\S\n]|[:="'(]|出现|的?次数|移动了?)`;
/** Words that were decoded wrongly. */
const GARBLED = String.raw` ?(?=[^\0-~]{0,20}\ufffd)[^\0-~]{1,20}`;
const SEPARATOR = `(?:${GAP}{1,5000}|${GARBLED}${GAP}{0,40})`;
const ROW = new RegExp(`(?<![a-z])(?:${PAIR}|sum|total|总计|总数|合计)${SEPARATOR}(${COUNT})`, "gi");

/** Overflow hides the size, so every size that a fixed width might be asked for is tried. */
const ALWAYS_TRIED = 130;
/** On three pegs. A program may leave out a pair that it never counted. */
const [FEWEST_ROWS, MOST_ROWS] = [5, 6];

interface PrintedTable {
  readonly counts: Map<string, string>;
  /** The lines between the table before and this one. */
  readonly header: readonly string[];
  /** Where its last row ends. */
  end: number;
}

/** None when the text has no such table. A list of moves repeats pairs, and has no SUM. */
export function checkTables(text: string, task: CheckTask): TableReport[] {
  const tables = tablesIn(text);
  const isFull = ({ counts }: PrintedTable): boolean => counts.size >= (counts.has("SUM") ? 5 : 6);
  // A paste may be cut within its last table, and a list before the first may end in a total.
  const counted = tables.filter((table, index) => isFull(table) || (index > 0 && table.counts.size > 1));
  if (counted.length === 0 || !(counted.length === 1 ? counted : counted.slice(0, -1)).every(isFull))
    return [];
  if (counted.length > MOST_RUNS) throw new Doubt((t) => t.tooManyRuns(MOST_RUNS));
  const lastPeg = pegName(task.pegs - 1);
  if (
    counted.some(({ counts }) =>
      [...counts.keys()].some((label) => label !== "SUM" && label.charAt(3) > lastPeg),
    )
  )
    throw new Doubt((t, option) => t.tableHasMorePegs(option("pegs")));

  for (const table of counted) {
    const sum = table.counts.get("SUM") ?? sumBelow(table, text);
    if (sum !== undefined) table.counts.set("SUM", sum);
  }
  return counted.map((table, index) => {
    const earlier = counted[index - 1]?.counts;
    const isGiven = task.disks !== undefined && counted.length === 1;
    const { disks, diskSource }: Size = isGiven
      ? { disks: task.disks, diskSource: "given" }
      : sizeOfTable(table, task, earlier, counted.length);
    const puzzle = { disks, pegs: task.pegs, variant: task.variant, from: task.from, to: task.to };
    const coverage = { unjudged: [], isTotalJudged: true };
    return { kind: "table", puzzle, diskSource, ...coverage, ...judgeCounts(table.counts, puzzle, earlier) };
  });
}

/** Throws if a row or another total follows the last table that was judged. */
export function requireNothingBelow(text: string, reports: readonly TableReport[]): void {
  const last = tablesIn(text).findLast(({ counts }) => counts.size > 1);
  const { cells } = at(reports, reports.length - 1);
  const sums = cells.filter(({ label }) => label === "SUM").map(({ printed = "" }) => exactValue(printed));
  const row = new RegExp(`^\\s*${PAIR}\\s*:`, "i");
  const below = linesIn(text, text.indexOf("\n", last?.end));
  const stray = below.find(
    (note) => row.test(note.text) || ![undefined, ...sums].includes(exactValue(totalIn(note.text) ?? "")),
  );
  if (stray && reports.every(isSolved)) throw unreadRow(stray);
}

/** Lines that name each pair of pegs once, and with a number, are the rows of a table and no list of moves. */
export function requireNoTable(moves: readonly MoveEntry[], { pegs }: Reading): void {
  if (moves.length < FEWEST_ROWS || moves.length > MOST_ROWS) return;
  const pairs = new Set(moves.map(({ from, to }) => `${from} ${to}`));
  const pegNumbers = /^\d/.test(at(pegs.order, 0)) ? 2 : 0;
  const isRow = (move: MoveEntry): boolean =>
    move.disk === undefined &&
    move.step === undefined &&
    (lineOf(move).text.match(/\d+/g)?.length ?? 0) > pegNumbers;
  if (pairs.size >= FEWEST_ROWS && moves.every(isRow)) throw unreadRow(at(moves, 0));
}

function unreadRow(place: TextPlace): Doubt {
  return new Doubt((t) => t.unreadRow(t.at(lineOf(place))));
}

/** The text without its tables, if it also lists moves, one to a line. */
export function listBesideTables(text: string): string | undefined {
  const rest = blankOut(text, ROW);
  const link = new RegExp(`(?<![a-z])${PAIR}(?![a-z])`, "gi");
  const moves = rest.split("\n").filter((line) => line.match(link)?.length === 1 && !TRACE.test(line));
  return moves.length >= 3 ? rest : undefined;
}

function tablesIn(text: string): PrintedTable[] {
  const tables: PrintedTable[] = [];
  const rows = [...text.matchAll(ROW)];
  // Where the last table ends in its sum, a total above a table is something else.
  const sumsLead = rows.at(-1)?.[1] !== undefined;
  for (const { 0: row, 1: from, 2: to, 3: count = "", index } of rows) {
    const label = from ? `${from}->${to}`.toUpperCase() : "SUM";
    const last = tables.at(-1);
    const end = index + row.length;
    const labels = [...(last?.counts.keys() ?? [])];
    const isEnded = labels.at(-1) === "SUM" && (labels.length > 1 || !sumsLead);
    if (last && !labels.includes(label) && !isEnded) {
      last.counts.set(label, count);
      last.end = end;
    } else {
      const header = text.slice(last?.end, index).split("\n").slice(-20);
      tables.push({ counts: new Map([[label, count]]), header, end });
    }
  }
  return tables;
}

/** The next line is the SUM in other words, if it speaks of a total or holds what the rows add up to. */
function sumBelow({ counts, end }: PrintedTable, text: string): string | undefined {
  const line = /\n\s*(.*)/.exec(text.slice(end))?.[1] ?? "";
  const sum = `${added(counts)}`;
  return line.match(/\d+/g)?.includes(sum) ? sum : totalIn(line);
}

function sizeOfTable(
  { counts, header }: PrintedTable,
  task: CheckTask,
  earlier: PrintedCounts | undefined,
  cases: number,
): Size {
  const stated = statedSizeIn(header);
  if (stated) return { disks: stated, diskSource: "printed" };
  const agreed = agreedSize(counts, task, earlier);
  const mentioned = mentionedSizesIn(header).at(-1);
  // A number alone may be the size as it was typed, or the number of cases.
  const hint = mentioned ?? Number(header.findLast((line) => line.trim())?.match(/^\s*\d{1,4}\s*$/));
  if (hint >= 1 && (agreed ?? hint) === hint) return { disks: hint, diskSource: "printed" };
  const isDisputed = mentioned || (hint >= 1 && Math.abs(hint - (agreed ?? 0)) === 1 && hint !== cases);
  if (agreed && !isDisputed) return { disks: agreed, diskSource: "inferred" };
  if (task.disks !== undefined) return { disks: task.disks, diskSource: "given" };
  throw whichSize([agreed ?? 0, hint, ...sizesNearTotals(counts, task)].slice(0, 5));
}

/** The one size that most cells agree on, or whose length both the SUM and the cells add up to. */
function agreedSize(
  counts: PrintedCounts,
  task: CheckTask,
  earlier: PrintedCounts | undefined,
): number | undefined {
  const near = sizesNearTotals(counts, task);
  const votesFor = (disks: number): number => cellsAgreeing(counts, { ...task, disks }, earlier);
  const isExact = (disks: number): boolean => judgeCounts(counts, { ...task, disks }).verdict === "optimal";
  const exact = near.find(isExact);
  if (exact) return exact;
  const sizes = new Set([...near, ...Array.from({ length: ALWAYS_TRIED }, (_, index) => index + 1)]);
  const [best, second] = [...sizes]
    .map((disks) => ({ disks, votes: votesFor(disks) }))
    .sort((one, other) => other.votes - one.votes);
  if (best && second && best.votes > second.votes && 2 * best.votes > counts.size) return best.disks;
  const sum = exactValue(counts.get("SUM") ?? "");
  return near.find((disks) => solve(disks, task).length === sum && added(counts) === sum);
}

function added(counts: PrintedCounts): bigint {
  const pairs = [...counts].filter(([label]) => label !== "SUM");
  return pairs.reduce((sum, [, count]) => sum + (exactValue(count) ?? 0n), 0n);
}

function sizesNearTotals(counts: PrintedCounts, task: CheckTask): number[] {
  const totals = [added(counts), exactValue(counts.get("SUM") ?? "") ?? 0n];
  return [...new Set(totals.filter((total) => total > 0n).map((total) => sizeNear(total, task)))];
}

/** The size whose solution is closest to this length. */
export function sizeNear(length: bigint, task: CheckTask): number {
  const lengthOf = (disks: number): bigint => solve(disks, task).length;
  let [low, high] = [1, 2];
  while (high < MAX_DISKS && lengthOf(high) < length) [low, high] = [high, Math.min(MAX_DISKS, 2 * high)];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (lengthOf(middle) < length) low = middle;
    else high = middle;
  }
  return length - lengthOf(low) <= lengthOf(high) - length ? low : high;
}
