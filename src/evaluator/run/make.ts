// Making values, within the run's memory.
import type { Type } from "../lower/form.js";
import { ANY, FALSE, INT, SIZE, TRUE } from "../lower/types.js";
import type { Machine } from "./machine.js";
import { HIDDEN, unknownText } from "./unknown.js";
import type {
  Class,
  Dictionary,
  Float,
  Instance,
  Int,
  List,
  Pointer,
  Text,
  Value,
  ValueCell,
} from "./values.js";

const CHARACTERS_A_WORD = 24;
/** An array's element costs this much until it is used. */
const UNUSED_ELEMENT = 1 / 4;

/** The class of what `make_pair` and `tie` give, which fits any `pair` or `tuple`. */
const TUPLE: Class = {
  kind: "class",
  definition: { kind: "class", start: 0, end: 0, line: 1, name: "tuple<>", members: [] },
  cells: new Map(),
  functions: new Map(),
  captured: [],
};

export function cellOf(value: Value | undefined, type: Type, name?: string, isConstant?: boolean): ValueCell {
  return { value, type, name, isConstant };
}

export function int(value: bigint | number | string, type = INT): Int {
  return { kind: "int", value: BigInt(value), type };
}

export const float = (value: number): Float => ({ kind: "float", value });
export const bool = (value: boolean): Value => (value ? TRUE : FALSE);
export const pointerTo = (list: List, index = 0): Pointer => ({ kind: "pointer", list, index });

export function table(style: string, key = ANY, of = ANY): Dictionary {
  return { kind: "map", style, key, of, entries: new Map() };
}

/** A whole number of the language's everyday type. */
export function whole(m: Machine, value: number | bigint): Value {
  const type = m.rules.wholeType;
  return type ? int(value, type) : float(Number(value));
}

export const sizeValue = (m: Machine, size: number): Value =>
  m.rules.isNative ? int(size, SIZE) : whole(m, size);

/** One character of a text. */
export function character(m: Machine, letter: string): Value {
  const type = m.rules.characterType;
  if (!type) return text(m, letter);
  return type.bits === 8 && letter > "\x7f" ? m.decline() : int(letter.charCodeAt(0), type);
}

/** Charges for a text before it is made. */
export function reserveText(m: Machine, length: number): void {
  if (length > m.limits.output) m.exceed("memory");
  m.allocate(Math.floor(length / CHARACTERS_A_WORD));
}

export function text(m: Machine, value: string): Text {
  reserveText(m, value.length);
  return m.hasUnknown && value.includes(HIDDEN)
    ? unknownText(m, value)
    : { kind: "text", value, isMade: true };
}

export function repeat(m: Machine, repeated: string, times: number): Value {
  reserveText(m, times * Math.max(1, repeated.length));
  return text(m, repeated.repeat(times));
}

export function list(m: Machine, style: string, items: Value[], of: Type = ANY): List {
  m.allocate(items.length + 1);
  const made: List = { kind: "list", style, of, cells: [] };
  made.cells = items.map((value) => ({ value, type: of, list: made }));
  return made;
}

/** A loop that leaves it early does not close it. */
export function iterator(m: Machine, source: Iterator<Value>): Value {
  let isBusy = false;
  m.allocate(8);
  const next = (): IteratorResult<Value> => {
    if (isBusy) m.decline();
    isBusy = true;
    const item = source.next();
    isBusy = false;
    return item;
  };
  return { kind: "iterator", items: { [Symbol.iterator]: () => ({ next }) } };
}

export function textList(m: Machine, words: string[]): List {
  m.allocate(words.length);
  const items = words.map((word) => text(m, word));
  return list(m, "list", items);
}

export function array(m: Machine, of: Type, length: number, isZeroed: boolean): List {
  if (length < 0) m.crash("index");
  m.allocate(length * UNUSED_ELEMENT + 1);
  return { kind: "list", style: "array", of, cells: new Array(length), isZeroed };
}

export function addressOf(m: Machine, cell: ValueCell): Value {
  m.spend(1);
  return pointerTo({ kind: "list", style: "object", of: cell.type, cells: [cell] });
}

export function tuple(m: Machine, cells: ValueCell[]): Instance {
  m.allocate(cells.length + 3);
  const nameAt = (index: number): string => (cells.length !== 2 ? `${index}` : index ? "second" : "first");
  return { kind: "record", class: TUPLE, cells: new Map(cells.map((cell, index) => [nameAt(index), cell])) };
}

/** A `pair` or a `tuple` of C++. */
export const isTuple = (value: Value): value is Instance =>
  value.kind === "record" && /^(?:std::)?(?:pair|tuple)</.test(value.class.definition.name);

/** An array of C as the pointer to its start. */
export const decayed = (value: Value): Value =>
  value.kind === "list" && value.style === "array" ? pointerTo(value) : value;
