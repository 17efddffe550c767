// The `passes` of repair: an edited program on the cases, from the smallest up to the first that it fails.
import type { Program } from "../../../evaluator/lower/form.js";
import { readProgram } from "../../../evaluator/lower/read-program.js";
import type { SourceLanguage } from "../../../evaluator/parse/language.js";
import type { Attempt, Passes } from "../repair/fix.js";
import { type CaseResult, judgeCase, methodOf, type Suite } from "./judge.js";

/** Many edits make a program endless, so its runs get a few times the steps that were needed before. */
const STEPS = { least: 20_000, times: 10 };
/** What `passesWhole` is charged, in steps. */
const WHOLE_CHECK = 50_000;

/** `failed` are the unedited program's results. */
export function attempts(
  language: SourceLanguage,
  { cases, recursion }: Suite,
  failed: readonly CaseResult[],
  passesWhole: (program: Program) => Promise<boolean> = async () => true,
): Passes {
  const finished = failed.flatMap(({ run, case: it }) =>
    run?.outcome.kind === "finished" ? run.steps / it.steps : [],
  );
  const lag = Math.max(1, ...finished);
  const ordered = cases.toSorted((one, other) => one.steps - other.steps);
  return async (source) => {
    const program = readProgram(source, language);
    if ("kind" in program) return { passes: false, problem: program, progress: 0, reached: [], steps: 0 };
    const results: CaseResult[] = [];
    for (const it of ordered) {
      const result = await judgeCase(program, it, { steps: STEPS.least + STEPS.times * lag * it.steps });
      results.push(result);
      if (result.verdict !== "optimal") return attemptOf(results, false);
    }
    const isAllowed = results.every((result) => !methodOf(result, results, recursion));
    const attempt = attemptOf(results, isAllowed && (await passesWhole(program)));
    return { ...attempt, steps: attempt.steps + WHOLE_CHECK };
  };
}

function attemptOf(results: readonly CaseResult[], passes: boolean): Attempt {
  const runs = results.flatMap(({ run }) => run ?? []);
  const { finding, towers } = results.at(-1) ?? {};
  const differs = finding?.kind === "differs" ? finding : undefined;
  const lineOf = (text: string): string => text.split("\n")[differs?.line ?? 0] ?? "";
  const wasted = finding?.kind === "moves" ? finding.judgement.wasted?.step : undefined;
  const right = Number(wasted ?? towers?.moves.length ?? 0) + (differs?.line ?? 0);
  return {
    passes,
    problem: finding?.kind === "stopped" ? finding.problem : undefined,
    wanted: differs && { printed: lineOf(differs.got), expected: lineOf(differs.expected) },
    progress: results.filter(({ verdict }) => verdict === "optimal").length + right / (right + 1),
    reached: runs.flatMap(({ reached }) => [...reached]),
    steps: runs.reduce((sum, { steps }) => sum + steps, 0),
  };
}
