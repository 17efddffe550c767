// The moves of a text that prints only states.
import { at, type Trip } from "../../../hanoi/puzzle.js";
import { doubtAt } from "../doubt.js";
import type { Reading } from "../infer/readings.js";
import type { CheckTask } from "../report.js";
import { type Entry, MoveEntry, type StateEntry } from "./entries.js";
import { inPegOrder, type Stacks } from "./notation.js";

/** Puts before each state the move that led to it. */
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
    if (state.stacks.length < task.pegs) throw doubtAt(state, (t) => t.notOneMove);
    if (earlier?.join("|") === after.join("|")) return undefined;
    const trip = earlier ? tripBetween(earlier, after) : firstTrip(after, task);
    const isStart = after.filter(({ length }) => length > 0).length === 1 || (!earlier && task.ends);
    if (!trip && !isStart) throw doubtAt(state, (t) => t.notOneMove);
    return trip;
  }

  return (entry) => {
    const trip = entry.kind === "state" && tripTo(entry);
    const { page, start, end } = entry;
    if (trip) take(new MoveEntry(page, start, end, trip.from, trip.to, undefined, undefined));
    take(entry);
  };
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
  const tower = after.map((_, peg) => (peg === from ? after.flat() : []));
  return tripBetween(ends?.start.map((stack) => stack.map(String)) ?? tower, after);
}
