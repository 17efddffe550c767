import { INT, LONG, NO_VALUE, NULL, UNLIMITED } from "../lower/types.js";
import { coerced, compare, equals, isSame, isTrue } from "./comparing.js";
import type { Machine } from "./machine.js";
import { bool, float, text } from "./make.js";
import { arithmetic, fit, isNumber, numeric, promoted } from "./numbers.js";
import { isUnknown, unknown } from "./unknown.js";
import type { Int, Value } from "./values.js";

type Operation = (m: Machine, left: Value, right: Value) => Value;

/** Two integers of one everyday type, which is most of what a program works on, need no conversion. */
function areAlike(left: Value, right: Value): left is Int {
  const { type } = left as Int;
  return (type === UNLIMITED || type === INT || type === LONG) && type === (right as Int).type;
}

const OPERATIONS = new Map<string, Operation>([
  ["+", (m, a, b) => (areAlike(a, b) ? fit(m, a.value + (b as Int).value, a.type) : calculate(m, "+", a, b))],
  ["-", (m, a, b) => (areAlike(a, b) ? fit(m, a.value - (b as Int).value, a.type) : calculate(m, "-", a, b))],
  ["==", (m, a, b) => bool(areAlike(a, b) ? a.value === (b as Int).value : equals(m, a, b))],
  ["<", (m, a, b) => bool(areAlike(a, b) ? a.value < (b as Int).value : compare(m, a, b) < 0)],
  ["!=", (m, a, b) => bool(!equals(m, a, b))],
  ["===", (m, a, b) => bool(isSame(m, a, b))],
  ["!==", (m, a, b) => bool(!isSame(m, a, b))],
  ["<=", (m, a, b) => bool(compare(m, a, b) <= 0)],
  [">", (m, a, b) => bool(compare(m, a, b) > 0)],
  [">=", (m, a, b) => bool(compare(m, a, b) >= 0)],
  ["is", (m, a, b) => bool(isIdentical(m, a, b))],
  [",", (_m, _left, right) => right],
  ["instanceof", (m) => m.decline()],
]);

export const operationOf = (operator: string): Operation =>
  OPERATIONS.get(operator) ?? ((m, left, right) => calculate(m, operator, left, right));

export const binary = (m: Machine, operator: string, left: Value, right: Value): Value =>
  operationOf(operator)(m, left, right);

function calculate(m: Machine, operator: string, left: Value, right: Value): Value {
  if (isNumber(left) && isNumber(right)) return arithmetic(m, operator, left, right);
  if (left === NO_VALUE || right === NO_VALUE) m.crash("no-return");
  return m.rules.operate(m, operator, left, right);
}

export function unary(m: Machine, operator: string, operand: Value): Value {
  if (operator === "!") return bool(!isTrue(m, operand));
  if (operator === "typeof") return text(m, javaScriptType(m, operand));
  if (!"+-~".includes(operator)) m.decline();
  const number = m.rules.isLenient ? coerced(m, operand) : (numeric(m, operand) ?? m.decline());
  if (isUnknown(number)) return unknown(m, arithmetic(m, "+", number, number));
  if (number.kind === "int") {
    const value = operator === "+" ? number.value : operator === "-" ? -number.value : ~number.value;
    return fit(m, value, promoted(number.type));
  }
  if (operator === "~") return m.rules.isLenient ? float(~number.value) : m.crash("type");
  return operator === "-" ? { ...number, value: -number.value } : number;
}

function isIdentical(m: Machine, left: Value, right: Value): boolean {
  const isShared =
    left.kind === "int"
      ? left.value >= -5n && left.value <= 256n
      : left.kind !== "text" && left.kind !== "float";
  return isSame(m, left, right) && (left === right || isShared || m.decline());
}

function javaScriptType(m: Machine, value: Value): string {
  if (value.kind === "library") m.decline();
  if (value.kind === "function" || value.kind === "class") return "function";
  if (value.kind === "none") return value === NULL ? "object" : "undefined";
  return "value" in value ? typeof value.value : "object";
}
