import { NO_VALUE } from "../lower/types.js";
import type { Machine } from "./machine.js";
import { float } from "./make.js";
import { commonType, isNumber, numeric, seenAs } from "./numbers.js";
import { show } from "./show.js";
import { read, valuesOf } from "./typing.js";
import { isUnknown, unknownOrder } from "./unknown.js";
import type { Numeric, Value } from "./values.js";

export function isTrue(m: Machine, value: Value): boolean {
  if (value.kind === "bool") return value.value;
  if (value === NO_VALUE) m.crash("no-return");
  if (!isNumber(value) || !m.rules.countsTruth) return m.rules.isTrue(m, value);
  return isUnknown(value) ? unknownOrder(m, value, float(0)) !== 0 : Boolean(value.value);
}

/** What JavaScript makes of a value in arithmetic. */
export function coerced(m: Machine, value: Value): Numeric {
  if (value.kind === "none") return float(value.value === "null" ? 0 : Number.NaN);
  return numeric(m, value) ?? float(Number(m.scanned(show(m, value))));
}

function compareNumbers(m: Machine, a: Numeric, b: Numeric): number {
  if (m.hasUnknown && (isUnknown(a) || isUnknown(b))) return unknownOrder(m, a, b);
  let x = a.value;
  let y = b.value;
  if (a.kind === "int" && b.kind === "int" && a.type !== b.type) {
    const type = commonType(a.type, b.type);
    [x, y] = [seenAs(a, type), seenAs(b, type)];
  }
  if (x < y) return -1;
  return x > y ? 1 : x <= y ? 0 : Number.NaN;
}

/** Negative, zero or positive, or NaN for numbers with no order. */
export function compare(m: Machine, left: Value, right: Value): number {
  const a = numeric(m, left);
  const b = a && numeric(m, right);
  return a && b ? compareNumbers(m, a, b) : m.rules.compare(m, left, right);
}

export const compareTexts = (m: Machine, left: string, right: string): number =>
  m.scanned(left) < m.scanned(right) ? -1 : Number(left > right);

export function compareItems(m: Machine, items: Value[], others: Value[]): number {
  for (const [index, item] of items.entries()) {
    const other = others[index];
    if (!other || !isEqual(m, item, other)) return other ? compare(m, item, other) : 1;
  }
  return items.length - others.length;
}

/** The language's `==`. */
export function equals(m: Machine, left: Value, right: Value): boolean {
  const a = numeric(m, left);
  const b = a && numeric(m, right);
  if (!a || !b)
    return left === NO_VALUE || right === NO_VALUE ? m.crash("no-return") : m.rules.equals(m, left, right);
  // Java keeps one object only for each small Integer.
  const isBoxed = (it: Numeric): boolean => it.kind === "int" && it.type.boxed === true;
  if (isBoxed(a) && isBoxed(b) && a !== b && (a.value < -128 || a.value > 127)) m.decline();
  return compareNumbers(m, a, b) === 0;
}

/** As a container compares its items: Python's `==`, Java's `equals`, JavaScript's `===`. */
export const isEqual = (m: Machine, left: Value, right: Value): boolean => m.rules.isEqual(m, left, right);

/** Whether two lists, or two maps, hold the same. Undefined for anything else. */
export function sameContents(m: Machine, left: Value, right: Value): boolean | undefined {
  if (left.kind === "list" && right.kind === "list") {
    const [items, others] = [valuesOf(m, left), valuesOf(m, right)];
    return (
      items.length === others.length && items.every((item, index) => isEqual(m, item, others[index] ?? item))
    );
  }
  if (left.kind !== "map" || right.kind !== "map") return undefined;
  m.spend(left.entries.size);
  return (
    left.entries.size === right.entries.size &&
    [...left.entries].every(([id, { cell }]) => {
      const other = right.entries.get(id);
      return other !== undefined && isEqual(m, read(m, cell), read(m, other.cell));
    })
  );
}

/** JavaScript's `===`, and Python's `is`. */
export function isSame(m: Machine, left: Value, right: Value): boolean {
  if (isNumber(left) && isNumber(right))
    return left.kind === right.kind && compareNumbers(m, left, right) === 0;
  if (left.kind === "library" && right.kind === "library")
    return m.rows.checked(m, left) && m.rows.checked(m, right) && left.name === right.name && !left.self;
  if (left.kind === "library" || right.kind === "library") m.decline();
  if (left.kind !== right.kind) return false;
  if (left.kind === "text") m.scanned(left.value);
  return "value" in left && "value" in right ? left.value === right.value : left === right;
}
