// What the judge found in one case, in words and as a picture.
import { formatMove } from "../../../hanoi/notation.js";
import { pegName } from "../../../hanoi/puzzle.js";
import { quote } from "../../../platform/language/format.js";
import type { Language } from "../../../platform/language/language.js";
import { COLOURS, codeBlock, lines } from "../../../platform/message/message.js";
import { checkText } from "../../check/text.js";
import { contradictionLines } from "../../check/view/contradictions.js";
import type { Scene } from "../../puzzle/picture/scene.js";
import { breachText } from "../../puzzle/reasons.js";
import { letters } from "../judge/moves.js";
import type { Finding, Verdict } from "../judge/verdict.js";
import { safeLine } from "./code.js";
import { differenceLines } from "./expected.js";
import { findingText } from "./finding-text.js";
import { problemWords } from "./problem.js";

const LONGEST_CALL = 100;
const MOST_CELLS = 7;

export function colourOf(verdict: Verdict): number {
  if (verdict === "optimal") return COLOURS.good;
  return ["wrong-peg", "wrong-format", "solved-not-optimal"].includes(verdict)
    ? COLOURS.warning
    : COLOURS.bad;
}

export function sceneOf(finding: Finding | undefined): Scene | undefined {
  if (finding?.kind === "no-move") return { towers: finding.towers };
  if (finding?.kind !== "moves") return undefined;
  const { towers, illegal } = finding.judgement;
  return { towers, move: illegal && { ...illegal.trip, disk: towers[illegal.trip.from]?.at(-1) ?? 0 } };
}

export function findingLines(finding: Finding, source: string, language: Language): string {
  const t = findingText[language];
  switch (finding.kind) {
    case "stopped": {
      const { problem, call } = finding;
      const what =
        problem.kind === "input" ? t.pastInput(problem.line) : problemWords(problem, source, language);
      return lines(what, call && t.during(quote(call, LONGEST_CALL)));
    }
    case "no-function":
      return t.noFunction(quote(finding.name));
    case "moves":
      return lines(moveLines(finding, language), namesLine(finding.names, language));
    case "no-move":
      return lines(t.noMove(finding.step), codeBlock(safeLine(finding.lists)));
    case "differs":
      return differenceLines(finding, language);
    case "contradiction":
      return contradictionLines(finding.contradiction, language);
    case "counts":
      return countLines(finding, language);
    case "method":
      return t.method[finding.recursion];
    case "too-slow":
      return t.tooSlow;
    case "unreadable":
      return "";
  }
}

/** Nothing for pegs that are called A, B and C. */
export function namesLine(names: readonly string[], language: Language): string | undefined {
  const t = findingText[language];
  if (names.every((name, peg) => name.toUpperCase() === pegName(peg))) return undefined;
  return t.names(names.map((name) => quote(name)).join(t.comma), letters(names.length).join(t.comma));
}

function moveLines({ judgement, puzzle }: Extract<Finding, { kind: "moves" }>, language: Language): string {
  const t = findingText[language];
  const { illegal, endsOn, moves, fewest, towers } = judgement;
  if (illegal)
    return lines(
      t.illegal(illegal.step, `\`${formatMove(illegal.trip)}\``),
      breachText(towers, illegal.trip, puzzle.variant, language),
    );
  if (endsOn === undefined) return t.unfinished(moves, pegName(puzzle.to), fewest);
  return endsOn === puzzle.to ? t.tooMany(moves, fewest) : t.otherPeg(pegName(endsOn), pegName(puzzle.to));
}

function countLines(
  { judgement: { cells } }: Extract<Finding, { kind: "counts" }>,
  language: Language,
): string {
  const { table } = checkText[language];
  const wrong = cells.filter(({ isRight }) => !isRight).slice(0, MOST_CELLS);
  return lines(
    ...wrong.map(({ label, printed, truth }) => {
      if (printed === undefined) return table.missing(label, `${truth}`);
      return cells.length === 1
        ? findingText[language].total(quote(printed), truth)
        : table.cell(label, quote(printed), `${truth}`);
    }),
  );
}
