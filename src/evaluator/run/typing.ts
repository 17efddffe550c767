// What a declared type does to a value: converting it, copying it, and starting without one.
import type { Type } from "../lower/form.js";
import { ANY, boxed, CHAR, DOUBLE, FALSE, NULL, TEXT, UNDEFINED } from "../lower/types.js";
import { bytesOf, cString } from "./c-strings.js";
import { copy } from "./copying.js";
import type { Machine } from "./machine.js";
import { array, bool, decayed, float, int, isTuple, list, table, text } from "./make.js";
import { fit, numeric, truncated } from "./numbers.js";
import { lengthOf, type SizedType, sizeOf } from "./sizes.js";
import { isUnknown, sampleOf, unknownAs, unknownOrder } from "./unknown.js";
import type { Class, Instance, List, Value, ValueCell } from "./values.js";

/** What a variable of `type` holds before it is set. */
export function blank(m: Machine, type: Type, isZeroed: boolean): Value | undefined {
  if (!m.rules.isTyped) return isZeroed ? UNDEFINED : undefined;
  if (type.kind === "int" && !type.boxed) return isZeroed ? int(0, type) : undefined;
  if (type.kind === "float") return isZeroed ? { ...float(0), single: type.bits === 32 } : undefined;
  if (type.kind === "bool") return isZeroed ? FALSE : undefined;
  if ((type.kind === "array" || type.kind === "list") && type.size) return filledArray(m, type, [], isZeroed);
  if (m.rules.isNative) {
    if (type.kind === "text") return text(m, "");
    if (type.kind === "list") return list(m, type.style, [], type.of);
    if (type.kind === "map") return table(type.style, type.key, type.of);
    if (type.kind === "record") return m.stages.construct(m, m.classNamed(type.name), [], isZeroed);
  }
  return isZeroed ? NULL : undefined;
}

/** An object with its fields, before any constructor. */
export function instance(m: Machine, made: Class, isZeroed: boolean): Instance {
  const self: Instance = { kind: "record", class: m.prepared(made), cells: new Map() };
  made.fill?.(self, isZeroed);
  return self;
}

export function elementAt(m: Machine, from: List, index: number): ValueCell {
  if (from.isFreed) m.crash("freed");
  if (!(index >= 0 && index < from.cells.length)) m.crash("index");
  if (!from.cells[index]) m.allocate(2);
  from.cells[index] ??= { value: blank(m, from.of, from.isZeroed ?? false), type: from.of, list: from };
  return from.cells[index];
}

export function read(m: Machine, cell: ValueCell): Value {
  return cell.value ?? m.crash(cell.isFreed ? "freed" : "unset", cell.name);
}

export function valuesOf(m: Machine, from: List): Value[] {
  m.spend(from.cells.length);
  const values = new Array<Value>(from.cells.length);
  for (let index = 0; index < values.length; index++) values[index] = read(m, elementAt(m, from, index));
  return values;
}

export const fieldValues = (m: Machine, { cells }: Instance): Value[] =>
  [...cells.values()].map((cell) => read(m, cell));

/** The type of `auto` or `var`. */
export function typeOf(value: Value | undefined): Type {
  if (value?.kind === "int") return value.type;
  if (value?.kind === "float") return DOUBLE;
  return value?.kind === "text" && value.isMade ? TEXT : ANY;
}

/** `value` as a variable of `type` holds it. C and C++ copy what they store. */
export function convert(m: Machine, value: Value, type: Type): Value {
  if (!m.rules.isTyped || (value.kind === "int" && value.type === type) || type.kind === "void") return value;
  if (value.kind === "none" && value.value === "void") m.crash("no-return");
  if (value.kind === "list" && (value.style === "braces" || value.style === "arguments"))
    return initialized(m, value, type);
  if (value.kind === "none" && !m.rules.isNative) return isPrimitive(type) ? m.crash("null") : value;
  if (isUnknown(value) && (value.kind === "int" || value.kind === "float")) {
    if (type.kind === "bool" && m.rules.isNative) return bool(unknownOrder(m, value, int(0)) !== 0);
    const sample = convert(m, sampleOf(value), type);
    return sample.kind === "int" || sample.kind === "float" ? unknownAs(m, value, sample) : m.decline();
  }
  switch (type.kind) {
    case "int": {
      const number = numeric(m, value) ?? m.decline();
      return number.kind === "float" ? truncated(m, number.value, type) : fit(m, number.value, type);
    }
    case "float": {
      const number = Number((numeric(m, value) ?? m.decline()).value);
      return type.bits === 32 ? { kind: "float", value: Math.fround(number), single: true } : float(number);
    }
    case "bool":
      if (m.rules.isNative && value.kind === "int") return bool(value.value !== 0n);
      if (m.rules.isNative && (value.kind === "pointer" || value === NULL)) return bool(value !== NULL);
      return value.kind === "bool" ? value : m.decline();
    case "text":
      if (value.kind === "text") return m.rules.isNative && !value.isMade ? text(m, value.value) : value;
      return text(m, cString(m, value) ?? m.decline());
    case "pointer":
      return toPointer(m, value, type.of);
    case "array":
      if (value.kind === "text" && m.rules.isNative)
        return initialized(m, list(m, "braces", bytesOf(m, value.value)), type);
      return value.kind === "list" && value.style === "array" && !m.rules.isNative ? value : m.decline();
    case "list":
    case "map":
      if (value.kind !== type.kind || (m.rules.isNative && value.style !== type.style)) m.decline();
      if ("cells" in value && "size" in type && lengthOf(m, type) !== value.cells.length) m.decline();
      if (!m.rules.isNative && value.of.kind === "any") value.of = type.of;
      return copy(m, value);
    case "record":
      if (value.kind === "record" && value.class.definition.name === type.name) return copy(m, value);
      return isTuple(value) ? record(m, m.classNamed(type.name), fieldValues(m, value)) : m.decline();
    default:
      if (value.kind === "int" && !m.rules.isNative) return int(value.value, boxed(value.type));
      return value.kind === "list" && value.style === "array" ? value : copy(m, value);
  }
}

/** Whether a Java object is certainly of a type. `convert` looks at the class of a record. */
export function isInstance(value: Value, type: Type): boolean {
  if (value.kind === "int") return type.kind === "int" && boxed(value.type) === boxed(type);
  if (type.kind === "array") return value.kind === "list" && value.style === "array" && value.of === type.of;
  if (value.kind === "list") return type.kind === "list" && value.style === type.style;
  return value.kind === type.kind && !("isEnum" in value) && /^(?:text|bool|record)$/.test(value.kind);
}

const isPrimitive = (type: Type): boolean =>
  type.kind === "float" || type.kind === "bool" || (type.kind === "int" && !type.boxed);

function toPointer(m: Machine, value: Value, of: Type): Value {
  if (value.kind === "none" || (value.kind === "int" && value.value === 0n)) return NULL;
  if (value.kind === "text" && of === CHAR) return value;
  const pointer = decayed(value);
  if (pointer.kind !== "pointer") return m.decline();
  const block = pointer.list;
  if (block.bytes !== undefined && of.kind !== "void") {
    const { cells } = array(m, of, Math.floor(block.bytes / Math.max(1, sizeOf(m, of))), false);
    Object.assign(block, { of, cells, bytes: undefined });
  }
  const isSameKind = block.of.kind === of.kind && (of.kind !== "int" || block.of === of);
  return isSameKind || of.kind === "void" || block.of.kind === "any" ? pointer : m.decline();
}

/** From `{1, 2}`, or from a constructor's `(3, 0)`. */
function initialized(m: Machine, given: List, type: Type): Value {
  const items = valuesOf(m, given);
  const [first, second] = items;
  if (type.kind === "array" || (type.kind === "list" && type.size)) return filledArray(m, type, items);
  if (type.kind === "map" && given.style === "braces") return m.stages.mapOf(m, type, items);
  if (type.kind === "record") return record(m, m.classNamed(type.name), items);
  if (!first) return blank(m, type, true) ?? m.decline();
  const isRepeat =
    given.style === "arguments" && first.kind === "int" && first.value >= 0n && items.length <= 2;
  const count = isRepeat ? Number(first.value) : 0;
  m.allocate(count);
  if (type.kind === "text" && isRepeat && second?.kind === "int")
    return text(m, String.fromCharCode(Number(second.value)).repeat(count));
  if (type.kind === "list" && (isRepeat || given.style === "braces") && type.style !== "stack") {
    const filler = (): Value => second ?? blank(m, type.of, true) ?? m.decline();
    const elements = (isRepeat ? Array.from({ length: count }, filler) : items).map((item) =>
      convert(m, item, type.of),
    );
    return list(m, type.style, elements, type.of);
  }
  return second || type.kind === "any" ? m.decline() : convert(m, first, type);
}

/** `{0}` zeroes an array or a struct of any shape. */
const isAllZero = ([first, second]: Value[]): boolean =>
  !second && first?.kind === "int" && first.value === 0n;

function filledArray(m: Machine, type: SizedType, items: Value[], isZeroed = true): List {
  const made = array(m, type.of, type.size ? lengthOf(m, type) : items.length, isZeroed);
  if (type.kind === "list") made.style = type.style;
  if (items.length > made.cells.length) m.decline();
  for (const [index, item] of (isAllZero(items) ? [] : items).entries()) {
    made.cells[index] = { value: convert(m, item, type.of), type: type.of, list: made };
  }
  let inner = made.of;
  while (inner.kind === "array") inner = inner.of;
  // Constructors may show when they run, so the objects in an array cannot wait until they are used.
  if (m.rules.isNative && inner.kind === "record" && m.classNamed(inner.name).functions.has(inner.name))
    valuesOf(m, made);
  return made;
}

function record(m: Machine, made: Class, items: Value[]): Value {
  const [first] = items;
  if (first?.kind === "record" && first.class === made) return copy(m, first);
  if (made.functions.has(made.definition.name)) return m.stages.construct(m, made, items, false);
  const self = instance(m, made, true);
  const fields = [...self.cells.values()];
  if (isAllZero(items)) return self;
  for (const [index, item] of items.entries()) {
    const field = fields[index] ?? m.decline();
    field.value = convert(m, item, field.type);
  }
  return self;
}
