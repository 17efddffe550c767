// Which columns of a repeated line are the two pegs, and which is the disk.
// Only the form of the text is weighed, never whether the moves would be right.

import { at, MAX_PEGS } from "../../../hanoi/puzzle.js";
import { columnsOf, mostlyAlternates, opensLine, type RowColumn } from "./columns.js";
import { AND_WORDS, BACK_ARROW, FROM_WORDS, TO_WORDS } from "./lexicon.js";
import { orderPegs } from "./peg-names.js";
import type { Repeat } from "./repeats.js";
import { isLetter, isLink, isValue, type OutputToken, wordsOf } from "./tokens.js";

/** Places in the repeat's rows. With no `from`, a line gives only a disk and where it goes. */
export interface ColumnRoles {
  readonly from: number | undefined;
  readonly to: number;
  readonly disk: number | undefined;
  readonly step: number | undefined;
  /** An arrow or a word says which way the move goes. */
  readonly isDirected: boolean;
  readonly evidence: number;
  /** What the evidence is the sum of. */
  readonly findings: Readonly<Record<string, number>>;
}

/** Two columns that might be the pegs, and the rest of their line. */
interface Pair {
  readonly repeat: Repeat;
  readonly one: RowColumn;
  readonly other: RowColumn;
  readonly rest: readonly RowColumn[];
  readonly lead: readonly OutputToken[];
  readonly between: readonly OutputToken[];
}

type Sides = Omit<ColumnRoles, "step" | "evidence">;

type Direction = "forward" | "backward" | undefined;

const WEIGHTS = {
  arrowOrTo: 4,
  toThenFrom: 5,
  afterFrom: 1,
  sideBySide: 1,
  lastInLine: 0.5,
  names: 2,
  varies: 2,
  likeADisk: -3,
  partOfLine: -4,
  allEqual: -5,
  allOutOfRange: -8,
};

/** Every way to read the repeat, with the evidence for it. */
export function possibleRoles(repeat: Repeat, pegs: number): ColumnRoles[] {
  const model = at(repeat.rows, 0);
  const all = columnsOf(repeat);
  const columns = all.filter(({ isStep }) => !isStep);
  return columns.flatMap((one, index) =>
    columns.slice(index + 1).flatMap((other) => {
      const rest = columns.filter((column) => column !== one && column !== other);
      const pair = {
        repeat,
        one,
        other,
        rest,
        lead: model.slice(0, one.place),
        between: model.slice(one.place + 1, other.place),
      };
      const direction = directionOf(pair);
      const roles = asDiskAndTarget(pair, direction) ?? asTwoPegs(pair, direction, pegs);
      if (!roles) return [];
      const opener = all.find(
        (it) => ![roles.from, roles.to, roles.disk].includes(it.place) && opensLine(it, model),
      );
      const step =
        all.find((it) => it.isLabelledStep) ??
        all.find((it) => it.isStep && Number(it.values[0]) <= 1) ??
        opener;
      const evidence = Object.values(roles.findings).reduce((sum, weight) => sum + weight, 0);
      const { from, to, disk, isDirected, findings } = roles;
      return { from, to, disk, isDirected, findings, step: step?.place, evidence };
    }),
  );
}

/** "Move disk 1 to C" */
function asDiskAndTarget(pair: Pair, direction: Direction): Sides | undefined {
  const { one, other, rest } = pair;
  const isDisk = one.isLabelledDisk && (one.alternates || !other.isNumeric);
  const isTarget = direction === "forward" && (other.varies || other.values.length === 1);
  if (!isDisk || !isTarget || rest.some(({ varies }) => varies) || namesSource(pair)) return undefined;
  const isNamed = !other.isNumeric;
  const findings = weighed({ arrowOrTo: true, varies: true, names: isNamed, sideBySide: isNamed });
  return { from: undefined, to: other.place, disk: one.place, isDirected: true, findings };
}

/** The A of "disk 1: A -> C", which a faulty program may never change. */
function namesSource({ between }: Pair): boolean {
  const link = between.findLastIndex(isLink);
  return link > 0 && between.slice(0, link).some(({ text }) => /^[A-Za]$/.test(text));
}

/** "On C, taken from A" */
function namesSourceLast({ lead, between }: Pair): boolean {
  const isFrom = ({ text }: OutputToken): boolean => FROM_WORDS.has(text.toLowerCase());
  return between.slice(-3).some(isFrom) && !between.some(isLink) && !lead.slice(-3).some(isFrom);
}

function asTwoPegs(pair: Pair, direction: Direction, pegs: number): Sides | undefined {
  const { one, other, rest } = pair;
  if (one.isNumeric !== other.isNumeric) return undefined;
  if (!(one.isNumeric ? couldBeNumbered(pair) : couldBeNamed(pair, direction, pegs))) return undefined;
  const isOnlyPair =
    !direction && pair.between.some(({ text }) => AND_WORDS.has(text)) && pair.between.length <= 2;
  if (isOnlyPair || skipsNearerPeg(pair)) return undefined;
  const [from, to] = direction === "backward" || namesSourceLast(pair) ? [other, one] : [one, other];
  // After the pegs, a number with a word of its own is whatever that word says: a cost, a weight, a depth.
  const unnamed = rest.filter(
    ({ place }) => place < other.place || pair.repeat.rows[0]?.[place - 1]?.kind !== "word",
  );
  const disk =
    rest.find(({ isLabelledDisk }) => isLabelledDisk) ??
    unnamed.find(({ alternates }) => alternates) ??
    unnamed.find(mostlyAlternates);
  return {
    from: from.place,
    to: to.place,
    disk: disk?.place,
    isDirected: direction !== undefined,
    findings: weigh(pair, direction, pegs),
  };
}

/** In "disk 1 off peg 1 onto peg 2", words part all three numbers, and the disk is not the middle one. */
function skipsNearerPeg({ one, other, rest, between }: Pair): boolean {
  const isInner = ({ isNumeric, isLabelledDisk, place }: RowColumn): boolean =>
    isNumeric && !isLabelledDisk && place > one.place + 1 && place < other.place - 1;
  return one.isNumeric && rest.some(isInner) && between.slice(0, 2).some(({ kind }) => kind === "word");
}

/** Numbers that follow different words are different things, such as a disk in one line and a peg in the next. */
function couldBeNumbered({ one, repeat }: Pair): boolean {
  const wordsBefore = repeat.before.slice(1).flatMap((token) => (token?.kind === "word" ? token.text : []));
  return one.place > 0 || new Set(wordsBefore).size < 2;
}

function couldBeNamed({ one, other, rest, between }: Pair, direction: Direction, pegs: number): boolean {
  const names = [...new Set([...one.values, ...other.values])];
  const isRoman = names.every((name) => /^i+$/i.test(name));
  const kindOf = (name: string): string =>
    isLetter(name) && !isRoman ? `letter ${name === name.toUpperCase()}` : "word";
  if (kindOf(at(one.values, 0)) !== kindOf(at(other.values, 0))) return false;
  if (direction) return true;
  // "A B C" under a drawing, every time.
  if ([one, other, ...rest].every(({ varies }) => !varies) && rest.some(({ isNumeric }) => !isNumeric))
    return false;
  // "1 left 2 right".
  if (!names.every(isLetter) && names.length < 3 && between.some(isValue)) return false;
  // With no word between them, names must be used on both sides, or be the usual ones.
  const isUsual = names.every(isLetter)
    ? names.every((name) => /[a-hx-z]/i.test(name))
    : !orderPegs(names, pegs).isGuess;
  return isUsual || one.values.some((value) => other.values.includes(value));
}

function directionOf({ one, rest, lead, between }: Pair): Direction {
  const has = (tokens: readonly OutputToken[], words: ReadonlySet<string>): boolean =>
    tokens.some(({ text }) => words.has(text.toLowerCase()));
  if (new RegExp(BACK_ARROW).test(wordsOf(between))) return "backward";
  if (has(between, FROM_WORDS))
    return has(lead.slice(-3), TO_WORDS) && !has(between, TO_WORDS) ? "backward" : undefined;
  // A fixed "a" is "to" in Spanish and Italian. Among pegs named a, b and c, that takes a "de" before.
  const isFixed = (offset: number): boolean =>
    rest.some(({ place, varies }) => place === one.place + 1 + offset && !varies);
  const mayBeTo = !/^[a-z]$/.test(at(one.values, 0)) || has(lead.slice(-3), FROM_WORDS);
  const isTo = ({ kind, text }: OutputToken, offset: number): boolean =>
    kind === "arrow" || (text === "a" && mayBeTo && isFixed(offset));
  return has(between, TO_WORDS) || between.some(isTo) ? "forward" : undefined;
}

function weigh(
  { repeat, one, other, rest, lead }: Pair,
  direction: Direction,
  pegs: number,
): ColumnRoles["findings"] {
  const share = (test: (value: string, twin: string) => boolean): number =>
    one.values.filter((value, row) => test(value, at(other.values, row))).length / one.values.length;
  // Pegs are numbered from 0 or 1, or from something far larger, such as the code of the letter A.
  const least = Math.min(...[...one.values, ...other.values].map(Number));
  const isPeg = (value: string): boolean =>
    !one.isNumeric || Number(value) <= (least > MAX_PEGS ? least - 1 : 0) + pegs;
  const isBracketed = lead.some(({ text }) => "[({".includes(text));
  // A faulty program's pegs can alternate too, which says nothing if another column is the disk.
  const lacksDisk = rest.some(({ isNumeric }) => isNumeric) && !rest.some(({ alternates }) => alternates);
  return weighed({
    arrowOrTo: direction === "forward",
    toThenFrom: direction === "backward",
    afterFrom: lead.slice(-3).some(({ text }) => FROM_WORDS.has(text.toLowerCase())),
    sideBySide: !rest.some(
      (it) => it.isNumeric === one.isNumeric && it.place > one.place && it.place < other.place,
    ),
    lastInLine: rest.every(({ place }) => place < other.place),
    names: !one.isNumeric,
    varies: (Number(one.varies) + Number(other.varies)) / 2,
    likeADisk: [one, other].filter((it) => it.isLabelledDisk || (it.alternates && lacksDisk)).length,
    partOfLine: one.isNumeric && !direction && repeat.splitsLines && !isBracketed,
    allEqual: share((value, twin) => value === twin),
    allOutOfRange: share((value, twin) => !isPeg(value) || !isPeg(twin)),
  });
}

function weighed(amounts: Partial<Record<keyof typeof WEIGHTS, number | boolean>>): ColumnRoles["findings"] {
  const found = Object.entries(amounts).filter(([, amount]) => amount);
  return Object.fromEntries(
    found.map(([name, amount]) => [name, WEIGHTS[name as keyof typeof WEIGHTS] * Number(amount)]),
  );
}
