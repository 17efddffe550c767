// A hand-in's score, from the judge's report. Only heavy jobs load this, with the evaluator.
import { Refusal } from "../../../platform/errors.js";
import { pick, type Translated } from "../../../platform/language/language.js";
import type { Exercise } from "../../exercise/exercise.js";
import { EXTENSIONS, languageOfFile } from "../../exercise/language.js";
import { judgeSource } from "../../source/judge-source.js";
import { SMALL_SIZES } from "../../source/reading/cases.js";
import { type SourceReport, sizesPassed } from "../../source/report.js";
import type { Judged } from "../student/entry.js";
import { type StudentProgram, sourceOf } from "./program.js";
import { SCORE_BY_VERDICT, SCORES } from "./score.js";
import { programText } from "./text.js";

export interface JudgedProgram {
  readonly judged: Judged;
  /** With the extension of its language. */
  readonly program: StudentProgram;
  /** Only if its verdict gave the score. */
  readonly report?: SourceReport;
}

export async function judgeHandIn(
  sent: StudentProgram,
  exercise: Exercise | undefined,
): Promise<JudgedProgram> {
  let report: SourceReport;
  try {
    const source = sourceOf(sent);
    const task = { exercise, language: languageOfFile(`.${sent.extension}`, source) };
    report = await judgeSource(source, task);
    // Unlike `check`, an assignment has stated one tower. A program that is right with three disks may cut a long list.
    if (report.declined?.next === "variant" && !sizesPassed(report).includes(3))
      report = await judgeSource(source, { ...task, variant: "classic" });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { judged: { score: "unfollowed", reason: error.text }, program: sent };
  }
  const { language, verdict } = report;
  const { score, reason } = scoreOf(report);
  const cases = exercise && report.cases.map((it) => it.verdict ?? null);
  const program = { ...sent, extension: sent.extension ?? (language && EXTENSIONS[language]) };
  return reason
    ? { judged: { score, reason, cases, language }, program }
    : { judged: { score, verdict, cases, language }, program, report };
}

/** With a reason where the score is not the verdict's. */
interface Scoring {
  readonly score: Judged["score"];
  readonly reason?: Translated | undefined;
}

function scoreOf(report: SourceReport): Scoring {
  const { verdict, declined, isBlank, task } = report;
  if (isBlank && !mayBeUncalled(report))
    return { score: SCORES.broken, reason: pick(programText, (t) => t.blank) };
  if (!verdict) return { score: "unfollowed", reason: declined?.reason };
  const score = SCORE_BY_VERDICT[verdict];
  return (task.exercise ? undefined : notMoves(report, score)) ?? { score };
}

/** With no exercise to say how it is called, a function that showed nothing may never have been run. */
function mayBeUncalled({ task, declined, shown: { run } }: SourceReport): boolean {
  if (task.exercise || !run || declined?.next === "lesson") return false;
  return run.program.functions.some((it) => it !== run.program.main && !run.called.has(it));
}

/** The `moves` task asks for printed moves, with any number of disks. A verdict on less than that is no score. */
function notMoves({ reading, cases, verdict }: SourceReport, score: number): Scoring | undefined {
  if (!reading?.answer || score === SCORES.broken) return undefined;
  const at = (size: number): SourceReport["cases"][number] | undefined =>
    cases.find((it) => it.case.disks === size);
  if (reading.answer.kind !== "moves") {
    const run = at(SMALL_SIZES.length)?.run;
    const cannotHoldThem =
      run?.outcome.kind === "finished" && run.output.length < 2 ** SMALL_SIZES.length - 1;
    return cannotHoldThem
      ? { score: SCORES.broken, reason: pick(programText, (t) => t.otherTask) }
      : { score: "unfollowed", reason: pick(programText, (t) => t.movesUnread) };
  }
  // The task names no goal.
  if (verdict === "wrong-peg") return { score: "unfollowed", reason: pick(programText, (t) => t.goalVaries) };
  const isJudged =
    score > SCORES.wrong
      ? SMALL_SIZES.every((size) => at(size)?.verdict)
      : reading.sizing.kind !== "as-written";
  return isJudged
    ? undefined
    : { score: "unfollowed", reason: pick(programText, (t) => t.fixedSize(SMALL_SIZES.length)) };
}
