import type { Expression } from "../../lower/form.js";
import { cString } from "../c-strings.js";
import type { GivenArguments } from "../calls.js";
import type { Given } from "../format.js";
import type { Machine } from "../machine.js";
import { piecesOf } from "../make.js";
import { numeric } from "../numbers.js";
import { show, unknownPieces } from "../show.js";
import type { Dictionary, List, Piece, Value, ValueCell } from "../values.js";

/** One call of a row. An argument that the row never asks for makes the call one that is not followed. */
export class Use {
  private asked = 0;

  constructor(
    private readonly m: Machine,
    private readonly args: GivenArguments,
    private readonly receiver?: Value,
  ) {}

  get count(): number {
    return this.args.values.length;
  }

  get self(): Value {
    return this.receiver ?? this.m.decline();
  }

  get list(): List {
    return this.receiver?.kind === "list" ? this.receiver : this.m.decline();
  }

  get map(): Dictionary {
    return this.receiver?.kind === "map" ? this.receiver : this.m.decline();
  }

  get string(): string {
    if (this.receiver?.kind !== "text") return this.m.decline();
    this.m.spend(this.receiver.value.length >> 3);
    return this.receiver.value;
  }

  get isUsedUp(): boolean {
    return this.asked >= this.count && !this.args.keywords?.size;
  }

  optional(index: number): Value | undefined {
    this.asked = Math.max(this.asked, index + 1);
    return this.args.values[index];
  }

  value(index: number): Value {
    return this.optional(index) ?? this.m.decline();
  }

  /** The arguments from `first` on, each with the expression that gave it. */
  rest(first = 0): Given[] {
    this.asked = this.count;
    const { sources } = this;
    return this.args.values.map((value, index) => ({ value, from: sources[index] })).slice(first);
  }

  /** What the first argument adds to a longer text. */
  pieces(shown = (): string => show(this.m, this.value(0))): Piece[] {
    const unknown = unknownPieces(this.value(0));
    if (unknown) this.asked = this.count;
    return unknown ?? piecesOf(this.value(0), shown(), this.sources[0]);
  }

  private get sources(): Expression[] {
    const { site } = this.args;
    return site?.kind === "call" && site.args.every(({ kind }) => kind !== "spread") ? site.args : [];
  }

  values(first = 0): Value[] {
    return this.rest(first).map(({ value }) => value);
  }

  number(index: number, otherwise?: number): number {
    const value = this.optional(index);
    return Number((value ? numeric(this.m, value)?.value : otherwise) ?? this.m.decline());
  }

  integer(index: number, otherwise?: number): number {
    const number = this.number(index, otherwise);
    const isFloat = this.optional(index)?.kind === "float" && this.m.language !== "javascript";
    return isFloat || !Number.isInteger(number) ? this.m.decline() : number;
  }

  text(index: number, otherwise?: string): string {
    const value = this.optional(index);
    const text = (value ? cString(this.m, value) : otherwise) ?? this.m.decline();
    this.m.spend(text.length >> 6);
    return text;
  }

  listAt(index: number): List {
    const value = this.value(index);
    return value.kind === "list" ? value : this.m.decline();
  }

  mapAt(index: number): Dictionary {
    const value = this.value(index);
    return value.kind === "map" ? value : this.m.decline();
  }

  cell(index: number): ValueCell {
    this.value(index);
    return this.args.cells?.[index] ?? this.m.decline();
  }

  keyword(name: string): Value | undefined {
    const value = this.args.keywords?.get(name);
    this.args.keywords?.delete(name);
    return value;
  }

  keywords(): Map<string, Value> {
    const all = new Map(this.args.keywords);
    this.args.keywords?.clear();
    return all;
  }
}
