import type { Syntax } from "../../parse/tree.js";
import {
  callOf,
  integerOf,
  intLiteral,
  libraryCall,
  literal,
  nameOf,
  textLiteral,
  unescaped,
} from "../build.js";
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
  switch (node.type) {
    case "decimal_integer_literal":
    case "hex_integer_literal":
    case "binary_integer_literal": {
      const type = /l$/i.test(node.text) ? LONG : INT;
      const value = integerOf(node, node.text.replace(/l$/i, ""));
      return value === BigInt.asIntN(type.bits, value) ? intLiteral(node, value, type) : node.decline();
    }
    case "decimal_floating_point_literal":
      return /[f_]/i.test(node.text)
        ? node.decline()
        : literal(node, { kind: "float", value: Number.parseFloat(node.text) });
    case "character_literal": {
      const character = unescaped(node, node.text.slice(1, -1));
      return character.length === 1 ? intLiteral(node, character.charCodeAt(0), JAVA_CHAR) : node.decline();
    }
    case "string_literal":
      return /^"""|\n/.test(node.text)
        ? node.decline()
        : textLiteral(node, unescaped(node, node.text.slice(1, -1)));
    case "cast_expression": {
      const [type, value] = [javaType(node.first, lower.classes), lower.expression(node.last)];
      return { kind: "cast", ...at, type, typeRange: node.first.range, value, isChecked: node.isDowncast };
    }
    case "method_invocation": {
      const name = node.need("name");
      const object = node.maybe("object", lower.expression);
      const callee: Expression = object
        ? { kind: "member", ...at, end: name.end, object, name: name.text }
        : nameOf(name);
      return callOf(node, callee, node.last.children.map(lower.expression));
    }
    case "object_creation_expression":
      return creation(node, lower);
    case "array_creation_expression": {
      const rest = node.children.find(({ type }) => type === "dimensions");
      let type = withDimensions(javaType(node.need("type"), lower.classes), rest);
      for (const { first } of node.all("dimensions_expr").reverse())
        type = { kind: "array", of: type, size: lower.expression(first) };
      const args = node.all("value").map(lower.expression);
      return { kind: "new", ...at, type, typeRange: node.first.range, args };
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
