import type { CallExpression, Construction, Expression } from "../../lower/form.js";
import { NO_VALUE, NULL } from "../../lower/types.js";
import { apply, construct, invoke } from "../calls.js";
import { allOf } from "../collections.js";
import type { Code, Machine } from "../machine.js";
import { list, pointerTo, table } from "../make.js";
import { readMember } from "../members.js";
import { blank, convert, read } from "../typing.js";
import type { Frame, GivenArguments, Value } from "../values.js";
import { compileHolder, compileName, compilePlace, isPlace } from "./places.js";
import type { Scope } from "./scope.js";
import { compileType } from "./types.js";

type Arguments = (m: Machine, frame: Frame, callee?: Value) => GivenArguments;

export function compileCall(site: CallExpression, scope: Scope): Code {
  const { callee } = site;
  const args = compileArguments(site, site.args, scope);
  if (callee.kind === "member") {
    const object = compileHolder(callee.object, scope);
    return (m, frame) => {
      const holder = object(m, frame);
      const self = read(m, holder);
      const method = readMember(m, self, callee, true);
      const given = args(m, frame, method);
      given.holder = holder;
      return method.kind === "function" && !method.cache
        ? invoke(m, method, method.self ?? self, given)
        : apply(m, method, given);
    };
  }
  const meaning = callee.kind === "name" ? scope.meaningOf(callee.name, true) : undefined;
  if (meaning?.kind === "function") {
    const { closure, self } = meaning;
    return (m, frame) =>
      invoke(m, closure, self === undefined ? undefined : frame[self]?.value, args(m, frame, closure));
  }
  const target = scope.expression(callee);
  // Calling `invoke` from here saves a frame of the host's stack for each level of a recursion.
  return (m, frame) => {
    const called = target(m, frame);
    return called.kind === "function" && !called.cache
      ? invoke(m, called, called.self, args(m, frame, called))
      : apply(m, called, args(m, frame, called));
  };
}

/** Leaves the run at `site`, ready for the call. */
export function compileArguments(site: Expression, given: Expression[], scope: Scope): Arguments {
  if (scope.rules.isNative && site.kind !== "list") return compileNativeArguments(site, given, scope);
  const codes = given.map((node) =>
    scope.expression(node.kind === "keyword" || node.kind === "spread" ? node.value : node),
  );
  if (given.every(({ kind }) => kind !== "keyword" && kind !== "spread"))
    return (m, frame) => {
      const values = new Array<Value>(codes.length);
      for (let index = 0; index < codes.length; index++) values[index] = (codes[index] as Code)(m, frame);
      m.site = site;
      return { values, site };
    };
  return (m, frame) => {
    let values: Value[] = [];
    const keywords = new Map<string, Value>();
    for (const [index, node] of given.entries()) {
      const value = (codes[index] as Code)(m, frame);
      m.site = site;
      if (node.kind === "keyword") keywords.set(keywords.has(node.name) ? m.decline() : node.name, value);
      else if (node.kind === "spread") values = values.concat(allOf(m, value));
      else values.push(value);
    }
    return { values, site, keywords: keywords.size > 0 ? keywords : undefined };
  };
}

/** C leaves the order open, and GCC takes the last first. C++ may want an argument's cell. */
function compileNativeArguments(site: Expression, given: Expression[], scope: Scope): Arguments {
  const isVariable = (node: Expression): boolean =>
    isPlace(node) && (node.kind !== "name" || (node.name !== "this" && scope.knows(node.name)));
  const places = given.map((node) => (isVariable(node) ? compilePlace(node, scope) : undefined));
  const codes = given.map((node, index) => (places[index] ? undefined : scope.expression(node)));
  return (m, frame, callee) => {
    const args = { values: new Array<Value>(given.length), site, cells: new Array(given.length) };
    for (let index = given.length - 1; index >= 0; index--) {
      const cell = places[index]?.(m, frame);
      args.cells[index] = cell;
      args.values[index] = cell
        ? (cell.value ?? (takesReference(m, callee, index) ? NO_VALUE : read(m, cell)))
        : (codes[index] as Code)(m, frame);
    }
    m.site = site;
    return args;
  };
}

function takesReference(m: Machine, callee: Value | undefined, index: number): boolean {
  if (callee?.kind === "library") return m.rules.changesArguments?.includes(callee.name) ?? false;
  return (
    callee?.kind === "function" &&
    callee.overloads.some(({ definition }) => definition.parameters[index]?.isReference)
  );
}

export function compileConstruction(node: Construction, scope: Scope): Code {
  const args = compileArguments(node, node.args, scope);
  if (node.type.kind === "record") {
    const { name } = node.type;
    const named: Code = scope.rules.isTyped
      ? (m) => m.classNamed(name)
      : compileName({ ...node.typeRange, kind: "name", name }, scope);
    return (m, frame) => {
      const made = named(m, frame);
      const given = args(m, frame);
      if (made.kind === "library") return apply(m, { ...made, name: `new:${made.name}` }, given);
      return made.kind === "class" ? construct(m, made, given) : m.decline();
    };
  }
  const measured = compileType(node.type, scope);
  return (m, frame) => {
    const type = measured(m, frame);
    const [given, more] = args(m, frame).values;
    if (more || (given?.kind === "int" && given.value < 0n)) m.decline();
    // A number is only the room to begin with.
    const source = given?.kind === "int" ? undefined : given;
    if (type.kind === "list") return list(m, type.style, source ? allOf(m, source) : [], type.of);
    if (type.kind === "map") return source ? m.decline() : table(type.style, type.key, type.of);
    const made = given ? convert(m, given, type) : (blank(m, type, !m.rules.isNative) ?? NULL);
    return m.rules.isNative && made.kind === "list"
      ? pointerTo(Object.assign(made, { isFreed: false }))
      : made;
  };
}
