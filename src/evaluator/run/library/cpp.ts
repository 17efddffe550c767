// The containers and algorithms of C++.
import { ANY, NULL } from "../../lower/types.js";
import {
  addEntry,
  allOf,
  append,
  findEntry,
  insert,
  isSet,
  refill,
  remove,
  removeEntry,
  store,
} from "../collections.js";
import { copy } from "../copying.js";
import { fixed } from "../decimals.js";
import type { Machine } from "../machine.js";
import { addressOf, cellOf, decayed, list, pointerTo, sizeValue, tuple } from "../make.js";
import { standIn } from "../show.js";
import { blank, convert, elementAt, read, typeOf, valuesOf } from "../typing.js";
import { isUnknown } from "../unknown.js";
import type { Int, List, Value, ValueCell } from "../values.js";
import { type LibraryRow, methodsOf, type RowTable } from "./row.js";
import * as shared from "./shared.js";
import type { Use } from "./use.js";

/** The index at which an iterator into `items` stands. */
function indexIn(m: Machine, items: List, use: Use, argument: number): number {
  const iterator = decayed(use.value(argument));
  return iterator.kind === "pointer" && iterator.list === items ? iterator.index : m.decline();
}

/** The cells from one iterator up to another. */
function cellsBetween(use: Use, m: Machine, argument = 0): ValueCell[] {
  const start = decayed(use.value(argument));
  if (start.kind !== "pointer") return m.decline();
  const length = indexIn(m, start.list, use, argument + 1) - start.index;
  if (length < 0 || length > start.list.cells.length) m.crash("index");
  m.spend(length);
  return Array.from({ length }, (_, index) => elementAt(m, start.list, start.index + index));
}

const valuesBetween = (use: Use, m: Machine, argument = 0): Value[] =>
  cellsBetween(use, m, argument).map((cell) => read(m, cell));

/** Puts what lies between two iterators in another order. */
const rearranging =
  (arrange: (items: Value[], m: Machine) => Value[]): LibraryRow =>
  (use, m) => {
    const [start, end] = [use.value(0), use.value(1)];
    if (start.kind === "library" && end.kind === "library" && start.holder) {
      if (start.name !== "begin" || end.name !== "end" || start.holder !== end.holder) m.decline();
      const letters = allOf(m, read(m, start.holder));
      return void store(m, start.holder, shared.joinedBy(m, "", arrange(letters, m)));
    }
    const cells = cellsBetween(use, m);
    const items = arrange(valuesBetween(use, m), m);
    for (const [index, cell] of cells.entries()) cell.value = items[index];
    if (cells[0]?.list) m.changed(cells[0].list);
  };

/** A reference to the item, or to one of its fields, is of no use from now on. */
function release(cell: ValueCell): void {
  if (cell.value?.kind === "record") cell.value.cells.forEach(release);
  cell.value = undefined;
  cell.isFreed = true;
}

function moved(cell: ValueCell): ValueCell {
  const { value, type, name, list } = cell;
  const fields = new Map<string, ValueCell>();
  if (value?.kind === "record") for (const [key, field] of value.cells) fields.set(key, moved(field));
  release(cell);
  return { value: value?.kind === "record" ? { ...value, cells: fields } : value, type, list, name };
}

function push(m: Machine, items: List, item: Value): void {
  append(m, items, item);
  if (items.style !== "vector" || items.isUnknown || items.cells.length <= (items.capacity ?? 0)) return;
  items.cells = items.cells.map((cell) => cell && moved(cell));
  items.capacity = Math.max(1, 2 * (items.cells.length - 1));
}

const pushBack: LibraryRow = (use, m) => push(m, use.list, use.value(0));
const emplace: LibraryRow = (use, m) => push(m, use.list, list(m, "arguments", use.values()));
const pop =
  (isLast: boolean): LibraryRow =>
  ({ list }, m) => {
    const index = isLast ? list.cells.length - 1 : 0;
    const cell = list.cells[index];
    list.capacity ??= list.cells.length;
    remove(m, list, index);
    if (cell) release(cell);
  };

export const CPP_CALLS: RowTable = {
  "make_pair make_tuple": (use, m) => {
    const cells = use.values().map((value) => cellOf(copy(m, decayed(value)), typeOf(value)));
    return tuple(m, cells);
  },
  tie: (use, m) => tuple(m, Array.from(use.values().keys(), use.cell, use)),
  max: shared.extremeOfTwo(1),
  min: shared.extremeOfTwo(-1),
  swap: (use, m) => {
    const [a, b] = [use.cell(0), use.cell(1)];
    const kept = convert(m, read(m, a), a.type);
    store(m, a, read(m, b));
    store(m, b, kept);
  },
  reverse: rearranging((items) => items.reverse()),
  sort: rearranging((items, m) => shared.sorted(m, items)),
  to_string: (use, m) => {
    const value = use.value(0);
    if (isUnknown(value) || value.kind === "int") return standIn(m, value) ?? String((value as Int).value);
    return Number.isFinite(use.number(0)) ? fixed(use.number(0), 6) : m.decline();
  },
};

export const CPP_METHODS: RowTable = {
  ...methodsOf("vector deque list stack queue std::array", { size: shared.size, empty: shared.isEmpty }),
  ...methodsOf("vector deque list std::array", {
    back: shared.last,
    front: shared.first,
    "begin cbegin": ({ list }) => pointerTo(list),
    "end cend": ({ list }) => pointerTo(list, list.cells.length),
    at: (use, m) => {
      const index = use.integer(0);
      if (index < 0 || index >= use.list.cells.length) m.crash("index", undefined, true);
      return read(m, elementAt(m, use.list, index));
    },
  }),
  ...methodsOf("vector deque list", {
    push_back: pushBack,
    emplace_back: emplace,
    pop_back: pop(true),
    clear: shared.clear,
    insert: (use, m) => {
      const at = indexIn(m, use.list, use, 0);
      const items = use.count === 3 ? valuesBetween(use, m, 1) : [use.value(1)];
      for (const [index, item] of items.entries()) insert(m, use.list, at + index, item);
    },
    erase: (use, m) => void remove(m, use.list, indexIn(m, use.list, use, 0)),
    reserve: (use) => {
      use.list.capacity = Math.max(use.list.capacity ?? 0, use.integer(0));
    },
    resize: (use, m) => {
      const { list } = use;
      const filler = use.optional(1) ?? blank(m, list.of, true) ?? m.decline();
      const length = use.integer(0) < 0 ? m.decline() : use.integer(0);
      m.allocate(length);
      const kept = valuesOf(m, list);
      const items = Array.from({ length }, (_, index) => kept[index] ?? convert(m, filler, list.of));
      refill(m, list, items);
    },
  }),
  ...methodsOf("deque list", { push_front: shared.addFirst, pop_front: pop(false) }),
  ...methodsOf("stack queue", { push: shared.addLast, emplace }),
  ...methodsOf("stack", { pop: pop(true), top: shared.last }),
  ...methodsOf("queue", { pop: pop(false), front: shared.first, back: shared.last }),
  ...methodsOf("map unordered_map", {
    at: (use, m) => read(m, findEntry(m, use.map, use.value(0)) ?? m.crash("key")),
  }),
  ...methodsOf("map unordered_map set unordered_set", {
    size: shared.entryCount,
    empty: shared.hasNoKeys,
    clear: shared.clearEntries,
    "count contains": (use, m) => sizeValue(m, findEntry(m, use.map, use.value(0)) ? 1 : 0),
    insert: (use, m) => addEntry(m, use.map, use.value(0)),
    erase: (use, m) => sizeValue(m, Number(removeEntry(m, use.map, use.value(0)))),
    // An iterator from `find` can be read and compared with `end()`, but not moved.
    end: () => NULL,
    find: (use, m) => {
      const cell = findEntry(m, use.map, use.value(0));
      const key = cellOf(convert(m, use.value(0), use.map.key), use.map.key);
      return cell ? addressOf(m, isSet(use.map) ? key : cellOf(tuple(m, [key, cell]), ANY)) : NULL;
    },
  }),
};
