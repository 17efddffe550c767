// The referee's ruling on the moves of a run.
import { allPegs, type Puzzle, pegName, type Rules, type Trip } from "../../../hanoi/puzzle.js";
import { towerOn } from "../../../hanoi/towers.js";
import { type Judgement, judgeMoves } from "../../check/judge/moves.js";
import { tryOut } from "../../check/judge/referee.js";
import type { Compared } from "./judge.js";
import type { ListMoves, TimedMove } from "./lists.js";
import type { Run } from "./run.js";

/** A tower to move, and in how many moves if that is not the fewest. */
export interface Target {
  readonly puzzle: Puzzle;
  readonly names: readonly string[];
  readonly moves?: number | undefined;
}

export function letters(pegs: number): string[] {
  return allPegs(pegs).map(pegName);
}

/** The puzzle that these moves solve, from the peg that the first of them leaves. */
export function puzzleSolvedBy(trips: readonly Trip[], rules: Rules): Puzzle | undefined {
  const from = trips[0]?.from ?? 0;
  const referee = tryOut(trips, { ...rules, from });
  const to = referee.carriedTo();
  return to === undefined ? undefined : { ...rules, disks: referee.touched, from, to };
}

export function ruleOnMoves(moves: readonly TimedMove[], target: Target, run: Run): Compared {
  const judgement = judgeMoves(moves, target.puzzle);
  const isEnough = judgement.verdict === "solved-not-optimal" && moves.length <= (target.moves ?? 0);
  return rulingOf(isEnough ? { ...judgement, verdict: "optimal" } : judgement, moves, target, run);
}

export function rulingOf(
  { verdict, ...judgement }: Judgement,
  moves: readonly TimedMove[],
  { puzzle, names }: Target,
  { lastTime }: Run,
): Compared {
  const { illegal, wasted } = judgement;
  const made = illegal ? moves.slice(0, Number(illegal.step)) : moves;
  const towers = { start: towerOn(puzzle.from, puzzle.disks, puzzle.pegs), moves: made };
  if (verdict === "optimal") return { verdict, towers };
  const wrongAt = moves[Number((illegal ?? wasted)?.step) - 1]?.time ?? lastTime;
  return { verdict, finding: { kind: "moves", judgement, puzzle, names }, wrongAt, towers };
}

export function ruleOnLists({ moves, stray, towers }: ListMoves, target: Target, run: Run): Compared {
  const ruling = ruleOnMoves(moves, target, run);
  if (!stray || ruling.verdict === "illegal") return ruling;
  const finding = { kind: "no-move", step: moves.length + 1, towers, lists: stray.lists } as const;
  return { ...ruling, verdict: "illegal", finding, wrongAt: stray.time };
}
