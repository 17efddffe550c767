// Looks for the fault in a program that has failed. It changes neither the verdict nor the reading.

import type { Program } from "../../evaluator/lower/form.js";
import { Doubt } from "../check/doubt.js";
import { attempts } from "../exercise/judge/attempt.js";
import type { CaseResult } from "../exercise/judge/judge.js";
import { suiteOf } from "../exercise/judge/suite.js";
import type { Fault, Fix, Passes } from "../exercise/repair/fix.js";
import { findFix } from "../exercise/repair/search.js";
import { judgeProgram } from "./judge-source.js";
import { casesOf } from "./reading/cases.js";
import type { Reading } from "./reading/reading.js";
import { checkTaskOf, type Diagnosis, type SourceReport, sizesPassed } from "./report.js";

export async function diagnose(report: SourceReport): Promise<Diagnosis> {
  const { source, language, verdict, shown, isBlank } = report;
  if (!verdict || verdict === "optimal" || !language || isBlank) return { faults: [] };
  const problem = shown.finding?.kind === "stopped" ? shown.finding.problem : undefined;
  const fixes: Fix[] = [];
  for (const passes of verdict === "wrong-method" ? [] : await testsOf(report)) {
    const fix = await findFix({ source, language, problem }, passes);
    if (fix) fixes.push(fix);
    if (fix?.faults.length === 1) break;
  }
  const [fix] = fixes.sort((one, other) => one.faults.length - other.faults.length);
  return { faults: fix?.faults ?? faultsShown(report), fix };
}

/** With no fix, a line is named only if the program stops there. */
function faultsShown({ shown: { finding } }: SourceReport): Fault[] {
  if (finding?.kind !== "stopped") return [];
  const { problem } = finding;
  const { line } = problem;
  if (problem.kind === "endless" || problem.kind === "unknown-name") return [{ line, kind: problem.kind }];
  if (problem.kind === "syntax" && problem.fault === "full-width") return [{ line, kind: "full-width" }];
  return [{ line, kind: problem.kind === "syntax" || problem.kind === "compile" ? "syntax" : "crash" }];
}

/** Wrong moves may show no goal, so the usual one is tried before the one that a single disk reaches. */
async function testsOf(report: SourceReport): Promise<Passes[]> {
  const { task, reading, cases, language = "python" } = report;
  if (task.exercise) return [attempts(language, await suiteOf(task.exercise), cases)];
  const asked = checkTaskOf(task);
  const { answer } = reading ?? {};
  const program = cases[0]?.run?.program;
  const isOpen = answer && !answer.isRight && !asked.hasTo && answer.from !== asked.to;
  const goals = isOpen ? [...new Set([asked.to, answer.to])] : [answer?.to];
  return goals.map((to) => {
    const held = reading && {
      ...reading,
      answer: answer && to !== undefined ? { ...answer, to } : undefined,
    };
    const sized = held && program ? casesOf(program, held, asked) : [];
    const kept = sized.filter(
      ({ disks }) => held?.isGeneral || cases.some((it) => "disks" in it.case && it.case.disks === disks),
    );
    // With no answer to hold, the runs only have to finish.
    const suite = {
      cases: answer
        ? kept
        : kept.slice(0, 3).map((it) => ({ ...it, compare: () => ({ verdict: "optimal" as const }) })),
    };
    return attempts(language, suite, cases, (edited) => passesWhole(edited, report, held));
  });
}

/** The edited program must be right as its author will send it, and still print all that it did. */
async function passesWhole(
  edited: Program,
  { task, cases }: SourceReport,
  held: Reading | undefined,
): Promise<boolean> {
  const asked = checkTaskOf(task);
  const now = await judgeProgram(edited, task).catch((error: unknown) => {
    if (!(error instanceof Doubt)) throw error;
  });
  const { answer, sizing } = now?.reading ?? {};
  if (now?.verdict !== "optimal" || !answer) return false;
  const was = held?.answer;
  const isSameTrip = answer.from === (was?.from ?? asked.from) && answer.to === (was?.to ?? answer.to);
  const isSameSize = (held?.sizing.written ?? []).every((disks, index) => sizing?.written[index] === disks);
  if (!isSameTrip || !isSameSize || answer.kind !== (was ?? answer).kind) return false;
  if (held?.sizing.kind !== "as-written" && sizesPassed(now).length < 2) return false;
  const [before, after] = [printedBy(cases), printedBy(now.cases)];
  return [...before].every((it) => after.has(it));
}

const TOTAL = Symbol("a total that was judged");

/** The words that its runs print, but for a line that was found wrong. */
function printedBy(results: readonly CaseResult[]): Set<string | typeof TOTAL> {
  const printed = new Set<string | typeof TOTAL>();
  for (const { run, report, finding } of results.slice(0, 4)) {
    const wrong = finding?.kind === "contradiction" ? finding.contradiction.line.number - 1 : -1;
    if (run?.outcome.kind !== "finished") continue;
    const lines = run.output.split("\n").filter((_, index) => index !== wrong || !report?.isTotalJudged);
    for (const word of lines.join(" ").match(/\p{L}{2,}/gu) ?? []) printed.add(word);
    if (report?.isTotalJudged) printed.add(TOTAL);
  }
  return printed;
}
