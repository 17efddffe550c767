// Printed text as lines of tokens that remember which of them were values.

import type { SourceLanguage } from "../../../evaluator/parse/language.js";
import type { Range } from "../../../evaluator/parse/problem.js";
import { itemsOf, textOf, wholeNumber } from "../../../evaluator/run/inspect.js";
import type { Piece, Value } from "../../../evaluator/run/values.js";

export interface Token {
  readonly text: string;
  readonly kind: "word" | "number" | "mark";
  /** False for the fixed words of a format. */
  readonly isValue: boolean;
  /** What a number was printed from, where it was printed on its own. */
  readonly value?: Value;
}

export interface PrintedLine {
  text: string;
  readonly tokens: Token[];
  /** The print that began it. */
  readonly site: Range;
  /** Its place among the events of the run. */
  readonly time: number;
  readonly isInSolver: boolean;
}

/** A field that was never filled in, such as `{n}` without the `f`, stands where a number should. */
const TOKEN = /(\$?\{[a-z_]\w*\}|%d)|(\d+)|(\p{Script=Han}|[^\P{L}\p{Script=Han}]+)|\S|\s+/gu;
const NUMBER = /^-?\d[\d,]*(?:\.\d+)?(?:e\+?\d+)?$/i;
/** A longer value is a sentence, and no peg's name. */
const LONGEST_NAME = 24;
/** Lines from one print are a fraction of a tick apart. */
const MOST_LINES = 2 ** 20;

export class LineWriter {
  readonly lines: PrintedLine[] = [];
  private open: PrintedLine | undefined;
  /** The same few formats are printed over and over. */
  private readonly fixedTokens = new Map<string, Token[]>();

  constructor(private readonly language: SourceLanguage) {}

  write(pieces: readonly Piece[], site: Range, time: number, isInSolver: boolean): void {
    // A print that comes round again starts a new item, even with no line break between them.
    if (this.open?.site.start === site.start && this.open.site.end === site.end) this.end();
    const items = isInSolver ? pieces : pieces.flatMap((piece) => this.itemByItem(piece));
    for (const { text, value } of items) {
      for (const [index, part] of text.split("\n").entries()) {
        if (index > 0) this.end();
        if (!this.open && part.trim()) {
          this.open = { text: "", tokens: [], site, time: time + this.lines.length / MOST_LINES, isInSolver };
          this.lines.push(this.open);
        }
        if (!this.open) continue;
        this.open.text += part;
        for (const token of this.tokensIn(part, value)) this.open.tokens.push(token);
      }
    }
  }

  private tokensIn(text: string, value: Value | undefined): Token[] {
    if (value) return valueTokens(text.trim(), value);
    const tokens = this.fixedTokens.get(text) ?? tokensOf(text, false);
    this.fixedTokens.set(text, tokens);
    return tokens;
  }

  end(): void {
    this.open = undefined;
  }

  /** A list of moves that is printed whole, once the solver has made it, reads as one move a line. */
  private itemByItem(piece: Piece): Piece[] {
    const items = piece.value && itemsOf(piece.value);
    const isMove = (item: Value): boolean =>
      (item.kind === "text" ? item.pieces : itemsOf(item)) !== undefined;
    if (!items?.length || !items.every(isMove)) return [piece];
    return items.flatMap((item) => [
      { text: "\n" },
      ...((item.kind === "text" && item.pieces) || [{ text: textOf(item, this.language), value: item }]),
    ]);
  }
}

function valueTokens(text: string, value: Value): Token[] {
  const isSingle = !itemsOf(value);
  // `None`, `undefined` and `NaN` are what a number that was lost prints as.
  const isNumber = value.kind === "none" || value.kind === "float" || (isSingle && NUMBER.test(text));
  if (isNumber) return [{ text, kind: "number", isValue: true, value }];
  const isName = isSingle && text.length <= LONGEST_NAME && /^[\p{L}\p{N}\s_#().]+$/u.test(text);
  return isName ? [{ text, kind: "word", isValue: true }] : tokensOf(text, true);
}

function tokensOf(text: string, isValue: boolean): Token[] {
  return [...text.matchAll(TOKEN)].map(([token, field, digits, letters]) => {
    if (field) return { text: token, kind: "number", isValue: true };
    const kind = digits ? "number" : letters ? "word" : "mark";
    return { text: token, kind, isValue };
  });
}

/** A list of moves, a text made of them or their number, as a print would give it. */
export function piecesOfResult(value: Value): Piece[] {
  if (value.kind === "text")
    return (value.pieces ?? [{ text: value.value, value }]).map((piece) => ({
      ...piece,
      text: piece.text.replaceAll(";", "\n"),
    }));
  // 0 and 1 may only say that all went well.
  const total = wholeNumber(value) ?? 0n;
  if (total > 1n) return [{ text: `${total}`, value }];
  return itemsOf(value) ? [{ text: "", value }] : [];
}

export function numberTokens({ tokens }: PrintedLine): Token[] {
  return tokens.filter(({ kind, isValue }) => kind === "number" && isValue);
}

export function printedNumbers(line: PrintedLine): string[] {
  return numberTokens(line).map(({ text }) => text);
}
