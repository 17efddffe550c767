import { insert } from "../../parse/edit.js";
import type { Syntax } from "../../parse/tree.js";
import { refuseOperands, refuseType, requireType, requireVariable } from "../calls.js";
import { Fit, folded, type Typed } from "../meaning.js";
import { refuse } from "../refuse.js";
import { construction, field, invocation, named } from "./members.js";
import type { JavaResolver } from "./resolver.js";
import {
  boxed,
  isNumber,
  isPrimitive,
  isWhole,
  narrows,
  promoted,
  unboxed,
  valueType,
  withDimensions,
} from "./types.js";

export function javaExpression(r: JavaResolver, node: Syntax): Typed {
  const { text } = node;
  const part = (name: string): Typed => r.value(node.need(name));
  switch (node.type) {
    case "decimal_integer_literal":
    case "hex_integer_literal":
    case "binary_integer_literal": {
      const type = /l$/i.test(text) ? "long" : "int";
      const value = Number(text.replace(/_|l$/gi, ""));
      if (type === "int" && value > 2 ** 31 && !text.startsWith("0"))
        refuse("type", node, { found: "long", needs: "int", mend: [insert(node.end, "L")] });
      return { node, type, value };
    }
    case "decimal_floating_point_literal":
      return { node, type: /f$/i.test(text) ? "float" : "double", value: NaN };
    case "character_literal":
      if (!/^'(?:.|\\.+)'$/.test(text)) refuse("type", node, { found: "String", needs: "char" });
      return { node, type: "char", value: text.length === 3 ? text.charCodeAt(1) : NaN };
    case "string_literal":
      if (text.startsWith('"""')) node.decline();
      for (const mark of node.all("escape_sequence"))
        if (!/^\\[btnfrsu0-7"'\\]/.test(mark.text)) refuse("misplaced", mark);
      return { node, type: "String", value: NaN };
    case "true":
    case "false":
      return { node, type: "boolean", value: Number(text === "true") };
    case "null_literal":
      return { node, type: "null" };
    case "this":
      return r.routine?.isStatic ? refuse("static", node) : { node, type: r.routine?.owner ?? "" };
    case "parenthesized_expression":
      return r.value(node.first);
    case "identifier":
    case "field_access": {
      const typed = target(r, node);
      if (typed.meaning && r.flow.unset.includes(typed.meaning)) refuse("unset", node);
      return typed;
    }
    case "array_access": {
      const array = part("array");
      if (!array.type.endsWith("[]")) refuseOperands(node, "[]", array);
      requireType(r, part("index"), "int");
      return { node, type: array.type.slice(0, -2), isVariable: true };
    }
    case "method_invocation":
      return invocation(r, node);
    case "object_creation_expression":
      return construction(r, node);
    case "array_creation_expression": {
      const sizes = node.all("dimensions_expr");
      for (const size of sizes) requireType(r, r.value(size.last), "int");
      const element = valueType(r, node.need("type"));
      if (element.endsWith(">")) refuse("misplaced", node);
      const rest = node.children.find(({ type }) => type === "dimensions");
      const type = withDimensions(element + "[]".repeat(sizes.length), rest);
      node.maybe("value", (value) => assign(r, value, type));
      return { node, type };
    }
    case "cast_expression": {
      const [type, given] = [valueType(r, node.first), part("value")];
      const isNumeric =
        isPrimitive(type) && isNumber(type) && isPrimitive(given.type) && isNumber(given.type);
      const fit = Math.min(r.fit(given, type), r.fit({ node, type: boxed(type) }, given.type));
      node.isDowncast = !isNumeric && r.fit(given, type) >= Fit.unsure;
      if (isNumeric || fit < Fit.unsure) return { node, type, value: isNumeric ? given.value : undefined };
      return isPrimitive(type) || isPrimitive(given.type) || type === "String"
        ? refuseType(given, type)
        : node.decline();
    }
    case "unary_expression": {
      const operand = part("operand");
      const { operator } = node;
      const fits = { "!": unboxed(operand.type) === "boolean", "~": isWhole(operand.type) }[operator];
      if (!(fits ?? isNumber(operand.type))) refuseOperands(node, operator, operand);
      const type = operator === "!" ? "boolean" : promoted(operand.type);
      return { node, type, value: folded(operator, 0, operand.value) };
    }
    case "update_expression": {
      const operand = r.value(node.first);
      requireVariable(operand);
      if (!isNumber(operand.type)) refuseOperands(node, node.has("++") ? "++" : "--", operand);
      return { node, type: operand.type };
    }
    case "binary_expression": {
      const left = part("left");
      const right = /&&|\|\|/.test(node.operator) ? sometimes(r, node.need("right")) : part("right");
      const type = operation(r, node, node.operator, left, right);
      return { node, type, value: folded(node.operator, left.value, right.value) };
    }
    case "assignment_expression":
      return assignment(r, node);
    case "ternary_expression":
      return choice(r, node);
    default:
      return node.decline();
  }
}

/** Checks an initializer, or a value that is assigned or returned. */
export function assign(r: JavaResolver, node: Syntax, type: string): Typed {
  if (node.type === "array_initializer") {
    if (!type.endsWith("[]")) refuse("type", node, { found: `${type}[]`, needs: type });
    for (const item of node.children) assign(r, item, type.slice(0, -2));
    return { node, type };
  }
  const given = r.value(node);
  // Each branch of `?:` may be converted on its own.
  if (node.type === "ternary_expression" && given.type === "Object" && type !== "Object") node.decline();
  if (!narrows(given, type)) requireType(r, given, type);
  return given;
}

function target(r: JavaResolver, node: Syntax): Typed {
  if (node.type === "identifier") return named(r, node);
  return node.type === "field_access" ? field(r, node) : r.value(node);
}

function assignment(r: JavaResolver, node: Syntax): Typed {
  const { operator } = node;
  const left = operator === "=" ? target(r, node.first) : r.value(node.first);
  const { meaning, type } = left;
  if (!meaning || !r.flow.unset.includes(meaning)) requireVariable(left);
  else if (left.isConstant) {
    // In a branch or a loop, a `final` might be set twice.
    const block = node.parent?.parent;
    if (block?.type !== "constructor_body" && block !== meaning.node?.parent?.parent?.parent) node.decline();
  }
  if (operator === "=") assign(r, node.last, type);
  else {
    const right = r.value(node.last);
    const result = operation(r, node, operator.slice(0, -1), left, right);
    const isCast = isPrimitive(type) && isNumber(type) && isNumber(result);
    if (!isCast) requireType(r, { node: right.node, type: result }, type);
  }
  r.flow = { ...r.flow, unset: r.flow.unset.filter((other) => other !== meaning) };
  return { node, type };
}

/** An operand that may be skipped. If it sets a variable, what follows depends on its value. */
function sometimes(r: JavaResolver, node: Syntax): Typed {
  const before = r.flow.unset.length;
  const typed = r.value(node);
  return r.flow.unset.length < before ? node.decline() : typed;
}

function choice(r: JavaResolver, node: Syntax): Typed {
  const test = r.condition(node.need("condition"));
  const [a, b] = [sometimes(r, node.need("consequence")), sometimes(r, node.need("alternative"))];
  const value = folded("?", test.value, folded(":", a.value, b.value));
  const takes = (one: Typed, other: Typed): boolean =>
    narrows(other, one.type) || r.fit(other, one.type) < Fit.unsure;
  const keepsSecond = narrows(a, b.type) && a.type === "int";
  const wider = takes(a, b) && !keepsSecond ? a.type : takes(b, a) ? b.type : undefined;
  if (a.type === b.type || !isNumber(a.type) || !isNumber(b.type))
    return wider ? { node, type: wider, value } : { node, type: "Object" };
  node.commonType = unboxed(wider ?? promoted(a.type, b.type));
  return { node, type: node.commonType, value };
}

function operation(r: JavaResolver, node: Syntax, operator: string, left: Typed, right: Typed): string {
  const types = [left.type, right.type];
  const areNumbers = types.every(isNumber);
  const areTruths = types.every((type) => unboxed(type) === "boolean");
  if (operator === "+" && types.includes("String")) return "String";
  if (/^[-+*/%]$/.test(operator) && areNumbers) return promoted(...types);
  if (/^[<>]=?$/.test(operator) && areNumbers) return "boolean";
  if (/^(?:<<|>>+)$/.test(operator) && types.every(isWhole)) return promoted(left.type);
  if (/^[&|^]$/.test(operator) && types.every(isWhole)) return promoted(...types);
  if (/^[&|^]+$/.test(operator) && areTruths) return "boolean";
  if (/^[=!]=$/.test(operator)) {
    const hasPrimitive = types.some(isPrimitive);
    if (hasPrimitive && (areNumbers || areTruths)) return "boolean";
    const fit = Math.min(r.fit(left, right.type), r.fit(right, left.type));
    if (fit < Fit.unsure && !(hasPrimitive && types.includes("null"))) return "boolean";
    if (!hasPrimitive && !types.includes("String")) node.decline();
  }
  return refuseOperands(node, node.operator, left, right);
}
