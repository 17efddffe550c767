// Finds the lines that were not read as moves, but look like them.
import type { Peg } from "../../../hanoi/puzzle.js";
import { AND_WORDS, ARROW, BACK_ARROW, escaped, TO_WORDS, TRACE } from "../infer/lexicon.js";
import type { Reading } from "../infer/readings.js";
import { isLetter, type OutputToken, splitTokens } from "../infer/tokens.js";
import { type Note, pegFinder, wordingOf } from "./entries.js";

interface Likeness {
  /** `damaged` has only a move's own words, `sentence` goes from peg to peg in others, and `mention` only names pegs. */
  readonly kind: "damaged" | "sentence" | "mention";
  readonly pegs: readonly Peg[];
  readonly wording: string;
}

export interface LookAlike extends Likeness {
  readonly note: Note;
}

const LONGEST_LINE = 200;
const REMEMBERED_LINES = 5000;
/** A call's arguments, or a stack of disks. */
const LISTS_VALUES =
  /\w\([^)]*,[^)]*,[^)]*,|[[{] ?\d+(?:(?:, ?| )\d+)+,? ?[\]}]|[:=|] ?(?:\[\d*\]|\d+(?:[, ]+\d+)+ *$)/;

export class LookAlikes {
  /** Every look-alike has a peg that is not alone on its line. This is far quicker to find than `hint`. */
  private readonly clue: RegExp;
  private readonly hint: RegExp;
  private readonly known = new Map<string, Likeness | undefined>();

  constructor(private readonly reading: Reading) {
    const names = reading.pegs.order.filter((name) => name !== "?");
    const isNumbered = names.every((name) => /^\d/.test(name));
    const edge = isNumbered ? String.raw`\d` : "[A-Za-z]";
    const name = `(?:${names.map(escaped).join("|")})`;
    const peg = `(?<!${edge})${name}(?!${edge})`;
    const words = (reading.moves?.link ?? []).filter((word) => TO_WORDS.has(word));
    const link = `(?:${[ARROW, BACK_ARROW, "to", ...words].join("|")})`;
    const between = isNumbered ? String.raw`[^\w\n]{1,10}` : String.raw`[^\n]{1,60}?`;
    this.clue = new RegExp(String.raw`${name}[^\n]|[^\n]${name}`);
    this.hint = new RegExp(
      String.raw`(?=${peg})(?:${peg}(?:${between}${peg}|[^\w\n]{0,3}${link})|(?<=${link}[^\d\n]{0,12})${peg})`,
      "g",
    );
  }

  *within({ page, start, text }: Note): Generator<LookAlike> {
    if (!this.clue.test(text)) return;
    for (let end = 0; end < text.length; ) {
      this.hint.lastIndex = end;
      const found = this.hint.exec(text)?.index;
      if (found === undefined) return;
      const near = Math.max(end, found - LONGEST_LINE);
      const from = near + text.slice(near, found).lastIndexOf("\n") + 1;
      end = found + `${text.slice(found, found + LONGEST_LINE)}\n`.indexOf("\n");
      const line = text.slice(from, end);
      const likeness = this.known.has(line) ? this.known.get(line) : this.likenessOf(line);
      if (this.known.size < REMEMBERED_LINES) this.known.set(line, likeness);
      const note: Note = { kind: "note", page, start: start + from, end: start + end, text: line };
      if (likeness) yield { ...likeness, note };
    }
  }

  private likenessOf(line: string): Likeness | undefined {
    const { order } = this.reading.pegs;
    const { fixed = [], link = [], size = 0 } = this.reading.moves ?? {};
    const findPeg = pegFinder(order);
    const tokens = splitTokens(line).filter(({ kind }) => kind !== "mark");
    const isPeg = ({ text }: OutputToken): boolean =>
      order.includes(text) || (text.length > 1 && findPeg(text) !== undefined);
    const pegs = tokens.filter(isPeg).flatMap(({ text }) => findPeg(text) ?? []);
    const words = tokens
      .filter((token) => !isPeg(token) && token.kind !== "number")
      .map(({ kind, text }) => (kind === "arrow" ? "to" : text.toLowerCase()));
    const wording = wordingOf(line, order);
    const isLink = (word: string): boolean => TO_WORDS.has(word) || (link.includes(word) && !isLetter(word));
    const isListOfMoves = pegs.length > 4 && tokens.filter(({ kind }) => kind === "arrow").length > 2;
    if (isListOfMoves) return { kind: "damaged", pegs, wording };

    const isLinked = words.some(isLink) || new RegExp(BACK_ARROW).test(line);
    const isLegend =
      !isLinked && (`${pegs}` === `${[...order.keys()]}` || words.some((it) => AND_WORDS.has(it)));
    const isTrace = TRACE.test(line) || new RegExp(this.reading.trace ?? "[]", "i").test(line);
    if (isLegend || pegs.length === 0 || isTrace || LISTS_VALUES.test(line)) return undefined;
    const strangers = words.filter((word) => !fixed.includes(word) && word !== "to").length;
    const hasOneTypo = strangers === 1 && tokens.length === size && words.length > 2;
    if (strangers === 0 || hasOneTypo) return { kind: "damaged", pegs, wording };
    return { kind: isLinked ? "sentence" : "mention", pegs, wording };
  }
}
