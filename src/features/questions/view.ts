// A question as quizzes, reviews and assignments show it.

import { formatTowers } from "../../hanoi/notation.js";
import { quote, tidied } from "../../platform/language/format.js";
import type { Language } from "../../platform/language/language.js";
import {
  type Attachment,
  type Button,
  type ButtonMaker,
  COLOURS,
  codeBlock,
  type Embed,
  imageOf,
  inRows,
  lines,
} from "../../platform/message/message.js";
import { PHONE_COLUMNS, widthOf } from "../puzzle/columns.js";
import { towersPicture } from "../puzzle/picture/picture.js";
import { answerAsWritten, asWritten } from "./as-written.js";
import type { AnyQuestion } from "./question.js";
import { isGenerated } from "./question.js";
import { questionText } from "./text.js";

const LONGEST_SHORT_CHOICE = 8;
/** Neither digits nor letters, which could be taken for a count or a peg. */
const MARKS = ["①", "②", "③", "④", "⑤"];

/** Send the files with every edit: Discord shows a picture that was merely kept outside its embed as well. */
export function questionCard(
  question: AnyQuestion,
  title: string,
  language: Language,
): { asked: Embed; files: Attachment[] } {
  const towers = isGenerated(question) ? question.towers : undefined;
  const picture = towers && towersPicture([{ towers }], language);
  const description = lines(
    isGenerated(question) ? question.prompt[language] : asWritten(question.text),
    towers && codeBlock(formatTowers(towers)),
    listsChoices(question) && `\n${lines(...question.choices.map((choice) => inFull(question, choice)))}`,
  );
  return {
    asked: { title, color: COLOURS.info, description, ...imageOf(picture) },
    files: picture ? [picture] : [],
  };
}

/** A choice's button carries its place and nothing else. */
export function answerRows(question: AnyQuestion, button: ButtonMaker, language: Language): Button[][] {
  const look = { style: "primary" } as const;
  if (question.choices.length === 0) return [[button("type", questionText[language].typeAnswer, look)]];
  const labels = question.choices.map((choice) => markOf(question, choice) ?? choice);
  const buttons = labels.map((label, place) => button(`pick${place}`, label, look));
  return inRows(buttons, labels.every((label) => label.length <= LONGEST_SHORT_CHOICE) ? MARKS.length : 2);
}

/** It names the misconception behind the answer `given`, or else behind another of the wrong choices. */
export function solutionText(question: AnyQuestion, language: Language, given?: string): string {
  const { solution, misconception } = questionText[language];
  if (isGenerated(question)) {
    const { answer, explanation, misconceptions = [] } = question;
    const slip = misconceptions.find(({ choice }) => choice === given) ?? misconceptions[0];
    return lines(
      solution(quote(answer)),
      explanation[language],
      slip && misconception(quote(slip.choice), slip.why[language]),
    );
  }
  const { answer, explanation } = question;
  return lines(solution(inFull(question, answer)), explanation ? asWritten(explanation) : undefined);
}

/** What someone answered, short enough for a line of a tally. */
export function givenText(question: AnyQuestion, given: string): string {
  const mark = markOf(question, given);
  return mark ? `${mark} ${quote(given, PHONE_COLUMNS)}` : quote(given);
}

export function topicName(question: AnyQuestion, language: Language): string {
  const t = questionText[language];
  return isGenerated(question) ? t.topics[question.topic] : t.tutorTopic;
}

/** Whether the choices stand in the message, with only their marks on the buttons. */
function listsChoices(question: AnyQuestion): boolean {
  const fitsButton = (choice: string): boolean =>
    choice === tidied(choice) && widthOf(choice) <= PHONE_COLUMNS;
  return !isGenerated(question) && !question.choices.every(fitsButton);
}

function markOf(question: AnyQuestion, choice: string): string | undefined {
  return listsChoices(question) ? MARKS[question.choices.indexOf(choice)] : undefined;
}

function inFull(question: AnyQuestion, choice: string): string {
  return [markOf(question, choice), answerAsWritten(choice)].filter(Boolean).join(" ");
}
