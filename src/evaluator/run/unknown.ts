// A number or text of which only the type, and perhaps a bound, is known: a clock's reading, or what changes
// from turn to turn in a proof that a run never ends. Code that does not expect one declines when it asks for `value`.
import type { IntegerType } from "../lower/form.js";
import type { Meter } from "./meter.js";
import type { Numeric, Text, Value } from "./values.js";

/** Stands in a text for what is not known. Unicode keeps it for such uses. */
export const HIDDEN = "\ufdd0";

/** Bounds stay this far from where an `int` wraps around, which also keeps them exact. */
const FAR = 2 ** 30;
const MAX_STRIDE = 100;

type Known = Numeric | Text;
type Bounds = [low: number, high: number];
const UNBOUNDED: Bounds = [-Infinity, Infinity];

class Unknown {
  readonly kind: Known["kind"];
  /** A copy, so that no shortcut for an everyday type takes this for a known number. */
  readonly type?: IntegerType;
  readonly isMade?: boolean;

  constructor(
    private readonly m: Meter,
    /** A harmless value of the same type. */
    readonly sample: Known,
    readonly bounds: Bounds,
  ) {
    this.kind = sample.kind;
    if (sample.kind === "int") this.type = { ...sample.type };
    if (sample.kind === "text") this.isMade = sample.isMade;
    m.hasUnknown = true;
  }

  get value(): never {
    return this.m.decline();
  }
}

export const isUnknown = (value: Value): boolean => value instanceof Unknown;
export const sampleOf = <T extends Value>(value: T): T =>
  value instanceof Unknown ? (value.sample as T) : value;

/** Any value of the type that `like` has. */
export function unknown<T extends Known>(m: Meter, like: T, [low, high] = UNBOUNDED): T {
  const known: Known = sampleOf(like);
  const sample = { ...known, value: { int: 1n, float: 1, text: HIDDEN }[known.kind] } as Known;
  const bounds: Bounds = [
    low < -FAR ? -Infinity : Math.min(low, FAR),
    high > FAR ? Infinity : Math.max(high, -FAR),
  ];
  return new Unknown(m, sample, bounds) as unknown as T;
}

/** `shown` has `HIDDEN` for each part that is not known. */
export const unknownText = (m: Meter, shown: string): Text =>
  new Unknown(m, { kind: "text", value: shown, isMade: true }, UNBOUNDED) as Text;

function boundsOf(value: Numeric): Bounds {
  return value instanceof Unknown ? value.bounds : [Number(value.value), Number(value.value)];
}

/** How many bits a number has before it wraps around, or 0 if it never does. */
const widthOf = (number: Numeric): number => (number.kind === "int" ? number.type.bits : 0);

/** Narrow and unsigned integers soon wrap around, and `float` soon stops changing. */
const keepsOrder = (number: Numeric): boolean =>
  number.kind === "int" ? number.type.signed && (number.type.bits || 32) >= 32 : !sampleOf(number).single;

/** A value that covers `now`, and all that it will be if it goes on changing as it has since `before`. */
export function widened(m: Meter, before: Value | undefined, now: Known): Value {
  if (now.kind === "text") return unknown(m, now);
  if (before?.kind !== now.kind || isUnknown(before) || isUnknown(now) || !keepsOrder(now))
    return unknown(m, now);
  const reached = Number(now.value);
  if (!(Math.abs(reached) < (widthOf(now) ? FAR : Infinity))) return unknown(m, now);
  return unknown(m, now, now.value > before.value ? [reached, Infinity] : [-Infinity, reached]);
}

/** Whether `now` is among the values that `before` stands for, given that they are of one type. */
export function covers(before: Known, now: Known): boolean {
  if (!(before instanceof Unknown)) return !isUnknown(now) && Object.is(before.value, now.value);
  const [[low, high], [least, most]] = [before.bounds, now.kind === "text" ? UNBOUNDED : boundsOf(now)];
  return (low === -Infinity && high === Infinity) || (least >= low && most <= high);
}

/** `left operator right`, where `sample` is what their samples give. */
export function unknownResult(
  m: Meter,
  operator: string,
  left: Numeric,
  right: Numeric,
  sample: Numeric,
): Numeric {
  // Any other could fail, as a division by zero does.
  if (!/^[-+*&|^]$/.test(operator) && (isUnknown(right) || operator === "**")) m.decline();
  const [moving, fixed] = isUnknown(left) ? [left, right] : [right, left];
  const by = isUnknown(fixed) ? Number.NaN : Number(fixed.value);
  const wraps = widthOf(sample) > 0;
  if (!(Math.abs(by) <= (wraps ? MAX_STRIDE : FAR)) || !keepsOrder(sample)) return unknown(m, sample);
  if (wraps) m.drift.distance += Math.abs(by);
  const [low, high] = boundsOf(moving);
  if (operator === "+") return unknown(m, sample, [low + by, high + by]);
  if (operator === "-")
    return unknown(m, sample, moving === left ? [low - by, high - by] : [by - high, by - low]);
  if (operator === "*" && by > 0 && !wraps) return unknown(m, sample, [low * by, high * by]);
  const isScaled = operator === "/" && by > 0 && sample.kind === "float";
  return unknown(m, sample, isScaled ? [low / by, high / by] : UNBOUNDED);
}

/** `number` in the type of `sample`. */
export function unknownAs<T extends Numeric>(m: Meter, number: Numeric, sample: T): T {
  const isKept = number.kind === sample.kind && widthOf(number) === widthOf(sample) && keepsOrder(sample);
  return unknown(m, sample, isKept ? boundsOf(number) : UNBOUNDED);
}

/** The order of two numbers, if their bounds settle it. */
export function unknownOrder(m: Meter, left: Numeric, right: Numeric): number {
  const [[low, high], [least, most]] = [boundsOf(left), boundsOf(right)];
  const isSigned = [left, right].every((side) => side.kind === "float" || side.type.signed);
  if (!isSigned || !(high < least || low > most)) m.decline();
  m.drift.hasDecided = true;
  m.drift.mayWrap ||= [left, right].some((side) => isUnknown(side) && widthOf(side) === 32);
  return high < least ? -1 : 1;
}
