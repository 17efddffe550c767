import type { Syntax } from "../../parse/tree.js";
import {
  binary,
  integerOf,
  library,
  libraryCall,
  literal,
  nameOf,
  textLiteral,
  unescaped,
} from "../build.js";
import { commonExpression, type Lowering } from "../control.js";
import type { Expression, Type } from "../form.js";
import { CHAR, INT, integerType, LONG, SIZE } from "../types.js";
import { walk } from "../walk.js";
import type { Types } from "./types.js";

export interface CLowering extends Lowering {
  types: Types;
}

const WORD_OPERATORS = new Map([
  ["and", "&&"],
  ["or", "||"],
  ["not", "!"],
]);

export function cExpression(node: Syntax, lower: CLowering): Expression {
  const at = node.range;
  const part = (field: string): Expression => lower.expression(node.need(field));
  switch (node.type) {
    case "number_literal":
      return number(node);
    case "char_literal": {
      const character = quoted(node);
      if (character.length !== 1 || character > "\x7f") node.decline();
      return literal(node, { kind: "int", value: BigInt(character.charCodeAt(0)), type: CHAR });
    }
    case "string_literal":
      return textLiteral(node, quoted(node));
    case "concatenated_string":
      return textLiteral(node, node.children.map(quoted).join(""));
    case "binary_expression":
      return binary(node, WORD_OPERATORS.get(node.operator) ?? node.operator, part("left"), part("right"));
    case "unary_expression":
      return {
        kind: "unary",
        ...at,
        operator: WORD_OPERATORS.get(node.operator) ?? node.operator,
        operand: part("argument"),
      };
    case "qualified_identifier":
      if (lower.types.named.get(node.first.text) === INT) return nameOf(node.last);
      if (lower.types.named.get(node.first.text)?.kind !== "record")
        return library(node, node.text.replace(/^std::/, ""));
      return {
        kind: "member",
        ...at,
        object: { kind: "name", ...node.first.range, name: node.first.text },
        name: node.last.text,
      };
    case "field_expression": {
      const owner = part("argument");
      const object: Expression = node.has("->")
        ? { kind: "unary", ...node.first.range, operator: "*", operand: owner }
        : owner;
      return { kind: "member", ...at, object, name: node.last.text };
    }
    case "subscript_expression":
      return { kind: "index", ...at, object: part("argument"), index: lower.expression(node.last.first) };
    case "initializer_list":
    case "argument_list":
      return {
        kind: "list",
        ...at,
        style: node.has("{") ? "braces" : "arguments",
        items: node.children.map(lower.expression),
      };
    case "cast_expression":
      return cast(node, node.first, part("value"), lower);
    case "compound_literal_expression":
      return cast(node, node.first, lower.expression(node.last), lower);
    case "call_expression":
      return call(node, lower);
    case "sizeof_expression": {
      const type =
        node.maybe("type", (named) => lower.types.of(named)) ??
        lower.types.named.get(node.first.text.replace(/[()\s]/g, ""));
      return type ? { kind: "sizeof", ...at, type } : { kind: "sizeof", ...at, value: part("value") };
    }
    case "new_expression":
      return allocation(node, lower);
    case "delete_expression":
      return libraryCall(node, "free", [lower.expression(node.last)]);
    default:
      return commonExpression(node, lower);
  }
}

function quoted(node: Syntax): string {
  return /^["']/.test(node.text) ? unescaped(node, node.text.slice(1, -1)) : node.decline();
}

function number(node: Syntax): Expression {
  const [, sign, digits = "", suffix = ""] = /^([-+]?)(.*?)([ul]{0,3})$/.exec(node.text.toLowerCase()) ?? [];
  if (/^[\d.]*[.e][-+\de]*f?$/.test(digits) && !suffix) {
    const single = digits.endsWith("f");
    const value = Number.parseFloat(node.text);
    return literal(node, { kind: "float", value: single ? Math.fround(value) : value, single });
  }
  const size = integerOf(node, digits);
  const mayBeUnsigned = suffix.includes("u") || digits.startsWith("0");
  const type = [INT, integerType(32, false), LONG, SIZE].find(({ bits, signed }) => {
    const isAllowed =
      (signed ? !suffix.includes("u") : mayBeUnsigned) && (bits === 64 || !suffix.includes("l"));
    return isAllowed && size < 1n << BigInt(signed ? bits - 1 : bits);
  });
  if (!type || (sign && !type.signed)) node.decline();
  return literal(node, { kind: "int", value: sign === "-" ? -size : size, type });
}

function cast(node: Syntax, named: Syntax, value: Expression, { types }: CLowering): Expression {
  return { kind: "cast", ...node.range, type: types.of(named), typeRange: named.range, value };
}

function call(node: Syntax, lower: CLowering): Expression {
  const callee = node.first;
  const args = node.last.children.map(lower.expression);
  const [only] = args;
  if (only && /^static_cast\b/.test(callee.text)) return cast(node, callee.last.first, only, lower);
  const position = /^(?:std::)?get<(\d+)>$/.exec(callee.text)?.[1];
  if (only && position) return { kind: "member", ...node.range, object: only, name: position };
  const clock = /^(?:std::)?(?:chrono::)?(?:\w+_clock::(now)$|duration(?:_cast)?<)/.exec(callee.text);
  if (clock) return libraryCall(node, clock[1] ? "chrono::now" : "chrono::duration", args);
  // The grammar cannot tell `(ll)(x)`, `int(x)` or `vector<int>(3)` from a call.
  const named = callee.type === "parenthesized_expression" ? callee.first : callee;
  if (lower.types.named.has(named.text.replace(/^std::/, "")) || named.text.endsWith(">")) {
    return cast(node, named, lower.expression(node.last), lower);
  }
  if (dependsOnOrder(args)) node.decline();
  return { kind: "call", ...node.range, callee: lower.expression(callee), args };
}

/** In `f(i++, i)`, C leaves the order open. */
function dependsOnOrder(args: Expression[]): boolean {
  const parts = args.length > 1 ? walk(args) : [];
  const uses = (name: string): number =>
    parts.filter((part) => part.kind === "name" && part.name === name).length;
  return parts.some(
    (part) => part.kind === "assign" && part.target.kind === "name" && uses(part.target.name) > 1,
  );
}

function allocation(node: Syntax, lower: CLowering): Expression {
  const named = node.need("type");
  const of = lower.types.of(named);
  const length = node.find("declarator");
  if (length && length.children.length > 1) node.decline();
  const type: Type = {
    kind: "array",
    of,
    size: length ? lower.expression(length.first) : literal(node, { kind: "int", value: 1n, type: INT }),
  };
  const given = node.maybe("arguments", lower.expression);
  const items = given && !length ? [given] : [];
  const initializer: Expression | undefined =
    length && node.find("arguments")?.has("{")
      ? given
      : given && { kind: "list", ...node.range, style: "braces", items };
  return { kind: "new", ...node.range, type, typeRange: named.range, args: initializer ? [initializer] : [] };
}
