// Right programs for other tasks print pairs of pegs too: equal disks, a scattered start, some moves only.
import { at } from "../../../hanoi/puzzle.js";
import type { ListReport } from "../../check/report.js";
import type { CaseResult } from "../../exercise/judge/judge.js";
import type { Verdict } from "../../exercise/judge/verdict.js";
import { numbersIn } from "./answer.js";
import type { Reading } from "./reading.js";
import { rootsOf } from "./sized-run.js";

const NOT_THE_TOWER: readonly (Verdict | undefined)[] = ["illegal", "incomplete", "wrong-peg"];
/** With fewer disks, any moves may be right, or like a known bug's, by chance. */
const TELLING_SIZE = 3;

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
  const isCutShort = largest.verdict === "incomplete" && !largest.wasted;
  const isEverRight = lists.some((it) => isTelling(it) && it.verdict === "optimal");
  const isTowers = grows && (growsAsTower(lists) || (isEverRight && !isCutShort));
  return !(isKnownBug || neverRecurses || isTowers || results.some(opensWithTower));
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
