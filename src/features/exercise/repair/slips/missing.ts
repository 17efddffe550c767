// A statement that is missing: a `return`, a base case, a call, a print or a count.

import type {
  CodePart,
  CodeStatement,
  FunctionDefinition,
  Program,
} from "../../../../evaluator/lower/form.js";
import { codeOf, isWithin } from "../../../../evaluator/lower/query.js";
import { walk } from "../../../../evaluator/lower/walk.js";
import { applied, type Edit, insert, replace } from "../../../../evaluator/parse/edit.js";
import type { SourceLanguage } from "../../../../evaluator/parse/language.js";
import {
  arrangements,
  blocksIn,
  indentOf,
  insertAfter,
  insertBefore,
  LONGEST_BLOCK,
  rewrite,
  type Slip,
  statementIn,
} from "../edits.js";
import type { SlipKind } from "../fix.js";
import { countersIn, type Outline, PRINTS, type Routine, usesOf } from "../outline.js";

/** A move from `$1` to `$2`, printed or made in lists. */
const MOVES: Record<SourceLanguage, string[]> = {
  python: ['print($1, "->", $2)', "$2.append($1.pop())"],
  c: ['printf("%c -> %c\\n", $1, $2);', 'printf("%d -> %d\\n", $1, $2);'],
  cpp: ['std::cout << $1 << " -> " << $2 << "\\n";', "$2.push_back($1.back()); $1.pop_back();"],
  java: ['System.out.println($1 + " -> " + $2);', "$2.add($1.remove($1.size() - 1));"],
  javascript: ['console.log($1 + " -> " + $2);', "$2.push($1.pop());"],
};

/** A base case that runs on into the rest, a result that is dropped, or no base case at all. */
export function* missingReturns({ program, routines }: Outline): Iterable<Slip> {
  for (const { definition, calls, size } of routines) {
    const returns = returnsFor(program, definition);
    const hasResult = definition.returns.kind !== "void";
    for (const part of walk(definition.body)) {
      if (part.kind === "expression" && hasResult && !PRINTS.test(codeOf(program, part)))
        yield { kind: "missing-return", edits: [insert(part.start, "return ")] };
      if (part.kind === "return" && !part.value)
        for (const code of returns) yield { kind: "missing-return", edits: [replace(part, code)] };
      if (part.kind !== "if" || calls.some((call) => isWithin(call, part.body))) continue;
      for (const code of returns)
        yield { kind: "missing-return", edits: endedWith(program, part.body, code) };
    }
    const locals = walk(definition.body).flatMap((part) => (part.kind === "declare" ? part.name : []));
    for (const result of hasResult ? [...locals, ...definition.locals, ...countersIn(program.body)] : []) {
      const edits = endedWith(program, definition.body, statementIn(program, `return ${result}`));
      yield { kind: "missing-return", edits };
    }
    const first = definition.body.body.find((it) => !/^(?:["']|global)/.test(codeOf(program, it)));
    const name = definition.parameters[0]?.name;
    if (!name || !first || calls.length === 0) continue;
    const indent = indentOf(program, first);
    const empty =
      program.language === "python"
        ? `len(${name}) == 0`
        : `${name}.length${program.language === "javascript" ? "" : "()"} == 0`;
    for (const test of size ? [`${size} == 0`, `${size} <= 1`] : [empty])
      for (const code of [...returns, statementIn(program, `return ${size ?? name}`)]) {
        const head =
          program.language === "python" ? `if ${test}:\n${indent}${indent.slice(0, 4)}` : `if (${test}) `;
        yield { kind: "missing-base-case", edits: [insert(first.start, `${head}${code}\n${indent}`)] };
      }
  }
}

function returnsFor(program: Program, { returns, body }: FunctionDefinition): string[] {
  const hasValue = walk(body).some((part) => part.kind === "return" && part.value);
  const isBare = returns.kind === "void" || (returns.kind === "any" && !hasValue);
  const values = isBare ? [""] : returns.kind === "any" ? [" 1", " 0", "", " []", ' ""'] : [" 1", " 0"];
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
export function* missingStatements({ program, routines }: Outline): Iterable<Slip> {
  for (const routine of routines) {
    const blocks = blocksIn(program, routine.definition.body).filter(({ length }) => length <= LONGEST_BLOCK);
    for (const [kind, codes] of candidatesFor(program, routine))
      for (const code of new Set(codes))
        for (const block of blocks.toReversed()) {
          const prints = block.filter((it) => it.kind === "expression" && PRINTS.test(codeOf(program, it)));
          // A second print would leave the wrong one standing.
          if (kind === "missing-print" && prints.length > 0) continue;
          // A count comes best before its print, so that the steps start at 1.
          for (const print of prints) yield { kind, edits: [insertBefore(program, print, code)] };
          for (const statement of block.filter((it) => it.kind !== "return"))
            yield { kind, edits: [insertAfter(program, statement, code)] };
          yield { kind, edits: block.slice(0, 1).map((first) => insertBefore(program, first, code)) };
        }
  }
}

function candidatesFor(program: Program, { definition, calls, pegs, size }: Routine): [SlipKind, string[]][] {
  const parts = walk(definition.body);
  const recurses = (part: CodePart): boolean => calls.some((call) => isWithin(call, part));
  const plain = parts
    .filter((it) => it.kind === "expression" && !recurses(it))
    .map((it) => codeOf(program, it));
  const isPrint = (code: string): boolean => PRINTS.test(code) || !/[.=+]/.test(code);
  const isGuard = (part: CodePart): boolean =>
    part.kind === "if" && !part.otherwise && codeOf(program, part).split("\n").length < 4;
  const isAlone = calls.filter(({ args }) => args.every(({ kind }) => kind !== "literal")).length === 1;
  const callers = parts.filter((it) => isAlone && recurses(it) && (it.kind === "expression" || isGuard(it)));
  const increments = countersIn(program.body).map((name) =>
    program.language === "python" ? `${name} += 1` : `${name}++;`,
  );
  const pops = [...codeOf(program, definition).matchAll(/\b(\w+)\.(back|top)\(\)/g)].map(
    ([, list, end]) => `${list}.${end === "back" ? "pop_back" : "pop"}();`,
  );
  // A function that does anything else with its pegs may well make its moves in a way that was not seen.
  const isSilent = calls.length > 0 && usesOf(pegs, definition.body).length === usesOf(pegs, calls).length;
  const forms = [...MOVES[program.language], ...(program.language === "cpp" ? MOVES.c : [])];
  const moves = arrangements(isSilent ? pegs : [], 2).flatMap(([from = "", to = ""]) =>
    forms.map((form) => form.replaceAll("$1", from).replaceAll("$2", to)),
  );
  const prints = plain.filter(isPrint);
  const sized = prints.map((code) => code.replace(/(?<=\()1\b/, size ?? "1"));
  return [
    ["missing-call", callers.flatMap((caller) => withOtherPegs(program, caller, calls, pegs))],
    ["missing-print", [...prints, ...sized, ...moves]],
    ["missing-statement", [...plain.filter((code) => !isPrint(code)), ...increments, ...pops]],
  ];
}

/** The statement with its recursive call given the same pegs, and the function's own, in other orders. */
function withOtherPegs(program: Program, part: CodePart, calls: Routine["calls"], pegs: string[]): string[] {
  const args = calls
    .filter((call) => isWithin(call, part))
    .flatMap((call) => call.args.filter((arg) => usesOf(pegs, arg).length > 0));
  const choices = new Set([...args.map((arg) => codeOf(program, arg)), ...pegs]);
  return arrangements([...choices].slice(0, 4), args.length).map((texts) =>
    applied(program.source.slice(0, part.end), rewrite(program, args, texts)).slice(part.start),
  );
}
