import { NULL } from "../../lower/types.js";
import { allOf, append, insert, itemAt, refill, remove } from "../collections.js";
import { compare, isEqual } from "../comparing.js";
import { padded } from "../format.js";
import { Exit, type Machine } from "../machine.js";
import { bool, composed, float, int, list, repeat, sizeValue, text, whole } from "../make.js";
import { arithmetic, fit, numeric, power, promoted } from "../numbers.js";
import { valuesOf } from "../typing.js";
import type { List, Value } from "../values.js";
import type { LibraryRow } from "./row.js";
import type { Use } from "./use.js";

export const ignore: LibraryRow = (use) => void use.rest();
export const self: LibraryRow = (use) => use.self;
export const exit: LibraryRow = () => {
  throw new Exit();
};

export const readLine: LibraryRow = (_, m) => {
  const line = m.input.line();
  return line === undefined ? NULL : text(m, line);
};

export const addLast: LibraryRow = (use, m) => append(m, use.list, use.value(0));
export const addFirst: LibraryRow = (use, m) => insert(m, use.list, 0, use.value(0));
export const removeLast: LibraryRow = ({ list }, m) => remove(m, list, list.cells.length - 1);
export const removeFirst: LibraryRow = ({ list }, m) => remove(m, list, 0);
export const last: LibraryRow = ({ list }, m) => itemAt(m, list, list.cells.length - 1);
export const first: LibraryRow = ({ list }, m) => itemAt(m, list, 0);
export const size: LibraryRow = ({ list }, m) => sizeValue(m, list.cells.length);
export const isEmpty: LibraryRow = ({ list }) => bool(list.cells.length === 0);
export const clear: LibraryRow = ({ list }, m) => refill(m, list, []);
export const copy: LibraryRow = (use, m) => list(m, use.list.style, valuesOf(m, use.list), use.list.of);
export const contains: LibraryRow = (use, m) => bool(indexOf(m, use.list, use.value(0)) >= 0);
export const position: LibraryRow = (use, m) => whole(m, indexOf(m, use.list, use.value(0)));
export const addAll: LibraryRow = (use, m) => {
  for (const item of allOf(m, use.value(0))) insert(m, use.list, use.list.cells.length, item);
};

export const indexOf = (m: Machine, items: List, item: Value): number =>
  valuesOf(m, items).findIndex((other) => isEqual(m, other, item));
export const reverse = (m: Machine, items: List): void => refill(m, items, valuesOf(m, items).reverse());

/** A row that gives `value` for an empty list, where `row` would crash. */
export const orIfEmpty =
  (value: Value, row: LibraryRow): LibraryRow =>
  (use, m) =>
    use.list.cells.length === 0 ? value : row(use, m);

/** A row that does what `row` does, and gives `value`. */
export const giving =
  (value: Value | undefined, row: LibraryRow): LibraryRow =>
  (use, m) => {
    row(use, m);
    return value;
  };

export const onText =
  (change: (value: string) => string): LibraryRow =>
  (use, m) =>
    text(m, change(use.string));
export const upperCase = onText((value) => value.toUpperCase());
export const lowerCase = onText((value) => value.toLowerCase());
export const trim = onText((value) => value.trim());

export const toText: LibraryRow = (use, m) => composed(m, use.pieces());
export const repeatText: LibraryRow = (use, m) =>
  use.integer(0) < 0 ? m.decline() : repeat(m, use.string, use.integer(0));

/** The one character to pad with. */
export const fillOf = (use: Use, m: Machine): string =>
  use.text(1, " ").length === 1 ? use.text(1, " ") : m.decline();
export const justify =
  (align: string): LibraryRow =>
  (use, m) =>
    text(m, padded(m, use.string, use.integer(0), align, fillOf(use, m)));

export const onFloat =
  (work: (value: number) => number): LibraryRow =>
  (use) =>
    float(work(use.number(0)));
export const pow: LibraryRow = (use, m) => float(power(m, use.number(0), use.number(1)));

export const abs: LibraryRow = (use, m) => {
  const number = numeric(m, use.value(0)) ?? m.decline();
  return number.kind === "float"
    ? float(Math.abs(number.value))
    : fit(m, number.value < 0n ? -number.value : number.value, promoted(number.type));
};

/** The first of the greatest values, or with a sign of -1 of the least. */
export function extreme(m: Machine, values: Value[], sign: number): Value {
  if (values.length === 0) m.decline();
  return values.reduce((best, value) => (compare(m, value, best) * sign > 0 ? value : best));
}

/** `max` or `min` of two numbers, in the type of their sum. */
export const extremeOfTwo =
  (sign: number): LibraryRow =>
  (use, m) => {
    const [a, b] = [use.value(0), use.value(1)];
    const isOneType =
      a.kind === "int" && b.kind === "int" ? promoted(a.type) === promoted(b.type) : a.kind === b.kind;
    const best = extreme(m, [a, b], sign);
    if (m.isC) return isOneType ? best : m.decline();
    const other = numeric(m, best === a ? b : a) ?? m.decline();
    return arithmetic(
      m,
      "+",
      numeric(m, best) ?? m.decline(),
      other.kind === "int" ? int(0, other.type) : float(0),
    );
  };

export function sorted(
  m: Machine,
  items: Value[],
  order = (a: Value, b: Value): number => compare(m, a, b),
): Value[] {
  m.spend(items.length * Math.ceil(Math.log2(items.length + 1)));
  return items.toSorted(order);
}
