// The library is a table: a name, and what a call of it does.
import type { StandardLibrary } from "../languages/semantics.js";
import type { Machine } from "../machine.js";
import { bool, list, text, whole } from "../make.js";
import type { GivenArguments, Library, Value } from "../values.js";
import { Use } from "./use.js";

/** A row gives a value, or the host's own text, truth value, whole number or list, or nothing for a call with no value. */
// biome-ignore lint/suspicious/noConfusingVoidType: a row may end in a call of a function with no value
export type LibraryRow = (use: Use, m: Machine) => Value | string | boolean | number | Value[] | void;

/** A key may hold several names, with spaces between. A method is named `style.name`, and a text's style is `text`. */
export type RowTable = Record<string, LibraryRow>;

/** A value that can be ignored, but not used. */
export const OPAQUE: Library = { kind: "library", name: "opaque" };

export const named = (name: string, self?: Value): Library => ({ kind: "library", name, self });

const expand = (table: RowTable): [string, LibraryRow][] =>
  Object.entries(table).flatMap(([names, row]) =>
    names.split(" ").map((name): [string, LibraryRow] => [name, row]),
  );

export class Rows implements StandardLibrary<Machine> {
  readonly calls: Map<string, LibraryRow>;
  readonly roots: Set<string>;
  /** Names that are read and not called, such as `Math.PI` or `list.length`. */
  private readonly properties: Map<string, LibraryRow>;
  /** Every row, and every name on the way to one, with the whole name for each word that can come next. */
  private readonly paths = new Map<string, Map<string, string>>();

  /** `modules` must be imported before they are used. */
  constructor(parts: { calls: RowTable; methods: RowTable; properties: RowTable; modules?: string[] }) {
    this.calls = new Map([...expand(parts.calls), ...expand(parts.methods)]);
    this.properties = new Map(expand(parts.properties));
    const free = [...expand(parts.calls), ...this.properties].filter(
      ([name]) => !/\.(?:length|size)$/.test(name),
    );
    const roots = free.map(([name]) => name.replace(/\..*/, ""));
    this.roots = new Set(roots.filter((root) => /^\w+$/.test(root) && !parts.modules?.includes(root)));
    for (const name of [...this.calls.keys(), ...this.properties.keys()]) {
      let path = "";
      for (const word of name.split(".")) {
        const longer = path ? `${path}.${word}` : word;
        this.paths.get(path)?.set(word, longer);
        path = longer;
        if (!this.paths.has(path)) this.paths.set(path, new Map());
      }
    }
  }

  call(m: Machine, callee: Library, args: GivenArguments): Value {
    const { site } = m;
    const use = new Use(m, args, callee);
    m.spend(1);
    const value = (this.calls.get(callee.name) ?? m.decline())(use, m);
    if (!use.isUsedUp) m.decline(site);
    return madeOf(m, value) ?? (m.rules.isTyped ? OPAQUE : m.rules.nothing);
  }

  value(m: Machine, name: string, self?: Value, held?: Library["held"]): Value {
    const value: Library = { kind: "library", name, self, held };
    return madeOf(m, this.properties.get(name)?.(new Use(m, { values: [] }, value), m)) ?? value;
  }

  member(m: Machine, object: Value, name: string): Value {
    if (object.kind === "library")
      return this.value(m, this.paths.get(object.name)?.get(name) ?? m.decline(), object.self, object.held);
    const row = this.paths.get("style" in object ? object.style : object.kind)?.get(name);
    if (row) return this.value(m, row, object);
    const isNumber = object.kind === "int" || object.kind === "float";
    return isNumber && !m.rules.isTyped && this.paths.get("list")?.has(name) ? m.crash("type") : m.decline();
  }

  checked(m: Machine, value: Value): Value {
    return value.kind === "library" && !this.paths.has(value.name) ? m.decline() : value;
  }
}

/** The same methods for each of several styles. */
export function methodsOf(styles: string, methods: RowTable): RowTable {
  const qualified = (names: string): string =>
    styles
      .split(" ")
      .flatMap((style) => names.split(" ").map((name) => `${style}.${name}`))
      .join(" ");
  return Object.fromEntries(Object.entries(methods).map(([names, row]) => [qualified(names), row]));
}

function madeOf(m: Machine, given: ReturnType<LibraryRow>): Value | undefined {
  if (typeof given === "string") return text(m, given);
  if (typeof given === "boolean") return bool(given);
  if (typeof given === "number") return whole(m, given);
  return Array.isArray(given) ? list(m, "list", given) : (given ?? undefined);
}
