// Names what was sent in place of a program's output.
import { Doubt, doubtAt } from "../doubt.js";
import type { Reading } from "../infer/readings.js";
import { isValue, splitTokens, withNames } from "../infer/tokens.js";
import { lineOf, type QuotedLine, restOf } from "./entries.js";
import { totalIn } from "./statements.js";

/** How files begin, once read as UTF-8 and rid of NULs. */
const PICTURE =
  /^(?:\ufffdPNG|\ufffd{3}[\s\S]{0,8}(?:JFIF|Exif)|GIF8[79]a|RIFF[\s\S]{1,4}WEBP|[\s\S]{1,4}ftyp(?:hei|avif))/;
const DOCUMENT = /^(?:%PDF-|PK\p{Cc}|\p{Cc}ELF|MZ[\ufffd\p{Cc}]|Rar!|\{\\rtf)/u;
const CONTROL = /[^\P{Cc}\t\n\f]/gu;
const BINARY_SHARE = 0.05;

const ENDLESS =
  /RecursionError|StackOverflow(?:Error|Exception)|Maximum call stack|maximum recursion depth|(?:error|fatal|exception|runtime)\b.{0,40}stack ?overflow|^stack overflow\W*$|0xC00000FD|3221225725/im;
const COMPILER =
  /^.{0,200}(?::\d+(?::\d+)?:|\(\d+(?:,\d+)?\) ?:) ?(?:fatal )?(?:error|错误)|\[Error\]|\berror (?:C|CS|LNK|TS)\d{4}|^(?:Syntax|Indentation|Tab)Error\b|undefined reference to|^Compil(?:e|ation) Error|^编译(?:错误|出错)/m;
const CRASH =
  /^(?:Uncaught )?[\w.]*[a-z](?:Error|Exception)(?::|$)|^Exception in thread|Segmentation fault|core dumped|段错误|^terminate called|^panic:|panicked at|Assertion .{0,200}failed|^Runtime Error|^执行出错|0xC0000005|3221225477/m;
const TRACEBACK = /^Traceback \(most recent call last\)/m;
const JUDGE_PANEL =
  /Wrong Answer|Time Limit Exceeded|解答错误|答案错误|超出时间限制|预期(?:结果|输出)|期望输出|^Expected(?: Output)?:?\s*\[/im;
const SOURCE_CODE =
  /^[ \t]*#include|\bdef \w+\(|\b(?:void|function|func|fn) \w+\(|\b(?:printf?|println|console\.log)\(|cout ?<</gm;
const ELISION = /^[ \t]{0,40}(?:\.{3,6}|……?|⋮)[ \t]{0,40}$|\.\.\. \d+ more|truncated|省略/im;
const PLACEHOLDER = /\{[a-z_]\w*\}/i;
/** As many as three disks take. With fewer, lines of source code can pass for moves. */
export const CONVINCING_MOVES = 7;

const MOST_OTHER_LINES = 2;

export function requireText(written: string): void {
  const opening = written.slice(0, 100).replaceAll("\0", "");
  if (PICTURE.test(opening)) throw new Doubt((t) => t.picture);
  if (DOCUMENT.test(opening)) throw new Doubt((t) => t.binary);
}

/** Throws for a message from a compiler, a runtime or a judge. */
export function requireOutput(text: string): void {
  if (ENDLESS.test(text)) throw new Doubt((t) => t.endlessRecursion);
  const compiler = lineMatching(COMPILER, text);
  if (compiler) throw doubtAt(compiler, (t) => t.compilerError);
  const crash = lineMatching(CRASH, text) ?? lineMatching(TRACEBACK, text);
  if (crash) throw doubtAt(crash, (t) => t.crash);
  if (JUDGE_PANEL.test(text)) throw new Doubt((t) => t.judgePanel);
}

/** An error message quotes lines of code, but is no program. */
export function opensWithError(text: string): boolean {
  const opening = text.slice(0, 2000).trim().split("\n", 4).join("\n");
  const opensWithCode = /^(?:#\s*include|import |def |public |class |function |void |int )/.test(opening);
  return (
    !opensWithCode && [PICTURE, DOCUMENT, COMPILER, CRASH, TRACEBACK].some((pattern) => pattern.test(opening))
  );
}

/** Throws where the few moves of a reading are something else. */
export function requireMoves(text: string, { moves, states }: Reading): void {
  if ((moves?.seen ?? 0) >= CONVINCING_MOVES && !PLACEHOLDER.test(moves?.example.text ?? "")) return;
  if (isSourceCode(text) || isBinary(text)) throw nothingToRead(text);
  if (!moves) return;
  if (PLACEHOLDER.test(moves.example.text)) throw new Doubt((t) => t.placeholders);
  if (moves.seen >= 3 && moves.names.length > 2) return;
  if (isOnlyStacks(text)) throw new Doubt((t) => t.onlyPosition);
  // A heading can be the only line that was understood, among moves that were not or above a count.
  const lines = text.split("\n");
  const values = lines.map((line) => withNames(splitTokens(line)).filter(isValue));
  const unread = values.filter(({ length }) => length > 1).length - moves.seen;
  const hasMore = unread > 1 || values.some((line) => line.filter(({ kind }) => kind === "name").length > 3);
  const isHeading = moves.seen === 1 && (hasMore || lines.some((line) => Number(totalIn(line)) > 2));
  if (!states && (unread > MOST_OTHER_LINES || isHeading)) throw nothingToRead(text);
}

/** Throws if the text says that part of it was left out, as a console does with a long array. */
export function requireNothingElided(text: string, isSolved: boolean): void {
  const line = lineMatching(ELISION, text);
  // Dots after every move are only a ruled line, and a lone `…` stands for a clock's value.
  const isHarmless = isSolved && (line?.text === "…" || text.split(ELISION, 5).length > 3);
  if (line && !isHarmless) throw doubtAt(line, (t) => t.elided);
}

/** For a list that stops early: its last line breaks off in words with which a longer line begins. */
export function requireWholeLastLine(text: string): void {
  const shapes = text.trimEnd().replace(/\d+/g, "0").split("\n");
  const last = shapes.pop() ?? "";
  const longer = shapes.filter((shape) => shape.startsWith(last));
  const isCut =
    /\p{L}/u.test(last) && longer.length > 0 && longer.every((shape) => shape.trim() !== last.trim());
  if (isCut) throw doubtAt(restOf(text, text.trimEnd().lastIndexOf("\n") + 1), (t) => t.elided);
}

export function nothingToRead(text: string): Doubt {
  const first = lineMatching(/\S/, text);
  if (!first) return new Doubt((t) => t.empty);
  if (isBinary(text)) return new Doubt((t) => t.binary);
  if (isSourceCode(text)) return new Doubt((t) => t.sourceCode);
  if (isOnlyStacks(text)) return new Doubt((t) => t.onlyPosition);
  return doubtAt(lineMatching(/\ufffd/, text) ?? first, (t) => t.noMoves);
}

function isSourceCode(text: string): boolean {
  return (text.match(SOURCE_CODE)?.length ?? 0) >= 2;
}

function isBinary(text: string): boolean {
  return (text.match(CONTROL)?.length ?? 0) > BINARY_SHARE * text.length;
}

/** Its numbers are a tower's, such as `C = [2, 1, 0]`, and nothing says that a disk moves. */
function isOnlyStacks(text: string): boolean {
  const numbers = text.slice(0, 2000).match(/(?<!\d)\d+(?:[, ]+\d+)+/g) ?? [];
  const isTower = (list: string): boolean => {
    const disks = list.split(/[, ]+/).map(Number);
    const isShort = disks.length < 3 && !/[[\]]/.test(text);
    return (
      !isShort &&
      disks.every((disk, height) => height === 0 || Math.abs(disk - (disks[height - 1] ?? 0)) === 1)
    );
  };
  return numbers.length > 0 && numbers.every(isTower) && !/>|→|\bto\b|\]\s*\]/.test(text);
}

function lineMatching(pattern: RegExp, text: string): QuotedLine | undefined {
  const start = text.search(pattern);
  return start < 0 ? undefined : lineOf(restOf(text, start));
}
