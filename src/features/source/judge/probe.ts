// Finds how a program is to be run and read.

import type { Program } from "../../../evaluator/lower/form.js";
import type { Limits } from "../../../evaluator/run/events.js";
import type { Peg } from "../../../hanoi/puzzle.js";
import type { Aim } from "../report.js";
import { type Drive, drivesOf } from "./drives.js";
import { PROGRESS, type TrialOutcome } from "./outcome.js";
import { type AnswerReading, readingOf, type Trial, trialOf } from "./reading.js";
import type { Examinee } from "./record.js";
import { findSolver } from "./solver.js";
import { judgeTrial } from "./trial.js";

export interface Terms {
  readonly to?: Peg | undefined;
  readonly disks?: number | undefined;
  /** The name of the one drive to use, and the aim, where a mended copy has shown them. */
  readonly drive?: string | undefined;
  readonly aim?: Aim | undefined;
  readonly limits?: Partial<Limits>;
}

/** The first look at a program: one run, large enough to tell its pegs from its other numbers. */
export interface Probe {
  readonly trial: Trial;
  readonly reading: AnswerReading;
  readonly outcome: TrialOutcome;
}

const PROBED_DISKS = 5;

/** Nothing when there is no way to run the program. Of several ways, it takes the one that gets furthest. */
export async function probe(program: Program, terms: Terms): Promise<Probe | undefined> {
  const subject = { program, solver: findSolver(program) };
  const drives = drivesOf(subject, terms.to, terms.limits);
  const named = drives.filter(({ name }) => name === terms.drive);
  let best: Probe | undefined;
  for (const drive of named.length > 0 ? named : drives) {
    const trial = firstTrial(subject, drive, terms);
    const read = await readingOf(trial, terms.to);
    const isSamePegs = terms.aim?.names.every((name) => read.aim.names.includes(name));
    const reading = terms.aim && isSamePegs ? withAim(read, terms.aim) : read;
    const outcome = await judgeTrial(trial, reading);
    if (!best || outcome.progress > best.outcome.progress) best = { trial, reading, outcome };
    const hadItsInput = drive.sizing === "input" && !trial.recording.isStarved && !outcome.isVoid;
    if (outcome.progress === PROGRESS.right || (hadItsInput && outcome.failure?.isCertain)) break;
  }
  return best;
}

function withAim(reading: AnswerReading, aim: Aim): AnswerReading {
  return { ...reading, aim, listAim: reading.format ? reading.listAim : reading.listAim && aim };
}

function firstTrial(subject: Examinee, drive: Drive, terms: Terms): Trial {
  if (drive.sizing !== "as-written" && !drive.rewritten)
    return trialOf(subject, drive, PROBED_DISKS, terms.limits);
  const trial = trialOf(subject, drive, drive.written[0] ?? terms.disks ?? 0, terms.limits);
  const { lists, lines, roots } = trial.recording;
  const largest =
    roots.length > 1 && !drive.rewritten ? Math.max(...roots.map(({ disks = 0 }) => disks)) : trial.disks;
  // With nothing to go by, a tower has about as many moves as there are lines.
  const disks = lists?.disks ?? (largest || Math.max(1, Math.floor(Math.log2(lines.length + 1))));
  return { ...trial, disks };
}
