// The verdict on counts of moves: the six pairs, and their sum.
import { formatPair } from "../../../hanoi/notation.js";
import type { Puzzle } from "../../../hanoi/puzzle.js";
import { solve } from "../../../hanoi/solve.js";

export interface CountCell {
  readonly label: string;
  readonly truth: bigint;
  readonly printed: string | undefined;
  readonly isRight: boolean;
}

export type CountCause = "overflow-32" | "overflow-64" | "rounding" | "not-reset";

export interface CountJudgement {
  readonly verdict: "optimal" | "wrong-counts";
  readonly cells: readonly CountCell[];
  readonly cause: CountCause | undefined;
}

/** Counts as they were printed, by label: `A->B` to `C->B`, and `SUM`. */
export type PrintedCounts = ReadonlyMap<string, string>;

/**
 * `SUM` alone is judged as a lone count; with any pair, every cell is due.
 * `earlier` is the table that the same program printed before this one.
 */
export function judgeCounts(printed: PrintedCounts, puzzle: Puzzle, earlier?: PrintedCounts): CountJudgement {
  const cells = cellsOf(printed, puzzle);
  const wrong = cells.filter(({ isRight }) => !isRight);
  if (wrong.length === 0) return { verdict: "optimal", cells, cause: undefined };
  const [cause] =
    CAUSES.find(([, explains]) => wrong.every((cell) => explains(cell, puzzle.disks, earlier))) ?? [];
  return { verdict: "wrong-counts", cells, cause };
}

/** How many cells are right for this puzzle, or wrong in a way that is understood. */
export function cellsAgreeing(printed: PrintedCounts, puzzle: Puzzle, earlier?: PrintedCounts): number {
  const isUnderstood = (cell: CountCell): boolean =>
    CAUSES.some(([, explains]) => explains(cell, puzzle.disks, earlier));
  return cellsOf(printed, puzzle).filter((cell) => cell.isRight || isUnderstood(cell)).length;
}

function cellsOf(printed: PrintedCounts, puzzle: Puzzle): CountCell[] {
  const isLone = printed.size === 1 && printed.has("SUM");
  const truths = isLone ? [["SUM", solve(puzzle.disks, puzzle).length] as const] : tableOf(puzzle);
  return truths.map(([label, truth]) => {
    const given = printed.get(label);
    return { label, printed: given, truth, isRight: given !== undefined && exactValue(given) === truth };
  });
}

type CountTable = readonly (readonly [label: string, truth: bigint])[];

/** Each table in a text is compared with the same hundred or so sizes. */
const tables = new Map<string, CountTable>();
const REMEMBERED_TABLES = 150;

function tableOf(puzzle: Puzzle): CountTable {
  const key = [puzzle.disks, puzzle.pegs, puzzle.variant, puzzle.from, puzzle.to].join();
  const known = tables.get(key);
  if (known) return known;
  const solution = solve(puzzle.disks, puzzle);
  const pairs = solution.pairCounts().map((pair) => [formatPair(pair), pair.count] as const);
  const table = [...pairs, ["SUM", solution.length] as const];
  if (tables.size === REMEMBERED_TABLES) tables.clear();
  tables.set(key, table);
  return table;
}

function holdsEarlier(
  { label, printed = "", truth }: CountCell,
  _disks: number,
  earlier?: PrintedCounts,
): boolean {
  const before = exactValue(earlier?.get(label) ?? "");
  return before !== undefined && exactValue(printed) === before + truth;
}

/** `1,024`, `1024.000000` and `1.024e+03` are all 1024. */
export function exactValue(printed: string): bigint | undefined {
  const [, whole, fraction = "", exponent = "0"] =
    /^(-?\d+)(?:\.(\d+))?(?:e\+?(\d+))?$/i.exec(printed.replaceAll(",", "")) ?? [];
  if (whole === undefined) return undefined;
  const scaled = BigInt(whole + fraction) * 10n ** BigInt(exponent);
  const divisor = 10n ** BigInt(fraction.length);
  return scaled % divisor === 0n ? scaled / divisor : undefined;
}

/** Wrapped round, stuck at an end of the range, or `1 << n` with its shift count wrapped. */
function overflows(bits: number): (cell: CountCell, disks: number) => boolean {
  return ({ printed = "", truth, label }, disks) => {
    const half = 2n ** BigInt(bits - 1);
    if (truth < half - 1n) return false;
    const value = exactValue(printed);
    const shifted = label === "SUM" ? [2n ** BigInt(disks % bits) - 1n] : [];
    const wrapped = [BigInt.asIntN(bits, truth), BigInt.asUintN(bits, truth)];
    return value !== undefined && [...wrapped, half - 1n, half - 2n, -half, ...shifted].includes(value);
  };
}

function isRounded({ printed = "", truth }: CountCell): boolean {
  if (/^inf/i.test(printed)) return truth > 2n ** 127n;
  const value = exactValue(printed);
  const isClose = value !== undefined && 100_000n * (value > truth ? value - truth : truth - value) <= truth;
  // A float keeps 24 bits, and C++ prints only six digits of a double.
  return isClose && (truth > 2n ** 24n || /e/i.test(printed));
}

const CAUSES: readonly (readonly [CountCause, typeof holdsEarlier])[] = [
  ["not-reset", holdsEarlier],
  ["overflow-32", overflows(32)],
  ["overflow-64", overflows(64)],
  ["rounding", isRounded],
];
