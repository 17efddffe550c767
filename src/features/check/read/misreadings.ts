// Signs that a verdict would be the reader's mistake, and not the program's.
import { at } from "../../../hanoi/puzzle.js";
import { quote } from "../../../platform/language/format.js";
import { Doubt, doubtAt } from "../doubt.js";
import type { MoveFormat } from "../infer/move-format.js";
import type { Reading } from "../infer/readings.js";
import type { ListReport } from "../report.js";
import { lineOf, type MoveEntry } from "./entries.js";
import { CONVINCING_MOVES } from "./not-output.js";

/** With a step number or without. */
const TRIPLE = /^(?:\d+[\s,;|]+)?\d+[\s,;|]+\d+[\s,;|]+\d+$/;
/** In fewer rows, a column of pegs can have the smallest disk's rhythm by chance. */
const ROWS_FOR_RHYTHM = 6;
/** Of a table on three pegs. A program may leave out a pair that it never counted. */
const [FEWEST_ROWS, MOST_ROWS] = [5, 6];

/** Where nothing says which way a move goes, a failure may be the reader's, unless a known bug prints the same. */
export function isLikelyMisread({
  reading: { moves, states },
  illegal,
  bugs,
  hasLinesBetween,
}: ListReport): boolean {
  if (!moves || !illegal) return false;
  const hasWords = moves.link.some((word) => /\p{L}/u.test(word));
  // Words that are not understood may say "to" before "from".
  const mayBeBackwards =
    !moves.isDirected && hasWords && bugs.some((bug) => "printed" in bug && `${bug.printed}` === "1,0");
  if (mayBeBackwards) return true;
  if (bugs.length > 0 && (!hasLinesBetween || moves.seen >= CONVINCING_MOVES)) return false;
  const isAmongOthers = states !== undefined || hasLinesBetween || hasWords;
  return (
    moves.isLoose || (!moves.isDirected && isAmongOthers && moves.names.every((name) => /^\d/.test(name)))
  );
}

/** In `1 1 3`, only the smallest disk's rhythm tells the disk from the pegs, and a faulty program may have none. */
export function requireKnownColumns({ moves }: Reading, runs: readonly ListReport[]): void {
  if (!moves) return;
  const unexplained = runs.flatMap(({ illegal, bugs, moves: rows }) => {
    const line = (bugs.length === 0 && illegal?.line.text) || "";
    return moves.fields.length < numbersIn(line).length || rows < ROWS_FOR_RHYTHM ? line : [];
  });
  const line = [...unexplained, knowsColumns(moves, runs) ? "" : moves.example.text].find((it) =>
    TRIPLE.test(it),
  );
  if (line) throw new Doubt((t) => t.bareColumns(quote(line)));
}

function knowsColumns({ fields, seen, example }: MoveFormat, runs: readonly ListReport[]): boolean {
  const numbers = numbersIn(example.text);
  if (fields.includes("disk") || fields.length === numbers.length) {
    const isRightWithDiskLast =
      fields.at(-1) === "disk" && runs.every(({ verdict }) => verdict === "optimal");
    return fields.at(-2) === "from" || isRightWithDiskLast || seen >= ROWS_FOR_RHYTHM;
  }
  // The column that was not read may hold disk numbers, which would change the size but no illegal move.
  const [first, from, to] = numbers.slice(-3);
  const isRight = first === "1" && runs.every(({ endsOn }) => endsOn !== undefined);
  return from === example.from && to === example.to && (isRight || runs.some(({ illegal }) => illegal));
}

/** Lines that name each pair of pegs once, and with a number, are the rows of a table and no list of moves. */
export function requireNoTable(moves: readonly MoveEntry[], { pegs }: Reading): void {
  if (moves.length < FEWEST_ROWS || moves.length > MOST_ROWS) return;
  const pairs = new Set(moves.map(({ from, to }) => `${from} ${to}`));
  const pegNumbers = /^\d/.test(at(pegs.order, 0)) ? 2 : 0;
  const isRow = (move: MoveEntry): boolean =>
    move.disk === undefined && move.step === undefined && numbersIn(lineOf(move).text).length > pegNumbers;
  if (pairs.size >= FEWEST_ROWS && moves.every(isRow)) throw doubtAt(at(moves, 0), (t) => t.unreadRow);
}

function numbersIn(line: string): string[] {
  return line.match(/\d+/g) ?? [];
}
