// What C and C++ let stand for what. `const` is spelt first, and `int[4][3]` is three arrays of four.
import type { Syntax } from "../../parse/tree.js";
import { argumentsOf, baseOf, Fit, type Meaning, type Signature, type Typed } from "../meaning.js";
import { C_LIBRARY } from "./library.js";
import type { CResolver } from "./resolver.js";

const WHOLE = /^(?:bool|(?:(?:un)?signed )?(?:char|short|int|long|long long|__int128)|enum \S+)$/;
/** An operation is done in the first of these that an operand has. */
const WIDE = [
  "long double",
  "double",
  "float",
  "__int128",
  "unsigned long long",
  "long long",
  "unsigned long",
  "long",
  "unsigned int",
];

export const isWhole = (type: string): boolean => WHOLE.test(type) && !isPointer(type);
export const isNumber = (type: string): boolean =>
  isWhole(type) || /^(?:long double|double|float)$/.test(type);
export const isPointer = (type: string): boolean => /[*\]]$/.test(type);
export const isScalar = (type: string): boolean => isNumber(type) || isPointer(type) || type === "null";
export const isText = (type: string): boolean => /^(?:const )?char(?:\*|\[\d*\])$/.test(type);
export const promoted = (...types: string[]): string => WIDE.find((wide) => types.includes(wide)) ?? "int";

/** What a pointer points to, or an array holds. */
export const pointee = (type: string): string => type.replace(/(?:\*|\[\d*\])$/, "");
export const decayed = (type: string): string => type.replace(/\[\d*\]$/, "*");
/** `[0]` stands for a length that is not known before the run. */
export const lengthOf = (array: string): number => Number(/\[(\d+)\]$/.exec(array)?.[1]) || Infinity;
const bare = (type: string): string => type.replace(/^const /, "");

const POSITION = /^(iterator|cursor)<(?:const )*/;
export const writable = (type: string): string => type.replace(POSITION, "$1<");
/** The iterator of a constant container. A constant pointer cannot be spelt. */
export const readOnly = (node: Syntax, type: string): string =>
  POSITION.test(type) && type.endsWith("*>") ? node.decline() : type.replace(POSITION, "$1<const ");

/** A value of a type as it is declared, which may be constant or a reference. */
export function declaredAs(node: Syntax, declared: string, isVariable = declared.endsWith("&")): Typed {
  const type = declared.replace(/&$/, "");
  const isConstant = type.startsWith("const ") && !isPointer(type);
  return { node, type: isConstant ? bare(type) : type, isVariable, isConstant };
}

export function cFit(r: CResolver, given: Typed, declared: string): number {
  const { type, isVariable: isReference, isConstant } = declaredAs(given.node, declared);
  if (isReference && !isConstant)
    return given.type === type && given.isVariable && !given.isConstant ? Fit.exact : Fit.none;
  if (given.items) return bracesFit(r, given.items, type);
  if (decayed(given.type) === type) return Fit.exact;
  if (writable(given.type) === writable(type)) return /^\w+<const /.test(type) ? Fit.converted : Fit.unsure;
  if (type === "any") return isScalar(given.type) || r.isC ? Fit.converted : Fit.unsure;
  if (isNumber(type) && isNumber(given.type)) {
    if (type.startsWith("enum")) return Fit.none;
    const isPromotion = type === promoted(given.type) || (type === "double" && given.type === "float");
    return isPromotion ? Fit.promoted : Fit.converted;
  }
  if (isScalar(type) && isScalar(given.type)) return pointerFit(r, given, type);
  if (given.type === "null" && type === "string") return Fit.unsure;
  if (r.isC || isScalar(type) || baseOf(type) === baseOf(given.type)) {
    return /^(?:pair|tuple)</.test(type) ? bracesFit(r, partsOf(r, given), type) : Fit.none;
  }
  if (C_LIBRARY.lineage(given.type).includes(type)) return Fit.converted;
  if (type === "string") return isText(given.type) ? Fit.wrapped : Fit.none;
  // An object is made from one value only by the conversions that need no constructor.
  const converts = ({ parameters: [first = ""], least }: Signature): boolean =>
    least <= 1 && !first.includes(type) && first !== "" && cFit(r, given, first) < Fit.wrapped;
  return r.records.get(type)?.members.get("new")?.overloads?.some(converts) ? Fit.wrapped : Fit.none;
}

function pointerFit(r: CResolver, given: Typed, type: string): number {
  if (/^(?:float|double)$/.test(type) || /^(?:float|double)$/.test(given.type)) return Fit.none;
  // Many compilers of C only warn of any other mixture.
  if (r.isC || type === "bool") return Fit.converted;
  if (!isPointer(type)) return given.node.text === "NULL" ? Fit.converted : Fit.none;
  if (given.type === "null" || (given.value === 0 && given.node.type === "number_literal"))
    return Fit.converted;
  if (!isPointer(given.type)) return Fit.none;
  const [from, to] = [pointee(given.type), pointee(type)];
  // g++ lets a string in quotes lose its `const`.
  const losesConst = from !== bare(from) && to === bare(to) && !isPointer(from);
  if (losesConst && !/string|conditional/.test(given.node.type)) return Fit.none;
  if (bare(from) === bare(to)) return isPointer(from) && !from.endsWith("]") ? Fit.unsure : Fit.promoted;
  if (bare(to) === "void") return Fit.converted;
  return `${from}${to}`.includes("[]") ? Fit.unsure : Fit.none;
}

const fieldsOf = (r: CResolver, type: string): Meaning[] =>
  [...(r.records.get(type)?.members.values() ?? [])].filter(
    ({ overloads, isStatic }) => !overloads && !isStatic,
  );

/** The fields of a struct, a pair or a tuple, in order. */
export function partsOf(r: CResolver, { node, type }: Typed): Typed[] {
  const parts = /^(?:pair|tuple)</.test(type) ? argumentsOf(type) : fieldsOf(r, type).map((it) => it.type);
  return parts.map((part) => declaredAs(node, part));
}

/** A constant or a reference, which must be given its value when it is made. */
export const isFixed = (type: string): boolean => /^const [^*]*$|&$/.test(type);
export const innermost = (type: string): string => type.replace(/(?:\[\d*\])+$/, "");

/** A type and all that it holds by value. */
export function contentsOf(r: CResolver, type: string): string[] {
  const found = new Set([innermost(type)]);
  for (const each of found) {
    const items = /^(?:iterator|cursor)</.test(each) ? [] : argumentsOf(each);
    for (const part of [...items, ...fieldsOf(r, each).map((it) => it.type)]) found.add(innermost(part));
  }
  return [...found].filter((each) => !isPointer(each));
}

/** Whether an object can be made from nothing. */
export function hasDefault(r: CResolver, type: string): boolean {
  const made = bare(innermost(type));
  const record = r.records.get(made);
  const constructors = record?.members.get("new")?.overloads;
  if (constructors) return constructors.some(({ least, isPrivate }) => least === 0 && !isPrivate);
  const unset = fieldsOf(r, made).flatMap((field) => (field.hasValue ? [] : [field.type]));
  const parts = /^(?:array|pair|tuple)</.test(made) ? argumentsOf(made) : unset;
  return (
    record?.isComplete !== false && parts.every((part) => (r.isC || !isFixed(part)) && hasDefault(r, part))
  );
}

function bracesFit(r: CResolver, items: Typed[], type: string): number {
  const [first] = items;
  const leavesSome = type.endsWith("]") ? items.length < lengthOf(type) && !type.endsWith("[]") : !first;
  if (leavesSome && !hasDefault(r, type)) return Fit.unsure;
  if (!first) return Fit.converted;
  const each = (typeAt: (index: number) => string, most = Infinity): number => {
    if (items.length > most) return r.isC ? Fit.unsure : Fit.none;
    return Math.max(Fit.converted, ...items.map((item, index) => itemFit(r, item, typeAt(index))));
  };
  if (type.endsWith("]")) {
    if (isText(type) && isText(first.type)) return items.length === 1 ? Fit.converted : Fit.none;
    // The inner braces may be left out.
    if (innermost(type) !== pointee(type) && isNumber(first.type)) return each(() => innermost(type));
    return each(() => pointee(type), lengthOf(type));
  }
  if (isScalar(type)) return each(() => type, 1);
  if (first.type === type && items.length === 1) return Fit.exact;
  if (type === "string") return each(() => (isText(first.type) ? type : "char"));
  const [element = "", mapped] = argumentsOf(type);
  if (/^(?:vector|deque|list|array|\w*set|\w*map)</.test(type))
    return each(() => (mapped ? `pair<${element},${mapped}>` : element));
  const record = r.records.get(type);
  const constructors = record?.members.get("new")?.overloads?.filter(({ least }) => items.length >= least);
  if (constructors)
    return Math.min(...constructors.map((it) => each((at) => it.parameters[at] ?? "", it.parameters.length)));
  const parts = partsOf(r, { ...first, type });
  if (parts.length === 0 || [...(record?.members.values() ?? [])].some(({ isPrivate }) => isPrivate))
    return Fit.unsure;
  if (!record && items.length < parts.length) return Fit.none;
  const fit = each((index) => parts[index]?.type ?? "", parts.length);
  return fit === Fit.none && parts.some((part) => part.type.endsWith("]")) ? Fit.unsure : fit;
}

function itemFit(r: CResolver, item: Typed, type: string): number {
  if (isText(type) && type.endsWith("]") && item.node.type === "string_literal") return Fit.converted;
  const isAggregate = type.endsWith("]") || r.records.has(type) || type.startsWith("array<");
  const fit = cFit(r, item, type);
  if (isAggregate && !item.items && fit === Fit.none) return item.value === 0 ? Fit.converted : Fit.unsure;
  // Braces in C++ do not drop a fraction.
  return !r.isC && isWhole(type) && isNumber(item.type) && !isWhole(item.type) ? Fit.unsure : fit;
}
