import type { BotRequest, Suggestion } from "../../../platform/command/command.js";
import { refusal } from "../../../platform/errors.js";
import { type Input, missing } from "../../../platform/input/input.js";
import type { IntegerOption, TextOption } from "../../../platform/input/option.js";
import { quote, tidied } from "../../../platform/language/format.js";
import { pick } from "../../../platform/language/language.js";
import { BUILT_IN_NAMES } from "../../exercise/built-in-names.js";
import { EXERCISE_LIMITS } from "../../exercise/exercise.js";
import { LEVEL, TOPIC } from "../../questions/answering.js";
import { MAX_QUESTIONS } from "../../questions/generate.js";
import { DUE, TIMEZONE } from "../deadline/options.js";
import { loadDeck } from "../deck/store.js";
import { EXERCISES, exerciseName } from "../exercises/shelf.js";
import { planSlots } from "../paper/paper.js";
import { serverOf } from "../request.js";
import { nameKey, SHELF_LIMITS } from "../shelf/shelf.js";
import { ShelfStore } from "../shelf/store.js";
import { type Assignment, LONGEST_STORED_TITLE, LONGEST_TITLE, OPEN_TASKS } from "./assignment.js";
import { assignmentText } from "./text.js";

const USUAL_QUESTIONS = 10;

const TASK: TextOption<"task"> = {
  type: "text",
  name: "task",
  description: pick(assignmentText, (t) => t.options.task),
  maxLength: 100,
  suggest: "stored",
  required: true,
};

const TITLE: TextOption<"title"> = {
  type: "text",
  name: "title",
  description: pick(assignmentText, (t) => t.options.title),
  maxLength: LONGEST_TITLE,
};

const QUESTIONS: IntegerOption<"questions"> = {
  type: "integer",
  name: "questions",
  description: pick(assignmentText, (t) => t.options.questions),
  min: 1,
  max: MAX_QUESTIONS,
};

const DECK: TextOption<"deck"> = {
  type: "text",
  name: "deck",
  description: pick(assignmentText, (t) => t.options.deck),
  maxLength: SHELF_LIMITS.name,
  suggest: "stored",
};

export const ASSIGNMENT: TextOption<"assignment"> = {
  type: "text",
  name: "assignment",
  description: pick(assignmentText, (t) => t.options.assignment),
  maxLength: 100,
  suggest: "stored",
};

export const ASSIGN_OPTIONS = [TASK, DUE, TITLE, TIMEZONE, QUESTIONS, LEVEL, TOPIC, DECK] as const;

type AssignInput = Input<(typeof ASSIGN_OPTIONS)[number]["name"]>;

/** `title` is what an assignment of it is called by default. */
export async function tasksOf(request: BotRequest): Promise<(Suggestion & { readonly title: string })[]> {
  const { store, language } = request;
  const titles: Readonly<Record<string, string>> = assignmentText[language].tasks;
  // It loads the Markdown reader.
  const { builtInExercise } = await import("../../exercise/built-in.js");
  const titled = (value: string, title = titles[value] ?? value) => ({
    name: `${value} · ${title}`,
    value,
    title,
  });
  const own = await new ShelfStore(store, EXERCISES, serverOf(request)).suggestions();
  return [
    ...OPEN_TASKS.map((task) => titled(task)),
    ...own.map((it) => ({ ...it, title: it.name })),
    ...BUILT_IN_NAMES.map((name) => titled(name, titles[name] ?? builtInExercise(name, language).title)),
  ];
}

/** Discord sends a suggestion's label in place of its value if the line is edited afterwards. */
async function readTask(input: AssignInput, request: BotRequest): Promise<{ value: string; title: string }> {
  const typed = input.text(TASK) ?? missing(TASK);
  const open = OPEN_TASKS.find((task) => task === typed);
  if (open) return { value: open, title: assignmentText[request.language].tasks[open] };
  const tasks = await tasksOf(request);
  const named = (text: string) =>
    tasks.find(({ name, value }) => [name, value].map(nameKey).includes(nameKey(text)));
  // A tutor's `Factorial` is stored as `Factorial (2)`, and comes before the built-in unless that is typed exactly.
  const task = tasks.find(({ value }) => value === typed) ?? named(exerciseName(typed)) ?? named(typed);
  if (!task)
    throw refusal(assignmentText, (t) =>
      t.unknownTask(quote(typed), BUILT_IN_NAMES.map((it) => quote(it)).join(" ")),
    );
  return task;
}

export async function readDraft(input: AssignInput, request: BotRequest, dueAt: number): Promise<Assignment> {
  const { id, language, receivedAt, isInThread, store } = request;
  const serverId = serverOf(request);
  const { value: task, title: usualTitle } = await readTask(input, request);
  const typedTitle = tidied(input.text(TITLE) ?? "");
  const title = typedTitle || usualTitle;
  const common = { id, serverId, title, language, dueAt, dueSetAt: receivedAt, isInThread };

  if (task !== "quiz") {
    const stray = [QUESTIONS, LEVEL, TOPIC, DECK].find((option) => input.has(option));
    if (stray) throw refusal(assignmentText, (t) => t.onlyForQuiz(stray.name));
    return task === "moves" ? { ...common, task } : { ...common, task: "exercise", exercise: task };
  }

  const deckName = input.text(DECK);
  if (deckName === undefined) {
    const syllabus = { seed: id, level: input.choice(LEVEL) ?? "easy", topic: input.choice(TOPIC) };
    const slots = planSlots(syllabus, input.integer(QUESTIONS, USUAL_QUESTIONS));
    return { ...common, task, level: syllabus.level, slots };
  }

  const stray = [LEVEL, TOPIC].find((option) => input.has(option));
  if (stray) throw refusal(assignmentText, (t) => t.notWithDeck(stray.name));
  const { name, questions } = await loadDeck(store, serverId, deckName);
  const length = input.integer(QUESTIONS, questions.length);
  if (length > questions.length) throw refusal(assignmentText, (t) => t.deckTooShort(questions.length));
  return { ...common, task: "deck", title: typedTitle || name, deck: name, length };
}

export function readCorrection(fields: Input<string>): { title: string; statement: string | undefined } {
  const title = tidied(fields.text({ ...TITLE, maxLength: LONGEST_STORED_TITLE }) ?? "") || missing(TITLE);
  const statement = fields.text({ ...TITLE, name: "statement", maxLength: EXERCISE_LIMITS.statement });
  return { title, statement: statement?.trim() };
}
