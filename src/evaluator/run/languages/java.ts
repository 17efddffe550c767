import { INT, JAVA_CHAR, NO_VALUE } from "../../lower/types.js";
import { compareTexts, isSame, sameContents } from "../comparing.js";
import { shortest } from "../decimals.js";
import { JAVA_ROWS } from "../library/java.js";
import type { Machine } from "../machine.js";
import { onTruths, typedArithmetic } from "../numbers.js";
import { bracketed, joined, ownText, show } from "../show.js";
import { elementAt, read, valuesOf } from "../typing.js";
import type { Value, ValueCell } from "../values.js";
import type { Semantics } from "./semantics.js";

const mismatch = (m: Machine, ...sides: Value[]): never =>
  sides.some(({ kind }) => kind === "none") ? m.crash("null") : m.decline();

function equals(m: Machine, left: Value, right: Value): boolean {
  if (left.kind !== right.kind && left.kind !== "none" && right.kind !== "none") m.decline();
  const isMade = left.kind === "text" && right.kind === "text" && (left.isMade || right.isMade);
  // Equal texts are one object only if both are literals.
  return isMade && left !== right && isSame(m, left, right) ? m.decline() : isSame(m, left, right);
}

function isEqual(m: Machine, left: Value, right: Value): boolean {
  if (left.kind === "int" && right.kind === "int" && left.type.bits !== right.type.bits) return false;
  if (left.kind === "text" && right.kind === "text" && left.isEnum !== right.isEnum) m.decline();
  if (left.kind === "record" && left.class.functions.has("equals")) m.decline();
  if (left.kind === "list" && /array|Deque|Builder/.test(left.style)) return left === right;
  return sameContents(m, left, right) ?? isSame(m, left, right);
}

function element(m: Machine, object: Value, key: Value): ValueCell {
  if (object.kind !== "list" || object.style !== "array") return m.decline();
  return elementAt(m, object, key.kind === "int" ? Number(key.value) : mismatch(m, key));
}

function showObject(m: Machine, value: Value): string {
  if (value.kind !== "list" || value.style === "array") return ownText(m, value, "toString") ?? m.decline();
  return value.style === "StringBuilder"
    ? show(m, valuesOf(m, value)[0] ?? m.decline())
    : bracketed(m, value);
}

export const JAVA: Semantics<Machine> = {
  library: JAVA_ROWS,
  isTyped: true,
  hoists: true,
  assigns: "target-first",
  nothing: NO_VALUE,
  wholeType: INT,
  characterType: JAVA_CHAR,
  arithmetic: typedArithmetic,
  operate: (m, operator, left, right) => {
    if (operator === "+" && (left.kind === "text" || right.kind === "text")) return joined(m, left, right);
    return onTruths(m, operator, left, right) ?? mismatch(m, left, right);
  },
  isTrue: mismatch,
  equals,
  isEqual,
  compare: (m, left, right) => {
    if (left.kind === "text" && right.kind === "text" && !left.isEnum)
      return compareTexts(m, left.value, right.value);
    return mismatch(m, left, right);
  },
  readIndex: (m, object, key) => read(m, element(m, object, key)),
  cellAt: (m, holder, key) => element(m, read(m, holder), key),
  lettersOf: (m) => m.decline(),
  words: { true: "true", false: "false", null: "null" },
  showFloat: (value) =>
    shortest(value, 1e-3, 1e7)
      .replace(/^(-?\d)e/, "$1.0e")
      .replace(/e\+?/, "E"),
  isShownAlike: (value, isSingle) => !isSingle && Math.abs(value) <= 2 ** 53,
  showObject,
};
