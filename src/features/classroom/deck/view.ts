import { quote } from "../../../platform/language/format.js";
import type { Language } from "../../../platform/language/language.js";
import {
  type Attachment,
  buttonMaker,
  COLOURS,
  codeBlock,
  lines,
  type Message,
} from "../../../platform/message/message.js";
import { exactly, type SpreadsheetCell, spreadsheet } from "../../../platform/message/spreadsheet.js";
import { MAX_WRONG_ANSWERS, TUTOR_LIMITS, type TutorQuestion } from "../../questions/tutor-question.js";
import { questionCard, solutionText } from "../../questions/view.js";
import { paperText } from "../paper/text.js";
import { itemName, quoteName } from "../shelf/shelf.js";
import {
  fileNameOf,
  pageOf,
  type ShelfDraft,
  type ShelfPreview,
  type ShelfUpload,
  type ShelfView,
} from "../shelf/view.js";
import { DECKS, type Deck } from "./deck.js";
import { fileText } from "./file-text.js";
import { readDeckFile } from "./read.js";
import { deckText } from "./text.js";

const NAMED_HEADINGS = 5;
const LISTED_TEXT = 80;

const FACTORIAL = "def f(n):\n    return 1 if n == 0 else n * f(n - 1)";

export const deckView: ShelfView<Deck> = {
  shelf: DECKS,
  deletesAsTyped: true,
  read: readDeck,
  frame(language) {
    const { title, howTo, template } = deckText[language];
    return { title, howTo, rows: [[buttonMaker({ command: "deck", state: "" })("template", template)]] };
  },
  size: ({ questions }) => questions.length,
  file: deckFile,
  preview: deckPreview,
};

export function templateMessage(language: Language): Message {
  const { header, choice, choiceWhy, typed, typedWhy } = fileText[language].template;
  const rows = [
    header,
    [...choice, "", choiceWhy],
    [lines(typed, codeBlock(FACTORIAL, "python")), "24", "", "", "", "", typedWhy],
  ];
  return { content: deckText[language].templateReady, files: [spreadsheet("hanoi-deck.csv", rows)] };
}

/** Without a name of its own, `Week_1.csv` is the deck `Week 1`. */
function readDeck({ bytes, encoding, name, fileName }: ShelfUpload, language: Language): ShelfDraft<Deck> {
  const { questions, ignoredHeadings } = readDeckFile(bytes, encoding);
  const ignored = ignoredHeadings.slice(0, NAMED_HEADINGS).map((heading) => quote(heading));
  return {
    item: { name: name || itemName(fileName.replace(/\.\w+$/, "").replaceAll("_", " ")), questions },
    note: ignored.length > 0 ? deckText[language].ignored(ignored) : undefined,
  };
}

function deckFile(deck: Deck, language: Language): Attachment {
  const rows = deck.questions.map((question) => {
    const wrong = Array.from({ length: MAX_WRONG_ANSWERS }, (_, index) => wrongAnswers(question)[index]);
    return [question.text, question.answer, ...wrong, question.explanation].map(cellOf);
  });
  return spreadsheet(fileNameOf(deck, "csv"), [fileText[language].template.header, ...rows]);
}

/** A space keeps `-1` or `=x` from being a formula, and an upload trims it. An apostrophe would stay for good. */
function cellOf(text: string = ""): SpreadsheetCell {
  return /^[=+@＝＋＠－-]/.test(text) ? ` ${text}` : exactly(text);
}

/** The first question as students will see it, and every answer, so that a misread file is noticed at once. */
function deckPreview({ name, questions }: Deck, from: number | undefined, language: Language): ShelfPreview {
  const t = deckText[language];
  const typed = questions.filter(({ choices }) => choices.length === 0).length;
  const sample = questions
    .slice(0, from === undefined ? 1 : 0)
    .flatMap((question) => [
      questionCard(question, paperText[language].question(1, questions.length), language).asked,
      { color: COLOURS.good, description: solutionText(question, language) },
    ]);
  return {
    content: lines(`${quoteName(name)} · ${t.size(questions.length, typed)}`, from === undefined && t.use),
    ...pageOf(sample, t.answers, questions.map(answerLines), from),
  };
}

function answerLines(question: TutorQuestion, index: number): string {
  const shown = (answer: string): string => quote(answer, TUTOR_LIMITS.answer);
  const answers = [`✅ ${shown(question.answer)}`, ...wrongAnswers(question).map((it) => `❌ ${shown(it)}`)];
  return lines(`**${index + 1}** ${quote(question.text.replace(/```\w*/g, ""), LISTED_TEXT)}`, ...answers);
}

function wrongAnswers({ choices, answer }: TutorQuestion): string[] {
  return choices.filter((choice) => choice !== answer);
}
