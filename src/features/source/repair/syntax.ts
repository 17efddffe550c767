// Slips that stop a program from being read.

import { insert } from "../../../evaluator/parse/edit.js";
import type { Problem } from "../../../evaluator/parse/problem.js";
import type { Slip } from "./edits.js";

export type SyntaxProblem = Extract<Problem, { kind: "syntax" }>;

const PARTNERS = new Map(["()", "[]", "{}", '""', "''"].map((pair) => [pair.charAt(0), pair.charAt(1)]));

export function* syntaxSlips(
  source: string,
  { fault, line, token = "", mend }: SyntaxProblem,
): Iterable<Slip> {
  if (mend) yield { kind: fault === "full-width" ? "full-width" : "syntax", edits: mend };
  const lines = [...source.matchAll(/^.*$/gm)].filter(({ index }) => source[index - 1] !== "\r");
  const near = lines.slice(Math.max(0, line - 2), line).reverse();
  if (fault === "indentation") {
    const indents = new Set(source.match(/^[ \t]*(?=\S)/gm));
    for (const { 0: text, index: start } of near)
      for (const indent of indents)
        yield {
          kind: "indentation",
          edits: [{ start, end: start + Math.max(0, text.search(/\S/)), text: indent }],
        };
  }
  const [{ 0: text = "", index = 0 } = {}] = near;
  const partner = fault === "unclosed" ? PARTNERS.get(token) : undefined;
  if (partner === "}") {
    const later = lines.slice(line - 1).filter(([code]) => /[;}]\s*$/.test(code));
    for (const { 0: code, index: start } of later.reverse())
      yield { kind: "syntax", edits: [insert(start + code.length, `\n${/^\s*/.exec(text)?.[0]}}`)] };
  } else if (partner) {
    for (const { index: column } of text.matchAll(/[,;:)]|\s*$/g))
      yield { kind: "syntax", edits: [insert(index + column, partner)] };
  }
  const stray = text.lastIndexOf(token);
  if (token && !mend && stray >= 0)
    yield { kind: "syntax", edits: [{ start: index + stray, end: index + stray + token.length, text: "" }] };
}
