import { type CompileFault, type Place, type Problem, Stop } from "../parse/problem.js";
import type { Syntax } from "../parse/tree.js";

type Details = Partial<Omit<Extract<Problem, { kind: "compile" }>, "kind" | "fault" | "line">>;

export function refuse(fault: CompileFault, { text, range }: Place, details?: Details): never {
  const [name = ""] = text.split("\n", 1);
  throw new Stop({ kind: "compile", fault, line: range.line, name, range, ...details });
}

export function checkDistinct(names: Syntax[]): void {
  const seen = new Set<string>();
  for (const name of names) seen.has(name.text) ? refuse("twice", name) : seen.add(name.text);
}
