import * as z from "zod";
import type { Language } from "../../../platform/language/language.js";
import { indexField } from "../../../platform/message/fields.js";
import {
  type ButtonMaker,
  buttonMaker,
  COLOURS,
  type Embed,
  lines,
  type Message,
} from "../../../platform/message/message.js";
import { packState } from "../../../platform/message/state.js";
import { questionText } from "../../questions/text.js";
import { answerRows, givenText, questionCard, solutionText } from "../../questions/view.js";
import { keepsAnswersAt, lengthOf } from "../assignment/assignment.js";
import type { PaperPlace } from "./store.js";
import { paperText } from "./text.js";

/** What a button holds: the assignment, and the question that it is about. */
export const paperStateSchema = z.object({ id: z.string(), index: indexField.default(0) });

/** Next keeps its place, disabled, so that the second half of a double click on it presses nothing. */
export function questionMessage(place: PaperPlace, language: Language): Message {
  const { asked, files } = cardAt(place, language);
  const button = buttonsAt(place, place.index);
  const rows = [
    ...answerRows(place.question, button, language),
    [
      button("next", questionText[language].nextQuestion, { disabled: true }),
      button("result", paperText[language].pause),
    ],
  ];
  return { embeds: [asked], rows, files };
}

export function answeredMessage(place: PaperPlace, now: number, language: Language): Message {
  const t = paperText[language];
  const { assignment, entry, index, question } = place;
  const { asked, files } = cardAt(place, language);
  const [given = ""] = entry.answers[index] ?? [];
  const outcome = keepsAnswersAt(assignment, now)
    ? { color: COLOURS.info, description: t.saved(givenText(question, given)) }
    : solutionEmbed(place, language);
  const onward = index + 1 < lengthOf(assignment) ? questionText[language].nextQuestion : t.finish;
  const rows = [[buttonsAt(place, index)("next", onward, { style: "success" })]];
  return { embeds: [asked, outcome], rows, files };
}

/** A page of a deck's answers. */
export function solutionMessage(place: PaperPlace, language: Language): Message {
  const t = paperText[language];
  const { assignment, index } = place;
  const turns = [
    index > 0 && buttonsAt(place, index - 1)("solution", t.previous),
    index + 1 < lengthOf(assignment) &&
      buttonsAt(place, index + 1)("solution", questionText[language].nextQuestion),
  ].filter((button) => button !== false);
  const embeds = [cardAt(place, language).asked, solutionEmbed(place, language)];
  return { embeds, rows: turns.length > 0 ? [turns] : [] };
}

function cardAt(
  { assignment, index, question }: PaperPlace,
  language: Language,
): ReturnType<typeof questionCard> {
  return questionCard(question, paperText[language].question(index + 1, lengthOf(assignment)), language);
}

function solutionEmbed({ entry, index, question }: PaperPlace, language: Language): Embed {
  const t = questionText[language];
  const [given, isRight] = entry.answers[index] ?? [];
  const miss = given === undefined ? paperText[language].unanswered : t.wrong(givenText(question, given));
  const description = lines(isRight ? t.right : miss, solutionText(question, language, given));
  return { color: isRight ? COLOURS.good : COLOURS.bad, description };
}

function buttonsAt({ assignment }: PaperPlace, index: number): ButtonMaker {
  return buttonMaker({ command: "paper", state: packState(paperStateSchema, { id: assignment.id, index }) });
}
