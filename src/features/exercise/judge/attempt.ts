// What repair asks of the judge: an edited program on the cases, from the smallest up to the first that it fails.
import type { Program } from "../../../evaluator/lower/form.js";
import { readProgram } from "../../../evaluator/lower/read-program.js";
import type { SourceLanguage } from "../../../evaluator/parse/language.js";
import type { Need } from "../../../evaluator/resolve/resolver.js";
import type { Attempt, Passes } from "../repair/fix.js";
import { type CaseResult, judgeCase, methodOf, type Suite } from "./judge.js";
import { isWorse } from "./verdict.js";

/** Many edits make a program endless, so its runs get a few times the steps that were needed before. */
const STEPS = { least: 20_000, times: 10 };

export function passesBy(
  language: SourceLanguage,
  attempt: (program: Program) => Promise<Attempt>,
  need?: Need,
): Passes {
  return async (source) => {
    const program = readProgram(source, language, need);
    if ("kind" in program) return { passes: false, problem: program, progress: 0, reached: [], steps: 0 };
    const made = await attempt(program);
    return made.passes && program.unresolved ? { ...made, passes: false, problem: program.unresolved } : made;
  };
}

/** `failed` are the unedited program's results. */
export async function attemptOn(
  program: Program,
  { cases, recursion }: Suite,
  failed: readonly CaseResult[],
): Promise<Attempt> {
  const lags = failed.map(({ run, case: it }) =>
    run?.outcome.kind === "finished" ? run.steps / it.steps : 1,
  );
  const results: CaseResult[] = [];
  for (const it of cases.toSorted((one, other) => one.steps - other.steps)) {
    const needed = Math.max(Math.max(1, ...lags) * it.steps, results.at(-1)?.run?.steps ?? 0);
    const result = await judgeCase(program, it, { steps: STEPS.least + STEPS.times * needed });
    results.push(result);
    if (result.verdict !== "optimal") break;
  }
  const failure = results.find(({ verdict }) => verdict !== "optimal");
  const finding = failure?.finding;
  const runs = results.flatMap(({ run }) => run ?? []);
  const differs = finding?.kind === "differs" ? finding : undefined;
  const lineOf = (text: string): string => text.split("\n")[differs?.line ?? 0] ?? "";
  return {
    passes: !failure && results.every((result) => !methodOf(result, results, recursion)),
    problem: finding?.kind === "stopped" ? finding.problem : undefined,
    wanted: differs && { printed: lineOf(differs.got), expected: lineOf(differs.expected) },
    progress: failure ? results.length - 1 + shareRight(failure) : results.length,
    reached: runs.flatMap(({ reached }) => [...reached]),
    steps: runs.reduce((sum, { steps, output }) => sum + steps + output.length, 0),
  };
}

/** From 0 to 1. A run that finishes is better than one that stops, and right moves are better than wrong. */
function shareRight({ verdict, finding, towers }: CaseResult): number {
  if (!verdict || finding?.kind === "stopped") return 0;
  const wrong =
    finding?.kind === "moves" ? (finding.judgement.wasted ?? finding.judgement.illegal) : undefined;
  const moves = wrong ? Number(wrong.step) - 1 : (towers?.moves.length ?? 0);
  const right = moves + (finding?.kind === "differs" ? finding.line : 0);
  const stage = verdict === "wrong-format" ? 3 : isWorse(verdict, "wrong-counts") ? 1 : 2;
  return (stage + right / (right + 1)) / 4;
}
