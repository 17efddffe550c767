// The containers and algorithms of C++.

import { Buffer } from "node:buffer";
import { findEntry, insert, lettersOf, refill, remove, store } from "../collections.js";
import { fixed } from "../decimals.js";
import type { Machine } from "../machine.js";
import { bool, character, composed, decayed, list, pointerTo, sizeValue } from "../make.js";
import { blank, convert, elementAt, read, valuesOf } from "../typing.js";
import type { List } from "../values.js";
import { type LibraryRow, methodsOf, type RowTable } from "./row.js";
import {
  addFirst,
  addLast,
  clear,
  extremeOfTwo,
  first,
  giving,
  isEmpty,
  last,
  removeFirst,
  removeLast,
  reverse,
  size,
  sorted,
} from "./shared.js";
import type { Use } from "./use.js";

/** The index at which an iterator into `items` stands. */
function indexIn(m: Machine, items: List, use: Use, argument: number): number {
  const iterator = decayed(use.value(argument));
  return iterator.kind === "pointer" && iterator.list === items ? iterator.index : m.decline();
}

/** The container that `begin(), end()` go through. */
function wholeRange(use: Use, m: Machine): List {
  const start = decayed(use.value(0));
  const items = start.kind === "pointer" && start.index === 0 ? start.list : m.decline();
  return indexIn(m, items, use, 1) === items.cells.length ? items : m.decline();
}

const emplace: LibraryRow = (use, m) =>
  insert(m, use.list, use.list.cells.length, list(m, "arguments", use.values()));

export const CPP_CALLS: RowTable = {
  make_pair: (use, m) => list(m, "braces", [use.value(0), use.value(1)]),
  max: extremeOfTwo(1),
  min: extremeOfTwo(-1),
  swap: (use, m) => {
    const [a, b] = [use.cell(0), use.cell(1)];
    const kept = convert(m, read(m, a), a.type);
    store(m, a, read(m, b));
    store(m, b, kept);
  },
  reverse: (use, m) => reverse(m, wholeRange(use, m)),
  sort: (use, m) => refill(m, wholeRange(use, m), sorted(m, valuesOf(m, wholeRange(use, m)))),
  to_string: (use, m) => {
    const value = use.value(0);
    const digits =
      value.kind === "int"
        ? String(value.value)
        : Number.isFinite(use.number(0))
          ? fixed(use.number(0), 6)
          : m.decline();
    return composed(
      m,
      use.pieces(() => digits),
    );
  },
};

export const CPP_METHODS: RowTable = {
  ...methodsOf("vector deque list stack queue", { size, empty: isEmpty }),
  ...methodsOf("vector deque list", {
    push_back: addLast,
    emplace_back: emplace,
    pop_back: giving(undefined, removeLast),
    back: last,
    front: first,
    clear,
    "begin cbegin": ({ list }) => pointerTo(list),
    "end cend": ({ list }) => pointerTo(list, list.cells.length),
    at: (use, m) => {
      const index = use.integer(0);
      if (index < 0 || index >= use.list.cells.length) m.crash("index", undefined, true);
      return read(m, elementAt(m, use.list, index));
    },
    insert: (use, m) => insert(m, use.list, indexIn(m, use.list, use, 0), use.value(1)),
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
    size: ({ map }, m) => sizeValue(m, map.entries.size),
    count: (use, m) => sizeValue(m, findEntry(m, use.map, use.value(0)) ? 1 : 0),
    at: (use, m) => read(m, findEntry(m, use.map, use.value(0)) ?? m.crash("key")),
    clear: ({ map }) => map.entries.clear(),
  }),
  ...methodsOf("text", {
    "size length": ({ string }, m) => sizeValue(m, Buffer.byteLength(string)),
    empty: ({ string }) => bool(string === ""),
    c_str: ({ string }) => ({ kind: "text", value: string }),
    at: (use, m) =>
      character(m, lettersOf(m, use.string)[use.integer(0)] ?? m.crash("index", undefined, true)),
  }),
};
