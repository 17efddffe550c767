import type { Binary, Construction, Expression, FunctionDefinition, Literal, Type } from "../lower/form.js";
import { ANY, NULL, SIZE } from "../lower/types.js";
import { assign } from "./assignments.js";
import { construct, evaluateArguments, evaluateCall } from "./calls.js";
import { allOf, entryFor } from "./collections.js";
import { isTrue } from "./comparing.js";
import { libraryValue } from "./library/row.js";
import { extract } from "./library/streams.js";
import type { Machine } from "./machine.js";
import { bool, composed, float, int, list, pointerTo, table } from "./make.js";
import { findCell } from "./names.js";
import { commonType } from "./numbers.js";
import { binary, unary } from "./operators.js";
import { placeOf, pointee, readIndex, readMember, readName } from "./places.js";
import { shownPieces } from "./show.js";
import { sizeOf } from "./sizes.js";
import { blank, convert, measured, read } from "./typing.js";
import type { Scope, Value } from "./values.js";

/** A statement may hold thousands of expressions, so they are paid for too. */
const EXPRESSION_STEPS = 1 / 16;

export function evaluate(m: Machine, node: Expression, scope: Scope): Value {
  m.steps += EXPRESSION_STEPS;
  switch (node.kind) {
    case "literal":
      return m.options.literals ? replaced(m, node) : node.value;
    case "name":
      return readName(m, node, scope);
    case "binary":
      return evaluateBinary(m, node, scope);
    case "call":
      return evaluateCall(m, node, scope);
    case "assign":
      return assign(m, node, scope);
    case "member":
      return readMember(m, evaluate(m, node.object, scope), node);
    case "index": {
      const object = evaluate(m, node.object, scope);
      const key = evaluate(m, node.index, scope);
      m.site = node;
      return readIndex(m, object, key);
    }
    case "unary": {
      if (node.operator === "&") return addressOf(m, node.operand, scope);
      // `typeof` may ask about a name that does not exist.
      if (node.operator === "typeof" && node.operand.kind === "name" && !findCell(scope, node.operand.name))
        m.decline(node);
      const operand = evaluate(m, node.operand, scope);
      m.site = node;
      return node.operator === "*" ? read(m, pointee(m, operand, node)) : unary(m, node.operator, operand);
    }
    case "conditional": {
      const [taken, other] = holds(m, node.test, scope)
        ? [node.value, node.otherwise]
        : [node.otherwise, node.value];
      return widened(m, evaluate(m, taken, scope), other);
    }
    case "template": {
      const pieces = node.parts.flatMap((part) => shownPieces(m, evaluate(m, part, scope), part));
      return composed(m, pieces);
    }
    case "list": {
      const items = m.isC
        ? node.items.map((item) => evaluate(m, item, scope))
        : evaluateArguments(m, node.items, scope).values;
      return list(m, node.style, items);
    }
    case "map": {
      const made = table("dict");
      for (const { key, value } of node.entries)
        entryFor(m, made, evaluate(m, key, scope)).value = evaluate(m, value, scope);
      return made;
    }
    case "cast": {
      const value = evaluate(m, node.value, scope);
      m.site = node;
      return convert(m, value, node.type, true);
    }
    case "sizeof": {
      m.site = node;
      const type = node.value ? typeOfPlace(m, node.value, scope) : measured(m, node.type ?? ANY, scope);
      return int(sizeOf(m, type), SIZE);
    }
    case "new":
      return create(m, node, scope);
    case "lambda":
      return closureOf(m, node.definition, scope);
    case "library":
      m.site = node;
      return libraryValue(m, node.name);
    case "comprehension": {
      const outer = m.yielded;
      m.yielded = [];
      // The first collection is found outside, where its name may be that of a variable inside.
      const cells = new Map(
        node.locals.map((name) => [name, { value: findCell(scope, name)?.value, type: ANY, name }]),
      );
      m.openGenerators += Number(node.style === "iterator");
      m.stages.execute(m, node.loop, { cells, parent: scope });
      m.openGenerators -= Number(node.style === "iterator");
      const made = list(m, node.style, m.yielded);
      m.yielded = outer;
      return made;
    }
    default:
      return m.decline(node);
  }
}

export function holds(m: Machine, test: Expression, scope: Scope): boolean {
  const value = evaluate(m, test, scope);
  m.site = test;
  return isTrue(m, value);
}

export function closureOf(m: Machine, definition: FunctionDefinition, scope: Scope): Value {
  m.allocate(scope.cells.size + 4);
  const defaults =
    m.language === "python"
      ? definition.parameters.map(({ value }) => value && evaluate(m, value, scope))
      : undefined;
  const closure: Value = {
    kind: "function",
    overloads: [definition],
    scope,
    defaults,
    cache: definition.cacheSize ? table("dict") : undefined,
  };
  if (definition.seesItself)
    closure.scope = { cells: new Map([[definition.name, { value: closure, type: ANY }]]), parent: scope };
  return closure;
}

function replaced(m: Machine, node: Literal): Value {
  const value = m.options.literals?.get(node);
  if (value === undefined) return node.value;
  return node.value.kind === "int" ? int(value, node.value.type) : float(Number(value));
}

/** In C and Java both branches of `?:` have one type. */
function widened(m: Machine, value: Value, other: Expression): Value {
  if (!m.isCompiled || other.kind !== "literal" || value.kind !== "int") return value;
  if (other.value.kind === "float") return float(Number(value.value));
  if (other.value.kind !== "int" || other.value.type === value.type) return value;
  return value.type.character || other.value.type.character
    ? m.decline(other)
    : convert(m, value, commonType(value.type, other.value.type));
}

function evaluateBinary(m: Machine, node: Binary, scope: Scope): Value {
  const { operator } = node;
  if (m.isCompiled && (operator === "&&" || operator === "||")) {
    const first = holds(m, node.left, scope);
    return bool(first === (operator === "||") ? first : holds(m, node.right, scope));
  }
  const left = evaluate(m, node.left, scope);
  m.site = node;
  if (operator === "&&" || operator === "||")
    return isTrue(m, left) === (operator === "||") ? left : evaluate(m, node.right, scope);
  if (operator === "??") return left.kind === "none" ? evaluate(m, node.right, scope) : left;
  if (operator === ">>" && left.kind === "library" && left.name === "cin")
    return extract(m, placeOf(m, node.right, scope), left);
  const right = evaluate(m, node.right, scope);
  m.site = node;
  return operator === "," ? right : binary(m, operator, left, right, node);
}

function addressOf(m: Machine, operand: Expression, scope: Scope): Value {
  if (operand.kind === "index") {
    const object = evaluate(m, operand.object, scope);
    const start = object.kind === "list" ? pointerTo(object) : object;
    return binary(m, "+", start, evaluate(m, operand.index, scope));
  }
  const cell = placeOf(m, operand, scope);
  m.allocate(2);
  return pointerTo({ kind: "list", style: "object", of: cell.type, cells: [cell] });
}

/** `sizeof` does not work out its operand, so `sizeof *p` is right while `p` is unset. */
function typeOfPlace(m: Machine, place: Expression, scope: Scope): Type {
  if (place.kind === "index" || (place.kind === "unary" && place.operator === "*")) {
    const outer = typeOfPlace(m, place.kind === "index" ? place.object : place.operand, scope);
    return "of" in outer ? outer.of : m.decline();
  }
  const { type, value } = placeOf(m, place, scope);
  if (type.kind !== "array" || value?.kind !== "list") return type;
  return { ...type, size: { ...place, kind: "literal", value: int(value.cells.length) } };
}

function create(m: Machine, node: Construction, scope: Scope): Value {
  const type = measured(m, node.type, scope);
  if (type.kind === "record") {
    const made = m.isCompiled
      ? m.classNamed(type.name)
      : readName(m, { ...node.typeRange, kind: "name", name: type.name }, scope);
    const args = { ...evaluateArguments(m, node.args, scope), site: node };
    m.site = node;
    return made.kind === "class" ? construct(m, made, args) : m.decline();
  }
  const [given, more] = node.args.map((argument) => evaluate(m, argument, scope));
  m.site = node;
  if (more) m.decline();
  if (type.kind === "list")
    return list(m, type.style, given && given.kind !== "int" ? allOf(m, given) : [], type.of);
  if (type.kind === "map")
    return given && given.kind !== "int" ? m.decline() : table(type.style, type.key, type.of);
  const made = given ? convert(m, given, type) : (blank(m, type, !m.isC) ?? NULL);
  return m.isC && made.kind === "list" ? pointerTo(made) : made;
}
