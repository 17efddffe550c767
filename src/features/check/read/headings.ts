// A heading such as "Goal: A -> C" reads as a move. It is told by words on its line that the moves lack.
import { at } from "../../../hanoi/puzzle.js";
import { unreadMove } from "../doubt.js";
import { groupBy } from "../infer/tokens.js";
import { sizeOfBug } from "../judge/diagnose.js";
import { isRecursionsLength } from "../judge/move-log.js";
import { tryOut } from "../judge/referee.js";
import { type CheckTask, MOST_RUNS } from "../report.js";
import { seemsWhole } from "./cuts.js";
import { type Entry, isMove, lineOf, type MoveEntry, noteOf, wordingOf } from "./entries.js";

/** The moves that share their lines with the same words. */
type Worded = readonly { readonly move: MoveEntry; readonly words: string }[];

/** Turns such moves into blank notes, where only that makes whole runs of the rest. */
export function withoutHeadings(
  entries: readonly Entry[],
  task: CheckTask,
  isAll: boolean,
): readonly Entry[] {
  const [moves, groups] = [entries.filter(isMove), byWording(entries)];
  const isHeading = (group: Worded): boolean =>
    /\p{L}/u.test(at(group, 0).words) &&
    new Set(group.map(({ move }) => `${move.from} ${move.to}`)).size === 1;
  const worded = new Set(movesOf(groups.slice(1).filter(isHeading).flat()));
  const odd = moves.filter((move) => worded.has(move));
  if (odd.length === 0 || odd.length > MOST_RUNS || 2 * odd.length >= moves.length || task.ends)
    return entries;
  const whole = tryOut(moves, task);
  const without = (dropped: readonly MoveEntry[], some = moves): MoveEntry[] =>
    some.filter((it) => !dropped.includes(it));

  function isSound(dropped: readonly MoveEntry[]): boolean {
    const starts = [0, ...odd.map((move) => moves.indexOf(move))];
    const pieces = starts.map((start, index) => without(dropped, moves.slice(start, starts[index + 1])));
    const isRun = (piece: readonly MoveEntry[], index: number, all: readonly unknown[]): boolean =>
      !isAll && index === all.length - 1 ? !tryOut(piece, task).illegal : seemsWhole(piece, task);
    return [[pieces.flat()], pieces.filter(({ length }) => length > 0)].some((runs) => runs.every(isRun));
  }

  // Alone at the end, a closing line would pass for a run of one disk.
  const endsBadly = odd.at(-1) === moves.at(-1) && whole.carriedTo() === undefined;
  // A list that stops short is never whole, but its heading would still make it illegal.
  const spoils = whole.illegal && !tryOut(without(odd), task).illegal;
  if (isSound([]) && !endsBadly) {
    if (spoils && sizeOfBug(whole.log, task) === undefined) throw unreadMove(lineOf(at(odd, 0)));
    return entries;
  }
  const edges = [moves[0], moves.at(-1)].map((edge) => odd.filter((move) => move === edge));
  const headings = [...edges, odd].find((dropped) => dropped.length > 0 && isSound(dropped)) ?? [];
  // With it there are as many moves as a recursion prints, so it may be one.
  const mayBeLast = endsBadly && isRecursionsLength(moves.length);
  const goal = tryOut(without(headings), task).carriedTo();
  const namesOtherPegs = ({ from, to }: MoveEntry): boolean =>
    from !== task.from || (to !== task.to && to !== goal);
  const doubtful = (spoils && headings.length === 0) || mayBeLast ? odd[0] : headings.find(namesOtherPegs);
  if (doubtful) throw unreadMove(lineOf(doubtful));
  return entries.map((entry) =>
    isMove(entry) && headings.includes(entry) ? { ...noteOf(entry), text: "" } : entry,
  );
}

/** Where the moves of one wording are a solution, the lines among them that spoil it may trace calls. */
export function requireNoTrace(entries: readonly Entry[], task: CheckTask): void {
  const moves = entries.filter(isMove);
  for (const some of byWording(entries).map(movesOf)) {
    const referee = tryOut(some, task);
    const isSolution = referee.carriedTo() !== undefined && some.length === 2 ** referee.touched - 1;
    const stray = isSolution && 3 * some.length > moves.length && moves.find((it) => !some.includes(it));
    if (stray) throw unreadMove(lineOf(stray));
  }
}

function movesOf(group: Worded): MoveEntry[] {
  return group.map(({ move }) => move);
}

/** The commonest wording first. */
function byWording(entries: readonly Entry[]): Worded[] {
  const framed = entries.flatMap((move, index) => {
    if (!isMove(move)) return [];
    const [before, after] = [entries[index - 1], entries[index + 1]];
    const lead = before?.kind === "note" && before.end === move.start ? before.text : "";
    const trail = after?.kind === "note" && after.start === move.end ? after.text : "";
    // Words before the first of several moves on a line introduce them all.
    const sharesLine = after?.kind === "move" && !/[:\n]/.test(move.page.text.slice(move.end, after.start));
    return { move, words: sharesLine ? "" : wordingOf(`${lead} ${trail}`) };
  });
  return groupBy(framed, ({ words }) => words).sort(
    (one, other) => other.length - one.length || at(one, 0).words.length - at(other, 0).words.length,
  );
}
