// The report on one run of moves.
import { formatMove } from "../../../hanoi/notation.js";
import { isProvedOptimal, pegName } from "../../../hanoi/puzzle.js";
import { formatNumber, quote } from "../../../platform/language/format.js";
import type { Language } from "../../../platform/language/language.js";
import { codeBlock, type Embed, lines } from "../../../platform/message/message.js";
import { breachText } from "../../puzzle/reasons.js";
import { shortTowers } from "../../puzzle/view.js";
import { isGarbled } from "../doubt.js";
import { pegFinder } from "../read/entries.js";
import { readingText } from "../reading-text.js";
import { isSolved, type ListReport } from "../report.js";
import type { Spelling } from "../spelling.js";
import { checkText } from "../text.js";
import { bugLines, type ParameterOrder } from "./bug.js";
import { contradictionLines } from "./contradictions.js";
import { unjudgedFields } from "./unjudged.js";

export interface ReportStyle {
  readonly language: Language;
  readonly option: Spelling;
  /** The orders of parameters to write a fix in. */
  readonly orders: readonly ParameterOrder[];
}

const LONGEST_QUOTE = 100;

export function listTitle({ verdict, puzzle }: ListReport, language: Language): string {
  return checkText[language].titles[
    verdict === "optimal" && !isProvedOptimal(puzzle) ? "bestKnown" : verdict
  ];
}

export function hasArrived({ endsOn, verdict }: ListReport): boolean {
  return endsOn !== undefined || (verdict !== "illegal" && verdict !== "incomplete");
}

export function listEmbed(report: ListReport, style: ReportStyle): Embed {
  const { language, orders } = style;
  const t = checkText[language];
  const bugs = report.bugs.map((bug, index) => ({
    name: index === 0 ? t.likelyBug : t.orElse,
    value: bugLines(bug, orders, language),
  }));
  const faults = report.contradictions.map((fault) => ({
    name: t.mismatch,
    value: contradictionLines(fault, language),
  }));
  return {
    title: listTitle(report, language),
    description: hasArrived(report) ? solutionLines(report, language) : failureLines(report, language),
    fields: [
      ...bugs,
      ...faults,
      ...unjudgedFields(report, report.moves, language),
      { name: t.howRead, value: readingLines(report, style) },
    ],
  };
}

function solutionLines(report: ListReport, language: Language): string {
  const t = checkText[language];
  const { puzzle, moves, fewest, endsOn = puzzle.to } = report;
  const number = (value: bigint): string => formatNumber(value, language);
  const isShortest = moves <= fewest;
  return lines(
    puzzle.ends
      ? t.reached(number(moves))
      : t.solved(number(moves), puzzle.disks, pegName(puzzle.from), pegName(endsOn)),
    endsOn !== puzzle.to &&
      t.otherPeg(isShortest && isProvedOptimal(puzzle), pegName(endsOn), pegName(puzzle.to)),
    !isShortest && t.excess(number(moves - fewest), number(fewest), isProvedOptimal(puzzle)),
    wastedLine(report, language),
  );
}

function failureLines(report: ListReport, language: Language): string {
  const t = checkText[language];
  const { puzzle, illegal, towers } = report;
  const position = codeBlock(shortTowers(towers, language));
  if (illegal) {
    const where = t.illegal(formatNumber(illegal.step, language), readingText[language].at(illegal.line));
    return lines(where, breachText(towers, illegal.trip, puzzle.variant, language), t.before, position);
  }
  const [moves, fewest] = [formatNumber(report.moves, language), formatNumber(report.fewest, language)];
  const shortfall = puzzle.ends
    ? t.unreached(moves, fewest)
    : t.unfinished(moves, pegName(puzzle.to), fewest);
  return lines(shortfall, position, wastedLine(report, language));
}

function wastedLine({ wasted }: ListReport, language: Language): string | undefined {
  if (!wasted) return undefined;
  const [t, step] = [checkText[language], formatNumber(wasted.step, language)];
  return wasted.best ? t.wasted(step, formatMove(wasted.made), formatMove(wasted.best)) : t.overrun(step);
}

function readingLines(
  { reading, moves, puzzle, diskSource, isTotalJudged, verdict }: ListReport,
  { language, option }: ReportStyle,
): string {
  const t = checkText[language];
  const { moves: format, states, pegs } = reading;
  const count = formatNumber(moves, language);
  const known = [...pegs.order.entries()].filter(([, name]) => name !== "?");
  const pegOf = (name?: string): string =>
    name === undefined ? "…" : pegName(pegFinder(pegs.order)(name) ?? 0);
  const [printed, letters] = [known.map(([, name]) => quote(name)), known.map(([peg]) => pegName(peg))];
  const isRenamed = known.some(([peg, name]) => name.toUpperCase() !== pegName(peg));
  const first = format?.example;
  return lines(
    first
      ? t.readMove(count, quote(first.text, LONGEST_QUOTE), `${pegOf(first.from)} → ${pegOf(first.to)}`)
      : states && t.readStates(count, quote(states.example, LONGEST_QUOTE)),
    format && states && t.comparedStates,
    isTotalJudged && t.comparedTotal,
    format && isRenamed && t.readNames(printed.join(", "), letters.join(", ")),
    t.diskSources[diskSource](puzzle.disks),
    isSolved({ verdict }) && t.nothingElse,
    isGarbled(first?.text ?? "") && readingText[language].garbled(option("encoding", "gbk")),
  );
}
