// Small questions about the parts of a program.
import type { Stretch } from "../parse/edit.js";
import type { Range } from "../parse/problem.js";
import type { CallExpression, CodePart, FunctionDefinition, Program } from "./form.js";
import { walk } from "./walk.js";

/** The last name of a callee: `hanoi` for `self.hanoi`. */
export function calleeName({ callee }: CallExpression): string | undefined {
  return callee.kind === "name" || callee.kind === "member" ? callee.name : undefined;
}

/** The function or method that a call by this name, with so many arguments, enters. */
export function functionNamed(
  { functions }: Program,
  name: string,
  count: number,
): FunctionDefinition | undefined {
  const named = functions.filter((it) => it.name === name && !it.isConstructor);
  return named.find(({ parameters }) => parameters.length === count) ?? named[0];
}

export function callsIn(parts: CodePart | CodePart[]): CallExpression[] {
  return walk(parts).filter((part) => part.kind === "call");
}

export function callsTo(definition: FunctionDefinition, within: CodePart | CodePart[]): CallExpression[] {
  return callsIn(within).filter((call) => calleeName(call) === definition.name);
}

export function wholeLiteral(part: CodePart): number | undefined {
  const value = part.kind === "literal" ? part.value : undefined;
  if (value?.kind === "int") return value.type.character ? undefined : Number(value.value);
  return value?.kind === "float" && Number.isInteger(value.value) ? value.value : undefined;
}

export function isWithin(inner: Range, outer: Range): boolean {
  return inner.start >= outer.start && inner.end <= outer.end;
}

export function codeOf({ source }: { source: string }, { start, end }: Stretch): string {
  return source.slice(start, end);
}
