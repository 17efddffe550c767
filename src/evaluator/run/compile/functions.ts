import type { CodeStatement, Declaration, FunctionDefinition } from "../../lower/form.js";
import { ANY, NO_VALUE, UNDEFINED } from "../../lower/types.js";
import { announce, cellFor, type Routine, type RoutineCode } from "../calls.js";
import { OPAQUE } from "../library/row.js";
import type { Action, Code, Machine } from "../machine.js";
import { cellOf, table } from "../make.js";
import { convert } from "../typing.js";
import type { Closure, Frame, GivenArguments } from "../values.js";
import type { Scope } from "./scope.js";

/** A function of Python or JavaScript, which keeps the cells that it can see. */
export function compileClosure(definition: FunctionDefinition, outer: Scope): Code<Closure> {
  const { name, parameters, cacheSize, seesItself } = definition;
  const scope = outer.inBlock();
  const ownSlot = seesItself ? scope.declare(name) : undefined;
  const overloads = [routineOf(definition, scope)];
  const defaults = outer.rules.keepsDefaults
    ? parameters.map(({ value }) => value && outer.expression(value))
    : undefined;
  const { size } = outer;
  return (m, frame) => {
    m.allocate(size + 4);
    const closure: Closure = {
      kind: "function",
      overloads,
      captured: frame.slice(0, size),
      defaults: defaults?.map((value) => value?.(m, frame)),
      cache: cacheSize ? table("dict") : undefined,
    };
    if (ownSlot !== undefined) closure.captured[ownSlot] = cellOf(closure, ANY, name);
    return closure;
  };
}

/** Adds the functions of C, C++ or Java to their scope. They hold no state, so every run shares them. */
export function declareOverloads(members: CodeStatement[], scope: Scope): void {
  for (const member of members) {
    if (member.kind !== "function") continue;
    const overloads = scope.functions.get(member.name)?.overloads ?? [];
    overloads.push(routineOf(member, scope));
    scope.functions.set(member.name, { kind: "function", overloads, captured: [] });
  }
}

const routineOf = (definition: FunctionDefinition, outer: Scope): Routine => ({
  definition,
  code: undefined,
  compile: () => compileRoutine(definition, outer),
});

function compileRoutine(definition: FunctionDefinition, outer: Scope): RoutineCode {
  const { parameters, owner, isStatic } = definition;
  const scope = outer.inFunction();
  const { isTyped, isLenient, keepsDefaults, unset } = scope.rules;
  const selfName = isTyped && owner && !isStatic ? "this" : definition.self;
  const selfSlot = selfName === undefined ? undefined : scope.declare(selfName);
  const slots = parameters.map(({ name }, index) => scope.declare(name || `${index}`));
  const defaults = parameters.map(({ value }) =>
    value && !keepsDefaults ? scope.expression(value) : undefined,
  );
  const locals = definition.locals.map((name) => ({ name, slot: scope.declare(name) }));
  // C++ sets the fields in the order in which the class declares them.
  const inOrder = outer.owner?.members.flatMap(
    (field) => definition.initializers?.find(({ name }) => name === field.name) ?? [],
  );
  const initializers = (inOrder ?? []).map(({ name, value }): Action => {
    const code = scope.expression(value);
    return (m, frame) => {
      const object = frame[selfSlot ?? -1]?.value;
      const field = (object?.kind === "record" && object.cells.get(name)) || m.decline(value);
      field.value = convert(m, code(m, frame), field.type);
      return undefined;
    };
  });
  const body: Action[] =
    new Set(slots).size < slots.length
      ? [(m) => m.decline(definition)]
      : [...initializers, ...scope.unit.body(definition.body.body, scope)];
  const { size } = scope.frame;
  const isPlain = !parameters.some(({ isKeywordOnly }) => isKeywordOnly);

  const open: RoutineCode["open"] = (m, closure, self, args) => {
    const { captured } = closure;
    const { values } = args;
    const frame: Frame = new Array(size);
    for (let slot = 0; slot < captured.length; slot++) frame[slot] = captured[slot];
    if (selfSlot !== undefined) {
      if (!isLenient && (self?.kind !== "record" || self.class.definition.name !== owner)) m.decline();
      // Without an object, JavaScript's `this` is one thing in strict code and another elsewhere.
      frame[selfSlot] = cellOf(self ?? OPAQUE, ANY);
    }
    if (values.length !== slots.length || args.keywords || !isPlain) match(m, definition, closure, args);
    for (let index = 0; index < slots.length; index++) {
      const parameter = parameters[index] as Declaration;
      let value = values[index];
      if (value === undefined || value === UNDEFINED)
        value =
          defaults[index]?.(m, frame) ?? (isLenient ? UNDEFINED : m.crash("arguments", definition.name));
      const cell = isTyped
        ? cellFor(m, parameter, value, args.cells?.[index])
        : cellOf(value, ANY, parameter.name);
      frame[slots[index] as number] = cell;
      values[index] = cell.value ?? NO_VALUE;
    }
    for (const { name, slot } of locals) frame[slot] = cellOf(unset, ANY, name);
    announce(m, definition, args, frame);
    return frame;
  };
  return { open, body };
}

/** Puts the arguments that are named, or were worked out at the definition, in their places. */
function match(m: Machine, definition: FunctionDefinition, closure: Closure, args: GivenArguments): void {
  const { parameters, name } = definition;
  const { values, keywords, site } = args;
  const { length } = values;
  // In C, `f()` says nothing about the parameters.
  if (m.rules.isNative && parameters.length === 0 && site) m.decline();
  const isMisplaced = (keyword: string): boolean =>
    parameters.findIndex((it) => it.name === keyword) < length;
  const isSpare = length > parameters.length || (site && parameters[length - 1]?.isKeywordOnly);
  if ((isSpare && !m.rules.isLenient) || [...(keywords?.keys() ?? [])].some(isMisplaced))
    m.crash("arguments", name);
  values.length = Math.min(length, parameters.length);
  for (const [index, parameter] of parameters.entries()) {
    const value = values[index] ?? keywords?.get(parameter.name) ?? closure.defaults?.[index];
    if (value) values[index] = value;
  }
}
