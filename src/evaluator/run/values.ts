import type { ClassDefinition, Constant, Expression, FunctionDefinition, Type } from "../lower/form.js";

/** A part of a printed text. */
export interface Piece {
  text: string;
  /** It comes from a clock. Its text is `…`, and must not be judged. */
  isUnknown?: boolean;
}

/** Numbers and texts never change, and one that is passed on as it is stays the same object. */
export type Int = Extract<Constant, { kind: "int" }>;
export type Float = Extract<Constant, { kind: "float" }>;
export type Numeric = Int | Float;
/** A text that the run made is no literal: in C++, it is a `string`. */
export type Text = Extract<Constant, { kind: "text" }> & { isMade?: boolean };

/** A place that holds a value: a variable, a field or an element. */
export interface ValueCell {
  value: Value | undefined;
  type: Type;
  name?: string;
  list?: List;
  isConstant?: boolean;
  /** It has left its container in C++, though a reference to it may remain. */
  isFreed?: boolean;
}

export interface List {
  kind: "list";
  style: string;
  of: Type;
  /** An array's cells are made when they are first used, so a large one costs little. */
  cells: (ValueCell | undefined)[];
  isZeroed?: boolean;
  /** False for a block from `malloc` or `new` that is in use, and absent for any other array. */
  isFreed?: boolean;
  /** How many items a C++ `vector` can hold before it moves them. */
  capacity?: number;
  /** A Java `Deque` that is used as a stack grows at its front. */
  isTopFirst?: boolean;
  /** The size of a block from `malloc` that has no type yet. */
  bytes?: number;
  /** In a proof, a list that grows. It can be added to, but not looked into. */
  isUnknown?: boolean;
}

/** A set is a map whose values do not matter. */
export interface Dictionary {
  kind: "map";
  style: string;
  key: Type;
  of: Type;
  entries: Map<string, { key: Value; cell: ValueCell }>;
  /** What Python's `defaultdict` calls for a new key's value. */
  fallback?: Value;
}

/** The variables of one call, or the global ones, by their slots. */
export type Frame = (ValueCell | undefined)[];

export interface Class {
  kind: "class";
  definition: ClassDefinition;
  /** Its static fields and inner classes, and the methods of Python and JavaScript. */
  cells: Map<string, ValueCell>;
  functions: Map<string, Closure>;
  captured: Frame;
  /** Gives a new object its fields, before any constructor. */
  fill?(self: Instance, isZeroed: boolean): void;
  /** Sets its static fields, unless that has been done. */
  prepare?: () => void;
}

export interface Instance {
  kind: "record";
  class: Class;
  cells: Map<string, ValueCell>;
}

export interface Pointer {
  kind: "pointer";
  list: List;
  index: number;
}

/** Python's `range`, which is never made whole. */
interface RangeValue {
  kind: "range";
  start: bigint;
  step: bigint;
  length: bigint;
}

/** Items that are made only when they are asked for, and so show the changes made until then. */
interface Lazy {
  kind: "iterator";
  items: Iterable<Value>;
  /** The dictionary of a view, which can be gone through again. */
  viewed?: Dictionary;
}

/** The arguments of one call. */
export interface GivenArguments {
  values: Value[];
  site?: Expression;
  keywords?: Map<string, Value>;
  /** In C++, the cell of each argument that a reference could be bound to. */
  cells?: (ValueCell | undefined)[];
  /** The cell of the object whose method is called. */
  holder?: ValueCell;
}

export interface Closure {
  kind: "function";
  /** Each is a `Routine` of calls.ts, which alone knows how to run one. */
  overloads: { definition: FunctionDefinition }[];
  captured: Frame;
  self?: Value;
  /** Python works out default arguments once, at the `def`. */
  defaults?: (Value | undefined)[];
  cache?: Dictionary;
}

/** What a writer holds until it is flushed. */
export interface Held {
  text: string;
}

/** A row of the library, or a name on the way to one, such as `System.out`. */
export interface Library {
  kind: "library";
  name: string;
  self?: Value;
  /** The cell of the `string` that an iterator goes through. */
  holder?: ValueCell;
  held?: Held;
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
  | Lazy
  | Closure
  | Library;
