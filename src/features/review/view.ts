import { quote } from "../../platform/language/format.js";
import type { Language } from "../../platform/language/language.js";
import { buttonMaker, COLOURS, lines, type Message, relativeTime } from "../../platform/message/message.js";
import type { Level } from "../questions/question.js";
import { questionText } from "../questions/text.js";
import { answerRows, questionCard, solutionText } from "../questions/view.js";
import type { Card } from "../scores/cards.js";
import { isTooEasy } from "../scores/cards.js";
import type { Practice } from "./practice.js";
import { reviewText } from "./text.js";

/** `card` is the topic's, if it has one, and `state` goes into the buttons. */
export function practiceMessage(
  { question, isDue, given }: Practice,
  { card, state, now }: { card: Card | undefined; state: string; now: number },
  language: Language,
): Message {
  const t = reviewText[language];
  const title = (isDue ? t.review : t.practice)(questionText[language].topics[question.topic]);
  const { asked, files } = questionCard(question, title, language);
  const button = buttonMaker({ command: "review", state });
  if (given === undefined) return { embeds: [asked], rows: answerRows(question, button, language), files };

  const { right, wrong, nextQuestion } = questionText[language];
  const isRight = given === question.answer;
  const description = lines(
    isRight ? right : wrong(quote(given)),
    solutionText(question, language, given),
    card && `\n${outlook(card, question.level, now, language)}`,
  );
  // The choices stay where they were, so that the second half of a double click does not land on Next.
  const spent = answerRows(question, button, language).map((row) =>
    row.map((choice) => ({ ...choice, style: undefined, disabled: true })),
  );
  return {
    embeds: [asked, { color: isRight ? COLOURS.good : COLOURS.bad, description }],
    rows: [
      [button("next", nextQuestion, { style: "success" })],
      ...(question.choices.length > 0 ? spent : []),
    ],
    files,
  };
}

function outlook(card: Card, level: Level, now: number, language: Language): string {
  const t = reviewText[language];
  if (card.dueAt > now) return t.comesBack(relativeTime(card.dueAt));
  return lines(t.stillDue, isTooEasy(level, card) && t.tooEasy(questionText[language].levels[card.level]));
}
