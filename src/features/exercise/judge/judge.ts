// The judge: it runs every case, and the worst verdict stands.
import type { Program } from "../../../evaluator/lower/form.js";
import { isFault } from "../../../evaluator/parse/problem.js";
import type { Limits } from "../../../evaluator/run/events.js";
import { textOf } from "../../../evaluator/run/inspect.js";
import { tableFilledBy } from "../../../evaluator/run/own-start.js";
import type { Towers } from "../../../hanoi/puzzle.js";
import type { Report } from "../../check/report.js";
import type { ExerciseCase, ExerciseRules } from "../exercise.js";
import { listIn, type TimedMove } from "./lists.js";
import type { Run } from "./run.js";
import type { Place } from "./values.js";
import { isWorse, notFollowedAt, type Ruling, worstOf } from "./verdict.js";

/** A ruling, with the moves that it was made on. */
export interface Compared extends Ruling {
  readonly towers?: { readonly start: Towers; readonly moves: readonly TimedMove[] } | undefined;
  /** What `check` made of the text, where no exercise states its form. */
  readonly report?: Report | undefined;
}

/** One thing that a program is asked, whether an exercise states it or a reading does. */
export interface Case {
  /** The steps that a right program takes. */
  readonly steps: number;
  /** An exercise's case, and what its model shows, for a person to read. */
  readonly stated?: ExerciseCase;
  readonly expected?: readonly { readonly of: "printed" | Place; readonly text: string }[];
  /** A reading's size, if the program shows one, and any that it is given first in the same run. */
  readonly disks?: number | undefined;
  readonly after?: number | undefined;
  /** A ruling in place of a run, for a program that cannot be started as the case asks. */
  run(program: Program, limits?: Partial<Limits>): Run | Ruling;
  /** Is given only a run that has finished. */
  compare(run: Run): Compared | Promise<Compared>;
}

export interface Suite {
  readonly cases: readonly Case[];
  readonly recursion?: ExerciseRules["recursion"];
}

export interface CaseResult extends Compared {
  readonly case: Case;
  readonly run?: Run | undefined;
}

/** How many times worse than on its small cases a program must compare with the model to be too slow. */
const FALLS_BEHIND = 10;

export async function judge(program: Program, { cases, recursion }: Suite): Promise<CaseResult[]> {
  const results: CaseResult[] = [];
  for (const it of cases) results.push(await judgeCase(program, it));
  return results.map((result) => ({
    ...result,
    ...worstOf(withSpeed(result, results), methodOf(result, results, recursion) ?? result),
  }));
}

export async function judgeCase(program: Program, it: Case, limits?: Partial<Limits>): Promise<CaseResult> {
  const run = it.run(program, limits);
  if ("verdict" in run) return { case: it, ...run };
  const ruling = stoppedRuling(run, it) ?? (await it.compare(run));
  // A call skips `main`, so it may fail only for want of what that sets up.
  const isCross = run.options.enter && isWorse(ruling.verdict, "wrong-format");
  const setup = isCross && program.main && tableFilledBy(program.main);
  return { case: it, run, ...(setup ? notFollowedAt(setup, program) : ruling) };
}

function stoppedRuling(run: Run, { stated }: Case): Ruling | undefined {
  const { outcome: problem, call, program, lastTime } = run;
  if (problem.kind === "finished") return undefined;
  // A list has changed since the call, so it is not shown.
  const args = call?.args.map((arg) => (listIn(arg) ? "…" : textOf(arg, program.language)));
  const text =
    call && call.definition !== program.main ? `${call.definition.name}(${args?.join(", ")})` : undefined;
  // Where C and JavaScript go on with no value, these two raise an error.
  const failsToRead = stated && problem.kind === "input" && ["python", "java"].includes(program.language);
  const fault = problem.kind === "endless" ? "endless" : "does-not-run";
  return {
    verdict: isFault(problem) || failsToRead ? fault : undefined,
    finding: { kind: "stopped", problem, call: text },
    wrongAt: lastTime,
  };
}

/** A run that is out of steps is declined, unless the others show that its work outgrows the model's. */
function withSpeed(result: CaseResult, all: readonly CaseResult[]): Ruling {
  if (!isOutOfSteps(result)) return result;
  const lagOf = ({ run, case: { steps } }: CaseResult): number => (run?.steps ?? 0) / steps;
  const finished = all.filter((it) => !isOutOfSteps(it));
  const lags = finished.map(lagOf).sort((one, other) => one - other);
  const usual = lags.length > 1 ? lags[lags.length >> 1] : undefined;
  const isRight = finished.every(({ verdict }) => verdict === "optimal" || verdict === "wrong-format");
  const fallsBehind = isRight && usual !== undefined && lagOf(result) > FALLS_BEHIND * usual;
  return fallsBehind ? { verdict: "too-slow", finding: { kind: "too-slow" }, wrongAt: undefined } : result;
}

export function isOutOfSteps({ run }: CaseResult): boolean {
  return run?.outcome.kind === "budget" && ["steps", "memory"].includes(run.outcome.budget);
}

export function methodOf(
  { run }: CaseResult,
  all: readonly CaseResult[],
  recursion: Suite["recursion"],
): Ruling | undefined {
  const neverRecurses = (): boolean =>
    all.every((it) => it.run && it.finding?.kind !== "stopped" && it.run.recursesAt === undefined);
  const breaks = recursion === "forbidden" ? run?.recursesAt !== undefined : recursion && neverRecurses();
  if (!recursion || !breaks) return undefined;
  return { verdict: "wrong-method", finding: { kind: "method", recursion }, wrongAt: run?.recursesAt };
}
