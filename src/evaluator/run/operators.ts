import { INT, LONG, NO_VALUE, NULL, UNLIMITED } from "../lower/types.js";
import { coerced, compare, equals, isSame, isTrue } from "./comparing.js";
import type { Machine } from "./machine.js";
import { bool, float, text } from "./make.js";
import { arithmetic, fit, isNumber, numeric, promoted } from "./numbers.js";
import type { Value } from "./values.js";

type Operation = (m: Machine, left: Value, right: Value) => Value;

/** With a shortcut for two integers of one everyday type, which is most of what a program does. */
const quick =
  (operator: string, onIntegers: (a: bigint, b: bigint) => bigint): Operation =>
  (m, left, right) => {
    if (left.kind === "int" && right.kind === "int") {
      const { type } = left;
      if (type === right.type && (type === UNLIMITED || type === INT || type === LONG))
        return fit(m, onIntegers(left.value, right.value), type);
    }
    return calculate(m, operator, left, right);
  };

const OPERATIONS = new Map<string, Operation>([
  ["+", quick("+", (a, b) => a + b)],
  ["-", quick("-", (a, b) => a - b)],
  ["*", quick("*", (a, b) => a * b)],
  ["==", (m, left, right) => bool(equals(m, left, right))],
  ["!=", (m, left, right) => bool(!equals(m, left, right))],
  ["===", (m, left, right) => bool(isSame(m, left, right))],
  ["!==", (m, left, right) => bool(!isSame(m, left, right))],
  ["<", (m, left, right) => bool(compare(m, left, right) < 0)],
  ["<=", (m, left, right) => bool(compare(m, left, right) <= 0)],
  [">", (m, left, right) => bool(compare(m, left, right) > 0)],
  [">=", (m, left, right) => bool(compare(m, left, right) >= 0)],
  ["is", (m, left, right) => bool(isIdentical(m, left, right))],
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
