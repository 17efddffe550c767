// Finds the lines that were not read as moves, but look like them. A verdict needs all the moves,
// so such a line is passed over only for a reason.

import { at, type Peg, type Trip } from "../../../hanoi/puzzle.js";
import { unreadMove } from "../doubt.js";
import { AND_WORDS, ARROW, BACK_ARROW, escaped, TO_WORDS, TRACE } from "../infer/lexicon.js";
import type { Reading } from "../infer/readings.js";
import { isLetter, type OutputToken, splitTokens } from "../infer/tokens.js";
import { isRecursionsLength, type MoveLog } from "../judge/move-log.js";
import type { Judgement } from "../judge/moves.js";
import { isSolved } from "../report.js";
import { lineOf, type Note, pegFinder, wordingOf } from "./entries.js";

interface Likeness {
  /** `damaged` has only a move's own words, `sentence` goes from peg to peg in others, and `mention` only names pegs. */
  readonly kind: "damaged" | "sentence" | "mention";
  readonly pegs: readonly Peg[];
  readonly wording: string;
}

interface LookAlike extends Likeness {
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
      if (likeness)
        yield {
          ...likeness,
          note: { kind: "note", page, start: start + from, end: start + end, text: line },
        };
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

const ONE_DISK = /\bdis[ck] #?\d|\d ?号/i;
const SEVERAL_DISKS = /\bdis[ck]s\b/i;
const MOST_WORDINGS = 100;
/** Of the lines of one wording. The later ones are taken to be like them. */
const MOST_KEPT = 4096;

/** A look-alike, and how many moves came before it. */
type Sighting = LookAlike & { readonly made: number };

export class PassedOver {
  private readonly byWording = new Map<string, Sighting[]>();

  constructor(
    private readonly lookAlikes: LookAlikes,
    private readonly log: MoveLog,
  ) {}

  note(note: Note): void {
    for (const found of this.lookAlikes.within(note)) {
      const series = this.byWording.get(found.wording) ?? [];
      if (series.length < MOST_KEPT) series.push({ ...found, made: this.log.count });
      if (this.byWording.set(found.wording, series).size > MOST_WORDINGS)
        throw unreadMove(lineOf(found.note));
    }
  }

  requireNoMove(judgement: Judgement, { from, to }: Trip): void {
    const { count } = this.log;
    const { endsOn, illegal } = judgement;
    const isCarried = endsOn !== undefined || isSolved(judgement);
    const isWhole = isCarried || (count > 1 && isRecursionsLength(count));
    for (const series of this.byWording.values()) {
      const couldBeMove = (found: Sighting): boolean => {
        const { kind, pegs, note, made } = found;
        const named = [...new Set(pegs)];
        const isBetween = made > 0 && made < count;
        const isRemark = named.length > 2 || (kind !== "damaged" && this.echoes(found));
        if (isRemark && (series.length > 1 || (isBetween && isCarried))) return false;
        // A heading or a closing sentence speaks of one peg, of all, or of the puzzle's two ends.
        const namesEnds = [to, endsOn].some((end) => `${named}` === `${from},${end}`);
        const isNoLostMove = isWhole || (made === 0 && !illegal) || SEVERAL_DISKS.test(note.text);
        const isAboutEnds = namesEnds && isNoLostMove && !ONE_DISK.test(note.text);
        return isBetween || kind === "damaged" || (kind === "sentence" && named.length === 2 && !isAboutEnds);
      };
      const stray = this.fillsGaps(series) ? series[0] : series.find(couldBeMove);
      if (stray) throw unreadMove(lineOf(stray.note));
    }
  }

  /** One line before, between and after the moves is what a base case prints, if it uses other words. */
  private fillsGaps(series: readonly Sighting[]): boolean {
    const { note, pegs, wording } = at(series, 0);
    const isInEach = series.length === this.log.count + 1 && series.every(({ made }, gap) => made === gap);
    return (
      isInEach &&
      pegs.length >= 2 &&
      !wording.includes("(") &&
      series.some((it) => it.note.text !== note.text)
    );
  }

  /** It only repeats the pegs of a move beside it. */
  private echoes({ pegs, made }: Sighting): boolean {
    const beside = [made - 1, made].filter((index) => index >= 0 && index < this.log.kept);
    return beside
      .map((index) => this.log.tripAt(index))
      .some(({ from, to }) => pegs.every((peg) => peg === from || peg === to));
  }
}
