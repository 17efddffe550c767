import type { Declaration, FunctionDefinition, Type } from "../lower/form.js";
import { CHAR, NO_VALUE } from "../lower/types.js";
import { entryFor, findEntry } from "./collections.js";
import { suspectRecursion } from "./endless.js";
import type { Activation } from "./events.js";
import type { Action, Jump, Machine } from "./machine.js";
import { cellOf, list } from "./make.js";
import { convert, instance, read } from "./typing.js";
import type { Class, Closure, Frame, GivenArguments, Value, ValueCell } from "./values.js";

export interface Routine {
  definition: FunctionDefinition;
  /** What `compile` gave, once it has been called. */
  code: RoutineCode | undefined;
  compile(): RoutineCode;
}

export interface RoutineCode {
  /** Binds the arguments in a new frame, and opens the call. */
  open(m: Machine, closure: Closure, self: Value | undefined, args: GivenArguments): Frame;
  body: Action[];
}

export function apply(m: Machine, callee: Value, args: GivenArguments): Value {
  if (callee.kind === "library") return m.rows.call(m, callee, args);
  if (callee.kind === "class" && m.rules.callsClasses) return construct(m, callee, args);
  if (callee.kind !== "function") return m.rules.isTyped ? m.decline() : m.crash("type");
  const { cache, self, overloads } = callee;
  if (!cache) return invoke(m, callee, self, args);
  // What a full cache forgets is not followed.
  if (args.keywords || cache.entries.size > (overloads[0]?.definition.cacheSize ?? 0)) m.decline();
  const key = list(m, "tuple", args.values);
  const value = findEntry(m, cache, key)?.value ?? invoke(m, callee, self, args);
  entryFor(m, cache, key).value = value;
  return value;
}

export function construct(m: Machine, made: Class, args: GivenArguments, isZeroed = true): Value {
  const self = instance(m, made, isZeroed);
  const { name, members } = made.definition;
  const builderName =
    members.find((member) => member.kind === "function" && member.isConstructor)?.name ?? "";
  const builder = made.functions.get(builderName) ?? made.cells.get(builderName)?.value;
  const given = builder?.kind === "function" ? invoke(m, builder, self, args) : undefined;
  if (given && given !== m.rules.nothing) m.decline();
  if (!given && args.values.length > 0 && !m.rules.isLenient) m.crash("arguments", name);
  return self;
}

function chooseOverload(m: Machine, { overloads }: Closure, values: Value[]): Routine {
  if (overloads.length === 1) return overloads[0] as Routine;
  m.spend(overloads.length);
  const possible = overloads.filter(
    ({ definition: { parameters } }) =>
      values.length <= parameters.length && parameters.slice(values.length).every(({ value }) => value),
  );
  const exact = possible.filter(({ definition }) =>
    values.every((value, index) => isExactly(value, definition.parameters[index]?.type)),
  );
  const [chosen, rival] = possible.length === 1 ? possible : exact;
  // Java chooses by the declared type, so a text that is held as an `Object` goes to `f(Object)`.
  const takesAny = (other: { definition: FunctionDefinition }): boolean =>
    other !== chosen && other.definition.parameters.some(({ type }) => type.kind === "any");
  return chosen && !rival && !possible.some(takesAny) ? (chosen as Routine) : m.decline();
}

function isExactly(value: Value, type: Type | undefined): boolean {
  if (value.kind === "int") return value.type === type;
  if (value.kind === "text" && type?.kind === "pointer") return type.of === CHAR;
  if (value.kind === "list" && value.style === "array")
    return type?.kind === "array" || type?.kind === "pointer";
  return value.kind === type?.kind;
}

/** Its frame stays on the host's stack for each level of a recursion, so all that it can leave to others it does. */
export function invoke(m: Machine, closure: Closure, self: Value | undefined, args: GivenArguments): Value {
  const routine = chooseOverload(m, closure, args.values);
  routine.code ??= routine.compile();
  const { body } = routine.code;
  const { site } = m;
  const frame = routine.code.open(m, closure, self, args);
  let jump: Jump;
  for (let index = 0; index < body.length && jump === undefined; index++)
    jump = (body[index] as Action)(m, frame);
  const value = close(m, jump);
  m.site = site;
  return value;
}

/** Notes a call whose frame is ready. */
export function announce(
  m: Machine,
  definition: FunctionDefinition,
  args: GivenArguments,
  frame: Frame,
): void {
  const caller = m.call;
  const depth = caller ? caller.depth + 1 : 1;
  const call: Activation = { definition, args: args.values, site: args.site, caller, depth };
  m.spend(1 + (frame.length >> 3));
  if (depth > m.maxDepth) m.exceed("depth");
  m.call = call;
  m.watch?.({ kind: "call", call });
  if (++m.moment === m.nextMoment) m.trial?.reach(m, definition, frame);
  const isDeepest = depth === m.callMoments.length;
  m.callMoments[depth] = m.moment;
  if (isDeepest) suspectRecursion(m, call);
}

function close(m: Machine, jump: Jump): Value {
  const call = m.call as Activation;
  const { definition } = call;
  if (typeof jump === "string") m.decline();
  if (!jump && m.rules.needsReturn && definition.returns.kind !== "void" && definition !== m.program.main) {
    m.site = definition;
    m.crash("falls-off", definition.name, false);
  }
  const { line } = jump ? m.lastReturn : definition;
  const given = jump ?? m.rules.nothing;
  const value = given === NO_VALUE || !m.rules.isTyped ? given : convert(m, given, definition.returns);
  m.watch?.({ kind: "return", call, line, value });
  m.call = call.caller;
  return value;
}

/** The cell of a parameter or variable that is given `value`, which a reference shares with `place`. */
export function cellFor(
  m: Machine,
  declaration: Declaration,
  value: Value,
  place?: ValueCell,
  type = declaration.type,
): ValueCell {
  const { name, isReference, isConstant } = declaration;
  if (!isReference) return cellOf(convert(m, value, type), type, name, isConstant);
  const fits = place?.type.kind === type.kind && (type.kind !== "int" || place.type === type);
  if (place && (fits || type.kind === "any")) return place;
  const isObject =
    (value.kind === type.kind || type.kind === "any") &&
    (value.kind === "record" || value.kind === "map" || (value.kind === "list" && value.style !== "braces"));
  if (isObject) return cellOf(value, type, name);
  return isConstant
    ? cellOf(convert(m, place ? read(m, place) : value, type), type, name, true)
    : m.decline();
}
