// A heading such as "Goal: A -> C" reads as a move. It is told by words on its line that the moves lack.
import { at } from "../../../hanoi/puzzle.js";
import { unreadMove } from "../doubt.js";
import { groupBy } from "../infer/tokens.js";
import { tryOut } from "../judge/referee.js";
import { type CheckTask, MOST_RUNS } from "../report.js";
import { seemsWhole } from "./cuts.js";
import { type Entry, isMove, lineOf, type MoveEntry, noteOf, wordingOf } from "./entries.js";

/** Turns such moves into blank notes, where only that makes whole runs of the rest. */
export function withoutHeadings(
  entries: readonly Entry[],
  task: CheckTask,
  isAll: boolean,
): readonly Entry[] {
  const moves = entries.filter(isMove);
  const odd = oddMoves(entries);
  const isTooMany = odd.length > MOST_RUNS || 2 * odd.length >= moves.length;
  if (odd.length === 0 || isTooMany || task.ends) return entries;

  function isSound(dropped: readonly MoveEntry[]): boolean {
    const starts = [0, ...odd.map((move) => moves.indexOf(move))];
    const pieces = starts.map((start, index) =>
      moves.slice(start, starts[index + 1]).filter((it) => !dropped.includes(it)),
    );
    const isRun = (piece: readonly MoveEntry[], index: number, all: readonly unknown[]): boolean =>
      !isAll && index === all.length - 1 ? !tryOut(piece, task).illegal : seemsWhole(piece, task);
    return [[pieces.flat()], pieces.filter(({ length }) => length > 0)].some((runs) => runs.every(isRun));
  }

  // Alone at the end, a closing line would pass for a run of one disk.
  const endsBadly = odd.at(-1) === moves.at(-1) && tryOut(moves, task).illegal;
  if (isSound([]) && !endsBadly) return entries;
  const edges = [moves[0], moves.at(-1)].map((edge) => odd.filter((move) => move === edge));
  const headings = [...edges, odd].find((dropped) => dropped.length > 0 && isSound(dropped)) ?? [];
  // A list that stops short is never whole, but its heading would still make it illegal.
  const spoils =
    headings.length === 0 &&
    tryOut(moves, task).illegal &&
    !tryOut(
      moves.filter((it) => !odd.includes(it)),
      task,
    ).illegal;
  // With it there are as many moves as a recursion prints, so it may be one.
  const mayBeLast = endsBadly && Number.isInteger(Math.log2(moves.length + 1));
  const doubtful = spoils || mayBeLast ? odd[0] : headings.find(({ from }) => from !== task.from);
  if (doubtful) throw unreadMove(lineOf(doubtful));
  return entries.map((entry) =>
    isMove(entry) && headings.includes(entry) ? { ...noteOf(entry), text: "" } : entry,
  );
}

/** The moves that share their line with other words than most do, and always go the same way. */
function oddMoves(entries: readonly Entry[]): MoveEntry[] {
  const framed = entries.flatMap((move, index) => {
    if (!isMove(move)) return [];
    const [before, after] = [entries[index - 1], entries[index + 1]];
    const lead = before?.kind === "note" && before.end === move.start ? before.text : "";
    const trail = after?.kind === "note" && after.start === move.end ? after.text : "";
    // Words before the first of several moves on a line introduce them all.
    const sharesLine = after?.kind === "move" && !/[:\n]/.test(move.page.text.slice(move.end, after.start));
    return { move, words: sharesLine ? "" : wordingOf(`${lead} ${trail}`) };
  });
  const [, ...rarer] = groupBy(framed, ({ words }) => words).sort(
    (one, other) => other.length - one.length || at(one, 0).words.length - at(other, 0).words.length,
  );
  const isHeading = (group: typeof framed): boolean =>
    /\p{L}/u.test(at(group, 0).words) &&
    new Set(group.map(({ move }) => `${move.from} ${move.to}`)).size === 1;
  const headings = new Set(rarer.filter(isHeading).flat());
  return framed.filter((it) => headings.has(it)).map(({ move }) => move);
}
