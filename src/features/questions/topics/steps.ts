// Questions on one step of the shortest solution.
import { type Call, innerCalls, pegsOf } from "../../../hanoi/calls.js";
import { formatMove } from "../../../hanoi/notation.js";
import { at, type Peg, type Puzzle, pegName, sparePeg } from "../../../hanoi/puzzle.js";
import { route } from "../../../hanoi/route.js";
import { solve } from "../../../hanoi/solve.js";
import { diskCount, legalMoves, towerOn } from "../../../hanoi/towers.js";
import { whyThisMove } from "../../puzzle/reasons.js";
import { type Maker, neighbours, type QuestionDraft, type Ranges, randomPuzzle, words } from "../draft.js";
import type { Level } from "../question.js";
import type { Random } from "../random.js";

const PICTURE_SIZES: Ranges = { easy: [3, 5], medium: [5, 6], hard: [6, 8] };
const DISK_SIZES: Ranges = { easy: [4, 5], medium: [6, 8], hard: [9, 12] };

export const nextMove: Maker = (random, level) => {
  const puzzle = randomPuzzle(random, PICTURE_SIZES[level], level !== "easy");
  const solution = solve(puzzle.disks, puzzle);
  const step = BigInt(random.between(1, Number(solution.length)));
  return nextMoveIn(solution.towersAt(step - 1n), puzzle.to, random);
};

export function nextMoveIn(towers: number[][], goal: Peg, random: Random): QuestionDraft {
  const legal = legalMoves(towers, "classic");
  const backwards = random.shuffled(legal).map(({ from, to }) => ({ from: to, to: from }));
  return {
    prompt: words((t) => t.next(pegName(goal))),
    towers,
    answer: formatMove(route(towers, towerOn(goal, diskCount(towers), 3)).moveAt(1n)),
    wrongChoices: [...legal, ...backwards].map(formatMove),
    explanation: words((_, language) => whyThisMove(towers, goal, language)),
  };
}

export const diskAtStep: Maker = (random, level) => {
  const disks = random.between(...DISK_SIZES[level]);
  // Half of all steps move disk 1, so the disk is drawn first.
  const disk = random.between(1, disks);
  const odd = 2 * random.between(1, 2 ** (disks - disk)) - 1;
  const step = odd * 2 ** (disk - 1);
  return {
    prompt: words((t) => t.disk.ask(disks, step)),
    answer: disk,
    wrongChoices: neighbours(random, disk, 1, disks),
    explanation: words((t) => t.disk.why(step, odd, disk)),
  };
};

export function towersAfterStep(random: Random, level: Level, sizes = PICTURE_SIZES[level]): QuestionDraft {
  const puzzle = randomPuzzle(random, sizes, level === "hard");
  const { disks, from, to } = puzzle;
  const total = 2 ** disks - 1;
  const step = random.between(1, total - 1);
  const after = (moves: number, goal: number = to): string =>
    solve(disks, { from, to: goal })
      .towersAt(BigInt(moves))
      .map((stack) => `[${stack.join(" ")}]`)
      .join(" ");
  // A step off by one, pegs swapped, and both: no choice then looks more central than another.
  const near = step + random.pick([-1, 1]);
  const spare = sparePeg(from, to);
  return {
    prompt: words((t) => t.towers(disks, ...puzzle.ends, step)),
    answer: after(step),
    wrongChoices: [after(near), after(step, spare), after(near, spare), after(0), after(total)],
    explanation: words((t) =>
      t.bits.why(
        step,
        placements(puzzle, step).map((it) => t.bits.disk(...it)),
      ),
    ),
  };
}

export function stepOfPicture(random: Random, level: Level, sizes = PICTURE_SIZES[level]): QuestionDraft {
  const puzzle = randomPuzzle(random, sizes, level === "hard");
  const total = 2 ** puzzle.disks - 1;
  const step = random.between(1, total - 1);
  return {
    prompt: words((t) => t.step(puzzle.disks, ...puzzle.ends)),
    towers: solve(puzzle.disks, puzzle).towersAt(BigInt(step)),
    answer: step,
    wrongChoices: neighbours(random, step, 0, total),
    explanation: words((t) =>
      t.bits.why(
        step,
        placements(puzzle, step).map((it) => t.bits.disk(...it)),
      ),
    ),
  };
}

/** Largest first: each disk, the source, spare and target of its call, and the steps that it adds once it has moved. */
function placements(puzzle: Puzzle, step: number): [number, string, string, string, number][] {
  let call: Call = puzzle;
  return Array.from({ length: puzzle.disks }, () => {
    const [disk, pegs] = [call.disks, pegsOf(call)];
    const steps = step & (1 << (disk - 1));
    call = at(innerCalls(call), Number(steps > 0));
    return [disk, ...pegs, steps];
  });
}
