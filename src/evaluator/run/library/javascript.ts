import { ANY, UNDEFINED, UNLIMITED } from "../../lower/types.js";
import {
  allOf,
  dictionaryOf,
  entriesOf,
  entryFor,
  findEntry,
  insert,
  keysOf,
  refill,
  setOf,
  through,
} from "../collections.js";
import { coerced, compareTexts, isTrue } from "../comparing.js";
import type { Machine } from "../machine.js";
import { array, float, iterator, list, text, textList } from "../make.js";
import { fit } from "../numbers.js";
import { logged, show } from "../show.js";
import { read, valuesOf } from "../typing.js";
import { HIDDEN, isUnknown, unknown } from "../unknown.js";
import type { Dictionary, Value } from "../values.js";
import { INPUT_ROWS } from "./javascript-input.js";
import { JAVASCRIPT_TEXT_METHODS } from "./javascript-text.js";
import { type LibraryRow, methodsOf, named, Rows } from "./row.js";
import * as shared from "./shared.js";
import type { Use } from "./use.js";

const log: LibraryRow = (use, m) => {
  const [first, ...args] = use.values();
  let start = first ? logged(m, first) : "";
  if (first?.kind === "text" && args.length > 0)
    start = start.replace(/%[a-zA-Z%]/g, (part) => {
      const given = part === "%s" || part === "%d" ? args.shift() : m.decline();
      if (given && !("value" in given)) m.decline();
      return given ? logged(m, part === "%d" ? coerced(m, given) : given) : part;
    });
  m.output.print(`${[start, ...args.map((value) => logged(m, value))].join(" ")}\n`);
};

const objectAt = (use: Use, m: Machine): Dictionary =>
  use.mapAt(0).style === "Object" ? use.mapAt(0) : m.decline();

const MATH = ["pow", "floor", "ceil", "round", "trunc", "sqrt", "log2", "abs", "max", "min"] as const;

const number = (m: Machine, value: Value): number => Number(coerced(m, value).value);
const onNumber =
  (work: (...values: number[]) => number): LibraryRow =>
  (use, m) => {
    if (use.count > 1000) m.decline();
    if (use.values().some(isUnknown)) return unknown(m, float(0));
    return float(
      work(...use.values().map((value) => (value.kind === "int" ? m.crash("type") : number(m, value)))),
    );
  };

/** What `keep` makes of each item and of what the callback gives for it, until it has kept the `most`. */
function visit(
  use: Use,
  m: Machine,
  keep: (item: Value, result: Value) => Value | false,
  most = Infinity,
): Value[] {
  const [items, callback] = [use.list, use.value(0)];
  const kept: Value[] = [];
  for (let index = 0, { length } = items.cells; index < length && kept.length < most; index++) {
    // A hole is skipped by some methods and not by others.
    const item = items.cells[index]?.value ?? m.decline();
    const value = keep(item, m.apply(callback, item, float(index), items));
    if (value) kept.push(value);
  }
  return kept;
}

function json(m: Machine, value: Value): string {
  if (value.kind === "list") return `[${valuesOf(m, value).map((item) => json(m, item))}]`;
  if (value.kind === "map" && value.style === "Object")
    return `{${entriesOf(m, value).map((entry) => entry.map((part) => json(m, part)).join(":"))}}`;
  const isPlain = value.kind === "text" || value.kind === "float" || value.kind === "bool";
  return text(m, isPlain ? JSON.stringify(value.value) : m.decline()).value;
}

const arrayFrom: LibraryRow = (use, m) => {
  const source = use.value(0);
  const length = source.kind === "map" ? source.entries.get("length")?.cell.value : undefined;
  const items = length
    ? valuesOf(m, array(m, ANY, Math.max(0, Math.floor(number(m, length)) || 0), true))
    : allOf(m, source);
  const change = use.optional(1);
  return list(m, "list", change ? items.map((item, index) => m.apply(change, item, float(index))) : items);
};

const adding =
  (atEnd: boolean): LibraryRow =>
  (use, m) => {
    if (use.list.isUnknown && use.values()) return unknown(m, float(0));
    for (const [index, item] of use.values().entries())
      insert(m, use.list, atEnd ? use.list.cells.length : index, item);
    return float(use.list.cells.length);
  };

const prompt: LibraryRow = (use, m) => {
  use.values();
  return shared.readLine(use, m);
};

export const JAVASCRIPT_ROWS = new Rows({
  calls: {
    "console.log console.info": log,
    "process.stdout.write": (use, m) => m.output.print(use.written()),
    "console.clear console.error": shared.ignore,
    "console.time": (use, m) => void m.output.timers.add(use.text(0, "default")),
    "console.timeEnd": (use, m) => {
      const label = use.text(0, "default");
      m.hasUnknown = true;
      if (m.output.timers.delete(label)) m.output.print(`${label}: ${HIDDEN}\n`);
    },
    "Date.now new:Date performance.now": shared.clock(float(0)),
    "new:Set": (use, m) => setOf(m, "Set", use.count > 0 ? allOf(m, use.value(0)) : []),
    "new:Map": (use, m) =>
      dictionaryOf(m, "Map", use.count > 0 ? allOf(m, use.value(0)).map((pair) => allOf(m, pair)) : []),
    "[regex]": (use) => named("RegExp", use.value(0)),
    "process.exit": shared.exit,
    prompt,
    require: (use) => named(use.text(0).replace("node:", "")),
    // As a callback, it is given the index and the array too.
    Number: (use, m) => float(number(m, use.values()[0] ?? float(0))),
    "parseInt Number.parseInt": (use, m) =>
      float(Number.parseInt(show(m, use.value(0)), use.values().length > 1 ? use.integer(1) : 0)),
    isNaN: (use, m) => Number.isNaN(number(m, use.value(0))),
    "Number.isInteger": (use) => use.value(0).kind === "float" && Number.isInteger(use.number(0)),
    BigInt: (use, m) =>
      /^\s*\d{1,20}\s*$/.test(show(m, use.value(0)))
        ? fit(m, BigInt(use.value(0).kind === "float" ? use.number(0) : show(m, use.value(0))), UNLIMITED)
        : m.decline(),
    String: shared.toText,
    "String.fromCharCode": (use) => String.fromCharCode(use.integer(0)),
    Array: (use, m) =>
      use.count === 1 && use.value(0).kind === "float"
        ? { ...array(m, ANY, use.integer(0), true), style: "list" }
        : list(m, "list", use.values()),
    "Array.isArray": (use) => use.value(0).kind === "list" && use.listAt(0).style === "list",
    "Array.from": arrayFrom,
    "JSON.stringify": (use, m) => json(m, use.value(0)),
    "Object.keys": (use, m) => keysOf(m, objectAt(use, m)),
    "Object.values": (use, m) => entriesOf(m, objectAt(use, m)).map(([, value]) => value),
    "Object.entries": (use, m) => entriesOf(m, objectAt(use, m)).map((pair) => list(m, "list", pair)),
    ...Object.fromEntries(MATH.map((name) => [`Math.${name}`, onNumber(Math[name])])),
  },
  methods: {
    ...INPUT_ROWS,
    ...JAVASCRIPT_TEXT_METHODS,
    "float.getTime": shared.reading,
    "Object.hasOwnProperty": shared.hasKey,
    ...methodsOf("Map Set", {
      has: shared.hasKey,
      delete: shared.removeKey,
      clear: shared.clearEntries,
      keys: ({ map }, m) => iterator(m, through(m, map)),
    }),
    "Set.add": (use, m) => entryFor(m, use.map, use.value(0)) && use.self,
    ...methodsOf("Map", {
      get: (use, m) => findEntry(m, use.map, use.value(0))?.value,
      set: (use, m) => {
        entryFor(m, use.map, use.value(0)).value = use.value(1);
        return use.self;
      },
      values: ({ map }, m) =>
        iterator(
          m,
          through(m, map, (_, cell) => read(m, cell)),
        ),
    }),
    ...methodsOf("list", {
      push: adding(true),
      unshift: adding(false),
      pop: shared.orIfEmpty(UNDEFINED, shared.removeLast),
      shift: shared.orIfEmpty(UNDEFINED, shared.removeFirst),
      at: (use) => use.list.cells.at(use.integer(0))?.value,
      includes: shared.contains,
      indexOf: shared.position,
      slice: (use, m) =>
        valuesOf(m, use.list).slice(use.integer(0, 0), use.integer(1, use.list.cells.length)),
      concat: (use, m) =>
        [use.self, ...use.values()].flatMap((part) => (part.kind === "list" ? valuesOf(m, part) : [part])),
      reverse: ({ list }, m) => {
        shared.reverse(m, list);
        return list;
      },
      fill: (use, m) => {
        refill(m, use.list, new Array(use.list.cells.length).fill(use.value(0)));
        return use.list;
      },
      join: (use, m) => {
        const items = valuesOf(m, use.list).map((item) => (item.kind === "none" ? text(m, "") : item));
        return shared.joinedBy(m, use.text(0, ","), items);
      },
      sort: (use, m) => {
        const by = use.optional(0);
        const order = (a: Value, b: Value): number =>
          by ? number(m, m.apply(by, a, b)) : compareTexts(m, show(m, a), show(m, b));
        const items = valuesOf(m, use.list);
        refill(m, use.list, items.includes(UNDEFINED) ? m.decline() : shared.sorted(m, items, order));
        return use.list;
      },
      reduce: (use, m) => {
        let result = use.optional(1);
        for (const [index, item] of valuesOf(m, use.list).entries())
          result = result ? m.apply(use.value(0), result, item, float(index), use.list) : item;
        return result ?? m.crash("empty");
      },
      keys: ({ list }, m) => iterator(m, Array.from(valuesOf(m, list).keys(), float).values()),
      forEach: (use, m) => void visit(use, m, () => false),
      map: (use, m) => visit(use, m, (_, result) => result),
      filter: (use, m) => visit(use, m, (item, result) => isTrue(m, result) && item),
      find: (use, m) => visit(use, m, (item, result) => isTrue(m, result) && item, 1)[0],
      some: (use, m) => visit(use, m, (item, result) => isTrue(m, result) && item, 1).length > 0,
      every: (use, m) => visit(use, m, (item, result) => !isTrue(m, result) && item, 1).length === 0,
    }),
  },
  properties: {
    "list.length": shared.size,
    "text.length": ({ string }) => float(string.length),
    "process.argv": (_, m) => textList(m, ["node", "hanoi.js", m.input.argument()]),
    "process.platform": () => "linux",
    "module require.main": () => named("module"),
    Map: () => named("Map"),
    Set: () => named("Set"),
    "Map.size Set.size": shared.entryCount,
    Infinity: () => float(Number.POSITIVE_INFINITY),
    NaN: () => float(Number.NaN),
  },
});
