import type { CallExpression, Declaration, Expression, FunctionDefinition, Type } from "../lower/form.js";
import { ANY, CHAR, NO_VALUE, UNDEFINED } from "../lower/types.js";
import { allOf, entryFor, nothing } from "./collections.js";
import { suspectRecursion } from "./endless.js";
import type { Activation } from "./events.js";
import { UNKNOWN, useRow } from "./library/row.js";
import type { Machine } from "./machine.js";
import { list } from "./make.js";
import { findCell } from "./names.js";
import { isPlace, placeOf, readMember, readName } from "./places.js";
import { convert, instance, read } from "./typing.js";
import type { Class, Closure, Scope, Value, ValueCell } from "./values.js";

/** The arguments of one call. */
export interface GivenArguments {
  values: Value[];
  keywords?: Map<string, Value>;
  /** In C++, the cell of each argument that a reference could be bound to. */
  cells?: (ValueCell | undefined)[];
  site?: Expression;
}

export function evaluateCall(m: Machine, site: CallExpression, scope: Scope): Value {
  const callee = calleeOf(m, site.callee, scope);
  const args = evaluateArguments(m, site.args, scope, callee);
  args.site = site;
  m.site = site;
  return apply(m, callee, args);
}

function calleeOf(m: Machine, callee: Expression, scope: Scope): Value {
  if (callee.kind === "member") return readMember(m, m.evaluate(callee.object, scope), callee, true);
  if (callee.kind !== "name") return m.evaluate(callee, scope);
  for (let current: Scope | undefined = scope; current && m.isCompiled; current = current.parent) {
    // Java keeps the names of methods apart from those of variables.
    if (m.isC && current.cells.has(callee.name)) break;
    const found = current.functions?.get(callee.name);
    if (!found) continue;
    const self = current === m.globals ? undefined : findCell(scope, "this")?.value;
    return self ? { ...found, self: self.kind === "pointer" ? self.list.cells[0]?.value : self } : found;
  }
  return readName(m, callee, scope, true);
}

export function evaluateArguments(
  m: Machine,
  given: Expression[],
  scope: Scope,
  callee?: Value,
): GivenArguments {
  const args: GivenArguments = { values: [] };
  if (m.isC) {
    args.cells = [];
    // The order is left open, and GCC takes the last first.
    for (let index = given.length - 1; index >= 0; index--) {
      const expression = given[index] as Expression;
      const cell =
        takesReference(m, callee, index) && isPlace(expression) ? placeOf(m, expression, scope) : undefined;
      args.cells[index] = cell;
      args.values[index] = cell ? (cell.value ?? NO_VALUE) : m.evaluate(expression, scope);
    }
    return args;
  }
  for (const expression of given) {
    if (expression.kind === "keyword") {
      args.keywords ??= new Map();
      if (args.keywords.has(expression.name)) m.decline(expression);
      args.keywords.set(expression.name, m.evaluate(expression.value, scope));
    } else if (expression.kind === "spread")
      args.values = args.values.concat(allOf(m, m.evaluate(expression.value, scope)));
    else args.values.push(m.evaluate(expression, scope));
  }
  return args;
}

function takesReference(m: Machine, callee: Value | undefined, index: number): boolean {
  if (callee?.kind === "library") return m.rows.changesArguments.get(callee.name)?.includes(index) ?? false;
  return (
    callee?.kind === "function" && callee.overloads.some(({ parameters }) => parameters[index]?.isReference)
  );
}

export function apply(m: Machine, callee: Value, args: GivenArguments): Value {
  if (callee.kind === "function" && callee.cache) {
    if (args.keywords) m.decline();
    const entry = entryFor(m, callee.cache, list(m, "tuple", args.values));
    entry.value ??= apply(m, { ...callee, cache: undefined }, args);
    return entry.value;
  }
  if (callee.kind === "function") return invoke(m, callee, chooseOverload(m, callee, args.values), args);
  if (callee.kind === "library") return useRow(m, callee, args);
  if (callee.kind === "class" && m.language === "python") return construct(m, callee, args);
  return m.isCompiled ? m.decline() : m.crash("type");
}

export function construct(m: Machine, made: Class, args: GivenArguments, isZeroed = true): Value {
  const self = instance(m, made, isZeroed);
  const { cells, functions } = made.scope;
  const name = m.language === "python" ? "__init__" : "constructor";
  const builder = m.isCompiled ? functions?.get(made.definition.name) : cells.get(name)?.value;
  if (builder?.kind === "function") apply(m, { ...builder, self }, args);
  else if (args.values.length > 0 && m.language !== "javascript") m.crash("arguments", made.definition.name);
  return self;
}

function chooseOverload(m: Machine, { overloads }: Closure, values: Value[]): FunctionDefinition {
  const [first] = overloads;
  if (first && overloads.length === 1) return first;
  const takesAsMany = ({ parameters }: FunctionDefinition): boolean =>
    values.length <= parameters.length && parameters.slice(values.length).every(({ value }) => value);
  const possible = overloads.filter(takesAsMany);
  if (possible.length === 0) m.crash("arguments", first?.name);
  const exact = possible.filter(({ parameters }) =>
    values.every((value, index) => isExactly(value, parameters[index]?.type)),
  );
  const [chosen, rival] = possible.length === 1 ? possible : exact;
  return chosen && !rival ? chosen : m.decline();
}

function isExactly(value: Value, type: Type | undefined): boolean {
  if (value.kind === "int") return value.type === type;
  if (value.kind === "text" && type?.kind === "pointer") return type.of === CHAR;
  if (value.kind === "list" && value.style === "array")
    return type?.kind === "array" || type?.kind === "pointer";
  return value.kind === type?.kind;
}

export function invoke(
  m: Machine,
  closure: Closure,
  definition: FunctionDefinition,
  args: GivenArguments,
): Value {
  const scope = frameFor(m, closure, definition);
  const cells = bind(m, closure, definition, args, scope);
  const caller = m.call;
  const call: Activation = {
    definition,
    args: cells.map(({ value }) => value ?? NO_VALUE),
    site: args.site,
    caller,
    depth: (caller?.depth ?? 0) + 1,
  };

  m.spend(1 + (definition.locals.length >> 2));
  if (call.depth > m.limits.depth) m.exceed("depth");
  for (const name of definition.locals)
    scope.cells.set(name, { value: m.language === "python" ? undefined : UNDEFINED, type: ANY, name });

  const { site } = m;
  m.call = call;
  m.options.watch?.({ kind: "call", call });
  if (++m.moment === m.nextMoment) m.trial?.reach(m, definition, scope);
  const isDeepest = call.depth === m.callMoments.length;
  m.callMoments[call.depth] = m.moment;
  if (isDeepest) suspectRecursion(m, call);
  for (const { name, value } of definition.initializers ?? []) {
    const field = scope.parent?.cells.get(name) ?? m.decline(value);
    field.value = convert(m, m.evaluate(value, scope), field.type);
  }
  const jump = m.stages.executeBody(m, definition.body.body, scope);
  if (typeof jump === "string") m.decline();
  const given = jump?.value ?? (m.isCompiled ? NO_VALUE : nothing(m));
  if (given === NO_VALUE && m.language === "java" && definition.returns.kind !== "void") {
    m.site = definition;
    m.crash("no-return", definition.name);
  }
  const value = given === NO_VALUE ? given : convert(m, given, definition.returns);
  if (definition.returns.kind === "void" && value !== NO_VALUE && m.language !== "c") m.decline();
  m.options.watch?.({ kind: "return", call, line: jump?.line ?? definition.line, value });
  m.call = caller;
  m.site = site;
  return value;
}

function frameFor(m: Machine, { scope: outer, self }: Closure, definition: FunctionDefinition): Scope {
  const scope: Scope = { cells: new Map(), parent: outer };
  if (m.isCompiled && definition.owner && !definition.isStatic) {
    if (self?.kind === "record" && self.class.scope === outer) scope.parent = self.scope;
    else if (m.call?.definition.isStatic) m.crash("static", definition.name);
    else m.decline();
  }
  if (!definition.self) return scope;
  // Called through its class, a Python method takes its object as the first argument.
  if (m.language === "python" && self?.kind !== "record") m.decline();
  // Without an object, JavaScript's `this` is one thing in strict code and another elsewhere.
  scope.cells.set(definition.self, { value: self ?? UNKNOWN, type: ANY });
  return scope;
}

function bind(
  m: Machine,
  closure: Closure,
  definition: FunctionDefinition,
  args: GivenArguments,
  scope: Scope,
): ValueCell[] {
  const { parameters, name } = definition;
  const { values, keywords } = args;
  const isLenient = m.language === "javascript";
  if (values.length > parameters.length && !isLenient) {
    // In C, `f()` says nothing about the parameters.
    if (m.language === "c" && parameters.length === 0) m.decline();
    m.crash("arguments", name);
  }
  for (const keyword of keywords?.keys() ?? []) {
    if (parameters.findIndex((parameter) => parameter.name === keyword) < values.length)
      m.crash("arguments", name);
  }
  return parameters.map((parameter, index) => {
    let value = values[index] ?? keywords?.get(parameter.name) ?? closure.defaults?.[index];
    if ((!value || value === UNDEFINED) && parameter.value) value = m.evaluate(parameter.value, scope);
    value ??= isLenient ? UNDEFINED : m.crash("arguments", name);
    if (parameter.isKeywordOnly && values[index] && args.site) m.crash("arguments", name);
    const narrows =
      value.kind === "int" && parameter.type.kind === "int" && value.type.bits > parameter.type.bits;
    if (narrows && m.language === "java") m.crash("type");
    if (parameter.name && scope.cells.has(parameter.name)) m.decline(parameter);
    const cell = cellFor(m, parameter, value, args.cells?.[index]);
    scope.cells.set(parameter.name, cell);
    return cell;
  });
}

/** The cell of a parameter or variable that is given `value`, which a reference shares with `place`. */
export function cellFor(
  m: Machine,
  { name, type, isReference, isConstant }: Declaration,
  value: Value,
  place?: ValueCell,
): ValueCell {
  if (
    isReference &&
    place &&
    (place.type.kind === type.kind || type.kind === "any") &&
    (type.kind !== "int" || place.type === type)
  )
    return place;
  const isObject =
    value.kind === type.kind && (value.kind === "list" || value.kind === "record" || value.kind === "map");
  if (isReference && isObject && !(value.kind === "list" && value.style === "braces"))
    return { value, type, name };
  if (isReference && !isConstant) m.decline();
  return { value: convert(m, isReference && place ? read(m, place) : value, type), type, name, isConstant };
}
