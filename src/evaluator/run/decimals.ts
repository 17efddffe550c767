// Floating-point numbers as each language prints them.

/** More digits than a tie could hide. */
const SPARE_DIGITS = 30;
const TIE = new RegExp(`[02468]\\.?50{${SPARE_DIGITS - 1}}(?:e|$)`);

/** JavaScript rounds a tie away from zero, where C and Python round it to the even digit. */
const toEven = (value: number, exact: string): number =>
  TIE.test(exact) ? value * (1 - Number.EPSILON) : value;

export const withTwoDigits = (exponential: string): string => exponential.replace(/e([-+])(\d)$/, "e$10$2");

/** C's `%.2f`. */
export function fixed(value: number, digits: number): string {
  if (Number.isInteger(value))
    return `${Object.is(value, -0) ? "-" : ""}${BigInt(value)}${digits ? "." : ""}${"0".repeat(digits)}`;
  return toEven(value, value.toFixed(digits + SPARE_DIGITS)).toFixed(digits);
}

/** C's `%g`, which `cout` uses. */
export function general(value: number, precision: number): string {
  const rounded = toEven(value, value.toExponential(precision - 1 + SPARE_DIGITS)).toExponential(
    precision - 1,
  );
  const exponent = Number(rounded.split("e")[1]);
  const digits =
    exponent < -4 || exponent >= precision ? withTwoDigits(rounded) : fixed(value, precision - 1 - exponent);
  return digits.includes(".") ? digits.replace(/\.?0*(?=e|$)/, "") : digits;
}

/** The fewest digits that tell it from any other, with an exponent unless its size is between the two. */
export function shortest(value: number, least: number, tooLarge: number): string {
  const size = Math.abs(value);
  if (size !== 0 && !(size >= least && size < tooLarge)) return value.toExponential();
  return Number.isInteger(value) ? fixed(value, 1) : String(value);
}
