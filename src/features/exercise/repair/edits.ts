// Small changes to the text of a program.

import type { CodePart, CodeStatement, Program } from "../../../evaluator/lower/form.js";
import { codeOf } from "../../../evaluator/lower/query.js";
import { walk } from "../../../evaluator/lower/walk.js";
import { type Edit, insert, replace, type Stretch } from "../../../evaluator/parse/edit.js";
import { at } from "../../../hanoi/puzzle.js";
import type { SlipKind } from "./fix.js";

/** A mistake that the program might have, as the edits that would undo it. */
export interface Slip {
  readonly kind: SlipKind;
  readonly edits: readonly Edit[];
  /** The offset to blame, where that is not the one to edit. */
  readonly place?: number | undefined;
}

/** The most statements of one block among which another is placed. */
export const LONGEST_BLOCK = 8;

/** With the semicolon that the language needs. */
export function statementIn({ language }: Program, code: string): string {
  return language === "python" ? code : `${code};`;
}

/** What stands on a statement's lines before it and after it. */
function surroundings({ source }: Program, { start, end }: Stretch): { before: string; after: string } {
  const before = source.slice(source.lastIndexOf("\n", start - 1) + 1, start);
  const [after = ""] = source.slice(end).split(/\r?\n/, 1);
  return { before, after };
}

export function indentOf(program: Program, statement: Stretch): string {
  return /^\s*/.exec(surroundings(program, statement).before)?.[0] ?? "";
}

function hasOwnLine(program: Program, statement: Stretch): boolean {
  const { before, after } = surroundings(program, statement);
  return before.trim() === "" && /^\s*(#|\/\/|$)/.test(after);
}

function separatorAt(program: Program, statement: Stretch): string {
  if (hasOwnLine(program, statement)) return `\n${indentOf(program, statement)}`;
  return program.language === "python" ? "; " : " ";
}

export function insertBefore(program: Program, statement: Stretch, code: string): Edit {
  return insert(statement.start, code + separatorAt(program, statement));
}

export function insertAfter(program: Program, statement: Stretch, code: string): Edit {
  const comment = hasOwnLine(program, statement) ? surroundings(program, statement).after : "";
  return insert(statement.end + comment.length, separatorAt(program, statement) + code);
}

export function remove(program: Program, statement: Stretch): Edit {
  if (!hasOwnLine(program, statement)) return replace(statement, "");
  const { before } = surroundings(program, statement);
  const end = program.source.indexOf("\n", statement.end) + 1 || program.source.length;
  return { start: statement.start - before.length, end, text: "" };
}

/** Takes an item out of a list, with one of the commas beside it. */
export function removeItem({ source }: Program, { start, end }: Stretch): Edit {
  const [before = ""] = /,\s*$/.exec(source.slice(0, start)) ?? [];
  const [after = ""] = before ? [] : (/^\s*,\s*/.exec(source.slice(end)) ?? []);
  return { start: start - before.length, end: end + after.length, text: "" };
}

/** The runs of statements that another could be put into without adding braces. */
export function blocksIn(program: Program, within: CodePart | CodePart[]): CodeStatement[][] {
  return walk(within).flatMap((part) => {
    const isBlock =
      part.kind === "block" && (program.language === "python" || program.source[part.start] === "{");
    return isBlock && part.body.length > 0 ? [part.body] : [];
  });
}

/** The same in the whole program, with its top level last. */
export function allBlocks(program: Program): CodeStatement[][] {
  return [...blocksIn(program, program.body), program.body];
}

/** Every way to pick `count` of the items in order. */
export function arrangements<T>(items: readonly T[], count: number): T[][] {
  if (count === 0) return [[]];
  return items.flatMap((item, index) =>
    arrangements(items.toSpliced(index, 1), count - 1).map((rest) => [item, ...rest]),
  );
}

/** The items with each two of them changing places. */
export function swapsOf<T>(items: readonly T[]): T[][] {
  return items.flatMap((item, one) =>
    items.slice(0, one).map((earlier, other) => items.with(one, earlier).with(other, item)),
  );
}

/** Puts the texts in place of the stretches, leaving alone those that already read so. */
export function rewrite(program: Program, stretches: readonly Stretch[], texts: readonly string[]): Edit[] {
  return stretches.flatMap((stretch, index) =>
    codeOf(program, stretch) === texts[index] ? [] : replace(stretch, at(texts, index)),
  );
}
