// Python's lists, tuples, dictionaries and sets, and the built-ins that go through them.
import {
  allOf,
  dictionaryOf,
  entriesOf,
  entryFor,
  findEntry,
  insert,
  isSet,
  iterate,
  keysOf,
  refill,
  remove,
  removeEntry,
  setOf,
  someOf,
  through,
  unordered,
} from "../collections.js";
import { compare, isEqual, isTrue } from "../comparing.js";
import type { Machine } from "../machine.js";
import { iterator, list, table, text, whole } from "../make.js";
import { binary } from "../operators.js";
import { read, valuesOf } from "../typing.js";
import type { List, Value } from "../values.js";
import { type LibraryRow, methodsOf, type RowTable } from "./row.js";
import * as shared from "./shared.js";
import type { Use } from "./use.js";

export function pythonLength(m: Machine, value: Value): number | undefined {
  if (value.kind === "text") return m.rules.lettersOf(m, value.value).length;
  if (value.kind === "list") return value.cells.length;
  if (value.kind === "iterator") return value.viewed?.entries.size ?? m.decline();
  if (value.kind === "map") return value.entries.size;
  if (value.kind === "range") return Number(value.length);
  const method = value.kind === "record" ? value.class.cells.get("__len__")?.value : undefined;
  const length = method?.kind === "function" ? m.apply({ ...method, self: value }) : undefined;
  return length && (length.kind === "int" ? Number(length.value) : m.decline());
}

const itemsAt = (use: Use, m: Machine): Value[] => (use.count > 0 ? allOf(m, use.value(0)) : []);
const collect =
  (style: string): LibraryRow =>
  (use, m) =>
    list(m, style, itemsAt(use, m));

function mapped(m: Machine, items: Value, change: (item: Value) => Value): Value {
  const given = iterate(m, items);
  function* changed(): Generator<Value> {
    for (const item of given) yield change(item);
  }
  return iterator(m, changed());
}

function* zipped(m: Machine, columns: Iterator<Value>[]): Generator<Value> {
  while (columns.length > 0) {
    const row: Value[] = [];
    for (const column of columns) {
      const { done, value } = column.next();
      if (done) return;
      row.push(value);
    }
    yield list(m, "tuple", row);
  }
}

function* backwards(m: Machine, items: List, length: number): Generator<Value> {
  for (let index = length - 1; index >= 0; index--) yield items.cells[index]?.value ?? m.decline();
}

const view =
  (pick: (m: Machine, key: Value, value: Value) => Value): LibraryRow =>
  ({ map }, m) => ({
    kind: "iterator",
    viewed: map,
    items: { [Symbol.iterator]: () => through(m, map, (key, cell) => pick(m, key, read(m, cell))) },
  });

/** By `key`, with equal items in their old order. A set may be given only where there is no key, and so no tie. */
function inOrder(use: Use, m: Machine, given: Value, sign: number): Value[] {
  const key = use.keyword("key");
  const items = (key ? allOf : unordered)(m, given);
  const keys = key ? items.map((item) => m.apply(key, item)) : items;
  const order = (a: number, b: number): number => sign * compare(m, keys[a] as Value, keys[b] as Value);
  return shared.sorted(m, [...items.keys()], order).map((index) => items[index] as Value);
}

function sort(use: Use, m: Machine, given: Value): Value[] {
  const isReversed = use.keyword("reverse");
  return inOrder(use, m, given, isReversed && isTrue(m, isReversed) ? -1 : 1);
}

const best =
  (sign: number): LibraryRow =>
  (use, m) =>
    inOrder(use, m, use.count === 1 ? use.value(0) : list(m, "tuple", use.values()), sign)[0] ?? m.decline();

function found(use: Use, m: Machine): number {
  const index = shared.indexOf(m, use.list, use.value(0));
  return index < 0 ? m.decline() : index;
}

export const COLLECTION_CALLS: RowTable = {
  len: (use, m) => pythonLength(m, use.value(0)) ?? m.crash("type"),
  list: collect("list"),
  tuple: collect("tuple"),
  "collections.deque": collect("deque"),
  set: (use, m) => setOf(m, "set", use.count > 0 ? unordered(m, use.value(0)) : []),
  dict: (use, m) => {
    const given = use.optional(0);
    const entries =
      given?.kind === "map" ? entriesOf(m, given) : itemsAt(use, m).map((pair) => allOf(m, pair));
    return dictionaryOf(m, "dict", [
      ...entries,
      ...[...use.keywords()].map(([name, value]) => [text(m, name), value]),
    ]);
  },
  "collections.defaultdict": (use) => ({ ...table("dict"), fallback: use.value(0) }),
  next: (use, m) => {
    const given = use.value(0);
    const [item] = given.kind === "iterator" && !given.viewed ? given.items : m.decline();
    return [item, use.optional(1)].find(Boolean) ?? m.decline();
  },
  reversed: (use, m) => {
    const given = use.value(0);
    if (given.kind === "iterator" || isSet(given)) m.decline();
    const items = given.kind === "list" ? given : list(m, "list", allOf(m, given));
    return iterator(m, backwards(m, items, items.cells.length));
  },
  sorted: (use, m) => sort(use, m, use.value(0)),
  enumerate: (use, m) => {
    const start = use.keyword("start") ?? use.optional(1) ?? whole(m, 0);
    let count = start.kind === "int" ? Number(start.value) : m.decline();
    return mapped(m, use.value(0), (item) => list(m, "tuple", [whole(m, count++), item]));
  },
  zip: (use, m) => {
    m.allocate(8 * use.count);
    const columns = use.values().map((items) => iterate(m, items));
    return iterator(m, zipped(m, columns));
  },
  map: (use, m) => mapped(m, use.value(1), (item) => m.apply(use.value(0), item)),
  sum: (use, m) => itemsAt(use, m).reduce((total, item) => binary(m, "+", total, item), whole(m, 0)),
  max: best(-1),
  min: best(1),
  any: (use, m) => someOf(m, use.value(0), (item) => isTrue(m, item)),
  all: (use, m) => !someOf(m, use.value(0), (item) => !isTrue(m, item)),
};

export const COLLECTION_METHODS: RowTable = {
  ...methodsOf("list deque", {
    append: shared.addLast,
    extend: shared.addAll,
    clear: shared.clear,
    copy: shared.copy,
    insert: (use, m) => insert(m, use.list, use.list.cells.slice(0, use.integer(0)).length, use.value(1)),
    remove: (use, m) => void remove(m, use.list, found(use, m)),
    reverse: ({ list }, m) => shared.reverse(m, list),
  }),
  ...methodsOf("list", {
    pop: (use, m) => {
      const index = use.integer(0, -1);
      return remove(m, use.list, index < 0 ? index + use.list.cells.length : index);
    },
    sort: (use, m) => refill(m, use.list, sort(use, m, use.list)),
  }),
  ...methodsOf("list tuple deque", {
    index: (use, m) => found(use, m),
    count: (use, m) => valuesOf(m, use.list).filter((item) => isEqual(m, item, use.value(0))).length,
  }),
  ...methodsOf("set", {
    add: (use, m) => void entryFor(m, use.map, use.value(0)),
    remove: (use, m) => (removeEntry(m, use.map, use.value(0)) ? undefined : m.crash("key")),
    pop: ({ map }, m) => {
      const [only = m.crash("key")] = keysOf(m, map);
      map.entries.clear();
      return only;
    },
  }),
  "set.clear dict.clear": shared.clearEntries,
  ...methodsOf("deque", { appendleft: shared.addFirst, pop: shared.removeLast, popleft: shared.removeFirst }),
  ...methodsOf("dict", {
    get: (use, m) => [findEntry(m, use.map, use.value(0))?.value, use.optional(1)].find(Boolean),
    keys: view((_, key) => key),
    values: view((_m, _key, value) => value),
    items: view((m, key, value) => list(m, "tuple", [key, value])),
    pop: (use, m) => {
      const value = read(m, findEntry(m, use.map, use.value(0)) ?? m.decline());
      removeEntry(m, use.map, use.value(0));
      return value;
    },
  }),
};
