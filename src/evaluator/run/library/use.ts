import { cString } from "../c-strings.js";
import type { Machine } from "../machine.js";
import { numeric } from "../numbers.js";
import { printable, standIn } from "../show.js";
import type { Dictionary, GivenArguments, Held, Library, List, Value, ValueCell } from "../values.js";

/** One call of a row. An argument that the row never asks for makes the call one that is not followed. */
export class Use {
  private asked = 0;

  constructor(
    private readonly m: Machine,
    private readonly args: GivenArguments,
    private readonly callee: Library,
  ) {}

  get held(): Held {
    return this.callee.held ?? this.m.decline();
  }

  /** The cell of the C++ `string` whose method this is. */
  get holder(): ValueCell {
    return this.args.holder ?? this.m.decline();
  }

  get count(): number {
    return this.args.values.length;
  }

  get self(): Value {
    return this.callee.self ?? this.m.decline();
  }

  get list(): List {
    return this.callee.self?.kind === "list" ? this.callee.self : this.m.decline();
  }

  get map(): Dictionary {
    return this.callee.self?.kind === "map" ? this.callee.self : this.m.decline();
  }

  get string(): string {
    return this.callee.self?.kind === "text" ? this.m.scanned(this.callee.self.value) : this.m.decline();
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

  values(first = 0): Value[] {
    this.asked = this.count;
    return this.args.values.slice(first);
  }

  /** The first argument as it prints. */
  shown(): string {
    return printable(this.m, this.value(0));
  }

  /** The same, where it must be a text. */
  written(): string {
    return standIn(this.m, this.value(0)) ?? this.text(0);
  }

  number(index: number, otherwise?: number): number {
    const value = this.optional(index);
    return Number((value ? numeric(this.m, value)?.value : otherwise) ?? this.m.decline());
  }

  integer(index: number, otherwise?: number): number {
    const number = this.number(index, otherwise);
    const isFloat = this.optional(index)?.kind === "float" && this.m.rules.wholeType !== undefined;
    return isFloat || !Number.isInteger(number) ? this.m.decline() : number;
  }

  text(index: number, otherwise?: string): string {
    const value = this.optional(index);
    return this.m.scanned((value ? cString(this.m, value) : otherwise) ?? this.m.decline());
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
