// In `1 1 3`, only the smallest disk's rhythm tells the disk from the pegs, and a faulty program may have none.

import { quote } from "../../../platform/language/format.js";
import { Doubt } from "../doubt.js";
import type { MoveFormat } from "../infer/move-format.js";
import type { Reading } from "../infer/readings.js";
import type { ListReport } from "../report.js";

/** With a step number or without. */
const TRIPLE = /^(?:\d+[\s,;|]+)?\d+[\s,;|]+\d+[\s,;|]+\d+$/;
/** In fewer rows, a column of pegs can have that rhythm by chance. */
const ROWS_FOR_RHYTHM = 6;

export function requireKnownColumns({ moves }: Reading, runs: readonly ListReport[]): void {
  if (!moves) return;
  for (const { illegal, bugs, moves: rows } of runs) {
    const line = bugs.length === 0 ? (illegal?.line.text ?? "") : "";
    const leavesNumbers = moves.fields.length < numbersIn(line).length;
    if (TRIPLE.test(line) && (leavesNumbers || rows < ROWS_FOR_RHYTHM)) throw bareColumns(line);
  }
  const { text } = moves.example;
  if (!TRIPLE.test(text)) return;
  const isAllRead = moves.fields.includes("disk") || moves.fields.length === numbersIn(text).length;
  if (!(isAllRead ? isOrderKnown(moves, runs) : canSpareColumn(moves, runs))) throw bareColumns(text);
}

function bareColumns(line: string): Doubt {
  return new Doubt((t) => t.bareColumns(quote(line)));
}

function numbersIn(line: string): string[] {
  return line.match(/\d+/g) ?? [];
}

function isOrderKnown({ fields, seen }: MoveFormat, runs: readonly ListReport[]): boolean {
  const isUsual = fields.at(-2) === "from";
  const isRightWithDiskLast = fields.at(-1) === "disk" && runs.every(({ verdict }) => verdict === "optimal");
  return isUsual || isRightWithDiskLast || seen >= ROWS_FOR_RHYTHM;
}

/** The column that was not read may hold disk numbers, which would change the size but no illegal move. */
function canSpareColumn({ example }: MoveFormat, runs: readonly ListReport[]): boolean {
  const [first, from, to] = numbersIn(example.text).slice(-3);
  const endsInPegs = from === example.from && to === example.to;
  const isRight = first === "1" && runs.every(({ endsOn }) => endsOn !== undefined);
  return endsInPegs && (isRight || runs.some(({ illegal }) => illegal));
}
