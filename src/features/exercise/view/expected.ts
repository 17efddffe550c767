// An exercise's case, what is expected of it, and how an answer differs from that.
import { quote } from "../../../platform/language/format.js";
import type { Language } from "../../../platform/language/language.js";
import { codeBlock, lines } from "../../../platform/message/message.js";
import type { ExerciseCase } from "../exercise.js";
import { linesOf } from "../judge/difference.js";
import type { StatedCase } from "../judge/suite.js";
import type { Finding } from "../judge/verdict.js";
import { safeLine } from "./code.js";
import { findingText } from "./finding-text.js";

type Differs = Extract<Finding, { kind: "differs" }>;

const SHOWN = { sample: 16, input: 6, aboveDifference: 2, belowDifference: 1, beforeColumn: 60 };

/** Some of a text's lines, with `…` for the rest. */
function excerpt(text: string, first: number, count: number, language: Language, column = 0): string {
  const all = linesOf(text);
  if (all.length === 0) return findingText[language].nothing;
  const skipped = Math.max(0, column - SHOWN.beforeColumn);
  const rows = all
    .slice(first, first + count)
    .map((row) => safeLine(skipped ? `…${[...row].slice(skipped).join("")}` : row));
  return codeBlock(lines(first > 0 && "…", ...rows, all.length > first + count && "…"));
}

export function caseLines({ text, call }: ExerciseCase, language: Language): string {
  const t = findingText[language];
  const isShort = !text.includes("\n") && text !== "";
  const label = call ? t.call : t.input;
  return isShort ? `${label} ${quote(text, 100)}` : lines(label, excerpt(text, 0, SHOWN.input, language));
}

/** The case and what the model shows in it, each of those in at most so many lines. */
export function expectedLines(
  { stated, expected }: StatedCase,
  language: Language,
  most = SHOWN.sample,
): string {
  const shown = expected.map(({ of, text }) =>
    lines(labelsOf(of, language)[0], excerpt(text, 0, most, language)),
  );
  return lines(caseLines(stated, language), ...shown);
}

function labelsOf(of: Differs["of"], language: Language): [expected: string, got: string] {
  const t = findingText[language];
  return typeof of === "number" ? [t.expectedList(of), t.gotList] : [t.expected[of], t.got[of]];
}

export function differenceLines({ of, expected, got, line, column }: Differs, language: Language): string {
  const t = findingText[language];
  const [due, given] = labelsOf(of, language);
  const first = Math.max(0, line - SHOWN.aboveDifference);
  const around = (text: string): string =>
    excerpt(text, first, line - first + 1 + SHOWN.belowDifference, language, column);
  const characterOf = (text: string): string => {
    const rows = linesOf(text);
    const character = [...(rows[line] ?? "")][column];
    if (character === undefined) return line + 1 < rows.length ? t.lineEnd : t.end;
    return character.trim() ? quote(character) : t.space;
  };
  const hasLines = `${expected}${got}`.includes("\n");
  const where = t.differsAt(
    hasLines ? line + 1 : undefined,
    column + 1,
    characterOf(expected),
    characterOf(got),
  );
  // Two values are told apart at a glance.
  return lines(
    due,
    around(expected),
    given,
    around(got),
    (of === "printed" || hasLines) && got !== "" && where,
  );
}
