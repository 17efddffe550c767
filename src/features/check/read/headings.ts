// A heading such as "Goal: A -> C" reads as a move. It is told by words on its line that the moves lack.
import { at } from "../../../hanoi/puzzle.js";
import { unreadMove } from "../doubt.js";
import { groupBy } from "../infer/tokens.js";
import { sizeOfBug } from "../judge/diagnose.js";
import { tryOut } from "../judge/referee.js";
import { type CheckTask, MOST_RUNS } from "../report.js";
import { seemsWhole } from "./cuts.js";
import { type Entry, isMove, type MoveEntry, noteOf, wordingOf } from "./entries.js";

/** The moves that share their lines with the same words. */
type Worded = readonly { readonly move: MoveEntry; readonly words: string; readonly lead: string }[];

/** Turns such moves into blank notes, where only that makes whole runs of the rest. */
export function withoutHeadings(
  entries: readonly Entry[],
  task: CheckTask,
  isAll: boolean,
): readonly Entry[] {
  const moves = entries.filter(isMove);
  const wordings = byWording(entries);
  const groups = wordings.slice(1).filter(mayBeHeading).map(movesOf);
  const odd = groups.flat();
  if (odd.length === 0 || odd.length > MOST_RUNS || 2 * odd.length >= moves.length || task.ends)
    return entries;

  const starts = [0, ...[...moves.keys()].filter((index) => odd.includes(at(moves, index)))];
  const cut = starts.map((start, index) => moves.slice(start, starts[index + 1]));

  /** The fewest to leave out, so that the rest is one such run, or one from each of them to the next. */
  function leaving(
    isRun: (piece: readonly MoveEntry[], task: CheckTask) => boolean,
  ): MoveEntry[] | undefined {
    return [[], ...groups, odd].find((dropped) => {
      const pieces = cut
        .map((piece) => piece.filter((it) => !dropped.includes(it)))
        .filter(({ length }) => length > 0);
      // Alone, a closing line would pass for a run of one disk.
      const fits = (piece: readonly MoveEntry[], index: number, { length }: readonly unknown[]): boolean =>
        !piece.every((it) => odd.includes(it)) &&
        (isAll || index < length - 1 ? isRun(piece, task) : !tryOut(piece, task).illegal);
      return [[pieces.flat()], pieces].some(
        (runs) => runs.some(({ length }) => length > 1) && runs.every(fits),
      );
    });
  }

  const headings = leaving(isShortest) ?? leaving(seemsWhole) ?? [];
  const plain = moves.filter((it) => !odd.includes(it));
  const [whole, rest] = [tryOut(moves, task), tryOut(plain, task)];
  // A closing line could stand in for a last move that is missing.
  const last = at(moves, moves.length - 1);
  if (isAll && odd.includes(last) && !headings.includes(last) && hasOwnLead(last, wordings.flat()))
    throw unreadMove(last);
  // A list that stops short is never whole, but its heading would still make it illegal.
  const spoils = whole.illegal && (!rest.illegal || odd.includes(last));
  if (headings.length === 0 && spoils && sizeOfBug(whole.log, task) === undefined)
    throw unreadMove(at(odd, 0));
  const other = headings.find(
    ({ from, to }) => from !== task.from || (to !== task.to && to !== rest.carriedTo()),
  );
  if (other) throw unreadMove(other);
  return entries.map((entry) =>
    isMove(entry) && headings.includes(entry) ? { ...noteOf(entry), text: "" } : entry,
  );
}

function mayBeHeading(group: Worded): boolean {
  return (
    /\p{L}/u.test(at(group, 0).words) &&
    new Set(group.map(({ move }) => `${move.from} ${move.to}`)).size === 1
  );
}

/** No other move has the words before it. */
function hasOwnLead(move: MoveEntry, all: Worded): boolean {
  const lead = all.find((it) => it.move === move)?.lead ?? "";
  return /\p{L}/u.test(lead) && all.every((it) => it.move === move || it.lead !== lead);
}

function isShortest(moves: readonly MoveEntry[], task: CheckTask): boolean {
  return tryOut(moves, task).isShortest();
}

/** Where the moves of one wording are a solution, the lines among them that spoil it may trace calls. */
export function requireNoTrace(entries: readonly Entry[], task: CheckTask): void {
  const moves = entries.filter(isMove);
  for (const some of byWording(entries).map(movesOf)) {
    const stray =
      isShortest(some, task) && 3 * some.length > moves.length && moves.find((it) => !some.includes(it));
    if (stray) throw unreadMove(stray);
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
    return { move, lead: wordingOf(lead), words: sharesLine ? "" : wordingOf(`${lead} ${trail}`) };
  });
  return groupBy(framed, ({ words }) => words).sort(
    (one, other) => other.length - one.length || at(one, 0).words.length - at(other, 0).words.length,
  );
}
