// Judges a program that has been probed, with one number of disks after another.

import type { CodePart, Program } from "../../../evaluator/lower/form.js";
import { callsTo, isWithin, wholeLiteral } from "../../../evaluator/lower/query.js";
import { walk } from "../../../evaluator/lower/walk.js";
import type { Problem } from "../../../evaluator/parse/problem.js";
import type { Failure } from "../report.js";
import { tryLargeSizes } from "./large.js";
import { PROGRESS } from "./outcome.js";
import type { Probe, Terms } from "./probe.js";
import { type AnswerReading, isCounting, type Trial, trialOf } from "./reading.js";
import type { Examinee } from "./record.js";
import { judgeTrial } from "./trial.js";

export interface Examination extends Probe {
  readonly passed: readonly number[];
  readonly failure: Failure | undefined;
  /** The run that failed. */
  readonly failed: Trial | undefined;
  readonly obstacle: Problem | undefined;
}

export const SIZES = [1, 2, 3, 4, 5, 6, 7, 8];
/** A larger tower that is written in the program has too many moves to follow. */
const MOST_DISKS_MOVED = 10;

export async function examine(probed: Probe, terms: Terms): Promise<Examination> {
  const { trial: first, reading } = probed;
  const { subject, drive } = first;
  const passed: number[] = [];
  const steps: number[] = [];
  for (const disks of sizesFor(probed, terms)) {
    const trial = disks === first.disks ? first : trialOf(subject, drive, disks);
    const { failure, isVoid, obstacle } = trial === first ? probed.outcome : await judgeTrial(trial, reading);
    const isBeyondIt = obstacle?.kind === "budget" && disks > first.disks;
    if (obstacle && !isBeyondIt)
      return { ...probed, passed, failure: undefined, failed: undefined, obstacle };
    if (failure && disks !== drive.written[0] && (await isFaultOfResizing(probed, failure, terms))) continue;
    if (failure) {
      // A program that is right at several sizes was surely run and read as it was meant to be.
      const isCertain = failure.isCertain || (passed.length > 1 && isReadFromEvents(failure, reading));
      // A first run that was cut short may not have shown the goal.
      const isGoalInDoubt = failure.verdict === "wrong-peg" && !terms.aim;
      const sure = isCertain && !isGoalInDoubt ? undefined : probed.outcome.failure;
      const isSurerLater = sure?.isCertain && sure.symptom.kind === "stopped";
      if (isSurerLater) continue;
      return {
        ...probed,
        passed,
        failure: { ...failure, isCertain },
        failed: { ...trial, disks: failure.disks ?? disks },
        obstacle: undefined,
      };
    }
    if (!isVoid) passed.push(disks);
    steps.push(trial.recording.result.steps);
  }
  const examined = { ...probed, passed, failure: undefined, failed: undefined, obstacle: undefined };
  return isCounting(reading) && passed.length > 0 ? tryLargeSizes(examined, steps) : examined;
}

/** Many a wrong program is right with one disk or two. */
export function isShownRight({ passed }: Examination): boolean {
  return passed.some((disks) => disks > 2);
}

function isReadFromEvents({ symptom }: Failure, { format, listAim }: AnswerReading): boolean {
  if (symptom.kind === "moves") return format?.isClear ?? listAim !== undefined;
  return symptom.kind !== "claim" && symptom.kind !== "stopped";
}

function sizesFor({ trial: { drive, disks } }: Probe, terms: Terms): number[] {
  if (drive.sizing === "as-written") return [disks];
  const more = [...drive.written, terms.disks ?? 0].filter(
    (size) => size > SIZES.length && size <= MOST_DISKS_MOVED,
  );
  return [...SIZES, ...new Set(more)].sort((one, other) => one - other);
}

/** A program that is right as it stands may have been built for that size alone, with arrays to match. */
async function isFaultOfResizing(
  { trial: { subject, drive }, reading }: Probe,
  { symptom }: Failure,
  terms: Terms,
): Promise<boolean> {
  const [own = 0] = drive.written;
  if (drive.sizing !== "literal" || own < 3 || own > MOST_DISKS_MOVED) return false;
  // A rewritten program is trusted only once a mended copy has been right at the other sizes.
  if (drive.rewritten) return terms.aim === undefined;
  const problem = symptom.kind === "stopped" ? symptom.problem : undefined;
  const isOutgrown = problem?.kind === "crash" && problem.crash === "index" && hasSizedArray(subject.program);
  if (!isOutgrown && !hasSecondSize(subject, own)) return false;
  const outcome = await judgeTrial(trialOf(subject, drive, own), reading);
  return outcome.progress === PROGRESS.right;
}

/** Whether a second number in the program could stand for this size. */
function hasSecondSize({ program, solver }: Examinee, disks: number): boolean {
  const parts = walk(program.body);
  const isOutside = (part: CodePart): boolean => !solver || !isWithin(part, solver.definition);
  const related = [disks - 1, disks, disks + 1, 2 ** disks - 1, 2 ** disks];
  // Pegs that are passed as 1, 2 and 3 are no sizes.
  const pegs = solver
    ? callsTo(solver.definition, program.body).flatMap(({ args }) => args.toSpliced(solver.count ?? 0, 1))
    : [];
  const numbers = parts.filter(
    (part) =>
      isOutside(part) && related.includes(wholeLiteral(part) ?? 0) && !pegs.some((peg) => peg === part),
  );
  return numbers.length > 1;
}

function hasSizedArray({ body }: Program): boolean {
  return walk(body).some(
    (part) =>
      (part.kind === "declare" || part.kind === "new") && part.type.kind === "array" && part.type.size,
  );
}
