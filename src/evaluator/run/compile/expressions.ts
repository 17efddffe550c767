import type { Binary, Expression, Literal } from "../../lower/form.js";
import { callsIn } from "../../lower/query.js";
import { ANY, SIZE } from "../../lower/types.js";
import { entryFor } from "../collections.js";
import { isTrue } from "../comparing.js";
import { extract } from "../library/streams.js";
import type { Code, Machine } from "../machine.js";
import { addressOf, bool, float, int, list, pointerTo, table, text } from "../make.js";
import { binary, operationOf, unary } from "../operators.js";
import { printable } from "../show.js";
import { sizeOf } from "../sizes.js";
import { convert, isInstance, read } from "../typing.js";
import type { Value } from "../values.js";
import { compileAssignment } from "./assignments.js";
import { compileArguments, compileCall, compileConstruction } from "./calls.js";
import { compileComprehension } from "./comprehensions.js";
import { compileClosure } from "./functions.js";
import { compileInside, compileName, compilePlace, compileVariable, isPlace } from "./places.js";
import type { Scope } from "./scope.js";
import { compileType, compileTypeOf } from "./types.js";

export function compileExpression(node: Expression, scope: Scope): Code {
  scope.unit.counts.expressions++;
  switch (node.kind) {
    case "literal": {
      const { value } = node;
      return (m) => (m.literals === undefined ? value : replaced(m, node));
    }
    case "name":
      return compileName(node, scope);
    case "binary":
      return compileBinary(node, scope);
    case "call":
      return compileCall(node, scope);
    case "assign":
      return compileAssignment(node, scope);
    case "member":
    case "index": {
      const { object, key, valueIn } = compileInside(node, scope);
      return (m, frame) => valueIn(m, object(m, frame), key(m, frame));
    }
    case "unary":
      return compileUnary(node, scope);
    case "conditional": {
      const test = scope.test(node.test);
      const [value, otherwise] = [scope.expression(node.value), scope.expression(node.otherwise)];
      const chosen: Code = (m, frame) => (test(m, frame) ? value(m, frame) : otherwise(m, frame));
      const { type } = node;
      return type ? (m, frame) => convert(m, chosen(m, frame), type) : chosen;
    }
    case "template": {
      const parts = node.parts.map((part) => scope.expression(part));
      return (m, frame) => text(m, parts.map((part) => printable(m, part(m, frame))).join(""));
    }
    case "list": {
      const items = compileArguments(node, node.items, scope);
      return (m, frame) => list(m, node.style, items(m, frame).values);
    }
    case "map": {
      const entries = node.entries.map(
        ({ key, value }) => [scope.expression(key), scope.expression(value)] as const,
      );
      return (m, frame) => {
        const made = table(m.rules.mapStyle ?? m.decline(node));
        for (const [key, value] of entries) entryFor(m, made, key(m, frame)).value = value(m, frame);
        return made;
      };
    }
    case "cast": {
      const given = scope.expression(node.value);
      return (m, frame) => {
        const value = given(m, frame);
        m.site = node;
        return node.isChecked && !isInstance(value, node.type) ? m.decline() : convert(m, value, node.type);
      };
    }
    case "sizeof": {
      const type = node.value ? compileTypeOf(node.value, scope) : compileType(node.type ?? ANY, scope);
      return (m, frame) => {
        m.site = node;
        return int(sizeOf(m, type(m, frame)), SIZE);
      };
    }
    case "new":
      return compileConstruction(node, scope);
    case "lambda":
      return compileClosure(node.definition, scope);
    case "library":
      return (m) => {
        m.site = node;
        return m.rows.value(m, node.name);
      };
    case "comprehension":
      return compileComprehension(node, scope);
    case "keyword":
    case "spread":
      return (m) => m.decline(node);
  }
}

function replaced(m: Machine, node: Literal): Value {
  const value = m.literals?.get(node);
  if (value === undefined) return node.value;
  return node.value.kind === "int" ? int(value, node.value.type) : float(Number(value));
}

function compileBinary(node: Binary, scope: Scope): Code {
  const { operator } = node;
  const isLogical = operator === "&&" || operator === "||";
  const settles = operator === "||";
  if (isLogical && scope.rules.isTyped) {
    const [first, second] = [scope.test(node.left), scope.test(node.right)];
    return (m, frame) => bool(first(m, frame) === settles ? settles : second(m, frame));
  }
  const left = scope.expression(node.left);
  if (operator === ">>" && scope.rules.isNative && isPlace(node.right)) {
    const place = compilePlace(node.right, scope);
    return (m, frame) => {
      const source = left(m, frame);
      const cell = place(m, frame);
      m.site = node;
      return source.kind === "library" && source.name === "cin"
        ? extract(m, cell, source)
        : binary(m, operator, source, read(m, cell));
    };
  }
  const right = scope.expression(node.right);
  if (isLogical || operator === "??")
    return (m, frame) => {
      const value = left(m, frame);
      m.site = node;
      return (isLogical ? isTrue(m, value) === settles : value.kind !== "none") ? value : right(m, frame);
    };
  const operation = operationOf(operator);
  // In `count + hanoi(n)`, C may read `count` before the call changes it, or after.
  const isOrderOpen =
    scope.rules.isNative &&
    node.left.kind === "name" &&
    !/<<|,/.test(operator) &&
    callsIn(node.right).length > 0;
  return (m, frame) => {
    const a = left(m, frame);
    const b = right(m, frame);
    if (isOrderOpen && "value" in a && left(m, frame) !== a) m.decline(node);
    m.site = node;
    return operation(m, a, b);
  };
}

function compileUnary(node: Expression & { kind: "unary" }, scope: Scope): Code {
  const { operator, operand } = node;
  if (operator === "&" && operand.kind === "index") {
    const [object, index] = [scope.expression(operand.object), scope.expression(operand.index)];
    return (m, frame) => {
      const start = object(m, frame);
      if (start.kind === "text") m.decline(node);
      return binary(m, "+", start.kind === "list" ? pointerTo(start) : start, index(m, frame));
    };
  }
  if (operator === "&" || operator === "*") {
    const place = compilePlace(operator === "&" ? operand : node, scope);
    return (m, frame) => (operator === "&" ? addressOf : read)(m, place(m, frame));
  }
  const code = scope.expression(operand);
  // `typeof` may ask about a name that does not exist.
  const variable = operator === "typeof" && operand.kind === "name" && compileVariable(operand.name, scope);
  return (m, frame) => {
    if (variable && !variable(m, frame)) m.decline(node);
    const value = code(m, frame);
    m.site = node;
    return unary(m, operator, value);
  };
}
