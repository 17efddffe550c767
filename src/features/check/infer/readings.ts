// The ways to read a text.

import { quote } from "../../../platform/language/format.js";
import { type Clues, inferMoveFormats, inferTwoLineFormats } from "./infer-moves.js";
import { TRACE } from "./lexicon.js";
import type { MoveFormat } from "./move-format.js";
import { orderPegs, type PegNames } from "./peg-names.js";
import { inferStateFormat, type StateFormat } from "./state-format.js";
import { splitTokens } from "./tokens.js";

export interface Reading {
  readonly moves: MoveFormat | undefined;
  readonly states: StateFormat | undefined;
  readonly pegs: PegNames;
}

const LONGEST_HEADING = 120;

/** The best reading, and any other that is about as likely. */
export function readingsOf(text: string, clues: Clues): Reading[] {
  const { pegs, names, hint = [], debug } = clues;
  const states = inferStateFormat(text, pegs);
  if (states) debug?.(`states like ${quote(states.example, 100)}`);
  const rest = states ? blankOut(states.redraw?.(text) ?? text, new RegExp(states.pattern, "gim")) : text;
  const formats = moveFormatsIn(rest, { ...clues, hint: names ?? hint }, states !== undefined);

  function read(moves: MoveFormat | undefined): Reading {
    const used = moves?.names ?? states?.names ?? [];
    if (names) return { moves, states, pegs: { order: names.map((it) => asUsed(it, used)), isGuess: false } };
    const known = orderPegs(used, pegs);
    // Stacks are printed in the pegs' order, whatever they are called.
    const stacks = states?.names ?? [];
    const isShown = known.isGuess && used.every((name) => stacks.includes(name));
    return { moves, states, pegs: isShown ? { order: stacks, isGuess: false } : known };
  }
  // One or two lines about moves among many states are a heading and a closing sentence.
  const seen = formats[0]?.seen ?? 0;
  return states && (seen === 0 || (seen < 3 && states.seen > seen + 2))
    ? [read(undefined)]
    : formats.map(read);
}

/** A drawing's columns and shapes depend on the size, so those alone are found again. */
export function heldFor(text: string, held: Reading, pegs: number): Reading {
  const { states } = held;
  if (!states?.isWhole && !states?.redraw) return held;
  return { ...held, states: inferStateFormat(text, pegs) ?? (held.moves ? undefined : states) };
}

/** Headings and traces are left out, unless the moves themselves are worded like them. */
function moveFormatsIn(text: string, clues: Clues, hasStates: boolean): MoveFormat[] {
  const lines = text.split("\n");
  const isTrace = (line: string): boolean => line.length <= LONGEST_HEADING && TRACE.test(line);
  const untraced = lines.map((line) => (isTrace(line) ? " ".repeat(line.length) : line)).join("\n");
  const attempts = [
    () => inferMoveFormats(untraced, clues),
    () => (hasStates ? [] : inferTwoLineFormats(untraced, clues)),
    () =>
      untraced === text
        ? []
        : inferMoveFormats(text, clues).filter(({ seen, names }) => seen >= 3 && names.length > 2),
  ];
  for (const attempt of attempts) {
    const formats = attempt();
    if (formats.length > 0) return formats;
  }
  return [];
}

/** Keeps every other character in its place. */
export function blankOut(text: string, pattern: RegExp): string {
  return text.replace(pattern, (found) => found.replace(/./g, " "));
}

/** Of `T1`, only the `1` varies and so is the name. */
function asUsed(name: string, used: readonly string[]): string {
  return splitTokens(name).find(({ text }) => used.includes(text))?.text ?? name;
}
