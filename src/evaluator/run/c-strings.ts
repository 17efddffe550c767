import { Buffer } from "node:buffer";
import { CHAR } from "../lower/types.js";
import type { Machine } from "./machine.js";
import { decayed, int } from "./make.js";
import { HIDDEN } from "./unknown.js";
import type { Value } from "./values.js";

/** Each becomes a value of its own. */
const MAX_BYTES = 500_000;

/** A text as C stores it, with its final zero. */
export function bytesOf(m: Machine, value: string): Value[] {
  if (value.length > MAX_BYTES) m.exceed("memory");
  return [...new Int8Array(Buffer.from(`${value}\0`))].map((byte) => int(byte, CHAR));
}

/** The text in a `char` array, or at a pointer into one. */
export function cString(m: Machine, value: Value): string | undefined {
  if (value.kind === "text") return value.value;
  const start = decayed(value);
  if (start.kind !== "pointer" || start.list.of !== CHAR) return undefined;
  const { cells, isZeroed, isFreed } = start.list;
  if (isFreed) m.crash("freed");
  const bytes: number[] = [];
  for (let index = start.index; ; index++) {
    m.spend(1 / 4);
    // Without its final zero, a text runs on into whatever follows it.
    const cell = cells[index];
    const byte = !cell && isZeroed && index < cells.length ? int(0) : cell?.value;
    if (byte?.kind !== "int") return m.decline();
    if (byte.value === 0n) return Buffer.from(bytes).toString();
    bytes.push(Number(byte.value));
  }
}

/** A `string` or a `char`, where its bytes are its letters. */
export function asciiOf(m: Machine, value: Value): string {
  const isLetter = value.kind === "int" && value.type.character;
  const letters = isLetter ? String.fromCharCode(Number(value.value)) : (cString(m, value) ?? m.decline());
  return /[^\0-\x7f]/.test(m.scanned(letters)) ? m.decline() : letters;
}

/** Puts a text and its final zero into a `char` array. */
export function writeText(m: Machine, buffer: Value, written: string): void {
  const start = decayed(buffer);
  if (start.kind !== "pointer" || start.list.of !== CHAR) m.decline();
  m.spend(written.length);
  if (m.hasUnknown && written.includes(HIDDEN)) m.decline();
  for (const [index, byte] of bytesOf(m, written).entries()) {
    // One byte too many usually does no harm, so it is no certain crash.
    if (start.index + index >= start.list.cells.length) m.decline();
    const cell = start.list.cells[start.index + index] ?? { value: byte, type: CHAR, list: start.list };
    start.list.cells[start.index + index] = Object.assign(cell, { value: byte });
  }
}
