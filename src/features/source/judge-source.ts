// The verdict on a student's program: by its exercise, or else by the reading that is proposed for it.
import type { Program } from "../../evaluator/lower/form.js";
import { readProgram } from "../../evaluator/lower/read-program.js";
import { loadGrammar } from "../../evaluator/parse/grammar.js";
import { detectLanguage, isCompiled, type SourceLanguage } from "../../evaluator/parse/language.js";
import { isFault, type Problem } from "../../evaluator/parse/problem.js";
import { pick } from "../../platform/language/language.js";
import { Doubt } from "../check/doubt.js";
import { judge } from "../exercise/judge/judge.js";
import { needOf } from "../exercise/judge/model.js";
import { suiteOf } from "../exercise/judge/suite.js";
import { isWorse, UNREADABLE, worstOf } from "../exercise/judge/verdict.js";
import { isBlank, unfinishedIn } from "./blank.js";
import {
  declinedFor,
  declinedLanguage,
  declinedUnfinished,
  declinedUnresolved,
  declinedUnused,
} from "./decline.js";
import { codeIn } from "./detect.js";
import { bindingOf } from "./reading/binding.js";
import { casesOf } from "./reading/cases.js";
import { mayBeOtherTask } from "./reading/other-task.js";
import { propose } from "./reading/reading.js";
import { unusedInputIn } from "./reading/unused-input.js";
import { refusalText } from "./refusal-text.js";
import { checkTaskOf, type SourceReport, type SourceResult, type SourceTask } from "./report.js";

/** It looks for no fix: `diagnose` does. It throws only a BadExercise, or a Refusal of several programs at once. */
export async function judgeSource(text: string, task: SourceTask = {}): Promise<SourceReport> {
  const source = codeIn(text);
  const language = task.language ?? detectLanguage(source, task.exercise !== undefined);
  const unjudged = {
    source,
    language,
    task,
    verdict: undefined,
    cases: [],
    shown: UNREADABLE,
    isBlank: false,
  };
  // A bad exercise is refused before anything is said of the program.
  if (task.exercise) await suiteOf(task.exercise);
  if (!language) return { ...unjudged, declined: declinedLanguage(source, task.exercise) };
  const program = await read(source, language, task);
  if ("kind" in program) return { ...unjudged, ...stoppedBy(program, source, task) };
  try {
    return { ...unjudged, language: program.language, ...(await judgeProgram(program, task)) };
  } catch (error) {
    if (!(error instanceof Doubt)) throw error;
    return { ...unjudged, declined: { reason: error.text, next: error } };
  }
}

type Outcome = Omit<SourceReport, "source" | "language" | "task">;

/** A language that was only detected is a guess, and C, C++ and Java look alike. */
async function read(source: string, language: SourceLanguage, task: SourceTask): Promise<Program | Problem> {
  const readAs = async (as: SourceLanguage): Promise<Program | Problem> => {
    await loadGrammar(as);
    return readProgram(source, as, task.exercise && needOf(task.exercise));
  };
  const first = await readAs(language);
  if (!("kind" in first) || task.language || !isCompiled(language)) return first;
  const others: SourceLanguage[] = /#\s*include/.test(source) ? ["cpp"] : ["cpp", "java"];
  for (const other of others.filter((it) => it !== language)) {
    const second = await readAs(other);
    if (!("kind" in second) || (first.kind === "syntax" && second.kind === "not-followed")) return second;
  }
  return first;
}

function stoppedBy(
  problem: Problem,
  source: string,
  { exercise }: SourceTask,
): Pick<Outcome, "verdict" | "shown" | "declined"> {
  const verdict = isFault(problem) ? "does-not-run" : undefined;
  const shown = { verdict, finding: { kind: "stopped", problem } } as const;
  return { verdict, shown, declined: verdict ? undefined : declinedFor(shown, source, exercise) };
}

/** Throws a Doubt where a question would settle how to read the program. */
export async function judgeProgram(program: Program, task: SourceTask): Promise<Outcome> {
  const { exercise } = task;
  if (exercise) return outcomeOf(program, await judge(program, await suiteOf(exercise)), task);
  const asked = checkTaskOf(task);
  const reading = await propose(program, asked);
  const results = bindingOf(await judge(program, { cases: casesOf(program, reading, asked) }), reading);
  const outcome = { ...outcomeOf(program, results, task), reading };
  const unfinished = unfinishedIn(program, results);
  if (unfinished) return { ...outcome, verdict: undefined, declined: declinedUnfinished(unfinished) };
  if (!asked.hasRules && mayBeOtherTask(results, outcome.verdict, reading))
    return {
      ...outcome,
      verdict: undefined,
      declined: { reason: pick(refusalText, (t) => t.otherTask), next: "variant" },
    };
  const unused = outcome.verdict === "optimal" && reading.sizing.kind !== "input" && unusedInputIn(program);
  return unused ? { ...outcome, verdict: undefined, declined: declinedUnused(unused) } : outcome;
}

function outcomeOf(program: Program, cases: readonly SourceResult[], { exercise }: SourceTask): Outcome {
  const [first, ...others] = cases;
  const shown = first ? worstOf(first, ...others) : UNREADABLE;
  const outcome = { cases, shown, isBlank: isBlank(program, cases, exercise) };
  const { verdict } = shown;
  if (!verdict) return { ...outcome, verdict, declined: declinedFor(shown, program.source, exercise) };
  return program.unresolved && isWorse(undefined, verdict)
    ? { ...outcome, verdict: undefined, declined: declinedUnresolved(program.unresolved) }
    : { ...outcome, verdict };
}
