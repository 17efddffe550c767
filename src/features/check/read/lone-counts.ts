// Reads the output of a program that prints only how many moves there are.
import { at } from "../../../hanoi/puzzle.js";
import { whichSize } from "../doubt.js";
import { exactValue, judgeCounts } from "../judge/counts.js";
import type { CheckTask, Size, TableReport } from "../report.js";
import { MOST_RUNS } from "./cuts.js";
import { statementsIn, withoutSize } from "./stated-size.js";
import { COUNT, sizeNear } from "./tables.js";

const NUMBERS = new RegExp(String.raw`(?<![\w.])(?:${COUNT})`, "gi");
/** What an editor or a shell adds, and the formula. */
const FOOTNOTE =
  /(?:process|program) (?:returned|finished|exited).*|.*\btime\b.*|2 ?(?:\^|\*\*) ?\w+ ?- ?1/gi;
const NAMES_A_COUNT =
  /\b(?:moves?|steps?|total|sum|count|answer|result|needs?|needed)\b|步|次|(?:dis[ck]s|rings)\W|\?/i;
const LONGEST_LINE = 8000;
const MOST_OTHER_LINES = 3;

interface LoneCount {
  readonly printed: string;
  readonly disks: number | undefined;
}

/** None unless every number in the text is a size or its count. */
export function checkLoneCounts(text: string, task: CheckTask): TableReport[] {
  const counts = countsIn(text, task);
  return counts.map(({ printed, disks: stated }, index) => {
    const isGiven = task.disks !== undefined && (counts.length === 1 || stated === undefined);
    const disks = isGiven ? task.disks : stated;
    if (disks === undefined) throw whichSize(likelySizes(printed, task));
    const size: Size = { disks, diskSource: isGiven ? "given" : "printed" };
    const puzzle = { disks, pegs: task.pegs, variant: task.variant, from: task.from, to: task.to };
    const earlier = new Map([["SUM", counts[index - 1]?.printed ?? ""]]);
    return {
      kind: "table",
      puzzle,
      diskSource: size.diskSource,
      unjudged: [],
      isTotalJudged: true,
      ...judgeCounts(new Map([["SUM", printed]]), puzzle, earlier),
    };
  });
}

function countsIn(text: string, task: CheckTask): LoneCount[] {
  const lines = text
    .replace(FOOTNOTE, "")
    .split("\n")
    .filter((line) => line.trim());
  const numbered = [...lines.keys()].filter((index) => at(lines, index).search(NUMBERS) >= 0);
  const isWordy =
    lines.length > MOST_OTHER_LINES + 3 * numbered.length ||
    lines.some(({ length }) => length > LONGEST_LINE);
  if (isWordy || numbered.length > 2 * MOST_RUNS) return [];
  const counts: LoneCount[] = [];
  let disks: number | undefined;
  for (const index of numbered) {
    const line = at(lines, index);
    const { typed } = statementsIn([lines[index - 1] ?? "", line]);
    const isTyped = typed !== undefined && line.trim().endsWith(`${typed}`);
    const isSize = isTyped || Number(line) === task.disks;
    // Piped input is not echoed, so the last number is the count even after a prompt.
    if (isSize && disks === undefined && index !== numbered.at(-1)) {
      disks = isTyped ? typed : task.disks;
      continue;
    }
    const isAfterPrompt = isTyped && disks === undefined;
    if (!isAfterPrompt) disks = statementsIn([line]).mentioned[0] ?? disks;
    const all = (isAfterPrompt ? `${typed}` : withoutSize(line)).match(NUMBERS) ?? [];
    const [printed, ...others] = all.filter((it) => all.length === 1 || Number(it) !== (disks ?? task.disks));
    if (printed === undefined) continue;
    const isAlone = line.trim() === printed;
    if (others.length > 0 || !(isAlone || isAfterPrompt || NAMES_A_COUNT.test(line))) return [];
    counts.push({ printed, disks });
    disks = undefined;
  }
  return counts.length > 1 && counts.some((count) => count.disks === undefined) ? [] : counts;
}

function likelySizes(printed: string, task: CheckTask): number[] {
  const value = exactValue(printed) ?? 0n;
  if (value <= 0n) return [32, 64];
  const near = sizeNear(value, task);
  return [near, near + 1];
}
