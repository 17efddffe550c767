import { ANY, boxed, INT, LONG, NULL, TRUE, UNLIMITED } from "../../lower/types.js";
import {
  contentsOf,
  entriesOf,
  entryFor,
  findEntry,
  insert,
  keysOf,
  pairs,
  refill,
  remove,
  removeEntry,
  store,
} from "../collections.js";
import { compare, isEqual } from "../comparing.js";
import type { Machine } from "../machine.js";
import { bool, int, list, text } from "../make.js";
import { arithmetic, truncated } from "../numbers.js";
import { bracketed, printable, show } from "../show.js";
import { blank, convert, elementAt, read, valuesOf } from "../typing.js";
import type { Value } from "../values.js";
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

function bitsOf(use: Use, m: Machine): string {
  const number = use.value(0);
  return number.kind === "int" && number.value >= 0n ? number.value.toString(2) : m.decline();
}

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

const valueFor = (use: Use, m: Machine): Value => findEntry(m, use.map, use.value(0))?.value ?? NULL;

const put: LibraryRow = (use, m) => {
  const old = valueFor(use, m);
  store(m, entryFor(m, use.map, use.value(0)), use.value(1));
  return old;
};

function copyOf(use: Use, m: Machine, start: number, end: number): Value {
  const items = valuesOf(m, use.listAt(0));
  const { of } = use.listAt(0);
  if (start < 0 || start > items.length || end < start) m.decline();
  m.allocate(end - start);
  return list(
    m,
    "array",
    Array.from({ length: end - start }, (_, index) => items[start + index] ?? blank(m, of, true) ?? NULL),
    of,
  );
}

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
    equals: (use, m) => bool(isEqual(m, use.self, use.value(0))),
  }),
  ...methodsOf(LISTS, {
    "get elementAt": (use, m) => read(m, elementAt(m, use.list, use.integer(0))),
    set: (use, m) => {
      const cell = elementAt(m, use.list, use.integer(0));
      const old = read(m, cell);
      store(m, cell, use.value(1));
      return old;
    },
    indexOf: shared.position,
  }),
  ...methodsOf(`List ArrayList ${DEQUES}`, {
    "addLast offerLast offer": shared.addLast,
    "addFirst offerFirst": shared.addFirst,
    removeLast: shared.removeLast,
    removeFirst: shared.removeFirst,
    getLast: shared.last,
    getFirst: shared.first,
  }),
  ...methodsOf(DEQUES, {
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
    add: (use, m) =>
      bool(!findEntry(m, use.map, use.value(0)) && entryFor(m, use.map, use.value(0)) !== undefined),
    contains: shared.hasKey,
    remove: shared.removeKey,
  }),
  ...methodsOf(MAPS, {
    put,
    putIfAbsent: (use, m) => {
      const [old] = [valueFor(use, m), use.value(1)];
      return old === NULL ? put(use, m) : old;
    },
    get: valueFor,
    getOrDefault: (use, m) => [findEntry(m, use.map, use.value(0))?.value, use.value(1)].find(Boolean),
    containsKey: shared.hasKey,
    remove: (use, m) =>
      shared.giving(valueFor(use, m), () => void removeEntry(m, use.map, use.value(0)))(use, m),
    keySet: ({ map }, m) => list(m, "view", keysOf(m, map)),
    values: ({ map }, m) => list(m, "view", contentsOf(m, map)),
    entrySet: ({ map }, m) => list(m, "view", pairs(m, "Entry", entriesOf(m, map))),
  }),
  "Entry.getKey": shared.first,
  "Entry.getValue": shared.last,
};

export const JAVA_ROWS = new Rows({
  calls: {
    ...IO_CALLS,
    ...TEXT_CALLS,
    "Thread.sleep": shared.ignore,
    "System.nanoTime System.currentTimeMillis": shared.clock(int(0, LONG)),
    "System.exit": shared.exit,
    "System.lineSeparator": (_, m) => text(m, "\n"),
    "Integer.toString Long.toString": (use, m) => text(m, printable(m, convert(m, use.value(0), LONG))),
    "Integer.parseInt": (use, m) => parsed(m, use.text(0), INT),
    "Long.parseLong": (use, m) => parsed(m, use.text(0), LONG),
    "Integer.valueOf new:Integer": (use, m) =>
      use.value(0).kind === "text"
        ? parsed(m, use.text(0), boxed(INT))
        : convert(m, use.value(0), boxed(INT)),
    "Long.valueOf": (use, m) =>
      use.value(0).kind === "text"
        ? parsed(m, use.text(0), boxed(LONG))
        : convert(m, use.value(0), boxed(LONG)),
    "BigInteger.valueOf": (use, m) => int(show(m, convert(m, use.value(0), LONG)), UNLIMITED),
    "new:BigInteger": (use, m) => int(show(m, parsed(m, use.text(0), LONG)), UNLIMITED),
    "Integer.toBinaryString Long.toBinaryString": (use, m) => text(m, bitsOf(use, m)),
    "Integer.bitCount Long.bitCount": (use, m) => int(bitsOf(use, m).replaceAll("0", "").length),
    "Integer.numberOfTrailingZeros Long.numberOfTrailingZeros": (use, m) =>
      use.number(0) === 0 ? m.decline() : int(bitsOf(use, m).replace(/.*1/, "").length),
    "Math.pow": shared.pow,
    "Math.abs": shared.abs,
    "Math.max": shared.extremeOfTwo(1),
    "Math.min": shared.extremeOfTwo(-1),
    "Math.sqrt": shared.onFloat(Math.sqrt),
    "Math.floor": shared.onFloat(Math.floor),
    "Math.ceil": shared.onFloat(Math.ceil),
    "Math.round": (use, m) => truncated(m, Math.round(use.number(0)), LONG),
    "Arrays.toString": (use, m) => text(m, bracketed(m, use.listAt(0))),
    "Arrays.asList List.of": (use, m) =>
      use.value(0).kind === "list"
        ? m.decline()
        : list(
            m,
            "fixed",
            use.values().map((item) => convert(m, item, ANY)),
          ),
    "Arrays.fill": (use, m) => {
      const [items, filler] = [use.listAt(0), use.value(1)];
      m.spend(items.cells.length);
      for (let index = 0; index < items.cells.length; index++) store(m, elementAt(m, items, index), filler);
    },
    "Arrays.copyOf": (use, m) => copyOf(use, m, 0, use.integer(1)),
    "Arrays.copyOfRange": (use, m) => copyOf(use, m, use.integer(1), use.integer(2)),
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
      mod: (use, m) =>
        compare(m, use.self, int(0)) < 0 || use.number(0) <= 0 ? m.decline() : big("%")(use, m),
      pow: big("**"),
      shiftLeft: big("<<"),
      compareTo: (use, m) =>
        use.self.kind === "int" && use.self.type.character
          ? m.decline()
          : int(compare(m, use.self, use.value(0))),
      intValue: (use, m) => convert(m, use.self, INT, true),
      longValue: (use, m) => convert(m, use.self, LONG, true),
    }),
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
    "BigInteger.TEN": () => int(10, UNLIMITED),
    "Long.MAX_VALUE": () => int(2n ** 63n - 1n, LONG),
  },
  unfollowed: /^(?:javax?|org|com|super|getClass|toString|hashCode|equals|wait|notify)$/,
});
