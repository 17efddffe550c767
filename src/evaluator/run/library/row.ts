// The library is a table: a name, and what a call of it does.
import type { GivenArguments } from "../calls.js";
import { nothing } from "../collections.js";
import type { Machine } from "../machine.js";
import type { Library, Value } from "../values.js";
import { Use } from "./use.js";

/** A row that gives nothing back stands for a call with no value. */
// biome-ignore lint/suspicious/noConfusingVoidType: a row may end in a call of a function with no value
export type LibraryRow = (use: Use, m: Machine) => Value | void;

/** A key may hold several names, with spaces between. A method is named `style.name`, and a text's style is `text`. */
export type RowTable = Record<string, LibraryRow>;

/** A value that can be ignored, but not used. */
export const UNKNOWN: Library = { kind: "library", name: "unknown" };

export class Rows {
  readonly calls: Map<string, LibraryRow>;
  /** Names that are read and not called, such as `Math.PI` or `list.length`. */
  readonly properties: Map<string, LibraryRow>;
  /** The first words of the names, which a program can use. */
  readonly roots: Set<string>;
  /** Names of the real library that have no row, and so are never called unknown. */
  readonly unfollowed: RegExp;
  /** The arguments that a row takes by reference. */
  readonly changesArguments: Map<string, number[]>;
  /** Every row, and every name on the way to one. */
  private readonly paths: Set<string>;

  constructor(parts: {
    calls: RowTable;
    methods: RowTable;
    properties?: RowTable;
    unfollowed: RegExp;
    modules?: string[];
    changesArguments?: Record<string, number[]>;
  }) {
    const expand = (table: RowTable): [string, LibraryRow][] =>
      Object.entries(table).flatMap(([names, row]) =>
        names.split(" ").map((name): [string, LibraryRow] => [name, row]),
      );
    this.calls = new Map([...expand(parts.calls), ...expand(parts.methods)]);
    this.properties = new Map(expand(parts.properties ?? {}));
    const names = [
      ...expand(parts.calls).map(([name]) => name),
      ...[...this.properties.keys()].filter((name) => !name.endsWith(".length")),
    ];
    this.roots = new Set(
      names
        .map((name) => name.replace(/\..*/, ""))
        .filter((root) => /^\w+$/.test(root) && !parts.modules?.includes(root)),
    );
    this.unfollowed = parts.unfollowed;
    this.changesArguments = new Map(Object.entries(parts.changesArguments ?? {}));
    const rows = [...this.calls.keys(), ...this.properties.keys()].map((name) => name.split("."));
    this.paths = new Set(
      rows.flatMap((words) => words.map((_, index) => words.slice(0, index + 1).join("."))),
    );
  }

  /** What a name holds, unless it is a part of the real library of which nothing is known here. */
  checked(m: Machine, value: Value): Value {
    return value.kind === "library" && !this.paths.has(value.name) ? m.decline() : value;
  }

  has(name: string): boolean {
    return this.roots.has(name);
  }
}

/** The same methods for each of several styles. */
export function methodsOf(styles: string, methods: RowTable): RowTable {
  const named = (names: string): string =>
    styles
      .split(" ")
      .flatMap((style) => names.split(" ").map((name) => `${style}.${name}`))
      .join(" ");
  return Object.fromEntries(Object.entries(methods).map(([names, row]) => [named(names), row]));
}

export function useRow(m: Machine, { name, self }: Library, args: GivenArguments): Value {
  const { site } = m;
  const use = new Use(m, args, self);
  m.spend(1);
  const value = (m.rows.calls.get(name) ?? m.decline())(use, m);
  if (!use.isUsedUp) m.decline(site);
  return value ?? (m.isCompiled ? UNKNOWN : nothing(m));
}

export function libraryValue(m: Machine, name: string, self?: Value): Value {
  return (
    m.rows.properties.get(name)?.(new Use(m, { values: [] }, self), m) ?? { kind: "library", name, self }
  );
}

export function libraryMember(m: Machine, object: Value, name: string): Value {
  if (object.kind === "library")
    return m.rows.checked(m, libraryValue(m, `${object.name}.${name}`, object.self));
  const row = `${"style" in object ? object.style : object.kind}.${name}`;
  if (m.rows.calls.has(row) || m.rows.properties.has(row)) return libraryValue(m, row, object);
  const isNumber = object.kind === "int" || object.kind === "float";
  return isNumber && !m.isCompiled && m.rows.calls.has(`list.${name}`) ? m.crash("type") : m.decline();
}
