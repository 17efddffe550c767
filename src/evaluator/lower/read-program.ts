import { Buffer } from "node:buffer";
import { isCompiled, MAX_SOURCE_BYTES, type SourceLanguage } from "../parse/language.js";
import { parseSource } from "../parse/parse-source.js";
import { type Problem, Stop } from "../parse/problem.js";
import type { Syntax } from "../parse/tree.js";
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

/** Parses and lowers a program. `loadGrammar` must have been awaited for its language. */
export function readProgram(source: string, language: SourceLanguage): Program | Problem {
  if (Buffer.byteLength(source) > MAX_SOURCE_BYTES) return { kind: "budget", budget: "size", line: 1 };
  try {
    const root = parseSource(source, language);
    const body = LOWERINGS[language](root);
    const functions = walk(body)
      .filter((part) => part.kind === "function")
      .sort((a, b) => a.start - b.start);
    const main = isCompiled(language)
      ? functions.find(({ name }) => name === "main" || name === "_tmain")
      : undefined;
    return { language, source, body, functions, main, locals: language === "javascript" ? varsOf(root) : [] };
  } catch (error) {
    if (error instanceof Stop) return error.problem;
    throw error;
  }
}
