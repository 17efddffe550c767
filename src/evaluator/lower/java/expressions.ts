import type { Syntax } from "../../parse/tree.js";
import { integerOf, libraryCall, literal, nameOf, textLiteral, unescaped } from "../build.js";
import { commonExpression, type Lowering } from "../control.js";
import type { Expression, Type } from "../form.js";
import { ANY, BOOL, boxed, DOUBLE, FLOAT, INT, integerType, JAVA_CHAR, LONG, TEXT, VOID } from "../types.js";

export const NAMED_TYPES = new Map<string, Type>([
  ["void", VOID],
  ["boolean", BOOL],
  ["byte", integerType(8, true)],
  ["short", integerType(16, true)],
  ["int", INT],
  ["long", LONG],
  ["char", JAVA_CHAR],
  ["float", FLOAT],
  ["double", DOUBLE],
  ["String", TEXT],
  ["Integer", boxed(INT)],
  ["Long", boxed(LONG)],
  ["Character", boxed(JAVA_CHAR)],
  ["var", ANY],
  ["Object", ANY],
]);
const LISTS = /^(?:(?:Array|Linked)?List|(?:Array)?Deque|Stack|Queue|Vector)$/;
const MAPS = /^(?:Hash|LinkedHash|Tree)?Map$/;
const SETS = /^(?:Hash|LinkedHash|Tree)?Set$/;

export interface JavaLowering extends Lowering {
  /** The program's own classes, which hide the library's. */
  classes: Set<string>;
  /** Those of its enums, which a `case` names without their class. */
  constants: Set<string>;
}

export function javaType(node: Syntax, classes: Set<string>): Type {
  if (node.type === "array_type") return withDimensions(javaType(node.first, classes), node.last);
  const isGeneric = node.type === "generic_type";
  const name = (isGeneric ? node.first : node).text.replace(/^.*\./, "");
  const [first = ANY, second = ANY] = isGeneric
    ? node.last.children.map((argument) => javaType(argument, classes))
    : [];
  if (classes.has(name)) return { kind: "record", name };
  if (LISTS.test(name)) return { kind: "list", style: name, of: first };
  if (MAPS.test(name)) return { kind: "map", style: name, key: first, of: second };
  if (SETS.test(name)) return { kind: "map", style: name, key: first, of: BOOL };
  return NAMED_TYPES.get(name) ?? ANY;
}

/** The type after each `[]` of `dimensions`. */
export function withDimensions(type: Type, dimensions: Syntax | undefined): Type {
  const brackets = dimensions?.tokens.filter((token) => token.type === "[") ?? [];
  return brackets.reduce((of): Type => ({ kind: "array", of }), type);
}

export function javaExpression(node: Syntax, lower: JavaLowering): Expression {
  const at = node.range;
  const part = (field: string): Expression => lower.expression(node.need(field));
  switch (node.type) {
    case "decimal_integer_literal":
    case "hex_integer_literal":
    case "binary_integer_literal": {
      const type = /l$/i.test(node.text) ? LONG : INT;
      const value = integerOf(node, node.text.replace(/l$/i, ""));
      return value === BigInt.asIntN(type.bits, value)
        ? literal(node, { kind: "int", value, type })
        : node.decline();
    }
    case "decimal_floating_point_literal":
      return /[f_]/i.test(node.text)
        ? node.decline()
        : literal(node, { kind: "float", value: Number.parseFloat(node.text) });
    case "character_literal": {
      const character = unescaped(node, node.text.slice(1, -1));
      return character.length === 1
        ? literal(node, { kind: "int", value: BigInt(character.charCodeAt(0)), type: JAVA_CHAR })
        : node.decline();
    }
    case "string_literal":
      return /^"""|\n/.test(node.text)
        ? node.decline()
        : textLiteral(node, unescaped(node, node.text.slice(1, -1)));
    case "field_access":
      return { kind: "member", ...at, object: part("object"), name: node.last.text };
    case "array_access":
      return { kind: "index", ...at, object: part("array"), index: part("index") };
    case "array_initializer":
      return { kind: "list", ...at, style: "braces", items: node.children.map(lower.expression) };
    case "cast_expression":
      return {
        kind: "cast",
        ...at,
        type: javaType(node.first, lower.classes),
        typeRange: node.first.range,
        value: part("value"),
      };
    case "method_invocation": {
      const name = node.need("name");
      const object = node.maybe("object", lower.expression);
      const callee: Expression = object
        ? { kind: "member", ...at, end: name.end, object, name: name.text }
        : nameOf(name);
      return { kind: "call", ...at, callee, args: node.need("arguments").children.map(lower.expression) };
    }
    case "object_creation_expression":
      return creation(node, lower);
    case "array_creation_expression": {
      const element = withDimensions(
        javaType(node.need("type"), lower.classes),
        node.children.find(({ type }) => type === "dimensions"),
      );
      const type = node
        .all("dimensions_expr")
        .reduceRight(
          (of, size): Type => ({ kind: "array", of, size: lower.expression(size.first) }),
          element,
        );
      return {
        kind: "new",
        ...at,
        type,
        typeRange: node.first.range,
        args: node.all("value").map(lower.expression),
      };
    }
    default:
      return commonExpression(node, lower);
  }
}

function creation(node: Syntax, lower: JavaLowering): Expression {
  if (node.find("class_body") || node.first.field !== "type") node.decline();
  const type = javaType(node.first, lower.classes);
  const args = node.need("arguments").children.map(lower.expression);
  if (type.kind === "record" || type.kind === "list" || type.kind === "map")
    return { kind: "new", ...node.range, type, typeRange: node.first.range, args };
  return libraryCall(node, `new:${node.first.text.replace(/^.*\./, "")}`, args);
}
