// The ruling on the moves that a program with no exercise prints, which the reader of `check` finds.
import { MAX_DISKS, type Puzzle } from "../../../hanoi/puzzle.js";
import type { Reading as TextReading } from "../../check/infer/readings.js";
import type { CheckTask } from "../../check/report.js";
import type { Compared } from "../../exercise/judge/judge.js";
import { rulingOf } from "../../exercise/judge/moves.js";
import { readText } from "../../exercise/judge/read-text.js";
import { type Run, timeOf } from "../../exercise/judge/run.js";
import { isWorse, UNREADABLE, worstOf } from "../../exercise/judge/verdict.js";
import { givenTo } from "./roles.js";
import type { RootCall, SizedRun } from "./sized-run.js";

/** A stretch of the text: what one call of a solver prints, or what stands between two. */
interface Stretch {
  readonly start: number;
  readonly end: number;
  readonly root?: RootCall | undefined;
}

export async function ruleOnText(run: SizedRun, held: TextReading, puzzle: Puzzle): Promise<Compared> {
  const solving = run.roots.filter(({ start, end }) => end > start);
  const [first] = solving;
  const isAlone = solving.length === 1 && run.roots.length === 1;
  const whole = await ruleOnRuns(run.text, run, { ...puzzle, held, runs: isAlone ? "one" : undefined });
  if (!isWorse(whole.verdict, "wrong-output") && whole.verdict) return whole;
  if (first?.disks !== puzzle.disks) return isRepeated(whole) ? UNREADABLE : whole;

  // The text may hold several solutions that the reader could not tell apart.
  const stretches = solving.flatMap((root, index): Stretch[] => [
    { start: solving[index - 1]?.end ?? 0, end: root.start },
    { start: root.start, end: root.end, root },
  ]);
  stretches.push({ start: solving.at(-1)?.end ?? 0, end: run.text.length });
  const filled = stretches.filter(({ start, end }) => run.text.slice(start, end).trim());
  if (filled.length === 1) return whole;
  const rulings = await Promise.all(filled.map((it) => ruleOnStretch(it, first, run, { ...puzzle, held })));
  const made = rulings.filter((ruling) => ruling !== undefined);
  return made.length > 1 ? worstOf(...made) : whole;
}

/** A right solution, and then its first move again: it may only be shown twice. */
function isRepeated({ finding, towers }: Compared): boolean {
  if (finding?.kind !== "moves") return false;
  const { illegal, fewest } = finding.judgement;
  const [first] = towers?.moves ?? [];
  const isWhole = finding.judgement.towers[finding.puzzle.to]?.length === finding.puzzle.disks;
  const isFirstAgain = illegal?.trip.from === first?.from && illegal?.trip.to === first?.to;
  return isWhole && illegal?.step === fewest + 1n && isFirstAgain;
}

/**
 * Nothing for a stretch between calls that holds no move. Counters are not judged, since they may run on
 * from one solution to the next; and only a call like the first can be blamed, or one that makes a solution's
 * number of moves on the same pegs.
 */
async function ruleOnStretch(
  { start, end, root }: Stretch,
  first: RootCall,
  run: SizedRun,
  task: CheckTask & Puzzle,
): Promise<Compared | undefined> {
  const hasSamePegs = `${givenTo(root, run)}` === `${givenTo(first, run)}`;
  const isAlike = hasSamePegs && root?.call.definition === first.call.definition;
  const text = run.text.slice(start, end).padStart(end);
  const own = { ...task, disks: root?.disks ?? task.disks, runs: "one" } as const;
  if (!(Number.isInteger(own.disks) && own.disks >= 1 && own.disks <= MAX_DISKS)) return UNREADABLE;
  const held = await ruleOnRuns(text, run, own);
  const hasMoves = Boolean(held.towers?.moves.length);
  if (!root && !hasMoves) return undefined;
  const ruling = isAlike || hasMoves ? held : await ruleOnRuns(text, run, { ...own, held: undefined });
  const { finding, towers, verdict } = ruling;
  const isCounter =
    finding?.kind === "contradiction" && ["total", "step"].includes(finding.contradiction.kind);
  if (isCounter || verdict === "optimal") return { verdict: "optimal", towers };
  const judgement = finding?.kind === "moves" ? finding.judgement : undefined;
  const isRival = hasSamePegs && verdict === "illegal" && judgement?.moves === judgement?.fewest;
  return isRival || (isAlike && isWorse(verdict, undefined)) ? ruling : UNREADABLE;
}

async function ruleOnRuns(text: string, run: Run, task: CheckTask & Puzzle): Promise<Compared> {
  const { report, moves: all } = await readText(text, task);
  if (report?.kind !== "list") return UNREADABLE;
  const { verdict, contradictions, runs, puzzle, reading } = report;
  const place = runs.findIndex((it) => it.puzzle === puzzle);
  const start = runs
    .slice(0, place)
    .reduce((sum, it) => sum + (it.kind === "list" ? Number(it.moves) : 0), 0);
  const own = all.slice(start, start + Number(report.moves));
  const moves = own.map(({ from, to, end }) => ({ from, to, time: timeOf(run, end - 1) }));
  const judgement = { ...report, verdict: verdict === "wrong-output" ? "optimal" : verdict } as const;
  const ruling = { ...rulingOf(judgement, moves, { puzzle, names: reading.pegs.order }, run), report };
  const [contradiction] = contradictions;
  if (verdict !== "wrong-output" || !contradiction) return ruling;
  const before = text.split("\n", contradiction.line.number).join("\n");
  const finding = { kind: "contradiction", contradiction } as const;
  return { ...ruling, verdict, finding, wrongAt: timeOf(run, before.length - 1) };
}
