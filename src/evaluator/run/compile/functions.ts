import type { CodeStatement, FunctionDefinition } from "../../lower/form.js";
import { ANY } from "../../lower/types.js";
import { cellOf, table } from "../make.js";
import { convert } from "../typing.js";
import type { Action, Closure, Code, Routine, RoutineCode } from "../values.js";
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
    const closure: Closure = scope.functions.get(member.name) ?? {
      kind: "function",
      overloads: [],
      captured: [],
    };
    closure.overloads.push(routineOf(member, scope));
    scope.functions.set(member.name, closure);
  }
}

const routineOf = (definition: FunctionDefinition, outer: Scope): Routine => ({
  definition,
  code: undefined,
  compile: () => compileRoutine(definition, outer),
});

function compileRoutine(definition: FunctionDefinition, outer: Scope): RoutineCode {
  const scope = outer.inFunction();
  const { isTyped, keepsDefaults } = scope.rules;
  const selfName = isTyped && definition.owner && !definition.isStatic ? "this" : definition.self;
  const self = selfName === undefined ? undefined : scope.declare(selfName);
  const repeated = definition.parameters.find(
    ({ name }, index, all) => name && all.findIndex((other) => other.name === name) < index,
  );
  const parameters = definition.parameters.map((declaration) => ({
    declaration,
    otherwise: declaration.value && !keepsDefaults ? scope.expression(declaration.value) : undefined,
    slot: scope.declare(declaration.name),
  }));
  const locals = definition.locals.map((name) => ({ name, slot: scope.declare(name) }));
  const initializers = (definition.initializers ?? []).map(({ name, value }): Action => {
    const code = scope.expression(value);
    return (m, frame) => {
      const object = frame[self ?? -1]?.value;
      const field = (object?.kind === "record" && object.cells.get(name)) || m.decline(value);
      field.value = convert(m, code(m, frame), field.type);
      return undefined;
    };
  });
  const body: Action[] = repeated
    ? [(m) => m.decline(repeated)]
    : [...initializers, ...scope.unit.body(definition.body.body, scope)];
  const isPlain = parameters.every(({ declaration, otherwise }) => !otherwise && !declaration.isKeywordOnly);
  return { self, parameters, isPlain, locals, body, size: scope.frame.size };
}
