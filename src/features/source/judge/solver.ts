// Finds the recursive function and its count, from what they do.

import type {
  CallExpression,
  CodePart,
  Expression,
  FunctionDefinition,
  Program,
} from "../../../evaluator/lower/form.js";
import { callsTo, wholeLiteral } from "../../../evaluator/lower/query.js";
import { walk } from "../../../evaluator/lower/walk.js";

export interface Solver {
  readonly definition: FunctionDefinition;
  /** The index of the parameter that holds the number of disks. */
  readonly count: number | undefined;
  readonly countName: string | undefined;
}

export const PRINTS = /\b(?:print|cout|console\.log|puts)/;
const COMPARISONS = new Set(["==", "===", "!=", "!==", "<", "<=", ">", ">="]);

export function isComparison(operator: string): boolean {
  return COMPARISONS.has(operator);
}

/** Of several recursive functions, the one with the pegs has the most parameters. */
export function findSolver(program: Program): Solver | undefined {
  const isRecursive = (definition: FunctionDefinition): boolean => {
    const isOverloaded = program.functions.some((it) => it !== definition && it.name === definition.name);
    const fits = (call: CallExpression): boolean => call.args.length === definition.parameters.length;
    return callsTo(definition, definition.body).some((call) => !isOverloaded || fits(call));
  };
  const [definition] = program.functions
    .filter((it) => it !== program.main && it.parameters.length > 0 && isRecursive(it))
    .sort((one, other) => other.parameters.length - one.parameters.length);
  if (!definition) return undefined;
  const count = countOf(definition);
  return { definition, count, countName: definition.parameters[count ?? -1]?.name };
}

/** Whether the solver, or a function that it calls, has a print of two parameters, as a move is. */
export function hasPrintOfMove(program: Program, { definition }: Solver): boolean {
  const printsTwo = ({ body, parameters }: FunctionDefinition): boolean =>
    walk(body).some((part) => {
      if (part.kind !== "expression" || !PRINTS.test(program.source.slice(part.start, part.end)))
        return false;
      const names = walk(part).flatMap((it) => (it.kind === "name" ? it.name : []));
      return parameters.filter(({ name }) => names.includes(name)).length >= 2;
    });
  return program.functions.filter((it) => callsTo(it, definition.body).length > 0).some(printsTwo);
}

/** The count is the parameter that is compared with a number, and made smaller. */
export function countOf(definition: FunctionDefinition): number | undefined {
  const parts = walk(definition.body);
  const scores = definition.parameters.map(({ name }) =>
    parts.reduce((score, part) => score + evidenceOfCount(part, name), 0),
  );
  const best = Math.max(...scores);
  return best > 0 ? scores.indexOf(best) : undefined;
}

function evidenceOfCount(part: CodePart, name: string): number {
  if (part.kind !== "binary") return 0;
  const isIt = (side: Expression): boolean => side.kind === "name" && side.name === name;
  const isNumber = (side: Expression): boolean => wholeLiteral(side) !== undefined;
  const isAgainstNumber = isIt(part.left) && isNumber(part.right);
  if (isComparison(part.operator))
    return isAgainstNumber || (isIt(part.right) && isNumber(part.left)) ? 3 : 0;
  return part.operator === "-" && isAgainstNumber ? 2 : 0;
}
