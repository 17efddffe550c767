// Checks the total that a program prints beside moves that are right.

import type { Value } from "../../../evaluator/run/values.js";
import { at } from "../../../hanoi/puzzle.js";
import { exactValue } from "../../check/judge/counts.js";
import type { NumberFindings, Solved } from "./claims.js";
import { numberTokens, type PrintedLine, printedNumbers } from "./lines.js";
import type { MadeMove } from "./pegs.js";

const TOTAL = /total|\bmove[sd]?\b|\bsteps?\b|\bmov[ei]mi?ent|[步次]|[总共合]计/i;
/** These may as well be said of the calls. */
const ANY_COUNT = /count|cnt|\b(?:sum|ans|answer|result)\b|结果|答案/i;
const OTHER_QUANTITY =
  /call|function|recursions|depth|second|\bms\b|\btime\b|year|hour|minute|\bdays\b|调用|函数|递归.{0,2}[次深层]|递归了|秒|时间|耗时|年|小时/i;
/** A remainder, or the moves of a tower that was not moved. */
const OTHER_SENSE = /\b(?:would|if|next|more|mod(?:ulo)?|remainder)\b|如果|若|再[多加]|取[模余]|余数/i;
const OTHER_CODE = /call|[\w)] ?% ?(?:\d+|mod)\b/i;
const DISKS = /dis[ck]|ring|plate|[盘环层阶]|\bn ?=/i;

/** Whether the line, or the code that prints it, speaks of something other than the moves made. */
export function isOtherQuantity({ text, site }: PrintedLine, source: string): boolean {
  return (
    OTHER_QUANTITY.test(text) || OTHER_SENSE.test(text) || OTHER_CODE.test(source.slice(site.start, site.end))
  );
}

/** The lines that say that they give a number of moves, and up to `mostAlone` bare numbers: more are a list. */
export function totalsAmong(lines: readonly PrintedLine[], mostAlone: number, calls: number): PrintedLine[] {
  const alone = new Set(lines.filter(({ text }) => exactValue(text.trim()) !== undefined));
  const isAboutOtherTower = ({ tokens }: PrintedLine): boolean =>
    tokens.some(({ kind, isValue, text }) => kind === "number" && !isValue && Number(text) > 2);
  const isCount = (line: PrintedLine): boolean =>
    ANY_COUNT.test(line.text) && !printedNumbers(line).includes(`${calls}`);
  return lines.filter((line) =>
    alone.has(line)
      ? alone.size <= mostAlone
      : (TOTAL.test(line.text) || isCount(line)) && !isAboutOtherTower(line),
  );
}

/** `"Total: " + 7 + 1` prints 71, and no 7. */
function standsApart(number: string, { text }: PrintedLine): boolean {
  return new RegExp(String.raw`(?<!\d)${number.replace(/[.+]/g, "\\$&")}(?!\d)`).test(text);
}

/** A line may give only the number of disks, and the `pegs` that the solver was first called with. */
export function judgeTotals(
  totals: readonly PrintedLine[],
  runs: readonly Solved<MadeMove>[],
  pegs: readonly Value[],
): NumberFindings {
  const numbersOf = (line: PrintedLine): number[] =>
    numberTokens(line).flatMap(({ text, value }) =>
      value && pegs.includes(value) ? [] : Number(exactValue(text)),
    );
  const runBefore = ({ time }: PrintedLine): Solved<MadeMove> | undefined =>
    runs.findLast(({ moves }) => at(moves, 0).time < time);
  const rightTotals = runs.flatMap(({ moves, earlier }) => [moves.length, earlier + moves.length]);
  const isRight = (line: PrintedLine): boolean =>
    printedNumbers(line).some(
      (text) => rightTotals.includes(Number(exactValue(text))) && standsApart(text, line),
    );
  const isEcho = (line: PrintedLine): boolean =>
    numbersOf(line).length < 2 &&
    numbersOf(line).every((number) => runs.some(({ disks }) => disks === number));
  const isOnlyHope = totals.length === 1 && runs.length === 1;
  const claims = totals.filter(
    (line) => isRight(line) || !isEcho(line) || (isOnlyHope && runBefore(line) && !DISKS.test(line.text)),
  );
  const judged = claims.map((_, index) => `total ${index}`);
  const line = claims.find((claim) => !isRight(claim));
  if (!line) return { failure: undefined, judged };
  const { disks, moves } = runBefore(line) ?? at(runs, 0);
  const symptom = { kind: "claim", claim: "total", printed: line.text, truth: BigInt(moves.length) } as const;
  const isCertain = !isEcho(line) && TOTAL.test(line.text) && numbersOf(line).length <= 2;
  return { failure: { verdict: "wrong-output", disks, symptom, line: line.site.line, isCertain }, judged };
}
