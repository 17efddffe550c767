import { Buffer } from "node:buffer";
import type { Syntax } from "../../parse/tree.js";
import { refuseOperands, refuseType, requireType, requireVariable, valueIn } from "../calls.js";
import { argumentsOf, Fit, folded, type Typed } from "../meaning.js";
import { refuse } from "../refuse.js";
import {
  decayed,
  declaredAs,
  isNumber,
  isPointer,
  isScalar,
  isText,
  isWhole,
  promoted,
  writable,
} from "./conversions.js";
import { call, cast, construct, field, followed, requireOfItems } from "./members.js";
import type { Role } from "./names.js";
import type { CResolver } from "./resolver.js";
import { lookUp, typeOf } from "./types.js";

const isPosition = (type: string): boolean => isPointer(type) || type.startsWith("iterator<");
export const isTruth = (type: string): boolean => isScalar(type) || /^[io]stream$/.test(type);

export function cExpression(r: CResolver, node: Syntax): Typed {
  const { text } = node;
  const part = (name: string): Typed => r.value(node.need(name));
  switch (node.type) {
    case "number_literal":
      return number(node);
    case "char_literal": {
      const isOne = node.children.length === 1;
      return { node, type: isOne ? "char" : "int", value: text.length === 3 ? text.charCodeAt(1) : NaN };
    }
    case "string_literal": {
      const length = Buffer.byteLength(text.replace(/\\(?:\d+|x\w+|.)/g, "0")) - 1;
      return { node, type: `const char[${length}]`, value: NaN };
    }
    case "concatenated_string":
      return node.find("identifier")?.decline() ?? { node, type: "const char*", value: NaN };
    case "this": {
      const { owner, isStatic, isConstant } = r.routine ?? {};
      if (!owner && !r.isWhole) node.decline();
      return owner && !isStatic
        ? { node, type: `${isConstant ? "const " : ""}${owner}*` }
        : refuse("misplaced", node);
    }
    case "parenthesized_expression":
    case "condition_clause": {
      const inside = node.children.length === 1 ? r.expression(node.first) : node.decline();
      // The grammar takes the cast in `(ll) -1` for a subtraction.
      return inside.isType ? node.decline() : inside;
    }
    case "comma_expression":
      r.expression(node.first);
      return { ...r.expression(node.last), value: undefined };
    case "initializer_list":
      return { node, type: "{…}", items: node.children.map((item) => r.value(item)) };
    case "field_expression":
      return field(r, node);
    case "subscript_expression":
      return element(r, node);
    case "call_expression":
      return call(r, node);
    case "cast_expression":
    case "compound_literal_expression":
      return cast(r, node, typeOf(r, node.first), node.last);
    case "sizeof_expression": {
      const { first } = node;
      if (first.field === "type" && (first.text.includes(" ") || !r.find(first.text))) typeOf(r, first);
      else
        r.expression(/^(?:type_descriptor|parenthesized_expression)$/.test(first.type) ? first.first : first);
      return { node, type: "unsigned long", value: NaN };
    }
    case "new_expression": {
      const type = typeOf(r, node.need("type"));
      const length = node.find("declarator");
      if (length) valueIn(r, length.children.length > 1 ? length.decline() : length.first, isWhole);
      construct(r, node.need("type"), length ? `${type}[]` : type, node.find("arguments"));
      return { node, type: `${type}*` };
    }
    case "delete_expression":
      if (!isPointer(r.value(node.last).type)) refuseOperands(node, "delete", r.value(node.last));
      return { node, type: "void" };
    case "pointer_expression":
    case "unary_expression":
      return unary(r, node, node.symbol);
    case "update_expression": {
      const operand = target(r, node.first);
      const isCounter =
        isNumber(operand.type) && !/^enum/.test(operand.type) && (r.isC || operand.type !== "bool");
      if (!isCounter && !followed(operand)) refuseOperands(node, node.operator, operand);
      return { node, type: operand.type, isVariable: !r.isC && node.first.start > node.start };
    }
    case "binary_expression": {
      const [left, right] = [part("left"), part("right")];
      const type = operation(r, node.symbol, left, right);
      const value = folded(node.operator, left.value, right.value);
      return type ? { ...declaredAs(node, type), value } : refuseOperands(node, node.operator, left, right);
    }
    case "assignment_expression":
      return assignment(r, node);
    case "conditional_expression":
      return choice(r, node);
    default:
      return text === "nullptr" ? { node, type: "null", value: 0 } : named(r, node, "value");
  }
}

function number(node: Syntax): Typed {
  const text = node.text.toLowerCase().replaceAll("'", "");
  const [, digits = "", suffix = ""] = /^(.*?)(ll?u?|u?l{0,2})$/.exec(text) ?? [];
  if (!/^[-+]?0x/.test(text) && /[.e]/.test(text))
    return { node, type: text.endsWith("f") ? "float" : "double", value: NaN };
  if (Number.isNaN(Number(digits)) || /^0\d*[89]/.test(digits)) node.decline();
  const isLong = suffix.includes("l") || Number(digits) >= 2 ** 31;
  const size = suffix.includes("ll") ? "long long" : isLong ? "long" : "int";
  return { node, type: suffix.includes("u") ? `unsigned ${size}` : size, value: Number(digits) };
}

function named(r: CResolver, node: Syntax, role: Role): Typed {
  const meaning = lookUp(r, node, role);
  const { type, isType, overloads, owner, isStatic, isMacro } = meaning;
  const [a, b] = overloads?.length === 1 ? (overloads[0]?.parameters ?? []) : [];
  if (a && a === b && overloads?.[0]?.returns === "bool")
    return { node, type: `order<${declaredAs(node, a).type}>` };
  // Any other function's name alone is its address.
  if (overloads) role === "target" ? refuse("not-variable", node) : node.declineAs(node.text);
  if (isType) return { node, type, isType };
  const isField = owner !== undefined && !isStatic;
  if (isField && r.routine?.isStatic) refuse("static", node);
  const isListed = meaning.isConstant === true;
  const typed = declaredAs(node, type, !isMacro && !isListed);
  const isConstant = typed.isConstant || isListed || (isField && r.routine?.isConstant);
  return { ...typed, isConstant, value: meaning.value ?? (isListed ? NaN : undefined) };
}

function target(r: CResolver, node: Syntax): Typed {
  const typed = node.type === "identifier" ? named(r, node, "target") : r.value(node);
  // An object that is about to vanish can still be assigned to.
  if (!typed.isVariable && !isScalar(typed.type) && !r.isC && !typed.isType)
    return typed.type.startsWith("tuple") ? typed : node.decline();
  requireVariable({ ...typed, isVariable: typed.isVariable && !typed.type.endsWith("]") });
  requireOfItems(r, node, "assigned", typed.type);
  return typed;
}

function element(r: CResolver, node: Syntax): Typed {
  const object = r.value(node.first);
  const index = node.last.children.length === 1 ? r.value(node.last.first) : node.decline();
  const [first = "char", mapped] = argumentsOf(object.type);
  if (/^\w*map<.*>$/.test(object.type) && mapped) {
    if (object.isConstant) refuse("constant", object.node);
    requireType(r, index, first);
    requireOfItems(r, node, "made", mapped);
    return declaredAs(node, mapped, true);
  }
  if (/^string$|^(?:vector|deque|array)<.*>$/.test(object.type)) {
    requireType(r, index, "unsigned long");
    return { ...declaredAs(node, first, true), isConstant: object.isConstant };
  }
  if (isWhole(object.type) && isPointer(index.type)) node.decline();
  const item = (isPosition(object.type) && followed(object)) || refuseOperands(node, "[]", object);
  if (!isWhole(index.type)) refuseType(index, "int");
  return { ...item, node };
}

function unary(r: CResolver, node: Syntax, operator: string): Typed {
  const isNew = operator === "&" && node.first.type === "identifier" && !r.find(node.first.text);
  const operand = isNew ? named(r, node.first, "target") : r.value(node.first);
  const { type, value } = operand;
  if (operator === "*") return { ...(followed(operand) ?? refuseOperands(node, operator, operand)), node };
  if (operator === "&") {
    if (!operand.isVariable && node.first.type !== "string_literal") refuse("not-variable", node.first);
    return { node, type: `${operand.isConstant ? "const " : ""}${type}*` };
  }
  if (operator === "+" && isPointer(type)) node.decline();
  if (!(operator === "!" ? isTruth : operator === "~" ? isWhole : isNumber)(type))
    refuseOperands(node, node.operator, operand);
  return { node, type: operator === "!" ? "bool" : promoted(type), value: folded(operator, 0, value) };
}

function assignment(r: CResolver, node: Syntax): Typed {
  const { operator } = node;
  const [left, right] = [target(r, node.first), r.value(node.last)];
  const isLetter = left.type === "string" && isNumber(right.type) && /^\+?=$/.test(operator);
  if (operator === "=" && !isLetter) requireType(r, right, left.type);
  else if (!isLetter) {
    const type = operation(r, operator.slice(0, -1), left, right);
    if (!type || r.fit({ node, type }, left.type) === Fit.none) refuseOperands(node, operator, left, right);
  }
  return { node, type: left.type, isVariable: !r.isC };
}

function choice(r: CResolver, node: Syntax): Typed {
  const test = r.condition(node.need("condition"));
  const [a, b] = [r.expression(node.need("consequence")), r.expression(node.need("alternative"))];
  const value = folded("?", test.value, folded(":", a.value, b.value));
  for (const { isType, node: branch } of [a, b]) if (isType) refuse("not-value", branch);
  const [isVariable, isConstant] = [!r.isC && a.isVariable && b.isVariable, a.isConstant || b.isConstant];
  if (a.type === b.type) return { node, type: a.type, value, isVariable, isConstant };
  if (isNumber(a.type) && isNumber(b.type)) {
    node.commonType = promoted(a.type, b.type);
    return { node, type: node.commonType, value };
  }
  if (a.type === "void" || b.type === "void") node.decline();
  const wider = [a, b].find(
    (one) => one.type !== "bool" && r.fit(one === a ? b : a, decayed(one.type)) < Fit.unsure,
  );
  return wider ? { node, type: decayed(wider.type) } : refuseOperands(node, "?", a, b);
}

/** The type that an operator gives, or nothing if it cannot take these operands. */
function operation(r: CResolver, operator: string, left: Typed, right: Typed): string | undefined {
  const [a, b] = [decayed(left.type), decayed(right.type)];
  const both = (test: (type: string) => boolean): boolean => test(a) && test(b);
  if (operator === "&&" || operator === "||") return both(isTruth) ? "bool" : undefined;
  if (/^(?:[<>]=?|[=!]=)$/.test(operator))
    return areComparable(r, operator, left, right) ? "bool" : undefined;
  if (both(/^[-+*/]$/.test(operator) ? isNumber : isWhole))
    return /<<|>>/.test(operator) ? promoted(a) : promoted(a, b);
  if (operator === "<<" && a === "ostream")
    return isScalar(b) || b === "string" || b === "manipulator" ? "ostream&" : undefined;
  if (operator === ">>" && a === "istream") {
    if (b === "manipulator" && !/endl|flush/.test(right.node.text)) right.node.decline();
    const isReadable = (isNumber(b) && !b.startsWith("enum")) || b === "string" || b === "char*";
    return isReadable && right.isVariable && !right.isConstant ? "istream&" : undefined;
  }
  if (operator === "+" && (a === "string" || b === "string"))
    return both((type) => type === "string" || type === "char" || isText(type)) ? "string" : undefined;
  if (/^[-+]$/.test(operator) && isPosition(a) && isWhole(b)) return a;
  if (operator === "+" && isWhole(a) && isPosition(b)) return b;
  if (operator === "-" && isPosition(a) && a.replace("const ", "") === b.replace("const ", "")) return "long";
  if (operator === "-" && a === "time_point" && b === a) return "duration";
  return /time_point|duration|null/.test(a + b) ? left.node.decline() : undefined;
}

function areComparable(r: CResolver, operator: string, left: Typed, right: Typed): boolean {
  const [a, b] = [writable(decayed(left.type)), writable(decayed(right.type))];
  if (isNumber(a) && isNumber(b)) return true;
  if (isScalar(a) && isScalar(b)) {
    if (!r.isC && !/[=!]=/.test(operator) && !(isPointer(a) && isPointer(b))) left.node.decline();
    const fits = (one: Typed, type: string): boolean => type !== "bool" && r.fit(one, type) < Fit.none;
    return a === b || fits(left, b) || fits(right, a);
  }
  if (a === "string" || b === "string") return [a, b].every((type) => type === "string" || isText(type));
  if (a !== b) return /stream|duration/.test(a + b) && left.node.decline();
  if (a.startsWith("cursor<")) return /[=!]=/.test(operator);
  return a.startsWith("iterator<") || (a.endsWith(">") && !a.includes("struct "));
}
