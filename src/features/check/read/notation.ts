// How one run writes its towers, and which stack is on which peg.
import { at, pegName, type Towers } from "../../../hanoi/puzzle.js";
import { roleOf } from "../infer/lexicon.js";
import type { Reading } from "../infer/readings.js";
import { withoutPadding } from "../infer/state-format.js";
import type { PrintedStack, StateEntry } from "./entries.js";
import { pegFinder } from "./entries.js";

/** Learnt from a run's first states. */
export class TowerNotation {
  /** The disks as printed, smallest first. */
  private readonly labels: string[];
  private readonly isTopFirst: boolean;
  private readonly unpadded: (stack: readonly string[]) => string[];

  constructor(states: readonly StateEntry[], isLargestFirst: boolean) {
    const first = at(states, 0).stacks.map(({ disks }) => disks);
    this.unpadded = withoutPadding(first);
    const disks = [...new Set(first.flatMap((stack) => this.unpadded(stack)))];
    const rising = disks.every((disk) => /^-?\d/.test(disk))
      ? disks.sort((one, other) => Number(one) - Number(other))
      : bySize(disks, states);
    this.labels = isLargestFirst ? rising.reverse() : rising;
    const pile = states
      .flatMap(({ stacks }) => stacks)
      .find((stack) => this.unpadded(stack.disks).length > 1);
    const [bottom = 0, above = 0] = this.unpadded(pile?.disks ?? []).map((disk) => this.labels.indexOf(disk));
    this.isTopFirst = bottom < above;
  }

  get disks(): number {
    return this.labels.length;
  }

  /** Bottom to top, with 1 for the smallest disk and 0 for one that the first state lacks. */
  read({ disks }: PrintedStack): number[] {
    const sizes = this.unpadded(disks).map((disk) => this.labels.indexOf(disk) + 1);
    return this.isTopFirst ? sizes.reverse() : sizes;
  }

  /** A line for each of the state's stacks, with the disks that it holds as printed. */
  asRead(state: StateEntry): string {
    const stacks = state.stacks.map(({ disks }) => this.unpadded(disks));
    return listed(state, stacks);
  }

  /** The same with other stacks. `isRighted` is for a tower that was built upside down. */
  write(state: StateEntry, stacks: Towers, isRighted: boolean): string {
    const fits = stacks.flat().every((disk) => disk <= this.labels.length);
    const named = stacks.map((stack) => stack.map((disk) => (fits ? at(this.labels, disk - 1) : `${disk}`)));
    return listed(state, this.isTopFirst && !isRighted ? named.map((stack) => stack.reverse()) : named);
  }
}

function listed({ stacks }: StateEntry, disks: readonly (readonly string[])[]): string {
  return stacks
    .map(({ name }, place) => [`${name ?? pegName(place)}:`, ...at(disks, place)].join(" "))
    .join("\n");
}

/** Smallest first, for a tower of named disks: from the end that moves first. */
function bySize(tower: readonly string[], states: readonly StateEntry[]): string[] {
  const start = at(states, 0).stacks.findIndex(({ disks }) => disks.length > 0);
  const [movesFirst] = states
    .flatMap(({ stacks }) => stacks.toSpliced(start, 1))
    .flatMap(({ disks }) => disks);
  return movesFirst === tower[0] ? [...tower] : tower.toReversed();
}

/** Each peg's disks, as printed. */
export type Stacks = readonly (readonly string[])[];

/** Whether every stack is labelled with the name of a peg that the moves use. */
export function namesPegs({ stacks }: StateEntry, { pegs }: Reading): boolean {
  const findPeg = pegFinder(pegs.order);
  return stacks.every(({ name }) => name !== undefined && findPeg(name) !== undefined);
}

/** Each stack's peg: by its name, by its role, or else by its place. */
export function pegsOf(state: StateEntry, reading: Reading): number[] {
  const findPeg = pegFinder(reading.pegs.order);
  const named = state.stacks.map(({ name = "" }) => findPeg(name) ?? -1);
  const byRole = state.stacks.map(({ name = "" }) => (reading.pegs.order.length === 3 ? roleOf(name) : -1));
  const isOneEach = (pegs: number[]): boolean => !pegs.includes(-1) && new Set(pegs).size === pegs.length;
  return [named, byRole].find(isOneEach) ?? [...named.keys()];
}

/** Without the zeros that pad an array. */
export function inPegOrder(state: StateEntry, reading: Reading): Stacks {
  const printed = state.stacks.map(({ disks }) => disks);
  const pegs = pegsOf(state, reading);
  const stackOn = (peg: number): readonly string[] => printed[pegs.indexOf(peg)] ?? [];
  return [...printed.keys()].map(stackOn).map(withoutPadding(printed));
}
