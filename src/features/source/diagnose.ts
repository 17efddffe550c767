// Looks for the fault in a program that has failed. It never changes the verdict.
import type { Program } from "../../evaluator/lower/form.js";
import { attemptOn, passesBy } from "../exercise/judge/attempt.js";
import { needOf } from "../exercise/judge/model.js";
import { suiteOf } from "../exercise/judge/suite.js";
import type { Fault, SlipKind } from "../exercise/repair/fix.js";
import { findFix } from "../exercise/repair/search.js";
import { attemptsOnReading } from "./reading/attempts.js";
import type { Diagnosis, SourceReport } from "./report.js";

/** With no verdict, a program may be for another task. Only these slips are sought, and only if it shows nothing. */
const SILENCING: SlipKind[] = ["stray-semicolon", "indentation"];

export function isMendable({ verdict, isBlank, reading }: SourceReport): boolean {
  const isSilent = isBlank || reading?.sizing.kind === "call";
  return verdict ? verdict !== "optimal" && verdict !== "wrong-method" : isSilent;
}

export async function diagnose(report: SourceReport): Promise<Diagnosis> {
  const { source, language, verdict, task, cases } = report;
  if (!isMendable(report) || !language) return { faults: [] };
  const suite = task.exercise && (await suiteOf(task.exercise));
  const attempt = suite ? (edited: Program) => attemptOn(edited, suite, cases) : attemptsOnReading(report);
  const passes = passesBy(language, attempt, task.exercise && needOf(task.exercise));
  const fix = await findFix(source, language, passes, verdict ? undefined : SILENCING);
  return { faults: fix?.faults ?? faultsShown(report), fix };
}

/** With no fix, a line is named only if the program stops there. */
function faultsShown({ verdict, shown: { finding } }: SourceReport): Fault[] {
  if (!verdict || finding?.kind !== "stopped") return [];
  const { problem } = finding;
  const { line } = problem;
  if (problem.kind === "endless" || problem.kind === "unknown-name") return [{ line, kind: problem.kind }];
  if (problem.kind === "syntax" && problem.fault === "full-width") return [{ line, kind: "full-width" }];
  return [{ line, kind: problem.kind === "syntax" || problem.kind === "compile" ? "syntax" : "crash" }];
}
