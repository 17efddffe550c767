// What `check --json` prints for source code.
import { pegName } from "../../hanoi/puzzle.js";
import { rolesOf } from "./reading/roles.js";
import { type Diagnosis, type SourceReport, sizesPassed } from "./report.js";

/** `exercise` is what the user called it. */
export function sourceJson(
  report: SourceReport,
  { faults, fix }: Diagnosis,
  exercise: string | undefined,
): object {
  const { verdict, language, reading, shown, cases } = report;
  const { finding } = shown;
  const passed = sizesPassed(report);
  const puzzle = finding?.kind === "moves" ? finding.puzzle : undefined;
  const ends = reading?.answer?.kind === "count" ? undefined : (reading?.answer ?? puzzle);
  const failsAt = shown.case?.disks ?? puzzle?.disks;
  const step =
    finding?.kind === "moves" ? finding.judgement.illegal?.step : finding?.kind === "no-move" && finding.step;
  const stated = report.task.exercise?.cases;
  return {
    verdict,
    disks: (verdict === "optimal" ? passed.at(-1) : failsAt) ?? null,
    kind: "source",
    language,
    exercise: exercise ?? reading?.answer?.kind ?? "moves",
    sizing: reading?.sizing.kind ?? null,
    passed,
    from: ends ? pegName(ends.from) : null,
    to: ends ? pegName(ends.to) : null,
    function: rolesOf(shown.run, reading?.answer) ?? null,
    firstBadStep: step ? Number(step) : null,
    faults,
    fixedSource: fix?.source ?? null,
    // A program that does not compile fails every case.
    cases: stated?.map((_, index) => ({ verdict: (cases[index] ?? shown).verdict ?? "not-judged" })),
  };
}
