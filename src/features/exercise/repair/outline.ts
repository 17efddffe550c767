// What each function of a program seems to be for. It only guides the search: `passes` decides.

import type {
  CallExpression,
  CodePart,
  Declaration,
  Expression,
  FunctionDefinition,
  Name,
  Program,
} from "../../../evaluator/lower/form.js";
import { calleeName, callsIn, codeOf, functionNamed, wholeLiteral } from "../../../evaluator/lower/query.js";
import { walk } from "../../../evaluator/lower/walk.js";
import { countOf, reachedFrom } from "../solver.js";

export interface Routine {
  readonly definition: FunctionDefinition;
  /** Its calls that lead back to it. */
  readonly calls: CallExpression[];
  /** The parameter that holds the size of its problem. */
  readonly size: string | undefined;
  /** The variables that it hands on as pegs, if the program has any. */
  readonly pegs: string[];
}

export interface Outline {
  readonly program: Program;
  /** Every function but `main`, the recursive ones first. */
  readonly routines: Routine[];
  readonly recursive: Routine[];
}

export const PRINTS = /\b(?:print|cout|console\.log|puts)/;
export const READS = /\b(?:input|scanf(?:_s)?|cin|next(?:Int|Line)?|read(?:Line|line|FileSync)|prompt)\b/;
const MOST_PEG_NAMES = 4;

export function outlineOf(program: Program): Outline {
  const found = program.functions
    .filter((definition) => definition !== program.main)
    .map((definition) => ({
      definition,
      calls: callsIn(definition.body).filter((call) => leadsTo(program, call, definition)),
      size: definition.parameters[countOf(definition) ?? -1]?.name,
      pegs: pegNamesOf(definition),
    }))
    .sort((one, other) => other.calls.length - one.calls.length);
  const hasPegs = found.some(({ pegs, calls }) => pegs.length > (calls.length > 1 ? 1 : 2));
  const routines = found.map((it) => (hasPegs && it.pegs.length > 1 ? it : { ...it, pegs: [] }));
  return { program, routines, recursive: routines.filter(({ calls }) => calls.length > 0) };
}

export function calleeOf(program: Program, call: CallExpression): FunctionDefinition | undefined {
  return functionNamed(program, calleeName(call) ?? "", call.args.length);
}

function leadsTo(program: Program, call: CallExpression, goal: FunctionDefinition): boolean {
  const callee = calleeOf(program, call);
  return callee !== undefined && (callee === goal || reachedFrom(callee, program).has(goal));
}

/** The argument that gives a call its size. */
export function sizeIn(program: Program, call: CallExpression): Expression | undefined {
  const callee = calleeOf(program, call);
  return callee && call.args[countOf(callee) ?? -1];
}

export function isLess(program: Program, part: CodePart, size: string | undefined, by: number): boolean {
  return codeOf(program, part).replaceAll(" ", "") === `${size}-${by}`;
}

/** The most parameters that share a type. With two pegs given, the third is worked out. */
function pegNamesOf(definition: FunctionDefinition): string[] {
  const parts = walk(definition.body);
  const numbers = parts.flatMap((part) =>
    part.kind === "binary" && /^(?:[*/%]+|[<>]=?)$/.test(part.operator) && part.left.kind === "name"
      ? part.left.name
      : [],
  );
  const size = definition.parameters[countOf(definition) ?? -1]?.name;
  const parameters = definition.parameters.filter(({ name }) => name !== size && !numbers.includes(name));
  const typeOf = ({ type }: Declaration): string => JSON.stringify(type, ["kind", "character", "name", "of"]);
  const alike = parameters.map((one) => parameters.filter((other) => typeOf(other) === typeOf(one)));
  const names = (alike.sort((one, other) => other.length - one.length)[0] ?? []).map(({ name }) => name);
  const locals = [
    ...parts.flatMap((part) => (part.kind === "declare" ? part.name : [])),
    ...definition.locals,
  ];
  const third = names.length === 2 ? locals.filter((name) => name !== size) : [];
  return [...new Set([...names, ...third])].slice(0, MOST_PEG_NAMES);
}

export function usesOf(names: readonly string[], within: CodePart | CodePart[]): Name[] {
  const uses = walk(within).filter((part): part is Name => part.kind === "name" && names.includes(part.name));
  return [...new Map(uses.map((use) => [use.start, use])).values()].sort(
    (one, other) => one.start - other.start,
  );
}

/** The variable that a declaration or a plain assignment sets, and its value. */
export function settingOf(part: CodePart): { name: string; value: Expression } | undefined {
  if (part.kind === "declare") return part.value && { name: part.name, value: part.value };
  const isPlain = part.kind === "assign" && !part.operator;
  return isPlain && "name" in part.target ? { name: part.target.name, value: part.value } : undefined;
}

/** The variables that start at 0 or 1. */
export function countersIn(parts: CodePart | CodePart[]): string[] {
  const settings = walk(parts).flatMap((part) => settingOf(part) ?? []);
  return [...new Set(settings.filter(({ value }) => (wholeLiteral(value) ?? 2) < 2).map(({ name }) => name))];
}
