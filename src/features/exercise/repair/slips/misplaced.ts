// A statement that is one too many, or in the wrong place.

import type { CodeStatement, Program } from "../../../../evaluator/lower/form.js";
import { codeOf, isWithin } from "../../../../evaluator/lower/query.js";
import { type Edit, insert, replace } from "../../../../evaluator/parse/edit.js";
import type { Problem } from "../../../../evaluator/parse/problem.js";
import { at } from "../../../../hanoi/puzzle.js";
import {
  allBlocks,
  arrangements,
  blocksIn,
  indentOf,
  LONGEST_BLOCK,
  remove,
  rewrite,
  type Slip,
  swapsOf,
} from "../edits.js";
import { type Outline, PRINTS, sizeIn } from "../outline.js";

export function* wrongOrder({ program }: Outline): Iterable<Slip> {
  const isMovable = ({ kind }: CodeStatement): boolean => ["expression", "if", "return"].includes(kind);
  const printers = program.functions.filter((definition) => PRINTS.test(codeOf(program, definition)));
  const prints = (code: string): boolean =>
    PRINTS.test(code) || printers.some(({ name }) => code.includes(`${name}(`));
  for (const block of allBlocks(program)) {
    const movable = block.filter(isMovable).slice(0, LONGEST_BLOCK);
    const texts = movable.map((statement) => codeOf(program, statement));
    const moved = arrangements([...texts.keys()], 2).map(([one = 0, other = 0]) =>
      texts.toSpliced(one, 1).toSpliced(other, 0, at(texts, one)),
    );
    const orders = [...swapsOf(texts), ...moved].filter(
      (order) => !order.slice(0, -1).some((code) => code.startsWith("return")),
    );
    // If it can, what is printed should stay in the order that its author gave it.
    const keepsPrints = (order: string[]): boolean =>
      order.filter(prints).join() === texts.filter(prints).join();
    for (const order of [...orders.filter(keepsPrints), ...orders])
      yield { kind: "order", edits: rewrite(program, movable, order) };
  }
}

/** A line that was pasted twice. */
export function* repeatedStatements({ program }: Outline): Iterable<Slip> {
  for (const block of allBlocks(program)) {
    const texts = block.map((statement) => codeOf(program, statement));
    const repeated = block.filter((_, index) => texts.indexOf(at(texts, index)) < index);
    for (const statement of repeated) yield { kind: "extra-statement", edits: [remove(program, statement)] };
  }
}

/** Only a recursive call, a `return` or a test, and not one that crashes: to delete anything else could hide a fault. */
export function* extraStatements({ program, recursive }: Outline, problem?: Problem): Iterable<Slip> {
  const calls = recursive.flatMap((it) => it.calls).filter((it) => sizeIn(program, it)?.kind !== "literal");
  for (const statement of blocksIn(program, program.body).flat()) {
    if (problem && problem.kind !== "endless" && problem.line === statement.line) continue;
    const isCall = statement.kind === "expression" && calls.some((call) => isWithin(call, statement));
    if (isCall || statement.kind === "return")
      yield { kind: "extra-statement", edits: [remove(program, statement)] };
    if (statement.kind === "if" && !statement.otherwise)
      yield { kind: "extra-statement", edits: [replace(statement, unguarded(program, statement))] };
    if (statement.kind === "return" && calls.some((call) => call === statement.value)) {
      const call = codeOf(program, statement).replace(/^return\s*/, "");
      yield { kind: "extra-statement", edits: [replace(statement, call)] };
    }
  }
}

/** What an `if` governs, in the place of the whole. */
function unguarded(program: Program, statement: CodeStatement & { kind: "if" }): string {
  const inner = statement.body.kind === "block" ? statement.body.body : [statement.body];
  const [first = statement, last = first] = [inner[0], inner.at(-1)];
  const code = program.source.slice(first.start, last.end);
  return code.replaceAll(`\n${indentOf(program, first)}`, `\n${indentOf(program, statement)}`);
}

/** A statement, or the end of a block, that is in the wrong block. It may be the program's own start. */
export function* wrongIndentation({ program }: Outline): Iterable<Slip> {
  if (program.language === "javascript")
    for (const definition of program.functions)
      for (const last of definition.body.body.slice(-1).filter(({ kind }) => kind === "expression")) {
        const moved = insert(program.source.trimEnd().length, `\n${codeOf(program, last)}`);
        yield { kind: "indentation", edits: [remove(program, last), moved], place: last.start };
      }
  if (program.language !== "python") return yield* missingBraces(program);
  const blocks = allBlocks(program);
  for (const [number, block] of blocks.entries())
    for (const [index, statement] of block.entries()) {
      if (statement.kind === "function" || statement.kind === "class") continue;
      const before = blocks.flat().filter(({ start }) => start < statement.start);
      // Only the first of a block can go further in, and only the rest of it can come out.
      const rest = number < blocks.length - 1 && index > 0 ? block.slice(index) : [];
      for (const indent of new Set(before.map((it) => indentOf(program, it)))) {
        const isOut = indent.length < indentOf(program, statement).length;
        for (const moved of isOut ? [rest] : [[statement], block.slice(index)])
          yield { kind: "indentation", edits: moved.flatMap((it) => shifted(program, it, indent)) };
      }
    }
}

/** An `if` without braces, which was meant to govern the next statement too. */
function* missingBraces(program: Program): Iterable<Slip> {
  for (const block of blocksIn(program, program.body))
    for (const [index, next] of block.slice(1).entries()) {
      const statement = at(block, index);
      if (statement.kind !== "if") continue;
      const last = statement.otherwise ?? statement.body;
      const edits = [insert(last.start, "{ "), insert(next.end, " }")];
      if (program.source[last.start] !== "{") yield { kind: "indentation", edits, place: next.start };
    }
}

function shifted(program: Program, statement: CodeStatement, indent: string): Edit[] {
  const old = indentOf(program, statement);
  const start = statement.start - old.length;
  const margins = program.source.slice(start, statement.end).matchAll(new RegExp(`^${old}(?=.)`, "gm"));
  return [...margins].map(({ index }) => ({
    start: start + index,
    end: start + index + old.length,
    text: indent,
  }));
}
