// A built-in exercise is `built-in/NAME.md`. `NAME.zh-CN.md` holds only its title, statement and hints.
import { readFileSync } from "node:fs";
import type { Language } from "../../platform/language/language.js";
import type { BuiltInName } from "./built-in-names.js";
import type { Exercise } from "./exercise.js";
import { readExercise, wordsOf } from "./file/read.js";
import { readSections } from "./file/sections.js";

const read = new Map<string, Exercise>();

export function builtInExercise(name: BuiltInName, language: Language): Exercise {
  const stem = language === "en" ? name : `${name}.${language}`;
  let exercise = read.get(stem);
  if (!exercise) {
    const file = readFileSync(new URL(`./built-in/${stem}.md`, import.meta.url), "utf8");
    exercise =
      language === "en"
        ? readExercise(file)
        : { ...builtInExercise(name, "en"), ...wordsOf(readSections(file)) };
    read.set(stem, exercise);
  }
  return exercise;
}
