// Variables, fields, methods and constructors, where they are used.
import { insert } from "../../parse/edit.js";
import { Stop, unknownName } from "../../parse/problem.js";
import type { Syntax } from "../../parse/tree.js";
import { chooseOverload, refuseOperands } from "../calls.js";
import { argumentsOf, baseOf, type Meaning, type Signature, type Typed } from "../meaning.js";
import { refuse } from "../refuse.js";
import { raise } from "./exceptions.js";
import { JAVA_LIBRARY, PACKAGE_OF, PARTLY_LISTED } from "./library.js";
import type { JavaResolver } from "./resolver.js";
import { classNamed, isNumber, isPrimitive, lineageOf, typeOf, unknownClass } from "./types.js";

type Declared = Meaning | Signature;

const variable = (node: Syntax, meaning: Meaning): Typed => {
  const { type, value, isConstant } = meaning;
  return { node, type, value, isConstant, isVariable: true };
};

export function named(r: JavaResolver, node: Syntax): Typed {
  const meaning = r.find(node.text);
  if (!meaning) return { node, type: classNamed(r, node) ?? unknownClass(r, node), isType: true };
  if (!r.hasInstanceFor(meaning)) refuseStatic(node, meaning);
  const isTooEarly =
    !r.routine?.node && r.routine?.owner === meaning.owner && node.start < (meaning.node?.start ?? 0);
  if (isTooEarly && r.routine?.isStatic === meaning.isStatic) r.unknown(node, []);
  return { ...variable(node, meaning), meaning };
}

export function field(r: JavaResolver, node: Syntax): Typed {
  const name = node.last;
  if (PACKAGE_OF.get(name.text) === node.first.text) return { node, type: name.text, isType: true };
  const object = receiver(r, node.first);
  if (name.type !== "identifier") node.decline();
  if (object.type.endsWith("[]") && name.text === "length") return { node, type: "int", isConstant: true };
  if (r.classes.get(object.type)?.members.has(`class ${name.text}`))
    return { node, type: name.text, isType: true };
  const meaning = member(r, object, name, name.text);
  if (meaning.overloads?.length === 0) name.declineAs(node.text);
  if (meaning.overloads) refuse("not-value", name, { mend: [insert(name.end, "()")] });
  checkAccess(r, object, name, meaning);
  return { ...variable(node, meaning), meaning: node.first.type === "this" ? meaning : undefined };
}

export function invocation(r: JavaResolver, node: Syntax): Typed {
  const name = node.need("name");
  const object = node.maybe("object", (it) => receiver(r, it));
  const key = `method ${name.text}`;
  const callee = object
    ? member(r, object, name, key)
    : (r.find(key) ?? JAVA_LIBRARY.member("Object", name.text) ?? r.unknown(name, []));
  const chosen = call(r, node, name, callee, object);
  if (object) checkAccess(r, object, name, chosen);
  else if (!r.hasInstanceFor({ ...chosen, owner: chosen.owner ?? r.routine?.owner }))
    refuseStatic(name, chosen);
  const type = chosen.returns.replace("Self", object?.type ?? "");
  // A raw `Stack` gives objects.
  return { node, type: type.replace(/^\$\w/, "Object").replace(/<\$T>/, "") };
}

export function construction(r: JavaResolver, node: Syntax): Typed {
  if (node.find("class_body") || node.first.field !== "type") node.decline();
  const type = typeOf(r, node.first);
  const own = r.classes.get(type);
  if (own && !r.hasInstanceFor({ owner: own.outer, isStatic: own.isStatic }))
    refuseStatic(node.first, { type, node: own.node.need("name") });
  const constructors = own ? own.members.get("method new") : JAVA_LIBRARY.member(type, "new");
  if (!constructors) refuse("misplaced", node);
  checkAccess(r, { node, type }, node.first, call(r, node, node.first, constructors));
  return { node, type };
}

function call(r: JavaResolver, node: Syntax, name: Syntax, callee: Meaning, object?: Typed): Signature {
  const args = node.need("arguments").children.map((argument) => r.value(argument));
  const chosen = chooseOverload(r, name, callee, args);
  // The real library has overloads for `char[]` and `String` too, between which a `null` cannot choose.
  const isOpen =
    !chosen.node && args.some(({ type }, at) => type === "null" && chosen.parameters[at] === "Object");
  const isUnordered = chosen.needs && !isNumber(chosen.item ?? "") && chosen.item !== "String";
  // A run takes the `int` of `remove(0)` for a position, but these have none.
  const isQueue = /^(?:Collection|Queue|Deque)\b/.test(object?.type ?? "");
  const isItem = isQueue && name.text === "remove" && args.some(({ type }) => isPrimitive(type));
  if (isOpen || isUnordered || isItem) name.declineAs(name.text);
  for (const type of chosen.throws ?? []) raise(r, name, type);
  return chosen;
}

function receiver(r: JavaResolver, node: Syntax): Typed {
  const object = r.expression(node);
  if (isPrimitive(object.type) || /^(?:void|null)$/.test(object.type)) refuseOperands(node, ".", object);
  return object;
}

function member(r: JavaResolver, object: Typed, name: Syntax, key: string): Meaning {
  const own = r.classes.get(object.type)?.members;
  const types = own ? lineageOf(r, object.type).slice(1) : [object.type, "Object"];
  const inherited = types.flatMap((type) => JAVA_LIBRARY.member(rawAsObjects(type, object), name.text) ?? []);
  const [first] = inherited;
  const overloads = inherited.flatMap((it) => it.overloads ?? []);
  const found = own?.get(key) ?? (first?.overloads ? { ...first, overloads } : first);
  const clone = { returns: object.type, parameters: [], least: 0 };
  if (object.type.endsWith("[]") && name.text === "clone") return { type: "function", overloads: [clone] };
  if (found) return found;
  if (object.type.endsWith("[]") && name.text === "length") refuse("not-function", name);
  if (!own && PARTLY_LISTED.test(baseOf(object.type))) name.declineAs(`${baseOf(object.type)}.${name.text}`);
  const ownNames = [...(own?.keys() ?? [])].map((it) => it.replace(/^\w+ /, ""));
  const names = [...ownNames, ...types.flatMap((type) => JAVA_LIBRARY.names(type)), "length"];
  throw new Stop(unknownName(name, names));
}

function rawAsObjects(type: string, { isType }: Typed): string {
  const arity = JAVA_LIBRARY.arity(type) ?? 0;
  return arity === 0 || isType || argumentsOf(type).length > 0
    ? type
    : `${type}<${Array(arity).fill("Object")}>`;
}

function checkAccess(r: JavaResolver, object: Typed, name: Syntax, declared: Declared): void {
  if (object.isType && !declared.isStatic) refuseStatic(name, declared);
  if (declared.isPrivate && r.outermost(declared.owner) !== r.outermost(r.routine?.owner))
    refuse("private", name);
}

function refuseStatic(use: Syntax, { node }: Declared): never {
  const declaration = node?.around(({ type }) => type.endsWith("_declaration"));
  const start = (declaration?.find("type") ?? declaration?.tokens[0])?.start;
  refuse("static", use, { mend: start === undefined ? undefined : [insert(start, "static ")] });
}
