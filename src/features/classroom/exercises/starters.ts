import { loadGrammar } from "../../../evaluator/parse/grammar.js";
import { SOURCE_LANGUAGES } from "../../../evaluator/parse/language.js";
import { refusal } from "../../../platform/errors.js";
import { attemptOn, passesBy } from "../../exercise/judge/attempt.js";
import { needOf } from "../../exercise/judge/model.js";
import type { ExerciseSuite } from "../../exercise/judge/suite.js";
import { LANGUAGE_NAMES } from "../../exercise/language.js";
import { exercisesText } from "./text.js";

/** Every student gets the starters, so a solution that has strayed among them would be given away. */
export async function requireUnsolvedStarters(suite: ExerciseSuite): Promise<void> {
  for (const language of SOURCE_LANGUAGES) {
    const starter = suite.exercise.starters[language];
    if (!starter) continue;
    await loadGrammar(language);
    const attempt = passesBy(language, (program) => attemptOn(program, suite, []), needOf(suite.exercise));
    if ((await attempt(starter)).passes)
      throw refusal(exercisesText, (t) => t.starterPasses(LANGUAGE_NAMES[language]));
  }
}
