// A report or a question in Discord, with a button for each answer.

import type { Language } from "../../../platform/language/language.js";
import {
  type Button,
  COLOURS,
  illustrated,
  inRows,
  type Message,
} from "../../../platform/message/message.js";
import { towersPicture } from "../../puzzle/picture/picture.js";
import { type Asked, checkAgain, withAnswer } from "../asked.js";
import { bugText } from "../bug-text.js";
import type { Doubt, DoubtAnswer } from "../doubt.js";
import type { Report } from "../report.js";
import { inDiscord } from "../spelling.js";
import { checkText } from "../text.js";
import { parametersOf, showsCalls } from "./bug.js";
import { hasArrived } from "./list.js";
import { checkEmbed, correctionsFor } from "./report.js";

const BUTTONS_PER_ROW = 3;

export function hasButtons(report: Report): boolean {
  return correctionsFor(report).length > 0 || hasFixInCode(report);
}

export function checkMessage(report: Report, asked: Asked, language: Language): Message {
  const { order = "target-last" } = asked;
  const embed = checkEmbed(report, { language, option: inDiscord, orders: [order] });
  const other = order === "target-last" ? "spare-last" : "target-last";
  const reorder = checkAgain(bugText[language].otherOrder(parametersOf(other)), { ...asked, order: other });
  const rows = [
    ...answerRows(correctionsFor(report), asked, language),
    ...(hasFixInCode(report) ? [[reorder]] : []),
  ];
  if (report.kind === "table" || hasArrived(report)) return { embeds: [embed], rows };
  const { towers, illegal } = report;
  const move = illegal && { ...illegal.trip, disk: towers[illegal.trip.from]?.at(-1) ?? 0 };
  return { ...illustrated(embed, towersPicture([{ towers, move }], language)), rows };
}

export function questionMessage({ text, answers }: Doubt, asked: Asked, language: Language): Message {
  const embed = { title: checkText[language].question, description: text[language], color: COLOURS.info };
  return { embeds: [embed], rows: answerRows(answers, asked, language) };
}

function hasFixInCode(report: Report): boolean {
  return report.kind === "list" && report.bugs.some(showsCalls);
}

function answerRows(answers: readonly DoubtAnswer[], asked: Asked, language: Language): Button[][] {
  const buttons = answers.map(({ label, sets }) => checkAgain(label[language], withAnswer(asked, sets)));
  return inRows(buttons, BUTTONS_PER_ROW);
}
