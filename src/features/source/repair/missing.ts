// A statement that is missing: a `return`, a base case, a call, a print or a count.

import type { CodePart, CodeStatement, FunctionDefinition, Program } from "../../../evaluator/lower/form.js";
import { callsTo, codeOf, wholeLiteral } from "../../../evaluator/lower/query.js";
import { walk } from "../../../evaluator/lower/walk.js";
import { applied, type Edit, insert, replace } from "../../../evaluator/parse/edit.js";
import type { SourceLanguage } from "../../../evaluator/parse/language.js";
import { at } from "../../../hanoi/puzzle.js";
import type { Examinee } from "../judge/record.js";
import { PRINTS } from "../judge/solver.js";
import type { SlipKind } from "../report.js";
import {
  arrangements,
  blocksIn,
  type Case,
  indentOf,
  insertAfter,
  insertBefore,
  LONGEST_BLOCK,
  type Slip,
  statementIn,
} from "./edits.js";
import { pegNamesOf, usesOf } from "./pegs.js";

const PRINT_OF: Record<SourceLanguage, (from: string, to: string, format: string) => string> = {
  python: (from, to) => `print(${from}, "->", ${to})`,
  c: (from, to, format) => `printf("${format} -> ${format}\\n", ${from}, ${to});`,
  cpp: (from, to) => `std::cout << ${from} << " -> " << ${to} << "\\n";`,
  java: (from, to) => `System.out.println(${from} + " -> " + ${to});`,
  javascript: (from, to) => `console.log(${from} + " -> " + ${to});`,
};

const MOVE_OF: Partial<typeof PRINT_OF> = {
  python: (from, to) => `${to}.append(${from}.pop())`,
  cpp: (from, to) => `${to}.push_back(${from}.back()); ${from}.pop_back();`,
  java: (from, to) => `${to}.add(${from}.remove(${from}.size() - 1));`,
  javascript: (from, to) => `${to}.push(${from}.pop());`,
};

/** A base case that runs on into the rest, a result that is dropped, or no base case at all. */
export function* missingReturns({ program, solver }: Examinee): Iterable<Slip> {
  if (!solver) return;
  const { definition, countName: name } = solver;
  const returns = returnsFor(program, definition);
  const results = definition.returns.kind === "void" ? [] : [...definition.locals, ...countersIn(program)];
  for (const result of results) {
    const edits = endedWith(program, definition.body, statementIn(program, `return ${result}`));
    yield { kind: "missing-return", edits };
  }
  for (const part of walk(definition.body)) {
    if (
      part.kind === "expression" &&
      !PRINTS.test(codeOf(program, part)) &&
      definition.returns.kind !== "void"
    )
      yield { kind: "missing-return", edits: [insert(part.start, "return ")] };
    if (part.kind === "return" && !part.value)
      for (const code of returns) yield { kind: "missing-return", edits: [replace(part, code)] };
    if (part.kind !== "if" || callsTo(definition, part.body).length > 0) continue;
    for (const code of returns) yield { kind: "missing-return", edits: endedWith(program, part.body, code) };
  }
  const first = definition.body.body.find((it) => !/^(?:["']|global)/.test(codeOf(program, it)));
  if (!name || !first) return;
  for (const code of returns) {
    const indent = indentOf(program, first);
    const test =
      program.language === "python" ? `if ${name} == 0:\n${indent}${indent}` : `if (${name} == 0) `;
    yield { kind: "missing-base-case", edits: [insert(first.start, `${test}${code}\n${indent}`)] };
  }
}

function returnsFor(program: Program, { returns, body }: FunctionDefinition): string[] {
  const hasValue = walk(body).some((part) => part.kind === "return" && part.value);
  const isBare = returns.kind === "void" || (returns.kind === "any" && !hasValue);
  const values = isBare ? [""] : returns.kind === "any" ? [" 1", " 0", "", " []"] : [" 1", " 0"];
  return values.map((value) => statementIn(program, `return${value}`));
}

function endedWith(program: Program, body: CodeStatement, code: string): Edit[] {
  const isBraced = program.source[body.start] === "{";
  const last = body.kind === "block" ? body.body.at(-1) : body;
  if (!last) return isBraced ? [insert(body.start + 1, ` ${code}`)] : [];
  if (last.kind === "return") return [];
  if (isBraced || program.language === "python") return [insertAfter(program, last, code)];
  return [replace(last, `{ ${codeOf(program, last)} ${code} }`)];
}

/** What is missing is most often a copy of a statement that is there, with other pegs if it is a call. */
export function* missingStatements(subject: Examinee, { exercise }: Case): Iterable<Slip> {
  const { program, solver } = subject;
  if (!solver) return;
  const helpers = program.functions.filter(
    (it) => it !== solver.definition && callsTo(it, solver.definition).length > 0,
  );
  for (const definition of [solver.definition, ...helpers]) {
    const blocks = blocksIn(program, definition.body).filter(({ length }) => length <= LONGEST_BLOCK);
    for (const { kind, code } of candidatesFor(subject, definition, exercise === "in-place"))
      for (const block of blocks.toReversed())
        for (const edit of insertions(program, block, code)) yield { kind, edits: [edit] };
  }
}

/** With the moves right, a missing statement can only be one that counts or shows them. */
export function* missingCounting(subject: Examinee, known: Case): Iterable<Slip> {
  for (const slip of missingStatements(subject, known)) if (slip.kind !== "missing-call") yield slip;
}

function candidatesFor(
  { program }: Examinee,
  definition: FunctionDefinition,
  isInPlace: boolean,
): { kind: SlipKind; code: string }[] {
  const pegs = pegNamesOf(definition);
  const parts = walk(definition.body);
  const isAlone =
    callsTo(definition, definition.body).filter(({ args }) => args.every(({ kind }) => kind !== "literal"))
      .length === 1;
  const copies = parts.flatMap((part): { kind: SlipKind; code: string }[] => {
    const code = codeOf(program, part);
    const isGuard = part.kind === "if" && !part.otherwise && code.split("\n").length < 4;
    if (callsTo(definition, part).length === 0)
      return part.kind === "expression"
        ? [{ kind: PRINTS.test(code) || !/[.=+]/.test(code) ? "missing-print" : "missing-statement", code }]
        : [];
    if (!isAlone || (part.kind !== "expression" && !isGuard)) return [];
    return withOtherPegs(program, part, definition).map((other) => ({ kind: "missing-call", code: other }));
  });
  const increments = countersIn(program).map((name) => statementIn(program, `${name} += 1`));
  const pops = [...codeOf(program, definition).matchAll(/(\w+)\.(back|top)\(\)/g)].map(
    ([, list, end]) => `${list}.${end === "back" ? "pop_back" : "pop"}();`,
  );
  const format = definition.parameters.some(({ type }) => type.kind === "int" && type.character)
    ? "%c"
    : "%d";
  const print =
    PRINT_OF[program.language === "cpp" && !program.source.includes("iostream") ? "c" : program.language];
  // A function that does anything else with its pegs may well make its moves in a way that was not seen.
  const passed = usesOf(pegs, callsTo(definition, definition.body));
  const isSilent =
    pegs.length === 3 &&
    (isInPlace || !PRINTS.test(codeOf(program, definition))) &&
    !parts.some((part) => part.kind === "return" && part.value) &&
    usesOf(pegs, definition.body).length === passed.length;
  const move = isInPlace ? MOVE_OF[program.language] : print;
  const prints =
    isSilent && move ? arrangements(pegs, 2).map(([from = "", to = ""]) => move(from, to, format)) : [];
  return [
    ...copies,
    ...[...increments, ...pops].map((code) => ({ kind: "missing-statement" as const, code })),
    ...prints.map((code) => ({ kind: "missing-print" as const, code })),
  ];
}

/** The statement with its recursive call given the same pegs, and the function's own, in other orders. */
function withOtherPegs(program: Program, part: CodePart, definition: FunctionDefinition): string[] {
  const pegs = pegNamesOf(definition);
  const args = callsTo(definition, part).flatMap((call) =>
    call.args.filter((arg) => usesOf(pegs, arg).length > 0),
  );
  const choices = new Set([...args.map((arg) => codeOf(program, arg)), ...pegs]);
  const code = codeOf(program, part);
  const within = args.map(({ start, end }) => ({ start: start - part.start, end: end - part.start }));
  return arrangements([...choices].slice(0, 4), args.length).map((texts) =>
    applied(
      code,
      within.map((stretch, index) => replace(stretch, at(texts, index))),
    ),
  );
}

/** The variables that start at 0 or 1. */
function countersIn(program: Program): string[] {
  const names = walk(program.body).flatMap((part) => {
    if (part.kind === "declare" && part.value && (wholeLiteral(part.value) ?? 2) < 2) return part.name;
    const isReset = part.kind === "assign" && !part.operator && (wholeLiteral(part.value) ?? 2) < 2;
    return isReset ? codeOf(program, part.target) : [];
  });
  return [...new Set(names)];
}

/** Never after a `return`, which Java would not compile. */
function insertions(program: Program, block: readonly CodeStatement[], code: string): Edit[] {
  const afters = block.filter(({ kind }) => kind !== "return").map((it) => insertAfter(program, it, code));
  return [...afters, insertBefore(program, at(block, 0), code)];
}
