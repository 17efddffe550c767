// Finds what repeats in a text: runs of tokens with the same fixed words and varying values.
// Line breaks are only one kind of token, so a list on one line is found in the same way.
import { at } from "../../../hanoi/puzzle.js";
import { groupBy, isValue, type OutputToken, shapeOf } from "./tokens.js";

/** Every occurrence of one printed line, token by token. */
export interface Repeat {
  readonly rows: readonly (readonly OutputToken[])[];
  /** Nothing but spaces between its values, so that only counting tells where a row begins. */
  readonly isBare: boolean;
  /** The text has lines, and each holds two of the rows. */
  readonly splitsLines: boolean;
  /** From the first row to the last, the rows' share of the numbers; without words, also of the lines. */
  readonly coverage: number;
  /** What stands just before each row. */
  readonly before: readonly (OutputToken | undefined)[];
}

const MOST_VALUES = 4;
const LONGEST_CORE = 24;
const LONGEST_MARGIN = 16;
const CANDIDATES = 24;
/** A count and a number of disks may come before a bare list. */
const BARE_OFFSETS = [0, 1, 2];

interface TokenSpan {
  readonly first: number;
  readonly last: number;
}

export function findRepeats(tokens: readonly OutputToken[]): Repeat[] {
  const values = [...tokens.keys()].filter((index) => isValue(tokens[index]));
  const spans = values.flatMap((first, place) =>
    values.slice(place + 1, place + MOST_VALUES).map((last) => ({ first, last })),
  );
  const shapes = tokens.map(shapeOf);
  const inside = ({ first, last }: TokenSpan): OutputToken[] => tokens.slice(first, last + 1);
  const cores = spans.filter(
    (span) => span.last - span.first < LONGEST_CORE && !inside(span).some(({ kind }) => kind === "break"),
  );
  return groupBy(cores, ({ first, last }) => shapes.slice(first, last + 1).join(" "))
    .sort((one, other) => other.length - one.length)
    .slice(0, CANDIDATES)
    .flatMap((group) => {
      const isBare = inside(at(group, 0)).every(isValue);
      const overlaps =
        group.length > MOST_VALUES && at(group, MOST_VALUES).first === at(group, 0).first + MOST_VALUES;
      const offsets = isBare && overlaps ? BARE_OFFSETS : [0];
      return offsets.map((offset) => widen(withoutOverlaps(group.slice(offset)), tokens, isBare));
    });
}

function withoutOverlaps(spans: readonly TokenSpan[]): TokenSpan[] {
  const kept: TokenSpan[] = [];
  for (const span of spans) if (span.first > (kept.at(-1)?.last ?? -1)) kept.push(span);
  return kept;
}

/** Takes in the tokens on both sides that every occurrence shares. */
function widen(found: readonly TokenSpan[], tokens: readonly OutputToken[], isBare: boolean): Repeat {
  const spans = withoutHeadings(found, tokens);
  const left = sharedMargin(spans, tokens, -1, 0);
  const right = sharedMargin(spans, tokens, 1, left);
  const rows = spans.map(({ first, last }) => tokens.slice(first - left, last + right + 1));
  const stretch = tokens.slice(at(spans, 0).first - left, at(spans, spans.length - 1).last + right + 1);
  const countIn = (some: readonly OutputToken[], kind: OutputToken["kind"]): number =>
    some.filter((token) => token.kind === kind).length;
  const lines =
    1 + stretch.filter(({ kind }, index) => kind === "break" && stretch[index - 1]?.kind !== "break").length;
  return {
    rows,
    isBare: isBare && at(rows, 0).every(isValue),
    splitsLines: lines > 1 && Math.abs(rows.length - 2 * lines) <= 1,
    coverage: Math.min(
      (rows.length * countIn(at(rows, 0), "number")) / countIn(stretch, "number"),
      countIn(at(rows, 0), "word") > 0 ? 1 : (1.5 * rows.length) / lines,
    ),
    before: spans.map(({ first }) => tokens[first - left - 1]),
  };
}

/** How many tokens the spans share on one side, short of a line's end and of each other. */
function sharedMargin(
  spans: readonly TokenSpan[],
  tokens: readonly OutputToken[],
  side: -1 | 1,
  taken: number,
): number {
  const gaps = spans.slice(1).map(({ first }, place) => first - at(spans, place).last - 1);
  const room = Math.min(LONGEST_MARGIN, ...gaps.map((gap) => gap - taken));
  const shapeAt = ({ first, last }: TokenSpan, distance: number): string | undefined =>
    shapeOf(tokens[(side < 0 ? first : last) + side * distance]);
  for (let margin = 0; margin < room; margin++) {
    const shape = shapeAt(at(spans, 0), margin + 1);
    if (!shape || shape === "<break>" || spans.some((span) => shapeAt(span, margin + 1) !== shape))
      return margin;
  }
  return room;
}

/** "Moving the tower from A to C" before the list, or after it, lacks words that all the moves have. */
function withoutHeadings(spans: readonly TokenSpan[], tokens: readonly OutputToken[]): readonly TokenSpan[] {
  if (spans.length < 4) return spans;
  const inner = spans.slice(1, -1);
  const model = at(inner, 0);
  const lead = sharedMargin(inner, tokens, -1, sharedMargin(spans.slice(1), tokens, 1, 0));
  const leadsAlike = ({ first }: TokenSpan): boolean =>
    tokens
      .slice(model.first - lead, model.first)
      .every(
        (token, index) => token.kind === "mark" || shapeOf(token) === shapeOf(tokens[first - lead + index]),
      );
  return spans.filter((span, place) => (place > 0 && place < spans.length - 1) || leadsAlike(span));
}
