// Programs that have not been written yet, or only in part.
import type { FunctionDefinition, Program } from "../../evaluator/lower/form.js";
import { walk } from "../../evaluator/lower/walk.js";
import { mask } from "../../evaluator/parse/mask.js";
import type { Exercise } from "../exercise/exercise.js";
import type { CaseResult } from "../exercise/judge/judge.js";
import { firstPrompt } from "../exercise/judge/prompts.js";
import { dataAt } from "../exercise/judge/values.js";
import { reachedFrom } from "./reading/solver.js";

export interface Unfinished {
  readonly lacks: "body" | "recursion" | "moves";
  readonly name: string;
  readonly line: number;
}

const IDLE = new Set(["block", "return", "expression", "literal"]);

/** It holds at most a docstring and the return of a constant. */
function isEmpty({ body }: FunctionDefinition): boolean {
  return walk(body).every((part) => IDLE.has(part.kind) || (part.kind === "list" && part.items.length === 0));
}

function ownFunctions({ functions, main }: Program): FunctionDefinition[] {
  return functions.filter((it) => it !== main && !it.isConstructor && it.parameters.length > 0);
}

function showsNothing({ run, verdict }: CaseResult): boolean {
  if (run?.outcome.kind !== "finished" || verdict === "optimal") return false;
  const prompt =
    firstPrompt(run) ||
    (run.reads.length > 0 && run.reads[0]?.offset === run.output.length ? run.output : "");
  const isMute = !run.output.slice(prompt.length).trim() && dataAt(run, "returned") === null;
  return isMute && !run.changesLists;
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
  const isEntered = (it: FunctionDefinition): boolean => results.some(({ run }) => run?.called.has(it));
  return (
    (starter !== undefined && codeOf(starter) === codeOf(program.source)) ||
    (own.some(isEntered) && own.every(isEmpty)) ||
    results.every(showsNothing)
  );
}

/** What is missing from a program with no exercise that makes no move with two disks or more. */
export function unfinishedIn(program: Program, results: readonly CaseResult[]): Unfinished | undefined {
  const own = ownFunctions(program);
  const larger = results.length > 1 ? results.slice(1) : results;
  const isUnrun = (result: CaseResult): boolean => result.run === undefined;
  const isIdle = (result: CaseResult): boolean => showsNothing(result) || result.towers?.moves.length === 0;
  const empty = own.find(isEmpty);
  if (!larger.every((it) => isIdle(it) || isUnrun(it) || (!it.verdict && own.every(isEmpty))))
    return undefined;
  const recursive = own.find((it) => reachedFrom(it, program).has(it));
  const flat = own.findLast(({ body }) => !walk(body).some(({ kind }) => kind === "loop" || kind === "each"));
  const [lacks, definition] = empty
    ? (["body", empty] as const)
    : recursive
      ? (["moves", recursive] as const)
      : (["recursion", flat] as const);
  const isJudged = lacks === "moves" && results.some(({ verdict }) => verdict);
  return definition && !isJudged ? { lacks, name: definition.name, line: definition.line } : undefined;
}
