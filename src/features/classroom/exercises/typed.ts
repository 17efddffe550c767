// From what was typed in the form to an exercise, and back.
import { detectLanguage } from "../../../evaluator/parse/language.js";
import type { BotRequest, Work } from "../../../platform/command/command.js";
import { Refusal, refusal } from "../../../platform/errors.js";
import type { Language } from "../../../platform/language/language.js";
import {
  buttonMaker,
  FIELD_CHARACTERS,
  fillsField,
  lines,
  type Message,
  textFile,
} from "../../../platform/message/message.js";
import type { Exercise } from "../../exercise/exercise.js";
import { readExercise } from "../../exercise/file/read.js";
import { BadExercise } from "../../exercise/file/text.js";
import { fenced, writeExercise } from "../../exercise/file/write.js";
import { shelve } from "../shelf/jobs.js";
import { ShelfStore } from "../shelf/store.js";
import { FORM_FIELDS, type TypedExercise } from "./form.js";
import { EXERCISES, exerciseName } from "./shelf.js";
import { exercisesText } from "./text.js";
import { exerciseView } from "./view.js";

const CALL = /^\s*[\p{L}_$][\p{L}\w$]* *[(（]/u;

export async function typedFrom(
  base: string,
  serverId: string,
  { store, language }: BotRequest,
): Promise<TypedExercise> {
  const item =
    (await exerciseView.builtIn?.(base, language)) ??
    (await new ShelfStore(store, EXERCISES, serverId).load(base));
  const exercise = readExercise(item.file);
  const { title, statement, cases, solution, rules } = exercise;
  const isDetected = languageOf(solution.source) === solution.language;
  const fields = {
    title,
    statement,
    cases: cases.map(({ text }) => text).join(cases[0]?.call ? "\n" : "\n\n"),
    solution: isDetected ? solution.source : fenced(solution.source, solution.language),
    rules: lines(...Object.entries(rules).map(([name, value]) => `${name}: ${JSON.stringify(value)}`)),
  };
  // An empty line inside an input would become two cases.
  const survives = casesOf(readExercise(markdownOf(fields))) === casesOf(exercise);
  if (!survives || !fields.cases || Object.values(fields).some(fillsField))
    throw refusal(exercisesText, (t) => t.tooLongForForm);
  return { base, fields };
}

/** Under a new title it is a new exercise, and the one that it was made from stays. */
export async function saveTyped(serverId: string, typed: TypedExercise, work: Work): Promise<Message> {
  const { store, language } = work;
  const { base = "", fields } = typed;
  try {
    const cut = FORM_FIELDS.find((name) => fillsField(fields[name]));
    if (cut) throw refusal(exercisesText, (t) => t.cut(t.labels[cut], FIELD_CHARACTERS));
    const exercise = readExercise(markdownOf(fields));
    const item =
      (await exerciseView.builtIn?.(base, language)) ??
      (await new ShelfStore(store, EXERCISES, serverId).find(base));
    const { title, starters, hints } = item ? readExercise(item.file) : exercise;
    const name = exerciseName(item && title === exercise.title ? item.name : exercise.title);
    const kept = { starters, hints: exercise.hints.length > 0 ? exercise.hints : hints };
    const file = writeExercise({ ...exercise, ...kept }, language);
    return await shelve(exerciseView, serverId, { item: { name, file } }, work);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const reason = error instanceof BadExercise ? error.reason : error.text;
    return notSavedMessage(typed, reason[language], language);
  }
}

export function notSavedMessage(typed: TypedExercise, reason: string, language: Language): Message {
  const t = exercisesText[language];
  const button = buttonMaker({ command: "exercise", state: JSON.stringify(typed) });
  return {
    content: lines(`❌ ${reason.replace(/^./, (first) => first.toUpperCase())}`, t.notSaved),
    rows: [[button("mend", t.mend, { style: "primary" })]],
    files: [textFile("exercise.md", markdownOf(typed.fields))],
  };
}

function markdownOf({ title, statement, cases, solution, rules }: TypedExercise["fields"]): string {
  const block = (text: string, tag?: string): string =>
    text.trimStart().startsWith("```") ? text.trim() : fenced(text, tag);
  const settings = rules.replace(/^ *---+ *$/gm, "").trim();
  return lines(
    settings !== "" && `---\n${settings}\n---`,
    `# ${title}\n\n${statement}\n`,
    `## ${CALL.test(cases) ? "Calls" : "Inputs"}\n${block(cases)}\n`,
    `## Solution\n${block(solution, languageOf(solution))}`,
  );
}

/** A script with no function gives no sign of its language. If the guess is wrong, the model fails to run. */
function languageOf(source: string): string {
  return detectLanguage(source) ?? (source.includes("console.log") ? "javascript" : "python");
}

function casesOf({ cases }: Exercise): string {
  return JSON.stringify(cases.map(({ text }) => text));
}
