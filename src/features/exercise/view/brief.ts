import type { Language } from "../../../platform/language/language.js";
import { lines } from "../../../platform/message/message.js";
import type { ExerciseSuite, StatedCase } from "../judge/suite.js";
import { caseLines, expectedLines } from "./expected.js";
import { findingText } from "./finding-text.js";

/** With the longest statement, it leaves room in an embed for a title, the scoring and the deadline. */
const CASE_CHARACTERS = 900;
const LINES_TO_TRY = [16, 8, 4, 1];

/** All that a student is shown of an exercise, but its title. */
export function exerciseBrief({ exercise, cases: [sample] }: ExerciseSuite, language: Language): string {
  const t = findingText[language];
  const { statement, rules } = exercise;
  const sampleLines = sample && lines(`\n**${t.sample}**`, caseWithResult(sample, language));
  return lines(statement, rules.recursion && t.recursion[rules.recursion], sampleLines);
}

/** With as much of the result as fits. */
export function caseWithResult(it: StatedCase, language: Language): string {
  const versions = LINES_TO_TRY.map((most) => expectedLines(it, language, most));
  return versions.find(({ length }) => length <= CASE_CHARACTERS) ?? caseLines(it.stated, language);
}
