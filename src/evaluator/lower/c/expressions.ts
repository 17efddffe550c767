import type { Syntax } from "../../parse/tree.js";
import {
  callOf,
  integerOf,
  intLiteral,
  library,
  libraryCall,
  listOf,
  literal,
  memberOf,
  nameOf,
  textLiteral,
  unary,
  unescaped,
} from "../build.js";
import { commonExpression, type Lowering } from "../control.js";
import type { CodePart, Expression, Type } from "../form.js";
import { callsIn, codeOf } from "../query.js";
import { CHAR, INT, integerType, LONG, SIZE } from "../types.js";
import { childrenOf, walk } from "../walk.js";
import type { Types } from "./types.js";

export interface CLowering extends Lowering {
  types: Types;
}

export function cExpression(node: Syntax, lower: CLowering): Expression {
  const at = node.range;
  const part = (field: string): Expression => lower.expression(node.need(field));
  switch (node.type) {
    case "number_literal":
      return number(node);
    case "char_literal": {
      const character = quoted(node);
      if (character.length !== 1 || character > "\x7f") node.decline();
      return intLiteral(node, character.charCodeAt(0), CHAR);
    }
    case "string_literal":
      return textLiteral(node, quoted(node));
    case "concatenated_string":
      return textLiteral(node, node.children.map(quoted).join(""));
    case "qualified_identifier": {
      const scope = lower.types.named.get(node.first.text);
      if (scope?.kind === "record") return memberOf(node, nameOf(node.first), node.last.text);
      return scope === INT ? nameOf(node.last) : library(node, node.text.replace(/^std::/, ""));
    }
    case "field_expression": {
      const owner = part("argument");
      return memberOf(node, node.has("->") ? unary(node.first, "*", owner) : owner, node.last.text);
    }
    case "subscript_expression":
      return { kind: "index", ...at, object: part("argument"), index: lower.expression(node.last.first) };
    case "argument_list":
      return listOf(node, "arguments", node.children.map(lower.expression));
    case "cast_expression":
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
    default: {
      const made = commonExpression(node, lower);
      // A run judges `n * f(n--)`, as the call may never come back.
      const isPlain = made.kind === "binary" && !/&&|\|\||<<|>>|,/.test(made.operator) && !callsIn(made)[0];
      return (isPlain || made.kind === "assign") && dependsOnOrder(node, childrenOf(made))
        ? node.decline()
        : made;
    }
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
  return intLiteral(node, sign === "-" ? -size : size, type);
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
  if (only && position) return memberOf(node, only, position);
  const clock = /^(?:std::)?(?:chrono::)?(?:\w+_clock::(now)$|duration(?:_cast)?<)/.exec(callee.text);
  if (clock) return libraryCall(node, clock[1] ? "chrono::now" : "chrono::duration", args);
  // The grammar cannot tell `(ll)(x)`, `int(x)` or `vector<int>(3)` from a call.
  const named = callee.type === "parenthesized_expression" ? callee.first : callee;
  if (lower.types.named.has(named.text.replace(/^std::/, "")) || named.text.endsWith(">"))
    return cast(node, named, lower.expression(node.last), lower);
  if (dependsOnOrder(node, args) || (callee.text === "strcmp" && !isOnlySigned(node))) node.decline();
  return callOf(node, lower.expression(callee), args);
}

/** Only the sign of what `strcmp` gives is the same everywhere. */
function isOnlySigned(node: Syntax): boolean {
  const user = node.parent ?? node.decline();
  if (node.field === "condition" || ["!", "&&", "||"].some((sign) => user.has(sign))) return true;
  if (/^(?:parenthesized|condition_clause)/.test(user.type)) return isOnlySigned(user);
  const isComparison = user.type === "binary_expression" && /^[<>]$|=$/.test(user.operator);
  return isComparison && user.children.some(({ text }) => text === "0");
}

/** In `f(i++, i)` or `a[i++] = a[i]`, C leaves the order open. */
function dependsOnOrder(node: Syntax, operands: CodePart[]): boolean {
  const parts = operands.map(walk);
  const isElsewhere = (place: string, own: CodePart[]): boolean =>
    parts.some((other) => other !== own && other.some((it) => codeOf(node, it) === place));
  return parts.some((own) =>
    own.some((it) => it.kind === "assign" && isElsewhere(codeOf(node, it.target), own)),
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
    size: length ? lower.expression(length.first) : intLiteral(node, 1),
  };
  const given = node.all("arguments").map(lower.expression);
  // One object is an array of one, and `new int[n]()` is `new int[n]{}`.
  const isWhole = given.length === 0 || (length && node.last.has("{"));
  const args = isWhole ? given : [listOf(node, "braces", length ? [] : given)];
  return { kind: "new", ...node.range, type, typeRange: named.range, args };
}
