// Names, fields and elements: reading them, and finding the cell that an assignment changes.
import type { Expression, Index, Member, Name } from "../../lower/form.js";
import { ANY } from "../../lower/types.js";
import type { Code, Machine } from "../machine.js";
import { addressOf, cellOf, int } from "../make.js";
import { fieldFor, readMember } from "../members.js";
import { missingName } from "../names.js";
import { read } from "../typing.js";
import type { Frame, Value, ValueCell } from "../values.js";
import type { Scope } from "./scope.js";

const ZERO = int(0);
const STRICT_JAVASCRIPT = /use strict|\b(?:class|export)\b/;

export const isPlace = (node: Expression): boolean =>
  /^(?:name|index|member)$/.test(node.kind) || (node.kind === "unary" && node.operator === "*");

/** The cell of a variable, if it has one by now. */
export function compileVariable(name: string, scope: Scope): Code<ValueCell | undefined> {
  const meaning = scope.meaningOf(name);
  switch (meaning.kind) {
    case "local":
      return (_, frame) => frame[meaning.slot];
    case "global":
      return (m) => m.globals[meaning.slot];
    case "static":
      return (m) => m.prepared(m.classNamed(meaning.owner)).cells.get(name);
    case "field":
      return (m, frame) => {
        const self = frame[meaning.self ?? -1]?.value;
        return self?.kind === "record" ? self.cells.get(name) : m.decline();
      };
    case "function":
      return () => cellOf(meaning.closure, ANY, name, true);
  }
}

export function compileName(node: Name, scope: Scope): Code {
  const { name } = node;
  const meaning = scope.meaningOf(name);
  const variable = compileVariable(name, scope);
  if (name === "this" && scope.rules.isNative)
    return (m, frame) => addressOf(m, variable(m, frame) ?? m.decline(node));
  const unusual = (m: Machine, cell: ValueCell | undefined): Value => {
    m.site = node;
    if (!cell) return m.rows.roots.has(name) ? m.rows.value(m, name) : missingName(m, node, scope);
    const value = read(m, cell);
    return value.kind === "class" ? m.prepared(value) : m.rows.checked(m, value);
  };
  const held = (m: Machine, cell: ValueCell | undefined): Value => {
    const value = cell?.value;
    return value !== undefined && value.kind !== "class" && value.kind !== "library"
      ? value
      : unusual(m, cell);
  };
  const slot = "slot" in meaning ? meaning.slot : 0;
  if (meaning.kind === "local") return (m, frame) => held(m, frame[slot]);
  return meaning.kind === "global"
    ? (m) => held(m, m.globals[slot])
    : (m, frame) => held(m, variable(m, frame));
}

/** The cell that `target` stands for. Python and JavaScript make one that is not there yet. */
export function compilePlace(target: Expression, scope: Scope): Code<ValueCell> {
  if (target.kind === "name") {
    const variable = compileVariable(target.name, scope);
    return (m, frame) => variable(m, frame) ?? newGlobal(m, target, scope);
  }
  if (target.kind === "index" || target.kind === "member") {
    const { object, key, cellIn } = compileInside(target, scope);
    return (m, frame) => cellIn(m, object(m, frame), key(m, frame));
  }
  if (target.kind !== "unary" || target.operator !== "*") {
    // C++'s `tie(a, b) = …`.
    const value = scope.expression(target);
    return (m, frame) => {
      const tied = value(m, frame);
      return tied.kind === "record" && scope.rules.isNative ? cellOf(tied, ANY) : m.decline(target);
    };
  }
  if (target.operand.kind === "name" && target.operand.name === "this")
    return compilePlace(target.operand, scope);
  const pointer = scope.expression(target.operand);
  return (m, frame) => {
    const start = pointer(m, frame);
    m.site = target;
    return start.kind === "library" ? cellOf(start, ANY) : m.rules.cellAt(m, cellOf(start, ANY), ZERO);
  };
}

function newGlobal(m: Machine, target: Name, scope: Scope): ValueCell {
  m.site = target;
  const meaning = scope.meaningOf(target.name);
  if (m.rules.isTyped || meaning.kind !== "global") return missingName(m, target, scope);
  const isFixed = target.name === "NaN" || target.name === "Infinity";
  if (m.rules.isLenient && (isFixed || STRICT_JAVASCRIPT.test(m.program.source))) m.decline();
  const cell = cellOf(undefined, ANY, target.name);
  m.globals[meaning.slot] = cell;
  return cell;
}

/** An object in a cell. In C++ that is its own, since changing a string replaces what its cell holds. */
export function compileHolder(node: Expression, scope: Scope): Code<ValueCell> {
  if (scope.rules.isNative && isPlace(node) && (node.kind !== "name" || scope.knows(node.name)))
    return compilePlace(node, scope);
  const value = scope.expression(node);
  return (m, frame) => cellOf(value(m, frame), ANY);
}

/** The parts of `object[key]` or `object.key`, for those who work them out in an order of their own. */
export interface Inside {
  object: Code<ValueCell>;
  key: Code;
  cellIn(m: Machine, holder: ValueCell, key: Value): ValueCell;
  valueIn(m: Machine, holder: ValueCell, key: Value): Value;
}

export function compileInside(node: Index | Member, scope: Scope): Inside {
  const object = compileHolder(node.object, scope);
  const objectIn = (m: Machine, holder: ValueCell): Value => {
    m.site = node;
    const value = read(m, holder);
    return value.kind === "none" ? m.crash("null") : value;
  };
  if (node.kind === "member")
    return {
      object,
      key: () => ZERO,
      cellIn: (m, holder) => fieldFor(m, objectIn(m, holder), node),
      valueIn: (m, holder) => readMember(m, objectIn(m, holder), node),
    };
  return {
    object,
    key: scope.expression(node.index),
    cellIn: (m, holder, key) => objectIn(m, holder) && m.rules.cellAt(m, holder, key),
    valueIn: (m, holder, key) => m.rules.readIndex(m, objectIn(m, holder), key),
  };
}

/** Gives a variable that `scope` declares a new cell. */
export function compileBinding(
  name: string,
  scope: Scope,
): (m: Machine, frame: Frame, cell: ValueCell) => void {
  const slot = scope.declare(name);
  const { isGlobal } = scope;
  return (m, frame, cell) => {
    (isGlobal ? m.globals : frame)[slot] = cell;
  };
}
