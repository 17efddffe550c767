// Variables, aliases, structs and enums.
import { hasWord, initializerOf } from "../../lower/c/declarations.js";
import type { Syntax } from "../../parse/tree.js";
import { requireType } from "../calls.js";
import type { Meaning, Names, Typed } from "../meaning.js";
import { refuse } from "../refuse.js";
import { decayed, declaredAs, hasDefault, isNumber, isScalar, isWhole, partsOf } from "./conversions.js";
import { declareFunction, defineFunction } from "./functions.js";
import { construct } from "./members.js";
import { memberOf } from "./names.js";
import type { CResolver, Section } from "./resolver.js";
import { baseType, type Declared, declared, lookUp } from "./types.js";

export function declaration(r: CResolver, node: Syntax, section?: Section): void {
  const base = node.find("type") ? baseType(r, node) : "void";
  const deduced = new Set<string>();
  for (const declarator of node.all("declarator")) {
    const found = declared(r, declarator, base);
    const list = found.routine?.need("parameters");
    if (list && (section || base === "void" || !list.children.some((it) => isValue(r, it)))) {
      // The grammar takes the body of `void f() {};` for a value.
      if (declarator.find("value") || node.find("default_value")) node.decline();
      declareFunction(r, node, found, section);
      continue;
    }
    const from = list ? asArguments(list) : initializerOf(declarator);
    if (r.isC && from?.type === "argument_list") refuse("misplaced", node.need("type"));
    if (found.name?.type === "qualified_identifier") defineStatic(r, found.name, found.type, from);
    else if (!/\bauto\b/.test(found.type)) variable(r, node, found, from, section);
    else {
      const given = r.value(from && !section ? from : refuse("misplaced", node.need("type")));
      // One `auto` stands for one type.
      if (deduced.add(given.type).size > 1) node.decline();
      deduce(r, found, given);
    }
  }
}

/** The grammar takes `vector<int> v(n)` for a prototype. */
function isValue(r: CResolver, { text, first }: Syntax): boolean {
  const isName = first.type === "type_identifier" && text === first.text;
  return isName && !r.isC && !(r.find(text)?.isType ?? /^string$|_t$/.test(text));
}

function asArguments(list: Syntax): Syntax {
  const names = list.children.map((it) => (it.children.length === 1 ? it.first : it.decline()));
  return Object.assign(Object.create(list), { type: "argument_list", children: names });
}

function variable(r: CResolver, node: Syntax, found: Declared, from?: Syntax, section?: Section): void {
  const name = found.name ?? node.decline();
  if (/^(?:const )?void$/.test(found.type)) refuse("misplaced", node.need("type"));
  const isLasting = !r.routine?.node || hasWord(node, "static");
  if (found.variableSize && (isLasting || (r.isC && from))) refuse("not-constant", found.variableSize);
  const isStatic = section && hasWord(node, "static");
  const traits = { ...section, isStatic, isLocal: !isLasting && !section };
  const meaning = r.declareVariable(name, { type: found.type, ...traits }, from !== undefined);
  const { type, isConstant, isVariable: isReference } = declaredAs(name, found.type);
  if (section && !from) {
    if (isStatic && !isConstant) r.undefinedStatics.add(meaning);
    if (found.type === section.owner) refuse("misplaced", name);
    return;
  }
  if (isStatic && !(isConstant && isWhole(type))) node.decline();
  const needsValue = isReference || type.endsWith("[]") || (isConstant && !r.isC && isScalar(type));
  if (needsValue && !from) r.isC && isLasting ? node.decline() : refuse("unset", name);
  if (isConstant && !r.isC && !from) name.decline();
  const given = construct(r, name, found.type, from);
  // In C a `const` is still a variable, and what lasts the whole run must start from a constant.
  if (isConstant && !r.isC && given && isNumber(given.type)) meaning.value = given.value;
  const isFixed = ({ value, items, isConstant, type }: Typed): boolean =>
    items?.every(isFixed) ?? (value !== undefined || isConstant === true || /[*\]]$/.test(type));
  if (r.isC && isLasting && given && (!isFixed(given) || /\b[mc]alloc\b/.test(given.node.text)))
    given.isVariable ? refuse("not-constant", given.node) : given.node.decline();
}

/** Declares an `auto` variable, or the parts of `auto [a, b]`. */
export function deduce(r: CResolver, { name, type }: Declared, given: Typed): void {
  if (!name || given.items || !/^(?:const )?auto&?$/.test(type)) given.node.decline();
  if (type === "auto&" && !given.isVariable) refuse("not-variable", given.node);
  const isConstant = type.startsWith("const") || (type === "auto&" && given.isConstant);
  const isBinding = name.type === "structured_binding_declarator";
  const [names, values] = isBinding ? [name.children, partsOf(r, given)] : [[name], [given]];
  if (names.length !== values.length) name.decline();
  for (const [index, each] of names.entries()) {
    const part = type.endsWith("&") ? (values[index]?.type ?? "") : decayed(values[index]?.type ?? "");
    const isFixed = isConstant && !/[*\]]$/.test(part);
    r.declareVariable(each, isFixed ? { type: `const ${part}`, value: given.value } : { type: part });
  }
}

/** `int Tower::count = 0;` */
function defineStatic(r: CResolver, name: Syntax, type: string, from?: Syntax): void {
  const owner = lookUp(r, name.first, "type").type;
  r.routine = { returns: "void", parameters: [], least: 0, owner, isStatic: true };
  const member = memberOf(r, owner, name.last);
  if (!member.isStatic || member.type !== type) refuse("conflict", name.last);
  r.undefinedStatics.delete(member);
  construct(r, name, type, from);
  r.routine = undefined;
}

export function alias(r: CResolver, node: Syntax): void {
  const named = node.type === "alias_declaration" ? node.need("type") : node;
  const base = baseType(r, named);
  const declarators = named === node ? node.all("declarator") : [named.find("declarator")];
  for (const declarator of declarators) {
    const { name = node.need("name"), type, routine } = declared(r, declarator, base);
    if (routine || type.endsWith("&")) node.decline();
    if (r.scopes.at(-1)?.get(name.text)?.type !== type || !r.find(name.text)?.isType)
      r.declareVariable(name, { type, isType: true, isStatic: true });
  }
}

/** The type that `struct Node` or `enum Peg` names. C++ lets the tag stand alone too. */
function tagged(r: CResolver, node: Syntax, kind: string): string {
  const name = node.find("name");
  const type = `${kind} ${name?.text ?? node.start}`;
  if (name && name.type !== "type_identifier") name.decline();
  if (!name || r.find(`struct ${name.text}`)) return type;
  const meaning: Meaning = { type, isType: true, isStatic: true };
  // A tag inside a struct belongs to the scope around it, unless C++ defines it there.
  r.within(r.routine || (!r.isC && node.find("body")) ? r.scopes : r.scopes.slice(0, 1), () => {
    r.declare(name, meaning, `struct ${name.text}`);
    if (!r.isC) r.declareVariable(name, meaning);
  });
  return type;
}

export function defineEnum(r: CResolver, node: Syntax): string {
  if (node.has("class") || node.has("struct") || node.find("base")) node.decline();
  const body = node.find("body");
  if (!body && !r.find(`struct ${node.need("name").text}`)) r.unknown(node.need("name"), []);
  const tag = tagged(r, node, "enum");
  const type = r.isC ? "int" : tag;
  let value: number | undefined = -1;
  for (const enumerator of body?.children ?? []) {
    const given = enumerator.maybe("value", (it) => r.value(it));
    if (given) requireType(r, given, "int");
    value = given ? (given.value ?? refuse("not-constant", given.node)) : (value ?? 0) + 1;
    r.declareVariable(enumerator.first, { type, value, isConstant: true, isStatic: true });
  }
  return type;
}

export function defineRecord(r: CResolver, node: Syntax): string {
  const type = tagged(r, node, "struct");
  const body = node.find("body");
  if (!body) return type;
  node.find("base_class_clause")?.decline();
  if (r.records.has(type)) node.decline();
  const members: Names = new Map();
  const record = { members, isComplete: false };
  r.records.set(type, record);
  const section: Section = { owner: type, isPrivate: node.type === "class_specifier" };
  // The bodies of methods see the whole class.
  const bodies: (() => void)[] = [];
  r.within([...r.scopes, members], () => {
    for (const member of body.children) {
      if (member.type === "access_specifier") section.isPrivate = member.text !== "public";
      else if (member.type === "function_definition") bodies.push(defineFunction(r, member, { ...section }));
      else if (/^(?:field_)?declaration$/.test(member.type)) declaration(r, member, { ...section });
      else member.decline();
    }
  });
  // With no constructor of its own, a class makes each of its fields from nothing.
  const unmade = [...members.values()].find((field) => !field.isStatic && !hasDefault(r, field.type));
  if (!members.has("new")) unmade?.node?.decline();
  record.isComplete = true;
  for (const check of bodies) r.later(check);
  return type;
}
