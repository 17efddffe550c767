import { UNDEFINED } from "../../lower/types.js";
import { append, entryFor, findEntry } from "../collections.js";
import { coerced, compare, compareTexts, isSame } from "../comparing.js";
import { JAVASCRIPT_ROWS } from "../library/javascript.js";
import type { Machine } from "../machine.js";
import { bool, float, text } from "../make.js";
import { INHERITED } from "../members.js";
import { arithmetic, numeric, onIntegers, real } from "../numbers.js";
import { joined, ownText, show } from "../show.js";
import { elementAt, read, valuesOf } from "../typing.js";
import type { Numeric, Value, ValueCell } from "../values.js";
import type { Semantics } from "./semantics.js";

const OWN_OPERATORS = new Map<string, (a: number, b: number) => number>([
  ["&", (a, b) => a & b],
  ["|", (a, b) => a | b],
  ["^", (a, b) => a ^ b],
  [">>", (a, b) => a >> b],
  [">>>", (a, b) => a >>> b],
  ["<<", (a, b) => a << b],
  ["**", (a, b) => a ** b],
]);

function onNumbers(m: Machine, operator: string, left: Numeric, right: Numeric): Numeric {
  if (left.kind === "int" && right.kind === "int") return onIntegers(m, operator, left, right);
  if (left.kind === "int" || right.kind === "int") return m.crash("type");
  return float(
    OWN_OPERATORS.get(operator)?.(left.value, right.value) ?? real(m, operator, left.value, right.value),
  );
}

const isObject = (value: Value): boolean => value.kind === "map" && value.style === "Object";

function operate(m: Machine, operator: string, left: Value, right: Value): Value {
  if (operator === "in") {
    if (right.kind !== "map" || !isObject(right) || INHERITED.test(show(m, left))) m.decline();
    return bool(findEntry(m, right, left) !== undefined);
  }
  const isWords = ({ kind }: Value): boolean => kind === "text" || kind === "list" || kind === "library";
  if (operator === "+" && (isWords(left) || isWords(right))) return joined(m, left, right);
  return arithmetic(m, operator, coerced(m, left), coerced(m, right));
}

function position(m: Machine, key: Value): number {
  const number = numeric(m, key);
  return number && key.kind !== "bool" && Number.isInteger(number.value) ? Number(number.value) : m.decline();
}

function readIndex(m: Machine, object: Value, key: Value): Value {
  if (object.kind === "map" && isObject(object)) {
    if (key.kind === "text" && INHERITED.test(key.value)) m.decline();
    return findEntry(m, object, key)?.value ?? UNDEFINED;
  }
  if (object.kind === "list")
    return key.kind === "none" ? UNDEFINED : (object.cells[position(m, key)]?.value ?? UNDEFINED);
  const letter = object.kind === "text" ? m.scanned(object.value)[position(m, key)] : m.decline();
  return letter === undefined ? UNDEFINED : text(m, letter);
}

function cellAt(m: Machine, holder: ValueCell, key: Value): ValueCell {
  const object = read(m, holder);
  if (object.kind === "map" && isObject(object)) return entryFor(m, object, key);
  const index = position(m, key);
  if (object.kind !== "list" || index < 0) return m.decline();
  if (index === object.cells.length) append(m, object, UNDEFINED);
  if (index > object.cells.length) {
    m.allocate(index - object.cells.length);
    object.cells.length = index + 1;
    object.isZeroed = true;
  }
  return elementAt(m, object, index);
}

export const JAVASCRIPT: Semantics<Machine> = {
  library: JAVASCRIPT_ROWS,
  unfollowed:
    /^(?:__\w+|[A-Z]\w*(?:Error|Array)|Error|Weak\w+|Promise|Symbol|Boolean|RegExp|Function|Proxy|Reflect|Intl|Buffer|URL|Deno|(?:set|clear)(?:Timeout|Interval|Immediate)|parseFloat|isFinite|structuredClone|queueMicrotask|requestAnimationFrame|(?:en|de)codeURI\w*|fetch|eval|this|arguments|globalThis|global|window|self|document|alert|confirm|print|readline|exports|\$|jQuery)$/,
  isLenient: true,
  hoists: true,
  countsTruth: true,
  assigns: "target-first",
  nothing: UNDEFINED,
  unset: UNDEFINED,
  mapStyle: "Object",
  arithmetic: onNumbers,
  operate,
  isTrue: (m, value) => {
    if (value.kind === "library") m.decline();
    return value.kind === "text" ? value.value !== "" : value.kind !== "none";
  },
  equals: (m, left, right) => {
    if (left.kind === "none" || right.kind === "none") return left.kind === right.kind;
    const areObjects = !("value" in left || "value" in right);
    return left.kind === right.kind || areObjects ? isSame(m, left, right) : compare(m, left, right) === 0;
  },
  isEqual: isSame,
  compare: (m, left, right) =>
    left.kind === "text" && right.kind === "text"
      ? compareTexts(m, left.value, right.value)
      : compare(m, coerced(m, left), coerced(m, right)),
  readIndex,
  cellAt,
  lettersOf: (m, value) => [...m.scanned(value)],
  words: { true: "true", false: "false", null: "null" },
  showFloat: String,
  isShownAlike: () => true,
  showObject: (m, value) => {
    if (value.kind === "library" && value.name === "Buffer" && value.self) return show(m, value.self);
    if (value.kind !== "list" || value.style !== "list") return ownText(m, value, "toString") ?? m.decline();
    return valuesOf(m, value)
      .map((item) => (item.kind === "none" ? "" : show(m, item)))
      .join();
  },
};
