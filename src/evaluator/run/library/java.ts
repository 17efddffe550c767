import type { IntegerType } from "../../lower/form.js";
import { ANY, boxed, INT, LONG, NULL, TRUE, UNLIMITED } from "../../lower/types.js";
import { entryFor, findEntry, insert, remove, store } from "../collections.js";
import { isEqual } from "../comparing.js";
import { printf } from "../format.js";
import { WORD } from "../input.js";
import type { Machine } from "../machine.js";
import { bool, character, composed, int, list, text, whole } from "../make.js";
import { arithmetic, truncated } from "../numbers.js";
import { bracketed, show, shownPieces } from "../show.js";
import { convert, elementAt, read, valuesOf } from "../typing.js";
import type { Value } from "../values.js";
import { type LibraryRow, methodsOf, Rows, type RowTable } from "./row.js";
import * as shared from "./shared.js";
import type { Use } from "./use.js";

const LISTS = "List ArrayList LinkedList Stack Vector fixed";
const DEQUES = "Deque ArrayDeque LinkedList Queue";

const reader =
  (name: string): LibraryRow =>
  (use, m) => {
    const source = use.value(0);
    return source.kind === "library" && /^(?:System\.in|InputStreamReader)$/.test(source.name)
      ? { kind: "library", name }
      : m.decline();
  };

function parsed(m: Machine, digits: string, type: IntegerType): Value {
  const fits = /^[-+]?\d{1,19}$/.test(digits) && BigInt(digits) === BigInt.asIntN(type.bits, BigInt(digits));
  return fits ? int(BigInt(digits), type) : m.input.fail("unreadable");
}

const next =
  (type: IntegerType): LibraryRow =>
  (_, m) =>
    parsed(m, m.input.token("number", WORD) ?? m.input.fail("ended"), type);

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
  ...methodsOf("HashMap LinkedHashMap TreeMap", {
    put: (use, m) => {
      const cell = entryFor(m, use.map, use.value(0));
      const old = cell.value ?? NULL;
      store(m, cell, use.value(1));
      return old;
    },
    get: (use, m) => findEntry(m, use.map, use.value(0))?.value ?? NULL,
    getOrDefault: (use, m) => [findEntry(m, use.map, use.value(0))?.value, use.value(1)].find(Boolean),
    containsKey: (use, m) => bool(findEntry(m, use.map, use.value(0)) !== undefined),
    size: ({ map }, m) => whole(m, map.entries.size),
  }),
};

export const JAVA_ROWS = new Rows({
  calls: {
    "System.out.println": (use, m) => m.print([...(use.count > 0 ? use.pieces() : []), { text: "\n" }]),
    "System.out.print": (use, m) => m.print(use.pieces()),
    "System.out.printf System.out.format": (use, m) => m.print(printf(m, use.text(0), use.rest(1))),
    "System.out.flush System.err.println Thread.sleep": shared.ignore,
    "System.exit": shared.exit,
    "System.lineSeparator": (_, m) => text(m, "\n"),
    "String.format": (use, m) => composed(m, printf(m, use.text(0), use.rest(1))),
    "String.valueOf Character.toString": shared.toText,
    "Integer.toString Long.toString": (use, m) => text(m, show(m, convert(m, use.value(0), LONG))),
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
    "Collections.reverse": (use, m) => shared.reverse(m, use.listAt(0)),
    "new:Scanner": reader("Scanner"),
    "new:InputStreamReader": reader("InputStreamReader"),
    "new:BufferedReader": reader("BufferedReader"),
    "new:StringBuilder new:StringBuffer": (use, m) =>
      list(m, "StringBuilder", use.optional(0)?.kind === "text" ? [use.value(0)] : []),
  },
  methods: {
    ...COLLECTIONS,
    ...methodsOf("Scanner", {
      nextInt: next(INT),
      nextLong: next(LONG),
      next: (_, m) => text(m, m.input.token("word", WORD) ?? m.input.fail("ended")),
      nextLine: (_, m) => text(m, m.input.line() ?? m.input.fail("ended")),
      hasNext: (_, m) => bool(m.input.peek() !== undefined),
      "hasNextInt hasNextLong": (_, m) => bool(/^[-+]?\d{1,9}(?!\S)/.test(m.input.peek() ?? "")),
      hasNextLine: (_, m) => bool(m.input.hasMore),
    }),
    "Scanner.close BufferedReader.close": shared.ignore,
    "BufferedReader.readLine": shared.readLine,
    ...methodsOf("StringBuilder", {
      append: (use, m) => {
        m.allocate(1);
        use.list.cells.push({ value: composed(m, use.pieces()), type: use.list.of });
        return use.self;
      },
      toString: (use: Use, m: Machine) =>
        composed(
          m,
          valuesOf(m, use.list).flatMap((part) => shownPieces(m, part)),
        ),
      length: (use, m) => whole(m, show(m, use.self).length),
    }),
    ...methodsOf("text int", {
      equals: (use, m) => bool(isEqual(m, use.self, use.value(0))),
      toString: (use: Use, m: Machine) => text(m, show(m, use.self)),
    }),
    ...methodsOf("int", {
      add: big("+"),
      subtract: big("-"),
      multiply: big("*"),
      pow: big("**"),
      shiftLeft: big("<<"),
    }),
    "int.intValue": (use, m) => convert(m, use.self, INT, true),
    ...methodsOf("text", {
      length: ({ string }, m) => whole(m, string.length),
      isEmpty: ({ string }) => bool(string === ""),
      charAt: (use, m) => character(m, use.string[use.integer(0)] ?? m.crash("index")),
      equalsIgnoreCase: (use) => bool(use.string.toLowerCase() === use.text(0).toLowerCase()),
      repeat: shared.repeatText,
      trim: shared.trim,
      toUpperCase: shared.upperCase,
      toLowerCase: shared.lowerCase,
    }),
  },
  properties: {
    "array.length": shared.size,
    "System.in": () => ({ kind: "library", name: "System.in" }),
    "BigInteger.ZERO": () => int(0, UNLIMITED),
    "BigInteger.ONE": () => int(1, UNLIMITED),
    "BigInteger.TWO": () => int(2, UNLIMITED),
    "Integer.MAX_VALUE": () => int(2n ** 31n - 1n),
    "Long.MAX_VALUE": () => int(2n ** 63n - 1n, LONG),
  },
  unfollowed: /^(?:javax?|org|com|super|getClass|toString|hashCode|equals|wait|notify)$/,
});
