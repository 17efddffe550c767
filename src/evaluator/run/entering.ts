// Starting a run at a function: at `main`, or at one that the judge calls with arguments of its own.

import type {
  CodePart,
  CodeStatement,
  Declaration,
  FunctionDefinition,
  Program,
  Type,
} from "../lower/form.js";
import { ANY, CHAR, UNLIMITED } from "../lower/types.js";
import { childrenOf, walk } from "../lower/walk.js";
import { bytesOf } from "./c-strings.js";
import { apply, construct } from "./calls.js";
import { compileProgram } from "./compile/program.js";
import type { Argument } from "./events.js";
import { OPAQUE } from "./library/row.js";
import type { Machine } from "./machine.js";
import { cellOf, character, float, int, list, text, whole } from "./make.js";
import { fit } from "./numbers.js";
import { convert } from "./typing.js";
import { isUnknown } from "./unknown.js";
import type { Value } from "./values.js";

/** The names through which a script reads, prints or ends. */
const OUTSIDE =
  /^(?:print|input|exit|quit|__name__|std(?:in|out)|argv|console|process|prompt|module|readFileSync)$/;

export function startMain(m: Machine, main: FunctionDefinition): void {
  const { isNative } = m.rules;
  const name = main.parameters[isNative ? 1 : 0]?.name;
  const isRead =
    name !== undefined && walk(main.body).some((part) => part.kind === "name" && part.name === name);
  const words = isRead ? [m.input.argument()] : [];
  const args: Argument[] = isNative ? [BigInt(words.length + 1), ["hanoi", ...words]] : [words];
  call(m, main, args.slice(0, main.parameters.length));
}

export function enter(m: Machine, definition: FunctionDefinition, args: Argument[]): Value {
  const { scope, start } = compileProgram(m);
  const skipped = new Set(m.rules.isTyped ? [] : startOf(m.program, definition));
  const { watch } = m;
  // The calls that fill a table are not those that the judge asked for.
  m.watch =
    watch && ((event) => (event.kind === "print" || event.kind === "read" ? watch(event) : undefined));
  start(m, skipped);
  // A variable that only the start sets is not the student's fault, and cannot be used.
  for (const name of [...skipped].flatMap(namesSetBy)) {
    const slot = scope.declare(name);
    if ((m.globals[slot]?.value ?? m.rules.unset) === m.rules.unset)
      m.globals[slot] = cellOf(OPAQUE, ANY, name);
  }
  m.watch = watch;
  return call(m, definition, args);
}

/** The statements of a script that read, print or call the entered function, or use what such a statement gave. */
function startOf({ body }: Program, entered: FunctionDefinition): CodeStatement[] {
  const withheld = new Set([entered.name]);
  const isWithheld = (part: CodePart): boolean =>
    (part.kind === "name" || part.kind === "member" || part.kind === "library") &&
    (withheld.has(part.name) || OUTSIDE.test(part.name.replace(/.*\./, "")));
  const users = new Set<CodeStatement>();
  for (let before = -1; users.size > before; ) {
    before = users.size;
    for (const statement of body.filter((it) => !users.has(it) && walk(it).some(isWithheld))) {
      users.add(statement);
      for (const name of namesSetBy(statement)) withheld.add(name);
    }
  }
  // What a function or a class mentions is not run by defining it. Nor is a table's own start value.
  const isHarmless = (part: CodePart): boolean => {
    if (part.kind === "function" || part.kind === "class" || part.kind === "library") return true;
    if (part.kind === "assign" && !part.operator && part.target.kind === "name")
      return isHarmless(part.value);
    const isCallback =
      part.kind === "call" && part.args.some((it) => it.kind === "lambda" && walk(it).some(isWithheld));
    return !isWithheld(part) && !isCallback && childrenOf(part).every(isHarmless);
  };
  return [...users].filter((statement) => !isHarmless(statement));
}

function namesSetBy(part: CodePart): string[] {
  if (part.kind === "declare" || part.kind === "function" || part.kind === "class") return [part.name];
  if (part.kind === "lambda" || part.kind === "comprehension") return [];
  const target = part.kind === "assign" || part.kind === "each" ? part.target : undefined;
  const targets =
    target?.kind === "name" || target?.kind === "list" || target?.kind === "map" ? walk(target) : [];
  return [
    ...targets.flatMap((it) => (it.kind === "name" ? [it.name] : [])),
    ...childrenOf(part).flatMap(namesSetBy),
  ];
}

function call(m: Machine, definition: FunctionDefinition, args: Argument[]): Value {
  const { name, owner, isStatic, parameters } = definition;
  const { scope } = compileProgram(m);
  m.site = definition;
  const home = owner ? m.prepared(m.classNamed(owner)) : undefined;
  const typed = (home ?? scope).functions.get(name);
  const held = typed ?? (home ? home.cells.get(name) : m.globals[scope.unit.globals.get(name) ?? -1])?.value;
  if (held?.kind !== "function") return m.decline();
  const needsArguments = home?.definition.members.some(
    (member) =>
      member.kind === "function" && member.isConstructor && member.parameters.some(({ value }) => !value),
  );
  const self = home && !isStatic ? (needsArguments ? m.decline() : construct(m, home, { values: [] })) : home;
  const cells = args.map((argument, index) => {
    const type = typeOf(m, parameters[index]);
    return cellOf(fromArgument(m, argument, type), type);
  });
  const overloads = held.overloads.filter((routine) => !typed || routine.definition === definition);
  const values = cells.map(({ value }) => value as Value);
  const returned = apply(m, { ...held, overloads, self }, { values, cells });
  return m.hasUnknown && [returned, ...values].some((value) => holdsUnknown(m, value))
    ? m.decline(definition)
    : returned;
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
function typeOf(m: Machine, parameter: Declaration | undefined): Type {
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
    const letters = isNative ? bytesOf(argument) : argument.split("").map((letter) => character(m, letter));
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
