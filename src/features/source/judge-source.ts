// The verdict on a student's program: by its exercise, or else by the reading that is proposed for it.
import type { Program } from "../../evaluator/lower/form.js";
import { readProgram } from "../../evaluator/lower/read-program.js";
import { loadGrammar } from "../../evaluator/parse/grammar.js";
import { detectLanguage, isCompiled, type SourceLanguage } from "../../evaluator/parse/language.js";
import { isFault, type Problem } from "../../evaluator/parse/problem.js";
import { quote } from "../../platform/language/format.js";
import { Doubt } from "../check/doubt.js";
import { type CaseResult, judge } from "../exercise/judge/judge.js";
import { needOf } from "../exercise/judge/model.js";
import { suiteOf } from "../exercise/judge/suite.js";
import { isWorse, UNREADABLE, worstOf } from "../exercise/judge/verdict.js";
import { isBlank, unfinishedIn } from "./blank.js";
import { declined, declinedFor, declinedLanguage } from "./decline.js";
import { codeIn } from "./detect.js";
import { bindingOf } from "./reading/binding.js";
import { casesOf } from "./reading/cases.js";
import { mayBeOtherTask } from "./reading/other-task.js";
import { propose } from "./reading/reading.js";
import { unusedInputIn } from "./reading/unused-input.js";
import { checkTaskOf, type Declined, type SourceReport, type SourceTask } from "./report.js";

/** It looks for no fix: `diagnose` does. It throws only a BadExercise, or a Refusal of several programs at once. */
export async function judgeSource(text: string, task: SourceTask = {}): Promise<SourceReport> {
  const source = codeIn(text);
  const language = task.language ?? detectLanguage(source, task.exercise !== undefined);
  const unjudged = { source, language, task, cases: [], shown: UNREADABLE, isBlank: false };
  // A bad exercise is refused before anything is said of the program.
  if (task.exercise) await suiteOf(task.exercise);
  if (!language) return { ...unjudged, declined: declinedLanguage(source, task.exercise) };
  const program = await read(source, language, task);
  if ("kind" in program) {
    const verdict = isFault(program) ? "does-not-run" : undefined;
    const shown = { verdict, finding: { kind: "stopped", problem: program } } as const;
    return {
      ...unjudged,
      shown,
      ...(verdict ? { verdict } : { declined: declinedFor(shown, source, task.exercise) }),
    };
  }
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

/** Throws a Doubt where a question would settle how to read the program. */
export async function judgeProgram(program: Program, task: SourceTask): Promise<Outcome> {
  const { exercise } = task;
  if (exercise) return outcomeOf(program, await judge(program, await suiteOf(exercise)), task);
  const asked = checkTaskOf(task);
  const reading = await propose(program, asked);
  const results = bindingOf(await judge(program, { cases: casesOf(program, reading, asked) }), reading);
  const outcome = { ...outcomeOf(program, results, task), reading };
  const isOther = !asked.hasRules && mayBeOtherTask(results, outcome.verdict, reading);
  const isFixed = outcome.verdict === "optimal" && reading.sizing.kind !== "input";
  const doubted = isOther ? declined((t) => t.otherTask, "variant") : isFixed && unusedInputIn(program);
  return unless(unfinishedIn(program, results) ?? doubted, outcome);
}

function outcomeOf(program: Program, cases: readonly CaseResult[], { exercise }: SourceTask): Outcome {
  const shown = worstOf(...cases);
  const { verdict } = shown;
  const outcome = { verdict, cases, shown, isBlank: isBlank(program, cases, exercise) };
  if (!verdict) return { ...outcome, declined: declinedFor(shown, program.source, exercise) };
  const unbound = isWorse(undefined, verdict) && program.unresolved;
  return unless(unbound && declined((t) => t.unresolved(quote(unbound.name), unbound.line), "mend"), outcome);
}

function unless(reason: Declined | false | undefined, outcome: Outcome): Outcome {
  return reason ? { ...outcome, verdict: undefined, declined: reason } : outcome;
}
