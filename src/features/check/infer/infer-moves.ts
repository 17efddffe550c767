// Chooses among the ways in which a text could be printing moves.

import { at } from "../../../hanoi/puzzle.js";
import { quote } from "../../../platform/language/format.js";
import { roleOf } from "./lexicon.js";
import {
  acrossLines,
  type Candidate,
  eitherOf,
  FIELDS,
  formatOf,
  type MoveFormat,
  textOf,
} from "./move-format.js";
import { findRepeats } from "./repeats.js";
import { possibleRoles } from "./roles.js";
import { isLetter, isValue, type OutputToken, splitTokens, withNames } from "./tokens.js";
import { wordsUsedAsNames } from "./unusual-names.js";

/** Takes a line for a developer about how a text is being read. */
export type Debug = (line: string) => void;

/** What is known of a text beforehand. */
export interface Clues {
  readonly pegs: number;
  /** The pegs' names, in order. */
  readonly names?: readonly string[] | undefined;
  /** Words that may be the pegs' names, in any order. */
  readonly hint?: readonly string[] | undefined;
  readonly debug?: Debug | undefined;
}

/** One line is a move only if its words say so. Many lines are, even with nothing but numbers. */
const LEAST_EVIDENCE = { once: 3, repeated: 0 };
const LEAST_COVERAGE = 0.5;
const DESCRIBED = 8;
/** Differences in score. Within `doubt`, two readings are both possible. */
const MARGIN = { close: 1.5, doubt: 0.75 };

/** The best format, then any other that the text supports about as well. */
export function inferMoveFormats(text: string, { pegs, hint = [], debug }: Clues): MoveFormat[] {
  const words = splitTokens(text);
  const unusual = wordsUsedAsNames(words);
  const usual = candidatesAmong(withNames(words, new Set(hint)), text, pegs);
  const guessed =
    unusual.size > 0
      ? candidatesAmong(withNames(words, unusual), text, pegs).filter((it) => namesByWords(it, unusual))
      : [];
  // Words that only seem to be names are believed where they explain more moves.
  const [plain, bold] = [usual[0], guessed[0]];
  const isOutranked = plain && bold && isList(plain) && !bold.roles.isDirected;
  const explainsMore =
    bold && !isOutranked && (!plain || (countOf(bold) > countOf(plain) && scoreOf(bold) > scoreOf(plain)));
  const candidates = explainsMore ? guessed : usual;
  const [top] = candidates;
  if (!top) return [];
  // On one line, the end of a move and the start of the next repeat as well, but one time fewer.
  const close = candidates.filter((it) => scoreOf(it) > scoreOf(top) - MARGIN.close);
  const best = close.find((it) => countOf(it) === countOf(top) + 1) ?? top;

  for (const candidate of candidates.slice(0, DESCRIBED)) debug?.(describe(candidate, text));
  const why = best === top ? "it scores highest" : "it scores about as high, and reads one move more";
  debug?.(`chose candidate ${candidates.indexOf(best) + 1}: ${why}`);

  const partner = candidates.find(
    (it) => takeTurns(best, it, text) || takeTurns(it, best, text) || areTwoLists(best, it),
  );
  if (partner) return [eitherOf(formatOf(best, text, hint), formatOf(partner, text, hint))];
  return [best, close.find((it) => isRival(it, best)) ?? []].flat().map((it) => formatOf(it, text, hint));
}

/** For a move that takes two lines: one for where the disk is taken from, and one for where it is put. */
export function inferTwoLineFormats(text: string, clues: Clues): MoveFormat[] {
  return inferMoveFormats(text.replaceAll("\n", " "), clues)
    .filter(({ seen, link }) => seen >= 3 && link.some((word) => /\p{L}/u.test(word)))
    .filter(
      ({ names, isDirected, fields }) => isDirected || fields.includes("disk") || !/^\d/.test(at(names, 0)),
    )
    .map(acrossLines);
}

/** Best first. */
function candidatesAmong(tokens: readonly OutputToken[], text: string, pegs: number): Candidate[] {
  return findRepeats(tokens)
    .flatMap((repeat) => possibleRoles(repeat, pegs).map((roles) => ({ repeat, roles })))
    .filter((candidate) => isPlausible(candidate, text))
    .sort((one, other) => scoreOf(other) - scoreOf(one));
}

function isList({ repeat, roles }: Candidate): boolean {
  return (
    repeat.rows.length >= 3 && roles.isDirected && roles.from !== undefined && "varies" in roles.findings
  );
}

function namesByWords({ repeat, roles }: Candidate, words: ReadonlySet<string>): boolean {
  const namesAt = (place: number | undefined): string[] =>
    repeat.rows.flatMap((row) => row[place ?? -1]?.text ?? []);
  const targets = namesAt(roles.to);
  return (
    new Set(targets).size > 1 &&
    !targets.some(isLetter) &&
    [...namesAt(roles.from), ...targets].some((it) => words.has(it) && roleOf(it) < 0)
  );
}

function describe(candidate: Candidate, text: string): string {
  const { repeat, roles } = candidate;
  const row = at(repeat.rows, 0);
  const fields = FIELDS.flatMap((field) => {
    const token = row[roles[field] ?? -1];
    return token ? `${field}=${token.text}` : [];
  });
  const findings = Object.entries(roles.findings).map(([name, weight]) => `${name} ${+weight.toFixed(2)}`);
  const reasons = [`${countOf(candidate)} rows`, ...findings];
  const score = scoreOf(candidate).toFixed(1);
  return `candidate ${quote(textOf(row, text), 100)} ${fields.join(" ")}: score ${score} (${reasons.join(", ")})`;
}

function countOf({ repeat }: Candidate): number {
  return repeat.rows.length;
}

/** Where each row's target peg stands in the text. */
function targetsOf({ repeat, roles }: Candidate): number[] {
  return repeat.rows.map((row) => at(row, roles.to).start);
}

function scoreOf({ repeat: { rows, isBare }, roles: { evidence, disk } }: Candidate): number {
  // Bare values can be cut into rows of any length, so what counts there is how many are explained.
  const explained = isBare && disk !== undefined ? 1.5 * rows.length : rows.length;
  return evidence + 2 * Math.log2(explained) + (disk === undefined ? 0 : 0.1);
}

function isPlausible({ repeat: { rows, coverage }, roles }: Candidate, text: string): boolean {
  const row = at(rows, 0);
  // Two numbers that happen to stand side by side, in a drawing or a grid, leave most others unexplained.
  const isChance = at(row, roles.to).kind === "number" && coverage < LEAST_COVERAGE;
  if (!roles.isDirected && isChance) return false;
  const needsNoWords =
    rows.length >= 3 ||
    (row.every(isValue) && text.split("\n").some((line) => line.trim() === textOf(row, text)));
  return roles.evidence >= (needsNoWords ? LEAST_EVIDENCE.repeated : LEAST_EVIDENCE.once);
}

function isRival(other: Candidate, best: Candidate): boolean {
  const pairsOf = ({ repeat, roles }: Candidate): string[] =>
    repeat.rows.map((row) => `${row[roles.from ?? -1]?.start} ${row[roles.to]?.start}`);
  const known = new Set(pairsOf(best));
  const startsAsEarly =
    other.repeat.isBare ||
    at(targetsOf(other), 0) <= at(targetsOf(best), 0) ||
    other.repeat.rows[0]?.[0] === best.repeat.rows[0]?.[0];
  const isAsGood = scoreOf(other) > scoreOf(best) - MARGIN.doubt && countOf(other) >= countOf(best);
  return (
    !best.roles.isDirected && isAsGood && startsAsEarly && !pairsOf(other).some((pair) => known.has(pair))
  );
}

/** Two solvers in one program, each with a wording of its own. */
function areTwoLists(one: Candidate, other: Candidate): boolean {
  const namesOf = ({ repeat, roles }: Candidate): string[] =>
    repeat.rows.map((row) => at(row, roles.to).text);
  const precedes = (first: Candidate, second: Candidate): boolean =>
    Math.max(...targetsOf(first)) < at(targetsOf(second), 0);
  const shareNames = namesOf(other).some((name) => namesOf(one).includes(name));
  return isList(one) && isList(other) && shareNames && (precedes(one, other) || precedes(other, one));
}

/** The base case prints the first move, the last, and every other one between, each on a line of its own. */
function takeTurns(base: Candidate, other: Candidate, text: string): boolean {
  const [outer, inner] = [targetsOf(base), targetsOf(other)];
  const isLater = (one: number, next: number): boolean => one < next && text.slice(one, next).includes("\n");
  const namesPegs = ({ repeat, roles }: Candidate): boolean =>
    roles.from !== undefined &&
    (roles.isDirected || "varies" in roles.findings || repeat.rows.length === 1) &&
    repeat.rows[0]?.[roles.to]?.kind === base.repeat.rows[0]?.[base.roles.to]?.kind;
  // Each run has one more of the base case's lines than of the others.
  const mayBeRuns = outer.length > inner.length && outer.length <= 2 * inner.length + 1;
  const gaps = inner.map((place) => outer.findIndex((it) => it > place));
  const standsBetween = (place: number, row: number): boolean => {
    const gap = at(gaps, row);
    return gap > (gaps[row - 1] ?? 0) && isLater(at(outer, gap - 1), place) && isLater(place, at(outer, gap));
  };
  const fillsGaps = outer.length === inner.length + 1 || inner.length >= 3;
  return (
    mayBeRuns &&
    fillsGaps &&
    [base, other].every((it) => namesPegs(it) && it.roles.evidence >= LEAST_EVIDENCE.once) &&
    inner.every(standsBetween)
  );
}
