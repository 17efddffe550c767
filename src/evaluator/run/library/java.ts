import { ANY, boxed, INT, LONG, NULL, TRUE, UNLIMITED } from "../../lower/types.js";
import { entryFor, findEntry, insert, keysOf, refill, remove, store } from "../collections.js";
import { isEqual } from "../comparing.js";
import type { Machine } from "../machine.js";
import { bool, int, list, text } from "../make.js";
import { arithmetic, truncated } from "../numbers.js";
import { bracketed, printable, show } from "../show.js";
import { convert, elementAt, read, valuesOf } from "../typing.js";
import { IO_CALLS, IO_METHODS, parsed } from "./java-io.js";
import { TEXT_CALLS, TEXT_METHODS } from "./java-text.js";
import { type LibraryRow, methodsOf, named, Rows, type RowTable } from "./row.js";
import * as shared from "./shared.js";
import type { Use } from "./use.js";

const MAPS = "HashMap LinkedHashMap TreeMap";
const SETS = "HashSet LinkedHashSet TreeSet";
const LISTS = "List ArrayList LinkedList Stack Vector fixed";
const DEQUES = "Deque ArrayDeque LinkedList Queue";

/** A method of `BigInteger`. */
const big =
  (operator: string): LibraryRow =>
  (use, m) => {
    const [a, b] = [use.self, use.value(0)];
    return a.kind === "int" && a.type === UNLIMITED && b.kind === "int"
      ? arithmetic(m, operator, a, int(b.value, UNLIMITED))
      : m.decline();
  };

const add: LibraryRow = (use, m) => {
  if (use.count === 2) return insert(m, use.list, use.integer(0), use.value(1));
  return shared.giving(TRUE, shared.addLast)(use, m);
};

/** An `int` is a position, and anything else is an item to look for. */
const removeItem: LibraryRow = (use, m) => {
  const given = use.optional(0);
  if (!given) return shared.removeFirst(use, m);
  const isPosition = given.kind === "int" && !given.type.boxed && given.type.bits <= 32;
  if (isPosition) return use.list.style.includes("Deque") ? m.decline() : remove(m, use.list, use.integer(0));
  const index = shared.indexOf(m, use.list, given);
  if (index >= 0) remove(m, use.list, index);
  return bool(index >= 0);
};

const COLLECTIONS: RowTable = {
  ...methodsOf(`${LISTS} ${DEQUES}`, {
    add,
    remove: removeItem,
    addAll: shared.addAll,
    size: shared.size,
    isEmpty: shared.isEmpty,
    clear: shared.clear,
    contains: shared.contains,
    toString: (use: Use, m: Machine) => text(m, bracketed(m, use.list)),
    equals: (use, m) => isEqual(m, use.self, use.value(0)),
  }),
  ...methodsOf(LISTS, {
    "get elementAt": (use, m) => read(m, elementAt(m, use.list, use.integer(0))),
    set: (use, m) => {
      if (use.list.style === "fixed") m.decline();
      const cell = elementAt(m, use.list, use.integer(0));
      const old = read(m, cell);
      store(m, cell, use.value(1));
      return old;
    },
    indexOf: shared.position,
  }),
  ...methodsOf(DEQUES, {
    "addLast offerLast offer": shared.addLast,
    "addFirst offerFirst": shared.addFirst,
    removeLast: shared.removeLast,
    removeFirst: shared.removeFirst,
    getLast: shared.last,
    getFirst: shared.first,
    push: (use, m) => {
      use.list.isTopFirst = true;
      return shared.addFirst(use, m);
    },
    pop: shared.removeFirst,
    "poll pollFirst": shared.orIfEmpty(NULL, shared.removeFirst),
    pollLast: shared.orIfEmpty(NULL, shared.removeLast),
    "peek peekFirst": shared.orIfEmpty(NULL, shared.first),
    peekLast: shared.orIfEmpty(NULL, shared.last),
  }),
  ...methodsOf("Stack", {
    push: (use, m) => shared.giving(use.value(0), shared.addLast)(use, m),
    pop: shared.removeLast,
    "peek lastElement": shared.last,
    empty: shared.isEmpty,
  }),
  ...methodsOf(`${MAPS} ${SETS}`, {
    size: shared.entryCount,
    isEmpty: shared.hasNoKeys,
    clear: shared.clearEntries,
  }),
  ...methodsOf(SETS, {
    add: (use, m) => !findEntry(m, use.map, use.value(0)) && Boolean(entryFor(m, use.map, use.value(0))),
    contains: shared.hasKey,
    remove: shared.removeKey,
  }),
  ...methodsOf(MAPS, {
    put: (use, m) => {
      const cell = entryFor(m, use.map, use.value(0));
      const old = cell.value ?? NULL;
      store(m, cell, use.value(1));
      return old;
    },
    get: (use, m) => findEntry(m, use.map, use.value(0))?.value ?? NULL,
    getOrDefault: (use, m) => [findEntry(m, use.map, use.value(0))?.value, use.value(1)].find(Boolean),
    containsKey: shared.hasKey,
    keySet: ({ map }, m) => list(m, "view", keysOf(m, map)),
  }),
};

export const JAVA_ROWS = new Rows({
  calls: {
    ...IO_CALLS,
    ...TEXT_CALLS,
    "Thread.sleep": shared.ignore,
    "System.nanoTime System.currentTimeMillis": shared.clock(int(0, LONG)),
    "System.exit": shared.exit,
    "System.lineSeparator": () => "\n",
    "Integer.toString Long.toString": (use, m) => printable(m, convert(m, use.value(0), LONG)),
    "Integer.parseInt": (use, m) => parsed(m, use.text(0), INT),
    "Long.parseLong": (use, m) => parsed(m, use.text(0), LONG),
    "Integer.valueOf new:Integer": (use, m) =>
      use.value(0).kind === "text"
        ? parsed(m, use.text(0), boxed(INT))
        : convert(m, use.value(0), boxed(INT)),
    "BigInteger.valueOf": (use, m) => int(show(m, convert(m, use.value(0), LONG)), UNLIMITED),
    "new:BigInteger": (use, m) => int(show(m, parsed(m, use.text(0), LONG)), UNLIMITED),
    "Math.pow": shared.pow,
    "Math.abs": shared.abs,
    "Math.max": shared.extremeOfTwo(1),
    "Math.min": shared.extremeOfTwo(-1),
    "Math.sqrt": shared.onFloat(Math.sqrt),
    "Math.floor": shared.onFloat(Math.floor),
    "Math.ceil": shared.onFloat(Math.ceil),
    "Math.round": (use, m) => truncated(m, Math.round(use.number(0)), LONG),
    "Arrays.toString": (use, m) => bracketed(m, use.listAt(0)),
    "Arrays.asList List.of": (use, m) => {
      const items = use.values().map((item) => convert(m, item, ANY));
      return use.value(0).kind === "list" || items.includes(NULL) ? m.decline() : list(m, "fixed", items);
    },
    "Arrays.fill": (use, m) => {
      const [items, filler] = [use.listAt(0), use.value(1)];
      m.spend(items.cells.length);
      for (let index = 0; index < items.cells.length; index++) store(m, elementAt(m, items, index), filler);
    },
    "Arrays.sort Collections.sort": (use, m) =>
      refill(m, use.listAt(0), shared.sorted(m, valuesOf(m, use.listAt(0)))),
    "Collections.reverse": (use, m) => shared.reverse(m, use.listAt(0)),
  },
  methods: {
    ...COLLECTIONS,
    ...IO_METHODS,
    ...TEXT_METHODS,
    ...methodsOf("int", {
      add: big("+"),
      subtract: big("-"),
      multiply: big("*"),
      divide: big("/"),
      pow: big("**"),
      shiftLeft: big("<<"),
    }),
    "int.intValue float.intValue": (use, m) => convert(m, use.self, INT),
    "array.clone": shared.copy,
  },
  properties: {
    "array.length": shared.size,
    "System.in": () => named("System.in"),
    "BigInteger.ZERO": () => int(0, UNLIMITED),
    "BigInteger.ONE": () => int(1, UNLIMITED),
    "BigInteger.TWO": () => int(2, UNLIMITED),
    "Integer.MAX_VALUE": () => int(2n ** 31n - 1n),
    "Integer.MIN_VALUE": () => int(-(2n ** 31n)),
    "Long.MAX_VALUE": () => int(2n ** 63n - 1n, LONG),
  },
});
