import { NULL, UNLIMITED } from "../../lower/types.js";
import { entryFor, findEntry, isSet, setOf, someOf, unordered } from "../collections.js";
import { compareItems, compareTexts, equals, isSame, sameContents } from "../comparing.js";
import { shortest, withTwoDigits } from "../decimals.js";
import { pythonPrintf } from "../format.js";
import { PYTHON_ROWS } from "../library/python.js";
import { pythonLength } from "../library/python-collections.js";
import type { Machine } from "../machine.js";
import { bool, float, int, list, repeat, text } from "../make.js";
import { arithmetic, fit, numeric, onIntegers, onTruths, real } from "../numbers.js";
import { joined, ownText, repr } from "../show.js";
import { elementAt, read, valuesOf } from "../typing.js";
import { HIDDEN, isUnknown } from "../unknown.js";
import type { Numeric, Value, ValueCell } from "../values.js";
import type { Semantics } from "./semantics.js";

function onNumbers(m: Machine, operator: string, left: Numeric, right: Numeric): Numeric {
  const divides = operator === "//" || operator === "%";
  if ((divides || operator === "/") && !right.value) m.crash("division");
  const makesFraction = operator === "/" || (operator === "**" && right.value < 0);
  if (left.kind === "int" && right.kind === "int" && !makesFraction) {
    if (!divides) return onIntegers(m, operator, left, right);
    const [a, b] = [left.value, right.value];
    const quotient = a % b !== 0n && a < 0n !== b < 0n ? a / b - 1n : a / b;
    return fit(m, operator === "%" ? a - quotient * b : quotient, UNLIMITED);
  }
  const [a, b] = [Number(left.value), Number(right.value)];
  if (operator === "//" && !Number.isInteger(b)) m.decline();
  const remainder = (a % b) + (a % b !== 0 && a < 0 !== b < 0 ? b : 0);
  const value = divides ? (operator === "%" ? remainder : Math.floor(a / b)) : real(m, operator, a, b);
  return Number.isFinite(value) || !Number.isFinite(a) ? float(value) : m.decline();
}

function operate(m: Machine, operator: string, left: Value, right: Value): Value {
  if (operator === "in") return bool(contains(m, right, left));
  const [a, b] = [numeric(m, left), numeric(m, right)];
  if (a && b) return onTruths(m, operator, left, right) ?? arithmetic(m, operator, a, b);
  if (operator === "+" && left.kind === "text" && right.kind === "text") return joined(m, left, right);
  if (operator === "%" && left.kind === "text") {
    // Python takes either for a mapping, which a format need not use.
    const isList = right.kind === "list" && right.style === "list";
    if (right.kind === "map" || (isList && !left.value.includes("%"))) m.decline();
    const values = right.kind === "list" && right.style === "tuple" ? valuesOf(m, right) : [right];
    return text(m, pythonPrintf(m, left.value, values));
  }
  if (operator === "-" && isSet(left) && isSet(right)) {
    const kept = unordered(m, left).filter((item) => !contains(m, right, item));
    return setOf(m, "set", kept);
  }
  const isSequence = left.kind === "list" && (left.style === "list" || left.style === "tuple");
  if (operator === "+" && isSequence && right.kind === "list" && left.style === right.style)
    return list(m, left.style, valuesOf(m, left).concat(valuesOf(m, right)));
  const [count, repeated] = a ? [a, right] : [b, left];
  if (operator === "*" && count?.kind === "int" && (repeated.kind === "text" || repeated.kind === "list")) {
    if (isUnknown(count) && repeated.kind === "text") return text(m, HIDDEN);
    const times = Math.max(0, Number(count.value));
    if (repeated.kind === "text") return repeat(m, repeated.value, times);
    const items = valuesOf(m, repeated);
    m.allocate(times * Math.max(1, items.length));
    return list(m, repeated.style, Array.from({ length: times }, () => items).flat());
  }
  const isPlain = (side: Value): boolean =>
    "value" in side || (side.kind === "list" && side.style === "list");
  return isPlain(left) && isPlain(right) ? m.crash("type") : m.decline();
}

function contains(m: Machine, collection: Value, item: Value): boolean {
  if (collection.kind === "map") return findEntry(m, collection, item) !== undefined;
  if (collection.kind !== "text") return someOf(m, collection, (other) => isEqual(m, other, item));
  return item.kind === "text" ? m.scanned(collection.value).includes(item.value) : m.crash("type");
}

function isEqual(m: Machine, left: Value, right: Value): boolean {
  if (numeric(m, left) && numeric(m, right)) return equals(m, left, right);
  if (left.kind === "list" && right.kind === "list" && left.style !== right.style) return false;
  if (left.kind === "range" || left.kind === "iterator" || right.kind === "iterator") m.decline();
  return sameContents(m, left, right) ?? isSame(m, left, right);
}

function compare(m: Machine, left: Value, right: Value): number {
  if (left.kind === "text" && right.kind === "text") return compareTexts(m, left.value, right.value);
  if (isSet(left) || left.kind === "iterator") m.decline();
  if (left.kind !== "list" || right.kind !== "list") return m.crash("type");
  return left.style === right.style ? compareItems(m, valuesOf(m, left), valuesOf(m, right)) : m.decline();
}

function position(m: Machine, key: Value, length: number): number {
  const number = numeric(m, key);
  const index = number?.kind === "int" ? Number(number.value) : m.crash("type");
  return index < 0 ? index + length : index;
}

function element(m: Machine, object: Value, key: Value): ValueCell {
  if (object.kind !== "list") return m.decline();
  return elementAt(m, object, position(m, key, object.cells.length));
}

function readIndex(m: Machine, object: Value, key: Value): Value {
  if (object.kind === "map" && !isSet(object))
    return read(m, (object.fallback ? entryFor : findEntry)(m, object, key) ?? m.crash("key"));
  if (object.kind === "range" && key.kind === "int" && key.value >= 0n && key.value < object.length)
    return int(object.start + key.value * object.step, UNLIMITED);
  if (object.kind === "library" && /^(?:typing\.|list$|tuple$|dict$)/.test(object.name))
    return { kind: "library", name: "typing.Any" };
  if (object.kind !== "text") return read(m, element(m, object, key));
  const letters = PYTHON.lettersOf(m, object.value);
  return text(m, letters[position(m, key, letters.length)] ?? m.crash("index"));
}

export const PYTHON: Semantics<Machine> = {
  library: PYTHON_ROWS,
  unfollowed:
    /^(?:__\w+__|[A-Z]\w*(?:Error|Warning|Exit|Interrupt|Iteration)|(?:Base)?Exception|Ellipsis|NotImplemented|a?iter|anext|ascii|bin|breakpoint|bytearray|bytes|callable|classmethod|compile|complex|copyright|credits|(?:del|get|has|set)attr|dir|exec|filter|frozenset|globals|hash|help|hex|id|issubclass|license|locals|memoryview|object|oct|open|property|slice|staticmethod|super|vars|raw_input|xrange|unicode|long|display)$/,
  keepsDefaults: true,
  bindsMethods: true,
  callsClasses: true,
  extendsLists: true,
  catchesLookUps: true,
  countsTruth: true,
  assigns: "mixed",
  // The top level is the first of its 1,000 frames.
  maxDepth: 999,
  nothing: NULL,
  wholeType: UNLIMITED,
  mapStyle: "dict",
  arithmetic: onNumbers,
  operate,
  isTrue: (m, value) => {
    if (value.kind === "library") m.decline();
    return value.kind === "text" ? value.value !== "" : value !== NULL && pythonLength(m, value) !== 0;
  },
  equals: isEqual,
  isEqual,
  compare,
  readIndex,
  cellAt: (m, holder, key) => {
    const object = read(m, holder);
    if (object.kind === "text" || (object.kind === "list" && object.style === "tuple")) m.crash("type");
    return object.kind === "map" && !isSet(object) ? entryFor(m, object, key) : element(m, object, key);
  },
  lettersOf: (m, value) => [...m.scanned(value)],
  words: { true: "True", false: "False", null: "None" },
  showFloat: (value) => withTwoDigits(shortest(value, 1e-4, 1e16)),
  isShownAlike: Number.isFinite,
  showObject: (m, value) => ownText(m, value, "__str__") ?? repr(m, value),
};
