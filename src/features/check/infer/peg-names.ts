// Which printed name is which peg. Conventions decide; where none applies, the order is only a guess.
import { MAX_PEGS } from "../../../hanoi/puzzle.js";
import { roleOf } from "./lexicon.js";
import { isLetter } from "./tokens.js";

export interface PegNames {
  /** For A, B, C, … */
  readonly order: readonly string[];
  readonly isGuess: boolean;
}

/** Initials of the start and of the goal, as in source, auxiliary and destination. */
const INITIALS = [
  ["s", "dgzetf"],
  ["l", "r"],
  ["f", "t"],
  ["i", "fd"],
  ["o", "d"],
  ["q", "z"],
] as const;

/** `names` are in the order of their first use. */
export function orderPegs(names: readonly string[], pegs: number): PegNames {
  const lower = [...new Set(names.map((name) => name.toLowerCase()))];
  const printed = (name: string): string =>
    names.find((it) => it.toLowerCase() === name) ??
    (/^[a-z]/.test(names[0] ?? "") ? name : name.toUpperCase());
  const known = byNumber(lower, pegs) ?? byLetter(lower, pegs) ?? (pegs === 3 ? byRole(lower) : undefined);
  return { order: (known ?? lower.slice(0, pegs)).map(printed), isGuess: !known };
}

function byNumber(names: readonly string[], pegs: number): string[] | undefined {
  if (!names.every((name) => /^\d+$/.test(name))) return undefined;
  const least = Math.min(...names.map(Number));
  const first = least === 0 || (least > MAX_PEGS && names.length > 0) ? least : 1;
  return Array.from({ length: pegs }, (_, peg) => `${first + peg}`);
}

function byLetter(names: readonly string[], pegs: number): string[] | undefined {
  if (!names.every(isLetter)) return undefined;
  const sorted = names.toSorted();
  const run = [..."abcdefghijklmnopqrstuvwxyz"].filter(
    (letter) => letter >= `${sorted[0]}` && letter <= `${sorted.at(-1)}`,
  );
  if (run.length === pegs && (sorted.length === pegs || !run.includes("d"))) return run;
  for (const [start, goals] of pegs === 3 && names.length <= 3 ? INITIALS : []) {
    const goal = [...goals].find((letter) => names.includes(letter));
    if (goal && names.includes(start))
      return [start, names.find((name) => name !== start && name !== goal) ?? "?", goal];
  }
  if (pegs === 3 && names.every((name) => "xyz".includes(name))) return [..."xyz"];
  // A, B and T for "temporary" are in order too. A, B and D lack a peg.
  const isOwnSet = sorted.length <= pegs && sorted.some((name) => name > "h");
  if (!isOwnSet) return [..."abcdefgh".slice(0, pegs)];
  // The one letter that is out of line stands for the peg that the others leave out.
  const usual = [..."abcdefgh".slice(0, pegs)];
  const [stranger, ...more] = sorted.filter((name) => !usual.includes(name));
  if (sorted.length < pegs || more.length > 0) return undefined;
  return usual.map((name) => (names.includes(name) ? name : `${stranger}`));
}

function byRole(names: readonly string[]): string[] | undefined {
  const holders = [0, 1, 2].map((role) => names.filter((name) => roleOf(name) === role));
  const unknown = names.filter((name) => roleOf(name) < 0);
  if (holders.some(({ length }) => length > 1) || names.length > 3 || unknown.length > 1) return undefined;
  if (unknown.length === 1 && names.length < 3) return undefined;
  return holders.map(([name]) => name ?? unknown[0] ?? "?");
}
