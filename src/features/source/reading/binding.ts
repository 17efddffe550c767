// Which of a reading's cases count. The sizes are our choice, and a program need not be meant for them all.
import { type CaseResult, isOutOfSteps } from "../../exercise/judge/judge.js";
import { UNREADABLE, type Verdict } from "../../exercise/judge/verdict.js";
import { SMALL_SIZES } from "./cases.js";
import type { Reading } from "./reading.js";
import { rootsOf, type SizedRun } from "./sized-run.js";

/** What a solver does wrong by itself, whatever else in the program is made for one size. */
const SOLVERS_OWN: readonly (Verdict | undefined)[] = ["endless", "illegal", "incomplete", "wrong-peg"];

/** The results without those that say nothing against the program. */
export function bindingOf(results: readonly CaseResult[], reading: Reading): CaseResult[] {
  const { sizing, answer } = reading;
  const finished = results.filter(({ run }) => run?.outcome.kind === "finished");
  // It may be a program about something else, which was never meant for some of these sizes.
  if (!answer && finished.length > 0) return finished;
  if (mayBeMisread(results, reading)) return results.map((result) => ({ ...result, ...UNREADABLE }));
  const isWrittenRight = results.every(
    ({ case: { disks = 0 }, verdict }) => !sizing.written.includes(disks) || verdict === "optimal",
  );
  const kept = results.flatMap((result): CaseResult[] => {
    const { disks = 0 } = result.case;
    if (result.verdict === "optimal" || sizing.kind === "as-written") return [result];
    if (answer?.kind === "count" && disks > SMALL_SIZES.length) return overflows(result) ? [result] : [];
    if (result.verdict === "too-slow" && answer?.kind !== "pairs") return [{ ...result, ...UNREADABLE }];
    if (isTurnedAway(result, results)) return [];
    if (sizing.kind !== "literal" || sizing.written[0] === disks || disks > SMALL_SIZES.length)
      return [result];
    return atOtherSize(result, reading, isWrittenRight);
  });
  return kept.length > 0 ? kept : [...results];
}

/** What else it reads may be a player's moves or a step's number, unless it is right with our input. */
function mayBeMisread(results: readonly CaseResult[], { isGeneral, sizing }: Reading): boolean {
  const runs = results.flatMap(({ run }) => (run as SizedRun | undefined) ?? []);
  const readsMore = runs.some(({ asksAgain, isMisfed }) => asksAgain && (isMisfed || !isGeneral));
  return sizing.kind === "input" && readsMore && results.filter((it) => it.verdict === "optimal").length < 2;
}

/** No largest size is stated, and a count may be meant as a remainder. */
function overflows({ finding }: CaseResult): boolean {
  return finding?.kind === "counts" && finding.judgement.cause !== undefined;
}

/** The program checks the size, and does not hand this one to its solver as it does the others. */
function isTurnedAway(result: CaseResult, all: readonly CaseResult[]): boolean {
  const gapsOf = ({ run, case: { disks = 0 } }: CaseResult): number[] =>
    rootsOf(run).map((root) => root.disks - disks);
  const usual = all.filter(({ verdict }) => verdict === "optimal").flatMap(gapsOf);
  if (usual.length > 0) return !gapsOf(result).some((gap) => usual.includes(gap));
  const solves = (it: CaseResult): boolean => gapsOf(it).length > 0;
  return result.run?.outcome.kind === "finished" && !solves(result) && all.some(solves);
}

/** We changed a number that is written in the program, and others may depend on it. */
function atOtherSize(
  result: CaseResult,
  { isGeneral, answer }: Reading,
  isWrittenRight: boolean,
): CaseResult[] {
  const outcome = result.run?.outcome;
  const readsTowers = answer?.kind === "moves" && !answer.format.moves;
  if (isGeneral && !readsTowers && SOLVERS_OWN.includes(result.verdict)) return [result];
  if (answer?.kind === "count" || answer?.kind === "pairs") return isGeneral ? [result] : [];
  const outgrows = outcome?.kind === "undefined" || (outcome?.kind === "crash" && outcome.crash === "index");
  const crashes = result.verdict === "does-not-run" && !outgrows && !isOutOfSteps(result);
  return isGeneral && isWrittenRight && crashes ? [{ ...result, verdict: undefined }] : [];
}
