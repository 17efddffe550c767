// An edited program can pass and still be no fix: it may ask an easier question, or go round its fault.

import type { CodePart, CodeStatement, Expression, Program } from "../../../evaluator/lower/form.js";
import { callsIn, codeOf, isWithin } from "../../../evaluator/lower/query.js";
import { namesSetBy, walk } from "../../../evaluator/lower/walk.js";
import { COMPARISONS } from "../solver.js";
import type { Slip } from "./edits.js";
import type { Attempt, SlipKind } from "./fix.js";
import { isLess, type Outline, READS, settingOf, sizeIn, usesOf } from "./outline.js";

/** The slips that give a variable or an argument another value. */
const REVALUING: SlipKind[] = ["arguments", "counter-start", "arithmetic", "printed-number"];
/** The slips that decide which statements run, wherever they are. */
const STEERING: SlipKind[] = ["missing-base-case", "missing-return", "order", "indentation"];

/** The sizes that the program's start gives to its functions. */
export function firstSizes({ program, routines }: Outline): Expression[] {
  return callsIn(program.body)
    .filter((call) => !routines.some(({ definition }) => isWithin(call, definition)))
    .flatMap((call) => sizeIn(program, call) ?? []);
}

/** Tells whether a slip would change a first size, or the value of a variable that goes into one. */
export function sizeGuard(outline: Outline): (slip: Slip) => boolean {
  const { program, routines } = outline;
  const sizes = firstSizes(outline);
  const values = walk(program.body)
    .filter((part) => !routines.some(({ definition }) => isWithin(part, definition)))
    .flatMap((part) => settingOf(part) ?? [])
    .filter(({ name, value }) => usesOf([name], sizes).length > 0 || READS.test(codeOf(program, value)))
    .map(({ value }) => value);
  return ({ kind, edits }) =>
    REVALUING.includes(kind) &&
    [...sizes, ...values].some((size) => {
      const code = codeOf(program, size);
      const isKept = (text: string): boolean => text.split(/[(,)]/).some((it) => it.trim() === code);
      return edits.some(({ start, end, text }) => start < size.end && end > size.start && !isKept(text));
    });
}

/** Tells whether a slip would change the `n - 1` that a call hands on with its pegs, which is right unless it changes `n` too. */
export function shrinkGuard({ program, recursive }: Outline): (slip: Slip) => boolean {
  const steady = recursive.filter(({ definition, size = "" }) => !namesSetBy(definition.body).includes(size));
  const sound = steady.flatMap(({ calls, size, pegs }) =>
    calls
      .flatMap((call) => (pegs.length > 0 && sizeIn(program, call)) || [])
      .filter((it) => isLess(program, it, size, 1)),
  );
  return ({ edits }) =>
    edits.some((edit) => sound.some(({ start, end }) => start <= edit.start && edit.end <= end));
}

/** The statements that no run began. Nothing can steer round those of the top level. */
export function unreached(program: Program, { reached }: Attempt): CodeStatement[] {
  const starts = new Set([...reached, ...program.body].map(({ start }) => start));
  return walk(program.body).filter(
    (part): part is CodeStatement =>
      (part.kind === "expression" || part.kind === "return") && !starts.has(part.start),
  );
}

/** A program, and how it did. */
type Tried = readonly [Program, Attempt];

/** Whether the edited program leaves out a statement that used to run, or its edited test decides nothing. */
export function steersRound({ kind, edits }: Slip, [before, was]: Tried, [after, is]: Tried): boolean {
  const steered = walk(before.body).filter((part) => {
    const test = "test" in part && part.test;
    return test && edits.some(({ start, end }) => start < test.end && end > test.start);
  });
  if (steered.length === 0 && !STEERING.includes(kind)) return false;
  if (walk(after.body).some((part) => isTautology(after, part))) return true;
  const skipped = unreached(before, was)
    .filter((statement) => !steered.some((part) => isWithin(statement, part)))
    .map((statement) => codeOf(before, statement));
  const now = unreached(after, is).map((statement) => codeOf(after, statement));
  const count = (codes: string[], code: string): number => codes.filter((it) => it === code).length;
  return now.some((code) => count(now, code) > count(skipped, code));
}

function isTautology(program: Program, part: CodePart): boolean {
  const compares = part.kind === "binary" && COMPARISONS.includes(part.operator);
  return compares && codeOf(program, part.left) === codeOf(program, part.right);
}
