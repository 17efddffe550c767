import { ARROW, BACK_ARROW, ROLE_NAMES, roleOf, TO_WORDS } from "./lexicon.js";

/** A `name` could be a peg's: a single letter, a known name, or a word that is used like one. */
export interface OutputToken {
  readonly kind: "number" | "name" | "word" | "arrow" | "mark" | "break";
  /** Without a number's ordinal ending. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

export const ORDINAL = "(?:st|nd|rd|th)";

/** Enough for a few hundred moves. */
const MAX_TOKENS = 4000;

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]`;
const unspacedWords = [
  ...ROLE_NAMES.flat().filter((name) => /^[\p{sc=Han}\p{sc=Hangul}]/u.test(name)),
  "から",
  "에서",
];

/** The ways in which letters make a word, tried in this order. */
const WORDS = {
  /** The `A` of `AC`, and the `C` of `CMove`. */
  letterBeforeCapital: String.raw`\b[A-H](?=[A-H]\b|[A-Z][a-z])`,
  /** The `peg` of `pegA`. */
  wordBeforeCapital: "[A-Z]?[a-z]+(?=[A-Z])",
  latin: String.raw`\p{sc=Latin}+`,
  knownUnspaced: unspacedWords.join("|"),
  /** Chinese and Japanese have no spaces, so any other character stands alone. */
  unspaced: UNSPACED,
  otherScript: String.raw`(?:(?!\p{sc=Latin}|${UNSPACED})[\p{L}\p{M}])+`,
};

const TOKEN = new RegExp(
  [
    String.raw`(?<number>\d+)(?:${ORDINAL}\b)?`,
    `(?<arrow>${ARROW})`,
    String.raw`(?<break>\n)`,
    `(?<word>${Object.values(WORDS).join("|")})`,
    String.raw`${BACK_ARROW}|\S`,
  ].join("|"),
  "gu",
);

const NAMED_KINDS = ["number", "arrow", "break", "word"] as const;

/** With every word as a word. */
export function splitTokens(text: string): OutputToken[] {
  const tokens: OutputToken[] = [];
  for (const { 0: whole, index, groups = {} } of text.matchAll(TOKEN)) {
    const kind = NAMED_KINDS.find((it) => groups[it]) ?? "mark";
    tokens.push({ kind, text: groups.number ?? whole, start: index, end: index + whole.length });
    if (tokens.length === MAX_TOKENS) break;
  }
  return withLettersParted(tokens);
}

/** `Ato`, `Bto` and a `C` by itself show that a peg's letter has run into the next word. */
function withLettersParted(tokens: readonly OutputToken[]): OutputToken[] {
  const words = new Set(tokens.map(({ text }) => text));
  const capitalised = [...words].filter((word) => /^[A-Z][a-z]+$/.test(word));
  const joined = new Set(
    groupBy(capitalised, (word) => word.slice(1))
      .filter((twins) => twins.length > 1 && twins.some((word) => words.has(word.charAt(0))))
      .flat(),
  );
  return tokens.flatMap((token) => {
    const { text, start } = token;
    if (!joined.has(text)) return token;
    return [
      { ...token, text: text.charAt(0), end: start + 1 },
      { ...token, text: text.slice(1), start: start + 1 },
    ];
  });
}

/** Marks as names the single letters, the known names and the `others`. */
export function withNames(tokens: readonly OutputToken[], others?: ReadonlySet<string>): OutputToken[] {
  const isName = ({ kind, text }: OutputToken): boolean =>
    kind === "word" && (isLetter(text) || roleOf(text) >= 0 || others?.has(text) === true);
  return tokens.map((token) => (isName(token) ? { ...token, kind: "name" } : token));
}

export function isLetter(text: string): boolean {
  return /^[a-z]$/i.test(text);
}

export function isValue(token: OutputToken | undefined): boolean {
  return token?.kind === "number" || token?.kind === "name";
}

export function isLink({ kind, text }: OutputToken): boolean {
  return kind === "arrow" || TO_WORDS.has(text.toLowerCase());
}

/** Equal for tokens that can stand in the same place of a printed line. */
export function shapeOf(token: OutputToken | undefined): string | undefined {
  if (!token) return undefined;
  const isFixed = token.kind === "word" || token.kind === "mark";
  return isFixed ? token.text.toLowerCase() : `<${token.kind}>`;
}

export function wordsOf(tokens: readonly OutputToken[]): string {
  return tokens.map(({ text }) => text).join(" ");
}

export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return [...groups.values()];
}
