// A tutor's file, to its questions: all of them, or a refusal that names the bad rows.
import { refusal } from "../../../platform/errors.js";
import { decodeText } from "../../../platform/input/encoding.js";
import type { Choose } from "../../../platform/language/language.js";
import { MAX_WRONG_ANSWERS, TUTOR_LIMITS, type TutorQuestion } from "../../questions/tutor-question.js";
import { MAX_DECK_QUESTIONS } from "./deck.js";
import { fileText } from "./file-text.js";
import { type DeckColumn, type DeckRow, readTable } from "./table.js";

const NAMED_ROWS = 8;

type DeckProblem = Choose<(typeof fileText)["en"]>;

interface DeckFile {
  readonly questions: TutorQuestion[];
  readonly ignoredHeadings: readonly string[];
}

export function readDeckFile(bytes: Uint8Array, encoding?: string): DeckFile {
  const text = decodeText(bytes, encoding);
  if (text.includes("\0")) throw refusal(fileText, (t) => t.notCsv);
  if (text.includes("\uFFFD")) throw refusal(fileText, (t) => t.wrongEncoding);
  const { columns, ignoredHeadings, rows } = readTable(text);

  const filled = rows.filter(({ cells }) =>
    cells.some((cell, index) => cell && columns[index] !== "ignored"),
  );
  if (filled.length === 0) throw refusal(fileText, (t) => t.noQuestions);
  const bad = filled.flatMap((row) => {
    const problem = problemOf(row, columns);
    return problem ? [{ number: row.number, problem }] : [];
  });
  if (bad.length > 0) {
    throw refusal(fileText, (t, language) => {
      const named = bad
        .slice(0, NAMED_ROWS)
        .map(({ number, problem }) => t.row(number, problem(t, language)));
      return t.badRows(named, bad.length - named.length);
    });
  }
  if (filled.length > MAX_DECK_QUESTIONS)
    throw refusal(fileText, (t) => t.tooManyQuestions(filled.length, MAX_DECK_QUESTIONS));
  return { questions: filled.map((row) => questionOf(row, columns)), ignoredHeadings };
}

interface QuestionCells extends Omit<TutorQuestion, "choices"> {
  readonly wrong: string[];
  /** Cells under no heading. */
  readonly strays: string[];
}

function partsOf({ cells }: DeckRow, columns: readonly DeckColumn[]): QuestionCells {
  const under = (column: DeckColumn): string[] =>
    cells.filter((cell, index) => cell !== "" && (columns[index] ?? "unnamed") === column);
  return {
    text: under("question")[0] ?? "",
    answer: under("right")[0] ?? "",
    wrong: [...new Set(under("wrong"))],
    explanation: under("explanation")[0],
    strays: under("unnamed"),
  };
}

function questionOf(row: DeckRow, columns: readonly DeckColumn[]): TutorQuestion {
  const { text, answer, wrong, explanation } = partsOf(row, columns);
  return { text, answer, choices: wrong.length > 0 ? [answer, ...wrong] : [], explanation };
}

function problemOf(row: DeckRow, columns: readonly DeckColumn[]): DeckProblem | undefined {
  const { text, answer, wrong, explanation = "", strays } = partsOf(row, columns);
  if (row.cells.some(hasOpenQuote)) return (t) => t.openQuote;
  if (strays.length > 0) return (t) => t.strayCell;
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
