import type { SourceLanguage } from "../../parse/language.js";
import type { Machine } from "../machine.js";
import { C } from "./c.js";
import { JAVA } from "./java.js";
import { JAVASCRIPT } from "./javascript.js";
import { PYTHON } from "./python.js";

export const SEMANTICS: Record<SourceLanguage, Machine["rules"]> = {
  python: PYTHON,
  c: C,
  cpp: { ...C, needsReturn: true },
  java: JAVA,
  javascript: JAVASCRIPT,
};
