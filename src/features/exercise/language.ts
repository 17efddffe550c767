// What the five programming languages are called: in a message, on a code block and in a file's name.
import { detectLanguage, SOURCE_LANGUAGES, type SourceLanguage } from "../../evaluator/parse/language.js";

export const LANGUAGE_NAMES: Readonly<Record<SourceLanguage, string>> = {
  python: "Python",
  c: "C",
  cpp: "C++",
  java: "Java",
  javascript: "JavaScript",
};

export const EXTENSIONS: Readonly<Record<SourceLanguage, string>> = {
  python: "py",
  c: "c",
  cpp: "cpp",
  java: "java",
  javascript: "js",
};

const TAGS: Readonly<Record<SourceLanguage, RegExp>> = {
  python: /^(?:py|python)3?$/i,
  c: /^c$/i,
  cpp: /^(?:cpp|c\+\+|cc|cxx)$/i,
  java: /^java$/i,
  javascript: /^(?:[cm]?js|javascript|node)$/i,
};

export function languageNamed(tag: string): SourceLanguage | undefined {
  return SOURCE_LANGUAGES.find((language) => TAGS[language].test(tag.split(" ", 1)[0] ?? ""));
}

/** Students save C++ as `.c` too, so for that the text decides. */
export function languageOfFile(name: string | undefined, text: string): SourceLanguage | undefined {
  const language = languageNamed(/\.(\w+)$/.exec(name ?? "")?.[1] ?? "");
  return language === "c" ? (detectLanguage(text) ?? language) : language;
}
