// A tutor's file, to its questions: all of them, or a refusal that names the bad rows.
import { refusal } from "../../../platform/errors.js";
import { decodeText } from "../../../platform/input/encoding.js";
import type { Choose } from "../../../platform/language/language.js";
import { MAX_WRONG_ANSWERS, TUTOR_LIMITS, type TutorQuestion } from "../../questions/tutor-question.js";
import { MAX_DECK_QUESTIONS } from "./deck.js";
import { fileText } from "./file-text.js";
import { type DeckRow, readTable } from "./table.js";

const NAMED_ROWS = 8;

type DeckProblem = Choose<(typeof fileText)["en"]>;

export function readDeckFile(
  bytes: Uint8Array,
  encoding?: string,
): { questions: TutorQuestion[]; ignoredHeadings: string[] } {
  const text = decodeText(bytes, encoding);
  if (text.includes("\0")) throw refusal(fileText, (t) => t.notCsv);
  if (text.includes("\uFFFD")) throw refusal(fileText, (t) => t.wrongEncoding);
  const { rows, ignoredHeadings } = readTable(text);
  if (rows.length === 0) throw refusal(fileText, (t) => t.noQuestions);
  const bad = rows.filter(problemOf);
  if (bad.length > 0) {
    throw refusal(fileText, (t, language) => {
      const named = bad
        .slice(0, NAMED_ROWS)
        .map((row) => t.row(row.number, problemOf(row)?.(t, language) ?? ""));
      return t.badRows(named, bad.length - named.length);
    });
  }
  if (rows.length > MAX_DECK_QUESTIONS)
    throw refusal(fileText, (t) => t.tooManyQuestions(rows.length, MAX_DECK_QUESTIONS));
  return { questions: rows.map(questionOf), ignoredHeadings };
}

function questionOf({ under }: DeckRow): TutorQuestion {
  const [[text = ""], [answer = ""], [explanation]] = [
    under("question"),
    under("right"),
    under("explanation"),
  ];
  const wrong = new Set(under("wrong"));
  return { text, answer, choices: wrong.size > 0 ? [answer, ...wrong] : [], explanation };
}

function problemOf(row: DeckRow): DeckProblem | undefined {
  const { text, answer, choices, explanation = "" } = questionOf(row);
  const wrong = choices.slice(1);
  if (row.cells.some(hasOpenQuote)) return (t) => t.openQuote;
  if (row.under("unnamed").length > 0) return (t) => t.strayCell;
  if (text === "") return (t) => t.noQuestion;
  if (answer === "") return (t) => t.noAnswer;
  if (wrong.includes(answer)) return (t) => t.rightAndWrong;
  if (wrong.length > MAX_WRONG_ANSWERS) return (t) => t.tooManyWrong(MAX_WRONG_ANSWERS);
  if (text.length > TUTOR_LIMITS.text) return (t) => t.longQuestion(TUTOR_LIMITS.text);
  if ([answer, ...wrong].some(({ length }) => length > TUTOR_LIMITS.answer))
    return (t) => t.longAnswer(TUTOR_LIMITS.answer);
  if (explanation.length > TUTOR_LIMITS.explanation)
    return (t) => t.longExplanation(TUTOR_LIMITS.explanation);
  return undefined;
}

/** A quotation mark that was never closed takes in the rows below it, as far as the next one. */
function hasOpenQuote(cell: string): boolean {
  return /^"[^"\n]*\n[^"]*"/.test(cell);
}
