// Asks where the disks began, if a run is illegal only because they began elsewhere.
import { at, pegName } from "../../../hanoi/puzzle.js";
import { findBreach, findStackFault, moveTop } from "../../../hanoi/towers.js";
import { answer, Doubt, doubtAt } from "../doubt.js";
import { tryOut } from "../judge/referee.js";
import type { CheckTask } from "../report.js";
import { type Entry, isMove, isState } from "./entries.js";
import type { TowerNotation } from "./notation.js";

export function requireKnownStart(
  entries: readonly Entry[],
  task: CheckTask,
  notation: TowerNotation | undefined,
): void {
  const moves = entries.filter(isMove);
  if (task.ends || task.held || moves.length === 0) return;
  const state = entries.slice(0, entries.findIndex(isMove)).find(isState);
  const towers = notation && state?.stacks.map((stack) => notation.read(stack));
  const holders = towers?.filter(({ length }) => length > 0) ?? [];

  if (state && towers?.length === task.pegs && holders.length > 1 && !findStackFault(towers)) {
    const staysLegal = moves.every(
      ({ from, to }) => !findBreach(towers, from, to, task.variant) && moveTop(towers, from, to),
    );
    if (staysLegal) throw doubtAt(state, (t) => t.otherPosition);
  }

  const { from } = at(moves, 0);
  const isShownInPlace = holders.length === 1 && towers?.[task.from] === holders[0];
  if (from === task.from || task.hasFrom || isShownInPlace) return;
  const referee = tryOut(moves, { ...task, from });
  if (referee.illegal) return;
  const to = referee.carriedTo() ?? (from === task.to ? task.from : task.to);
  throw new Doubt(
    (t) => t.whichStart(pegName(from), pegName(task.from)),
    [
      answer((t) => t.start(pegName(from)), task.hasTo && task.to !== from ? { from } : { from, to }),
      answer((t) => t.start(pegName(task.from)), { from: task.from }),
    ],
  );
}
