import type { ClassDefinition, Constant, FunctionDefinition, Type } from "../lower/form.js";

/** A part of a printed or composed text. The fixed words of a format have only `text`. */
export interface Piece {
  text: string;
  value?: Value;
  /** It comes from a clock. Its text is `…`, and must not be judged. */
  isUnknown?: boolean;
}

/** Numbers and texts never change, and one that is passed on as it is stays the same object. */
export type Int = Extract<Constant, { kind: "int" }>;
export type Float = Extract<Constant, { kind: "float" }>;
/** Only a text that the run made has `pieces`, which are empty if they are not known. */
export type Text = Extract<Constant, { kind: "text" }> & { pieces?: Piece[] };

/** A place that holds a value: a variable, a field or an element. */
export interface ValueCell {
  value: Value | undefined;
  type: Type;
  name?: string;
  list?: List;
  isConstant?: boolean;
}

export interface List {
  kind: "list";
  style: string;
  of: Type;
  /** An array's cells are made when they are first used, so a large one costs little. */
  cells: (ValueCell | undefined)[];
  isZeroed?: boolean;
  isFreed?: boolean;
  /** A Java `Deque` that is used as a stack grows at its front. */
  isTopFirst?: boolean;
  /** The size of a block from `malloc` that has no type yet. */
  bytes?: number;
  /** In a proof, a list that grows. It can be added to, but not looked into. */
  isUnknown?: boolean;
}

export interface Dictionary {
  kind: "map";
  style: string;
  key: Type;
  of: Type;
  entries: Map<string, { key: Value; cell: ValueCell }>;
  /** What Python's `defaultdict` gives for a new key. */
  fallback?: Value;
}

export interface Scope {
  cells: Map<string, ValueCell>;
  /** Those of C, C++ and Java, which may be overloaded. */
  functions?: Map<string, Closure>;
  parent?: Scope;
}

export interface Class {
  kind: "class";
  definition: ClassDefinition;
  scope: Scope;
  /** Sets its static fields, which Java does when the class is first used. */
  prepare?: () => void;
}

export interface Instance {
  kind: "record";
  class: Class;
  scope: Scope;
}

export interface Pointer {
  kind: "pointer";
  list: List;
  index: number;
}

/** Python's `range`, which is never made whole. */
export interface RangeValue {
  kind: "range";
  start: bigint;
  step: bigint;
  length: bigint;
}

export interface Closure {
  kind: "function";
  overloads: FunctionDefinition[];
  scope: Scope;
  self?: Value;
  /** Python works out default arguments once, at the `def`. */
  defaults?: (Value | undefined)[];
  cache?: Dictionary;
}

/** A row of the library, or a name on the way to one, such as `System.out`. */
export interface Library {
  kind: "library";
  name: string;
  self?: Value;
}

export type Value =
  | Exclude<Constant, { kind: "text" }>
  | Text
  | List
  | Dictionary
  | Class
  | Instance
  | Pointer
  | RangeValue
  | Closure
  | Library;
