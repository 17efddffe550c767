// Right programs for other tasks print pairs of pegs too: equal disks, a scattered start, some moves only.
import type { CodePart, Program } from "../../../evaluator/lower/form.js";
import { walk } from "../../../evaluator/lower/walk.js";
import { at } from "../../../hanoi/puzzle.js";
import type { ListReport } from "../../check/report.js";
import type { CaseResult } from "../../exercise/judge/judge.js";
import type { Verdict } from "../../exercise/judge/verdict.js";
import { COMPARISONS, reachedFrom } from "../../exercise/solver.js";
import { numbersIn } from "./answer.js";
import type { Reading } from "./reading.js";
import { type RootCall, rootsOf } from "./sized-run.js";

const NOT_THE_TOWER: readonly (Verdict | undefined)[] = ["illegal", "incomplete", "wrong-peg"];
/** With fewer disks, any moves may be right, or like a known bug's, by chance. */
const TELLING_SIZE = 3;
/** How a program chooses what to do, other than by `if`. */
const OTHER_CHOICES = ["loop", "each", "switch", "try", "&&", "||"];

/** Whether its moves fail as one whole tower's, and nothing shows that they were meant as that. */
export function mayBeOtherTask(
  results: readonly CaseResult[],
  shown: Verdict | undefined,
  reading: Reading,
): boolean {
  const lists = results.flatMap(({ report }) => (report?.kind === "list" ? report : []));
  const written = lists.find(({ puzzle }) => puzzle.disks === reading.sizing.written[0]);
  const [smaller, largest] = [lists.at(-2), lists.at(-1)];
  if (!largest || ![shown, written?.verdict].some((it) => NOT_THE_TOWER.includes(it))) return false;

  const isTelling = ({ puzzle }: ListReport): boolean => puzzle.disks >= TELLING_SIZE;
  const isKnownBug = isTelling(largest) && largest.bugs.length > 0;
  const neverRecurses = results.every(({ run }) => rootsOf(run).length > 0 && run?.recursesAt === undefined);
  const grows = smaller !== undefined && largest.moves > smaller.moves;
  const isEverRight = lists.some((it) => isTelling(it) && it.verdict === "optimal");
  // A long list may be cut short on purpose, whatever shows that the tower is whole.
  if (isEverRight && largest.verdict === "incomplete" && !largest.wasted) return true;
  const isTowers = grows && (growsAsTower(lists) || isEverRight);
  return !(isKnownBug || neverRecurses || isTowers || results.some(opensWithTower) || isBareTower(results));
}

/** It moves one disk rightly, begins two by parking the smaller, and prints from one call that only its size steers. */
function isBareTower(results: readonly CaseResult[]): boolean {
  const [one, two] = [1, 2].map((disks) => results.find((it) => it.case.disks === disks));
  const [root, ...others] = rootsOf(two?.run);
  const [only, first] = [one?.towers?.moves[0], two?.towers?.moves[0]];
  if (one?.verdict !== "optimal" || !two?.run || !root || others.length > 0) return false;
  const parks = first?.from === only?.from && first?.to !== only?.to;
  return parks && root.end > root.start && isSteeredBySize(root, two.run.program);
}

/** Such a solver cannot look at where the disks are, or choose which moves to show. */
function isSteeredBySize({ call: { definition }, count }: RootCall, program: Program): boolean {
  const size = definition.parameters[count]?.name;
  const isOfSize = (part: CodePart): boolean =>
    part.kind === "literal" ||
    (part.kind === "name" && part.name === size) ||
    (part.kind === "binary" && COMPARISONS.includes(part.operator));
  return walk([...reachedFrom(definition, program)]).every((part) =>
    part.kind === "if" || part.kind === "conditional"
      ? walk(part.test).every(isOfSize)
      : !OTHER_CHOICES.includes(part.kind === "binary" ? part.operator : part.kind),
  );
}

/** It prints the whole tower, such as `[3, 2, 1]`, before its first move. */
function opensWithTower({ run, towers }: CaseResult): boolean {
  const tower = towers?.start.flat() ?? [];
  const end = run?.prints.ends[run.prints.times.indexOf(towers?.moves[0]?.time ?? -1) - 1] ?? 0;
  return tower.length >= TELLING_SIZE && `${numbersIn(run?.output.slice(0, end) ?? "")}`.includes(`${tower}`);
}

/** Each disk doubles the moves and adds one, or they are always within one of the fewest. */
function growsAsTower(lists: readonly ListReport[]): boolean {
  const first = at(lists, 0);
  const doubles = lists.every(
    ({ puzzle, moves }) => moves + 1n === (first.moves + 1n) << BigInt(puzzle.disks - first.puzzle.disks),
  );
  return doubles || lists.every(({ moves, fewest }) => Math.abs(Number(moves - fewest)) <= 1);
}
