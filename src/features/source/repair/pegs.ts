// Slips with pegs: the wrong one passed, printed or moved.

import type {
  CallExpression,
  CodePart,
  Declaration,
  FunctionDefinition,
  Name,
} from "../../../evaluator/lower/form.js";
import { calleeName, callsIn, callsTo, codeOf } from "../../../evaluator/lower/query.js";
import { walk } from "../../../evaluator/lower/walk.js";
import { replace } from "../../../evaluator/parse/edit.js";
import { at } from "../../../hanoi/puzzle.js";
import type { Examinee } from "../judge/record.js";
import { countOf } from "../judge/solver.js";
import type { SlipKind } from "../report.js";
import { arrangements, blocksIn, rewrite, type Slip, swapsOf } from "./edits.js";

const MOVING = /\b(?:pop|push|append|add|remove|shift|insert)|\w(?:Push|Pop|Move)/;
const MOST_PEG_NAMES = 4;

/** The variables of a function that could be its pegs: the most of them that share a type. */
export function pegNamesOf(definition: FunctionDefinition): string[] {
  const count = definition.parameters[countOf(definition) ?? -1];
  const parameters = definition.parameters.filter((it) => it !== count);
  const typeOf = ({ type }: Declaration): string => JSON.stringify(type, ["kind", "character", "name", "of"]);
  const alike = parameters.map((one) => parameters.filter((other) => typeOf(other) === typeOf(one)));
  const names = (alike.sort((one, other) => other.length - one.length)[0] ?? []).map(({ name }) => name);
  // With two pegs given, the third is worked out.
  const declared = walk(definition.body).flatMap((part) => (part.kind === "declare" ? part.name : []));
  const third =
    names.length === 2 ? [...declared, ...definition.locals].filter((it) => it !== count?.name) : [];
  return [...new Set([...names, ...third])].slice(0, MOST_PEG_NAMES);
}

export function usesOf(names: readonly string[], within: CodePart | CodePart[]): Name[] {
  const uses = walk(within).filter((part): part is Name => part.kind === "name" && names.includes(part.name));
  return [...new Map(uses.map((use) => [use.start, use])).values()].sort(
    (one, other) => one.start - other.start,
  );
}

export function* wrongPegs(subject: Examinee): Iterable<Slip> {
  const { program, solver } = subject;
  const others = program.functions.filter((it) => it !== solver?.definition && it !== program.main);
  // A helper that turns its pegs round could also be mended where it is called, but the slip is its own.
  for (const definition of others) {
    const names = pegNamesOf(definition);
    for (const { parts, kind } of placesIn(subject, definition)) {
      const uses = usesOf(names, parts);
      const inOrder = uses
        .map(({ name }) => name)
        .sort((one, other) => names.indexOf(one) - names.indexOf(other));
      if (kind === "printed-pegs") yield { kind, edits: rewrite(program, uses, inOrder) };
    }
  }
  for (const definition of solver ? [solver.definition, ...others] : others) {
    const names = pegNamesOf(definition);
    for (const { parts, kind } of placesIn(subject, definition)) {
      const uses = usesOf(names, parts);
      for (const texts of renamings(uses, names)) yield { kind, edits: rewrite(program, uses, texts) };
    }
  }
  yield* wrongArguments(subject);
  if (!solver) return;
  yield* fixedSpare(subject, solver.definition);
  yield* letteredPegs(subject, solver.definition);
}

/** The number of disks where a peg should be, a peg where the number should be, or both. */
export function* countForPeg(subject: Examinee): Iterable<Slip> {
  const { program, solver } = subject;
  const count = solver?.countName;
  if (!solver || !count) return;
  const pegs = pegNamesOf(solver.definition);
  for (const { parts, kind } of placesIn(subject, solver.definition).filter(
    ({ parts }) => parts.length < 2,
  )) {
    const uses = usesOf([count, ...pegs], parts);
    // The disk most often comes first in a print, so it is the last to be taken for a peg.
    for (const use of uses.toReversed()) {
      if (use.name === count) for (const peg of pegs) yield { kind, edits: [replace(use, peg)] };
      else if (kind === "printed-pegs") yield { kind: "printed-number", edits: [replace(use, count)] };
    }
    for (const texts of swapsOf(uses.map(({ name }) => name)))
      yield { kind, edits: rewrite(program, uses, texts) };
  }
}

function callKind(call: CallExpression, definition: FunctionDefinition): SlipKind {
  const calls = callsTo(definition, definition.body);
  if (calls.length < 2) return "arguments";
  if (call === calls[0]) return "first-call";
  return call === calls.at(-1) ? "second-call" : "arguments";
}

/** The recursive calls, the other statements, and each two of those in a row, as a push and its pop are. */
function placesIn(
  { program }: Examinee,
  definition: FunctionDefinition,
): { parts: CodePart[]; kind: SlipKind }[] {
  const isPlain = (part: CodePart): boolean =>
    ["expression", "declare", "return"].includes(part.kind) && callsTo(definition, part).length === 0;
  const pairs = blocksIn(program, definition.body).flatMap((block) =>
    block.slice(1).map((second, index) => [at(block, index), second]),
  );
  const statements = [...walk(definition.body).map((part) => [part]), ...pairs].filter((parts) =>
    parts.every(isPlain),
  );
  const lists = walk(definition.body).filter((part) => part.kind === "list");
  return [
    ...callsTo(definition, definition.body).map((call) => ({
      parts: [call],
      kind: callKind(call, definition),
    })),
    ...[...statements, ...lists.map((list) => [list])].map((parts) => {
      const isMoving = parts.some((part) => MOVING.test(codeOf(program, part)));
      return { parts, kind: isMoving ? ("moved-pegs" as const) : ("printed-pegs" as const) };
    }),
  ];
}

/** Other pegs in these places: all different, or each name changed throughout, or one place changed. */
function renamings(uses: readonly Name[], names: readonly string[]): string[][] {
  const written = uses.map(({ name }) => name);
  const used = [...new Set(written)];
  const throughout = arrangements(names, used.length).map((others) =>
    written.map((name) => at(others, used.indexOf(name))),
  );
  const singly = written.flatMap((_, place) => names.map((name) => written.with(place, name)));
  return [...arrangements(names, uses.length), ...throughout, ...singly, ...swapsOf(written)];
}

/** Arguments in the wrong order, or one peg's letter twice, in a call of one of the program's functions. */
export function* wrongArguments({ program }: Examinee): Iterable<Slip> {
  for (const call of callsIn(program.body)) {
    const definition = program.functions.find(({ name }) => name === calleeName(call));
    if (!definition) continue;
    const texts = call.args.map((arg) => codeOf(program, arg));
    const kindOf = (place: number): string | undefined => definition.parameters[place]?.type.kind;
    for (const [one = 0, other = 0] of arrangements([...texts.keys()], 2)) {
      if (one > other || kindOf(one) !== kindOf(other)) continue;
      const swapped = texts.with(one, at(texts, other)).with(other, at(texts, one));
      yield { kind: "arguments", edits: rewrite(program, call.args, swapped) };
    }
    for (const [place, text] of texts.entries()) {
      if (texts.indexOf(text) === texts.lastIndexOf(text) || !/^['"]?\w['"]?$/.test(text)) continue;
      for (const peg of /\d/.test(text) ? "123" : /[a-z]/.test(text) ? "abc" : "ABC")
        yield { kind: "arguments", edits: [replace(at(call.args, place), text.replace(/\w/, peg))] };
    }
  }
}

/** The solver's parameters, named in another order than its calls take for granted. */
export function* wrongParameters({ program, solver }: Examinee): Iterable<Slip> {
  const pegs = solver ? pegNamesOf(solver.definition) : [];
  const parameters = solver?.definition.parameters.filter(({ name }) => pegs.includes(name)) ?? [];
  const places = parameters.map((parameter) => {
    const words = [...codeOf(program, parameter).matchAll(/[\p{L}\w$]+/gu)];
    const start = parameter.start + (words.find(([word]) => word === parameter.name)?.index ?? 0);
    return { start, end: start + parameter.name.length };
  });
  for (const names of swapsOf(parameters.map(({ name }) => name)))
    yield { kind: "parameters", edits: rewrite(program, places, names) };
}

/** Pegs written as `'A'`, `'B'` and `'C'` where the function must use the ones that it was given. */
function* letteredPegs({ program }: Examinee, definition: FunctionDefinition): Iterable<Slip> {
  const pegs = pegNamesOf(definition);
  const edits = callsTo(definition, definition.body).flatMap(({ args }) =>
    args.flatMap((arg) => {
      const peg = pegs["ABC".indexOf(/^["'](\w)["']$/.exec(codeOf(program, arg))?.[1]?.toUpperCase() ?? "?")];
      return peg ? replace(arg, peg) : [];
    }),
  );
  yield { kind: "arguments", edits };
  const statements = walk(definition.body).filter(
    (part) => part.kind === "expression" && callsTo(definition, part).length === 0,
  );
  const lettered = statements.filter(
    (part) => usesOf(pegs, part).length === 0 && /\b[ABC]\b/.test(codeOf(program, part)),
  );
  for (const wrong of lettered)
    for (const right of statements)
      yield { kind: "printed-pegs", edits: [replace(wrong, codeOf(program, right))] };
}

/** A function of two pegs that always takes the same one for the spare. */
function* fixedSpare({ solver }: Examinee, definition: FunctionDefinition): Iterable<Slip> {
  const [one, other, third] = pegNamesOf(definition);
  if (!other || third) return;
  const fixed = callsTo(definition, definition.body).flatMap(({ args }) =>
    args.filter((arg, place) => arg.kind === "literal" && place !== solver?.count),
  );
  for (const sum of [6, 3])
    yield { kind: "arguments", edits: fixed.map((arg) => replace(arg, `${sum} - ${one} - ${other}`)) };
}
