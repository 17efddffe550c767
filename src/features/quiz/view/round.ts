import type { Language } from "../../../platform/language/language.js";
import {
  type Attachment,
  bar,
  COLOURS,
  type Embed,
  lines,
  type Message,
  relativeTime,
} from "../../../platform/message/message.js";
import type { AnyQuestion } from "../../questions/question.js";
import { answerRows, givenText, questionCard, solutionText, topicName } from "../../questions/view.js";
import { hasEnded, isOpen, type Quiz } from "../quiz.js";
import { type Round, votesOf } from "../results.js";
import { quizText } from "../text.js";
import { buttonsAt } from "./buttons.js";

const LISTED_ANSWERS = 5;

/**
 * In the host's language. Neither Next nor Stop ever comes first in the last row, where the second half
 * of a double click on Start or Reveal lands.
 */
export function roundMessage(quiz: Quiz, index: number, round: Round): Message {
  const { language } = quiz;
  const t = quizText[language];
  const { question, answers } = round;
  const { asked, files } = cardOf(quiz, index, question, language);
  const button = buttonsAt(quiz);
  const isTimed = quiz.pace === "timed";
  const stop = button("stop", t.stop);

  if (isOpen(quiz, index)) {
    const status = [isTimed && t.closes(relativeTime(quiz.until)), t.answered(answers.size)];
    const description = lines(
      asked.description,
      status.filter(Boolean).join(" · "),
      !!quiz.lostMs && t.timeBack,
    );
    const copy = button("copy", t.myLanguage);
    const controls = isTimed ? [copy, stop] : [button("reveal", t.reveal), copy, stop];
    return {
      embeds: [{ ...asked, description }],
      rows: [...answerRows(question, button, language), controls],
      files,
    };
  }
  const isPresent = index === quiz.index && !hasEnded(quiz);
  const goesOn = isPresent && isTimed && t.goesOn(relativeTime(quiz.until));
  const votes = { name: t.votes, value: lines(voteLines(round, language), goesOn) };
  const wrongVotes = votesOf(round).filter(([given]) => given !== question.answer);
  const commonestSlip = wrongVotes.toSorted((one, other) => other[1] - one[1])[0]?.[0];
  const result = button("result", t.myResult);
  const next = button("next", index + 1 === quiz.length ? t.finish : t.next, { style: "success" });
  return {
    embeds: [asked, { ...solutionOf(question, language, commonestSlip), fields: [votes] }],
    rows: isPresent ? [isTimed ? [result, stop] : [result, next, stop]] : [],
    files,
  };
}

/** In its reader's language. It is never edited, so it shows no count of answers. */
export function privateCopy(quiz: Quiz, index: number, question: AnyQuestion, language: Language): Message {
  const { asked, files } = cardOf(quiz, index, question, language);
  if (!isOpen(quiz, index)) return { embeds: [asked, solutionOf(question, language)], files };
  const closes = quiz.pace === "timed" && quizText[language].closes(relativeTime(quiz.until));
  return {
    embeds: [{ ...asked, description: lines(asked.description, closes) }],
    rows: answerRows(question, buttonsAt(quiz), language),
    files,
  };
}

function cardOf(
  { length }: Quiz,
  index: number,
  question: AnyQuestion,
  language: Language,
): { asked: Embed; files: Attachment[] } {
  const title = quizText[language].heading(index + 1, length, topicName(question, language));
  return questionCard(question, title, language);
}

function solutionOf(question: AnyQuestion, language: Language, given?: string): Embed {
  return { color: COLOURS.good, description: solutionText(question, language, given) };
}

function voteLines(round: Round, language: Language): string {
  const t = quizText[language];
  const { question, answers } = round;
  if (answers.size === 0) return t.noVotes;
  const line = (label: string, votes: number): string =>
    `${bar(votes / answers.size)} ${t.voteCount(votes)} · ${label}`;
  // Free text is never shown, or any player could have the bot publish it.
  const isFitToShow = (given: string): boolean => question.choices.includes(given) || /^\d+$/.test(given);
  const listed = votesOf(round).filter(
    ([given], place) => given === question.answer || (place < LISTED_ANSWERS && isFitToShow(given)),
  );
  const others = listed.reduce((left, [, votes]) => left - votes, answers.size);
  return lines(
    ...listed.map(([given, votes]) =>
      line(`${givenText(question, given)}${given === question.answer ? " ✅" : ""}`, votes),
    ),
    others > 0 && line(t.otherVotes, others),
  );
}
