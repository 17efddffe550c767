import { NULL } from "../../lower/types.js";
import { allOf, append, findEntry, insert, itemAt, refill, remove, removeEntry } from "../collections.js";
import { compare, isEqual } from "../comparing.js";
import { padded } from "../format.js";
import { Exit, type Machine } from "../machine.js";
import { float, int, list, repeat, reserveText, sizeValue, text } from "../make.js";
import { arithmetic, fit, numeric, power, promoted } from "../numbers.js";
import { printable, show } from "../show.js";
import { valuesOf } from "../typing.js";
import { isUnknown, unknown } from "../unknown.js";
import type { Float, Int, List, Value } from "../values.js";
import type { LibraryRow, RowTable } from "./row.js";
import type { Use } from "./use.js";

export const ignore: LibraryRow = (use) => void use.values();
export const exit: LibraryRow = () => {
  throw new Exit();
};

export const readLine: LibraryRow = (_, m) => m.input.line() ?? NULL;

export const addLast: LibraryRow = (use, m) => append(m, use.list, use.value(0));
export const addFirst: LibraryRow = (use, m) => insert(m, use.list, 0, use.value(0));
export const removeLast: LibraryRow = ({ list }, m) => remove(m, list, list.cells.length - 1);
export const removeFirst: LibraryRow = ({ list }, m) => remove(m, list, 0);
export const last: LibraryRow = ({ list }, m) => itemAt(m, list, list.cells.length - 1);
export const first: LibraryRow = ({ list }, m) => itemAt(m, list, 0);
export const size: LibraryRow = ({ list }, m) => sizeValue(m, list.cells.length);
export const isEmpty: LibraryRow = ({ list }) => list.cells.length === 0;
export const clear: LibraryRow = ({ list }, m) => refill(m, list, []);
export const copy: LibraryRow = (use, m) => list(m, use.list.style, valuesOf(m, use.list), use.list.of);
export const contains: LibraryRow = (use, m) => indexOf(m, use.list, use.value(0)) >= 0;
export const position: LibraryRow = (use, m) => indexOf(m, use.list, use.value(0));
export const addAll: LibraryRow = (use, m) => {
  for (const item of allOf(m, use.value(0))) append(m, use.list, item);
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

/** Java and JavaScript have these names for them. */
export const TEXT = {
  toUpperCase: ({ string }) => string.toUpperCase(),
  toLowerCase: ({ string }) => string.toLowerCase(),
  trim: ({ string }) => string.trim(),
  startsWith: (use) => use.string.startsWith(use.text(0)),
  endsWith: (use) => use.string.endsWith(use.text(0)),
  repeat: (use, m) => (use.integer(0) < 0 ? m.decline() : repeat(m, use.string, use.integer(0))),
  indexOf: (use, m) => {
    const sought = use.value(0);
    if (sought.kind === "int" && !sought.type.character) m.decline();
    return use.string.indexOf(show(m, sought), use.integer(1, 0));
  },
} satisfies RowTable;
export const includes: LibraryRow = (use) => use.string.includes(use.text(0));

export function joinedBy(m: Machine, separator: string, items: Value[]): Value {
  reserveText(m, items.length * separator.length);
  return text(m, items.map((item) => printable(m, item)).join(separator));
}

/** The text with the second argument wherever `sought` was. */
export function replacing(use: Use, m: Machine, sought: string | RegExp): string {
  const parts = use.string.split(sought || m.decline());
  reserveText(m, parts.length * use.text(1).length);
  return parts.join(use.text(1));
}

/** A clock's reading stays as it is. */
export const reading: LibraryRow = ({ self }, m) => (isUnknown(self) ? self : m.decline());

/** The patterns at which input is split. A student's own never reaches the host's regular expressions. */
const PATTERNS = new Map(
  [/\s+/, /\s/, / /, / +/, /\n/, /\r/, /\r?\n/, /,/].map((pattern) => [pattern.source, pattern]),
);
export const patternOf = (m: Machine, source: string): RegExp => PATTERNS.get(source) ?? m.decline();

export const entryCount: LibraryRow = ({ map }, m) => sizeValue(m, map.entries.size);
export const hasKey: LibraryRow = (use, m) => findEntry(m, use.map, use.value(0)) !== undefined;
export const hasNoKeys: LibraryRow = ({ map }) => map.entries.size === 0;
export const clearEntries: LibraryRow = ({ map }) => map.entries.clear();
export const removeKey: LibraryRow = (use, m) => removeEntry(m, use.map, use.value(0));

export const toText: LibraryRow = (use) => use.shown();

/** The one character to pad with. */
export const fillOf = (use: Use, m: Machine): string =>
  use.text(1, " ").length === 1 ? use.text(1, " ") : m.decline();
export const justify =
  (align: string): LibraryRow =>
  (use, m) =>
    text(m, padded(m, use.string, use.integer(0), align, fillOf(use, m)));

export const onFloat =
  (work: (value: number) => number): LibraryRow =>
  (use, m) =>
    isUnknown(use.value(0)) ? unknown(m, float(0)) : float(work(use.number(0)));

/** A clock's reading, which can be printed but never decides anything. */
export const clock =
  (like: Int | Float): LibraryRow =>
  (use, m) => {
    if (m.rules.isTyped) use.values();
    return unknown(m, like);
  };
export const pow: LibraryRow = (use, m) => float(power(m, use.number(0), use.number(1)));

export const abs: LibraryRow = (use, m) => {
  const number = numeric(m, use.value(0)) ?? m.decline();
  return number.kind === "float"
    ? float(Math.abs(number.value))
    : fit(m, number.value < 0n ? -number.value : number.value, promoted(number.type));
};

/** `max` or `min` of two numbers, in the type of their sum. */
export const extremeOfTwo =
  (sign: number): LibraryRow =>
  (use, m) => {
    const [a, b] = [use.value(0), use.value(1)];
    const isOneType =
      a.kind === "int" && b.kind === "int" ? promoted(a.type) === promoted(b.type) : a.kind === b.kind;
    const best = compare(m, b, a) * sign > 0 ? b : a;
    if (m.rules.isNative) return isOneType ? best : m.decline();
    const [number = m.decline(), other = m.decline()] = [best, best === a ? b : a].map((it) =>
      numeric(m, it),
    );
    return arithmetic(m, "+", number, other.kind === "int" ? int(0, other.type) : float(0));
  };

export function sorted<T = Value>(
  m: Machine,
  items: T[],
  order = (a: T, b: T): number => compare(m, a as Value, b as Value),
): T[] {
  m.spend(items.length * Math.ceil(Math.log2(items.length + 1)));
  return items.toSorted(order);
}
