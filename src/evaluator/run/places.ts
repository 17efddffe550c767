// Names, fields and elements: reading them, and finding the cell that an assignment changes.
import type { Expression, Index, Member, Name } from "../lower/form.js";
import { ANY, CHAR, UNDEFINED, UNLIMITED } from "../lower/types.js";
import { entryFor, findEntry, insert, lettersOf } from "./collections.js";
import { libraryMember, libraryValue } from "./library/row.js";
import type { Machine } from "./machine.js";
import { character, decayed, int } from "./make.js";
import { blame, findCell, namesIn, unknownName } from "./names.js";
import { numeric } from "./numbers.js";
import { elementAt, read } from "./typing.js";
import type { List, Scope, Value, ValueCell } from "./values.js";

/** What JavaScript's objects inherit. */
const INHERITED =
  /^(?:__\w+__|constructor|toString|toLocaleString|valueOf|hasOwnProperty|isPrototypeOf|propertyIsEnumerable)$/;

export function readName(m: Machine, used: Name, scope: Scope, isCalled = false): Value {
  const cell = findCell(scope, used.name);
  if (cell?.value) {
    if (cell.value.kind === "class") cell.value.prepare?.();
    if (cell.value.kind !== "library") return cell.value;
    m.site = used;
    return m.rows.checked(m, cell.value);
  }
  m.site = used;
  if (cell) m.crash("unset", used.name);
  if (m.rows.has(used.name)) return libraryValue(m, used.name);
  return missing(m, used, scope, isCalled);
}

function missing(m: Machine, used: Name, scope: Scope, isCalled: boolean): never {
  const method = m.call?.definition;
  const members = method?.isStatic ? m.classes.get(method.owner ?? "")?.definition.members : undefined;
  if (
    m.isCompiled &&
    members?.some((member) => member.kind === "declare" && !member.isStatic && member.name === used.name)
  )
    m.crash("static", used.name);
  throw blame(m, used, namesIn(scope), isCalled) ?? m.decline(used);
}

export const isPlace = ({ kind, ...rest }: Expression): boolean =>
  kind === "name" ||
  kind === "index" ||
  kind === "member" ||
  (kind === "unary" && "operator" in rest && rest.operator === "*");

/** The cell that `target` stands for. Python and JavaScript make one that is not there yet. */
export function placeOf(m: Machine, target: Expression, scope: Scope): ValueCell {
  if (target.kind === "name") return findCell(scope, target.name) ?? newGlobal(m, target, scope);
  if (target.kind === "unary" && target.operator === "*")
    return pointee(m, m.evaluate(target.operand, scope), target);
  return target.kind === "index" || target.kind === "member"
    ? placeInside(m, target, scope)()
    : m.decline(target);
}

/** Works out the object and the key now, and finds their cell when asked. */
export function placeInside(m: Machine, target: Index | Member, scope: Scope): () => ValueCell {
  const object = m.evaluate(target.object, scope);
  const key: Value =
    target.kind === "index" ? m.evaluate(target.index, scope) : { kind: "text", value: target.name };
  return () => cellInside(m, target, object, key);
}

function cellInside(m: Machine, target: Index | Member, object: Value, key: Value): ValueCell {
  m.site = target;
  if (object.kind === "none") m.crash("null");
  if (object.kind === "map" && (target.kind === "index" || m.language === "javascript"))
    return entryFor(m, object, key);
  if (target.kind === "member") return fieldFor(m, object, target);
  if (object.kind === "list" && m.language === "javascript") return grownTo(m, object, position(m, key));
  if (object.kind === "list" && object.style === "tuple") m.crash("type");
  return element(m, object, key);
}

function newGlobal(m: Machine, target: Name, scope: Scope): ValueCell {
  m.site = target;
  if (m.isCompiled) missing(m, target, scope, false);
  // Strict JavaScript refuses to make a variable this way.
  if (m.language === "javascript" && /use strict|\b(?:class|export)\b/.test(m.program.source)) m.decline();
  const cell = { value: undefined, type: ANY, name: target.name };
  m.globals.cells.set(target.name, cell);
  return cell;
}

function fieldFor(m: Machine, object: Value, used: Member): ValueCell {
  if (object.kind !== "record" && object.kind !== "class") return m.decline();
  const { cells } = object.scope;
  const found =
    cells.get(used.name) ??
    (m.isCompiled && object.kind === "record" ? object.class.scope.cells.get(used.name) : undefined);
  if (found) return found;
  if (m.isCompiled) throw unknownName(used, [...cells.keys()]);
  if (INHERITED.test(used.name)) m.decline();
  m.allocate(1);
  const cell = { value: undefined, type: ANY, name: used.name };
  cells.set(used.name, cell);
  return cell;
}

function grownTo(m: Machine, array: List, index: number): ValueCell {
  if (index < 0) m.decline();
  if (index === array.cells.length) insert(m, array, index, UNDEFINED);
  if (index > array.cells.length) {
    m.allocate(index - array.cells.length);
    array.cells.length = index + 1;
    array.isZeroed = true;
  }
  return elementAt(m, array, index);
}

export function pointee(m: Machine, pointer: Value, site: Expression): ValueCell {
  m.site = site;
  return pointer.kind === "text"
    ? { value: readIndex(m, pointer, int(0)), type: CHAR }
    : element(m, pointer, int(0));
}

function position(m: Machine, key: Value): number {
  const number = numeric(m, key);
  if (m.language === "javascript")
    return number && Number.isInteger(number.value) ? Number(number.value) : m.decline();
  return number?.kind === "int" ? Number(number.value) : m.crash("type");
}

function element(m: Machine, object: Value, key: Value): ValueCell {
  if (object.kind === "none") m.crash("null");
  const start = m.isC ? decayed(object) : object;
  if (start.kind === "pointer") return elementAt(m, start.list, start.index + position(m, key));
  if (start.kind !== "list" || !/^(?:list|tuple|array|vector|deque)$/.test(start.style)) return m.decline();
  const index = position(m, key);
  return elementAt(m, start, index < 0 && m.language === "python" ? index + start.cells.length : index);
}

export function readIndex(m: Machine, object: Value, key: Value): Value {
  if (object.kind === "map") {
    if (m.isC || object.fallback) return read(m, entryFor(m, object, key));
    if (m.language === "javascript" && key.kind === "text" && INHERITED.test(key.value)) m.decline();
    return findEntry(m, object, key)?.value ?? (m.language === "javascript" ? UNDEFINED : m.crash("key"));
  }
  if (object.kind === "list" && m.language === "javascript") {
    return key.kind === "none" ? UNDEFINED : (object.cells[position(m, key)]?.value ?? UNDEFINED);
  }
  if (object.kind === "range" && key.kind === "int" && key.value >= 0n && key.value < object.length) {
    return int(object.start + key.value * object.step, UNLIMITED);
  }
  if (object.kind !== "text" || m.language === "java") return read(m, element(m, object, key));
  const letters = lettersOf(m, m.isC ? `${object.value}\0` : object.value);
  const letter = m.language === "python" ? letters.at(position(m, key)) : letters[position(m, key)];
  if (letter !== undefined) return character(m, letter);
  return m.language === "javascript" ? UNDEFINED : m.crash("index");
}

export function readMember(m: Machine, object: Value, used: Member, isCalled = false): Value {
  m.site = used;
  const { name } = used;
  if (object.kind === "none") m.crash("null");
  if (object.kind === "map" && m.language === "javascript") {
    const value = readIndex(m, object, { kind: "text", value: name });
    return value.kind === "function" && isCalled ? { ...value, self: object } : value;
  }
  if (object.kind !== "record" && object.kind !== "class") return libraryMember(m, object, name);

  const shared = object.kind === "record" ? object.class.scope : object.scope;
  const method = isCalled ? shared.functions?.get(name) : undefined;
  const cell = object.scope.cells.get(name) ?? shared.cells.get(name);
  const value =
    method ?? (cell?.value || (cell && m.isCompiled ? read(m, cell) : shared.cells.get(name)?.value));
  if (value?.kind === "class") value.prepare?.();
  const isMethod =
    value?.kind === "function" &&
    !value.self &&
    (isCalled || m.language === "python") &&
    (m.language !== "python" || value.overloads[0]?.owner);
  if (value) return isMethod ? { ...value, self: object } : value;
  if (
    INHERITED.test(name) ||
    (m.language === "java" && isCalled && /^(?:equals|values|valueOf|hashCode|getClass|clone)$/.test(name))
  )
    m.decline();
  if (m.language === "javascript" && !isCalled && object.kind === "record") return UNDEFINED;
  if (m.language === "javascript" && object.kind === "class") m.decline();
  throw unknownName(used, [
    ...object.scope.cells.keys(),
    ...shared.cells.keys(),
    ...(shared.functions?.keys() ?? []),
  ]);
}
