// A reading's cases, one for each size, for the same judge as an exercise's.
import type { Program } from "../../../evaluator/lower/form.js";
import type { Puzzle } from "../../../hanoi/puzzle.js";
import { type CountJudgement, judgeCounts } from "../../check/judge/counts.js";
import type { CheckTask } from "../../check/report.js";
import type { Case, Compared } from "../../exercise/judge/judge.js";
import { letters, ruleOnLists } from "../../exercise/judge/moves.js";
import { readText } from "../../exercise/judge/read-text.js";
import { type Run, timeOf } from "../../exercise/judge/run.js";
import { RIGHT, UNREADABLE, worstOf } from "../../exercise/judge/verdict.js";
import { type Answer, numbersIn } from "./answer.js";
import type { Reading } from "./reading.js";
import type { SizedRun } from "./sized-run.js";
import { TRYING } from "./sizing.js";
import { ruleOnText } from "./text-ruling.js";

export const SMALL_SIZES = [1, 2, 3, 4, 5, 6, 7, 8];
/** A count must also be right where its moves could never be made. */
const LARGE_SIZES = [20, 40, 60];
const MOST_DISKS_MOVED = 12;
const TWO_INPUTS = { after: 4, disks: 3 };
/** Each disk doubles the work, so more steps would change nothing. */
const STEPS_WHEN_DOUBLING = 1_000_000;

export function casesOf(program: Program, { sizing, answer }: Reading, task: CheckTask): Case[] {
  const isCounting = answer?.kind === "count" || answer?.kind === "pairs";
  // A run that meets a limit would only take as long to meet it again with more disks.
  const exhausted = new WeakMap<Program, SizedRun>();
  const caseOf = (disks: number | undefined, after?: number, steps?: number): Case => ({
    disks,
    after,
    steps: isCounting ? (disks ?? 1) : 2 ** (disks ?? 1),
    run(edited, limits = steps ? { steps } : undefined) {
      const top = answer?.kind === "in-place" ? answer.top : "last";
      const smaller = exhausted.get(edited);
      const run = smaller ?? sizing.run(edited, disks ?? 0, { limits, after, top });
      if (run?.outcome.kind === "budget" && (disks ?? 0) <= SMALL_SIZES.length) exhausted.set(edited, run);
      return run ?? UNREADABLE;
    },
    compare: (run) => (answer && disks ? compare(run as SizedRun, answer, { ...task, disks }) : UNREADABLE),
  });
  if (sizing.kind === "as-written") return [caseOf(sizing.written[0])];

  const [half, whole] = [4, 8].map((disks) => (isCounting ? sizing.run(program, disks, TRYING) : undefined));
  const doubles = (whole?.steps ?? 0) > 10 * (half?.steps ?? 0);
  const largest = isCounting && !doubles ? Number.POSITIVE_INFINITY : MOST_DISKS_MOVED;
  const asked = [...sizing.written, task.disks ?? 1].filter((disks) => disks >= 1 && disks <= largest);
  // A total whose size is written in the program was never meant for any larger.
  const large = answer?.kind === "pairs" || (isCounting && sizing.kind !== "literal") ? LARGE_SIZES : [];
  const sizes = [...new Set([...SMALL_SIZES, ...asked, ...(doubles ? [] : large)])].sort((a, b) => a - b);
  return [
    ...sizes.map((disks) => caseOf(disks)),
    ...(doubles && answer?.kind === "pairs"
      ? [caseOf(LARGE_SIZES.at(-1), undefined, STEPS_WHEN_DOUBLING)]
      : []),
    ...(half?.asksAgain && !half.isMisfed ? [caseOf(TWO_INPUTS.disks, TWO_INPUTS.after)] : []),
  ];
}

async function compare(run: SizedRun, answer: Answer, task: CheckTask & Puzzle): Promise<Compared> {
  const { disks, pegs, variant } = task;
  const puzzle = { disks, pegs, variant, from: answer.from, to: answer.to };
  switch (answer.kind) {
    case "moves":
      return ruleOnText(run, answer.format, puzzle);
    case "in-place":
      if (run.lists?.disks !== disks) return UNREADABLE;
      return ruleOnLists(run.lists, { puzzle, names: letters(pegs) }, run);
    case "pairs": {
      const { report } = await readText(run.text, puzzle);
      return report?.kind === "table" ? ruleOnCounts(report, run) : UNREADABLE;
    }
    case "count": {
      const numbers = numbersIn(run.text);
      const given = answer.places.flatMap((place) => numbers[place] ?? []);
      const rulings = given.map((it) => ruleOnCounts(judgeCounts(new Map([["SUM", it]]), puzzle), run));
      return worstOf(given.length === answer.places.length ? RIGHT : UNREADABLE, ...rulings);
    }
  }
}

function ruleOnCounts(judgement: CountJudgement, run: Run): Compared {
  if (judgement.verdict === "optimal") return RIGHT;
  return {
    verdict: "wrong-counts",
    finding: { kind: "counts", judgement },
    wrongAt: timeOf(run, run.output.length - 1),
  };
}
