// A solver is a recursive function with a count: a parameter that it tests, and passes on smaller.
import type { CallExpression, CodePart, FunctionDefinition, Program } from "../../evaluator/lower/form.js";
import { calleeName, callsIn, wholeLiteral } from "../../evaluator/lower/query.js";
import { walk } from "../../evaluator/lower/walk.js";

export const COMPARISONS = ["==", "<=", ">", ">=", "<", "!=", "===", "!=="];

const found = new WeakMap<Program, Map<FunctionDefinition, number>>();

/** The program's solvers, each with the index of its count. */
export function solversOf(program: Program): ReadonlyMap<FunctionDefinition, number> {
  const known = found.get(program);
  if (known) return known;
  const solvers = new Map<FunctionDefinition, number>();
  for (const it of program.functions) {
    const count = countOf(it);
    if (count !== undefined && reachedFrom(it, program).has(it)) solvers.set(it, count);
  }
  found.set(program, solvers);
  return solvers;
}

/** The index of the parameter that holds the size of its problem. */
export function countOf({ parameters, body }: FunctionDefinition): number | undefined {
  const parts = walk(body);
  const passed = parts.flatMap((part) => (part.kind === "call" ? part.args : []));
  const scores = parameters.map(({ name }) => {
    const against = (part: CodePart, operators: readonly string[]): boolean =>
      part.kind === "binary" &&
      operators.includes(part.operator) &&
      [part.left, part.right].some((side) => side.kind === "name" && side.name === name) &&
      [part.left, part.right].some((side) => wholeLiteral(side) !== undefined);
    const shrinks = passed.some((arg) => against(arg, ["-"]));
    return 2 * Number(shrinks) + Number(parts.some((part) => against(part, COMPARISONS)));
  });
  const best = Math.max(0, ...scores);
  return best > 0 ? scores.indexOf(best) : undefined;
}

/** Those that can be given a problem. */
export function ownFunctions({ functions, main }: Program): FunctionDefinition[] {
  return functions.filter((it) => it !== main && !it.isConstructor && it.parameters.length > 0);
}

/** The functions that a call of this one may lead to. */
export function reachedFrom(definition: FunctionDefinition, { functions }: Program): Set<FunctionDefinition> {
  const calleesOf = (call: CallExpression): FunctionDefinition[] => {
    const named = functions.filter(({ name }) => name === calleeName(call));
    return named.filter(({ parameters }) => named.length === 1 || parameters.length === call.args.length);
  };
  const reached = new Set(callsIn(definition.body).flatMap(calleesOf));
  for (const { body } of reached) for (const callee of callsIn(body).flatMap(calleesOf)) reached.add(callee);
  return reached;
}
