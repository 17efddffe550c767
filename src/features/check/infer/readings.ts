// The ways to read a text.
import { quote } from "../../../platform/language/format.js";
import { type Clues, inferMoveFormats, inferTwoLineFormats } from "./infer-moves.js";
import { TRACE } from "./lexicon.js";
import type { MoveFormat } from "./move-format.js";
import { orderPegs, type PegNames } from "./peg-names.js";
import { inferStateFormat, type StateFormat } from "./state-format.js";
import { splitTokens } from "./tokens.js";
import { tracePattern } from "./traces.js";

export interface Reading {
  readonly moves: MoveFormat | undefined;
  readonly states: StateFormat | undefined;
  /** Matches the lines that trace calls. */
  readonly trace?: string | undefined;
  readonly pegs: PegNames;
}

const LONGEST_HEADING = 120;

/** The best reading, and any other that is about as likely. */
export function readingsOf(text: string, clues: Clues): Reading[] {
  const { pegs, names, hint = [], debug } = clues;
  const states = inferStateFormat(text, pegs);
  if (states) debug?.(`states like ${quote(states.example, 100)}`);
  const rest = states ? blankOut(states.redraw?.(text) ?? text, new RegExp(states.pattern, "gim")) : text;
  const known = { ...clues, hint: names ?? hint };
  const traced = tracedMoves(rest, known);
  const formats = traced?.formats ?? moveFormatsIn(rest, known, states !== undefined);
  const trace = traced?.trace;
  if (trace) debug?.(`traces of calls match ${trace}`);

  function read(moves: MoveFormat | undefined): Reading {
    const used = moves?.names ?? states?.names ?? [];
    if (names)
      return { moves, states, trace, pegs: { order: names.map((it) => asUsed(it, used)), isGuess: false } };
    const usual = orderPegs(used, pegs);
    // Stacks are printed in the pegs' order, whatever they are called.
    const stacks = states?.names ?? [];
    const isShown = usual.isGuess && used.every((name) => stacks.includes(name));
    return { moves, states, trace, pegs: isShown ? { order: stacks, isGuess: false } : usual };
  }
  // One or two lines about moves among many states are a heading and a closing sentence.
  const seen = formats[0]?.seen ?? 0;
  return states && (seen === 0 || (seen < 3 && states.seen > seen + 1))
    ? [read(undefined)]
    : formats.map(read);
}

/** A drawing's columns and shapes depend on the size, so those alone are found again. */
export function heldFor(text: string, held: Reading, pegs: number): Reading {
  const { states } = held;
  if (!states?.isWhole && !states?.redraw) return held;
  return { ...held, states: inferStateFormat(text, pegs) ?? (held.moves ? undefined : states) };
}

/** Lines are traces only if moves stand among them. Otherwise they may be the moves themselves. */
function tracedMoves(text: string, clues: Clues): { trace: string; formats: MoveFormat[] } | undefined {
  const trace = tracePattern(text, clues.hint ?? []);
  if (!trace) return undefined;
  const untraced = blankOut(text, new RegExp(trace, "gim"));
  const formats = moveFormatsIn(untraced, clues, true);
  const [best] = formats;
  if (!best || best.seen < 3) return undefined;
  const first = untraced.search(new RegExp(best.pattern, "im"));
  return untraced.slice(first) === text.slice(first) ? undefined : { trace, formats };
}

/** Headings and traces are left out, unless the moves themselves are worded like them. */
function moveFormatsIn(text: string, clues: Clues, hasStates: boolean): MoveFormat[] {
  const lines = text.split("\n");
  const isTrace = (line: string): boolean => line.length <= LONGEST_HEADING && TRACE.test(line);
  const untraced = lines.map((line) => (isTrace(line) ? " ".repeat(line.length) : line)).join("\n");
  const onOneLine = inferMoveFormats(untraced, clues);
  const found = onOneLine.length > 0 || hasStates ? onOneLine : inferTwoLineFormats(untraced, clues);
  if (found.length > 0 || untraced === text) return found;
  return inferMoveFormats(text, clues).filter(({ seen, names }) => seen >= 3 && names.length > 2);
}

/** Keeps every other character in its place. */
export function blankOut(text: string, pattern: RegExp): string {
  return text.replace(pattern, (found) => found.replace(/./g, " "));
}

/** Of `T1`, only the `1` varies and so is the name. */
function asUsed(name: string, used: readonly string[]): string {
  return splitTokens(name).find(({ text }) => used.includes(text))?.text ?? name;
}
