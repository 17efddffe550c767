// The fields and methods of objects and classes.
import type { Member } from "../lower/form.js";
import { ANY, UNDEFINED } from "../lower/types.js";
import { entryFor } from "./collections.js";
import type { Machine } from "./machine.js";
import { cellOf } from "./make.js";
import { missing } from "./names.js";
import { read } from "./typing.js";
import type { Class, Instance, Value, ValueCell } from "./values.js";

/** What objects and enums have without defining it. */
export const INHERITED =
  /^(?:__\w+__|constructor|toString|toLocaleString|valueOf|hasOwnProperty|isPrototypeOf|propertyIsEnumerable)$/;

/** A name that is a number is a position in C++'s `get<0>` or `auto [a, b]`. */
function findField(object: Instance | Class, name: string): ValueCell | undefined {
  return object.cells.get(name) ?? (/^\d/.test(name) ? [...object.cells.values()][Number(name)] : undefined);
}

/** The cell that an assignment to a member changes. Python and JavaScript make one that is not there yet. */
export function fieldFor(m: Machine, object: Value, used: Member): ValueCell {
  const { name } = used;
  if (object.kind === "map" && object.style === "Object")
    return entryFor(m, object, { kind: "text", value: name });
  if (object.kind !== "record" && object.kind !== "class") return m.decline();
  const found = findField(object.kind === "class" ? m.prepared(object) : object, name);
  if (found) return found;
  if (m.rules.isTyped) return (object.kind === "record" && object.class.cells.get(name)) || m.decline();
  if (INHERITED.test(name)) m.decline();
  m.allocate(2);
  const cell = cellOf(undefined, ANY, name);
  object.cells.set(name, cell);
  return cell;
}

/** A method that `isCalled` is left for its caller to give its object to. */
export function readMember(m: Machine, object: Value, used: Member, isCalled = false): Value {
  m.site = used;
  const { name } = used;
  if (object.kind === "none") m.crash("null");
  if (object.kind === "map" && object.style === "Object" && name !== "hasOwnProperty")
    return m.rules.readIndex(m, object, { kind: "text", value: name });
  if (object.kind !== "record" && object.kind !== "class") return m.rows.member(m, object, name);

  const shared = object.kind === "record" ? object.class : m.prepared(object);
  const method = isCalled ? shared.functions.get(name) : undefined;
  if (method) return method;
  const cell = findField(object, name);
  const value = cell && m.rules.isTyped ? read(m, cell) : (cell?.value ?? shared.cells.get(name)?.value);
  if (value?.kind === "class") return m.prepared(value);
  if (value?.kind === "function" && m.rules.bindsMethods && !value.self && !isCalled)
    return { ...value, self: object };
  if (value) return value;
  const { isLenient, isTyped } = m.rules;
  if (isTyped || INHERITED.test(name) || (isLenient && object.kind === "class")) m.decline();
  if (isLenient && !isCalled) return UNDEFINED;
  throw missing(used, [...object.cells.keys(), ...shared.cells.keys()]);
}
