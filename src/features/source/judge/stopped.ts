// Judges a run that did not finish.

import { walk } from "../../../evaluator/lower/walk.js";
import { lineAt } from "../../../evaluator/parse/mask.js";
import type { Problem } from "../../../evaluator/parse/problem.js";
import type { Failure } from "../report.js";
import { callText } from "./calls.js";
import { PROGRESS, type TrialOutcome, VOID } from "./outcome.js";
import type { Trial } from "./reading.js";

/** With more disks than this, a run may use up its budget by being slow. */
const SURELY_QUICK_DISKS = 5;

export function judgeStopped(trial: Trial, problem: Problem): TrialOutcome {
  const { recording, drive, disks, subject } = trial;
  const { repeats, call } = recording.result;
  const isSizeless = drive.sizing === "as-written" && drive.written.length === 0;
  const isTooDeep = problem.kind === "budget" && problem.budget === "depth";
  const blame = (verdict: Failure["verdict"], isCertain: boolean, shown = call): TrialOutcome => {
    const text =
      shown?.definition === subject.solver?.definition && shown ? callText(shown, trial) : undefined;
    const symptom = { kind: "stopped", problem, call: text, repeats: repeats !== undefined } as const;
    const line = (isTooDeep && shown?.site?.line) || problem.line;
    const failure = {
      verdict,
      disks: problem.kind === "unknown-name" || isSizeless ? undefined : disks,
      symptom,
      line,
      isCertain,
    };
    return { failure, progress: PROGRESS.stopped };
  };

  if (problem.kind === "unknown-name") {
    // A function on its own may lean on a variable that was not pasted with it.
    return { ...blame("does-not-run", drive.sizing !== "call"), progress: PROGRESS.unread };
  }
  if (problem.kind === "crash") {
    if (problem.crash === "raised" && recording.roots.length === 0) return VOID;
    const dependsOnArguments = drive.sizing === "call" && !recording.lists && problem.crash !== "arguments";
    const dependsOnInput = recording.readLines.has(problem.line) && recording.roots.length === 0;
    const isRunAsMeant = !drive.isGuess || drive.sizing === "as-written";
    return blame("does-not-run", isRunAsMeant && !dependsOnArguments && !dependsOnInput);
  }
  if (isTooDeep) {
    const shown = repeats ?? recording.spans.find((span) => (span.disks ?? 0) < 0)?.call ?? call;
    return blame("endless", repeats !== undefined || !drive.isGuess, shown);
  }
  const isSpent = problem.kind === "budget" && (problem.budget === "steps" || problem.budget === "output");
  if (isSpent && disks <= SURELY_QUICK_DISKS) return blame("endless", isInOpenLoop(trial, problem.line));
  return { ...VOID, obstacle: problem };
}

/** A loop that counts its turns may only be long. */
function isInOpenLoop({ subject: { program } }: Trial, line: number): boolean {
  return walk(program.body).some(
    (part) =>
      part.kind === "loop" && !part.update && part.line <= line && line <= lineAt(program.source, part.end),
  );
}
