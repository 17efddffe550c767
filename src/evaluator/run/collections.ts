// Lists, maps and texts as things to look into, change and go through.
import type { Type } from "../lower/form.js";
import { TRUE, UNLIMITED } from "../lower/types.js";
import type { Machine } from "./machine.js";
import { cellOf, character, int, isTuple, list, table, text, tuple } from "./make.js";
import { blank, convert, elementAt, fieldValues, read, valuesOf } from "./typing.js";
import type { Dictionary, List, Value, ValueCell } from "./values.js";

/** Adding or removing at the front moves everything, but far faster than a step. */
const MOVES_A_STEP = 256;
const ARRAY_INDEX = /^(?:0|[1-9]\d{0,8})$/;

export function store(m: Machine, cell: ValueCell, value: Value): Value {
  if (cell.isConstant && cell.value) m.crash("constant", cell.name);
  if (cell.type.kind === "array" && m.rules.isNative) m.decline();
  const stored = convert(m, value, cell.type);
  const old = cell.value;
  // In C++ the variable is the object, and references to it must see the new contents.
  if (m.rules.isNative && old?.kind === "list" && stored.kind === "list") {
    refill(m, old, valuesOf(m, stored));
    return old;
  }
  if (m.rules.isNative && old?.kind === "record" && stored.kind === "record") {
    const fields = [...stored.cells.values()];
    for (const [index, field] of [...old.cells.values()].entries()) {
      const given = fields[index]?.value;
      field.value = given && isTuple(old) ? convert(m, given, field.type) : given;
    }
    return old;
  }
  cell.value = stored;
  if (cell.list) m.changed(cell.list);
  return stored;
}

function checkChangeable(m: Machine, changed: List): void {
  if (changed.style === "tuple" || changed.style === "fixed") m.decline();
}

export function insert(m: Machine, into: List, index: number, given: Value): void {
  checkChangeable(m, into);
  if (given.kind === "none" && into.style === "ArrayDeque") m.crash("null");
  if (index < 0 || index > into.cells.length) m.crash("index");
  m.allocate(2);
  m.spend(Math.floor((into.cells.length - index) / MOVES_A_STEP));
  const value = convert(m, given, into.of);
  const cell = { value, type: into.of, list: into };
  if (index === into.cells.length) into.cells.push(cell);
  else into.cells.splice(index, 0, cell);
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
  if (index === from.cells.length - 1) from.cells.pop();
  else from.cells.splice(index, 1);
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
function keyId(m: Machine, map: Dictionary, key: Value): string {
  if (key.kind === "text")
    return map.style === "Object"
      ? m.scanned(key.value)
      : JSON.stringify(m.scanned(key.value)) + (key.isEnum ?? "");
  if (key.kind === "none" && map.style.startsWith("Tree")) m.decline();
  const isByContents =
    key.kind === "list" &&
    (key.style === "tuple" || (m.rules.isTyped && /vector|::|List|fixed/.test(key.style)));
  const parts = isTuple(key) ? fieldValues(m, key) : isByContents ? valuesOf(m, key) : undefined;
  if (parts) return `(${parts.map((part) => keyId(m, map, part))})`;
  if (key.kind === "bool")
    return String(map.style === "dict" || map.style === "set" ? Number(key.value) : key.value);
  // Java's Integer is no Long, and JavaScript's BigInt no number.
  if (key.kind === "int" && /Map|Set/.test(map.style)) return `${key.value}/${key.type.bits}`;
  return key.kind === "int" || key.kind === "float" || key.kind === "none" ? String(key.value) : m.decline();
}

export function findEntry(m: Machine, map: Dictionary, key: Value): ValueCell | undefined {
  return map.entries.get(keyId(m, map, soughtKey(m, map, key)))?.cell;
}

/** Java looks for a key as it is, where C++ converts it. */
const soughtKey = (m: Machine, map: Dictionary, key: Value): Value =>
  m.rules.isNative ? convert(m, key, map.key) : key;

/** The cell for a key, made if need be. */
export function entryFor(m: Machine, map: Dictionary, given: Value, first?: Value): ValueCell {
  const key = convert(m, given, map.key);
  const id = keyId(m, map, key);
  if (id === "__proto__") m.decline();
  const found = map.entries.get(id);
  if (found) return found.cell;
  m.allocate(4 + (id.length >> 4));
  const fresh = (): Value | undefined =>
    map.fallback ? m.apply(map.fallback) : blank(m, map.of, m.rules.isTyped === true);
  const cell = cellOf(isSet(map) ? TRUE : (first ?? fresh()), map.of);
  map.entries.set(id, { key: map.style === "Object" ? { kind: "text", value: id } : key, cell });
  return cell;
}

export function removeEntry(m: Machine, map: Dictionary, key: Value): boolean {
  return map.entries.delete(keyId(m, map, soughtKey(m, map, key)));
}

export const isSet = (value: Value): boolean => value.kind === "map" && /set$/i.test(value.style);

export function setOf(m: Machine, style: string, items: Value[]): Dictionary {
  const made = table(style);
  for (const item of items) entryFor(m, made, item);
  return made;
}

export function dictionaryOf(m: Machine, style: string, entries: Value[][]): Dictionary {
  const made = table(style);
  for (const [key = m.decline(), value = m.decline(), more] of entries)
    entryFor(m, made, key).value = more ? m.decline() : value;
  return made;
}

/** Adds an item to a C++ set, or a pair to a map, unless its key is there. */
export function addEntry(m: Machine, map: Dictionary, item: Value): void {
  const parts = isSet(map) ? [item] : isTuple(item) ? fieldValues(m, item) : allOf(m, item);
  const [key = m.decline(), value = TRUE] = parts;
  if (!findEntry(m, map, key)) entryFor(m, map, key, convert(m, value, map.of));
}

export function mapOf(m: Machine, { style, key, of }: Type & { kind: "map" }, items: Value[]): Dictionary {
  const made = table(style, key, of);
  for (const item of items) addEntry(m, made, item);
  return made;
}

/** In the map's own order, which for a hash table is not followed. */
function inOrder(m: Machine, map: Dictionary): { key: Value; cell: ValueCell }[] {
  const { style, entries } = map;
  m.spend(entries.size * Math.log2(entries.size + 2));
  if (m.rules.isTyped && /^(?:map|set|Tree\w+)$/.test(style))
    return [...entries.values()].sort((a, b) => m.stages.compare(m, a.key, b.key));
  if (entries.size > 1 && /^(?:Hash|unordered|set$)/.test(style)) m.decline();
  const rank = (id: string): number =>
    style === "Object" && ARRAY_INDEX.test(id) ? Number(id) : Number.MAX_SAFE_INTEGER;
  return [...entries].sort(([a], [b]) => rank(a) - rank(b)).map(([, entry]) => entry);
}

export const entriesOf = (m: Machine, map: Dictionary): [Value, Value][] =>
  inOrder(m, map).map(({ key, cell }) => [key, read(m, cell)]);
export const keysOf = (m: Machine, map: Dictionary): Value[] => inOrder(m, map).map(({ key }) => key);

/** What `pick` makes of each entry when its turn comes. */
export function* through(
  m: Machine,
  map: Dictionary,
  pick = (key: Value, _: ValueCell) => key,
): Generator<Value> {
  const { size } = map.entries;
  for (const { key, cell } of inOrder(m, map)) {
    yield pick(key, cell);
    if (map.entries.size !== size) m.decline();
  }
}

/** Goes through a collection, and sees the changes that are made to it on the way. */
export function iterate(m: Machine, items: Value): Generator<Value> {
  // What is no collection fails at once, even if no item is ever asked for.
  if (items.kind === "none") m.crash("null");
  if (items.kind === "int" || items.kind === "float") m.crash("type");
  return /^(?:bool|record|class|function)$/.test(items.kind) ? m.decline() : itemsIn(m, items);
}

function* itemsIn(m: Machine, items: Value): Generator<Value> {
  if (items.kind === "range") {
    for (let index = 0n; index < items.length; index++)
      yield int(items.start + index * items.step, UNLIMITED);
  } else if (items.kind === "list") {
    const { length } = items.cells;
    if (items.style === "stack" || items.style === "queue") m.decline();
    for (let index = 0; index < items.cells.length; index++) {
      yield read(m, elementAt(m, items, index));
      if ((m.rules.isTyped || items.style === "deque") && items.cells.length !== length) m.decline();
    }
  } else if (items.kind === "iterator") {
    yield* items.items;
  } else if (items.kind === "text") {
    for (const letter of m.rules.lettersOf(m, items.value)) yield character(m, letter);
  } else if (items.kind === "library" && items.name === "sys.stdin") {
    for (let line = m.input.line(); line !== undefined; line = m.input.line()) yield text(m, `${line}\n`);
  } else if (items.kind === "map" && items.style !== "Object") {
    yield* through(m, items, (key, cell) => {
      if (isSet(items) || items.style === "dict") return key;
      return m.rules.isNative
        ? tuple(m, [cellOf(key, items.key), cell])
        : list(m, "list", [key, read(m, cell)]);
    });
  } else m.decline();
}

export function allOf(m: Machine, items: Value): Value[] {
  if (items.kind === "list" && (items.style === "tuple" || items.style === "list")) return valuesOf(m, items);
  if (items.kind === "range" && items.length > m.limits.memory) m.exceed("memory");
  return gathered(m, iterate(m, items));
}

/** Pays for each item as it comes, since there may be no end to them. */
export function gathered(m: Machine, items: Iterable<Value>, words = 2): Value[] {
  const all: Value[] = [];
  for (const item of items) {
    m.spend(1);
    m.allocate(words);
    all.push(item);
  }
  return all;
}

/** Goes no further than the first that passes. */
export function someOf(m: Machine, items: Value, passes: (item: Value) => boolean): boolean {
  for (const item of iterate(m, items)) {
    m.spend(1);
    if (passes(item)) return true;
  }
  return false;
}

/** The items, for a use in which their order does not show. */
export function unordered(m: Machine, items: Value): Value[] {
  if (items.kind !== "map" || !isSet(items)) return allOf(m, items);
  m.spend(items.entries.size);
  return [...items.entries.values()].map(({ key }) => key);
}
