// What the lowerings of all the languages share.
import { Stop } from "../parse/problem.js";
import type { Syntax } from "../parse/tree.js";
import type { Block, CodeStatement, Constant, Declaration, Expression, FunctionDefinition } from "./form.js";
import { ANY, INT } from "./types.js";

const ESCAPES = new Map(
  [..."ntrbf0av\\'\""].map((letter, index) => [letter, "\n\t\r\b\f\0\x07\v\\'\"".charAt(index)]),
);
const ESCAPE = /\\(?:u([\da-fA-F]{4})|x([\da-fA-F]{2}(?![\da-fA-F]))|([0-7]{1,3})|(\r?\n)|(.))/g;

export function literal(node: Syntax, value: Constant): Expression {
  return { kind: "literal", ...node.range, value };
}

export const textLiteral = (node: Syntax, value: string): Expression =>
  literal(node, { kind: "text", value });
export const intLiteral = (node: Syntax, value: bigint | number, type = INT): Expression =>
  literal(node, { kind: "int", value: BigInt(value), type });
export const nameOf = (node: Syntax, name = node.text): Expression => ({ kind: "name", ...node.range, name });
export const library = (node: Syntax, name: string): Expression => ({ kind: "library", ...node.range, name });
export const blockOf = (node: Syntax, body: CodeStatement[]): Block => ({
  kind: "block",
  ...node.range,
  body,
});

export function statementOf(node: Syntax, value: Expression): CodeStatement {
  return { kind: "expression", ...node.range, value };
}

export function listOf(node: Syntax, style: string, items: Expression[]): Expression {
  return { kind: "list", ...node.range, style, items };
}

export function memberOf(node: Syntax, object: Expression, name: string): Expression {
  return { kind: "member", ...node.range, object, name };
}

export function callOf(node: Syntax, callee: Expression, args: Expression[]): Expression {
  return { kind: "call", ...node.range, callee, args };
}

export const libraryCall = (node: Syntax, name: string, args: Expression[]): Expression =>
  callOf(node, library(node, name), args);

export function unary(node: Syntax, operator: string, operand: Expression): Expression {
  return { kind: "unary", ...node.range, operator, operand };
}

export function binary(node: Syntax, operator: string, left: Expression, right: Expression): Expression {
  return { kind: "binary", ...node.range, operator, left, right };
}

/** `token` is `=`, or a compound such as `+=`. */
export function assignment(node: Syntax, target: Expression, token: string, value: Expression): Expression {
  return { kind: "assign", ...node.range, target, operator: token.slice(0, -1) || undefined, value };
}

/** `x++`, `--x` and the like. */
export function increment(node: Syntax, target: Expression, value = intLiteral(node, 1)): Expression {
  const postfix = node.first.start === node.start;
  return { kind: "assign", ...node.range, target, operator: node.has("++") ? "+" : "-", value, postfix };
}

/** With no types, and no variables but its parameters, until its language adds them. */
export function functionOf(
  node: Syntax,
  name: string,
  parameters: Declaration[],
  body: Block,
): FunctionDefinition {
  return { kind: "function", ...node.range, name, parameters, returns: ANY, body, locals: [] };
}

/** The body of a function that is one expression. */
export const returning = (node: Syntax, value: Expression): Block =>
  blockOf(node, [{ kind: "return", ...node.range, value }]);

export function untyped(node: Syntax, name: string, value?: Expression): Declaration {
  return { kind: "declare", ...node.range, name, type: ANY, value };
}

/** The body of a branch or a loop, which may have lowered to any number of statements. */
export function single(node: Syntax, body: CodeStatement[]): CodeStatement {
  const [only] = body;
  return only && body.length === 1 && only.kind !== "declare" ? only : blockOf(node, body);
}

/** A statement that cannot be lowered stops only the runs that reach it. */
export function lowerBlock(node: Syntax, lower: (statement: Syntax) => CodeStatement[]): Block {
  const body = node.children.flatMap((child): CodeStatement[] => {
    try {
      return lower(child);
    } catch (error) {
      if (!(error instanceof Stop) || error.problem.kind !== "not-followed") throw error;
      return [{ kind: "unfollowed", ...child.range, construct: error.problem.construct }];
    }
  });
  return blockOf(node, body);
}

/** The characters that the inside of a string literal stands for. */
export function unescaped(node: Syntax, raw: string): string {
  return raw.replaceAll("\r\n", "\n").replace(ESCAPE, (_, unicode, hex, octal, lineBreak, letter) => {
    if (lineBreak) return "";
    if (letter) return ESCAPES.get(letter) ?? node.decline();
    const code = octal ? Number.parseInt(octal, 8) : Number.parseInt(unicode ?? hex, 16);
    // Beyond ASCII, C means a byte where the others mean a character.
    return unicode || code < 128 ? String.fromCharCode(code) : node.decline();
  });
}

/** The digits of a C or Java integer, in which a leading 0 means octal. */
export function integerOf(node: Syntax, digits: string): bigint {
  const spelt = digits.replace(/['_]/g, "").replace(/^0(?=\d)/, "0o");
  return /^(?:\d{1,20}|0x[\da-f]{1,16}|0o[0-7]{1,22}|0b[01]{1,64})$/i.test(spelt)
    ? BigInt(spelt)
    : node.decline();
}
