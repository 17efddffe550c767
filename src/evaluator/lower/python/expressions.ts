import type { Syntax } from "../../parse/tree.js";
import {
  assignment,
  binary,
  blockOf,
  libraryCall,
  literal,
  nameOf,
  textLiteral,
  unescaped,
  untyped,
} from "../build.js";
import type { CodeStatement, Declaration, Expression } from "../form.js";
import { ANY, FALSE, NULL, TRUE, UNLIMITED } from "../types.js";
import { walk } from "../walk.js";

const MAX_DIGITS = 1000;
const OPERATORS = new Map([
  ["and", "&&"],
  ["or", "||"],
]);

export function expression(node: Syntax): Expression {
  const at = node.range;
  const part = (field: string): Expression => expression(node.need(field));
  switch (node.type) {
    case "identifier":
      return nameOf(node);
    case "integer":
      if (!/^(?:0|[1-9][\d_]*|0[xob][\da-f]+)$/i.test(node.text) || node.text.length > MAX_DIGITS)
        node.decline();
      return literal(node, { kind: "int", value: BigInt(node.text.replaceAll("_", "")), type: UNLIMITED });
    case "float":
      return /[j_]/i.test(node.text)
        ? node.decline()
        : literal(node, { kind: "float", value: Number(node.text) });
    case "true":
      return literal(node, TRUE);
    case "false":
      return literal(node, FALSE);
    case "none":
    case "ellipsis":
      return literal(node, NULL);
    case "string":
      return string(node);
    case "concatenated_string":
      return { kind: "template", ...at, parts: node.children.map(string) };
    case "parenthesized_expression":
      return expression(node.first);
    case "list":
    case "list_pattern":
      return { kind: "list", ...at, style: "list", items: node.children.map(expression) };
    case "tuple":
    case "tuple_pattern":
    case "pattern_list":
    case "expression_list":
      if (node.children.length === 1 && !node.has(",")) return expression(node.first);
      return { kind: "list", ...at, style: "tuple", items: node.children.map(expression) };
    case "set":
      return libraryCall(node, "set", [
        { kind: "list", ...at, style: "list", items: node.children.map(expression) },
      ]);
    case "dictionary": {
      const entries = node.children.map((pair) => ({
        key: expression(pair.need("key")),
        value: expression(pair.need("value")),
      }));
      return { kind: "map", ...at, entries };
    }
    case "binary_operator":
    case "boolean_operator":
      return binary(node, OPERATORS.get(node.operator) ?? node.operator, part("left"), part("right"));
    case "comparison_operator":
      return comparison(node);
    case "not_operator":
      return { kind: "unary", ...at, operator: "!", operand: part("argument") };
    case "unary_operator":
      return { kind: "unary", ...at, operator: node.operator, operand: part("argument") };
    case "conditional_expression":
      return {
        kind: "conditional",
        ...at,
        value: expression(node.first),
        test: expression(node.children[1] ?? node.decline()),
        otherwise: expression(node.last),
      };
    case "assignment":
      return assignment(node, part("left"), "=", part("right"));
    case "augmented_assignment":
      return assignment(node, part("left"), node.operator, part("right"));
    case "attribute":
      return { kind: "member", ...at, object: expression(node.first), name: node.last.text };
    case "subscript":
      return subscript(node);
    case "call":
      return call(node);
    case "keyword_argument":
      return { kind: "keyword", ...at, name: node.first.text, value: part("value") };
    case "list_splat":
    case "list_splat_pattern":
      return { kind: "spread", ...at, value: expression(node.first) };
    case "list_comprehension":
      return comprehension(node, "list");
    case "generator_expression":
      return comprehension(node, "iterator");
    case "set_comprehension":
      return libraryCall(node, "set", [comprehension(node, "list")]);
    case "dictionary_comprehension":
      return libraryCall(node, "dict", [comprehension(node, "list")]);
    case "pair":
      return { kind: "list", ...at, style: "tuple", items: [part("key"), part("value")] };
    case "lambda": {
      const body = blockOf(node, [{ kind: "return", ...node.last.range, value: part("body") }]);
      const parameters = node.find("parameters")?.children.map(parameter) ?? [];
      return {
        kind: "lambda",
        ...at,
        definition: { kind: "function", ...at, name: "lambda", parameters, returns: ANY, body, locals: [] },
      };
    }
    default:
      return node.decline();
  }
}

export function parameter(node: Syntax): Declaration {
  const name = node.type === "identifier" ? node : node.first;
  if (name.type !== "identifier" || node.type.includes("splat")) node.decline();
  return untyped(node, name.text, node.maybe("value", expression));
}

/** The variables that an assignment to `target` binds. */
export function namesBoundBy(target: Expression): string[] {
  if (target.kind === "list") return target.items.flatMap(namesBoundBy);
  if (target.kind === "spread") return namesBoundBy(target.value);
  return target.kind === "name" ? [target.name] : [];
}

function call(node: Syntax): Expression {
  const given = node.need("arguments");
  const args = given.type === "argument_list" ? given.children.map(expression) : [expression(given)];
  const firstKeyword = args.findIndex(({ kind }) => kind === "keyword");
  if (firstKeyword >= 0 && args.slice(firstKeyword).some(({ kind }) => kind !== "keyword")) node.decline();
  return { kind: "call", ...node.range, callee: expression(node.need("function")), args };
}

function comparison(node: Syntax): Expression {
  const operands = node.children.map(expression);
  // In `a < b < c` the middle is worked out twice here, and once in Python.
  if (walk(operands.slice(1, -1)).some(({ kind }) => kind === "call")) node.decline();
  const tests = node.tokens.map(({ type }, index): Expression => {
    const [left, right] = operands.slice(index);
    const isNegated = type === "not in" || type === "is not";
    const test = left && right ? binary(node, type.replace(/ ?not ?/, ""), left, right) : node.decline();
    return isNegated ? { kind: "unary", ...node.range, operator: "!", operand: test } : test;
  });
  return tests.reduce((left, right) => binary(node, "&&", left, right));
}

function subscript(node: Syntax): Expression {
  const object = expression(node.first);
  const index = node.last;
  if (node.has(",")) {
    const key: Expression = {
      kind: "list",
      ...node.range,
      style: "tuple",
      items: node.children.slice(1).map(expression),
    };
    return { kind: "index", ...node.range, object, index: key };
  }
  if (index.type !== "slice") return { kind: "index", ...node.range, object, index: expression(index) };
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
  const loop = node.children.slice(1).reduceRight<CodeStatement>(
    (body, clause) => {
      if (clause.type === "if_clause")
        return { kind: "if", ...clause.range, test: expression(clause.first), body };
      const target = expression(clause.need("left"));
      locals.push(...namesBoundBy(target));
      return {
        kind: "each",
        ...clause.range,
        variables: [],
        target,
        items: expression(clause.need("right")),
        body,
      };
    },
    { kind: "yield", ...node.first.range, value: expression(node.first) },
  );
  return { kind: "comprehension", ...node.range, style, locals, loop };
}

function string(node: Syntax): Expression {
  const prefix = node.first.text.toLowerCase();
  if (/[bt]/.test(prefix)) node.decline();
  const read = (raw: string): string => (prefix.includes("r") ? raw : unescaped(node, raw));
  if (!prefix.includes("f"))
    return textLiteral(node, read(node.source.slice(node.first.end, node.last.start)));
  const parts = node.children
    .slice(1, -1)
    .map((part) =>
      part.type === "interpolation"
        ? interpolation(part)
        : textLiteral(part, read(part.text.replace(/([{}])\1/g, "$1"))),
    );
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
