import { quote } from "../../../platform/language/format.js";
import type { Language } from "../../../platform/language/language.js";
import {
  type Attachment,
  buttonMaker,
  COLOURS,
  lines,
  type Message,
} from "../../../platform/message/message.js";
import { exactly, spreadsheet } from "../../../platform/message/spreadsheet.js";
import { faultLabel } from "../../exercise/view/fix-text.js";
import { questionText } from "../../questions/text.js";
import { quoteTitle, unusedTitle } from "../assignment/assignment.js";
import { manageText } from "../assignment/manage-text.js";
import { nameOf, tallyLine } from "../assignment/manage-view.js";
import { studentText } from "../student/text.js";
import { type Gradebook, type GradeRow, STRUGGLING_BELOW, type Weakness } from "./gradebook.js";
import { gradesText } from "./text.js";

/** With the longest titles and names, these just fit one message. */
const LISTED = { assignments: 20, weaknesses: 5, bugs: 5, students: 8 };

export function gradesMessage(gradebook: Gradebook, language: Language): Message {
  const t = gradesText[language];
  const { tallies, rows, weaknesses, failedCases, bugs, struggling } = gradebook;
  const buttons = [[buttonMaker({ command: "grades", state: "" })("quizzes", t.liveQuizzes)]];
  if (tallies.length === 0) return { content: manageText[language].none, rows: buttons };

  const latest = tallies.toReversed().slice(0, LISTED.assignments);
  const description = lines(
    `${t.size(rows.length, tallies.length)}\n`,
    ...latest.map((tally) => `${quoteTitle(tally.assignment.title)} ${tallyLine(tally, language)}`),
    tallies.length > latest.length && t.earlier(tallies.length - latest.length),
  );
  const weakLines = weaknesses
    .slice(0, LISTED.weaknesses)
    .map((weakness) => weaknessLine(weakness, language));
  const caseLines = failedCases.map(({ assignment, index, text = "", failing, judged }) =>
    t.failedCase(quoteTitle(assignment.title), index + 1, quote(text), failing, judged),
  );
  const bugLines = bugs
    .slice(0, LISTED.bugs)
    .map(({ kind, students }) => t.bug(faultLabel(kind, language), students));
  const studentLines = struggling.slice(0, LISTED.students).map((row) => studentLine(row, language));
  const unnamed = struggling.length - studentLines.length;
  const fields = [
    { name: t.weakest, value: lines(...weakLines) },
    { name: t.failedCases, value: lines(...caseLines) },
    { name: t.bugs, value: lines(...bugLines) },
    {
      name: t.struggling(STRUGGLING_BELOW),
      value: lines(...studentLines, unnamed > 0 && manageText[language].more(unnamed)),
    },
  ].filter(({ value }) => value);
  return {
    embeds: [{ title: t.title, color: COLOURS.info, description, fields, footer: { text: t.footer } }],
    files: [gradesFile(gradebook, language)],
    rows: buttons,
  };
}

function gradesFile({ tallies, rows }: Gradebook, language: Language): Attachment {
  const t = gradesText[language];
  const titles: string[] = [];
  for (const { assignment } of tallies)
    titles.push(unusedTitle(assignment.title, [...t.columns, t.average, ...titles]));
  const header = [...t.columns, ...titles.map(exactly), t.average];
  const body = rows.map(({ id, student, results, average }) => [
    ...[id, student.username, student.name, student.number].map(exactly),
    ...results.map(
      ({ percent, needsMarking }) =>
        percent ?? (needsMarking ? studentText[language].needsMarking : undefined),
    ),
    average,
  ]);
  return spreadsheet("hanoi-grades.csv", [header, ...body]);
}

function weaknessLine({ subject, percent, asked }: Weakness, language: Language): string {
  const t = gradesText[language];
  const name =
    "topic" in subject
      ? questionText[language].topics[subject.topic]
      : t.deckQuestion(quoteTitle(subject.title), subject.index + 1);
  return t.weakness(name, percent, asked);
}

function studentLine({ student, average, missed }: GradeRow, language: Language): string {
  return `${nameOf(student)} **${average}%**${missed > 0 ? ` · ${gradesText[language].missed(missed)}` : ""}`;
}
