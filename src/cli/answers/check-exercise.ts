// The exercise that `--exercise` names: a built-in one, or a file.
import { existsSync } from "node:fs";
import { sampled } from "../../features/check/read/sample.js";
import { builtInExercise } from "../../features/exercise/built-in.js";
import { builtInNamed } from "../../features/exercise/built-in-names.js";
import type { Exercise } from "../../features/exercise/exercise.js";
import { readExercise } from "../../features/exercise/file/read.js";
import { suiteOf } from "../../features/exercise/judge/suite.js";
import { requireBuiltIn } from "../../features/source/options.js";
import type { Language } from "../../platform/language/language.js";
import { readText } from "../text-source.js";

/** Runs its model too, so that a bad file is refused once and not for each program. */
export async function openExercise(
  named: string,
  encoding: string | undefined,
  language: Language,
): Promise<Exercise> {
  const isPath = !builtInNamed(named) && (existsSync(named) || /[./\\]/.test(named));
  const exercise = isPath
    ? readExercise((await sampled(readText(named, encoding))).sample)
    : builtInExercise(requireBuiltIn(named), language);
  await suiteOf(exercise);
  return exercise;
}
