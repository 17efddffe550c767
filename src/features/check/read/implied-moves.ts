// Moves that a text leaves to be worked out.

import { at, MAX_DISKS, type Peg, type Trip } from "../../../hanoi/puzzle.js";
import { Doubt } from "../doubt.js";
import type { Reading } from "../infer/readings.js";
import type { CheckTask } from "../report.js";
import { type Entry, lineOf, MoveEntry, type QuotedLine, type StateEntry } from "./entries.js";
import { inPegOrder, type Stacks } from "./notation.js";

/** For "Move disk 1 to C": a disk leaves the peg that it last went to. */
export function diskTracker({ from }: CheckTask): (disk: number, to: Peg) => Peg {
  const pegs = new Map<number, Peg>();
  return (disk, to) => {
    const source = pegs.get(disk) ?? from;
    if (disk <= MAX_DISKS) pegs.set(disk, to);
    return source;
  };
}

/** For a text of states alone: puts before each state the move that led to it. */
export function withImpliedMoves(
  reading: Reading,
  task: CheckTask,
  take: (entry: Entry) => void,
): (entry: Entry) => void {
  let before: Stacks | undefined;

  function tripTo(state: StateEntry): Trip | undefined {
    const after = inPegOrder(state, reading);
    const earlier = before;
    before = after;
    if (state.stacks.length < task.pegs) throw notOneMove(lineOf(state));
    if (earlier?.join("|") === after.join("|")) return undefined;
    const trip = earlier ? tripBetween(earlier, after) : firstTrip(after, task);
    const isStart = holders(after).length === 1 || (!earlier && task.ends);
    if (!trip && !isStart) throw notOneMove(lineOf(state));
    return trip;
  }

  return (entry) => {
    const trip = entry.kind === "state" && tripTo(entry);
    const { page, start, end } = entry;
    if (trip) take(new MoveEntry(page, start, end, trip.from, trip.to, undefined, undefined));
    take(entry);
  };
}

export function notOneMove(line: QuotedLine): Doubt {
  return new Doubt((t, option) => t.notOneMove(t.at(line), option("position")));
}

function holders(stacks: Stacks): Peg[] {
  return [...stacks.keys()].filter((peg) => at(stacks, peg).length > 0);
}

function tripBetween(before: Stacks, after: Stacks): Trip | undefined {
  const growth = after.map((stack, peg) => stack.length - at(before, peg).length);
  const [from, to] = [growth.indexOf(-1), growth.indexOf(1)];
  if (from < 0 || to < 0) return undefined;
  const othersStay = after.every(
    (stack, peg) => peg === from || peg === to || `${stack}` === `${before[peg]}`,
  );
  const keepsDisks = `${before.flat().sort()}` === `${after.flat().sort()}`;
  return othersStay && keepsDisks ? { from, to } : undefined;
}

/** Some programs print no starting state, so their first shows one disk already moved. */
function firstTrip(after: Stacks, { from, ends }: CheckTask): Trip | undefined {
  if (ends)
    return tripBetween(
      ends.start.map((stack) => stack.map(String)),
      after,
    );
  const tower = after.map((_, peg) => (peg === from ? after.flat() : []));
  return tripBetween(tower, after);
}
