// Making values, within the run's memory.

import type { Expression, IntegerType, Type } from "../lower/form.js";
import { ANY, CHAR, FALSE, INT, JAVA_CHAR, SIZE, TRUE, UNLIMITED } from "../lower/types.js";
import type { Machine } from "./machine.js";
import { unknown } from "./unknown.js";
import type { Dictionary, Float, Int, List, Piece, Pointer, Text, Value } from "./values.js";

const MAX_PIECES = 64;
const CHARACTERS_A_WORD = 16;

export const int = (value: bigint | number | string, type: IntegerType = INT): Int => ({
  kind: "int",
  value: BigInt(value),
  type,
});
export const float = (value: number): Float => ({ kind: "float", value });
export const bool = (value: boolean): Value => (value ? TRUE : FALSE);
export const pointerTo = (list: List, index = 0): Pointer => ({ kind: "pointer", list, index });
export const table = (style: string, key = ANY, of = ANY): Dictionary => ({
  kind: "map",
  style,
  key,
  of,
  entries: new Map(),
});

/** A whole number of the language's everyday type. */
export function whole(m: Machine, value: number | bigint): Value {
  if (m.language === "javascript") return float(Number(value));
  return int(value, m.isCompiled ? INT : UNLIMITED);
}

export const sizeValue = (m: Machine, size: number): Value => (m.isC ? int(size, SIZE) : whole(m, size));

/** One character of a text. */
export function character(m: Machine, letter: string): Value {
  if (!m.isCompiled) return text(m, letter);
  return m.isC && letter > "\x7f" ? m.decline() : int(letter.charCodeAt(0), m.isC ? CHAR : JAVA_CHAR);
}

/** Charges for a text before it is made. */
export function reserveText(m: Machine, length: number): void {
  m.allocate(Math.floor(length / CHARACTERS_A_WORD));
}

export function text(m: Machine, value: string, pieces: Piece[] = []): Text {
  reserveText(m, value.length);
  return { kind: "text", value, pieces };
}

export function repeat(m: Machine, repeated: string, times: number): Value {
  reserveText(m, times * Math.max(1, repeated.length));
  return text(m, repeated.repeat(times));
}

export function composed(m: Machine, pieces: Piece[]): Text {
  reserveText(
    m,
    pieces.reduce((length, piece) => length + piece.text.length, 0),
  );
  let value = "";
  for (const piece of pieces) value += piece.text;
  if (pieces.some((piece) => piece.isUnknown)) return unknown(m, { kind: "text", value, pieces });
  return { kind: "text", value, pieces: pieces.length > MAX_PIECES ? [] : pieces };
}

/** What `value`, shown as `shown`, adds to a longer text. A literal that is written in place is fixed words. */
export function piecesOf(value: Value, shown: string, from?: Expression): Piece[] {
  if (value.kind === "text" && value.pieces?.length && value.value === shown) return value.pieces;
  return [from?.kind === "literal" ? { text: shown } : { text: shown, value }];
}

export function list(m: Machine, style: string, items: Value[], of: Type = ANY): List {
  m.allocate(items.length + 1);
  const made: List = { kind: "list", style, of, cells: [] };
  made.cells = items.map((value) => ({ value, type: of, list: made }));
  return made;
}

export function textList(m: Machine, words: string[]): List {
  const items = words.map((word) => text(m, word));
  return list(m, "list", items);
}

export function array(m: Machine, of: Type, length: number, isZeroed: boolean): List {
  if (length < 0) m.crash("index");
  m.allocate(length + 1);
  return { kind: "list", style: "array", of, cells: new Array(length), isZeroed };
}

/** An array of C as the pointer to its start. */
export const decayed = (value: Value): Value =>
  value.kind === "list" && value.style === "array" ? pointerTo(value) : value;
