// The containers and algorithms of C++.

import { ANY, NULL } from "../../lower/types.js";
import { stretchOf } from "../c-strings.js";
import {
  addEntry,
  allOf,
  findEntry,
  insert,
  isSet,
  refill,
  remove,
  removeEntry,
  store,
} from "../collections.js";
import { isTrue } from "../comparing.js";
import { copy } from "../copying.js";
import { fixed } from "../decimals.js";
import type { Machine } from "../machine.js";
import { addressOf, cellOf, decayed, list, pointerTo, sizeValue, text, tuple } from "../make.js";
import { binary } from "../operators.js";
import { standIn } from "../show.js";
import { blank, convert, elementAt, read, typeOf, valuesOf } from "../typing.js";
import type { List, Value, ValueCell } from "../values.js";
import { type LibraryRow, methodsOf, type RowTable } from "./row.js";
import {
  addFirst,
  addLast,
  clear,
  clearEntries,
  entryCount,
  extremeOfTwo,
  first,
  giving,
  hasNoKeys,
  isEmpty,
  joinedBy,
  last,
  removeFirst,
  removeLast,
  size,
  sorted,
} from "./shared.js";
import type { Use } from "./use.js";

/** The index at which an iterator into `items` stands. */
function indexIn(m: Machine, items: List, use: Use, argument: number): number {
  const iterator = decayed(use.value(argument));
  return iterator.kind === "pointer" && iterator.list === items ? iterator.index : m.decline();
}

/** The cells from one iterator up to another. */
function cellsBetween(use: Use, m: Machine, first = 0): ValueCell[] {
  const start = decayed(use.value(first));
  if (start.kind !== "pointer") return m.decline();
  const length = indexIn(m, start.list, use, first + 1) - start.index;
  if (length < 0 || length > start.list.cells.length) m.crash("index");
  m.spend(length);
  return Array.from({ length }, (_, index) => elementAt(m, start.list, start.index + index));
}

const valuesBetween = (use: Use, m: Machine, first = 0): Value[] =>
  cellsBetween(use, m, first).map((cell) => read(m, cell));

/** Puts what lies between two iterators in another order. */
const rearranging =
  (arrange: (items: Value[], use: Use, m: Machine) => Value[]): LibraryRow =>
  (use, m) => {
    const [start, end] = [use.value(0), use.value(1)];
    if (start.kind === "library" && end.kind === "library" && start.name === "begin" && start.holder) {
      const letters = allOf(m, stretchOf(m, start, end));
      return void store(m, start.holder, joinedBy(m, "", arrange(letters, use, m)));
    }
    const cells = cellsBetween(use, m);
    const items = arrange(valuesBetween(use, m), use, m);
    for (const [index, cell] of cells.entries()) cell.value = items[index];
    if (cells[0]?.list) m.changed(cells[0].list);
  };

/** The real `sort` keeps equal items in order only while it has no more than this many. */
const STABLE_LENGTH = 16;

const sort = rearranging((items, use, m) => {
  const isLess = use.optional(2);
  if (!isLess) return sorted(m, items);
  const precedes = (a: Value, b: Value): number => Number(isTrue(m, m.apply(isLess, a, b)));
  return sorted(m, items, (a, b) => {
    const order = precedes(b, a) - precedes(a, b);
    return order === 0 && items.length > STABLE_LENGTH ? m.decline() : order;
  });
});

const emplace: LibraryRow = (use, m) =>
  insert(m, use.list, use.list.cells.length, list(m, "arguments", use.values()));

export const CPP_CALLS: RowTable = {
  "make_pair make_tuple": (use, m) =>
    tuple(
      m,
      use.values().map((value) => cellOf(copy(m, decayed(value)), typeOf(value))),
    ),
  tie: (use, m) =>
    tuple(
      m,
      use.values().map((_, index) => use.cell(index)),
    ),
  max: extremeOfTwo(1),
  min: extremeOfTwo(-1),
  swap: (use, m) => {
    const [a, b] = [use.cell(0), use.cell(1)];
    const kept = convert(m, read(m, a), a.type);
    store(m, a, read(m, b));
    store(m, b, kept);
  },
  reverse: rearranging((items) => items.reverse()),
  sort,
  fill: (use, m) => {
    for (const cell of cellsBetween(use, m)) store(m, cell, use.value(2));
    use.value(2);
  },
  accumulate: (use, m) => {
    const start = use.value(2);
    return valuesBetween(use, m).reduce(
      (sum, item) => convert(m, binary(m, "+", sum, item), typeOf(start)),
      start,
    );
  },
  to_string: (use, m) => {
    const value = use.value(0);
    const digits =
      standIn(m, value) ??
      (value.kind === "int"
        ? String(value.value)
        : Number.isFinite(use.number(0))
          ? fixed(use.number(0), 6)
          : m.decline());
    return text(m, digits);
  },
};

export const CPP_METHODS: RowTable = {
  ...methodsOf("vector deque list stack queue std::array", { size, empty: isEmpty }),
  ...methodsOf("vector deque list std::array", {
    back: last,
    front: first,
    "begin cbegin": ({ list }) => pointerTo(list),
    "end cend": ({ list }) => pointerTo(list, list.cells.length),
    at: (use, m) => {
      const index = use.integer(0);
      if (index < 0 || index >= use.list.cells.length) m.crash("index", undefined, true);
      return read(m, elementAt(m, use.list, index));
    },
  }),
  "std::array.fill": (use, m) => {
    const filler = use.value(0);
    refill(
      m,
      use.list,
      Array.from(use.list.cells, () => convert(m, filler, use.list.of)),
    );
  },
  ...methodsOf("vector deque list", {
    push_back: addLast,
    emplace_back: emplace,
    pop_back: giving(undefined, removeLast),
    clear,
    insert: (use, m) => {
      const at = indexIn(m, use.list, use, 0);
      const items = use.count === 3 ? valuesBetween(use, m, 1) : [use.value(1)];
      for (const [index, item] of items.entries()) insert(m, use.list, at + index, item);
    },
    assign: (use, m) =>
      refill(
        m,
        use.list,
        valuesOf(
          m,
          convert(m, list(m, "arguments", use.values()), {
            kind: "list",
            style: "vector",
            of: use.list.of,
          }) as List,
        ),
      ),
    erase: (use, m) => void remove(m, use.list, indexIn(m, use.list, use, 0)),
    reserve: (use) => void use.integer(0),
    resize: (use, m) => {
      const { list } = use;
      const filler = use.optional(1) ?? blank(m, list.of, true) ?? m.decline();
      const length = use.integer(0) < 0 ? m.decline() : use.integer(0);
      m.allocate(length);
      const kept = valuesOf(m, list);
      refill(
        m,
        list,
        Array.from({ length }, (_, index) => kept[index] ?? convert(m, filler, list.of)),
      );
    },
  }),
  ...methodsOf("deque list", { push_front: addFirst, pop_front: giving(undefined, removeFirst) }),
  ...methodsOf("stack", { push: addLast, emplace, pop: giving(undefined, removeLast), top: last }),
  ...methodsOf("queue", {
    push: addLast,
    emplace,
    pop: giving(undefined, removeFirst),
    front: first,
    back: last,
  }),
  ...methodsOf("map unordered_map", {
    at: (use, m) => read(m, findEntry(m, use.map, use.value(0)) ?? m.crash("key")),
    emplace: (use, m) => addEntry(m, use.map, list(m, "braces", [use.value(0), use.value(1)])),
  }),
  ...methodsOf("map unordered_map set unordered_set", {
    size: entryCount,
    empty: hasNoKeys,
    clear: clearEntries,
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
