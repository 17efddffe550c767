// A server's live quizzes, each with a button for its report.
import type { Language } from "../../../platform/language/language.js";
import { buttonMaker, COLOURS, inRows, lines, type Message } from "../../../platform/message/message.js";
import { questionText } from "../../questions/text.js";
import type { QuizSummary } from "../../quiz/store/archive.js";
import { reportButton } from "../../quiz/view/buttons.js";
import { manageText } from "../assignment/manage-text.js";
import { clockTime } from "../deadline/clock-time.js";
import { quoteName } from "../shelf/shelf.js";
import { gradesText } from "./text.js";

export const QUIZZES_A_PAGE = 10;

/** `quizzes` are the newest, down to at least one past this page if there is one. */
export function quizzesMessage(quizzes: readonly QuizSummary[], page: number, language: Language): Message {
  const t = gradesText[language];
  const first = page * QUIZZES_A_PAGE;
  const shown = quizzes.slice(first, first + QUIZZES_A_PAGE);
  if (shown.length === 0) return { content: t.noQuizzes };
  const items = shown.map((quiz, index) => `**${first + index + 1}** ${summaryLine(quiz, language)}`);
  const reports = shown.map(({ id }, index) => reportButton(id, `${first + index + 1}`));
  const older = buttonMaker({ command: "grades", state: `${page + 1}` })(
    "quizzes",
    manageText[language].older,
  );
  return {
    embeds: [{ title: t.liveQuizzes, color: COLOURS.info, description: lines(t.pickQuiz, "", ...items) }],
    rows: [...inRows(reports, 5), ...(quizzes.length > first + shown.length ? [[older]] : [])],
  };
}

function summaryLine(
  { endedAt, deck, topic, level, questions, players }: QuizSummary,
  language: Language,
): string {
  const { topics, levels } = questionText[language];
  const generated = topic ? topics[topic] : levels[level];
  const about = deck === undefined ? generated : quoteName(deck);
  return `${clockTime(endedAt)} · ${about} · ${gradesText[language].quiz(questions, players)}`;
}
