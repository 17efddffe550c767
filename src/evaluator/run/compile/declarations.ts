// Variables and classes, and what a block makes before its first statement.
import type { ClassDefinition, ClassMember, CodeStatement, Declaration, Name } from "../../lower/form.js";
import { ANY, NO_VALUE } from "../../lower/types.js";
import { cellFor } from "../calls.js";
import type { Action, Code, Machine } from "../machine.js";
import { cellOf } from "../make.js";
import { blank, convert, typeOf } from "../typing.js";
import type { Class, Frame, Instance, ValueCell } from "../values.js";
import { compileClosure, declareOverloads } from "./functions.js";
import { compileBinding, compilePlace, isPlace } from "./places.js";
import type { Scope } from "./scope.js";
import { compileType } from "./types.js";

const isDefinition = (node: CodeStatement): node is ClassMember =>
  node.kind === "declare" || node.kind === "function" || node.kind === "class";

/** Makes what can be used above the line that defines it. */
export function compileHoisting(body: CodeStatement[], scope: Scope): Action[] {
  const { isTyped, hoists } = scope.rules;
  const definitions = hoists ? body.filter(isDefinition) : [];
  if (isTyped) {
    declareOverloads(definitions, scope);
    const named = definitions.filter(
      ({ kind }) => kind === "class" || (kind === "declare" && scope.isGlobal),
    );
    for (const { name } of named) scope.declare(name);
    return named.flatMap((node) =>
      node.kind === "class" ? [bound(node.name, compileClass(node, scope), scope)] : [],
    );
  }
  const cells = definitions.map(({ name }) => bound(name, () => undefined, scope));
  const functions = definitions.filter(({ kind }) => kind === "function");
  return [...cells, ...functions.map((node) => compileFilling(node, scope))];
}

function bound(name: string, value: Code<Class | undefined>, scope: Scope): Action {
  const bind = compileBinding(name, scope);
  return (m, frame) => void bind(m, frame, cellOf(value(m, frame), ANY, name));
}

/** What a definition does when its own line is reached. */
export function compileDefinition(node: ClassMember, scope: Scope): Action {
  const { isTyped, isNative, hoists } = scope.rules;
  if (node.kind === "function" && hoists) return (m) => void m.spend(1);
  if (!isTyped) return compileFilling(node, scope);
  if (node.kind !== "declare") return (m) => void (isNative && m.prepared(m.classNamed(node.name)));
  const bind = compileBinding(node.name, scope);
  const [variable, steps] = scope.priced(() => compileCell(node, scope, scope.isGlobal));
  return (m, frame) => {
    m.begin(node, steps);
    // C's variable is there for its own initializer, as in `Node *p = malloc(sizeof *p)`.
    if (isNative) bind(m, frame, cellOf(undefined, node.type, node.name));
    const cell = (node.isStatic && m.statics.get(node)) || variable(m, frame);
    if (node.isStatic) m.statics.set(node, cell);
    bind(m, frame, cell);
    return undefined;
  };
}

/** In Python and JavaScript the cell is there already, and a closure may hold it. */
function compileFilling(node: ClassMember, scope: Scope): Action {
  const name: Name = { kind: "name", start: node.start, end: node.end, line: node.line, name: node.name };
  const place = compilePlace(name, scope);
  const [code, steps] = scope.priced(() =>
    node.kind === "declare"
      ? node.value && scope.expression(node.value)
      : node.kind === "class"
        ? compileClass(node, scope)
        : compileClosure(node, scope),
  );
  const isConstant = node.kind === "declare" && node.isConstant;
  return (m, frame) => {
    m.begin(node, steps);
    const value = code?.(m, frame);
    const cell = place(m, frame);
    cell.value = value;
    cell.isConstant = isConstant;
    if (value?.kind === "class") m.prepared(value);
    return undefined;
  };
}

function compileCell(node: Declaration, scope: Scope, isGlobal: boolean): Code<ValueCell> {
  const { name, value: given } = node;
  const measured = compileType(node.type, scope);
  const place = given && node.isReference && isPlace(given) ? compilePlace(given, scope) : undefined;
  const code = given && !place ? scope.expression(given) : undefined;
  const isInferred = node.type.kind === "any" && scope.rules.isTyped && !place;
  return (m, frame) => {
    const type = measured(m, frame);
    if (!given) return cellOf(blank(m, type, isGlobal || Boolean(node.isStatic)), type, name);
    const shared = place?.(m, frame);
    const value = code?.(m, frame) ?? shared?.value ?? NO_VALUE;
    m.site = node;
    return cellFor(m, node, value, shared, isInferred ? typeOf(value) : type);
  };
}

function compileClass(definition: ClassDefinition, outer: Scope): Code<Class> {
  const { name, members } = definition;
  const { isTyped } = outer.rules;
  const scope = outer.inBlock(definition);
  if (isTyped) declareOverloads(members, scope);
  const inner = members.flatMap((member): [string, Code][] => {
    if (member.kind === "class") return [[member.name, compileClass(member, scope)]];
    return member.kind === "function" && !isTyped ? [[member.name, compileClosure(member, outer)]] : [];
  });
  const ofClass = scope.inFunction();
  const statics = members.flatMap((it) =>
    it.kind === "declare" && it.isStatic ? [[it.name, compileCell(it, ofClass, true)] as const] : [],
  );
  const fill = compileFields(members, (isTyped ? scope : outer).inFunction());
  const { size } = outer;

  return (m, frame) => {
    m.allocate(members.length + size);
    if (isTyped && (m.classes.get(name)?.definition ?? definition) !== definition) m.decline(definition);
    const captured = frame.slice(0, size);
    const made: Class = { kind: "class", definition, cells: new Map(), functions: scope.functions, captured };
    made.fill = (self, isZeroed) => fill(m, [...captured], self, isZeroed);
    m.classes.set(name, made);
    for (const [member, code] of inner) made.cells.set(member, cellOf(code(m, frame), ANY, member));
    made.prepare = () => {
      for (const [member, cell] of statics) made.cells.set(member, cell(m, [...captured]));
    };
    return made;
  };
}

function compileFields(
  members: ClassMember[],
  scope: Scope,
): (m: Machine, frame: Frame, self: Instance, isZeroed: boolean) => void {
  const slot = scope.declare("this");
  const constructors = members.filter((it) => it.kind === "function").filter((it) => it.isConstructor);
  const fields = members
    .filter((it): it is Declaration => it.kind === "declare" && !it.isStatic)
    .map(({ name, type, value }) => ({
      name,
      type: compileType(type, scope),
      value: value && scope.expression(value),
      // Such a field of C++ may be of a class that cannot be made without arguments.
      isAlwaysGiven:
        constructors[0] && constructors.every((it) => it.initializers?.some((one) => one.name === name)),
    }));
  return (m, frame, self, isZeroed) => {
    m.allocate(fields.length + 3);
    frame[slot] = cellOf(self, ANY);
    for (const { name, type, value, isAlwaysGiven } of fields) {
      const cell = cellOf(undefined, type(m, frame), name);
      if (value) cell.value = convert(m, value(m, frame), cell.type);
      else if (!isAlwaysGiven) cell.value = blank(m, cell.type, isZeroed);
      self.cells.set(name, cell);
    }
  };
}
