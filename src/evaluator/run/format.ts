// The format strings of printf, of Python's `%`, and of Python's `format`.
import { Buffer } from "node:buffer";
import { integerType, NO_VALUE } from "../lower/types.js";
import { cString } from "./c-strings.js";
import { fixed, general } from "./decimals.js";
import type { Machine } from "./machine.js";
import { reserveText } from "./make.js";
import { fit, numeric } from "./numbers.js";
import { repr, show, standIn } from "./show.js";
import type { Numeric, Value } from "./values.js";

const CONVERSION = /%([-+0,]*)(\d+|\*)?(?:\.(\d{1,2}))?(ll?|z|I64|)([\s\S]?)/g;
const SPECIFICATION = /^(?:(.)?([<>^]))?(0)?(\d*)(,)?(?:\.(\d{1,2}))?([dsfb]?)$/;
const MAX_PRECISION = 60;

/** What one language's printf makes of a value, before any padding. */
interface Dialect {
  /** The conversions that are followed. */
  accepts: RegExp;
  takesSpareArguments: boolean;
  string(m: Machine, value: Value, letter: string): string;
  integer(m: Machine, number: Numeric, letter: string, isLong: boolean): string;
  decimal(m: Machine, value: Value, letter: string, precision: number): string;
}

export function padded(m: Machine, shown: string, width: number, align: string, fill = " "): string {
  reserveText(m, Math.max(0, width));
  if (width <= 0) return shown;
  m.scanned(shown);
  const length = m.rules.isNative ? Buffer.byteLength(shown) : [...shown].length;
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

const printfIn =
  (dialect: Dialect) =>
  (m: Machine, format: string, args: Value[]): string => {
    let used = 0;
    const next = (): Value => args[used++] ?? m.crash("arguments", undefined, !m.rules.isNative);
    const convert = (
      all: string,
      ...[flags = "", width = "0", precision = "", size, letter = ""]: string[]
    ): string => {
      if (!dialect.accepts.test(all)) m.decline();
      if (letter === "%" || letter === "n") return letter === "n" ? "\n" : "%";
      const room = Number(width === "*" ? show(m, next()) : width);
      const value = next();
      if (value === NO_VALUE) m.crash("no-return");
      if (room < 0 || (/[scr]/.test(letter) && /[+0,]/.test(flags)) || (precision && !/[fg]/.test(letter)))
        m.decline();
      let shown = standIn(m, value);
      if (shown) return shown;
      if (letter === "f" || letter === "g") shown = dialect.decimal(m, value, letter, Number(precision || 6));
      else if (/[sr]/.test(letter) || (letter === "c" && value.kind === "text" && !m.rules.isNative))
        shown = dialect.string(m, value, letter);
      else shown = integer(m, dialect, value, letter, size !== "");
      if (flags.includes(",")) shown = grouped(shown);
      if (flags.includes("+") && !shown.startsWith("-")) shown = `+${shown}`;
      if (flags.includes("-")) return padded(m, shown, room, "<");
      return flags.includes("0")
        ? zeroPadded(m, m.scanned(shown), room)
        : padded(m, m.scanned(shown), room, ">");
    };
    const printed = m.scanned(format).replace(CONVERSION, convert);
    return used < args.length && !dialect.takesSpareArguments ? m.crash("arguments") : printed;
  };

function integer(m: Machine, dialect: Dialect, value: Value, letter: string, isLong: boolean): string {
  // C prints a part of a text's address.
  if (value.kind === "text") m.crash("type", undefined, !m.rules.isNative);
  const number = numeric(m, value) ?? m.decline();
  if (letter !== "c") return dialect.integer(m, number, letter, isLong);
  const isLetter =
    number.kind === "int" && number.value >= 0n && number.value < (m.rules.isNative ? 128n : 0xd800n);
  return isLetter ? String.fromCharCode(Number(number.value)) : m.decline();
}

function decimal(m: Machine, given: Value | undefined, letter: string, precision: number): string {
  const isNumber = given?.kind === "float" || (given?.kind === "int" && !m.rules.isTyped);
  const number = isNumber ? Number(given.value) : m.decline();
  if (!Number.isFinite(number) || precision > MAX_PRECISION) m.decline();
  return letter === "f" ? fixed(number, precision) : general(number, precision || 1);
}

export const cPrintf = printfIn({
  accepts: /^[^,]*[cdiusfg%]$/,
  takesSpareArguments: true,
  string: (m, value) =>
    value.kind === "int" && value.value !== 0n ? m.crash("type") : (cString(m, value) ?? m.decline()),
  integer: (m, number, letter, isLong) =>
    // The upper half of a register that holds an `int` is not known to be its sign.
    number.kind === "float" || (isLong && number.type.bits < 64 && number.value < 0n)
      ? m.decline()
      : String(fit(m, number.value, integerType(isLong ? 64 : 32, letter !== "u")).value),
  decimal,
});

export const javaPrintf = printfIn({
  accepts: /^%(?:[-+,]*[1-9]\d*|[+,]*(?:0[1-9]\d*)?)(?:\.\d+)?[cdsfn%]$/,
  takesSpareArguments: true,
  string: (m, value, letter) => (letter === "c" ? m.crash("type") : show(m, value)),
  integer: (m, number) =>
    number.kind === "float" || number.type.character ? m.crash("type") : String(number.value),
  decimal: (m, value, letter, precision) => {
    const number = value.kind === "float" ? value.value : m.decline();
    // Java rounds the digits that it would print, and not the number.
    const isNearTie = String(number).split(".")[1]?.slice(precision) === "5";
    const isBeyondDigits = Math.abs(number) * 10 ** precision > 2 ** 53 && !Number.isSafeInteger(number);
    return isNearTie || isBeyondDigits ? m.decline() : decimal(m, value, letter, precision);
  },
});

export const pythonPrintf = printfIn({
  accepts: /^%[-+*.\d]*l?[cdiusrfg%]$/,
  takesSpareArguments: false,
  string: (m, value, letter) =>
    letter === "c" && show(m, value).length !== 1
      ? m.crash("type")
      : (letter === "r" ? repr : show)(m, value),
  integer: (m, { value }) =>
    typeof value === "bigint" || Number.isFinite(value)
      ? String(typeof value === "bigint" ? value : BigInt(Math.trunc(value)))
      : m.decline(),
  decimal: (m, value, letter, precision) => decimal(m, numeric(m, value), letter, precision),
});

/** Python's `format(value, specification)`. */
export function formatted(m: Machine, value: Value, specification: string): string {
  const hidden = standIn(m, value);
  if (hidden || !specification) return hidden ?? m.scanned(show(m, value));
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
