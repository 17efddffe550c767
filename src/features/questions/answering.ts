// What quizzes, reviews and assignments share: their options, and how an answer comes in.

import type { BotResponse, Press } from "../../platform/command/command.js";
import { missing } from "../../platform/input/input.js";
import type { ChoiceOption, TextOption } from "../../platform/input/option.js";
import { type Language, pick } from "../../platform/language/language.js";
import type { Level, Subject } from "./question.js";
import type { Reply } from "./reply.js";
import { questionText } from "./text.js";
import { TUTOR_LIMITS } from "./tutor-question.js";

export const LEVEL: ChoiceOption<"level", Level> = {
  type: "choice",
  name: "level",
  description: pick(questionText, (t) => t.levelOption),
  labels: pick(questionText, (t) => t.levels),
};

export const TOPIC: ChoiceOption<"topic", Subject> = {
  type: "choice",
  name: "topic",
  description: pick(questionText, (t) => t.topicOption),
  labels: pick(questionText, (t) => t.topics),
};

const ANSWER: TextOption<"answer"> = {
  type: "text",
  name: "answer",
  description: pick(questionText, (t) => t.yourAnswer),
  maxLength: TUTOR_LIMITS.answer,
};

export function answerForm(command: string, { state }: Press, language: Language): BotResponse<never> {
  const label = ANSWER.description[language];
  const control = { command, action: "typed", state };
  return {
    kind: "form",
    form: { title: label, control, fields: [{ name: ANSWER.name, label, kind: "line" }] },
  };
}

/** Undefined when the press is not an answer. */
export function replyOf({ action, fields }: Press): Reply | undefined {
  if (action === "typed") return fields.text(ANSWER) ?? missing(ANSWER);
  return /^pick[0-4]$/.test(action) ? Number(action.at(-1)) : undefined;
}
