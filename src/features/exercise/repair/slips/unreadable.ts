// Slips that stop a program from being read: a mark, an indent or a name.

import { distance } from "fastest-levenshtein";
import { insert, replace } from "../../../../evaluator/parse/edit.js";
import { isCompiled } from "../../../../evaluator/parse/language.js";
import type { Problem } from "../../../../evaluator/parse/problem.js";
import type { Slip } from "../edits.js";
import { type Outline, usesOf } from "../outline.js";

type SyntaxProblem = Extract<Problem, { kind: "syntax" }>;
type UnknownName = Extract<Problem, { kind: "unknown-name" }>;

const PARTNERS = new Map(["()", "[]", "{}", '""', "''"].map((pair) => [pair.charAt(0), pair.charAt(1)]));
const MOST_SPELLINGS = 3;

export function* syntaxSlips(source: string, { fault, line, token = "" }: SyntaxProblem): Iterable<Slip> {
  const lines = [...source.matchAll(/^.*$/gm)].filter(({ index }) => source[index - 1] !== "\r");
  const near = lines.slice(Math.max(0, line - 2), line).reverse();
  if (fault === "indentation") {
    const indents = new Set(source.match(/^[ \t]*(?=\S)/gm));
    for (const { 0: text, index: start } of near) {
      const margin = { start, end: start + Math.max(0, text.search(/\S/)) };
      for (const indent of [...indents, ...[...indents].map((it) => `${it}    `)])
        yield { kind: "indentation", edits: [replace(margin, indent)] };
    }
  }
  const [{ 0: text = "", index = 0 } = {}] = near;
  const partner = fault === "unclosed" ? PARTNERS.get(token) : undefined;
  if (partner === "}") {
    const later = lines.slice(line - 1).filter(([code]) => /[;}]\s*$/.test(code));
    for (const { 0: code, index: start } of later.reverse())
      yield { kind: "syntax", edits: [insert(start + code.length, `\n${/^\s*/.exec(text)?.[0]}}`)] };
  } else if (partner) {
    for (const { index: column } of text.trimEnd().matchAll(/[,;:)]|$/g))
      yield { kind: "syntax", edits: [insert(index + column, partner)] };
  }
  const stray = text.lastIndexOf(token);
  if (/^[^\w\s]+$/.test(token) && fault !== "missing" && stray >= 0)
    yield { kind: "syntax", edits: [{ start: index + stray, end: index + stray + token.length, text: "" }] };
}

/** The names that an unknown one is near enough to, the nearest first. */
function spellingsOf({ name, inScope }: UnknownName): string[] {
  const apart = (other: string): number => distance(name.toLowerCase(), other.toLowerCase());
  const near = inScope.filter(
    (other) => other !== name && apart(other) <= Math.max(1, Math.ceil(name.length / 3)),
  );
  return near.sort((one, other) => apart(one) - apart(other)).slice(0, MOST_SPELLINGS);
}

export function* misspeltNames({ program }: Outline, problem: UnknownName): Iterable<Slip> {
  const uses = usesOf([problem.name], program.body);
  const receiver = { python: "self.", javascript: "this." }[program.language as string];
  const isMethod = receiver && program.functions.some(({ name, owner }) => owner && name === problem.name);
  const own = program.functions.flatMap(({ name, parameters }) => [name, ...parameters.map((it) => it.name)]);
  const further = problem.inScope.filter((name) => own.includes(name));
  // Of two spellings, the one that the program uses less is the slip.
  for (const { name, start, body } of uses.length > 1 ? program.functions : [])
    if (
      spellingsOf({ ...problem, inScope: [name] }).length > 0 &&
      usesOf([name], program.body).length === 0
    ) {
      const place = program.source.slice(0, body.start).indexOf(name, start);
      yield {
        kind: "misspelt-name",
        edits: [replace({ start: place, end: place + name.length }, problem.name)],
      };
    }
  for (const name of [...(isMethod ? [receiver + problem.name] : []), ...spellingsOf(problem), ...further]) {
    yield { kind: "misspelt-name", edits: [replace(problem.range, name)] };
    yield { kind: "misspelt-name", edits: uses.map((use) => replace(use, name)) };
  }
  const letters = usesOf(["A", "B", "C"], program.body);
  const mark = isCompiled(program.language) ? "'" : '"';
  if (letters.some(({ name }) => name === problem.name))
    yield { kind: "syntax", edits: letters.map((use) => replace(use, mark + use.name + mark)) };
}
