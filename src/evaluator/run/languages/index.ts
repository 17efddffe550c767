import type { SourceLanguage } from "../../parse/language.js";
import { C } from "./c.js";
import { JAVA } from "./java.js";
import { JAVASCRIPT } from "./javascript.js";
import { PYTHON } from "./python.js";
import type { Semantics } from "./semantics.js";

export const SEMANTICS: Record<SourceLanguage, Semantics> = {
  python: PYTHON,
  c: C,
  cpp: { ...C, needsReturn: true },
  java: JAVA,
  javascript: JAVASCRIPT,
};
