// The format strings of printf, of Python's `%`, and of Python's `format`.
import { Buffer } from "node:buffer";
import type { Expression } from "../lower/form.js";
import { integerType } from "../lower/types.js";
import { cString } from "./c-strings.js";
import { fixed, general } from "./decimals.js";
import type { Machine } from "./machine.js";
import { piecesOf, reserveText } from "./make.js";
import { fit, numeric } from "./numbers.js";
import { repr, show, unknownPieces } from "./show.js";
import type { Piece, Value } from "./values.js";

const CONVERSION = /%([-+0,]*)(\d+|\*)?(?:\.(\d{1,2}))?(ll?|z|I64|)([\s\S]?)/g;
const SPECIFICATION = /^(?:(.)?([<>^]))?(0)?(\d*)(,)?(?:\.(\d{1,2}))?([dsfb]?)$/;
const MAX_PRECISION = 60;

export interface Given {
  value: Value;
  from?: Expression;
}

export function padded(m: Machine, shown: string, width: number, align: string, fill = " "): string {
  reserveText(m, Math.max(0, width));
  if (width <= 0) return shown;
  const length = m.isC ? Buffer.byteLength(shown) : [...shown].length;
  const room = Math.max(0, width - length);
  const before = align === "<" ? 0 : align === "^" ? Math.floor(room / 2) : room;
  return fill.repeat(before) + shown + fill.repeat(room - before);
}

const zeroPadded = (m: Machine, digits: string, width: number): string =>
  /^[-+]/.test(digits)
    ? digits.charAt(0) + padded(m, digits.slice(1), width - 1, ">", "0")
    : padded(m, digits, width, ">", "0");

const grouped = (digits: string): string =>
  digits.replace(/\d+/, (number) => BigInt(number).toLocaleString("en-US"));

export function printf(m: Machine, format: string, args: Given[]): Piece[] {
  const pieces: Piece[] = [];
  let used = 0;
  let end = 0;
  m.spend(format.length >> 5);
  const next = (): Given => args[used++] ?? m.crash("arguments", undefined, !m.isC);
  for (const {
    0: all,
    1: flags = "",
    2: width,
    3: precision,
    4: size,
    5: letter = "",
    index,
  } of format.matchAll(CONVERSION)) {
    if (index > end) pieces.push({ text: format.slice(end, index) });
    end = index + all.length;
    if (letter === "%" || (letter === "n" && m.language === "java")) {
      pieces.push({ text: letter === "n" ? "\n" : "%" });
      continue;
    }
    if (m.language === "java" ? size || width === "*" : flags.includes(",")) m.decline();
    const room = Number(width === "*" ? show(m, next().value) : (width ?? 0));
    const { value, from } = next();
    const unknown = unknownPieces(value);
    if (unknown) {
      pieces.push(...unknown);
      continue;
    }
    let shown = converted(m, value, letter, Boolean(size), precision ? Number(precision) : undefined);
    const isNumber = letter !== "s" && letter !== "c";
    if (room < 0 || (!isNumber && /[+0,]/.test(flags))) m.decline();
    if (flags.includes(",")) shown = grouped(shown);
    if (flags.includes("+") && !shown.startsWith("-")) shown = `+${shown}`;
    const isLeft = flags.includes("-");
    shown =
      flags.includes("0") && !isLeft
        ? zeroPadded(m, shown, room)
        : padded(m, shown, room, isLeft ? "<" : ">");
    pieces.push(...piecesOf(value, shown, from));
  }
  if (used < args.length && m.language === "python") m.crash("arguments");
  return end < format.length ? [...pieces, { text: format.slice(end) }] : pieces;
}

function converted(m: Machine, value: Value, letter: string, isLong: boolean, precision?: number): string {
  if (value.kind === "none" && value.value === "void") m.crash("no-return");
  if (letter === "f" || letter === "g") return decimal(m, value, letter, precision ?? 6);
  if (precision !== undefined) m.decline();
  if (letter === "r" && m.language === "python") return repr(m, value);
  if (letter === "s")
    return m.isC
      ? (cString(m, value) ?? (value.kind === "int" ? m.crash("type") : m.decline()))
      : show(m, value);
  if (!(m.language === "java" ? "cd" : "cdiu").includes(letter || "?")) m.decline();
  if (letter === "c" && value.kind === "text" && m.language === "python" && value.value.length === 1)
    return value.value;
  const number = numeric(m, value) ?? (value.kind === "text" ? m.crash("type") : m.decline());
  if (number.kind === "float") {
    if (m.language === "java") m.crash("type");
    return m.isC || !Number.isFinite(number.value) ? m.decline() : String(BigInt(Math.trunc(number.value)));
  }
  if (letter === "c")
    return number.value >= 0n && number.value < (m.isC ? 128n : 0xd800n)
      ? String.fromCharCode(Number(number.value))
      : m.decline();
  if (!m.isC) return number.type.character ? m.crash("type") : String(number.value);
  // The upper half of a register that holds an `int` is not known to be its sign.
  if (isLong && number.type.bits < 64 && number.value < 0n) m.decline();
  return String(fit(m, number.value, integerType(isLong ? 64 : 32, letter !== "u")).value);
}

function decimal(m: Machine, value: Value, letter: string, precision: number): string {
  const given = m.isCompiled ? value : numeric(m, value);
  const number =
    given?.kind === "float" || (given?.kind === "int" && !m.isCompiled) ? Number(given.value) : m.decline();
  if (!Number.isFinite(number) || precision > MAX_PRECISION) m.decline();
  // Java rounds the digits that it would print, and not the number.
  const isNearTie = String(number).split(".")[1]?.slice(precision) === "5";
  const isBeyondDigits = Math.abs(number) * 10 ** precision > 2 ** 53 && !Number.isSafeInteger(number);
  if (m.language === "java" && (letter === "g" || isNearTie || isBeyondDigits)) m.decline();
  return letter === "f" ? fixed(number, precision) : general(number, precision || 1);
}

/** Python's `format(value, specification)`. */
export function formatted(m: Machine, value: Value, specification: string): string {
  if (!specification) return show(m, value);
  const [, fill, align, zero, width, comma, precision, letter] =
    SPECIFICATION.exec(specification) ?? m.decline();
  const isText = value.kind === "text";
  if (!isText && value.kind !== "int" && value.kind !== "float") m.decline();
  if ((letter === "s" && !isText) || (letter === "d" && value.kind !== "int")) m.crash("type");
  if ((precision && letter !== "f") || (zero && (align || comma || isText)) || (comma && isText)) m.decline();
  let shown = letter === "f" ? decimal(m, value, letter, Number(precision ?? 6)) : show(m, value);
  if (letter === "b") shown = value.kind === "int" && !comma ? value.value.toString(2) : m.decline();
  if (comma) shown = grouped(shown);
  return zero
    ? zeroPadded(m, shown, Number(width))
    : padded(m, shown, Number(width), align ?? (isText ? "<" : ">"), fill);
}
