// Layouts in which only its place on the line tells a disk's peg: upright towers, and tables.
import { allPegs, at, pegName } from "../../../hanoi/puzzle.js";
import { SPACES } from "./lexicon.js";

/** One way in which a program may lay its towers out. */
export interface StateLayout {
  /** Its groups are the peg's name, which may be missing, and the disks. */
  readonly pattern: string;
  /** A match is a drawing of all the stacks, and not one stack. */
  readonly isWhole: boolean;
  /** The stacks in a match, with their disks as printed. A drawing gives them bottom to top. */
  split(disks: string): string[][];
}

const TALLEST = 24;
const LOOKED_AT = { drawings: 20_000, tables: 2000 };
/** A ruled line is the floor, and `1 -> 3` is a move. Either ends a drawing. */
const IS_ROW = String.raw`(?!(?=[^\d\n]{0,300}\n).{0,150}[-=_]{3}|.{0,150}\d ?[-=]{1,3}> ?\d)`;
const STACK = /\d+(?:(?:, ?| )\d+)*/g;
/** How far to the left of its heading a stack may begin. */
const OVERHANG = 6;

/** Lines with one cell for each peg, which holds a disk's number or only signs. */
export function drawingInCells(pegs: number): StateLayout {
  const cell = String.raw`[^\sa-z]{1,30}`;
  const row = String.raw`^${IS_ROW}${SPACES}${cell}(?:[^\S\n]{1,40}${cell}){${pegs - 1}}${SPACES}\n`;
  return {
    pattern: `()((?:${row}){1,${TALLEST}})`,
    isWhole: true,
    split(drawing) {
      const rows = rowsOf(drawing).map((line) => line.trim().split(/\s+/));
      return allPegs(pegs).map((peg) => rows.flatMap((cells) => cells[peg]?.match(/\d+/)?.[0] ?? []));
    },
  };
}

/** Blanks stand where no disk is, so that only a number's column tells its peg. */
export function drawingInColumns(text: string, pegs: number): StateLayout {
  const pattern = String.raw`()((?:^${IS_ROW}[\d \t|│┃!*=_#.()[\]<>+-]{2,150}\n){1,${TALLEST}})`;
  const known = (text.slice(0, LOOKED_AT.drawings).match(new RegExp(pattern, "gim")) ?? []).flatMap(disksIn);
  const columns = [...new Set(known.map(({ index }) => index))].sort((one, other) => one - other);
  // The widest gaps between the columns in use are those between the pegs.
  const gaps = columns.slice(1).map((column, index) => ({ column, width: column - at(columns, index) }));
  const borders = gaps
    .filter(({ width }) => width > 1)
    .sort((one, other) => other.width - one.width)
    .slice(0, pegs - 1);
  const pegAt = (column: number): number => borders.filter((it) => it.column <= column).length;
  return {
    pattern,
    isWhole: true,
    split(drawing) {
      const disks = borders.length === pegs - 1 ? disksIn(drawing) : [];
      return allPegs(pegs).map((peg) =>
        disks.filter(({ index }) => pegAt(index) === peg).map(([disk]) => disk),
      );
    },
  };
}

/** A row for each state, under headings such as `A     B     C`. */
export function stateTable(text: string, pegs: number): StateLayout | undefined {
  const opening = text.slice(0, LOOKED_AT.tables);
  const names = allPegs(pegs).map((peg) => `((?:(?:peg|tower|rod) )?${pegName(peg)})`);
  const headings = new RegExp(String.raw`^.{0,60}?\b${names.join(" {3,40}")} {0,40}$`, "dim").exec(opening);
  if (!headings?.indices) return undefined;
  // A paste loses the spaces before its first line.
  const lost = headings.indices[1]?.[0] === 0 ? (/^(.*? {2})\d[\d ,]*$/m.exec(opening)?.[1]?.length ?? 0) : 0;
  const columns = headings.indices.slice(1).map((span) => lost + (span?.[0] ?? 0) - headings.index);
  const left = Math.max(0, at(columns, 0) - OVERHANG);
  // The disks' group holds the whole line, since only a stack's column tells its peg.
  const pattern = String.raw`()(?=\d[\d ,]{0,200}$)(?<=^(?=(.{0,400}))(?:.{${Math.max(0, left - 2)},200}  | {${left},200}))[\d ,]+$`;
  const disk = opening.match(new RegExp(pattern, "gm"))?.some((row) => /\d(?:, ?| )\d/.test(row))
    ? /\d+/g
    : /\d/g;

  function pegUnder({ 0: stack, index }: RegExpExecArray): number {
    const distances = columns.map((column) => Math.max(index - column, column - index - stack.length));
    return distances.indexOf(Math.min(...distances));
  }
  return {
    pattern,
    isWhole: true,
    split(line) {
      const cells = [...line.replace(/^.*[^\d ,] ?\d*/, (lead) => " ".repeat(lead.length)).matchAll(STACK)];
      return allPegs(pegs).map((peg) =>
        cells
          .filter((cell) => cell.index >= left && pegUnder(cell) === peg)
          .flatMap(([stack]) => stack.match(disk) ?? []),
      );
    },
  };
}

/** From the bottom line up. */
function rowsOf(drawing: string): string[] {
  return drawing
    .replaceAll("\t", "    ")
    .split("\n")
    .filter((row) => row.trim())
    .reverse();
}

function disksIn(drawing: string): RegExpExecArray[] {
  return rowsOf(drawing).flatMap((row) => [...row.matchAll(/\d+/g)]);
}
