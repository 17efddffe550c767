// Right answers to the built-in exercises: each starter, with its unfinished function taken from answers.txt.
import { readFileSync } from "node:fs";
import { builtInExercise } from "../../../dist/src/features/exercise/built-in.js";

const UNFINISHED = /^( *)\S.*\(.*[:{]\n(?:\1 .*\n)*?\1 +(?:pass|(?:#|\/\/) \.\.\.)\n(?:\1 .*\n)*(?:\1\}\n)?/m;

const written = readFileSync(new URL("answers.txt", import.meta.url), "utf8")
  .split(/^== /m)
  .map((part) => ({ heading: part.split("\n", 1)[0].split(" "), code: part.replace(/.*\n/, "") }));

export function answerTo(name, language) {
  const { code } = written.find(({ heading }) => heading[0] === name && heading.includes(language));
  return builtInExercise(name, "en").starters[language].replace(UNFINISHED, () => code);
}
