import type { Constant, IntegerType, Type } from "./form.js";

export const ANY: Type = { kind: "any" };
export const VOID: Type = { kind: "void" };
export const BOOL: Type = { kind: "bool" };
export const TEXT: Type = { kind: "text" };
export const FLOAT: Type = { kind: "float", bits: 32 };
export const DOUBLE: Type = { kind: "float", bits: 64 };

const integerTypes = new Map<number, IntegerType>();

/** One object for each type, so that types can be told apart with `===`. */
export function integerType(bits: number, signed: boolean): IntegerType {
  const key = signed ? -bits : bits;
  const type = integerTypes.get(key) ?? { kind: "int", bits, signed };
  integerTypes.set(key, type);
  return type;
}

export const INT = integerType(32, true);
export const LONG = integerType(64, true);
export const SIZE = integerType(64, false);
export const UNLIMITED = integerType(0, true);
export const CHAR: IntegerType = { kind: "int", bits: 8, signed: true, character: true };
export const JAVA_CHAR: IntegerType = { kind: "int", bits: 16, signed: false, character: true };

const BOXED = new Map([INT, LONG, JAVA_CHAR].map((type) => [type, { ...type, boxed: true }]));

/** Java's `Integer` for `int`, and so on. */
export const boxed = (type: IntegerType): IntegerType => BOXED.get(type) ?? type;

export const NULL: Constant = { kind: "none", value: "null" };
export const UNDEFINED: Constant = { kind: "none", value: "undefined" };
export const NO_VALUE: Constant = { kind: "none", value: "void" };
export const TRUE: Constant = { kind: "bool", value: true };
export const FALSE: Constant = { kind: "bool", value: false };
