import { Buffer } from "node:buffer";
import { isCompiled, MAX_SOURCE_BYTES, type SourceLanguage } from "../parse/language.js";
import { parseSource } from "../parse/parse-source.js";
import { attempt, type Problem, type UnknownName } from "../parse/problem.js";
import type { Syntax } from "../parse/tree.js";
import { resolveC, resolveCpp } from "../resolve/c/program.js";
import { resolveJava } from "../resolve/java/program.js";
import { resolveJavaScript } from "../resolve/javascript.js";
import { resolvePython } from "../resolve/python.js";
import type { Need } from "../resolve/resolver.js";
import { lowerC } from "./c/statements.js";
import type { CodeStatement, Program } from "./form.js";
import { lowerJava } from "./java/statements.js";
import { lowerJavaScript, varsOf } from "./javascript/statements.js";
import { lowerPython } from "./python/statements.js";
import { walk } from "./walk.js";

const LOWERINGS: Record<SourceLanguage, (root: Syntax) => CodeStatement[]> = {
  python: lowerPython,
  c: lowerC,
  cpp: lowerC,
  java: lowerJava,
  javascript: lowerJavaScript,
};

/** Each throws a `Stop` for what bars a run, and gives what only bars a tick. */
const RESOLVERS: Record<SourceLanguage, (root: Syntax, need?: Need) => UnknownName | undefined> = {
  python: resolvePython,
  c: resolveC,
  cpp: resolveCpp,
  java: resolveJava,
  javascript: resolveJavaScript,
};

/** Parses, resolves and lowers a program. `loadGrammar` must have been awaited for its language. */
export function readProgram(source: string, language: SourceLanguage, need?: Need): Program | Problem {
  return withSyntax(source, language, (root) => {
    const unresolved = RESOLVERS[language](root, need);
    return { ...lowered(root, language), unresolved };
  });
}

/** The form of a program that may not compile: to be searched for a mend, and never run. */
export function lowerProgram(source: string, language: SourceLanguage): Program | Problem {
  return withSyntax(source, language, (root) => lowered(root, language));
}

function withSyntax<T>(source: string, language: SourceLanguage, use: (root: Syntax) => T): T | Problem {
  if (Buffer.byteLength(source) > MAX_SOURCE_BYTES) return { kind: "budget", budget: "size", line: 1 };
  return attempt(() => use(parseSource(source, language)));
}

function lowered(root: Syntax, language: SourceLanguage): Program {
  const body = LOWERINGS[language](root);
  const functions = walk(body)
    .filter((part) => part.kind === "function")
    .sort((a, b) => a.start - b.start);
  const main = isCompiled(language)
    ? functions.find(({ name }) => name === "main" || name === "_tmain")
    : undefined;
  const locals = language === "javascript" ? varsOf(root) : [];
  return { language, source: root.source, body, functions, main, locals };
}
