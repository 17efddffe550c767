import { distance } from "fastest-levenshtein";

const sorted = (word: string): string => [...word].sort().join("");

/** Whether two words differ by letter case, or by one slip of the finger in a word long enough to tell. */
export function isSlip(typed: string, meant: string): boolean {
  if (typed === meant || Math.abs(typed.length - meant.length) > 1) return false;
  const [a, b] = [typed.toLowerCase(), meant.toLowerCase()];
  const apart = distance(a, b);
  return apart === 0 || (b.length > 2 && (apart === 1 || (apart === 2 && sorted(a) === sorted(b))));
}
