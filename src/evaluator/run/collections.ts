// Lists, maps and texts as things to look into, change and go through.

import { NULL, UNDEFINED, UNLIMITED } from "../lower/types.js";
import type { Machine } from "./machine.js";
import { character, int, list, text, whole } from "./make.js";
import { blank, convert, elementAt, read, valuesOf } from "./typing.js";
import type { Dictionary, List, Value, ValueCell } from "./values.js";

/** Adding or removing at the front moves everything, but far faster than a step. */
const MOVES_A_STEP = 256;
const ARRAY_INDEX = /^(?:0|[1-9]\d{0,8})$/;

export function store(m: Machine, cell: ValueCell, value: Value, isCast = false): Value {
  if (cell.isConstant) m.crash("constant", cell.name);
  if (cell.type.kind === "array" && m.isC) m.decline();
  const stored = convert(m, value, cell.type, isCast);
  const old = cell.value;
  // In C++ the variable is the object, and references to it must see the new contents.
  if (m.isC && old?.kind === "list" && stored.kind === "list") {
    refill(m, old, valuesOf(m, stored));
    return old;
  }
  if (m.isC && old?.kind === "record" && stored.kind === "record") {
    for (const [name, field] of old.scope.cells)
      if (name !== "this") field.value = stored.scope.cells.get(name)?.value;
    return old;
  }
  cell.value = stored;
  if (cell.list) m.changed(cell.list);
  return stored;
}

function checkChangeable(m: Machine, changed: List): void {
  if (changed.style === "tuple" || changed.style === "iterator" || changed.style === "fixed") m.decline();
}

export function insert(m: Machine, into: List, index: number, given: Value): void {
  checkChangeable(m, into);
  if (index < 0 || index > into.cells.length) m.crash("index");
  m.allocate(1);
  m.spend(Math.floor((into.cells.length - index) / MOVES_A_STEP));
  const value = convert(m, given, into.of);
  into.cells.splice(index, 0, { value, type: into.of, list: into });
  m.changed(into);
}

export function append(m: Machine, to: List, given: Value): void {
  if (!to.isUnknown) insert(m, to, to.cells.length, given);
}

export function itemAt(m: Machine, from: List, index: number): Value {
  return from.cells.length === 0 ? m.crash("empty") : read(m, elementAt(m, from, index));
}

export function remove(m: Machine, from: List, index: number): Value {
  checkChangeable(m, from);
  const value = itemAt(m, from, index);
  m.spend(Math.floor((from.cells.length - index) / MOVES_A_STEP));
  from.cells.splice(index, 1);
  m.changed(from);
  return value;
}

export function refill(m: Machine, changed: List, items: Value[]): void {
  checkChangeable(m, changed);
  m.allocate(items.length);
  changed.cells = items.map((value) => ({ value, type: changed.of, list: changed }));
  m.changed(changed);
}

/** The same text for keys that a map takes to be the same. */
function keyId(m: Machine, key: Value): string {
  if (key.kind === "text") {
    m.spend(key.value.length >> 6);
    return m.language === "javascript" ? key.value : JSON.stringify(key.value);
  }
  if (key.kind === "list" && key.style === "tuple")
    return `(${valuesOf(m, key).map((part) => keyId(m, part))})`;
  if (key.kind === "bool" && m.language === "python") return String(Number(key.value));
  if (key.kind === "int" && m.language === "java") return `${key.value}/${key.type.bits}`;
  return key.kind === "int" || key.kind === "float" || key.kind === "none" ? String(key.value) : m.decline();
}

export function findEntry(m: Machine, map: Dictionary, key: Value): ValueCell | undefined {
  return map.entries.get(keyId(m, convert(m, key, map.key)))?.cell;
}

/** The cell for a key, made if need be. */
export function entryFor(m: Machine, map: Dictionary, given: Value): ValueCell {
  const key = convert(m, given, map.key);
  const id = keyId(m, key);
  if (id === "__proto__") m.decline();
  const found = map.entries.get(id);
  if (found) return found.cell;
  m.allocate(4 + (id.length >> 4));
  const cell = { value: map.fallback ?? blank(m, map.of, m.isCompiled), type: map.of };
  map.entries.set(id, { key: m.language === "javascript" ? { kind: "text", value: id } : key, cell });
  return cell;
}

export function removeEntry(m: Machine, map: Dictionary, key: Value): void {
  map.entries.delete(keyId(m, convert(m, key, map.key)));
}

/** In the map's own order, which for a hash table is not followed. */
export function entriesOf(m: Machine, map: Dictionary): [Value, Value][] {
  m.spend(map.entries.size);
  if (m.isCompiled && map.style !== "LinkedHashMap") m.decline();
  const rank = (id: string): number =>
    m.language === "javascript" && ARRAY_INDEX.test(id) ? Number(id) : Number.MAX_SAFE_INTEGER;
  return [...map.entries]
    .sort(([a], [b]) => rank(a) - rank(b))
    .map(([, { key, cell }]) => [key, read(m, cell)]);
}

export const keysOf = (m: Machine, map: Dictionary): Value[] => entriesOf(m, map).map(([key]) => key);
export const contentsOf = (m: Machine, map: Dictionary): Value[] =>
  entriesOf(m, map).map(([, value]) => value);

/** The characters of a text, as its language counts them. */
export function lettersOf(m: Machine, value: string): string[] {
  m.spend(value.length >> 3);
  if (m.isC && /[^\0-\x7f]/.test(value)) m.decline();
  return m.language === "python" ? [...value] : value.split("");
}

/** Goes through a collection, and sees the changes that are made to it on the way. */
export function* iterate(m: Machine, items: Value): Generator<Value> {
  if (items.kind === "range") {
    for (let index = 0n; index < items.length; index++)
      yield int(items.start + index * items.step, UNLIMITED);
  } else if (items.kind === "list") {
    const { length } = items.cells;
    if (items.style === "stack" || items.style === "queue" || (items.style === "set" && length > 1))
      m.decline();
    for (let index = 0; index < items.cells.length; index++) {
      yield read(m, elementAt(m, items, index));
      if (m.isCompiled && items.cells.length !== length) m.decline();
    }
    if (items.style === "iterator") items.cells = [];
  } else if (items.kind === "text" && m.language !== "java") {
    for (const letter of lettersOf(m, items.value)) yield character(m, letter);
  } else if (items.kind === "library" && items.name === "sys.stdin") {
    for (let line = m.input.line(); line !== undefined; line = m.input.line()) yield text(m, `${line}\n`);
  } else if (items.kind === "map" && m.language === "python") {
    yield* keysOf(m, items);
  } else if (items.kind === "int" || items.kind === "float" || items.kind === "none") {
    m.crash(items.kind === "none" ? "null" : "type");
  } else m.decline();
}

export function allOf(m: Machine, items: Value): Value[] {
  if (items.kind === "range") m.allocate(Number(items.length));
  const all = [...iterate(m, items)];
  m.spend(all.length);
  return all;
}

export const nothing = (m: Machine): Value => (m.language === "javascript" ? UNDEFINED : NULL);

export const pairs = (m: Machine, items: [Value, Value][]): Value[] =>
  items.map((pair) => list(m, m.language === "python" ? "tuple" : "list", pair));

export const numbered = (m: Machine, items: Value[], from = 0): Value[] =>
  pairs(
    m,
    items.map((item, index) => [whole(m, from + index), item]),
  );
