// What a program says of the number of disks. A number counts only beside words that make it one.
import { MAX_DISKS } from "../../../hanoi/puzzle.js";
import { DISK_WORD } from "../infer/lexicon.js";

export interface Statements {
  /** What was typed at a prompt for the number of disks. */
  readonly typed: number | undefined;
  /** "3 disks", "n = 3", "hanoi(3, …)". These may be about something else: a rule, a legend, an inner call. */
  readonly mentioned: readonly number[];
}

const LONGEST_LINE = 300;
const SIZE_WORD = `${DISK_WORD}|层|阶|height|levels|layers`;
/** "(1-10)", "(max 20)" */
const RANGE = /[([]\D{0,12}\d+ ?[-~–a-z.<=≤到至 ]{1,8}\d+\D{0,6}[)\]]|\((?:max|<|>)[^)]{0,20}\)/gi;
const ASKS = new RegExp(
  `(?<![a-z])(?:${SIZE_WORD})(?![a-z])|(?:enter|input|输入).{0,20}(?<![a-z])n(?![a-z])`,
  "iu",
);
const SPEAKS_OF_MOVES = /\b(?:moves|steps|movements)\b|步|次/i;
const ANSWER = /(?:[:?>=量数是为]|\bis|(?:dis[ck]s|rings|plates))\s*(\d{1,5})\s*$/i;
const BARE = /^\s*(\d{1,5})\s*$/;
const MENTION = new RegExp(
  String.raw`(?<![\d.第])(\d{1,5})[ -]?(?:个|枚|개의 )?(?:${DISK_WORD}|层|阶)(?![a-z])|\bn\s{0,3}[:=]\s{0,3}(\d{1,5})(?!\d| \d)|\b(?:dis[ck]s)"?\s?[:=]\s?(\d{1,5})`,
  "giu",
);
const OF_SIZE = new RegExp(`(?:for |with )?(?:${MENTION.source})`, "giu");
const CALL = /\b(?:hanoi|toh|move|solve|tower)\w{0,20} ?\( ?(\d{1,5})(?! ?\^)/i;

export function statementsIn(header: readonly string[]): Statements {
  const lines = header
    .filter((line) => line.trim() && line.length <= LONGEST_LINE)
    .map((line) => line.replace(RANGE, ""));
  const answers = lines.map((line, index) => typedIn(line, lines[index - 1] ?? "")).filter(isSize);
  // Several sizes in a row are those of calls, as in "enter n=3" and "enter n=2".
  const typed = new Set(answers).size === 1 ? answers[0] : undefined;
  const mentions = [...lines.join("\n").matchAll(MENTION)];
  const numbers = mentions.map(([, one, other, third]) => Number(one ?? other ?? third));
  const called = Number(CALL.exec(lines.join("\n"))?.[1]);
  return { typed, mentioned: [...numbers, called].filter(isSize) };
}

/** The line without its mentions of this size. */
export function withoutSize(line: string, disks: number | undefined): string {
  return line.replace(OF_SIZE, (mention) => (Number(/\d+/.exec(mention)) === disks ? " " : mention));
}

export function asksForSize(words: string): boolean {
  return ASKS.test(words) && !SPEAKS_OF_MOVES.test(words);
}

function typedIn(line: string, previous: string): number {
  const isAnswered = ANSWER.test(previous) || previous.search(MENTION) >= 0;
  if (BARE.test(line)) return asksForSize(previous) && !isAnswered ? Number(line) : Number.NaN;
  return asksForSize(line) ? Number(ANSWER.exec(line)?.[1]) : Number.NaN;
}

function isSize(number: number): boolean {
  return number >= 1 && number <= MAX_DISKS;
}
