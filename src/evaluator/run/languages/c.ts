import { CHAR, INT, LONG, NO_VALUE } from "../../lower/types.js";
import { asciiOf, bytesOf, cString } from "../c-strings.js";
import { entryFor, isSet } from "../collections.js";
import { compareItems, compareTexts, equals, sameContents } from "../comparing.js";
import { general } from "../decimals.js";
import { C_ROWS } from "../library/c.js";
import { useStream } from "../library/streams.js";
import type { Machine } from "../machine.js";
import { character, decayed, int, isTuple, list, pointerTo, text } from "../make.js";
import { arithmetic, numeric, onTruths, typedArithmetic } from "../numbers.js";
import { joined } from "../show.js";
import { elementAt, fieldValues, read, valuesOf } from "../typing.js";
import type { Numeric, Value, ValueCell } from "../values.js";
import type { Semantics } from "./semantics.js";

const isString = (value: Value): boolean => value.kind === "text" && value.isMade === true;

function operate(m: Machine, operator: string, left: Value, right: Value): Value {
  if (left.kind === "library") return useStream(m, operator, left, right);
  const [a, b] = [numeric(m, left), numeric(m, right)];
  if (a && b) return onTruths(m, operator, left, right) ?? arithmetic(m, operator, a, b);
  const isNumber = (side?: Numeric): boolean =>
    side !== undefined && !(side.kind === "int" && side.type.character);
  if (isString(left) || isString(right))
    return operator === "+" && !isNumber(a) && !isNumber(b) ? joined(m, left, right) : m.decline();
  // Adding to a literal moves a pointer.
  const start =
    left.kind === "text" ? pointerTo(list(m, "array", bytesOf(m, left.value), CHAR)) : decayed(left);
  const other = decayed(right);
  if (start.kind === "pointer" && start.list.style === "object") m.decline();
  if (start.kind !== "pointer" || (operator !== "+" && operator !== "-")) return m.decline();
  if (other.kind === "int")
    return pointerTo(start.list, start.index + Number(operator === "+" ? other.value : -other.value));
  return other.kind === "pointer" && other.list === start.list && operator === "-"
    ? int(start.index - other.index, LONG)
    : m.decline();
}

function areEqual(m: Machine, first: Value, second: Value): boolean {
  const [left, right] = [decayed(first), decayed(second)];
  const isNull = (value: Value): boolean =>
    value.kind === "none" || (value.kind === "int" && value.value === 0n);
  if (left.kind === "library" || right.kind === "library") m.decline();
  if (isNull(left) || isNull(right)) return isNull(left) && isNull(right);
  if (left.kind === "pointer" && right.kind === "pointer") {
    const [cell, other] = [left.list.cells[left.index], right.list.cells[right.index]];
    const isSameObject = cell?.value?.kind === "record" && cell.value === other?.value;
    return (
      isSameObject || (cell && cell === other) || (left.list === right.list && left.index === right.index)
    );
  }
  if (isTuple(left)) return compare(m, left, right) === 0;
  if (!isString(left) && !isString(right) && left.kind !== right.kind) m.decline();
  return (
    sameContents(m, left, right) ?? (cString(m, left) ?? m.decline()) === (cString(m, right) ?? m.decline())
  );
}

function compare(m: Machine, first: Value, second: Value): number {
  const [left, right] = [decayed(first), decayed(second)];
  if (left.kind === "text" && right.kind === "text" && (isString(left) || isString(right)))
    return compareTexts(m, left.value, right.value);
  if (isTuple(left) && isTuple(right)) return compareItems(m, fieldValues(m, left), fieldValues(m, right));
  if (left.kind === "list" && right.kind === "list")
    return compareItems(m, valuesOf(m, left), valuesOf(m, right));
  return left.kind === "pointer" && right.kind === "pointer" && left.list === right.list
    ? left.index - right.index
    : m.decline();
}

function cellAt(m: Machine, holder: ValueCell, key: Value): ValueCell {
  const object = decayed(read(m, holder));
  if (object.kind === "map" && !isSet(object)) return entryFor(m, object, key);
  if (object.kind === "none") m.crash("null");
  const number = numeric(m, key);
  const index = number?.kind === "int" ? Number(number.value) : m.decline();
  if (object.kind === "pointer") return elementAt(m, object.list, object.index + index);
  if (object.kind === "list" && /^(?:vector|deque|std::array)$/.test(object.style))
    return elementAt(m, object, index);
  if (object.kind !== "text") return m.decline();
  if (index < 0 || index > asciiOf(m, object).length) m.crash("index");
  return letterCell(m, holder, index);
}

/** A text never changes, so changing one of its letters puts another text in its cell. */
function letterCell(m: Machine, holder: ValueCell, index: number): ValueCell {
  return {
    type: CHAR,
    get value(): Value {
      return character(m, asciiOf(m, read(m, holder))[index] ?? "\0");
    },
    set value(letter: Value) {
      const old = asciiOf(m, read(m, holder));
      if (!isString(read(m, holder)) || holder.isConstant || index >= old.length) m.decline();
      holder.value = text(m, old.slice(0, index) + asciiOf(m, letter) + old.slice(index + 1));
    },
  };
}

export const C: Semantics<Machine> = {
  library: C_ROWS,
  changesArguments: ["swap", "getline", "tie"],
  isTyped: true,
  isNative: true,
  hoists: true,
  countsTruth: true,
  assigns: "value-first",
  undefinedCrashes: ["index", "empty", "unset", "freed", "no-return"],
  nothing: NO_VALUE,
  wholeType: INT,
  characterType: CHAR,
  arithmetic: typedArithmetic,
  operate,
  isTrue: (m, value) => {
    if (value.kind !== "library") return value.kind !== "none";
    return value.name === "cin" ? !m.input.isClosed : value.name === "cout" || m.decline();
  },
  equals: areEqual,
  isEqual: equals,
  compare,
  readIndex: (m, object, key) => read(m, cellAt(m, { value: object, type: CHAR }, key)),
  cellAt,
  lettersOf: (m, value) => asciiOf(m, { kind: "text", value }).split(""),
  words: { true: "1", false: "0", null: "null" },
  showFloat: (value) => (Number.isFinite(value) ? general(value, 6) : String(value)),
  isShownAlike: Number.isFinite,
  showObject: (m, value) => cString(m, value) ?? m.decline(),
};
