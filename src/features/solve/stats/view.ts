import { formatJudgeTable, formatPair } from "../../../hanoi/notation.js";
import { type Puzzle, pegName, sparePeg } from "../../../hanoi/puzzle.js";
import type { Solution } from "../../../hanoi/solution.js";
import { solve } from "../../../hanoi/solve.js";
import { formatDigits, isLongNumber } from "../../../platform/language/format.js";
import type { Language } from "../../../platform/language/language.js";
import {
  COLOURS,
  codeBlock,
  type Embed,
  lines,
  type Message,
  textFile,
} from "../../../platform/message/message.js";
import { lessonButton } from "../../puzzle/lessons.js";
import { puzzleText } from "../../puzzle/text.js";
import { FULL_TEXT_FILE, puzzleTitle, totalLine } from "../../puzzle/view.js";
import type { Format } from "../../puzzle/window.js";
import { formatDuration } from "./duration.js";
import { statsText } from "./text.js";

export function statsMessage(puzzle: Puzzle, format: Format, language: Language): Message {
  const solution = solve(puzzle.disks, puzzle);
  const tooLong = isLongNumber(solution.length);
  const write = (count: bigint): string => formatDigits(count, language);
  const embed =
    format === "judge"
      ? {
          title: puzzleTitle(puzzle, language),
          color: COLOURS.info,
          description: codeBlock(formatJudgeTable(solution, write)),
        }
      : statsEmbed(puzzle, solution, language, write);
  const isClassic = puzzle.pegs === 3 && puzzle.variant === "classic";
  const rows = isClassic ? [[lessonButton("pairs", language)]] : [];
  if (!tooLong) return { embeds: [embed], rows };
  return {
    embeds: [{ ...embed, footer: { text: puzzleText[language].fullTextAttached } }],
    rows,
    files: [textFile(FULL_TEXT_FILE, formatJudgeTable(solution))],
  };
}

export function statsEmbed(
  puzzle: Puzzle,
  solution: Solution,
  language: Language,
  write: (count: bigint) => string,
): Embed {
  const t = statsText[language];
  const rows = [
    ...solution.pairCounts().map((pair) => ({ label: formatPair(pair), count: write(pair.count) })),
    { label: "SUM ", count: write(solution.length) },
  ];
  const width = Math.max(...rows.map(({ count }) => count.length));
  const table = rows.map(({ label, count }) => `${label} ${count.padStart(width)}`).join("\n");
  const fields = [
    { name: t.recurrence, value: recurrence(puzzle, language) },
    { name: t.duration, value: formatDuration(solution.length, language) },
  ];
  if (isSymmetric(puzzle)) {
    const { from, to } = puzzle;
    fields.push({
      name: t.pattern,
      value: t.patternDetail(pegName(from), pegName(sparePeg(from, to)), pegName(to)),
    });
  }
  return {
    title: puzzleTitle(puzzle, language),
    color: COLOURS.info,
    description: lines(totalLine(solution, language), codeBlock(table)),
    fields,
  };
}

function recurrence({ pegs, variant }: Puzzle, language: Language): string {
  const t = statsText[language];
  if (pegs > 3) return lines("S(n, p) = min [2·S(k, p) + S(n−k, p−1)]", t.frameStewart);
  const formulas = {
    classic: "S(n) = 2·S(n−1) + 1 = 2^n − 1",
    cyclic: "Q(n) = 2·R(n−1) + 1\nR(n) = 2·R(n−1) + Q(n−1) + 2",
    adjacent: "S(n) = 3·S(n−1) + 2 = 3^n − 1\nH(n) = S(n) / 2",
  };
  return lines(formulas[variant], t[variant]);
}

/** Whether running time backwards and swapping the end pegs gives the same puzzle and solution. */
function isSymmetric({ pegs, variant, from, to }: Puzzle): boolean {
  return pegs === 3 && (variant !== "adjacent" || sparePeg(from, to) === 1);
}
