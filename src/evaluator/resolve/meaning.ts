// What the resolver knows of names and expressions. A type is its own spelling: `int[]`, `vector<char>`.
import type { Syntax } from "../parse/tree.js";

export interface Typed {
  type: string;
  node: Syntax;
  /** Set where a compiler can work it out. `NaN` stands for any value that is not a small integer. */
  value?: number;
  isVariable?: boolean;
  isConstant?: boolean;
  /** Set where the expression names a class, and is no value. */
  isType?: boolean;
  meaning?: Meaning;
  /** What stands between braces. */
  items?: Typed[];
}

interface Membership {
  /** The name where the program declares it. */
  node?: Syntax;
  owner?: string;
  isStatic?: boolean;
  isPrivate?: boolean;
  isConstant?: boolean;
}

export interface Signature extends Membership {
  returns: string;
  parameters: string[];
  /** The number of parameters that have no default. */
  least: number;
  /** The last parameter takes any number of arguments. */
  isVariadic?: boolean;
  throws?: string[];
  /** What a template of C++ does with its items: `made`, `compared`, `assigned`, `added`, or `alike` its last argument. */
  needs?: string[];
  /** What its `T` stands for in one call. */
  item?: string;
  hasBody?: boolean;
}

export interface Meaning extends Membership {
  type: string;
  value?: number;
  isType?: boolean;
  isMacro?: boolean;
  /** It lasts only as long as its call. */
  isLocal?: boolean;
  hasValue?: boolean;
  overloads?: Signature[];
  /** The real library has more by this name than is listed. */
  isOpen?: boolean;
}

export type Names = Map<string, Meaning>;

/** How well an argument fits a parameter. The lowest wins. */
export const Fit = { exact: 0, promoted: 1, converted: 10, wrapped: 100, unsure: 1e6, none: Infinity };

/** `map` for `map<int,char>`. */
export const baseOf = (type: string): string => type.replace(/^([^<]*)<.*>$/, "$1");

/** `int` and `char` for `map<int,char>`. */
export const argumentsOf = (type: string): string[] => splitTypes(/^[^<]*<(.*)>$/.exec(type)?.[1] ?? "");

export function splitTypes(list: string): string[] {
  const types: string[] = [];
  for (const part of list.split(",").filter(Boolean)) {
    const last = types.at(-1) ?? "";
    if (last.split("<").length > last.split(">").length) types[types.length - 1] = `${last},${part}`;
    else types.push(part.trim());
  }
  return types;
}

const FOLDS: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "<<": (a, b) => a * 2 ** b,
};

/** The value of an operation, if its operands have one. */
export function folded(operator: string, a: number | undefined, b: number | undefined): number | undefined {
  return a === undefined || b === undefined ? undefined : (FOLDS[operator]?.(a, b) ?? NaN);
}
