import type { Assign, Expression } from "../lower/form.js";
import { UNDEFINED } from "../lower/types.js";
import { evaluateArguments } from "./calls.js";
import { allOf, insert, store } from "./collections.js";
import { assignSlice } from "./library/slices.js";
import type { Machine } from "./machine.js";
import { binary } from "./operators.js";
import { placeInside, placeOf, readMember, readName } from "./places.js";
import { read } from "./typing.js";
import type { Scope, Value } from "./values.js";

export function assign(m: Machine, node: Assign, scope: Scope): Value {
  const { target, operator } = node;
  const isLeftFirst = m.language === "java" || m.language === "javascript";
  if (!operator && isLeftFirst && (target.kind === "index" || target.kind === "member")) {
    const place = placeInside(m, target, scope);
    const value = m.evaluate(node.value, scope);
    return store(m, place(), value);
  }
  if (!operator) return assignTo(m, target, m.evaluate(node.value, scope), scope);
  // C++ works out the right side first, which matters in `count += hanoi(n - 1)`.
  const early = m.isC ? m.evaluate(node.value, scope) : undefined;
  if (target.kind === "name") readName(m, target, scope);
  const cell = placeOf(m, target, scope);
  m.site = node;
  const old = cell.value ?? (m.isCompiled ? read(m, cell) : unsetOperand(m, target, scope));
  const operand = early ?? m.evaluate(node.value, scope);
  m.site = node;
  if (old.kind === "list" && m.language === "python" && old.style !== "tuple") {
    if (operator !== "+") m.decline();
    for (const item of allOf(m, operand)) insert(m, old, old.cells.length, item);
    return store(m, cell, old);
  }
  if (/^(?:&&|\|\||\?\?)$/.test(operator)) m.decline();
  const stored = store(m, cell, binary(m, operator, old, operand, { left: target, right: node.value }), true);
  // JavaScript's `++` makes a number of a text, where `+= 1` would join them.
  if (node.postfix !== undefined && old.kind === "text" && !m.isCompiled) m.decline();
  return node.postfix ? old : stored;
}

/** The value of a field or entry that `+=` has only just made. */
function unsetOperand(m: Machine, target: Expression, scope: Scope): Value {
  if (m.language === "javascript") return UNDEFINED;
  return target.kind === "member" ? m.evaluate(target, scope) : m.crash("key");
}

export function assignTo(m: Machine, target: Expression, value: Value, scope: Scope): Value {
  m.site = target;
  if (target.kind === "list") {
    const items = allOf(m, value);
    if (m.language === "python" && items.length !== target.items.length) m.crash("type");
    for (const [index, part] of target.items.entries()) assignTo(m, part, items[index] ?? UNDEFINED, scope);
  } else if (target.kind === "map") {
    for (const entry of target.entries) {
      const { key } = entry;
      const name = key.kind === "literal" && key.value.kind === "text" ? key.value.value : m.decline(key);
      assignTo(m, entry.value, readMember(m, value, { ...key, kind: "member", object: target, name }), scope);
    }
  } else if (target.kind === "call" && target.callee.kind === "library" && target.callee.name === "[:]") {
    assignSlice(m, evaluateArguments(m, target.args, scope).values, value);
  } else return store(m, placeOf(m, target, scope), value);
  return value;
}
