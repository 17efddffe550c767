import type { Binary } from "../lower/form.js";
import { LONG, NULL } from "../lower/types.js";
import { allOf, findEntry } from "./collections.js";
import { coerced, compare, equals, isEqual, isSame, isTrue } from "./comparing.js";
import { printf } from "./format.js";
import { useStream } from "./library/streams.js";
import type { Machine } from "./machine.js";
import { bool, composed, decayed, float, int, list, pointerTo, repeat, text } from "./make.js";
import { arithmetic, fit, numeric, promoted } from "./numbers.js";
import { shownPieces } from "./show.js";
import { valuesOf } from "./typing.js";
import { isUnknown, UNKNOWN_PIECE } from "./unknown.js";
import type { Value } from "./values.js";

/** The expressions that gave the two operands. */
export type Operands = Partial<Pick<Binary, "left" | "right">>;

export function binary(m: Machine, operator: string, left: Value, right: Value, from: Operands = {}): Value {
  switch (operator) {
    case "==":
      return bool(equals(m, left, right));
    case "!=":
      return bool(!equals(m, left, right));
    case "===":
      return bool(isSame(m, left, right));
    case "!==":
      return bool(!isSame(m, left, right));
    case "<":
      return bool(compare(m, left, right) < 0);
    case "<=":
      return bool(compare(m, left, right) <= 0);
    case ">":
      return bool(compare(m, left, right) > 0);
    case ">=":
      return bool(compare(m, left, right) >= 0);
    case "is":
      return bool(isIdentical(m, left, right));
    case "in":
      return bool(contains(m, right, left));
    case "instanceof":
      return m.decline();
  }
  if (
    left.kind === "bool" &&
    right.kind === "bool" &&
    m.language !== "javascript" &&
    "&|^".includes(operator)
  ) {
    return bool(arithmetic(m, operator, int(Number(left.value)), int(Number(right.value))).value === 1n);
  }
  const a = numeric(m, left);
  const b = a && numeric(m, right);
  if (a && b) return arithmetic(m, operator, a, b);
  if (left.kind === "library") return useStream(m, operator, left, right, from.right);
  if ([left, right].some((side) => side.kind === "none" && side.value === "void")) m.crash("no-return");
  if (operator === "+" && isConcatenation(m, left, right)) {
    return composed(m, [...shownPieces(m, left, from.left), ...shownPieces(m, right, from.right)]);
  }
  if (m.language === "javascript") return arithmetic(m, operator, coerced(m, left), coerced(m, right));
  if (m.language === "python") return onSequences(m, operator, left, right, from);
  if (m.isC) return onPointers(m, operator, decayed(left), decayed(right));
  return m.crash(left.kind === "none" || right.kind === "none" ? "null" : "type");
}

export function unary(m: Machine, operator: string, operand: Value): Value {
  if (operator === "!") return bool(!isTrue(m, operand));
  if (operator === "typeof") return text(m, javaScriptType(m, operand));
  if (!"+-~".includes(operator)) m.decline();
  const number = m.language === "javascript" ? coerced(m, operand) : (numeric(m, operand) ?? m.decline());
  if (number.kind === "int") {
    const value = operator === "+" ? number.value : operator === "-" ? -number.value : ~number.value;
    return fit(m, value, promoted(number.type));
  }
  if (operator === "~") return m.language === "javascript" ? float(~number.value) : m.crash("type");
  return operator === "-" ? { ...number, value: -number.value } : number;
}

function isConcatenation(m: Machine, left: Value, right: Value): boolean {
  const sides = [left, right];
  if (m.language === "python") return sides.every(({ kind }) => kind === "text");
  if (m.language === "java") return sides.some(({ kind }) => kind === "text");
  if (m.language === "javascript") return sides.some(({ kind }) => kind === "text" || kind === "list");
  // It takes a `std::string`: adding to a literal moves a pointer.
  const isNumber = (side: Value): boolean =>
    side.kind === "float" || (side.kind === "int" && !side.type.character);
  return sides.some((side) => side.kind === "text" && side.pieces) && !sides.some(isNumber);
}

function isIdentical(m: Machine, left: Value, right: Value): boolean {
  const isShared =
    left.kind === "int"
      ? left.value >= -5n && left.value <= 256n
      : left.kind !== "text" && left.kind !== "float";
  return isSame(m, left, right) && (left === right || isShared || m.decline());
}

function contains(m: Machine, collection: Value, item: Value): boolean {
  if (collection.kind === "map") return findEntry(m, collection, item) !== undefined;
  if (m.language !== "python") m.decline();
  if (collection.kind !== "text") {
    const items =
      collection.kind === "list" && collection.style === "set"
        ? valuesOf(m, collection)
        : allOf(m, collection);
    return items.some((other) => isEqual(m, other, item));
  }
  m.spend(collection.value.length >> 3);
  return item.kind === "text" ? collection.value.includes(item.value) : m.crash("type");
}

function onSequences(m: Machine, operator: string, left: Value, right: Value, from: Operands): Value {
  if (operator === "%" && left.kind === "text") {
    const values = right.kind === "list" && right.style === "tuple" ? valuesOf(m, right) : [right];
    const sources = from.right?.kind === "list" ? from.right.items : [from.right];
    if (right.kind === "map") m.decline();
    return composed(
      m,
      printf(
        m,
        left.value,
        values.map((value, index) => ({ value, from: sources[index] })),
      ),
    );
  }
  if (
    operator === "-" &&
    left.kind === "list" &&
    left.style === "set" &&
    right.kind === "list" &&
    right.style === "set"
  ) {
    return list(
      m,
      "set",
      valuesOf(m, left).filter((item) => !contains(m, right, item)),
    );
  }
  if (
    operator === "+" &&
    left.kind === "list" &&
    right.kind === "list" &&
    left.style === right.style &&
    /^(?:list|tuple)$/.test(left.style)
  ) {
    return list(m, left.style, [...valuesOf(m, left), ...valuesOf(m, right)]);
  }
  const [count, repeated] = numeric(m, left) ? [numeric(m, left), right] : [numeric(m, right), left];
  if (operator === "*" && count?.kind === "int" && isUnknown(count) && repeated.kind === "text")
    return composed(m, [UNKNOWN_PIECE]);
  if (operator === "*" && count?.kind === "int" && (repeated.kind === "text" || repeated.kind === "list")) {
    const times = Math.max(0, Number(count.value));
    if (repeated.kind === "text") return repeat(m, repeated.value, times);
    const items = valuesOf(m, repeated);
    m.allocate(times * Math.max(1, items.length));
    return list(m, repeated.style, Array.from({ length: times }, () => items).flat());
  }
  const isPlain = (side: Value): boolean =>
    "value" in side || (side.kind === "list" && side.style === "list");
  return isPlain(left) && isPlain(right) ? m.crash("type") : m.decline();
}

function onPointers(m: Machine, operator: string, left: Value, right: Value): Value {
  if (left.kind !== "pointer" || (operator !== "+" && operator !== "-")) return m.decline();
  if (right.kind === "int")
    return pointerTo(left.list, left.index + Number(operator === "+" ? right.value : -right.value));
  return right.kind === "pointer" && right.list === left.list && operator === "-"
    ? int(left.index - right.index, LONG)
    : m.decline();
}

function javaScriptType(m: Machine, value: Value): string {
  if (value.kind === "library") m.decline();
  if (value.kind === "function" || value.kind === "class") return "function";
  return "value" in value && value !== NULL
    ? value.kind === "none"
      ? "undefined"
      : typeof value.value
    : "object";
}
