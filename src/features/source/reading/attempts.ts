// Judges the edits of a program that has no exercise. They are all held to one reading.

import type { Program } from "../../../evaluator/lower/form.js";
import { isFault } from "../../../evaluator/parse/problem.js";
import { allPegs, type Trip } from "../../../hanoi/puzzle.js";
import { unlessDoubt } from "../../check/doubt.js";
import type { CheckTask } from "../../check/report.js";
import { attemptOn } from "../../exercise/judge/attempt.js";
import type { Case, Suite } from "../../exercise/judge/judge.js";
import type { Run } from "../../exercise/judge/run.js";
import { RIGHT } from "../../exercise/judge/verdict.js";
import type { Attempt } from "../../exercise/repair/fix.js";
import { judgeProgram } from "../judge-source.js";
import { checkTaskOf, type SourceReport, sizesPassed } from "../report.js";
import { casesOf, SMALL_SIZES } from "./cases.js";
import { propose, type Reading } from "./reading.js";
import { rolesOf } from "./roles.js";
import { rootsOf } from "./sized-run.js";

type Judged = Pick<SourceReport, "verdict" | "cases" | "reading">;

/** What it costs to read a program afresh, and to judge it whole, in steps. */
const CHARGES = { reading: 10_000, whole: 50_000 };
/** Longer cases are left to the whole judgement, which an edit gets once it passes these and the first that failed. */
const QUICK_CASE = 60;
const SPARE_WORDS = /aux|spare|via|te?mp|help|buf|mid|inter|using|by|other/i;
const TARGET_WORDS = /^to|to$|dest|dst|target|goal|end|final|^c$|^z$/i;

/** A program that stops before it shows an answer is read from the first of its edits that shows one. */
export function attemptsOnReading(report: SourceReport): (edited: Program) => Promise<Attempt> {
  const asked = checkTaskOf(report.task);
  const { reading, cases } = report;
  const original = cases[0]?.run?.program;
  const own = reading && original ? suitesOf(original, reading, asked) : [];
  const failed = cases.find(({ verdict }) => verdict !== "optimal");
  const tried = cases.filter((it) => it === failed || it.case.steps <= QUICK_CASE);
  const isKept = ({ disks }: Case): boolean => tried.some((it) => it.case.disks === disks);
  const kept = own.map((suite) => ({ cases: suite.cases.filter(isKept) }));
  // A call that showed no answer has arguments that we guessed, and they may stop even a right program.
  const certain = reading?.sizing.kind === "call" ? [] : (kept[0]?.cases ?? []);
  let suites: readonly Suite[] = reading?.answer ? kept : [];

  return async (edited) => {
    if (suites.length === 0) {
      const attempt = await finishes(edited, certain);
      if (attempt.problem && isFault(attempt.problem)) return attempt;
      const proposed = await propose(edited, asked).catch(unlessDoubt);
      if (!proposed?.answer) {
        const stopped = await finishes(edited, proposed ? casesOf(edited, proposed, asked) : []);
        return { ...stopped, steps: stopped.steps + CHARGES.reading };
      }
      suites = suitesOf(edited, proposed, asked);
    }
    const attempt = await bestOn(edited, suites, report);
    if (!attempt.passes) return attempt;
    const now = await judgeProgram(edited, report.task).catch(unlessDoubt);
    const passes = now !== undefined && keepsTo(report, now, asked);
    return {
      ...attempt,
      passes,
      isUnusual: passes && !(isUsual(report, now, asked) && keepsOtherLines(report, now)),
      steps: attempt.steps + CHARGES.whole,
    };
  };
}

/** Shows only whether the program stops. */
async function finishes(program: Program, cases: readonly Case[]): Promise<Attempt> {
  const suite = { cases: cases.slice(0, 3).map((it) => ({ ...it, compare: () => RIGHT })) };
  return { ...(await attemptOn(program, suite, [])), passes: false, progress: 0 };
}

/** Wrong moves do not show where they were meant to go, so there is a suite for each trip that they might make. */
function suitesOf(program: Program, reading: Reading, asked: CheckTask): Suite[] {
  const { answer } = reading;
  if (!answer) return [{ cases: casesOf(program, reading, asked) }];
  const goals = asked.hasTo ? [] : allPegs(asked.pegs).map((to) => ({ from: answer.from, to }));
  const trips: Trip[] = [answer, ...(answer.isRight ? [] : [asked, ...goals])];
  return [...new Map(trips.map(({ from, to }) => [`${from} ${to}`, { from, to }])).values()]
    .filter(({ from, to }) => from !== to)
    .map((trip) => ({ cases: casesOf(program, { ...reading, answer: { ...answer, ...trip } }, asked) }));
}

/** The first case, with its one move, shows which trip an edited program makes. */
async function bestOn(edited: Program, suites: readonly Suite[], { cases }: SourceReport): Promise<Attempt> {
  const attempts: Attempt[] = [];
  for (const suite of suites) {
    const attempt = await attemptOn(edited, suite, cases);
    attempts.push(attempt);
    if (attempt.progress >= 1 || attempt.progress === 0) break;
  }
  return attempts.reduce((best, it) => (it.progress > best.progress ? it : best));
}

/** The edited program must be right as its author will send it, at the same size, and do all that it did. */
function keepsTo(was: Judged, now: Judged, asked: CheckTask): boolean {
  const [before, after] = [was.reading, now.reading];
  if (now.verdict !== "optimal" || !after?.answer) return false;
  const passed = sizesPassed(now);
  const isSameSize = (before?.sizing.written ?? []).every(
    (disks, index) => after.sizing.written[index] === disks,
  );
  const isStillStarted =
    after.sizing.kind !== "call" ||
    !before?.answer ||
    (before.sizing.kind === "call" && was.verdict !== undefined);
  const mendsSmallSizes = was.cases.every(
    ({ verdict, case: { disks = 0 } }) =>
      !verdict || verdict === "optimal" || !SMALL_SIZES.includes(disks) || passed.includes(disks),
  );
  const isShownRight = after.sizing.kind === "as-written" || passed.length > 1;
  // Moves that are never right do not show that the tower was meant to start on another peg.
  const isStartKnown =
    before?.answer?.kind !== "moves" || after.answer.from === asked.from || sizesPassed(was).length > 0;
  return (
    isSameSize &&
    isStartKnown &&
    isStillStarted &&
    isShownRight &&
    (!before?.answer || (before.answer.kind === after.answer.kind && mendsSmallSizes)) &&
    solutionsIn(now) >= solutionsIn(was) &&
    hasTotal(now) >= hasTotal(was)
  );
}

const hasTotal = ({ cases }: Judged): boolean => cases.some(({ report }) => report?.isTotalJudged);

/** How many different solvers print. */
function solutionsIn({ cases }: Judged): number {
  const printing = cases.flatMap(({ run }) => rootsOf(run)).filter(({ start, end }) => end > start);
  return new Set(printing.map(({ call }) => call.definition)).size;
}

/** Where only the total was wrong, the lines beside it should stay as they were. */
function keepsOtherLines({ shown }: SourceReport, now: Judged): boolean {
  const { report } = shown;
  const [wrong, ...others] = report?.verdict === "wrong-output" ? report.contradictions : [];
  if (wrong?.kind !== "total" || others.length > 0) return true;
  const besideIt = (run: Run | undefined): string =>
    `${run?.output.split("\n").toSpliced(wrong.line.number - 1, 1)}`;
  return now.cases.some(({ run }) => besideIt(run) === besideIt(shown.run));
}

/**
 * A program can be one edit from two right ones. It more likely ends on C, unless its names and its one disk say otherwise.
 * Only names can tell a wrong print in `(n, from, to, via)` from a wrong second call in `(n, from, via, to)`: they run alike.
 */
function isUsual(was: Judged, now: Judged, asked: CheckTask): boolean {
  const answer = now.reading?.answer;
  const { source = "", target = "", spare = "" } = rolesOf(now.cases[0]?.run, answer) ?? {};
  const saysSpare = (name: string): boolean => SPARE_WORDS.test(name);
  const saysTarget = (name: string): boolean => TARGET_WORDS.test(name) && !saysSpare(name);
  const isMisnamed = [source, target].some(saysSpare) || [source, spare].some(saysTarget);
  const isTurned = sizesPassed(was).includes(1) && was.reading?.answer?.to !== answer?.to;
  return (
    answer?.from === asked.from &&
    !isMisnamed &&
    (answer.to === asked.to || (!isTurned && (saysTarget(target) || saysSpare(spare))))
  );
}
