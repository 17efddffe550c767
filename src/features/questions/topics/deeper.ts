// Hard questions that keep the tower small, and ask for one more step of reasoning than the formula or the rule.
import { formatPair } from "../../../hanoi/notation.js";
import { strays } from "../../../hanoi/route.js";
import { solve } from "../../../hanoi/solve.js";
import { towersOf } from "../../../hanoi/towers.js";
import { type Maker, neighbours, words } from "../draft.js";
import type { Topic } from "../question.js";
import { nextMoveIn, stepOfPicture, towersAfterStep } from "./steps.js";

const movesOfOneDisk: Maker = (random) => {
  const disks = random.between(4, 9);
  const disk = random.between(1, disks - 1);
  const answer = 2 ** (disks - disk);
  return {
    prompt: words((t) => t.deeper.oneDisk(disks, disk)),
    answer,
    wrongChoices: random.shuffled([2 ** disk - 1, 2 ** (disk - 1), answer - 1, 2 * answer, answer / 2]),
    explanation: words((t) => t.deeper.whyOneDisk(disks, disk, answer)),
  };
};

const stepOfDisk: Maker = (random) => {
  const [disk, time] = [random.between(1, 5), random.between(2, 7)];
  const first = 2 ** (disk - 1);
  const answer = (2 * time - 1) * first;
  return {
    prompt: words((t) => t.deeper.when(disk, time)),
    answer,
    wrongChoices: random.shuffled([time * first, 2 * time * first, answer + 2 * first, answer - 1]),
    explanation: words((t) => t.deeper.whyWhen(disk, time, first, answer)),
  };
};

/** From a position that no shortest solution need pass through, so that no pattern of moves helps. */
const moveFromAnywhere: Maker = (random, level) => {
  const placement = Uint8Array.from({ length: 5 }, () => random.between(0, 2));
  const goal = random.between(0, 2);
  if (strays(placement, goal).length < 3) return moveFromAnywhere(random, level);
  return nextMoveIn(towersOf(placement, 3), goal, random);
};

const pairFromTable: Maker = (random) => {
  const disks = random.between(3, 7);
  const table = solve(disks - 1).pairCounts();
  const pair = random.pick(solve(disks).pairCounts());
  const renamed = (names: readonly number[]): readonly [string, number] => {
    const found = table.find(({ from, to }) => names[from] === pair.from && names[to] === pair.to) ?? pair;
    return [formatPair(found), Number(found.count)];
  };
  const [same, first, second] = [renamed([0, 1, 2]), renamed([0, 2, 1]), renamed([1, 0, 2])];
  const answer = Number(pair.count);
  const rows = table.map((row) => `${formatPair(row)} ${row.count}`).join("\n");
  return {
    prompt: words((t) => t.deeper.table(disks, formatPair(pair), rows)),
    answer,
    wrongChoices: [2 * same[1], 2 * same[1] + 1, ...neighbours(random, answer, 0)],
    explanation: words((t) => t.deeper.whyTable(disks, ...first, ...second, answer)),
  };
};

const callsBeforeMove: Maker = (random) => {
  const [n, base] = [random.between(3, 7), random.between(0, 1)];
  const disk = random.between(base + 1, n - 1);
  const [open, finished] = [n - disk + 1, 2 ** (disk - base) - 1];
  const answer = open + finished;
  return {
    prompt: words((t) => t.deeper.begun(n, base, disk)),
    answer,
    wrongChoices: [open, finished, n - base + 1, 2 ** (n - base + 1) - 1, ...neighbours(random, answer, 1)],
    explanation: words((t) => t.deeper.whyBegun(n, disk, open, finished)),
  };
};

/** Between any two pegs, and far enough in that playing the moves out is slower than reasoning. */
const stepFarIn: Maker = (random, level) => {
  const draft = stepOfPicture(random, level, [4, 5]);
  return Number(draft.answer) > 4 ? draft : stepFarIn(random, level);
};

export const DEEPER = {
  moves: movesOfOneDisk,
  disk: stepOfDisk,
  next: moveFromAnywhere,
  pair: pairFromTable,
  depth: callsBeforeMove,
  step: stepFarIn,
  // Between any two pegs, which is what makes it hard.
  towers: (random, level) => towersAfterStep(random, level, [4, 5]),
} satisfies Partial<Record<Topic, Maker>>;
