import { type CompileFault, type Problem, Stop, type UnknownName } from "../parse/problem.js";
import type { Syntax } from "../parse/tree.js";

export type Details = Partial<Omit<Extract<Problem, { kind: "compile" }>, "kind" | "fault" | "line">>;
export type Place = Pick<Syntax, "text" | "range">;

export function refuse(fault: CompileFault, { text, range }: Place, details?: Details): never {
  const [name = ""] = text.split("\n", 1);
  throw new Stop({ kind: "compile", fault, line: range.line, name, range, ...details });
}

export function checkDistinct(names: Syntax[]): void {
  const seen = new Set<string>();
  for (const name of names) seen.has(name.text) ? refuse("twice", name) : seen.add(name.text);
}

export function unknownName(
  { text, range }: Place,
  names: Iterable<string>,
  definedAt?: number,
): UnknownName {
  const inScope = [...new Set(names)].filter((name) => name !== text);
  return { kind: "unknown-name", line: range.line, name: text, range, inScope, definedAt };
}

/** What `work` stops with, if it stops. */
export function problemOf(work: () => void): Problem | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof Stop) return error.problem;
    throw error;
  }
}
