// Everything in which the languages differ during a run. `Machine` is the run that goes by these rules.
import type { IntegerType } from "../../lower/form.js";
import type { Crash } from "../../parse/problem.js";
import type { GivenArguments, Library, Numeric, Value, ValueCell } from "../values.js";

export interface StandardLibrary<Machine> {
  /** The first words of the names, which a program can use. */
  roots: Set<string>;
  call(m: Machine, callee: Library, args: GivenArguments): Value;
  value(m: Machine, name: string): Value;
  member(m: Machine, object: Value, name: string): Value;
  /** What a name holds, unless it is a part of the real library of which nothing is known here. */
  checked(m: Machine, value: Value): Value;
}

export interface Semantics<Machine> {
  library: StandardLibrary<Machine>;
  /** Names of the real library that have no row, and so are never called unknown. */
  unfollowed?: RegExp;
  /** The rows that take their arguments by reference. */
  changesArguments?: string[];

  /** Variables have declared types, and functions and classes are known before the run. */
  isTyped?: boolean;
  /** Values are copied and can be pointed at, and texts are bytes. */
  isNative?: boolean;
  /** A missing argument, item or field is `undefined`, and a spare one is dropped. */
  isLenient?: boolean;
  /** A block's definitions exist from its start. */
  hoists?: boolean;
  /** Default arguments are worked out once, at the definition. */
  keepsDefaults?: boolean;
  /** A method that is read from an object remembers it. */
  bindsMethods?: boolean;
  /** Calling a class makes an object. */
  callsClasses?: boolean;
  /** `+=` changes a list in place. */
  extendsLists?: boolean;
  /** Catching a failed look-up, or even `exit`, is an everyday thing. */
  catchesLookUps?: boolean;
  /** A truth value is also 0 or 1. */
  countsTruth?: boolean;
  /** A function with a type, other than `main`, must not come to its end. Compilers put no way back there. */
  needsReturn?: boolean;
  /** Which side is worked out first. `mixed` is the value for `=`, and the target for `+=`. */
  assigns: "target-first" | "value-first" | "mixed";
  /** The most calls that the real program can have open, unless it asks for more. */
  maxDepth?: number;
  /** The faults after which the real program may go on. */
  undefinedCrashes?: Crash[];

  /** What a function gives when it returns no value. */
  nothing: Value;
  /** What a variable holds before it is set. */
  unset?: Value;
  /** The type of an everyday whole number, unless that is floating-point. */
  wholeType?: IntegerType;
  /** The type of a character, unless that is a text. */
  characterType?: IntegerType;
  /** The style of the map that `{…}` makes. */
  mapStyle?: string;

  arithmetic(m: Machine, operator: string, left: Numeric, right: Numeric): Numeric;
  /** The same operators, where an operand is no number. */
  operate(m: Machine, operator: string, left: Value, right: Value): Value;
  /** Of what is neither a truth value nor a number. */
  isTrue(m: Machine, value: Value): boolean;
  /** `==`, where an operand is no number. */
  equals(m: Machine, left: Value, right: Value): boolean;
  /** How the library's containers compare their items. */
  isEqual(m: Machine, left: Value, right: Value): boolean;
  /** `<` and the like, where an operand is no number. */
  compare(m: Machine, left: Value, right: Value): number;
  readIndex(m: Machine, object: Value, key: Value): Value;
  /** The cell that `object[key] = …` changes, where `holder` holds the object. */
  cellAt(m: Machine, holder: ValueCell, key: Value): ValueCell;
  /** The characters of a text, as a loop goes through them. */
  lettersOf(m: Machine, text: string): string[];

  words: { true: string; false: string; null: string };
  showFloat(value: number): string;
  /** Whether every toolchain prints the number as `showFloat` does. */
  isShownAlike(value: number, isSingle: boolean): boolean;
  /** What is neither a number, a text, a truth value nor null. */
  showObject(m: Machine, value: Value): string;
}
