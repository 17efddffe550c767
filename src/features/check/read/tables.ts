// Reads the tables of pair counts that online judges ask for, one after another.
import { MAX_DISKS, pegName } from "../../../hanoi/puzzle.js";
import { solve } from "../../../hanoi/solve.js";
import { Doubt, whichSize } from "../doubt.js";
import { ARROW, TRACE } from "../infer/lexicon.js";
import { blankOut } from "../infer/readings.js";
import { cellsAgreeing, exactValue, judgeCounts, type PrintedCounts } from "../judge/counts.js";
import { type CheckTask, isSolved, MOST_RUNS, type Size, type TableReport } from "../report.js";
import { linesIn, type Note } from "./entries.js";
import { COUNT, mentionedSizesIn, statedSizeIn, totalIn } from "./statements.js";

/** `A->B`, or `AB=` */
const PAIR = `([a-h])(?: ?(?:${ARROW}|to|移?到) ?|(?<=[a-d])[-_]?(?=[a-d] ?[:=]))([a-h])`;
const GAP = String.raw`(?:[^\S\n]|[:="'(]|出现|的?次数|移动了?)`;
/** Words that were decoded wrongly. */
const GARBLED = String.raw` ?(?=[^\0-~]{0,20}\ufffd)[^\0-~]{1,20}`;
const SEPARATOR = `(?:${GAP}{1,5000}|${GARBLED}${GAP}{0,40})`;
const ROW = new RegExp(`(?<![a-z])(?:${PAIR}|sum|total|总计|总数|合计)${SEPARATOR}(${COUNT})`, "gi");
const OPENS_ROW = new RegExp(`^\\s*${PAIR}\\s*:`, "i");

/** Overflow hides the size, so every size that a fixed width might be asked for is tried. */
const ALWAYS_TRIED = 130;

interface PrintedTable {
  readonly counts: Map<string, string>;
  /** The lines between the table before and this one. */
  readonly header: readonly string[];
  /** Where its last row ends. */
  end: number;
}

export interface Tables {
  readonly reports: TableReport[];
  /** A row or another total below the last of them, which a tick would seem to cover. */
  readonly stray: Note | undefined;
}

/** None when the text has no such table. A list of moves repeats pairs, and has no SUM. */
export function checkTables(text: string, task: CheckTask): Tables | undefined {
  const tables = tablesIn(text);
  const isFull = ({ counts }: PrintedTable): boolean => counts.size >= (counts.has("SUM") ? 5 : 6);
  // A paste may be cut within its last table, and a list before the first may end in a total.
  const counted = tables.filter((table, index) => isFull(table) || (index > 0 && table.counts.size > 1));
  const last = counted.at(-1);
  if (!last || !(counted.length === 1 ? counted : counted.slice(0, -1)).every(isFull)) return undefined;
  if (counted.length > MOST_RUNS) throw new Doubt((t) => t.tooManyRuns(MOST_RUNS));
  const labels = counted.flatMap(({ counts }) => [...counts.keys()]);
  if (labels.some((label) => label.charAt(3) > pegName(task.pegs - 1)))
    throw new Doubt((t, option) => t.tableHasMorePegs(option("pegs")));

  const reports = counted.map((table, index) => {
    const sum = table.counts.get("SUM") ?? sumBelow(table, text);
    if (sum !== undefined) table.counts.set("SUM", sum);
    const earlier = counted[index - 1]?.counts;
    return tableReport(table.counts, sizeOfTable(table, task, earlier, counted.length), task, earlier);
  });
  const sums = [undefined, exactValue(last.counts.get("SUM") ?? "")];
  const stray = linesIn(text, text.indexOf("\n", last.end)).find(
    (note) => OPENS_ROW.test(note.text) || !sums.includes(exactValue(totalIn(note.text) ?? "")),
  );
  return { reports, stray: reports.every(isSolved) ? stray : undefined };
}

export function tableReport(
  counts: PrintedCounts,
  { disks, diskSource }: Size,
  { pegs, variant, from, to }: CheckTask,
  earlier: PrintedCounts | undefined,
): TableReport {
  const puzzle = { disks, pegs, variant, from, to };
  const judgement = judgeCounts(counts, puzzle, earlier);
  return { kind: "table", puzzle, diskSource, unjudged: [], isTotalJudged: true, ...judgement };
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
  if (task.disks !== undefined && cases === 1) return { disks: task.disks, diskSource: "given" };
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
