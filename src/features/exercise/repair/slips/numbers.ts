// Slips with numbers: a size, a base case, an operator, or something that is one out.

import type { CodePart, Program } from "../../../../evaluator/lower/form.js";
import { codeOf, isWithin, wholeLiteral } from "../../../../evaluator/lower/query.js";
import { walk } from "../../../../evaluator/lower/walk.js";
import { replace } from "../../../../evaluator/parse/edit.js";
import { COMPARISONS } from "../../solver.js";
import type { Slip } from "../edits.js";
import type { SlipKind } from "../fix.js";
import { firstSizes } from "../guards.js";
import { isLess, type Outline, PRINTS, settingOf, sizeIn } from "../outline.js";

/** Other code that may have been meant in a part's place. */
type Change = (part: CodePart, code: string, outline: Outline) => string[];

const OPERATORS = [
  ["==", "!="],
  ["<=", "<", ">", ">="],
  COMPARISONS.slice(0, 6),
  ["+", "-", "*"],
  ["&&", "||"],
  ["and", "or"],
  ["/", "%"],
  ["//", "%"],
];

/** The size that a first call is given: one out, or not the one that was read. */
export function* wrongFirstSizes(outline: Outline): Iterable<Slip> {
  for (const size of firstSizes(outline)) {
    const read = size.kind === "literal" ? variablesAt(size, outline, true) : [];
    for (const text of [...withoutTerm(size, "", outline), ...read])
      yield { kind: "first-size", edits: [replace(size, text)] };
  }
}

export function* wrongSizes({ program, recursive }: Outline): Iterable<Slip> {
  for (const { calls, size } of recursive.filter((it) => it.size)) {
    const sizes = calls.flatMap((call) => sizeIn(program, call) ?? []);
    for (const less of [1, 2]) {
      const edits = sizes
        .filter((it) => !isLess(program, it, size, less))
        .map((it) => replace(it, `${size} - ${less}`));
      for (const some of [...edits.map((edit) => [edit]).reverse(), edits])
        yield { kind: "call-size", edits: some };
    }
  }
}

/** A small change to any expression that would be a slip of one of these kinds. */
export function* wrongValues(outline: Outline, ...kinds: SlipKind[]): Iterable<Slip> {
  const places = [...placesOf(outline)].filter(([, kind]) => kinds.includes(kind));
  for (const change of [withoutTerm, otherNumbers, otherOperators, otherVariables, turnedRound, withTerm])
    for (const [part, kind] of places)
      for (const text of change(part, codeOf(outline.program, part), outline))
        yield { kind, edits: [replace(part, text)] };
}

/** What a wrong value is called in each part of the program. The recursive functions come first. */
function placesOf({ program, recursive }: Outline): Map<CodePart, SlipKind> {
  const all = [...walk(recursive.map(({ definition }) => definition)), ...walk(program.body)];
  const places = new Map<CodePart, SlipKind>(all.map((part) => [part, "arithmetic"]));
  const call = (kind: SlipKind, parts: CodePart | CodePart[]): void => {
    for (const part of walk(parts)) places.set(part, kind);
  };
  for (const part of places.keys()) {
    const start = settingOf(part)?.value;
    if (start?.kind === "literal") call("counter-start", start);
    if (part.kind === "expression" && PRINTS.test(codeOf(program, part))) call("printed-number", part);
  }
  for (const { definition, calls } of recursive) {
    const isLast = (part: CodePart): boolean =>
      walk(part).every(
        (it) => it.kind !== "name" || definition.parameters.some(({ name }) => name === it.name),
      );
    for (const part of walk(definition.body)) {
      if (part.kind === "if" || part.kind === "conditional") call("base-case", part.test);
      if (part.kind === "conditional") call("base-case", [part.value, part.otherwise].filter(isLast));
      if (part.kind === "return" && isLast(part)) call("base-case", part);
    }
    for (const it of calls) {
      call("arguments", it.args);
      call("call-size", sizeIn(program, it) ?? it.args.slice(0, 1));
    }
  }
  return places;
}

/** `n` for `n + 1`. */
const withoutTerm: Change = (part, _, { program }) =>
  part.kind === "binary" && /^[-+*]$/.test(part.operator) && wholeLiteral(part.right) !== undefined
    ? [codeOf(program, part.left)]
    : [];

const otherNumbers: Change = (part, code) => {
  const [, suffix] = /^\d+([a-z]*)$/i.exec(code) ?? [];
  const number = wholeLiteral(part);
  if (/^(?:true|false)$/.test(code)) return ["true", "false"];
  if (/^(?:True|False)$/.test(code)) return ["True", "False"];
  if (number === undefined || suffix === undefined) return [];
  const others = [number - 1, number + 1, ...(number < 4 ? [1, 0] : [])];
  return others.filter((other) => other >= 0).map((other) => `${other}${suffix}`);
};

const otherOperators: Change = (part, code, { program }) => {
  if (part.kind === "assign")
    return [
      code.replace("--", "++"),
      code.replace("++", "--"),
      code.replace(/=\s*\+|[-*]?=/, "+="),
      code.replace(/^\+\+(.*)/, "$1++"),
      code.replace(/^(.*)\+\+$/, "++$1"),
      // Only in a test: anywhere else it would just switch the statement off.
      /^\s*[)&|?]/.test(program.source.slice(part.end)) ? code.replace(/(?<=\w ?)=/, "==") : code,
    ];
  if (part.kind !== "binary" || joinsText(part)) return [];
  const [from, to] = [part.left.end - part.start, part.right.start - part.start];
  const [written = ""] = /[^\s()]+/.exec(code.slice(from, to)) ?? [];
  const isStrict = program.language === "javascript" && !["==", "!="].includes(written);
  return OPERATORS.filter((group) => group.includes(written.replace(/(?<=[=!]=)=/, "")))
    .flat()
    .map((other) => (isStrict ? other.replace(/^[=!]=/, "$&=") : other))
    .map((other) => code.slice(0, from) + code.slice(from).replace(written, other));
};

function joinsText(part: CodePart): boolean {
  const isText = (side: CodePart): boolean =>
    side.kind === "literal" ? side.value.kind === "text" : joinsText(side);
  return part.kind === "binary" && part.operator === "+" && [part.left, part.right].some(isText);
}

/** Text that is joined, or a power that is raised, the wrong way round. */
const turnedRound: Change = (part, code, { program }) => {
  if (part.kind !== "binary" || !["+", "-", "**", "%"].includes(part.operator)) return [];
  const [left, right] = [codeOf(program, part.left), codeOf(program, part.right)];
  return [right + code.slice(left.length, -right.length) + left];
};

/** A lost `+ 1`, `- 1` or `2 *`, in what is returned, assigned, passed, printed or used as an index. */
const withTerm: Change = (part, code, outline) =>
  valuesIn(part).flatMap((value) => {
    const text = codeOf(outline.program, value);
    const isNumber =
      value.kind === "name"
        ? variablesAt(value, outline).includes(text)
        : ["call", "binary", "index", "cast"].includes(value.kind) && !/["'`]/.test(text);
    const others = isNumber ? [`${text} + 1`, `${text} - 1`, `2 * ${text}`] : [];
    return others.map(
      (it) => code.slice(0, value.start - part.start) + it + code.slice(value.end - part.start),
    );
  });

function valuesIn(part: CodePart): CodePart[] {
  if (part.kind === "call") return part.args;
  if (part.kind === "template") return part.parts;
  if (part.kind === "index") return [part.index];
  if (part.kind === "binary") return part.operator === "<<" ? [part.right] : [];
  return (part.kind === "return" || part.kind === "assign" || part.kind === "declare") && part.value
    ? [part.value]
    : [];
}

/** One variable for another, the size for a 1, or a base case that gives a constant for its parameter or the reverse. */
const otherVariables: Change = (part, code, outline) => {
  const names = variablesAt(part, outline);
  const isParameter = outline.routines.some(
    ({ definition, pegs }) => isWithin(part, definition) && pegs.includes(code),
  );
  if (code === "1")
    return outline.recursive.flatMap((it) => (isWithin(part, it.definition) && it.size) || []);
  if (part.kind === "name") return names.includes(code) || isParameter ? names : [];
  if (part.kind !== "return" || !part.value) return [];
  const given = codeOf(outline.program, part.value);
  const others = part.value.kind === "literal" ? names : names.includes(given) ? ["1", "0"] : [];
  return others.map((other) => code.replace(/(?<=return).*[^;]/, ` ${other}`));
};

/** The variables round a place that may hold a number: not pegs, and in a typed language, integers. */
function variablesAt(place: CodePart, { program, routines }: Outline, isRead = false): string[] {
  const pegs = routines.find(({ definition }) => isWithin(place, definition))?.pegs ?? [];
  const names = walk(program.body).flatMap((part) => {
    if (part.kind !== "declare" && part.kind !== "assign") return [];
    const isNumber = part.kind === "assign" || ["int", "any"].includes(part.type.kind);
    const isOther = ["lambda", "list", "map", "new", ...(isRead ? ["literal"] : [])].includes(
      part.value?.kind ?? "",
    );
    if (!isNumber || isOther || !isInScope(program, part, place)) return [];
    return part.kind === "declare" ? part.name : (settingOf(part)?.name ?? []);
  });
  return [...new Set(names)].filter((name) => !pegs.includes(name));
}

function isInScope({ functions }: Program, variable: CodePart, place: CodePart): boolean {
  return functions.every((definition) => isWithin(place, definition) || !isWithin(variable, definition));
}
