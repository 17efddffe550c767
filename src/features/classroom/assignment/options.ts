import type { BotRequest } from "../../../platform/command/command.js";
import { refusal } from "../../../platform/errors.js";
import { type Input, missing } from "../../../platform/input/input.js";
import type { ChoiceOption, IntegerOption, TextOption } from "../../../platform/input/option.js";
import { tidied } from "../../../platform/language/format.js";
import { pick } from "../../../platform/language/language.js";
import { LEVEL, TOPIC } from "../../questions/answering.js";
import { MAX_QUESTIONS } from "../../questions/generate.js";
import { DUE, TIMEZONE } from "../deadline/options.js";
import { DECK_LIMITS } from "../deck/deck.js";
import { loadDeck } from "../deck/store.js";
import { planSlots } from "../paper/paper.js";
import { serverOf } from "../server.js";
import { type Assignment, LONGEST_TITLE, type ProgramTask } from "./assignment.js";
import { assignmentText } from "./text.js";

const USUAL_QUESTIONS = 10;

const TASK: ChoiceOption<"task", "quiz" | ProgramTask> = {
  type: "choice",
  name: "task",
  description: pick(assignmentText, (t) => t.options.task),
  labels: pick(assignmentText, (t) => t.tasks),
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
  maxLength: DECK_LIMITS.name,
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

export async function readDraft(input: AssignInput, request: BotRequest, dueAt: number): Promise<Assignment> {
  const { id, language, receivedAt, isInThread, store } = request;
  const serverId = serverOf(request);
  const task = input.choice(TASK) ?? missing(TASK);
  const typedTitle = tidied(input.text(TITLE) ?? "");
  const title = typedTitle || TASK.labels[language][task];
  const common = { id, serverId, title, language, dueAt, dueSetAt: receivedAt, isInThread };

  if (task !== "quiz") {
    const stray = [QUESTIONS, LEVEL, TOPIC, DECK].find((option) => input.has(option));
    if (stray) throw refusal(assignmentText, (t) => t.onlyForQuiz(stray.name));
    return { ...common, task };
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
