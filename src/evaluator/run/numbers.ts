// Arithmetic, as each language does it.
import type { IntegerType } from "../lower/form.js";
import { INT, integerType, UNLIMITED } from "../lower/types.js";
import type { Machine } from "./machine.js";
import { bool, float, int, whole } from "./make.js";
import { isUnknown, sampleOf, unknownResult } from "./unknown.js";
import type { Int, Numeric, Value } from "./values.js";

const MAX_BITS = 4096n;
const HUGE = 1n << MAX_BITS;
const LARGE = 1n << 256n;
/** A step on numbers of thousands of bits takes this many ordinary ones. */
const LARGE_STEPS = 20;

export const isNumber = (value: Value): value is Numeric => value.kind === "int" || value.kind === "float";

/** A number as itself, and a truth value as 0 or 1 where the language allows it. */
export function numeric(m: Machine, value: Value): Numeric | undefined {
  if (isNumber(value)) return value;
  return value.kind === "bool" && m.rules.countsTruth
    ? (whole(m, Number(value.value)) as Numeric)
    : undefined;
}

/** The integer that `type` holds of `value`. */
export function fit(m: Machine, value: bigint, type: IntegerType): Int {
  if (value >= 0n && value < (type.bits === 8 || type.bits === 16 ? 128n : 0x8000_0000n))
    return { kind: "int", value, type };
  if (type.bits === 0) {
    if (value > LARGE || value < -LARGE) {
      m.spend(LARGE_STEPS);
      m.allocate(LARGE_STEPS);
    }
    return value > HUGE || value < -HUGE ? m.exceed("memory") : { kind: "int", value, type };
  }
  const held = type.signed ? BigInt.asIntN(type.bits, value) : BigInt.asUintN(type.bits, value);
  return { kind: "int", value: held, type };
}

export function promoted(type: IntegerType): IntegerType {
  if (type.bits === 0) return type;
  return type.bits < 32 ? INT : integerType(type.bits, type.signed);
}

/** The type in which C and Java work on two integers. */
export function commonType(left: IntegerType, right: IntegerType): IntegerType {
  if (left === right && (left === INT || left === UNLIMITED)) return left;
  const [a, b] = [promoted(left), promoted(right)];
  if (a.bits === 0 || b.bits === 0) return UNLIMITED;
  if (a.bits !== b.bits) return a.bits > b.bits ? a : b;
  return a.signed ? b : a;
}

/** A negative integer that meets an unsigned one becomes a large one. */
export function seenAs(value: Int, type: IntegerType): bigint {
  return type.signed || value.value >= 0n ? value.value : BigInt.asUintN(type.bits, value.value);
}

export function arithmetic(m: Machine, operator: string, left: Numeric, right: Numeric): Numeric {
  if (!m.hasUnknown || !(isUnknown(left) || isUnknown(right)))
    return m.rules.arithmetic(m, operator, left, right);
  const sample = m.rules.arithmetic(m, operator, sampleOf(left), sampleOf(right));
  return unknownResult(m, operator, left, right, sample);
}

/** That of C and Java. */
export function typedArithmetic(m: Machine, operator: string, left: Numeric, right: Numeric): Numeric {
  if (left.kind === "int" && right.kind === "int") return onIntegers(m, operator, left, right);
  const [a, b] = [Number(left.value), Number(right.value)];
  const single = [left, right].every((operand) => operand.kind === "int" || operand.single);
  return single
    ? { kind: "float", value: Math.fround(real(m, operator, Math.fround(a), Math.fround(b))), single }
    : float(real(m, operator, a, b));
}

/** `&`, `|` or `^` of two truth values. */
export function onTruths(m: Machine, operator: string, left: Value, right: Value): Value | undefined {
  if (left.kind !== "bool" || right.kind !== "bool" || !"&|^".includes(operator)) return undefined;
  return bool(integral(m, operator, BigInt(left.value), BigInt(right.value)) === 1n);
}

export function onIntegers(m: Machine, operator: string, left: Int, right: Int): Int {
  if (operator === "<<" || operator === ">>" || operator === ">>>")
    return shift(m, operator, left, right.value);
  const type = commonType(left.type, right.type);
  return fit(m, integral(m, operator, seenAs(left, type), seenAs(right, type)), type);
}

function integral(m: Machine, operator: string, a: bigint, b: bigint): bigint {
  switch (operator) {
    case "+":
      return a + b;
    case "-":
      return a - b;
    case "*":
      return a * b;
    case "&":
      return a & b;
    case "|":
      return a | b;
    case "^":
      return a ^ b;
    case "**":
      if (b < 0n) m.decline();
      return BigInt(a.toString(2).replace("-", "").length - 1) * b > MAX_BITS || b > HUGE
        ? m.exceed("memory")
        : a ** b;
    case "/":
    case "%":
      if (b === 0n) m.crash("division");
      return operator === "%" ? a % b : a / b;
    default:
      return m.decline();
  }
}

function shift(m: Machine, operator: string, left: Int, by: bigint): Int {
  const type = promoted(left.type);
  if (type.bits === 0 && by > MAX_BITS) m.exceed("memory");
  if (by < 0n && (type.bits === 0 || m.rules.isNative)) m.decline();
  // Java, and the processors that run C, use only the low bits of the count.
  const count = type.bits === 0 ? by : by & BigInt(type.bits - 1);
  if (operator === "<<") return fit(m, left.value << count, type);
  return fit(m, (operator === ">>>" ? BigInt.asUintN(type.bits, left.value) : left.value) >> count, type);
}

export function real(m: Machine, operator: string, a: number, b: number): number {
  switch (operator) {
    case "+":
      return a + b;
    case "-":
      return a - b;
    case "*":
      return a * b;
    case "/":
      return a / b;
    case "**":
      return power(m, a, b);
    case "%":
      return a % b;
    default:
      return m.crash("type");
  }
}

/** Libraries agree on a power only when it is exact. */
export function power(m: Machine, base: number, exponent: number): number {
  const value = base ** exponent;
  if (base === 2 && Number.isInteger(exponent)) return value;
  const isWhole = Number.isInteger(base) && Number.isInteger(exponent) && exponent >= 0 && exponent < 1024;
  return isWhole && Math.abs(value) < 2 ** 53 ? Number(BigInt(base) ** BigInt(exponent)) : m.decline();
}

/** A floating-point number made an integer. */
export function truncated(m: Machine, value: number, type: IntegerType): Int {
  const exact = Number.isFinite(value) ? BigInt(Math.trunc(value)) : m.decline();
  const held = fit(m, exact, type);
  if (held.value === exact) return held;
  if (!type.signed || type.bits < 32) m.decline();
  // Java gives the nearest integer. C leaves it open, and x86 gives the least.
  const least = -(1n << BigInt(type.bits - 1));
  return int(m.rules.isNative || exact < 0n ? least : -least - 1n, type);
}
