// How a text prints its moves, as a pattern that the scanner can run over any amount of it.
import { at } from "../../../hanoi/puzzle.js";
import { ARROW, escaped } from "./lexicon.js";
import type { Repeat } from "./repeats.js";
import type { ColumnRoles } from "./roles.js";
import { isLetter, isValue, ORDINAL, type OutputToken, splitTokens } from "./tokens.js";

export interface MoveFormat {
  /** Has one group for each of `fields`, in that order. */
  readonly pattern: string;
  readonly fields: readonly Field[];
  /** How many words stand before the list, where the pattern alone cannot tell. */
  readonly wordsBefore: number;
  /** The pegs' names as printed, in the order of their first use. */
  readonly names: readonly string[];
  /** The fixed words and signs of a move, in lower case. */
  readonly fixed: readonly string[];
  /** Those of them that stand between the two pegs. */
  readonly link: readonly string[];
  /** How many words, values and arrows a move has. */
  readonly size: number;
  /** An arrow or a word says which way a move goes. */
  readonly isDirected: boolean;
  /** A column may have been taken for the wrong thing: a disk for a peg, or one of three pegs for none. */
  readonly isLoose: boolean;
  /** How many moves the format was inferred from. */
  readonly seen: number;
  /** The first move as printed, and what was read from it. */
  readonly example: { readonly text: string; readonly from: string | undefined; readonly to: string };
}

export const FIELDS = ["from", "to", "disk", "step"] as const;

export type Field = (typeof FIELDS)[number];

/** One way to read the moves. */
export interface Candidate {
  readonly repeat: Repeat;
  readonly roles: ColumnRoles;
}

const NOTHING = "[]";
const SPACE = String.raw`[^\S\n]`;

/** The same format, with line breaks allowed wherever spaces are. */
export function acrossLines(format: MoveFormat): MoveFormat {
  return { ...format, isLoose: true, pattern: format.pattern.replaceAll(SPACE, "\\s") };
}

/** For a program whose base case prints in other words than its other moves. */
export function eitherOf(one: MoveFormat, other: MoveFormat): MoveFormat {
  return {
    ...one,
    pattern: `${one.pattern}|${other.pattern}`,
    fields: [...one.fields, ...other.fields],
    names: [...new Set([...one.names, ...other.names])],
    isLoose: one.isLoose || other.isLoose,
    seen: one.seen + other.seen,
  };
}

export function textOf(row: readonly OutputToken[], text: string): string {
  return text.slice(at(row, 0).start, at(row, row.length - 1).end);
}

/** A table's heading may put "to" before "from". */
function byHeading({ repeat, roles }: Candidate, text: string): ColumnRoles {
  const heading = text.slice(0, repeat.rows[0]?.[0]?.start).slice(-200);
  const isReversed = !roles.isDirected && /\bto\W{1,20}(?:\w+\W{1,20}){0,2}from\b/i.test(heading);
  return isReversed && roles.from !== undefined ? { ...roles, from: roles.to, to: roles.from } : roles;
}

export function formatOf(candidate: Candidate, text: string, hint: readonly string[]): MoveFormat {
  const { rows, isBare } = candidate.repeat;
  const roles = byHeading(candidate, text);
  const { from, to, disk, step } = roles;
  const fieldAt = (place: number): Field | undefined => FIELDS.find((it) => roles[it] === place);
  const model = at(rows, 0);
  const pegsOf = (row: readonly OutputToken[]): string[] =>
    [from, to].flatMap((place) => row[place ?? -1]?.text ?? []);
  const names = [...new Set(rows.flatMap(pegsOf))];
  // Signs before the first word, and all that follows the last field, may differ in the first or last move.
  const places = [...model.keys()].slice(
    model.findIndex(({ kind }) => kind !== "mark"),
    1 + (isBare ? model.length : Math.max(from ?? 0, to, disk ?? 0, step ?? 0)),
  );
  // Any letter, so that a peg that does not exist is named; but two letters alone must not match every short word.
  const anyLetter = isBare ? `[a-h${names.filter(isLetter).join("")}]` : "[a-z]";
  const pegNames = [...names, ...hint.filter(isWord)];
  const pieces = places.map((place) => {
    const [token, isPeg] = [at(model, place), place === from || place === to];
    const seen = isPeg ? pegNames : rows.map((row) => at(row, place).text);
    const piece = isPeg && seen.every(isLetter) ? anyLetter : tokenPattern(token, seen);
    const space = place === places[0] ? "" : spacing(at(model, place - 1), token);
    return `${space}${fieldAt(place) ? `(${piece})` : piece}${token.kind === "number" ? `${ORDINAL}?` : ""}`;
  });
  const isUnreadName = (place: number): boolean =>
    !fieldAt(place) && model[place]?.kind === "name" && new Set(rows.map((row) => row[place]?.text)).size > 1;
  const [first, last] = [at(places, 0), at(places, places.length - 1)];
  const opening = edgeOf(rows, first, (token) => text.charAt(token.start - 1));
  const closing = edgeOf(rows, last, (token) => text.charAt(token.end));
  return {
    pattern: `(?<!${opening})${pieces.join("")}(?!${closing})`,
    fields: places.flatMap((place) => fieldAt(place) ?? []),
    wordsBefore: isBare ? (text.slice(0, at(model, 0).start).match(/\S\s/g)?.length ?? 0) : 0,
    names,
    fixed: fixedIn(model),
    link: fixedIn(model.slice(Math.min(from ?? 0, to), Math.max(from ?? 0, to))),
    size: model.filter(({ kind }) => kind !== "mark").length,
    isDirected: roles.isDirected,
    isLoose: "likeADisk" in roles.findings || (!roles.isDirected && [...model.keys()].some(isUnreadName)),
    seen: rows.length,
    example: { text: textOf(model, text), from: model[from ?? -1]?.text, to: at(model, to).text },
  };
}

/** What may not touch a move at one end. Moves that were printed with nothing between them do touch. */
function edgeOf(rows: Repeat["rows"], place: number, beside: (token: OutputToken) => string): string {
  if (at(at(rows, 0), place).kind === "number") return String.raw`\d`;
  const touchesLetter = rows.some((row) => isLetter(beside(at(row, place))));
  return touchesLetter ? NOTHING : "[a-z]";
}

function isWord(name: string): boolean {
  return /^\p{L}+$/u.test(name) && splitTokens(name).length === 1;
}

function fixedIn(tokens: readonly OutputToken[]): string[] {
  return tokens.filter((token) => !isValue(token)).map(({ text }) => text.toLowerCase());
}

function tokenPattern({ kind }: OutputToken, seen: readonly string[]): string {
  if (kind === "number") return String.raw`\d{1,30}`;
  if (kind === "arrow") return ARROW;
  const choices = [...new Set(seen)].sort((one, other) => other.length - one.length);
  return `(?:${choices.map(escaped).join("|")})`;
}

/** Spaces are free, except that two words that were apart must stay apart: "A to M" is not "atom". */
function spacing(previous: OutputToken, token: OutputToken): string {
  const wereApart = previous.end < token.start && [previous, token].every(({ text }) => /^\w/.test(text));
  return `${SPACE}{${Number(wereApart)},40}`;
}
