// Starting a run at a function: at `main`, or at one that the judge calls with arguments of its own.
import type { Declaration, FunctionDefinition, Type } from "../lower/form.js";
import { ANY, CHAR, UNLIMITED } from "../lower/types.js";
import { walk } from "../lower/walk.js";
import { bytesOf } from "./c-strings.js";
import { apply, construct } from "./calls.js";
import { allOf } from "./collections.js";
import { compileProgram } from "./compile/program.js";
import type { Argument } from "./events.js";
import { OPAQUE } from "./library/row.js";
import type { Machine } from "./machine.js";
import { cellOf, character, float, int, list, text, whole } from "./make.js";
import { fit } from "./numbers.js";
import { startOf } from "./own-start.js";
import { convert } from "./typing.js";
import { HIDDEN, isUnknown, unknown, unknownText } from "./unknown.js";
import type { Value } from "./values.js";

export function startMain(m: Machine, main: FunctionDefinition): void {
  const { isNative } = m.rules;
  const name = main.parameters[isNative ? 1 : 0]?.name;
  const isRead =
    name !== undefined && walk(main.body).some((part) => part.kind === "name" && part.name === name);
  const words = isRead ? [m.input.argument()] : [];
  const args: Argument[] = isNative ? [BigInt(words.length + 1), ["hanoi", ...words], []] : [words];
  call(m, main, args.slice(0, main.parameters.length));
}

export function enter(m: Machine, definition: FunctionDefinition, args: Argument[]): Value {
  const { scope, start } = compileProgram(m);
  const { watch } = m;
  // The calls that fill a table are not those that the judge asked for.
  m.watch = watch && ((event) => (event.kind === "print" || event.kind === "read") && watch(event));
  const skipped = m.rules.isTyped ? undefined : startOf(m.program, definition);
  start(m, (statement) => {
    // A variable that only the start sets cannot be used, and that is not the student's fault.
    for (const name of skipped?.get(statement) ?? []) {
      const slot = scope.declare(name);
      if ((m.globals[slot]?.value ?? m.rules.unset) === m.rules.unset)
        m.globals[slot] = cellOf(OPAQUE, ANY, name);
    }
    return skipped?.has(statement) ?? false;
  });
  m.watch = watch;
  return call(m, definition, args);
}

function call(m: Machine, definition: FunctionDefinition, args: Argument[]): Value {
  const { name, owner, isStatic, parameters } = definition;
  const { scope } = compileProgram(m);
  m.site = definition;
  const home = owner ? m.prepared(m.classNamed(owner)) : undefined;
  const typed = (home ?? scope).functions.get(name);
  const held = typed ?? (home ? home.cells.get(name) : m.globals[scope.unit.globals.get(name) ?? -1])?.value;
  if (held?.kind !== "function") return m.decline();
  // Nothing says what a constructor is to be given, so it may keep its arguments but not use them.
  const builder = m.program.functions.find((it) => it.isConstructor && it.owner === owner);
  const needed = builder?.parameters.filter(({ value }) => !value) ?? [];
  const self =
    home && !isStatic ? construct(m, home, { values: needed.map(({ type }) => anyOf(m, type)) }) : home;
  const cells = args.map((argument, index) => {
    const type = parameterType(m, parameters[index]);
    return cellOf(fromArgument(m, argument, type), type);
  });
  const overloads = held.overloads.filter((routine) => !typed || routine.definition === definition);
  const values = cells.map(({ value }) => value as Value);
  const given = apply(m, { ...held, overloads, self }, { values, cells });
  const returned = given.kind === "iterator" ? list(m, "list", allOf(m, given)) : given;
  return m.hasUnknown && [returned, ...values].some((value) => holdsUnknown(m, value))
    ? m.decline(definition)
    : returned;
}

function anyOf(m: Machine, type: Type): Value {
  if (type.kind === "int") return unknown(m, int(0, type));
  return type.kind === "any" || type.kind === "text" ? unknownText(m, HIDDEN) : m.decline();
}

/** A clock's reading is never judged. */
function holdsUnknown(m: Machine, value: Value | undefined): boolean {
  m.spend(1);
  if (value?.kind === "pointer") return holdsUnknown(m, value.list);
  if (value?.kind === "map")
    return [...value.entries.values()].some(({ cell }) => holdsUnknown(m, cell.value));
  if (value?.kind === "list" || value?.kind === "record")
    return [...value.cells.values()].some((cell) => cell && holdsUnknown(m, cell.value));
  return value !== undefined && isUnknown(value);
}

/** The form has no type for Java's `BigInteger`. */
function parameterType(m: Machine, parameter: Declaration | undefined): Type {
  const { start, end } = parameter?.typeRange ?? { start: 0, end: 0 };
  return m.program.source.slice(start, end).endsWith("BigInteger") ? UNLIMITED : (parameter?.type ?? ANY);
}

/** A plain value from the judge, as a parameter of `type` takes it. */
function fromArgument(m: Machine, argument: Argument, type: Type): Value {
  const { isTyped, isNative } = m.rules;
  if (typeof argument === "bigint") {
    if (type.kind === "float") return float(Number(argument));
    if (type.kind === "int" && !type.character)
      return fit(m, argument, type).value === argument ? int(argument, type) : m.crash("type");
    if (type.kind === "int" || type.kind === "bool" || type.kind === "record") m.decline();
    const isExact = m.rules.wholeType === UNLIMITED || Math.abs(Number(argument)) < 2 ** (isTyped ? 31 : 53);
    return type.kind !== "any" ? m.crash("type") : isExact ? whole(m, argument) : m.decline();
  }
  if (typeof argument === "string") {
    if (type.kind === "any" || type.kind === "text") return text(m, argument);
    if (type.kind === "int")
      return argument.length === 1 ? convert(m, character(m, argument), type) : m.crash("type");
    if (!("of" in type) || type.of.kind !== "int" || !type.of.character || type.kind === "list")
      return m.decline();
    const letters = isNative
      ? bytesOf(m, argument)
      : argument.split("").map((letter) => character(m, letter));
    return list(m, "array", letters, isNative ? CHAR : type.of);
  }
  if (!Array.isArray(argument)) return argument;
  if (type.kind === "int" || type.kind === "float" || type.kind === "text" || type.kind === "bool")
    m.crash("type");
  const of = "of" in type && type.kind !== "map" ? type.of : isTyped ? m.decline() : ANY;
  // A row of C's `int grid[][3]` is an array already, and is not copied.
  const items = argument
    .map((item) => fromArgument(m, item, of))
    .map((item) => (of.kind === "array" ? item : convert(m, item, of)));
  return list(m, type.kind === "list" ? type.style : isTyped ? "array" : "list", items, of);
}
