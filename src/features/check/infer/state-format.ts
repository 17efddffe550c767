// Infers how a text prints the towers, if it does. A state is one stack after another.

import { at } from "../../../hanoi/puzzle.js";
import type { StateLayout } from "./drawings.js";
import { byWidths, type Redraw, withoutCaption } from "./redrawing.js";
import { layoutsFor } from "./state-layouts.js";
import { groupBy } from "./tokens.js";

export interface StateFormat extends StateLayout {
  /** The pegs' names as printed, if each stack has one. */
  readonly names: readonly string[];
  /** The first state as printed. */
  readonly example: string;
  /** How many states it was inferred from. */
  readonly seen: number;
  /** What must be done to a text before the pattern can read it. */
  readonly redraw?: Redraw;
}

const STATES_LOOKED_AT = 8;

/** One state, as a layout reads it. */
interface StateSighting {
  readonly names: readonly string[];
  readonly stacks: readonly (readonly string[])[];
  readonly text: string;
}

export function inferStateFormat(text: string, pegs: number): StateFormat | undefined {
  function after(redraw: Redraw | undefined): StateFormat | undefined {
    const format = redraw && bestFormat(redraw(text), pegs);
    return format && { ...format, redraw };
  }
  const plain = bestFormat(text, pegs);
  const captioned = !plain || plain.isWhole ? after(withoutCaption(text, pegs)) : undefined;
  if (captioned?.isWhole) return captioned;
  if (/\d/.test(plain?.example ?? "")) return plain;
  const drawn = after(byWidths(text, pegs));
  return drawn && !text.includes(drawn.example) ? drawn : plain;
}

function bestFormat(text: string, pegs: number): StateFormat | undefined {
  const readings = layoutsFor(text, pegs).map((layout) => ({
    layout,
    states: sightingsOf(layout, text, pegs),
  }));
  const possible = readings.filter(({ layout, states }) => !isRowOfNames(states, layout));
  const steady = possible.filter(({ states }) => holdSameDisks(states));
  const faulty = possible.filter(({ layout, states }) => areTowersByForm(states, layout));
  const [found] = (steady.length > 0 ? steady : faulty).sort((one, other) =>
    byFullness(one.states, other.states),
  );
  if (!found) return undefined;
  const first = at(found.states, 0);
  return {
    ...found.layout,
    names: isNamed(first) ? first.names : [],
    example: first.text,
    seen: found.states.length,
  };
}

function sightingsOf(layout: StateLayout, text: string, pegs: number): StateSighting[] {
  const matchesPerState = layout.isWhole ? 1 : pegs;
  const states: StateSighting[] = [];
  let matches: RegExpExecArray[] = [];
  for (const match of stacksIn(text, layout, pegs)) {
    matches.push(match);
    if (matches.length < matchesPerState) continue;
    const state = {
      names: matches.map(([, name = ""]) => name),
      stacks: matches.flatMap(([, , disks = ""]) => layout.split(disks)),
      text: text.slice(at(matches, 0).index, match.index + match[0].length),
    };
    matches = [];
    const isRuledLine = layout.isWhole && state.stacks.flat().length === 0;
    if (!isRuledLine) states.push(state);
    if (states.length === STATES_LOOKED_AT) break;
  }
  return states;
}

/** The first matches, without those whose label is too rare to be a peg's, as in `n = 3`. */
function stacksIn(text: string, { pattern }: StateLayout, pegs: number): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (const match of text.matchAll(new RegExp(pattern, "gim"))) {
    matches.push(match);
    if (matches.length === 2 * STATES_LOOKED_AT * pegs) break;
  }
  const byLabel = groupBy(matches, ([, label = ""]) => label).sort((one, other) => other.length - one.length);
  const usual = byLabel.slice(0, pegs).flat();
  return matches.filter((match) => usual.includes(match));
}

/** Arrays of a fixed length are padded with 0 or -1, while a disk numbered 0 is there only once. */
export function withoutPadding(
  state: readonly (readonly string[])[],
): (stack: readonly string[]) => string[] {
  const hasDiskZero = state.flat().filter((item) => item === "0").length === 1;
  return (stack) => stack.filter((item) => item !== "-1" && (item !== "0" || hasDiskZero));
}

function disksOf({ stacks }: StateSighting): string[] {
  return stacks.flatMap(withoutPadding(stacks));
}

/** States are told from lists of moves by holding each disk once, and mostly the same disks as the state before. */
function holdSameDisks(states: readonly StateSighting[]): boolean {
  const disks = states.map(disksOf);
  const [first = []] = disks;
  // Only a whole tower shows the sizes of disks that have names.
  const isTower = states[0]?.stacks.some(({ length }) => length === first.length);
  if (first.length === 0 || new Set(first).size < first.length) return false;
  if (!isTower && !first.every((disk) => /^\d/.test(disk))) return false;
  const sets = disks.map((it) => it.toSorted().join());
  const alike = sets.filter((set, index) => set !== "" && set === sets[index - 1]);
  return alike.length >= Math.max(1, (states.length - 1) / 2);
}

/** A faulty program loses and copies disks. Its states still name the same pegs, or show an empty list. */
function areTowersByForm(states: readonly StateSighting[], { isWhole }: StateLayout): boolean {
  const [first] = states;
  if (!first?.stacks.map(withoutPadding(first.stacks)).some(({ length }) => length === 0)) return false;
  const disks = states.flatMap(disksOf);
  if (disks.length === 0 || !disks.every((disk) => /^-?\d/.test(disk))) return false;
  // With never two disks on a peg, `n = 3, from = A` would pass.
  if (states.every(({ stacks }) => stacks.every(({ length }) => length < 2))) return false;
  if (isWhole) return isTowerOfRanks(first) && states.length >= 4;
  if (!isNamed(first)) return /^[[{]/.test(first.text) && first.names.every((name) => !name);
  return states.every(({ names }) => names.join() === first.names.join());
}

/** The layout that reads more of the text comes first. Of two that read as much, the earlier is the more particular. */
function byFullness(one: readonly StateSighting[], other: readonly StateSighting[]): number {
  const disksIn = (states: readonly StateSighting[]): number =>
    states.reduce((sum, state) => sum + new Set(disksOf(state)).size, 0);
  return other.length - one.length || disksIn(other) - disksIn(one);
}

/** Disks do not stay one to a peg, and under a drawing the pegs' own numbers never change. */
function isRowOfNames(states: readonly StateSighting[], { isWhole }: StateLayout): boolean {
  const heights = states.flatMap(({ stacks }) => stacks.map(({ length }) => length));
  const isStill = new Set(states.map(({ stacks }) => stacks.join("|"))).size <= 1;
  return heights.every((height) => height === 1 || (height === 0 && isWhole && isStill));
}

function isTowerOfRanks(state: StateSighting): boolean {
  const disks = disksOf(state);
  return disks.length > 1 && disks.every((disk, height) => Number(disk) === disks.length - height);
}

function isNamed({ names, stacks }: StateSighting): boolean {
  return new Set(names.filter(Boolean)).size === stacks.length;
}
