// Finds where one run ends and the next begins.
import { at, MAX_DISKS } from "../../../hanoi/puzzle.js";
import { answer, type Doubt, doubtAt } from "../doubt.js";
import { sizeOfBug } from "../judge/diagnose.js";
import { isRecursionsLength } from "../judge/move-log.js";
import { Referee, tryOut } from "../judge/referee.js";
import { type CheckTask, MOST_RUNS } from "../report.js";
import { type Entry, isNote, isState, type MoveEntry, wordingOf } from "./entries.js";
import { mentionedSizesIn, statedSizeIn, totalIn } from "./statements.js";

/** Marks that are no wording: a blank line, a step number that starts again, a state with the whole tower at the start. */
const [BLANK, RESTART, FULL_TOWER] = ["", "\nrestart", "\ntower"];

/** A move, and what was printed since the one before. */
interface Marked {
  readonly move: MoveEntry;
  readonly marks: ReadonlySet<string>;
  readonly notes: readonly string[];
}

/** A mark, and how many moves come before each use of it. */
type MarkedCuts = readonly [mark: string, cuts: readonly number[]];

/** How many moves come before each run but the first. `isAll` is false where the text goes on. */
export function runStarts(
  entries: readonly Entry[],
  task: CheckTask,
  names: readonly string[],
  isAll: boolean,
): readonly number[] {
  if (task.ends || task.runs === "one") return [];
  const marked = markedMoves(entries, task, names);
  const moves = marked.map(({ move }) => move);
  const referee = tryOut(moves, task);
  const isCarried = isAll ? referee.carriedTo() !== undefined : !referee.illegal;
  if (isCarried && (!isAll || referee.isShortest())) return [];
  // A detour, or one faulty recursion, can print what looks like several short runs.
  const mayBeOneRun = (): boolean => isCarried || sizeOfBug(referee.log, task) !== undefined;

  const [mark, starts] = byRepeatedMark(marked, task, isAll) ?? [];
  if (mark !== undefined && starts) {
    const isHeading = mark !== BLANK && at(marked, 0).marks.has(mark);
    const endsInStray = mark === BLANK && starts.at(-1) === moves.length - 1;
    const isSure = isHeading || !(endsInStray || mayBeOneRun());
    if (isSure || task.runs === "several") return starts;
    const next = at(moves, at(starts, 0));
    if (isCarried && next.from !== task.from) return [];
    throw howManyRuns(next);
  }
  if (isCarried) return [];
  const start = firstTowerEnd(moves, task);
  const [next, rest] = [marked[start], moves.slice(start)];
  if (!next || start === 0 || rest.length < 2 || mayBeOneRun()) return [];
  // Something new is printed after the tower, or else only the moves suggest another run.
  const isMarked = [...next.marks].some((it) => marked.slice(1, start).every(({ marks }) => !marks.has(it)));
  const goesBack = tryOut(rest, { ...task, from: next.move.from }).carriedTo() === task.from;
  const second = firstTowerEnd(rest, task);
  const followsSolution =
    second > 1 && (start > 1 || second === rest.length || firstTowerEnd(rest.slice(second), task) > 1);
  const isRun =
    start > 1 ? goesBack || next.move.from === task.from : followsSolution || seemsWhole(rest, task);
  if (isRun && (isMarked || task.runs === "several")) return [start];
  if (isRun && followsSolution) throw howManyRuns(next.move);
  return [];
}

function howManyRuns(first: MoveEntry): Doubt {
  const answers = [
    answer((t) => t.severalRuns, { runs: "several" }),
    answer((t) => t.oneRun, { runs: "one" }),
  ];
  return doubtAt(first, (t) => t.howManyRuns, answers);
}

function markedMoves(entries: readonly Entry[], { from }: CheckTask, names: readonly string[]): Marked[] {
  const marked: Marked[] = [];
  let [marks, notes]: [Set<string>, string[]] = [new Set(), []];
  for (const [index, entry] of entries.entries()) {
    if (entry.kind === "note") {
      // The first words of a move's own line may differ from move to move.
      const opensMove = entries[index + 1]?.start === entry.end && /\p{L} ?$/u.test(entry.text);
      if (!opensMove) marks.add(wordingOf(entry.text, names));
      notes.push(entry.text);
    } else if (entry.kind === "state") {
      if (isFullTower(entry, from)) marks.add(FULL_TOWER);
    } else {
      if (entry.step !== undefined && entry.step <= (marked[0]?.move.step ?? 0)) marks.add(RESTART);
      marked.push({ move: entry, marks, notes });
      [marks, notes] = [new Set(), []];
    }
  }
  return marked;
}

function isFullTower(entry: Entry, from: number): boolean {
  return (
    entry.kind === "state" &&
    entry.stacks.every(({ disks }, peg) => disks.some((disk) => disk !== "0") === (peg === from))
  );
}

/** One mark cuts the moves into pieces that are each all that a program printed, rightly or not. */
function byRepeatedMark(marked: readonly Marked[], task: CheckTask, isAll: boolean): MarkedCuts | undefined {
  const moves = marked.map(({ move }) => move);
  const uses = new Map<string, number[]>();
  for (const [index, { marks }] of marked.entries())
    for (const mark of index > 0 ? marks : [])
      uses.set(mark, [...(uses.get(mark) ?? []).slice(0, MOST_RUNS), index]);
  const rare = [...new Set([...uses.values()].filter(({ length }) => length === 1).flat())].sort(
    (one, other) => one - other,
  );
  const choices = [...uses.entries(), ["\nany", rare] as const].filter(
    ([, cuts]) => cuts.length > 0 && cuts.length <= MOST_RUNS,
  );

  function leaves([, cuts]: MarkedCuts, isRun: (piece: readonly MoveEntry[]) => boolean): boolean {
    const all = [0, ...cuts].map((start, index) => moves.slice(start, cuts[index]));
    const pieces = isAll ? all : all.slice(0, -1);
    return pieces.some(({ length }) => length > 1) && pieces.every(isRun);
  }

  const likeliest = choices.slice(-MOST_RUNS).sort(([, one], [, other]) => other.length - one.length);
  return (
    likeliest.find((choice) => leaves(choice, (piece) => tryOut(piece, task).carriedTo() === task.to)) ??
    likeliest.find((choice) => leaves(choice, (piece) => seemsWhole(piece, task))) ??
    likeliest.find(([, cuts]) => announceRisingSizes([0, ...cuts].map((start) => at(marked, start))))
  );
}

export function seemsWhole(moves: readonly MoveEntry[], task: CheckTask): boolean {
  if (moves.length > 1 && isRecursionsLength(moves.length)) return true;
  const referee = tryOut(moves, task);
  return referee.carriedTo() !== undefined || sizeOfBug(referee.log, task) !== undefined;
}

/** Calls announce falling sizes, so rising ones head runs. */
function announceRisingSizes(firsts: readonly Marked[]): boolean {
  const sizes = firsts.map(({ notes }) => {
    const lines = notes.filter((note) => totalIn(note) === undefined && !/\([^(,]*,/.test(note));
    const mentioned = mentionedSizesIn(lines);
    return statedSizeIn(lines) ?? (mentioned.length === 1 ? at(mentioned, 0) : Number.NaN);
  });
  return sizes.every((size, index) => size > (sizes[index - 1] ?? 0));
}

/** How many moves are made until the tallest tower that reaches the goal is first there. */
function firstTowerEnd(moves: readonly MoveEntry[], task: CheckTask): number {
  const referee = new Referee({ ...task, disks: Math.min(MAX_DISKS, moves.length + 1) });
  let [length, height] = [0, 0];
  for (const { from, to } of moves) {
    if (referee.move(from, to) === 0) break;
    if (referee.carriedTo() === task.to && referee.touched > height)
      [length, height] = [referee.log.count, referee.touched];
  }
  return length;
}

/** Of the entries between two runs, how many end the first. `header` is what that one began with, and `footer` ends the text. */
export function endingLength(
  between: readonly Entry[],
  header: readonly Entry[],
  footer: readonly Entry[],
  { from }: CheckTask,
): number {
  const wordings = between.map((entry) => (isNote(entry) ? wordingOf(entry.text) : undefined));
  const headings = header
    .filter(isNote)
    .filter(({ text }) => text)
    .map(({ text }) => wordings.lastIndexOf(wordingOf(text)));
  const closings = footer.filter(isNote).map(({ text }) => wordingOf(text));
  const isClosing = (entry: Entry): boolean =>
    isNote(entry)
      ? totalIn(entry.text) !== undefined || closings.includes(wordingOf(entry.text))
      : !isFullTower(entry, from);
  const nextHeading = headings.find((index) => index >= 0) ?? between.findLastIndex(isClosing) + 1;
  // Some programs print each state ahead of its move, and no starting state.
  const runsAhead = header.some((entry) => isState(entry) && !isFullTower(entry, from));
  const nextStart = runsAhead
    ? between.findLastIndex(isState)
    : between.findIndex((entry) => isFullTower(entry, from));
  const lastState = between.findLastIndex(
    (entry, index) => entry.kind === "state" && (nextStart < 0 || index < nextStart),
  );
  return Math.max(lastState + 1, Math.min(nextHeading, nextStart < 0 ? between.length : nextStart));
}
