import type { SourceLanguage } from "../../evaluator/parse/language.js";
import type { ChoiceOption } from "../../platform/input/option.js";
import { pick, translated } from "../../platform/language/language.js";

export const LANGUAGE_NAMES: Readonly<Record<SourceLanguage, string>> = {
  python: "Python",
  c: "C",
  cpp: "C++",
  java: "Java",
  javascript: "JavaScript",
};

const description = translated("Your code's language (default: worked out)", "代码的语言（默认自动识别）");

export const LANGUAGE: ChoiceOption<"language", SourceLanguage> = {
  type: "choice",
  name: "language",
  description,
  labels: pick(description, () => LANGUAGE_NAMES),
};

/** Students save C++ as `.c` too, so for that the text decides. */
const EXTENSIONS: [SourceLanguage, RegExp][] = [
  ["python", /\.py$/i],
  ["java", /\.java$/i],
  ["javascript", /\.[cm]?js$/i],
  ["cpp", /\.(?:cpp|cc|cxx)$/i],
];

export function languageOfFile(name: string | undefined): SourceLanguage | undefined {
  return EXTENSIONS.find(([, extension]) => extension.test(name ?? ""))?.[0];
}
