import { cString } from "./c-strings.js";
import { entriesOf, findEntry } from "./collections.js";
import type { Machine } from "./machine.js";
import { decayed, float } from "./make.js";
import { commonType, type Numeric, numeric, seenAs } from "./numbers.js";
import { show } from "./show.js";
import { read, valuesOf } from "./typing.js";
import { isUnknown, unknownOrder } from "./unknown.js";
import type { Int, Value } from "./values.js";

export function isTrue(m: Machine, value: Value): boolean {
  if (value.kind === "bool") return value.value;
  if (value.kind === "none" && value.value === "void") m.crash("no-return");
  if (m.language === "java" && value.kind !== "library") m.crash("type");
  switch (value.kind) {
    case "int":
    case "float":
      return isUnknown(value) ? unknownOrder(m, value, float(0)) !== 0 : Boolean(value.value);
    case "text":
      return m.isC || value.value !== "";
    case "none":
      return false;
    case "library":
      return value.name === "cin" ? !m.input.isClosed : value.name === "cout" || m.decline();
    default:
      return m.language !== "python" || (pythonLength(m, value) ?? 1) > 0;
  }
}

export function pythonLength(m: Machine, value: Value): number | undefined {
  if (value.kind === "list") return value.style === "iterator" ? m.decline() : value.cells.length;
  if (value.kind === "map") return value.entries.size;
  if (value.kind === "range") return Number(value.length);
  const method = value.kind === "record" ? value.class.scope.cells.get("__len__")?.value : undefined;
  const length = method?.kind === "function" ? m.apply({ ...method, self: value }) : undefined;
  return length && (length.kind === "int" ? Number(length.value) : m.decline());
}

/** What JavaScript makes of a value in arithmetic. */
export function coerced(m: Machine, value: Value): Numeric {
  if (value.kind === "none") return float(value.value === "null" ? 0 : Number.NaN);
  return numeric(m, value) ?? float(Number(show(m, value)));
}

function compareNumbers(m: Machine, a: Numeric, b: Numeric): number {
  if (isUnknown(a) || isUnknown(b)) return unknownOrder(m, a, b);
  const type = a.kind === "int" && b.kind === "int" ? commonType(a.type, b.type) : undefined;
  const [x, y] = [a, b].map((number) => (type ? seenAs(number as Int, type) : number.value)) as [
    number,
    number,
  ];
  if (x < y) return -1;
  return x > y ? 1 : x <= y ? 0 : Number.NaN;
}

/** Negative, zero or positive, or NaN for numbers with no order. */
export function compare(m: Machine, left: Value, right: Value): number {
  const [a, b] = [numeric(m, left), numeric(m, right)];
  if (a && b) return compareNumbers(m, a, b);
  if (left.kind === "text" && right.kind === "text" && m.language !== "java" && m.language !== "c") {
    m.spend(left.value.length >> 6);
    return left.value < right.value ? -1 : Number(left.value > right.value);
  }
  if (m.language === "javascript") return compareNumbers(m, coerced(m, left), coerced(m, right));
  if (m.isC) {
    const [p, q] = [decayed(left), decayed(right)];
    return p.kind === "pointer" && q.kind === "pointer" && p.list === q.list
      ? p.index - q.index
      : m.decline();
  }
  if (left.kind !== "list" || right.kind !== "list" || m.isCompiled)
    return m.crash(m.isCompiled && (left.kind === "none" || right.kind === "none") ? "null" : "type");
  if (left.style !== right.style || left.style === "set") m.decline();
  const others = valuesOf(m, right);
  for (const [index, item] of valuesOf(m, left).entries()) {
    const other = others[index];
    if (!other || !isEqual(m, item, other)) return other ? compare(m, item, other) : 1;
  }
  return left.cells.length - others.length;
}

/** By contents: Python's `==`, and Java's `equals`. */
export function isEqual(m: Machine, left: Value, right: Value): boolean {
  if (m.language === "javascript") return isSame(m, left, right);
  const [a, b] = [numeric(m, left), numeric(m, right)];
  if (m.language === "java" && a?.kind === "int" && b?.kind === "int" && a.type.bits !== b.type.bits)
    return false;
  if (a && b) return compareNumbers(m, a, b) === 0;
  if (left.kind === "list" && right.kind === "list" && left.style !== "array") {
    if (left.style === "set" || left.style === "view" || right.style === "view") m.decline();
    if (m.isCompiled ? /Deque|Builder/.test(left.style) : left.style !== right.style) return left === right;
    const others = valuesOf(m, right);
    return (
      left.cells.length === others.length &&
      valuesOf(m, left).every((item, index) => isEqual(m, item, others[index] ?? item))
    );
  }
  if (left.kind === "map" && right.kind === "map") {
    return (
      left.entries.size === right.entries.size &&
      entriesOf(m, left).every(([key, value]) => {
        const other = findEntry(m, right, key);
        return other !== undefined && isEqual(m, value, read(m, other));
      })
    );
  }
  if (left.kind === "range" || (left.kind === "record" && left.class.scope.functions?.has("equals")))
    m.decline();
  return isSame(m, left, right);
}

/** JavaScript's `===`, and Python's `is`. */
export function isSame(m: Machine, left: Value, right: Value): boolean {
  if (left.kind === "library" && right.kind === "library") return left.name === right.name && !left.self;
  if (left.kind === "library" || right.kind === "library") m.decline();
  if (left.kind === "float" && right.kind === "float") return compareNumbers(m, left, right) === 0;
  if (left.kind === "text") m.spend(left.value.length >> 6);
  return "value" in left && "value" in right
    ? left.kind === right.kind && left.value === right.value
    : left === right;
}

/** The language's `==`. */
export function equals(m: Machine, left: Value, right: Value): boolean {
  if (left.kind === "int" && right.kind === "int") {
    // Java keeps one object only for each small Integer.
    if (left.type.boxed && right.type.boxed && left !== right && left.value > 127n) m.decline();
    return compareNumbers(m, left, right) === 0;
  }
  if (m.language === "python") return isEqual(m, left, right);
  if (m.language === "javascript") {
    if (left.kind === "none" || right.kind === "none") return left.kind === right.kind;
    const areObjects = !("value" in left || "value" in right);
    return left.kind === right.kind || areObjects ? isSame(m, left, right) : compare(m, left, right) === 0;
  }
  if (numeric(m, left) && numeric(m, right)) return compare(m, left, right) === 0;
  if ([left, right].some((side) => side.kind === "none" && side.value === "void")) m.crash("no-return");
  return m.isC ? equalsInC(m, decayed(left), decayed(right)) : equalsInJava(m, left, right);
}

function equalsInJava(m: Machine, left: Value, right: Value): boolean {
  if (left.kind !== right.kind && left.kind !== "none" && right.kind !== "none") m.decline();
  const isMade = left.kind === "text" && right.kind === "text" && (left.pieces || right.pieces);
  // Equal texts are one object only if both are literals.
  return isMade && left !== right && isSame(m, left, right) ? m.decline() : isSame(m, left, right);
}

function equalsInC(m: Machine, left: Value, right: Value): boolean {
  const isNull = (value: Value): boolean =>
    value.kind === "none" || (value.kind === "int" && value.value === 0n);
  if (isNull(left) || isNull(right)) return isNull(left) && isNull(right);
  if (left.kind === "pointer" && right.kind === "pointer") {
    const target = left.list.cells[left.index]?.value;
    const isSameObject = target?.kind === "record" && target === right.list.cells[right.index]?.value;
    const isSameCell = target !== undefined && left.list.cells[left.index] === right.list.cells[right.index];
    return isSameObject || isSameCell || (left.list === right.list && left.index === right.index);
  }
  if (left.kind === "list" && right.kind === "list") return isEqual(m, left, right);
  const isString = [left, right].some((side) => side.kind === "text" && side.pieces);
  if (!isString && left.kind !== right.kind) m.decline();
  return (cString(m, left) ?? m.decline()) === (cString(m, right) ?? m.decline());
}
