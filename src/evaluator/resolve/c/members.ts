// Calls, members and the making of objects.
import { replace } from "../../parse/edit.js";
import { attempt } from "../../parse/problem.js";
import { isSlip } from "../../parse/slip.js";
import type { Syntax } from "../../parse/tree.js";
import { chooseOverload, refuseOperands, refuseType, requireType } from "../calls.js";
import { argumentsOf, Fit, type Meaning, type Signature, type Typed } from "../meaning.js";
import { refuse } from "../refuse.js";
import {
  contentsOf,
  declaredAs,
  hasDefault,
  innermost,
  isFixed,
  isNumber,
  isPointer,
  isScalar,
  lengthOf,
  partsOf,
  pointee,
  readOnly,
} from "./conversions.js";
import { HEADER_OF } from "./headers.js";
import { C_LIBRARY } from "./library.js";
import { memberOf } from "./names.js";
import type { CResolver } from "./resolver.js";
import { lookUp, typeOf } from "./types.js";

const isOfLibrary = ({ type }: Typed): boolean => /^[io]stream$|^string$|>$/.test(type);

/** What `*` makes of a pointer or an iterator. */
export function followed({ node, type }: Typed): Typed | undefined {
  if (/^(?:iterator|cursor)<.*>$/.test(type)) return declaredAs(node, argumentsOf(type).join(), true);
  return isPointer(type) && !/^(?:const )?void\*$/.test(type)
    ? declaredAs(node, pointee(type), true)
    : undefined;
}

function objectOf(r: CResolver, node: Syntax): Typed {
  const given = r.value(node.first);
  const [inner, isArrow] = [followed(given), node.has("->")];
  const object = isArrow ? inner : inner ? undefined : given;
  if (object && !isScalar(object.type)) return object;
  const [operator = node] = node.tokens;
  const mend = isScalar((inner ?? given).type) ? undefined : [replace(operator, isArrow ? "." : "->")];
  return refuse("operands", operator, { found: given.type, mend });
}

export function field(r: CResolver, node: Syntax): Typed {
  const object = objectOf(r, node);
  const member = memberOf(r, object.type, node.last);
  if (member.overloads) refuse("not-value", node.last, { mend: [replace(node.last, `${node.last.text}()`)] });
  const typed = declaredAs(node, member.type, true);
  return { ...typed, isConstant: typed.isConstant || (object.isConstant && !isPointer(typed.type)) };
}

export function call(r: CResolver, node: Syntax): Typed {
  const callee = node.first;
  const argumentsOfCall = (): Typed[] => node.last.children.map((argument) => r.value(argument));
  if (callee.type === "field_expression") {
    const object = objectOf(r, callee);
    const method = memberOf(r, object.type, callee.last);
    const [item, mapped] = argumentsOf(object.type);
    if (item && !mapped && /^emplace_back$|^emplace$/.test(callee.last.text) && method.overloads?.length) {
      construct(r, callee.last, item, node.last);
      return { node, type: "void" };
    }
    const chosen = choose(r, callee.last, method, argumentsOfCall(), item);
    const changes = chosen.node
      ? !chosen.isConstant && !chosen.isStatic
      : chosen.returns === "void" || /^(?:insert|erase|append)$/.test(callee.last.text);
    if (object.isConstant && changes) refuse("constant", object.node);
    const isReadOnly = !chosen.node && (object.isConstant || /^c(?:begin|end)$/.test(callee.last.text));
    const result = declaredAs(node, isReadOnly ? readOnly(node, chosen.returns) : chosen.returns);
    return { ...result, isConstant: result.isConstant || isReadOnly };
  }
  if (r.isC && callee.type === "primitive_type") node.decline();
  if (/^static_cast</.test(callee.text)) return cast(r, node, typeOf(r, callee.last.first), node.last);
  const args = argumentsOfCall();
  const position = /^(?:std::)?get<(\d)>$/.exec(callee.text)?.[1];
  const [first] = args;
  const isInReach = callee.text.startsWith("std") || r.usesStd("get");
  if (position && first && /^(?:pair|tuple)</.test(first.type) && isInReach)
    return { ...(partsOf(r, first)[Number(position)] ?? node.decline()), node, isVariable: true };
  const name = callee.type === "parenthesized_expression" ? callee.first : callee;
  if (r.isC && !r.find(name.text)) declareByUse(r, name);
  const meaning = lookUp(r, name, args.some(isOfLibrary) ? "call-on-library" : "call");
  if (meaning.isType) return cast(r, node, typeOf(r, name), node.last);
  const chosen = chooseFunction(r, name, meaning, args);
  if (chosen.owner && !chosen.isStatic && r.routine?.isStatic) refuse("static", name);
  if (chosen.owner && !chosen.isStatic && !chosen.isConstant && r.routine?.isConstant) name.decline();
  return declaredAs(node, chosen.returns);
}

/** C lets a function be called before it is declared, and takes it to return an `int`. */
function declareByUse(r: CResolver, name: Syntax): void {
  if (!r.functionNames.has(name.text)) return;
  const guess: Signature = { returns: "int", parameters: ["any"], least: 0, isVariadic: true, node: name };
  r.scopes[0]?.set(name.text, { type: "function", overloads: [guess] });
}

/** The program's own functions stand beside the library's of the same name. */
function chooseFunction(r: CResolver, name: Syntax, meaning: Meaning, args: Typed[]): Signature {
  const library = C_LIBRARY.member("functions", name.text);
  const isOwn = meaning === r.find(name.text);
  const fits = (callee?: Meaning): boolean =>
    callee !== undefined && !attempt(() => void chooseOverload(r, name, callee, args));
  const isMeant = (): unknown =>
    r.declarationOf(name.text) || r.names().some((other) => isSlip(name.text, other));
  if (!isOwn && HEADER_OF.has(name.text) && !fits(meaning) && isMeant()) r.unknown(name, []);
  const isBeside = isOwn && !r.isC && meaning === r.scopes[0]?.get(name.text) && r.isVisible(name);
  const isExact = ({ parameters }: Signature): boolean =>
    args.every((given, index) => r.fit(given, parameters[index] ?? "") === Fit.exact);
  // A run would call the program's own, but the library's may fit better.
  if (isBeside && fits(library) && !meaning.overloads?.some(isExact)) name.declineAs(name.text);
  if (isBeside && !fits(meaning) && (!library || library.isOpen)) name.declineAs(name.text);
  return choose(r, name, meaning, args);
}

/** `item` is the type that a container holds. An algorithm finds its own. */
function choose(r: CResolver, name: Syntax, callee: Meaning, args: Typed[], item?: string): Signature {
  const chosen = chooseOverload(r, name, callee, args);
  for (const need of chosen.needs ?? []) {
    const held = item ?? chosen.item ?? "";
    if (need === "alike" && r.fit(args.at(-1) ?? name.decline(), held) >= Fit.unsure)
      name.declineAs(name.text);
    requireOfItems(r, name, need, held);
  }
  if (chosen.isPrivate && r.routine?.owner !== chosen.owner) refuse("private", name);
  if (chosen.node) r.calls.push({ name, declared: chosen.node });
  return chosen;
}

/** `need` is one of those in the library's declarations. */
export function requireOfItems(r: CResolver, name: Syntax, need: string, type: string): void {
  const contents = contentsOf(r, type);
  if (need === "made" && !hasDefault(r, type)) refuse("no-default", name, { found: type });
  // Operators of the program's own are not followed.
  if (need === "compared" && contents.some((it) => /^(?:const )?struct /.test(it)))
    refuseOperands(name, name.text, { node: name, type });
  if (need === "added" && !isNumber(declaredAs(name, type).type)) name.declineAs(name.text);
  if (need === "assigned" && contents.some(isFixed)) name.decline();
}

/** `(int) x`, `int(x)` or `Tower(3, 'A')`. */
export function cast(r: CResolver, node: Syntax, type: string, operand: Syntax): Typed {
  const result = declaredAs(node, type);
  if (!isScalar(result.type) && type !== "void") {
    construct(r, node.first, result.type, operand);
    return result;
  }
  if (operand.type === "argument_list" && operand.children.length !== 1) node.decline();
  const given = r.expression(operand.type === "argument_list" ? operand.first : operand);
  if (given.isType) refuse("not-value", given.node);
  if (type === "void") return result;
  if (!isScalar(given.type) || (/^(?:float|double)$/.test(type) && !isNumber(given.type)))
    requireType(r, given, type);
  // Whether a pointer fits in a number depends on the machine.
  if (!r.isC && isPointer(given.type) && isNumber(type) && type !== "bool") node.decline();
  return { ...result, value: isNumber(given.type) ? given.value : undefined };
}

/** Checks how a variable of `type` is made: from `(…)`, from `{…}`, from a value, or from nothing. */
export function construct(r: CResolver, name: Syntax, type: string, from?: Syntax): Typed | undefined {
  if (from && from.type !== "argument_list") {
    const given = r.value(from);
    const isText = /char\[\d*\]$/.test(type) && /string/.test(from.type);
    if (!type.endsWith("]") || given.items) requireType(r, given, type);
    else if (!isText || (!r.isC && lengthOf(type) < lengthOf(given.type)))
      refuseType({ ...given, node: from }, type);
    return given;
  }
  const args = from?.children.map((argument) => r.value(argument)) ?? [];
  const [only] = args;
  if (only && type.endsWith("]")) name.decline();
  const made = innermost(type).replace(/^const /, "");
  const record = r.records.get(made);
  if (made.startsWith("struct ") && !isPointer(made) && !record?.isComplete) name.decline();
  const constructors = record ? record.members.get("new") : C_LIBRARY.member(made, "new");
  if (!only && !record?.members.has("new")) requireOfItems(r, name, "made", made);
  if (only && args.length === 1 && (!constructors || r.fit(only, made) === Fit.exact))
    requireType(r, only, type);
  else if (constructors) choose(r, name, constructors, args, argumentsOf(made)[0]);
  else if (only)
    made.startsWith("tuple<") ? requireType(r, { ...only, items: args }, made) : refuse("arguments", name);
  return only;
}
