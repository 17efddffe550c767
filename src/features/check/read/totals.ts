// The one rule for numbers beside the moves: a line gives the total only if all its words are in a closed list.
import { halfWidth } from "../../../platform/input/whole-number.js";
import { exactValue } from "../judge/counts.js";
import { withoutSize } from "./stated-size.js";

/** A count as programs print one, also after it has overflowed or been rounded. */
export const COUNT: string = String.raw`-?\d(?:\d|,(?=\d{3})){0,7000}(?:\.\d{1,400})?(?:e\+?\d{1,4})?|-?inf(?:inity)?\b|nan\b`;

/** What a program prints for a number that was never set or returned. */
export const NO_NUMBER: string = String.raw`\b(?:None|null|undefined|NaN)\b`;

const NUMBERS = new RegExp(String.raw`(?<![a-z\d])(?:${COUNT}|${NO_NUMBER})`, "gi");
const LONGEST_LINE = 8000;

const WORDS = new Set([
  ..."total sum count number no of the a all in is are was were it took takes".split(" "),
  ..."move moves moved movements step steps times made taken used need needs needed required".split(" "),
  ..."minimum solved done finished completed".split(" "),
  ..."一共总合计数步骤次移搬动了的是为有用所需要最至少完成",
]);
/** Without one of these beside the number, `\0`, the same words number a move: `Move 3`, `步骤3`. */
const COUNTS =
  /(?:total|sum|count|moves|movements|steps|[共总计]|[步骤次]数).{0,80}\0|\0 ?(?:total|move|step|times|[步次])/;
/** `2. Count the moves` is an item of a menu. */
const NUMBERED_ITEM = /^\P{L}*\0 ?[.:)\]、] ?\p{L}/u;

export function numbersIn(line: string): string[] {
  return line.length > LONGEST_LINE ? [] : (line.match(NUMBERS) ?? []);
}

/** The total as it was printed. The line may also name the size, if it is `disks`. */
export function printedTotalIn(line: string, disks?: number): string | undefined {
  if (line.length > LONGEST_LINE) return undefined;
  const text = withoutSize(halfWidth(line), disks);
  const [printed, ...others] = numbersIn(text);
  if (printed === undefined || others.length > 0) return undefined;
  const frame = text
    .replace(NUMBERS, "\0")
    .replace(/(?<=[a-z])(?=[A-Z])/g, " ")
    .toLowerCase();
  const isClosed = frame.match(/[a-z]+|[\p{L}\d%]/gu)?.every((word) => WORDS.has(word));
  return isClosed && COUNTS.test(frame) && !NUMBERED_ITEM.test(frame) ? printed : undefined;
}

export function totalIn(line: string, disks?: number): bigint | undefined {
  return exactValue(printedTotalIn(line, disks) ?? "");
}
