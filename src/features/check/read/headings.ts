// A heading such as "Goal: A -> C" reads as a move. It is told by words on its line that the moves lack.

import { at } from "../../../hanoi/puzzle.js";
import { unreadMove } from "../doubt.js";
import { groupBy } from "../infer/tokens.js";
import { tryOut } from "../judge/referee.js";
import type { CheckTask } from "../report.js";
import { MOST_RUNS, seemsWhole } from "./cuts.js";
import { type Entry, isMove, lineOf, type MoveEntry, noteOf, wordingOf } from "./entries.js";

/** With no line break after a prompt, the first move shares its line. */
const PROMPT = /\?|\benter\b|\binput\b|how many|输入|几/i;

const PURPOSE = /\b(?:goal|task|problem|tower)\b|目标[:：]|任务/i;

/** Turns such moves into blank notes, where only that makes whole runs of the rest. */
export function withoutHeadings(
  entries: readonly Entry[],
  task: CheckTask,
  isAll: boolean,
): readonly Entry[] {
  const moves = entries.filter(isMove);
  const odd = oddMoves(entries, task);
  if (odd.length === 0 || 2 * odd.length >= moves.length || task.ends) return entries;

  function isSound(dropped: readonly MoveEntry[]): boolean {
    const starts = [0, ...odd.map((move) => moves.indexOf(move))];
    const pieces = starts.map((start, index) =>
      moves.slice(start, starts[index + 1]).filter((it) => !dropped.includes(it)),
    );
    const isRun = (piece: readonly MoveEntry[], index: number, all: readonly unknown[]): boolean =>
      !isAll && index === all.length - 1 ? !tryOut(piece, task).illegal : seemsWhole(piece, task);
    return [[pieces.flat()], pieces.filter(({ length }) => length > 0)].some((runs) => runs.every(isRun));
  }

  /** A list that stops short is never whole, but its heading still makes it illegal. */
  function makesLegal(first: MoveEntry): boolean {
    return (
      first === moves[0] && Boolean(tryOut(moves, task).illegal) && !tryOut(moves.slice(1), task).illegal
    );
  }

  if (odd.length > MOST_RUNS) return entries;
  const endsInOddMove = odd.includes(at(moves, moves.length - 1)) && tryOut(moves, task).illegal;
  // With it there are as many moves as a recursion prints, so it may be one.
  const mayBeLast = Number.isInteger(Math.log2(moves.length + 1)) && odd.length === 1;
  if (endsInOddMove && mayBeLast) throw unreadMove(lineOf(at(odd, 0)));
  if (!endsInOddMove && isSound([])) {
    // It completes the list, yet is worded as a statement of the task.
    const doubtful = odd.find((move) => PURPOSE.test(lineOf(move).text));
    if (doubtful) throw unreadMove(lineOf(doubtful));
    return entries;
  }
  const [first, last] = [at(odd, 0), at(odd, odd.length - 1)];
  const edges = [[first].filter((it) => it === moves[0]), [last].filter((it) => it === moves.at(-1))];
  const headings =
    [...edges, odd].find((dropped) => dropped.length > 0 && isSound(dropped)) ?? [first].filter(makesLegal);
  return entries.map((entry) =>
    isMove(entry) && headings.includes(entry) ? { ...noteOf(entry), text: "" } : entry,
  );
}

/** The moves that share their line with other words than most do, and always go from the start to one peg. */
function oddMoves(entries: readonly Entry[], { from }: CheckTask): MoveEntry[] {
  const framed = entries.flatMap((move, index) => {
    if (!isMove(move)) return [];
    const [before, after] = [entries[index - 1], entries[index + 1]];
    const lead = before?.kind === "note" && before.end === move.start ? before.text : "";
    const trail = after?.kind === "note" && after.start === move.end ? after.text : "";
    // Words before the first of several moves on a line introduce them all.
    const sharesLine = after?.kind === "move" && !/[:\n]/.test(move.page.text.slice(move.end, after.start));
    return { move, words: wordingOf(`${lead} ${trail}`), isPrompted: sharesLine || PROMPT.test(lead) };
  });
  const [, ...rarer] = groupBy(framed, ({ words }) => words).sort(
    (one, other) => other.length - one.length || at(one, 0).words.length - at(other, 0).words.length,
  );
  const isHeading = (group: typeof framed): boolean =>
    group.every(
      ({ move, words, isPrompted }) =>
        move.to === at(group, 0).move.to && move.from === from && /\p{L}/u.test(words) && !isPrompted,
    );
  const headings = new Set(rarer.filter(isHeading).flat());
  return framed.filter((it) => headings.has(it)).map(({ move }) => move);
}
