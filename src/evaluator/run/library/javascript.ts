import { ANY, UNDEFINED, UNLIMITED } from "../../lower/types.js";
import { allOf, contentsOf, entriesOf, insert, keysOf, pairs, refill } from "../collections.js";
import { coerced, isTrue } from "../comparing.js";
import type { Machine } from "../machine.js";
import { array, bool, composed, float, list, piecesOf, text, textList } from "../make.js";
import { fit } from "../numbers.js";
import { logged, show, shownPieces, unknownPieces } from "../show.js";
import { valuesOf } from "../typing.js";
import { isUnknown, unknown } from "../unknown.js";
import type { Piece, Value } from "../values.js";
import { type LibraryRow, methodsOf, Rows } from "./row.js";
import * as shared from "./shared.js";
import type { Use } from "./use.js";

const log: LibraryRow = (use, m) => {
  const [first, ...args] = use.rest();
  const pieces: Piece[] = [];
  if (
    first?.value.kind === "text" &&
    !isUnknown(first.value) &&
    args.length > 0 &&
    first.value.value.includes("%")
  ) {
    for (const part of first.value.value.split(/(%[a-zA-Z%])/)) {
      const given = /^%[sd]$/.test(part) ? args.shift() : /^%.$/.test(part) ? m.decline() : undefined;
      if (given && !("value" in given.value)) m.decline();
      pieces.push(
        ...(given
          ? (unknownPieces(given.value) ??
            piecesOf(
              given.value,
              logged(m, part === "%d" ? coerced(m, given.value) : given.value),
              given.from,
            ))
          : [{ text: part }]),
      );
    }
  } else if (first)
    pieces.push(...(unknownPieces(first.value) ?? piecesOf(first.value, logged(m, first.value), first.from)));
  const rest = args.flatMap(({ value, from }) => [
    { text: " " },
    ...(unknownPieces(value) ?? piecesOf(value, logged(m, value), from)),
  ]);
  m.print([...pieces, ...rest, { text: "\n" }]);
};

const number = (m: Machine, value: Value): number => Number(coerced(m, value).value);
const onNumber =
  (work: (...values: number[]) => number): LibraryRow =>
  (use, m) =>
    use.count > 1000
      ? m.decline()
      : float(
          work(...use.values().map((value) => (value.kind === "int" ? m.crash("type") : number(m, value)))),
        );
/** What the callback gives for each item, until `isDone` says to stop. */
function visit(use: Use, m: Machine, isDone: (result: Value) => boolean = () => false): Value[] {
  const { list: items } = use;
  const results: Value[] = [];
  use.value(0);
  for (let index = 0, { length } = items.cells; index < length; index++) {
    // A hole is skipped by some methods and not by others.
    const result = m.apply(use.value(0), items.cells[index]?.value ?? m.decline(), float(index), items);
    results.push(result);
    if (isDone(result)) break;
  }
  return results;
}

function json(m: Machine, value: Value): string {
  if (value.kind === "list") return `[${valuesOf(m, value).map((item) => json(m, item))}]`;
  if (value.kind === "map")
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
    if (use.list.isUnknown && use.rest()) return unknown(m, float(0));
    for (const [index, item] of use.values().entries())
      insert(m, use.list, atEnd ? use.list.cells.length : index, item);
    return float(use.list.cells.length);
  };

const prompt: LibraryRow = (use, m) => {
  use.rest();
  return shared.readLine(use, m);
};

export const JAVASCRIPT_ROWS = new Rows({
  calls: {
    "console.log console.info": log,
    "process.stdout.write": (use, m) => m.print(use.pieces(() => use.text(0))),
    "process.exit": shared.exit,
    prompt,
    require: (use) => ({ kind: "library", name: use.text(0).replace("node:", "") }),
    Number: (use, m) => float(number(m, use.value(0))),
    "parseInt Number.parseInt": (use, m) => float(Number.parseInt(show(m, use.value(0)), use.integer(1, 0))),
    isNaN: (use, m) => bool(Number.isNaN(number(m, use.value(0)))),
    "Number.isInteger": (use) => bool(use.value(0).kind === "float" && Number.isInteger(use.number(0))),
    BigInt: (use, m) =>
      /^\s*\d{1,20}\s*$/.test(show(m, use.value(0)))
        ? fit(m, BigInt(use.value(0).kind === "float" ? use.number(0) : show(m, use.value(0))), UNLIMITED)
        : m.decline(),
    String: shared.toText,
    "String.fromCharCode": (use, m) => text(m, String.fromCharCode(use.integer(0))),
    Array: (use, m) =>
      use.count === 1 && use.value(0).kind === "float"
        ? { ...array(m, ANY, use.integer(0), true), style: "list" }
        : list(m, "list", use.values()),
    "Array.from": arrayFrom,
    "JSON.stringify": (use, m) => text(m, json(m, use.value(0))),
    "Object.keys": (use, m) => list(m, "list", keysOf(m, use.mapAt(0))),
    "Object.values": (use, m) => list(m, "list", contentsOf(m, use.mapAt(0))),
    "Object.entries": (use, m) => list(m, "list", pairs(m, entriesOf(m, use.mapAt(0)))),
    "Math.pow": onNumber(Math.pow),
    "Math.floor": onNumber(Math.floor),
    "Math.ceil": onNumber(Math.ceil),
    "Math.round": onNumber(Math.round),
    "Math.abs": onNumber(Math.abs),
    "Math.max": onNumber(Math.max),
    "Math.min": onNumber(Math.min),
  },
  methods: {
    "fs.readFileSync": (use, m) => {
      if (!/^(?:0|\/dev\/stdin)$/.test(show(m, use.value(0)))) m.decline();
      use.rest();
      let all = "";
      for (let line = m.input.line(); line !== undefined; line = m.input.line()) all += `${line}\n`;
      return text(m, all);
    },
    "readline.createInterface": shared.giving({ kind: "library", name: "Interface" }, shared.ignore),
    "Interface.close": (_, m) => void Object.assign(m.input, { isClosed: true }),
    "Interface.question": (use, m) => {
      const answer = use.value(1);
      m.print([{ text: use.text(0) }]);
      m.later.push(() => m.apply(answer, text(m, m.input.line() ?? m.input.fail("ended"))));
    },
    ...methodsOf("list", {
      push: adding(true),
      unshift: adding(false),
      pop: shared.orIfEmpty(UNDEFINED, shared.removeLast),
      shift: shared.orIfEmpty(UNDEFINED, shared.removeFirst),
      at: (use) => use.list.cells.at(use.integer(0))?.value,
      includes: shared.contains,
      indexOf: shared.position,
      slice: (use, m) =>
        list(
          m,
          "list",
          valuesOf(m, use.list).slice(use.integer(0, 0), use.integer(1, use.list.cells.length)),
        ),
      concat: (use, m) =>
        list(
          m,
          "list",
          [use.self, ...use.values()].flatMap((part) => (part.kind === "list" ? valuesOf(m, part) : [part])),
        ),
      reverse: ({ list }, m) => {
        shared.reverse(m, list);
        return list;
      },
      fill: (use, m) => {
        refill(m, use.list, new Array(use.list.cells.length).fill(use.value(0)));
        return use.list;
      },
      join: (use, m) => {
        const separator = { text: use.text(0, ",") };
        return composed(
          m,
          valuesOf(m, use.list)
            .flatMap((item) => [separator, ...(item.kind === "none" ? [] : shownPieces(m, item))])
            .slice(1),
        );
      },
      forEach: (use, m) => void visit(use, m),
      map: (use, m) => list(m, "list", visit(use, m)),
      filter: (use, m) => {
        const results = visit(use, m);
        return list(
          m,
          "list",
          valuesOf(m, use.list).filter((_, index) => isTrue(m, results[index] ?? UNDEFINED)),
        );
      },
      find: (use, m) => {
        const results = visit(use, m, (result) => isTrue(m, result));
        return isTrue(m, results.at(-1) ?? UNDEFINED) ? use.list.cells[results.length - 1]?.value : UNDEFINED;
      },
      some: (use, m) =>
        bool(visit(use, m, (result) => isTrue(m, result)).some((result) => isTrue(m, result))),
      every: (use, m) =>
        bool(visit(use, m, (result) => !isTrue(m, result)).every((result) => isTrue(m, result))),
    }),
    ...methodsOf("text float int list", {
      toString: (use: Use, m: Machine) => composed(m, shownPieces(m, use.self)),
    }),
    ...methodsOf("text", {
      trim: shared.trim,
      toUpperCase: shared.upperCase,
      toLowerCase: shared.lowerCase,
      padStart: shared.justify(">"),
      padEnd: shared.justify("<"),
      repeat: shared.repeatText,
      split: (use, m) => textList(m, use.string.split(use.text(0))),
      charCodeAt: (use) => float(use.string.charCodeAt(use.integer(0, 0))),
    }),
  },
  properties: {
    "list.length": shared.size,
    "text.length": ({ string }) => float(string.length),
    "process.argv": (_, m) => textList(m, ["node", "hanoi.js", m.input.argument()]),
    "process.stdin": () => ({ kind: "library", name: "process.stdin" }),
    Infinity: () => float(Number.POSITIVE_INFINITY),
    NaN: () => float(Number.NaN),
  },
  unfollowed:
    /^(?:__\w+|[A-Z]\w*(?:Error|Array)|Error|Date|(?:Weak)?(?:Map|Set|Ref)|Promise|Symbol|Boolean|RegExp|Function|Proxy|Reflect|Intl|Buffer|URL|Deno|(?:set|clear)(?:Timeout|Interval|Immediate)|parseFloat|isFinite|structuredClone|queueMicrotask|requestAnimationFrame|(?:en|de)codeURI\w*|fetch|eval|this|arguments|globalThis|global|window|self|document|alert|confirm|print|readline|performance|module|exports|\$|jQuery)$/,
});
