// Whether an edited program that passes is a fix worth offering.

import { codeOf } from "../../../evaluator/lower/query.js";
import { rolesOf } from "../judge/calls.js";
import { countsFromZero } from "../judge/claims.js";
import { type Examination, isShownRight, SIZES } from "../judge/examine.js";
import type { Probe } from "../judge/probe.js";
import { isCounting } from "../judge/reading.js";
import type { Failure, SlipKind } from "../report.js";
import type { Slip } from "./edits.js";
import { pegNamesOf, usesOf } from "./pegs.js";

/** The edits that change which statements run. */
const STEERING: SlipKind[] = ["base-case", "missing-base-case", "missing-return", "order", "indentation"];
const SPARE_WORDS = /aux|spare|via|te?mp|help|buf|mid|inter|using|by|other/i;
const TARGET_WORDS = /^to|to$|dest|dst|target|goal|end|final|^c$|^z$/i;

/** An edit may not make a program right by having it do less, or do another exercise. */
export function keepsTo(before: Probe, after: Probe): boolean {
  const judged = after.outcome.judged ?? [];
  const [was, is] = [before.reading.exercise, after.reading.exercise];
  const isSameExercise =
    was === is || !isCounting(after.reading) || before.trial.recording.problem !== undefined;
  const { sizing } = before.trial.drive;
  const isSizedAlike = sizing === after.trial.drive.sizing || sizing === "as-written";
  return isSameExercise && isSizedAlike && (before.outcome.judged ?? []).every((it) => judged.includes(it));
}

/** Nor by leaving the fault where it is: in a print that is no longer read, or in a statement that is no longer run. */
export function hidesFault({ kind }: Slip, before: Probe, after: Probe): boolean {
  if (kind !== "missing-print" && !STEERING.includes(kind)) return false;
  // A line with a peg in it that is no move may be the one that was wrong.
  const isUnclear =
    after.reading.format?.isClear === false && before.outcome.failure?.symptom.kind === "moves";
  return isUnclear || bypasses(before, after);
}

/** Whether a statement that crashed, or that handles the pegs, is still there and is not reached. */
function bypasses(before: Probe, after: Probe): boolean {
  const { subject, recording } = before.trial;
  const crashLine = recording.problem?.kind === "crash" ? recording.problem.line : undefined;
  const pegs = subject.solver ? pegNamesOf(subject.solver.definition) : [];
  const needed = [...recording.result.reached]
    .filter((statement) => statement.line === crashLine || usesOf(pegs, statement).length > 0)
    .map((statement) => codeOf(subject.program, statement));
  const { program } = after.trial.subject;
  const reached = [...after.trial.recording.result.reached].map((statement) => codeOf(program, statement));
  return needed.some((code) => program.source.includes(code) && !reached.some((it) => it.includes(code)));
}

/** Nor by turning down the size that failed, or by being right only at the size that is written in it. */
export function isProved(examination: Examination, failure: Failure | undefined): boolean {
  const { passed, obstacle, trial } = examination;
  const { sizing, written } = trial.drive;
  const upToOwn = SIZES.filter((disks) => disks <= Math.max(3, ...written));
  const due = {
    "as-written": [],
    literal: upToOwn,
    call: SIZES,
    input: failure?.disks ? [failure.disks] : [],
  }[sizing];
  const isPassed = (disks: number): boolean =>
    passed.includes(disks) || (disks > SIZES.length && disks < Math.max(...passed));
  return !obstacle && isShownRight(examination) && due.every(isPassed);
}

/**
 * A program can be one edit from two right ones. The author more likely meant
 * the one that ends on C, unless their own names for the pegs say otherwise, and the one that counts from 1.
 */
export function isUsual(
  { trial, reading: { aim }, outcome }: Examination,
  was: Failure | undefined,
): boolean {
  if (was?.symptom.kind === "claim" && countsFromZero(outcome.judged)) return false;
  const { source = "", target = "", spare = "" } = rolesOf(trial, aim) ?? {};
  const saysSpare = (name: string): boolean => SPARE_WORDS.test(name);
  const saysTarget = (name: string): boolean => TARGET_WORDS.test(name) && !saysSpare(name);
  const isMisnamed = [source, target].some(saysSpare) || [source, spare].some(saysTarget);
  return aim.from === 0 && !isMisnamed && (aim.to === 2 || saysTarget(target) || saysSpare(spare));
}
