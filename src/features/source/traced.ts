// The run of a judged program that the debugger steps through.

import type { CaseResult } from "../exercise/judge/judge.js";
import type { Traced } from "./debugger/stops.js";
import { TRYING } from "./reading/sizing.js";
import type { SourceReport } from "./report.js";

const USUAL_DISKS = 3;

/** The run that shows the fault, or else a small one. Nothing if it calls none of the program's functions. */
export function tracedOf(report: SourceReport): Traced | undefined {
  const { verdict } = report.shown;
  const isWrong = verdict !== undefined && verdict !== "optimal" && verdict !== "too-slow";
  const { run, towers, wrongAt } = isWrong ? report.shown : { ...usualOf(report), wrongAt: undefined };
  if (!run || [...run.called].every((it) => it === run.program.main)) return undefined;
  return { program: run.program, options: run.options, towers, wrongAt };
}

/** A program that shows no towers, such as a factorial, keeps the number that its author gave it. */
function usualOf({ cases, reading }: SourceReport): Pick<CaseResult, "run" | "towers"> | undefined {
  const usual = cases.find((it) => it.case.disks === USUAL_DISKS) ?? cases[0];
  const [written] = reading && !reading.answer ? reading.sizing.written : [];
  return usual?.run && written ? { run: reading?.sizing.run(usual.run.program, written, TRYING) } : usual;
}
