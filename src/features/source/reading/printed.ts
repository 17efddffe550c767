// The ruling on the moves that a program with no exercise prints, which the reader of `check` finds.
import type { Puzzle, Trip } from "../../../hanoi/puzzle.js";
import { check } from "../../check/check.js";
import { Doubt } from "../../check/doubt.js";
import type { Reading as TextReading } from "../../check/infer/readings.js";
import type { CheckTask, Report } from "../../check/report.js";
import type { Compared } from "../../exercise/judge/judge.js";
import type { TimedMove } from "../../exercise/judge/lists.js";
import { rulingOf } from "../../exercise/judge/moves.js";
import { type Run, timeOf } from "../../exercise/judge/run.js";
import { isWorse, UNREADABLE, worstOf } from "../../exercise/judge/verdict.js";
import { givenTo } from "./answer.js";
import type { RootCall, SizedRun } from "./sized-run.js";

export async function reportOn(text: string, task: CheckTask): Promise<Report | undefined> {
  try {
    return await check([text], { ...task, hasFrom: true, hasTo: true, hasRules: true });
  } catch (error) {
    if (error instanceof Doubt) return undefined;
    throw error;
  }
}

export async function ruleOnText(run: SizedRun, held: TextReading, puzzle: Puzzle): Promise<Compared> {
  const solving = run.roots.filter(({ prints }) => prints);
  const runs = run.roots.length === 1 ? "one" : undefined;
  const all = await ruleOnRuns(run.text, run, { ...puzzle, held, runs });
  const isUncut = solving[0]?.disks === puzzle.disks && (all.report?.runs.length ?? 0) < solving.length;
  if (!isUncut || solving.length === 1) return all;
  const [first = UNREADABLE, ...others] = await Promise.all(
    solving.map((root, index) => ruleOnCall(root, solving[index + 1]?.offset, run, { ...puzzle, held })),
  );
  return worstOf(first, ...others);
}

/**
 * One of several solutions that the reader could not tell apart. Only its moves are judged, since a
 * number between two may belong to either; and only a call like the first can be blamed.
 */
async function ruleOnCall(
  root: RootCall,
  end: number | undefined,
  run: SizedRun,
  task: CheckTask & Puzzle,
): Promise<Compared> {
  const [first = root] = run.roots.filter(({ prints }) => prints);
  const isAlike =
    root.call.definition === first.call.definition && `${givenTo(root, run)}` === `${givenTo(first, run)}`;
  const text = run.text.slice(root.offset, end).padStart(end ?? run.text.length);
  const own = { ...task, disks: root.disks, runs: "one" } as const;
  const held = await ruleOnRuns(text, run, own);
  const ruling =
    isAlike || held.towers?.moves.length ? held : await ruleOnRuns(text, run, { ...own, held: undefined });
  const { finding, towers, verdict } = ruling;
  const isCounter =
    finding?.kind === "contradiction" && ["total", "step"].includes(finding.contradiction.kind);
  if (isCounter || verdict === "optimal") return { verdict: "optimal", towers };
  return isAlike && isWorse(verdict, undefined) ? ruling : UNREADABLE;
}

async function ruleOnRuns(text: string, run: Run, task: CheckTask & Puzzle): Promise<Compared> {
  const all: TimedMove[] = [];
  const onMove = (trip: Trip, end: number): number => all.push({ trip, time: timeOf(run, end - 1) });
  const report = await reportOn(text, { ...task, onMove });
  if (report?.kind !== "list") return UNREADABLE;
  const { verdict, contradictions, illegal, runs, reading } = report;
  const earlier = runs.slice(
    0,
    Math.max(
      0,
      runs.findIndex(({ puzzle }) => puzzle === report.puzzle),
    ),
  );
  const start = earlier.reduce((sum, it) => sum + (it.kind === "list" ? Number(it.moves) : 0), 0);
  const moves = all.slice(start, start + Number(report.moves));
  const target = { puzzle: report.puzzle, names: reading.pegs.order };
  const judgement = {
    ...report,
    verdict: verdict === "wrong-output" ? "optimal" : verdict,
    illegal,
  } as const;
  const ruling = { ...rulingOf(judgement, moves, target, run), report };
  const [contradiction] = contradictions;
  if (verdict !== "wrong-output" || !contradiction) return ruling;
  const before = text.split("\n", contradiction.line.number).join("\n");
  return {
    ...ruling,
    verdict,
    finding: { kind: "contradiction", contradiction },
    wrongAt: timeOf(run, before.length - 1),
  };
}
