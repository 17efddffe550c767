import type { SourceLanguage } from "../../parse/language.js";
import { C } from "./c.js";
import { JAVA } from "./java.js";
import { JAVASCRIPT } from "./javascript.js";
import { PYTHON } from "./python.js";
import type { Semantics } from "./semantics.js";

/** A C program that compiles runs as it would in C++. */
export const SEMANTICS: Record<SourceLanguage, Semantics> = {
  python: PYTHON,
  c: C,
  cpp: C,
  java: JAVA,
  javascript: JAVASCRIPT,
};
