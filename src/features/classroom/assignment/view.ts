// An assignment as students see it.
import type { APIEmbedField } from "discord-api-types/v10";
import { type Refusal, refusal } from "../../../platform/errors.js";
import type { Language } from "../../../platform/language/language.js";
import type { Embed } from "../../../platform/message/message.js";
import {
  type Button,
  buttonMaker,
  COLOURS,
  lines,
  type Message,
  relativeTime,
} from "../../../platform/message/message.js";
import { questionText } from "../../questions/text.js";
import { clockTime } from "../deadline/clock-time.js";
import { OPEN_CASES } from "../program/hidden-cases.js";
import { SCORES } from "../program/score.js";
import { programText } from "../program/text.js";
import { type Assignment, type ExerciseCopy, isOpenAt, isQuiz, lengthOf, quoteTitle } from "./assignment.js";
import { assignmentText } from "./text.js";

/** It stays true after the deadline without an edit, since Discord counts the time. */
export function postMessage(assignment: Assignment, copy: ExerciseCopy | undefined, now: number): Message {
  const { id, language } = assignment;
  const t = assignmentText[language];
  const card = cardOf(
    assignment,
    brief(assignment, copy, language),
    "",
    `**${deadlineLine(assignment, now, language)}**`,
    assignment.isInThread && t.inThread,
  );
  const button = buttonMaker({ command: "student", state: id });
  return {
    embeds: [
      {
        ...card,
        fields: isQuiz(assignment) ? [] : [scoringField(assignment, language)],
        footer: { text: t.seenBy },
      },
    ],
    rows: [
      [workButton(assignment, language), button("result", t.myResult), button("number", t.studentNumber)],
    ],
  };
}

/** The title is not the embed's own, where not every client shows code as code; nor bold, which would end at its own `**`. */
export function cardOf({ title }: Assignment, ...body: Parameters<typeof lines>): Embed {
  return { color: COLOURS.info, description: lines(`📝 ${quoteTitle(title)}`, ...body) };
}

export function brief(assignment: Assignment, copy: ExerciseCopy | undefined, language: Language): string {
  const t = assignmentText[language];
  if (assignment.task === "exercise") return `${copy?.statement[language]}${copy?.sample[language]}`;
  if (!isQuiz(assignment)) return t.briefs[assignment.task];
  const length = lengthOf(assignment);
  const about =
    assignment.task === "deck"
      ? t.deckBrief(length)
      : t.quizBrief(length, questionText[language].levels[assignment.level]);
  return lines(about, t.quizRules);
}

export function scoringField({ task }: Assignment, language: Language): APIEmbedField {
  const [t, program] = [assignmentText[language], programText[language]];
  const more = task === "moves" ? program.everySize : program.openCases(OPEN_CASES);
  return { name: t.howScored, value: lines(t.programRules, program.scoring(SCORES), more) };
}

export function workButton(assignment: Assignment, language: Language): Button {
  const t = assignmentText[language];
  const [command, label] = isQuiz(assignment) ? ["paper", t.start] : ["hand-in", t.handIn];
  return buttonMaker({ command, state: assignment.id })("open", label, { style: "primary" });
}

export function deadlineLine(assignment: Assignment, now: number, language: Language): string {
  const t = assignmentText[language];
  const when = `${clockTime(assignment.dueAt)} (${relativeTime(assignment.dueAt)})`;
  return isOpenAt(assignment, now) ? t.due(when) : t.closed(when);
}

export function tooLate({ dueAt }: Assignment): Refusal {
  return refusal(assignmentText, (t) => t.tooLate(clockTime(dueAt)));
}
