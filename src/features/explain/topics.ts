// The lessons that prepare for the count, for `hanota` and for the six pairs.
import { formatPair } from "../../hanoi/notation.js";
import { at, type Trip } from "../../hanoi/puzzle.js";
import { solve } from "../../hanoi/solve.js";
import { formatNumber } from "../../platform/language/format.js";
import type { Language } from "../../platform/language/language.js";
import { codeBlock, lines } from "../../platform/message/message.js";
import { type LessonPage, threeSteps, unrolled } from "./moves-lesson.js";
import type { Lesson } from "./options.js";
import { type PageWords, topicText } from "./topic-text.js";

/** What the pegs of the old table are called in the first step, and in the third. */
const RENAMINGS = [
  [0, 2, 1],
  [1, 0, 2],
] as const;

function page([title, before, after]: PageWords, figure?: string): LessonPage {
  return { title, description: lines(before, figure, after) };
}

const table = (...rows: string[]): string => codeBlock(rows.join("\n"));
const python = (...rows: string[]): string => codeBlock(rows.join("\n"), "python");

export function countPages(lesson: Lesson, language: Language): LessonPage[] {
  const t = topicText[language];
  const rows = [1, 2, 3, 4].map((n) => `T(${n}) = 2·${solve(n).length / 2n} + 1 = ${solve(n).length}`);
  return [
    { ...page(t.steps), scenes: threeSteps(lesson) },
    page(t.recurrence, table("T(n) = 2·T(n−1) + 1", "", "T(0) = 0", ...rows)),
    page(t.closed, table(unrolled(lesson, "T", language))),
    page(t.counting, python(t.oneCall, "2 * T(n - 1) + 1", t.twoCalls, "T(n - 1) + 1 + T(n - 1)")),
  ];
}

export function inPlacePages(_: Lesson, language: Language): LessonPage[] {
  const t = topicText[language];
  const hanota = "def hanota(A, B, C):";
  return [
    page(t.lists, python("# A = [3, 2, 1]  C = []", "C.append(A.pop())", "# A = [3, 2]     C = [1]")),
    { ...page(t.top), scenes: [{ towers: [[3, 2, 1], [], []], focus: { disks: 2, from: 0, to: 1 } }] },
    page(t.length, python(hanota, "  if len(A) == 0: return", "  hanota(A, C, B)", "  ...")),
    page(
      t.helper,
      python(
        "def move(n,",
        "    source, spare, target):",
        `  ${t.helperJob}`,
        "  ...",
        "",
        hanota,
        "  move(len(A), A, B, C)",
      ),
    ),
  ];
}

export function pairsPages(_: Lesson, language: Language): LessonPage[] {
  const t = topicText[language];
  const { columns } = t;
  const rules = solve(1)
    .pairCounts()
    .map(
      (pair) =>
        `${formatPair(pair)} = ${sourcesOf(pair).map(formatPair).join("  + ")}${pair.count ? "  + 1" : ""}`,
    );
  const limits = ["int        31", "double     53", "long long  63"].map((row) => `${row} ${columns.disks}`);
  return [
    page(t.tooSlow, table(formatNumber(solve(60).length, language))),
    page(t.renaming, table(`       ${columns.step}1  ${columns.step}3`, ...rules)),
    page(t.two, worked(2, language)),
    page(t.three, worked(3, language)),
    page(t.bits, table(...limits)),
  ];
}

/** The rows of the old table that the first and the third step add to this pair. */
function sourcesOf({ from, to }: Trip): Trip[] {
  return RENAMINGS.map((names) => ({ from: at(names, from), to: at(names, to) }));
}

function worked(disks: number, language: Language): string {
  const { columns } = topicText[language];
  const countOf = (n: number, { from, to }: Trip): bigint | undefined =>
    solve(n)
      .pairCounts()
      .find((pair) => pair.from === from && pair.to === to)?.count;
  const rows = solve(disks)
    .pairCounts()
    .map((pair) => {
      const [first, third] = sourcesOf(pair).map((source) => countOf(disks - 1, source));
      return `${formatPair(pair)}  ${countOf(disks - 1, pair)} | ${first} + ${countOf(1, pair)} + ${third} = ${pair.count}`;
    });
  return table(`     ${columns.old}  1   2   3  ${columns.new}`, ...rows);
}
