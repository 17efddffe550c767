// Slips with numbers: a size, a base case, an operator, or something that is one out.

import type { Binary, CodePart, Program } from "../../../evaluator/lower/form.js";
import { callsTo, codeOf, isWithin, wholeLiteral } from "../../../evaluator/lower/query.js";
import { walk } from "../../../evaluator/lower/walk.js";
import { type Edit, replace } from "../../../evaluator/parse/edit.js";
import type { Examinee } from "../judge/record.js";
import { isComparison } from "../judge/solver.js";
import type { Failure, SlipKind } from "../report.js";
import type { Slip } from "./edits.js";
import { pegNamesOf } from "./pegs.js";

const COMPARISONS = ["==", "<=", ">", ">=", "<", "!="];
const ARITHMETIC = ["+", "-", "*"];

/** The number of disks that a recursive call is given. */
export function* wrongSizes({ program, solver }: Examinee): Iterable<Slip> {
  if (solver?.count === undefined) return;
  const { definition, count, countName: name } = solver;
  const sizes = callsTo(definition, definition.body).flatMap(({ args }) => args[count] ?? []);
  const wrong = sizes.filter((size) => codeOf(program, size).replaceAll(" ", "") !== `${name}-1`);
  for (const size of wrong) yield { kind: "call-size", edits: [replace(size, `${name} - 1`)] };
  yield { kind: "call-size", edits: wrong.map((size) => replace(size, `${name} - 1`)) };
}

/** The number of disks that the first call is given: one out, or not the one that was read. */
export function* wrongFirstSizes({ program, solver }: Examinee): Iterable<Slip> {
  if (solver?.count === undefined) return;
  const { definition, count } = solver;
  const outer = callsTo(definition, program.body).filter((call) => !isWithin(call, definition));
  for (const size of outer.flatMap(({ args }) => args[count] ?? [])) {
    const read = size.kind === "literal" ? numberNames(size, program).map((name) => replace(size, name)) : [];
    for (const edit of [...withoutTerm(size, program), ...read]) yield { kind: "first-size", edits: [edit] };
  }
}

/** The solver's tests. */
export function* wrongBaseCases({ program, solver }: Examinee): Iterable<Slip> {
  const parts = solver ? walk(solver.definition.body) : [];
  const tests = parts.flatMap((part) =>
    part.kind === "if" || part.kind === "conditional" ? walk(part.test) : [],
  );
  for (const change of [otherNumbers, otherOperators])
    for (const part of tests)
      for (const edit of change(part, program)) yield { kind: "base-case", edits: [edit] };
}

/** The numbers that variables start at. */
export function* wrongStarts({ program }: Examinee): Iterable<Slip> {
  for (const part of walk(program.body)) {
    const start =
      part.kind === "declare" || (part.kind === "assign" && !part.operator) ? part.value : undefined;
    for (const edit of start ? otherNumbers(start, program) : [])
      yield { kind: "counter-start", edits: [edit] };
  }
}

/** Every other sum in the program, those in the solver first. */
export function* wrongArithmetic({ program, solver }: Examinee, failure: Failure): Iterable<Slip> {
  const all = walk(program.body);
  const isInSolver = (part: CodePart): boolean => solver !== undefined && isWithin(part, solver.definition);
  const parts = [...all.filter(isInSolver), ...all.filter((part) => !isInSolver(part))];
  const isPrinted = (part: CodePart): boolean =>
    failure.symptom.kind === "claim" && part.line === failure.line;
  const kindAt = (part: CodePart): SlipKind => (isPrinted(part) ? "printed-number" : "arithmetic");
  // Where it is not clear what a number stands for, another variable would only stand for something else.
  const renamings = failure.symptom.kind === "claim" && !failure.isCertain ? [] : [otherVariables];
  for (const change of [withoutTerm, otherNumbers, otherOperators, ...renamings, withTerm])
    for (const part of parts)
      for (const edit of change(part, program)) yield { kind: kindAt(part), edits: [edit] };
}

function otherNumbers(part: CodePart, program: Program): Edit[] {
  const number = wholeLiteral(part);
  const [, suffix] = /^\d+([a-z]*)$/i.exec(codeOf(program, part)) ?? [];
  if (number === undefined || suffix === undefined) return [];
  const others = new Set([number - 1, number + 1, ...(number < 4 ? [1, 0] : [])]);
  return [...others].filter((other) => other >= 0).map((other) => replace(part, `${other}${suffix}`));
}

function otherOperators(part: CodePart, program: Program): Edit[] {
  if (part.kind === "assign") {
    const code = codeOf(program, part);
    const others = [code.replace("--", "++"), code.replace("++", "--"), code.replace(/=\s*\+|[-*]?=/, "+=")];
    const postfix = code.replace(/^\+\+(.*)/, "$1++");
    const prefix = code.replace(/(.*)\+\+$/, "++$1");
    const test = part.operator ? code : code.replace("=", "==");
    return [...others, postfix, prefix, test].map((text) => replace(part, text));
  }
  if (part.kind !== "binary") return [];
  const operators = isComparison(part.operator)
    ? COMPARISONS
    : ARITHMETIC.includes(part.operator)
      ? ARITHMETIC
      : [];
  const [left, right] = [codeOf(program, part.left), codeOf(program, part.right)];
  const turned = part.operator === "**" ? [replace(part, `${right} ** ${left}`)] : [];
  return [...operators.map((operator) => withOperator(part, operator, program)), ...turned];
}

function withOperator({ left, right, operator }: Binary, other: string, program: Program): Edit {
  const between = { start: left.end, end: right.start };
  const isStrict = operator.length === 3 && ["==", "!="].includes(other);
  return replace(between, codeOf(program, between).replace(operator, isStrict ? `${other}=` : other));
}

/** `n` for `n + 1`. */
function withoutTerm(part: CodePart, program: Program): Edit[] {
  const hasTerm =
    part.kind === "binary" && ARITHMETIC.includes(part.operator) && wholeLiteral(part.right) !== undefined;
  return hasTerm ? [replace(part, codeOf(program, part.left))] : [];
}

/** A lost `+ 1`, `- 1` or `2 *`, in what is returned, assigned, passed or used as an index. */
function withTerm(part: CodePart, program: Program): Edit[] {
  const isGiven = part.kind === "return" || part.kind === "assign" || part.kind === "declare";
  const values = isGiven
    ? [part.value]
    : part.kind === "call"
      ? part.args
      : part.kind === "index"
        ? [part.index]
        : [];
  return values.flatMap((value) => {
    if (!value || !["name", "call", "binary", "index", "cast"].includes(value.kind)) return [];
    const code = codeOf(program, value);
    if (/["'`]/.test(code) || (value.kind === "name" && !numberNames(value, program).includes(code)))
      return [];
    return [`${code} + 1`, `${code} - 1`, `2 * ${code}`].map((text) => replace(value, text));
  });
}

/** One number's name for another's. */
function otherVariables(part: CodePart, program: Program): Edit[] {
  if (part.kind !== "name") return [];
  const names = numberNames(part, program);
  return names.includes(part.name) ? names.map((name) => replace(part, name)) : [];
}

/** The variables around a place that may hold a count: not pegs, and in a typed language, integers. */
function numberNames(place: CodePart, program: Program): string[] {
  const inside = program.functions.findLast((definition) => isWithin(place, definition));
  const pegs = inside ? pegNamesOf(inside) : [];
  const isInScope = (part: CodePart): boolean =>
    program.functions.every((definition) => definition === inside || !isWithin(part, definition));
  const names = walk(program.body).flatMap((part) => {
    if (
      part.kind === "declare" &&
      ["int", "any"].includes(part.type.kind) &&
      part.value?.kind !== "lambda" &&
      isInScope(part)
    )
      return part.name;
    const isCounter = part.kind === "assign" && wholeLiteral(part.value) !== undefined;
    return isCounter && part.target.kind === "name" && isInScope(part) ? part.target.name : [];
  });
  return [...new Set(names)].filter((name) => pegs.length < 2 || !pegs.includes(name));
}
