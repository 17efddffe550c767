// Runs an exercise's model, which gives each case its expected results.
import type { Program } from "../../../evaluator/lower/form.js";
import { codeOf, functionNamed } from "../../../evaluator/lower/query.js";
import { readProgram } from "../../../evaluator/lower/read-program.js";
import { walk } from "../../../evaluator/lower/walk.js";
import { loadGrammar } from "../../../evaluator/parse/grammar.js";
import type { Need } from "../../../evaluator/resolve/resolver.js";
import type { Limits } from "../../../evaluator/run/events.js";
import { DEFAULT_LIMITS } from "../../../evaluator/run/machine.js";
import { quote } from "../../../platform/language/format.js";
import { type Exercise, type ExerciseCase, LIST_MOVES } from "../exercise.js";
import { BadExercise } from "../file/text.js";
import { problemWords } from "../view/problem.js";
import { type Run, runOnce } from "./run.js";
import { notFollowedAt, type Ruling } from "./verdict.js";

/** A student's program may well take a few times the model's steps. */
const SHARE_OF_STEPS = 1 / 4;

export function runCase(
  program: Program,
  { text, call }: ExerciseCase,
  { rules }: Exercise,
  limits?: Partial<Limits>,
): Run | Ruling {
  const top = rules.move === LIST_MOVES ? "last" : undefined;
  if (!call) return runOnce(program, { input: text && `${text}\n`, limits, top });
  const definition = functionNamed(program, call.name, call.args.length);
  if (!definition) return withoutFunction(program, call.name);
  // C passes a list with its length, in a way that no call states.
  const wantsLength = call.args.some(Array.isArray) && definition.parameters.length > call.args.length;
  if (program.language === "c" && wantsLength) return notFollowedAt(definition, program);
  return runOnce(program, { enter: { definition, args: call.args }, limits, top });
}

/** The name may be given a function in a way that cannot be entered, as in `fib = memoize(…)`. */
function withoutFunction(program: Program, name: string): Ruling {
  const binding = walk(program.body).find((part) => {
    const bound = part.kind === "assign" ? part.target : part;
    if (part.kind === "unfollowed") return codeOf(program, part).includes(name);
    return (part.kind === "assign" || part.kind === "declare") && "name" in bound && bound.name === name;
  });
  if (!binding) return { verdict: "does-not-run", finding: { kind: "no-function", name } };
  return notFollowedAt(binding, program);
}

export function needOf({ cases }: Exercise): Need {
  return cases.some(({ call }) => call) ? "functions" : "entry";
}

/** A run for each case. Throws a BadExercise if one does not finish, or the model breaks its own rule. */
export async function runModel(exercise: Exercise): Promise<Run[]> {
  const { solution, cases, rules } = exercise;
  const { source, language } = solution;
  await loadGrammar(language);
  const program = readProgram(source, language, needOf(exercise));
  const lineOf = ({ line }: { readonly line: number }): number => solution.line + line - 1;
  if ("kind" in program)
    throw new BadExercise(lineOf(program), (t, to) => t.modelFails(problemWords(program, source, to)));

  const runs = cases.map((it) => {
    const run = runCase(program, it, exercise, { steps: DEFAULT_LIMITS.steps * SHARE_OF_STEPS });
    if ("verdict" in run) throw new BadExercise(it.line, (t) => t.noFunction(quote(it.call?.name ?? "")));
    const { outcome } = run;
    if (outcome.kind === "finished") return run;
    if (outcome.kind === "budget" && outcome.budget === "steps")
      throw new BadExercise(it.line, (t) => t.modelSlow(quote(it.text)));
    throw new BadExercise(lineOf(outcome), (t, to) =>
      t.modelFailsOn(quote(it.text), problemWords(outcome, source, to)),
    );
  });
  const recurses = runs.some(({ recursesAt }) => recursesAt !== undefined);
  const { recursion } = rules;
  if (recursion && recurses !== (recursion === "required"))
    throw new BadExercise(solution.line, (t) => t.modelMethod[recursion]);
  return runs;
}
