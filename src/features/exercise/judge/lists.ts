// Follows the disks that a program moves between the lists that it is given.
import type { FunctionDefinition } from "../../../evaluator/lower/form.js";
import type { SourceLanguage } from "../../../evaluator/parse/language.js";
import type { Activation } from "../../../evaluator/run/events.js";
import { fieldsOf, itemsOf, targetOf, wholeNumber } from "../../../evaluator/run/inspect.js";
import type { Value } from "../../../evaluator/run/values.js";
import { at, MAX_PEGS, MIN_PEGS, type Peg, type Towers, type Trip } from "../../../hanoi/puzzle.js";
import { afterMoves, sameTowers } from "../../../hanoi/towers.js";

export interface TimedMove extends Trip {
  readonly time: number;
}

const TALLEST = 64;

export class ListMoves {
  readonly moves: TimedMove[] = [];
  readonly from: Peg;
  readonly disks: number;
  /** As the last move left them. */
  towers: Towers;
  /** The first change since then, and what the lists held once it was clear that it was no move. */
  stray: { readonly time: number; readonly lists: string } | undefined;
  private readonly labels: readonly number[];
  private isOver = false;

  /** Nothing unless the call is given one tower and empty lists. `isTopFirst` says which end is the top. */
  static of(call: Activation, language: SourceLanguage, isTopFirst: boolean): ListMoves | undefined {
    if (call.args.length < MIN_PEGS) return undefined;
    const lists = call.args.flatMap((arg) => listIn(arg) ?? []);
    if (lists.length < MIN_PEGS || lists.length > MAX_PEGS || new Set(lists).size < lists.length)
      return undefined;
    const [tower, ...others] = lists.map(numbersIn).filter(({ length }) => length > 0);
    if (!tower || others.length > 0 || tower.length > TALLEST || tower.some(Number.isNaN)) return undefined;
    const copies = call.args.filter((_, index) => isCopied(call.definition, index, language));
    const frozen = new Map(copies.map((list) => [list, numbersIn(list)]));
    return new Set(tower).size === tower.length ? new ListMoves(lists, frozen, isTopFirst) : undefined;
  }

  /** `frozen` holds the caller's side of the lists that were copied. */
  private constructor(
    readonly lists: readonly Value[],
    private readonly frozen: ReadonlyMap<Value, number[]>,
    private readonly isTopFirst: boolean,
  ) {
    const held = lists.map(numbersIn);
    this.from = held.findIndex(({ length }) => length > 0);
    // A disk's size is its place in the tower, whatever its number.
    this.labels = isTopFirst ? at(held, this.from) : at(held, this.from).toReversed();
    this.disks = this.labels.length;
    this.towers = this.towersOf(held);
  }

  changed(list: Value, time: number): void {
    if (this.isOver || !this.lists.includes(list)) return;
    const held = this.lists.map((it) => this.frozen.get(it) ?? numbersIn(it));
    const now = this.towersOf(held);
    const trip = tripBetween(this.towers, now);
    if (trip) this.moves.push({ ...trip, time });
    if (trip || sameTowers(now, this.towers)) {
      this.towers = now;
      this.stray = undefined;
      return;
    }
    // Between a push and its pop, one disk is in the air or in two places. Anything more is no move.
    this.isOver = Math.abs(now.flat().length - this.disks) !== 1;
    this.stray = { time: this.stray?.time ?? time, lists: held.map((it) => `[${it.join(", ")}]`).join(" ") };
  }

  end(): void {
    this.isOver = true;
  }

  private towersOf(held: readonly (readonly number[])[]): Towers {
    const towers = held.map((list) => list.map((label) => this.labels.indexOf(label) + 1));
    return this.isTopFirst ? towers.map((tower) => tower.reverse()) : towers;
  }
}

/** C++ copies a container that is passed with no `&`, and the caller's stays as it was. */
export function isCopied(
  { parameters }: FunctionDefinition,
  index: number,
  language: SourceLanguage,
): boolean {
  return language === "cpp" && parameters[index]?.type.kind === "list" && !parameters[index].isReference;
}

/** A list that can grow, or the one such list of an object that wraps it, as a `Stack` class does. */
export function listIn(value: Value): Value | undefined {
  const target = targetOf(value);
  const held = target.kind === "record" ? [...(fieldsOf(target)?.values() ?? [])] : [target];
  const lists = held.filter((it) => it.kind === "list" && it.style !== "array" && it.style !== "tuple");
  return lists.length === 1 ? lists[0] : undefined;
}

function numbersIn(list: Value): number[] {
  return (itemsOf(list) ?? []).map((item) => Number(wholeNumber(item)));
}

function tripBetween(before: Towers, after: Towers): Trip | undefined {
  const growth = after.map((stack, peg) => stack.length - at(before, peg).length);
  const trip = { from: growth.indexOf(-1), to: growth.indexOf(1) };
  if (trip.from < 0 || trip.to < 0) return undefined;
  return sameTowers(afterMoves(before, [trip]), after) ? trip : undefined;
}
