// The run of a judged program that the debugger steps through.
import type { Traced } from "./debugger/stops.js";
import type { SourceReport } from "./report.js";

const USUAL_DISKS = 3;

/** The run that shows the fault, or else a small one. Nothing if it calls none of the program's functions. */
export function tracedOf({ shown, cases }: SourceReport): Traced | undefined {
  const usual = cases.find((it) => "disks" in it.case && it.case.disks === USUAL_DISKS) ?? cases[0];
  const isWrong = shown.verdict !== undefined && shown.verdict !== "optimal" && shown.verdict !== "too-slow";
  const { run, towers, wrongAt } = isWrong ? shown : { ...usual, wrongAt: undefined };
  if (!run || [...run.called].every((it) => it === run.program.main)) return undefined;
  return { program: run.program, options: run.options, towers, wrongAt };
}
