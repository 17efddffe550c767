// Functions, their prototypes, and constructors.
import { hasWord } from "../../lower/c/declarations.js";
import { insert } from "../../parse/edit.js";
import type { Syntax } from "../../parse/tree.js";
import { requireType } from "../calls.js";
import { statements } from "../flow.js";
import type { Signature } from "../meaning.js";
import { checkDistinct, refuse } from "../refuse.js";
import { decayed, isFixed } from "./conversions.js";
import { C_LIBRARY } from "./library.js";
import { construct } from "./members.js";
import { memberOf } from "./names.js";
import type { CResolver, Section } from "./resolver.js";
import { baseType, type Declared, declared, lookUp } from "./types.js";

interface Parameter extends Declared {
  fallback?: Syntax;
}

/** A parameter's own `const` is no part of a function's type. */
const keyOf = ({ parameters, isConstant }: Signature): string =>
  `${parameters.map((type) => (type.endsWith("&") ? type : type.replace(/^const (?=[^*]*$)/, "")))}${isConstant}`;

function parametersOf(r: CResolver, routine: Syntax): Parameter[] {
  const list = routine.need("parameters");
  if (list.has("...")) list.declineAs("...");
  // Old C gives only the names here.
  const isBare = ({ first, text }: Syntax): boolean =>
    first.type === "type_identifier" && first.text === text && !r.find(text)?.isType;
  if (r.isC && list.children.length > 0 && list.children.every(isBare)) list.decline();
  if (list.children.length === 1 && list.first.text === "void") return [];
  const parameters = list.children.map((node) => {
    const found = declared(r, node.find("declarator"), baseType(r, node));
    if (found.routine || /\bauto\b/.test(found.type) || hasWord(node, "static")) node.decline();
    if (found.type === "void") refuse("misplaced", node.need("type"));
    return { ...found, type: decayed(found.type), fallback: node.find("default_value") };
  });
  checkDistinct(parameters.flatMap(({ name }) => name ?? []));
  return parameters;
}

/** Records a prototype or a definition, and gives what all the declarations of that function share. */
export function declareFunction(r: CResolver, node: Syntax, found: Declared, section?: Section): Signature {
  const { name = node.decline(), routine = node.decline(), type: returns } = found;
  const parameters = parametersOf(r, routine);
  const hasBody = node.type === "function_definition";
  // A prototype's names are never declared, which is where a keyword is refused.
  if (!hasBody) parameters.find((it) => r.keywords.has(it.name?.text ?? ""))?.name?.decline();
  const least = parameters.findIndex(({ fallback }) => fallback);
  for (const [index, { fallback, type, name: own }] of parameters.entries()) {
    if (fallback) requireType(r, r.value(fallback), type);
    else if (least >= 0 && index > least) refuse("misplaced", parameters[least]?.fallback ?? own ?? node);
  }
  const isOpen = r.isC && routine.need("parameters").children.length === 0;
  const signature: Signature = {
    returns,
    parameters: isOpen ? ["any"] : parameters.map(({ type }) => type),
    least: least < 0 ? parameters.length : least,
    isVariadic: isOpen,
    node: name,
    hasBody,
    ...section,
    isStatic: section && hasWord(node, "static"),
    isConstant: hasWord(routine, "const"),
  };
  if (/\bauto\b/.test(returns) || (signature.isConstant && (!section || signature.isStatic))) node.decline();
  const own = (name.type === "qualified_identifier" ? name.last : name).text;
  const isConstructor = section?.owner === `struct ${own}`;
  if (!node.find("type") && !isConstructor && !own.startsWith("~") && !r.isC && own !== "main")
    refuse("no-type", name);
  if (isConstructor && node.find("type")) refuse("misplaced", node.need("type"));
  if (own.startsWith("~") && section?.owner !== `struct ${own.slice(1)}`) refuse("conflict", name);
  const key = isConstructor ? "new" : own;
  // A prototype inside a function declares the same function as one outside.
  const home = section ? r.records.get(section.owner)?.members : r.linked;
  const siblings = home?.get(key)?.overloads ?? [];
  const earlier = r.isC
    ? (siblings[0] ?? r.scopes[0]?.get(key)?.overloads?.[0])
    : siblings.find((it) => keyOf(it) === keyOf(signature));
  if (earlier)
    checkAgainst(r, earlier, signature, section !== undefined && name.type !== "qualified_identifier");
  else if (name.type === "qualified_identifier")
    siblings.length > 0 ? refuse("conflict", name.last) : memberOf(r, section?.owner ?? "", name.last);
  else if (r.isC && r.isWhole && r.headers.hasTaken(name))
    refuse("library-name", name, { compilersDiffer: true });

  // C++ lets a library's function be overloaded, but not by its result alone.
  const isRival = (it: Signature): boolean =>
    `${it.parameters}` === `${signature.parameters}` && it.returns !== returns;
  if (!section && r.headers.hasTaken(name) && C_LIBRARY.member("functions", own)?.overloads?.some(isRival))
    refuse("library-name", name, { compilersDiffer: true });
  if (own.startsWith("~") && section?.isPrivate) name.decline();

  const shared = earlier ?? signature;
  if (r.isC && !(isOpen && earlier))
    Object.assign(shared, { ...signature, node: shared.node, hasBody: shared.hasBody });
  shared.hasBody = hasBody || shared.hasBody;
  shared.least = Math.min(shared.least, signature.least);
  const overloads = siblings.includes(shared) ? siblings : [...siblings, shared];
  const meaning = { type: "function", overloads };
  const scope = section ? home : r.scopes.at(-1);
  if (!section && scope?.get(key)?.overloads) scope.delete(key);
  if (section && scope?.has(key) && siblings.length === 0) refuse("twice", name);
  if (!section) r.declare(name, meaning);
  home?.set(key, meaning);
  return shared;
}

function checkAgainst(r: CResolver, earlier: Signature, later: Signature, isInClass: boolean): void {
  const name = later.node ?? r.root;
  const hasDefaults = ({ least, parameters, isVariadic }: Signature): boolean =>
    !isVariadic && least < parameters.length;
  if (isInClass || (earlier.hasBody && later.hasBody)) refuse("twice", name);
  const isGuess = earlier.isVariadic && earlier.hasBody === undefined;
  if (isGuess && later.returns === "void") return;
  // Where C is not told the parameters, it passes none narrower than `int` or `double`.
  const fits =
    earlier.isVariadic || later.isVariadic
      ? ![...earlier.parameters, ...later.parameters].some((type) => /^(?:char|short|float|bool)$/.test(type))
      : keyOf(earlier) === keyOf(later);
  if (!fits || earlier.returns !== later.returns || (hasDefaults(earlier) && hasDefaults(later)))
    refuse("conflict", name);
}

/** Declares a function, and gives the check of its body. */
export function defineFunction(r: CResolver, node: Syntax, inside?: Section): () => void {
  const named = node.find("type");
  const found = declared(r, node.need("declarator"), named ? baseType(r, node) : "void");
  const { name = node.decline(), routine = node.decline() } = found;
  const isOutside = name.type === "qualified_identifier";
  const section = isOutside ? { owner: lookUp(r, name.first, "type").type, isPrivate: false } : inside;
  const members = r.records.get(section?.owner ?? "")?.members;
  if (isOutside && (!members || inside)) name.decline();
  if (isOutside && hasWord(node, "static")) refuse("misplaced", node.first);
  if (!named && !section && !r.isC && name.text !== "main")
    refuse("no-type", name, { mend: [insert(node.start, "void ")] });
  const signature = declareFunction(r, node, named || section ? found : { ...found, type: "int" }, section);
  if (section && name.text.includes("~") && /\b(?:delete|free)\b/.test(node.text))
    r.freeing.add(section.owner);
  const scopes = [...r.scopes, ...(isOutside && members ? [members] : []), new Map()];
  const body = node.find("body");
  return () => {
    const outer = r.routine;
    r.routine = signature;
    r.within(scopes, () => {
      for (const { name: own, type } of parametersOf(r, routine)) if (own) r.declareVariable(own, { type });
      checkInitializers(r, node, section && !named && !name.text.includes("~") ? section.owner : undefined);
      statements(r, body?.children ?? (node.find("default_method_clause") ? [] : node.decline()));
    });
    r.routine = outer;
  };
}

/** A constructor makes every field, whether or not it lists it. */
function checkInitializers(r: CResolver, node: Syntax, owner: string | undefined): void {
  const list = node.find("field_initializer_list");
  if (!owner && list) refuse("misplaced", list);
  if (!owner) return;
  const given = new Map<string, Syntax>();
  for (const { first, last } of list?.children ?? []) {
    if (`struct ${first.text}` === owner) first.decline();
    const { overloads, isStatic } = memberOf(r, owner, first);
    if (overloads || isStatic) refuse("not-variable", first);
    if (given.has(first.text)) refuse("twice", first);
    given.set(first.text, last);
  }
  for (const [key, { type, overloads, isStatic, hasValue }] of r.records.get(owner)?.members ?? []) {
    const from = given.get(key);
    if (overloads || isStatic || (hasValue && !from)) continue;
    if (!from && isFixed(type)) refuse("unset", node.need("declarator"), { name: key });
    construct(r, from ?? node.need("declarator"), type, from);
  }
}
