// What a line says of the total or of the size. It states one only if all its words are in a closed list.
import { MAX_DISKS } from "../../../hanoi/puzzle.js";
import { DISK_WORD } from "../infer/lexicon.js";
import { exactValue } from "../judge/counts.js";

/** A count as programs print one, also after it has overflowed or been rounded. */
export const COUNT: string = String.raw`-?\d(?:\d|,(?=\d{3})){0,7000}(?:\.\d{1,400})?(?:e\+?\d{1,4})?|-?inf(?:inity)?\b|nan\b`;

/** What a program prints for a number that was never set or returned. */
export const NO_NUMBER: string = String.raw`\b(?:None|null|undefined|NaN)\b`;

const NUMBERS = new RegExp(String.raw`(?<![a-z\d])(?:${COUNT}|${NO_NUMBER})`, "gi");
const WORD = /[a-z]+|[\p{L}\d%]/gu;
const LONGEST_LINE = 8000;
const LONGEST_WORDING = 120;

/** The words that a line may have, and how they must name what is counted. `\0` is the number. */
interface ClosedList {
  readonly words: ReadonlySet<string>;
  readonly form: RegExp;
}

/** `Count: 3` and `共3次` may count disks or calls, so the line must name the moves. Before a colon it is a heading. */
const TOTAL: ClosedList = {
  words: new Set([
    ..."total sum count number no of the a all in is are was were it took takes".split(" "),
    ..."move moves moved movements step steps times made taken used need needs needed required".split(" "),
    ..."minimum solved done finished completed".split(" "),
    ..."一共总合计数步骤次移搬动了的是为有用所需要最至少完成",
  ]),
  form: /^(?!.*\0.*:).*(?:(?:moves|movements|steps|(?:move|step).count|total.(?:move|step)\b|步骤?数|[移搬].*次数).*\0|\0 ?(?:total )?(?:moves|movements|steps|步(?!骤)|次[移搬])|(?:moved|[移搬]).*\0 ?(?:times|次))/,
};

const SIZE: ClosedList = {
  words: new Set([
    ..."please enter input how many the total number no value of n is do you want".split(" "),
    ..."disk disks disc discs rings plates tower hanoi".split(" "),
    ..."请输入汉诺塔的圆盘子片个总层阶数量有几多少是为",
  ]),
  form: /(?:dis[ck]s|of dis[ck]|rings|plates|盘.*数|[层阶]|(?:enter|input|输入).*(?:\bn\b|盘)).*\0\P{L}*$/u,
};

/** "(1-10)", "[max 20]" */
const ASIDE = /(?<![a-z])[([][^()[\]]{0,40}[)\]]|\(\d{1,2} ?[-~] ?\d+\)/gi;
/** "3 disks", "n = 3" */
const OF_SIZE = new RegExp(
  String.raw`(?:for |with )?(?:(?<![\d.第])\d{1,5}[ -]?(?:个|枚|개의 )?(?:${DISK_WORD}|层|阶)子?(?![a-z])|\b(?:n|dis[ck]s)"?\s{0,3}[:=]\s{0,3}\d{1,5}(?!\d| \d))`,
  "giu",
);
/** The same, the answer to any question about disks, or a call's first argument. */
const MENTION = new RegExp(
  String.raw`${OF_SIZE.source}|(?<![a-z])(?:${DISK_WORD}|层|阶)[^\d\n]{0,30}[:?]\s{0,3}\d{1,5} ?$|(?<=\w\()\d{1,5}(?= ?[,)])`,
  "gimu",
);

export function numbersIn(line: string): string[] {
  return line.length > LONGEST_LINE ? [] : (line.match(NUMBERS) ?? []);
}

function statedIn(line: string, { words, form }: ClosedList): string | undefined {
  const [printed, ...others] = numbersIn(line);
  if (printed === undefined || others.length > 0) return undefined;
  const frame = line
    .replace(NUMBERS, "\0")
    .replace(/(?<=[a-z])(?=[A-Z])|\s+/g, " ")
    .toLowerCase();
  const isClosed = frame.length <= LONGEST_WORDING && frame.match(WORD)?.every((word) => words.has(word));
  return isClosed && form.test(frame) ? printed : undefined;
}

/** The total as it was printed. The line may also name the size, if it is `disks`. */
export function totalIn(line: string, disks?: number): string | undefined {
  return statedIn(withoutSize(line, disks), TOTAL);
}

/** The dash of `Moves:-7` is no sign. */
export function isCountOf(printed: string, count: bigint): boolean {
  return exactValue(printed.replace(/^-/, "")) === count;
}

export function withoutSize(line: string, disks: number | undefined): string {
  return line.replace(OF_SIZE, (mention) => (Number(/\d+/.exec(mention)) === disks ? " " : mention));
}

/** The one size that these lines state. A number alone answers the line above it. */
export function statedSizeIn(lines: readonly string[]): number | undefined {
  const filled = lines.map((line) => line.replace(ASIDE, "").trim()).filter(Boolean);
  const answered = filled.map((line, index) => (/^\d+$/.test(line) ? `${filled[index - 1]} ${line}` : line));
  // Several sizes are those of calls, as in "enter n=3" and "enter n=2".
  const sizes = new Set(answered.map((line) => Number(statedIn(line, SIZE))).filter(isSize));
  return sizes.size === 1 ? [...sizes][0] : undefined;
}

/** These may be about something else, such as a rule, a limit or an inner call. They can raise a question. */
export function mentionedSizesIn(lines: readonly string[]): number[] {
  const mentions = lines.join("\n").replace(ASIDE, "").match(MENTION) ?? [];
  return mentions.map((mention) => Number(/\d+/.exec(mention))).filter(isSize);
}

function isSize(number: number): boolean {
  return Number.isInteger(number) && number >= 1 && number <= MAX_DISKS;
}
