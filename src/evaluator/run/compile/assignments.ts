import type { Assign, Expression } from "../../lower/form.js";
import { UNDEFINED } from "../../lower/types.js";
import { allOf, append, store } from "../collections.js";
import { assignSlice } from "../library/slices.js";
import type { Code, Machine } from "../machine.js";
import { list } from "../make.js";
import { readMember } from "../members.js";
import { operationOf } from "../operators.js";
import type { Frame, Value, ValueCell } from "../values.js";
import { compileArguments } from "./calls.js";
import { compileInside, compilePlace } from "./places.js";
import type { Scope } from "./scope.js";

/** Puts a value in a target, and gives what the target then holds. */
type Setter = (m: Machine, frame: Frame, value: Value) => Value;

export function compileAssignment(node: Assign, scope: Scope): Code {
  const { target, operator } = node;
  if (operator) return compileChange(node, operator, scope);
  const value = scope.expression(node.value);
  if (scope.rules.assigns === "target-first" && (target.kind === "index" || target.kind === "member")) {
    const { object, key, cellIn } = compileInside(target, scope);
    return (m, frame) => {
      const holder = object(m, frame);
      const at = key(m, frame);
      const given = value(m, frame);
      return store(m, cellIn(m, holder, at), given);
    };
  }
  const set = compileSetter(target, scope);
  return (m, frame) => set(m, frame, value(m, frame));
}

/** `x += 1` and `x++`. */
function compileChange(node: Assign, operator: string, scope: Scope): Code {
  if (/^(?:&&|\|\||\?\?)$/.test(operator)) return (m) => m.decline(node);
  const { target, postfix } = node;
  const { rules } = scope;
  const value = scope.expression(node.value);
  const operation = operationOf(operator);
  // C++ works out the right side first, which matters in `count += hanoi(n - 1)`.
  const early = rules.assigns === "value-first" ? value : undefined;

  const change = (m: Machine, old: Value, cell: ValueCell, operand: Value): Value => {
    m.site = node;
    if (old.kind === "list" && rules.extendsLists && old.style !== "tuple") {
      for (const item of operator === "+" ? allOf(m, operand) : m.decline()) append(m, old, item);
      return store(m, cell, old);
    }
    // JavaScript's `++` makes a number of a text, where `+= 1` would join them.
    if (postfix !== undefined && old.kind === "text" && rules.isLenient) m.decline();
    const stored = store(m, cell, operation(m, old, operand));
    return postfix ? old : stored;
  };

  if (target.kind === "index" || target.kind === "member") {
    const { object, key, cellIn, valueIn } = compileInside(target, scope);
    return (m, frame) => {
      const operand = early?.(m, frame);
      const holder = object(m, frame);
      const at = key(m, frame);
      return change(m, valueIn(m, holder, at), cellIn(m, holder, at), operand ?? value(m, frame));
    };
  }
  const current = target.kind === "name" ? scope.expression(target) : undefined;
  const place = compilePlace(target, scope);
  return (m, frame) => {
    const operand = early?.(m, frame);
    const named = current?.(m, frame);
    const cell = place(m, frame);
    return change(m, named ?? cell.value ?? m.crash("unset"), cell, operand ?? value(m, frame));
  };
}

export function compileSetter(target: Expression, scope: Scope): Setter {
  if (target.kind === "list") return compileUnpacking(target, scope);
  if (target.kind === "map") {
    const fields = target.entries.map(({ key, value }): Setter => {
      if (key.kind !== "literal" || key.value.kind !== "text") return (m) => m.decline(key);
      const member = { ...key, kind: "member", object: target, name: key.value.value } as const;
      const set = compileSetter(value, scope);
      return (m, frame, object) => set(m, frame, readMember(m, object, member));
    });
    return (m, frame, object) => {
      for (const set of fields) set(m, frame, object);
      return object;
    };
  }
  if (target.kind === "call" && target.callee.kind === "library" && target.callee.name === "[:]") {
    const parts = compileArguments(target, target.args, scope);
    return (m, frame, value) => assignSlice(m, parts(m, frame).values, value);
  }
  const place = compilePlace(target, scope);
  return (m, frame, value) => {
    m.site = target;
    return store(m, place(m, frame), value);
  };
}

/** `first, *rest = items`. */
function compileUnpacking(target: Expression & { kind: "list" }, scope: Scope): Setter {
  const setters = target.items.map((part) =>
    compileSetter(part.kind === "spread" ? part.value : part, scope),
  );
  const rest = target.items.findIndex(({ kind }) => kind === "spread");
  return (m, frame, value) => {
    m.site = target;
    const items = allOf(m, value);
    const spare = items.length - setters.length;
    if (!m.rules.isLenient && (rest < 0 ? spare !== 0 : spare < -1)) m.crash("type");
    if (rest >= 0) {
      const gathered = list(m, "list", items.splice(rest, Math.max(0, spare + 1)));
      if (items.length < rest) items[rest] = gathered;
      else items.splice(rest, 0, gathered);
    }
    setters.forEach((set, index) => void set(m, frame, items[index] ?? UNDEFINED));
    return value;
  };
}
