import { decodeText } from "../../../platform/input/encoding.js";
import { quote } from "../../../platform/language/format.js";
import type { Language } from "../../../platform/language/language.js";
import { buttonMaker, COLOURS, lines } from "../../../platform/message/message.js";
import { BUILT_IN_NAMES, builtInNamed } from "../../exercise/built-in-names.js";
import { EXERCISE_LIMITS } from "../../exercise/exercise.js";
import { LANGUAGE_NAMES } from "../../exercise/language.js";
import { quoteName } from "../shelf/shelf.js";
import { fileNameOf, itemButtons, pageOf, type ShelfPreview, type ShelfView } from "../shelf/view.js";
import { EXERCISES, exerciseName, type OwnExercise } from "./shelf.js";
import { exercisesText } from "./text.js";

// The Markdown reader and the evaluator are loaded when they are needed, since the bot mostly needs neither.
export const exerciseView: ShelfView<OwnExercise> = {
  shelf: EXERCISES,
  isSlow: true,

  async read({ bytes, encoding, name }) {
    const { readExercise } = await import("../../exercise/file/read.js");
    const file = decodeText(bytes, encoding);
    return { item: { name: exerciseName(name || readExercise(file).title), file } };
  },

  async builtIn(typed, language) {
    const name = builtInNamed(typed);
    if (!name) return undefined;
    const { builtInExercise } = await import("../../exercise/built-in.js");
    const { writeExercise } = await import("../../exercise/file/write.js");
    return { name, file: writeExercise(builtInExercise(name, language), language) };
  },

  frame(language) {
    const t = exercisesText[language];
    const write = buttonMaker({ command: "exercise", state: "" })("write", t.write, { style: "primary" });
    return { title: t.title, howTo: t.howTo(BUILT_IN_NAMES.map(quoteName).join(" ")), rows: [[write]] };
  },

  file: (item) => ({ name: fileNameOf(item, "md"), data: Buffer.from(item.file) }),

  preview: exercisePreview,
};

/** It runs the model, and so refuses one that fails, or that a starter gives away. */
async function exercisePreview(
  item: OwnExercise,
  from: number | undefined,
  language: Language,
): Promise<ShelfPreview> {
  const { readExercise } = await import("../../exercise/file/read.js");
  const { suiteOf } = await import("../../exercise/judge/suite.js");
  const { caseWithResult, exerciseBrief } = await import("../../exercise/view/brief.js");
  const t = exercisesText[language];
  const exercise = readExercise(item.file);
  const suite = await suiteOf(exercise);
  await (await import("./starters.js")).requireUnsolvedStarters(suite);

  const { title, cases, solution, starters, hints } = exercise;
  const isFirstPage = from === undefined;
  const isBuiltIn = builtInNamed(item.name) !== undefined;
  const about = t.about(
    cases.length,
    LANGUAGE_NAMES[solution.language],
    Object.keys(starters).length,
    hints.length,
  );
  const isOneLongCase = cases.length === 1 && cases[0]?.text.includes("\n") === true;
  const description = lines(`📝 ${quote(title, EXERCISE_LIMITS.title)}`, exerciseBrief(suite, language));
  const results = [
    ...suite.cases.map((it, index) => `**${index + 1}** · ${caseWithResult(it, language)}`),
    ...hints.map((hint, index) => t.hint(index + 1, hint)),
  ];
  return {
    content: lines(`${quoteName(item.name)} · ${about}`, isOneLongCase && t.oneCase, isFirstPage && t.use),
    ...pageOf(isFirstPage ? [{ color: COLOURS.info, description }] : [], t.expected, results, from),
    buttons: [itemButtons(EXERCISES, item)("edit", isBuiltIn ? t.editCopy : t.edit)],
    isBuiltIn,
  };
}
