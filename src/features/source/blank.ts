// Programs that have not been written yet, or only in part.
import type { FunctionDefinition, Program } from "../../evaluator/lower/form.js";
import { calleeName, callsTo, isWithin } from "../../evaluator/lower/query.js";
import { walk } from "../../evaluator/lower/walk.js";
import { mask } from "../../evaluator/parse/mask.js";
import { quote } from "../../platform/language/format.js";
import type { Exercise } from "../exercise/exercise.js";
import type { CaseResult } from "../exercise/judge/judge.js";
import { dataAt } from "../exercise/judge/values.js";
import { ownFunctions, reachedFrom } from "../exercise/solver.js";
import { declined } from "./decline.js";
import type { Declined } from "./report.js";

const IDLE = new Set(["block", "return", "expression", "literal"]);

/** It holds at most a docstring and the return of a constant. */
function isEmpty({ body }: FunctionDefinition): boolean {
  return walk(body).every((part) => IDLE.has(part.kind) || (part.kind === "list" && part.items.length === 0));
}

/** It only tests and calls itself, so it shows nothing however it is called. */
function isHollow({ name, body }: FunctionDefinition): boolean {
  return walk(body).every((part) => {
    if (part.kind === "call") return calleeName(part) === name;
    if (part.kind === "return") return !part.value;
    return part.kind === "binary"
      ? part.operator !== "<<"
      : IDLE.has(part.kind) || ["if", "name"].includes(part.kind);
  });
}

/** At most a prompt. */
function showsNothing({ run, verdict, towers }: CaseResult): boolean {
  if (run?.outcome.kind !== "finished" || verdict === "optimal" || towers?.moves.length) return false;
  const { output, reads, changesLists } = run;
  const prompt = output.slice(0, reads[0]?.offset ?? 0).trim();
  const isMute = output.trim() === prompt && !prompt.includes("\n");
  return isMute && !changesLists && dataAt(run, "returned") === null;
}

function isCalledIn(results: readonly CaseResult[]): (definition: FunctionDefinition) => boolean {
  return (definition) => results.some(({ run }) => run?.called.has(definition));
}

export function isBlank(
  program: Program,
  results: readonly CaseResult[],
  exercise: Exercise | undefined,
): boolean {
  if (results.every(({ verdict }) => verdict === "optimal")) return false;
  const codeOf = (source: string): string => mask(source, program.language).replace(/\s/g, "");
  const starter = exercise?.starters[program.language];
  const own = ownFunctions(program);

  return (
    (starter !== undefined && codeOf(starter) === codeOf(program.source)) ||
    (own.some(isCalledIn(results)) && own.every(isEmpty)) ||
    results.every(showsNothing)
  );
}

/** The program's own start calls it, or a function such as `main` that needs nothing to be run. */
function hasOwnCall(definition: FunctionDefinition, { body, functions, main }: Program): boolean {
  const served = functions.filter((it) => it !== main && (it.owner || it.parameters.length > 0));
  return callsTo(definition, body).some((call) => !served.some((it) => isWithin(call, it)));
}

/** What is missing from a program with no exercise that, as it stands, makes no move with two disks or more. */
export function unfinishedIn(program: Program, results: readonly CaseResult[]): Declined | undefined {
  const own = ownFunctions(program);
  const called = own.every(isHollow) ? own : own.filter(isCalledIn(results));
  const lacking = (
    lacks: "body" | "recursion" | "moves" | "start",
    it: FunctionDefinition | undefined,
  ): Declined | undefined => it && declined((t) => t.unfinished[lacks](quote(it.name), it.line), "lesson");
  const entered = results[0]?.run?.options.enter?.definition;
  if (entered && results.every(({ verdict }) => verdict === "optimal") && hasOwnCall(entered, program))
    return lacking("start", entered);
  const isUnjudged = results.every(({ verdict, run }) => !verdict && run?.outcome.kind === "finished");
  if (isUnjudged && own.every(isEmpty)) return lacking("body", own[0]);
  const larger = results.length > 1 ? results.slice(1) : results;
  if (!larger.every((it) => showsNothing(it) || (it.verdict === "incomplete" && !it.towers?.moves.length)))
    return undefined;

  const recursive = called.find((it) => reachedFrom(it, program).has(it));
  if (recursive) return isUnjudged ? lacking("moves", recursive) : undefined;
  const loops = ({ body }: FunctionDefinition): boolean =>
    walk(body).some(({ kind }) => kind === "loop" || kind === "each");
  return called.some(loops)
    ? undefined
    : (lacking("body", own.find(isEmpty)) ?? lacking("recursion", called[0]));
}
