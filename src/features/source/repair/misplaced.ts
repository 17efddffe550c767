// A statement that is one too many, or in the wrong place.

import type { CodeStatement } from "../../../evaluator/lower/form.js";
import { callsTo, codeOf, isWithin } from "../../../evaluator/lower/query.js";
import { replace } from "../../../evaluator/parse/edit.js";
import { at } from "../../../hanoi/puzzle.js";
import type { Examinee } from "../judge/record.js";
import { PRINTS } from "../judge/solver.js";
import type { Failure } from "../report.js";
import {
  arrangements,
  blocksIn,
  type Case,
  indentOf,
  LONGEST_BLOCK,
  remove,
  rewrite,
  type Slip,
  swapsOf,
} from "./edits.js";

export function* wrongOrder({ program }: Examinee, { symptom }: Case): Iterable<Slip> {
  const isMovable = ({ kind }: CodeStatement): boolean => ["expression", "if", "return"].includes(kind);
  const printers = program.functions.filter((definition) => PRINTS.test(codeOf(program, definition)));
  const prints = (code: string): boolean =>
    PRINTS.test(code) || printers.some(({ name }) => code.includes(`${name}(`));
  const endsEarly = (order: string[]): boolean =>
    order.slice(0, -1).some((code) => code.startsWith("return"));
  for (const block of [...blocksIn(program, program.body), program.body]) {
    const movable = block.filter(isMovable).slice(0, LONGEST_BLOCK);
    const texts = movable.map((statement) => codeOf(program, statement));
    const moved = arrangements([...texts.keys()], 2).map(([one = 0, other = 0]) =>
      texts.toSpliced(one, 1).toSpliced(other, 0, at(texts, one)),
    );
    // With the moves right, what is printed should stay in the order that its author gave it.
    const keepsPrints = (order: string[]): boolean =>
      symptom.kind !== "claim" || order.filter(prints).join() === texts.filter(prints).join();
    const orders = [...swapsOf(texts), ...moved].filter((order) => !endsEarly(order));
    for (const order of [...orders.filter(keepsPrints), ...orders])
      yield { kind: "order", edits: rewrite(program, movable, order) };
  }
}

/** A line that was pasted twice. */
export function* repeatedStatements({ program }: Examinee): Iterable<Slip> {
  for (const block of [...blocksIn(program, program.body), program.body]) {
    const texts = block.map((statement) => codeOf(program, statement));
    const repeated = block.filter((_, index) => texts.indexOf(at(texts, index)) < index);
    for (const statement of repeated) yield { kind: "extra-statement", edits: [remove(program, statement)] };
  }
}

/** Only a recursive call or a `return`: to delete anything else could hide a fault. */
export function* extraStatements({ program, solver }: Examinee, { symptom }: Failure): Iterable<Slip> {
  // To drop a statement that crashes only hides why it does.
  const crashLine = symptom.kind === "stopped" && symptom.problem.kind === "crash" && symptom.problem.line;
  const recursive = solver ? callsTo(solver.definition, solver.definition.body) : [];
  for (const statement of blocksIn(program, program.body).flat()) {
    const isCall = statement.kind === "expression" && recursive.some((call) => isWithin(call, statement));
    if ((isCall || statement.kind === "return") && statement.line !== crashLine)
      yield { kind: "extra-statement", edits: [remove(program, statement)] };
    if (statement.kind === "return" && statement.value?.kind === "call") {
      const call = codeOf(program, statement).replace(/^return\s*/, "");
      yield { kind: "extra-statement", edits: [replace(statement, call)] };
    }
  }
}

/** In Python, a statement that is one level too far in or out. */
export function* wrongIndentation({ program, solver }: Examinee): Iterable<Slip> {
  if (program.language !== "python" || !solver) return;
  const statements = blocksIn(program, solver.definition.body).flat();
  const indents = new Set(statements.map((statement) => indentOf(program, statement)));
  for (const statement of statements) {
    const margin = { start: statement.start - indentOf(program, statement).length, end: statement.start };
    for (const indent of indents) yield { kind: "indentation", edits: [replace(margin, indent)] };
  }
}
