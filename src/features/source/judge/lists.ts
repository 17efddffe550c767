// Follows the three lists that a program moves its disks between.

import type { FunctionDefinition, Program } from "../../../evaluator/lower/form.js";
import type { Activation, RunEvent } from "../../../evaluator/run/events.js";
import { fieldsOf, itemsOf, targetOf, wholeNumber } from "../../../evaluator/run/inspect.js";
import type { Value } from "../../../evaluator/run/values.js";
import { at, type Towers, type Trip } from "../../../hanoi/puzzle.js";
import { afterMoves, sameTowers } from "../../../hanoi/towers.js";
import type { MadeMove } from "./pegs.js";

/** LeetCode's function, whose goal is its last list. */
export function isLeetCode({ name, parameters }: FunctionDefinition): boolean {
  return name === "hanota" && parameters.length === 3;
}

export class ListWatcher {
  readonly moves: MadeMove[] = [];
  /** The lists by the names that the caller has for them. */
  readonly names: readonly string[];
  /** The index of the list that holds the tower at first. */
  readonly start: number;
  readonly disks: number;
  /** As the last move left them. */
  towers: Towers;
  /** The first change since then, with what the lists held once it was clear that it was no move. */
  stray: { readonly line: number; lists: readonly (readonly number[])[] } | undefined;
  private readonly sizes: readonly number[];
  private readonly isTopFirst: boolean;
  private isDone = false;

  /** Nothing unless the call is given one tower and two empty lists. */
  static of(call: Activation, { source }: Program): ListWatcher | undefined {
    const given = call.args.map(listIn);
    const places = [...given.keys()].filter((index) => given[index]);
    const lists = given.filter((list) => list !== undefined);
    const [tower, ...others] = lists.map(numbersIn).filter(({ length }) => length > 0);
    if (new Set(lists).size !== 3 || lists.length !== 3 || !tower || others.length > 0) return undefined;
    const steps = tower.slice(1).map((size, index) => Math.sign(size - at(tower, index)));
    if (tower.some(Number.isNaN) || steps.includes(0) || new Set(steps).size > 1) return undefined;
    const written = places.map((index) => (call.site?.kind === "call" ? call.site.args[index] : undefined));
    const names = places.map((place, index) => {
      const argument = written[index];
      return written.every((it) => it?.kind === "name") && argument
        ? source.slice(argument.start, argument.end)
        : at(call.definition.parameters, place).name;
    });
    return new ListWatcher(call, lists, names);
  }

  private constructor(
    readonly call: Activation,
    readonly lists: readonly Value[],
    names: readonly string[],
  ) {
    const held = lists.map(numbersIn);
    this.names = names;
    this.start = held.findIndex(({ length }) => length > 0);
    const tower = at(held, this.start);
    this.disks = tower.length;
    this.sizes = tower.toSorted((one, other) => one - other);
    this.isTopFirst = tower.length > 1 && tower[0] === this.sizes[0];
    this.towers = this.towersOf(held);
  }

  see(event: RunEvent, time: number): void {
    if (event.kind === "return" && event.call === this.call) this.isDone = true;
    if (this.isDone || event.kind !== "change" || !this.lists.includes(event.list)) return;
    const held = this.lists.map(numbersIn);
    const now = this.towersOf(held);
    const line = this.stray?.line ?? event.site.line;
    const trip = tripBetween(this.towers, now);
    if (trip) this.moves.push({ from: trip.from, to: trip.to, time, line });
    if (trip || sameTowers(now, this.towers)) {
      this.towers = now;
      this.stray = undefined;
      return;
    }
    // A disk is in the air, or in two places, between a push and its pop. Anything more is no move.
    const count = now.flat().length;
    this.isDone = this.stray !== undefined && (count === this.disks || count > this.disks + 1);
    this.stray = { line, lists: held };
  }

  private towersOf(held: readonly (readonly number[])[]): Towers {
    const towers = held.map((list) => list.map((size) => this.sizes.indexOf(size) + 1));
    return this.isTopFirst ? towers.map((tower) => tower.reverse()) : towers;
  }
}

/** A list, or the one list of an object that wraps it, as a `Stack` class does. */
export function listIn(value: Value): Value | undefined {
  if (itemsOf(value)) return targetOf(value);
  const fields = targetOf(value).kind === "record" ? [...(fieldsOf(value)?.values() ?? [])] : [];
  const lists = fields.filter((field) => field.kind === "list" && field.style !== "array");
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
