import { UNLIMITED } from "../../lower/types.js";
import {
  allOf,
  contentsOf,
  entriesOf,
  entryFor,
  findEntry,
  insert,
  keysOf,
  lettersOf,
  numbered,
  pairs,
  refill,
  remove,
  removeEntry,
} from "../collections.js";
import { compare, isEqual, isTrue, pythonLength } from "../comparing.js";
import { formatted } from "../format.js";
import type { Machine } from "../machine.js";
import { bool, composed, float, list, table, text, textList, whole } from "../make.js";
import { fit, numeric, truncated } from "../numbers.js";
import { binary } from "../operators.js";
import { repr, show, shownPieces } from "../show.js";
import { read, valuesOf } from "../typing.js";
import type { Piece, Value } from "../values.js";
import { PYTHON_TEXT_METHODS } from "./python-text.js";
import { type LibraryRow, methodsOf, Rows } from "./row.js";
import {
  abs,
  addAll,
  addFirst,
  addLast,
  clear,
  copy,
  exit,
  extreme,
  ignore,
  indexOf,
  onFloat,
  pow,
  removeFirst,
  reverse,
  sorted,
  toText,
} from "./shared.js";
import { slice } from "./slices.js";
import type { Use } from "./use.js";

const TYPE_NAMES = new Map([
  ["int", "int"],
  ["float", "float"],
  ["text", "str"],
]);

const print: LibraryRow = (use, m) => {
  const word = (name: string, otherwise: string): string => {
    const given = use.keyword(name);
    return !given || given.kind === "none"
      ? otherwise
      : given.kind === "text"
        ? given.value
        : m.crash("type");
  };
  const [separator, end] = [word("sep", " "), word("end", "\n")];
  use.keyword("flush");
  const pieces: Piece[] = use
    .rest()
    .flatMap(({ value, from }, index) => [
      ...(index > 0 ? [{ text: separator }] : []),
      ...shownPieces(m, value, from),
    ]);
  m.print([...pieces, { text: end }]);
};

const input: LibraryRow = (use, m) => {
  if (use.count > 0) m.print([{ text: show(m, use.value(0)) }]);
  return text(m, m.input.line() ?? m.input.fail("ended"));
};

const toInteger: LibraryRow = (use, m) => {
  const value = use.value(0);
  if (value.kind !== "text") {
    const number = numeric(m, value) ?? m.decline();
    return number.kind === "int" ? number : truncated(m, number.value, UNLIMITED);
  }
  if (/_|[^\0-\x7f]|.{1000}/.test(use.text(0))) m.decline();
  return /^\s*[-+]?\d+\s*$/.test(value.value)
    ? fit(m, BigInt(value.value), UNLIMITED)
    : m.input.fail("unreadable");
};

const range: LibraryRow = (use, m) => {
  const bounds = use
    .values()
    .map((bound) =>
      bound.kind === "int" ? bound.value : bound.kind === "bool" ? m.decline() : m.crash("type"),
    );
  const [start = 0n, stop, step = 1n, more] = bounds.length === 1 ? [0n, ...bounds] : bounds;
  if (stop === undefined || step === 0n || more !== undefined) return m.decline();
  const length = (stop - start + step - (step > 0n ? 1n : -1n)) / step;
  return { kind: "range", start, step, length: length > 0n ? length : 0n };
};

const collect =
  (style: string): LibraryRow =>
  (use, m) =>
    list(m, style, use.count > 0 ? allOf(m, use.value(0)) : []);
const iterator = (m: Machine, items: Value[]): Value => list(m, "iterator", items);
const best =
  (sign: number): LibraryRow =>
  (use, m) =>
    extreme(m, use.count === 1 ? allOf(m, use.value(0)) : use.values(), sign);

function inOrder(use: Use, m: Machine, items: Value[]): Value[] {
  const isReversed = use.keyword("reverse");
  const sign = isReversed && isTrue(m, isReversed) ? -1 : 1;
  return sorted(m, items, (a, b) => sign * compare(m, a, b));
}

const dict: LibraryRow = (use, m) => {
  const made = table("dict");
  const given = use.optional(0);
  const entries =
    given?.kind === "map"
      ? entriesOf(m, given)
      : (given ? allOf(m, given) : []).map((pair) => allOf(m, pair));
  for (const [key, value, more] of [
    ...entries,
    ...[...use.keywords()].map(([name, value]) => [text(m, name), value]),
  ]) {
    entryFor(m, made, key ?? m.decline()).value = more ? m.decline() : (value ?? m.decline());
  }
  return made;
};

const isInstance: LibraryRow = (use, m) => {
  const [value, type] = [use.value(0), use.value(1)];
  if (type.kind !== "library" || (type.name !== "int" && type.name !== "str")) return m.decline();
  return bool(type.name === "str" ? value.kind === "text" : value.kind === "int" || value.kind === "bool");
};

export const PYTHON_ROWS = new Rows({
  calls: {
    print,
    input,
    int: toInteger,
    range,
    dict,
    abs,
    "[:]": slice,
    isinstance: isInstance,
    "exit quit sys.exit": exit,
    // Only a plain number means the same to `eval` as to `int`.
    eval: (use, m) => (/^\s*(?:0|[1-9]\d*)\s*$/.test(use.text(0)) ? toInteger(use, m) : m.decline()),
    float: (use, m) =>
      float(
        use.value(0).kind !== "text"
          ? use.number(0)
          : /^\s*-?(?:\d+\.?\d*|inf)\s*$/.test(use.text(0))
            ? Number(use.text(0).replace("inf", "Infinity"))
            : m.decline(),
      ),
    str: toText,
    repr: (use, m) => text(m, repr(m, use.value(0))),
    format: (use, m) =>
      composed(
        m,
        use.pieces(() => formatted(m, use.value(0), use.text(1, ""))),
      ),
    bool: (use, m) => bool(isTrue(m, use.value(0))),
    len: (use, m) => {
      const value = use.value(0);
      return whole(
        m,
        value.kind === "text"
          ? lettersOf(m, value.value).length
          : (pythonLength(m, value) ?? m.crash("type")),
      );
    },
    list: collect("list"),
    tuple: collect("tuple"),
    // A set's order is not followed, so only one with a single item can be gone through.
    set: (use, m) => {
      const made = list(m, "set", []);
      for (const item of use.count > 0 ? allOf(m, use.value(0)) : [])
        if (indexOf(m, made, item) < 0) insert(m, made, made.cells.length, item);
      return made;
    },
    next: (use, m) =>
      use.listAt(0).style === "iterator" ? (use.listAt(0).cells.shift()?.value ?? m.decline()) : m.decline(),
    type: (use, m) => ({ kind: "library", name: TYPE_NAMES.get(use.value(0).kind) ?? m.decline() }),
    divmod: (use, m) =>
      list(
        m,
        "tuple",
        ["//", "%"].map((operator) => binary(m, operator, use.value(0), use.value(1))),
      ),
    "collections.defaultdict": (use, m) => {
      const maker = use.value(0);
      return maker.kind === "library" && maker.name === "int"
        ? { ...table("dict"), fallback: whole(m, 0) }
        : m.decline();
    },
    "collections.deque": collect("deque"),
    reversed: (use, m) => iterator(m, allOf(m, use.value(0)).reverse()),
    sorted: (use, m) => list(m, "list", inOrder(use, m, allOf(m, use.value(0)))),
    enumerate: (use, m) => {
      const start = use.keyword("start");
      return iterator(
        m,
        numbered(m, allOf(m, use.value(0)), start?.kind === "int" ? Number(start.value) : use.integer(1, 0)),
      );
    },
    zip: (use, m) => {
      const columns = use.values().map((items) => allOf(m, items));
      const rows = (columns[0] ?? []).map((_, index) => columns.flatMap((column) => column[index] ?? []));
      return iterator(
        m,
        rows.filter((row) => row.length === columns.length).map((row) => list(m, "tuple", row)),
      );
    },
    map: (use, m) =>
      use.value(0).kind === "library"
        ? iterator(
            m,
            allOf(m, use.value(1)).map((item) => m.apply(use.value(0), item)),
          )
        : m.decline(),
    sum: (use, m) => allOf(m, use.value(0)).reduce((total, item) => binary(m, "+", total, item), whole(m, 0)),
    max: best(1),
    min: best(-1),
    any: (use, m) => bool(allOf(m, use.value(0)).some((item) => isTrue(m, item))),
    all: (use, m) => bool(allOf(m, use.value(0)).every((item) => isTrue(m, item))),
    pow: (use, m) => binary(m, "**", use.value(0), use.value(1)),
    chr: (use, m) =>
      use.integer(0) >= 0 && use.integer(0) < 0xd800
        ? text(m, String.fromCharCode(use.integer(0)))
        : m.decline(),
    ord: (use, m) => (use.text(0).length === 1 ? whole(m, use.text(0).charCodeAt(0)) : m.decline()),
    "math.pow": pow,
    "math.sqrt": onFloat(Math.sqrt),
    "math.floor": (use, m) => truncated(m, Math.floor(use.number(0)), UNLIMITED),
    "math.ceil": (use, m) => truncated(m, Math.ceil(use.number(0)), UNLIMITED),
    "time.sleep sys.setrecursionlimit sys.stdout.flush": ignore,
    "sys.stdout.write": (use, m) => m.print(use.pieces(() => use.text(0))),
    "sys.stdin.readline": (_, m) => text(m, m.input.line()?.concat("\n") ?? ""),
  },
  methods: {
    ...methodsOf("list deque", {
      append: addLast,
      extend: addAll,
      clear,
      copy,
      pop: (use, m) => {
        const index = use.integer(0, -1);
        return remove(m, use.list, index < 0 ? index + use.list.cells.length : index);
      },
      insert: (use, m) => insert(m, use.list, use.list.cells.slice(0, use.integer(0)).length, use.value(1)),
      remove: (use, m) => void remove(m, use.list, found(use, m)),
      reverse: ({ list }, m) => reverse(m, list),
      sort: (use, m) => refill(m, use.list, inOrder(use, m, valuesOf(m, use.list))),
    }),
    ...methodsOf("list tuple deque", {
      index: (use, m) => whole(m, found(use, m)),
      count: (use, m) =>
        whole(m, valuesOf(m, use.list).filter((item) => isEqual(m, item, use.value(0))).length),
    }),
    "set.pop": ({ list }, m) => (list.cells.length === 1 ? remove(m, list, 0) : m.decline()),
    ...methodsOf("deque", { appendleft: addFirst, popleft: removeFirst }),
    ...methodsOf("dict", {
      get: (use, m) => [findEntry(m, use.map, use.value(0))?.value, use.optional(1)].find(Boolean),
      keys: ({ map }, m) => list(m, "view", keysOf(m, map)),
      values: ({ map }, m) => list(m, "view", contentsOf(m, map)),
      items: ({ map }, m) => list(m, "view", pairs(m, entriesOf(m, map))),
      pop: (use, m) => {
        const value = read(m, findEntry(m, use.map, use.value(0)) ?? m.decline());
        removeEntry(m, use.map, use.value(0));
        return value;
      },
    }),
    ...PYTHON_TEXT_METHODS,
  },
  properties: {
    __name__: (_, m) => text(m, "__main__"),
    "sys.argv": (_, m) => textList(m, ["hanoi.py", m.input.argument()]),
    "math.inf": () => float(Number.POSITIVE_INFINITY),
  },
  modules: ["sys", "math", "time", "collections"],
  unfollowed:
    /^(?:__\w+__|[A-Z]\w*(?:Error|Warning|Exit|Interrupt|Iteration)|(?:Base)?Exception|Ellipsis|NotImplemented|a?iter|anext|ascii|bin|breakpoint|bytearray|bytes|callable|classmethod|compile|complex|copyright|credits|(?:del|get|has|set)attr|dir|exec|filter|frozenset|globals|hash|help|hex|id|issubclass|license|locals|memoryview|object|oct|open|property|round|slice|staticmethod|super|vars|raw_input|xrange|unicode|long|display)$/,
});

function found(use: Use, m: Machine): number {
  const index = indexOf(m, use.list, use.value(0));
  return index < 0 ? m.decline() : index;
}
