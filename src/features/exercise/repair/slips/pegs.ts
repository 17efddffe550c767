// Slips with pegs: the wrong one passed, printed or moved.

import type { CallExpression, CodePart, Program } from "../../../../evaluator/lower/form.js";
import { callsIn, codeOf, isWithin } from "../../../../evaluator/lower/query.js";
import { walk } from "../../../../evaluator/lower/walk.js";
import { replace } from "../../../../evaluator/parse/edit.js";
import { at } from "../../../../hanoi/puzzle.js";
import { arrangements, blocksIn, rewrite, type Slip, swapsOf } from "../edits.js";
import type { SlipKind } from "../fix.js";
import { calleeOf, type Outline, type Routine, sizeIn, usesOf } from "../outline.js";

const MOVING = /\b(?:pop|push|append|add|remove|shift|insert)|\w(?:Push|Pop|Move)/;

export function* wrongPegs({ program, routines, recursive }: Outline): Iterable<Slip> {
  // A helper that turns its pegs round could also be mended where it is called, but the slip is its own.
  for (const helper of routines.slice(recursive.length))
    for (const { parts, kind } of placesIn(program, helper)) {
      const uses = usesOf(helper.pegs, parts);
      const inOrder = helper.pegs.filter((peg) => uses.some(({ name }) => name === peg));
      if (kind === "printed-pegs" && inOrder.length === uses.length)
        yield { kind, edits: rewrite(program, uses, inOrder) };
    }
  for (const routine of routines)
    for (const { parts, kind } of placesIn(program, routine)) {
      const uses = usesOf(routine.pegs, parts);
      const written = uses.map(({ name }) => name);
      for (const texts of renamings(written, routine.pegs))
        yield { kind, edits: rewrite(program, uses, texts) };
    }
  for (const routine of recursive) yield* fixedPegs(program, routine);
}

/** The size where a peg should be, a peg where the size should be, or both. */
export function* sizeForPeg({ program, routines }: Outline): Iterable<Slip> {
  for (const routine of routines) {
    const { pegs, definition } = routine;
    const size = routine.size ?? definition.parameters.find(({ name }) => !pegs.includes(name))?.name;
    if (!size || pegs.length === 0) continue;
    for (const { parts, kind } of placesIn(program, routine).filter(({ parts }) => parts.length < 2)) {
      const uses = usesOf([size, ...pegs], parts);
      // The disk most often comes first in a print, so it is the last to be taken for a peg.
      for (const use of uses.toReversed()) {
        if (use.name === size) for (const peg of pegs) yield { kind, edits: [replace(use, peg)] };
        else if (kind === "printed-pegs") yield { kind: "printed-number", edits: [replace(use, size)] };
      }
      for (const texts of swapsOf(uses.map(({ name }) => name)))
        yield { kind, edits: rewrite(program, uses, texts) };
    }
  }
}

function callKind(call: CallExpression, calls: readonly CallExpression[]): SlipKind {
  if (calls.length !== 2) return "arguments";
  return call === calls[0] ? "first-call" : "second-call";
}

/** The recursive calls; the other statements; each two in a row, as a push and its pop are; and all of them. */
function placesIn(program: Program, routine: Routine): { parts: CodePart[]; kind: SlipKind }[] {
  const { definition, calls, pegs } = routine;
  const all = walk(definition.body);
  const isPlain = (part: CodePart): boolean =>
    ["expression", "declare", "return", "yield", "list"].includes(part.kind) &&
    !calls.some((call) => isWithin(call, part) || isWithin(part, call)) &&
    usesOf(pegs, part).length > 0;
  const pairs = blocksIn(program, definition.body).flatMap((block) =>
    block.slice(1).map((second, index) => [at(block, index), second]),
  );
  const plain = all.filter(isPlain);
  const groups = [...plain.map((part) => [part]), ...pairs.filter((pair) => pair.every(isPlain)), plain];
  return [
    ...calls.map((call) => ({ parts: [call], kind: callKind(call, calls) })),
    ...groups.map((parts) => {
      if (callsIn(parts).some((call) => sizeIn(program, call))) return { parts, kind: "arguments" as const };
      const isMoving = parts.some((part) => MOVING.test(codeOf(program, part)));
      return { parts, kind: isMoving ? ("moved-pegs" as const) : ("printed-pegs" as const) };
    }),
  ];
}

/** Other pegs in these places: all different, or each name changed throughout, or one place changed. */
function renamings(written: readonly string[], pegs: readonly string[]): string[][] {
  const used = [...new Set(written)];
  const throughout = arrangements(pegs, used.length).map((others) =>
    written.map((name) => at(others, used.indexOf(name))),
  );
  const singly = written.flatMap((_, place) => pegs.map((name) => written.with(place, name)));
  const swaps = written.length > pegs.length + 1 ? [] : swapsOf(written);
  return [...arrangements(pegs, written.length), ...throughout, ...singly, ...swaps];
}

/** Pegs written as `'A'` or `2`, where the function must use those that it was given. */
function* fixedPegs(program: Program, { definition, calls, pegs }: Routine): Iterable<Slip> {
  const fixed = calls.flatMap((call) =>
    call.args.filter((arg) => arg.kind === "literal" && arg !== sizeIn(program, call)),
  );
  const named = fixed.flatMap((arg) => {
    const peg = pegs["ABC".indexOf(codeOf(program, arg).slice(1, -1).toUpperCase() || "?")];
    return peg ? replace(arg, peg) : [];
  });
  yield { kind: "arguments", edits: named };
  for (const sum of pegs.length === 2 ? [6, 3] : [])
    yield { kind: "arguments", edits: fixed.map((arg) => replace(arg, [sum, ...pegs].join(" - "))) };
  const statements = walk(definition.body).filter(
    (part) => part.kind === "expression" && !calls.some((call) => isWithin(call, part)),
  );
  const moves = statements.filter((part) => usesOf(pegs, part).length > 0);
  for (const wrong of statements.filter((it) => !moves.includes(it) && /\b[ABC]\b/.test(codeOf(program, it))))
    for (const move of moves) yield { kind: "printed-pegs", edits: [replace(wrong, codeOf(program, move))] };
}

/** Arguments in the wrong order, or one peg's letter twice, in a call of one of the program's functions. */
export function* wrongArguments({ program }: Outline): Iterable<Slip> {
  for (const call of callsIn(program.body).filter((it) => calleeOf(program, it))) {
    const texts = call.args.map((arg) => codeOf(program, arg));
    for (const swapped of swapsOf(texts))
      yield { kind: "arguments", edits: rewrite(program, call.args, swapped) };
    for (const [place, text] of [...texts.entries()].reverse()) {
      if (texts.indexOf(text) === texts.lastIndexOf(text) || !/^(?:\d|['"]\w['"])$/.test(text)) continue;
      for (const peg of /\d/.test(text) ? "123" : /[a-z]/.test(text) ? "abc" : "ABC")
        yield { kind: "arguments", edits: [replace(at(call.args, place), text.replace(/\w/, peg))] };
    }
  }
}

/** Parameters that are named in another order than the calls take for granted. */
export function* wrongParameters({ program, recursive }: Outline): Iterable<Slip> {
  for (const { parameters } of recursive.map(({ definition }) => definition))
    for (const texts of swapsOf(parameters.map((parameter) => codeOf(program, parameter))))
      yield { kind: "parameters", edits: rewrite(program, parameters, texts) };
}
