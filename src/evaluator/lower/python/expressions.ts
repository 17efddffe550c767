import type { Syntax } from "../../parse/tree.js";
import {
  assignment,
  binary,
  callOf,
  functionOf,
  intLiteral,
  libraryCall,
  listOf,
  literal,
  returning,
  textLiteral,
  unary,
  unescaped,
  untyped,
} from "../build.js";
import { commonExpression } from "../control.js";
import type { CodeStatement, Declaration, Expression } from "../form.js";
import { NULL, UNLIMITED } from "../types.js";
import { namesBoundBy, walk } from "../walk.js";

const MAX_DIGITS = 1000;

export function expression(node: Syntax): Expression {
  const at = node.range;
  const part = (field: string): Expression => expression(node.need(field));
  switch (node.type) {
    case "integer":
      if (/[jl]/i.test(node.text) || node.text.length > MAX_DIGITS) node.decline();
      return intLiteral(node, BigInt(node.text.replaceAll("_", "")), UNLIMITED);
    case "float":
      return /[j_]/i.test(node.text)
        ? node.decline()
        : literal(node, { kind: "float", value: Number(node.text) });
    case "ellipsis":
      return literal(node, NULL);
    case "string":
      return string(node);
    case "concatenated_string":
      return { kind: "template", ...at, parts: node.children.map(string) };
    case "pair":
    case "tuple":
    case "tuple_pattern":
    case "pattern_list":
    case "expression_list":
      if (node.children.length === 1 && !node.has(",")) return expression(node.first);
      return listOf(node, "tuple", node.children.map(expression));
    case "set":
      return libraryCall(node, "set", [listOf(node, "list", node.children.map(expression))]);
    case "dictionary": {
      const entries = node.children.map((pair) => ({
        key: expression(pair.need("key")),
        value: expression(pair.need("value")),
      }));
      return { kind: "map", ...at, entries };
    }
    case "comparison_operator":
      return comparison(node);
    case "not_operator":
      return unary(node, "!", part("argument"));
    case "conditional_expression": {
      const [value, test, otherwise] = node.children.map(expression) as [Expression, Expression, Expression];
      return { kind: "conditional", ...at, test, value, otherwise };
    }
    case "subscript":
      return subscript(node);
    case "call":
      return call(node);
    case "assignment": {
      // `a = b = value` sets `a` first, and so is `b = (a = value)`.
      const links = node.descendants().filter(({ type }) => type === "assignment");
      const value = expression((links.at(-1) ?? node).need("right"));
      return links.reduce((given, { first }) => assignment(node, expression(first), "=", given), value);
    }
    case "keyword_argument":
      return { kind: "keyword", ...at, name: node.first.text, value: part("value") };
    case "list_comprehension":
      return comprehension(node, "list");
    case "generator_expression":
      return comprehension(node, "iterator");
    case "set_comprehension":
      return libraryCall(node, "set", [comprehension(node, "list")]);
    case "dictionary_comprehension":
      return libraryCall(node, "dict", [comprehension(node, "list")]);
    case "lambda": {
      node.find("parameters")?.find("keyword_separator")?.decline();
      const body = returning(node.last, part("body"));
      const parameters = node.find("parameters")?.children.map(parameter) ?? [];
      return { kind: "lambda", ...at, definition: functionOf(node, "lambda", parameters, body) };
    }
    default:
      return commonExpression(node, { expression });
  }
}

export const parameter = (node: Syntax): Declaration =>
  untyped(node, (node.children[0] ?? node).text, node.maybe("value", expression));

function call(node: Syntax): Expression {
  const given = node.need("arguments");
  const args = given.type === "argument_list" ? given.children.map(expression) : [expression(given)];
  return callOf(node, expression(node.first), args);
}

function comparison(node: Syntax): Expression {
  const operands = node.children.map(expression);
  // In `a < b < c` the middle is worked out twice here, and once in Python.
  if (walk(operands.slice(1, -1)).some(({ kind }) => kind === "call")) node.decline();
  const tests = node.tokens.map(({ type }, index): Expression => {
    const [left, right] = operands.slice(index);
    const isNegated = type === "not in" || type === "is not";
    const test = left && right ? binary(node, type.replace(/ ?not ?/, ""), left, right) : node.decline();
    return isNegated ? unary(node, "!", test) : test;
  });
  return tests.reduce((left, right) => binary(node, "&&", left, right));
}

function subscript(node: Syntax): Expression {
  const object = expression(node.first);
  const index = node.last;
  if (node.has(",") || index.type !== "slice") {
    const key = node.has(",")
      ? listOf(node, "tuple", node.children.slice(1).map(expression))
      : expression(index);
    return { kind: "index", ...node.range, object, index: key };
  }
  const bounds = [0, 1, 2].map((colonsBefore) => {
    const bound = index.children.find(
      ({ start }) => index.tokens.filter((colon) => colon.start < start).length === colonsBefore,
    );
    return bound ? expression(bound) : literal(index, NULL);
  });
  return libraryCall(node, "[:]", [object, ...bounds]);
}

function comprehension(node: Syntax, style: string): Expression {
  const locals: string[] = [];
  let loop: CodeStatement = { kind: "yield", ...node.first.range, value: expression(node.first) };
  for (const { type, range, first, last } of node.children.slice(1).reverse()) {
    const given = expression(first);
    if (type === "if_clause") loop = { kind: "if", ...range, test: given, body: loop };
    else loop = { kind: "each", ...range, variables: [], target: given, items: expression(last), body: loop };
    if (loop.kind === "each") locals.push(...namesBoundBy(given));
  }
  return { kind: "comprehension", ...node.range, style, locals, loop };
}

function string(node: Syntax): Expression {
  const prefix = node.first.text.toLowerCase();
  const read = (raw: string): string => (prefix.includes("r") ? raw : unescaped(node, raw));
  if (!prefix.includes("f"))
    return textLiteral(node, read(node.source.slice(node.first.end, node.last.start)));
  const words = (part: Syntax): Expression => textLiteral(part, read(part.text.replace(/([{}])\1/g, "$1")));
  const parts = node.children
    .slice(1, -1)
    .map((it) => (it.type === "interpolation" ? interpolation : words)(it));
  return { kind: "template", ...node.range, parts };
}

function interpolation(node: Syntax): Expression {
  if (node.has("=")) node.decline();
  const inner = expression(node.first);
  const conversion = node.find("type_conversion")?.text;
  if (conversion === "!a") node.decline();
  const value = conversion ? libraryCall(node, conversion === "!s" ? "str" : "repr", [inner]) : inner;
  const format = node.find("format_specifier");
  if (!format) return value;
  const words = format.text.slice(1).split(/\{[^{}]*\}/);
  const parts = words.flatMap((word, index) => {
    const hole = format.children[index];
    return [textLiteral(format, word), ...(hole ? [expression(hole.first)] : [])];
  });
  return libraryCall(node, "format", [value, { kind: "template", ...format.range, parts }]);
}
