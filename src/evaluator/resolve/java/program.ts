// Java's imports, classes and entry point.
import { insert, replace } from "../../parse/edit.js";
import { isSlip } from "../../parse/slip.js";
import type { Syntax } from "../../parse/tree.js";
import { requireType } from "../calls.js";
import { statements } from "../flow.js";
import type { Meaning, Names, Signature, Typed } from "../meaning.js";
import { refuse } from "../refuse.js";
import type { Need } from "../resolver.js";
import { exceptionType } from "./exceptions.js";
import { javaExpression } from "./expressions.js";
import { JAVA_KEYWORDS, JAVA_LIBRARY, JAVA_PACKAGES, PACKAGE_OF } from "./library.js";
import { type JavaClass, JavaResolver } from "./resolver.js";
import { declareLocal, initialize, javaStatement } from "./statements.js";
import { boxed, javaFit, lineageOf, typeOf, valueType, withDimensions } from "./types.js";

const MAIN = "public static void main(String[] args)";

class JavaRules extends JavaResolver {
  expression = (node: Syntax): Typed => javaExpression(this, node);
  statement = (node: Syntax): void => javaStatement(this, node);
  fit = (given: Typed, type: string): number => javaFit(this, given, type);
  views = (type: string): string[] => lineageOf(this, boxed(type));

  condition(node: Syntax): Typed {
    const test = this.value(node);
    requireType(this, test, "boolean");
    // What is reached, and what is set, depend on the value of a constant.
    return Number.isNaN(test.value) ? node.decline() : test;
  }
}

export function resolveJava(root: Syntax, need?: Need): undefined {
  const r = new JavaRules(root, JAVA_KEYWORDS);
  const loose = root.children.filter(({ type }) => !/^(?:package|import|class|enum)_declaration$/.test(type));
  const methods = root.descendants().filter(({ type }) => type === "method_declaration");
  const main = methods.find((method) => method.need("name").text === "main");
  r.isWhole = main !== undefined && !loose.includes(main);
  if (r.isWhole && loose[0]) refuse("misplaced", loose[0]);
  collect(r, root, "");
  for (const [index, node] of root.children.entries()) checkHeading(r, node, root.children[index - 1]);
  const checks = [...r.classes.values()].flatMap((each) =>
    r.within(each.scopes, () => declareMembers(r, each)),
  );
  for (const { check } of checks.sort((a, b) => a.order - b.order)) check();
  // The grammar takes a keyword for a name wherever only a name can stand.
  for (const node of root.descendants())
    if (node.type === "identifier" && JAVA_KEYWORDS.has(node.text)) refuse("reserved", node);
  if (need !== "functions") checkEntry(r, main, methods, need);
}

function checkHeading(r: JavaResolver, node: Syntax, previous: Syntax | undefined): void {
  if (node.type === "package_declaration" && previous) refuse("misplaced", node);
  if (node.type !== "import_declaration") return;
  if (previous && !/^(?:package|import)_/.test(previous.type)) refuse("misplaced", node);
  if (node.has("static")) node.declineAs("import static");
  const isAll = node.last.type === "asterisk";
  const path = node.first.text;
  const known = isAll ? JAVA_PACKAGES : [...PACKAGE_OF].map(([name, home]) => `${home}.${name}`);
  r.imports.add(isAll ? `${path}.*` : path);
  const name = path.replace(/^.*\./, "");
  if (!isAll && r.classes.get(name)?.outer === "") refuse("twice", node.first);
  if (known.includes(path)) return;
  const isInWrongPackage = /^java\.\w+\.\w+$/.test(path) && JAVA_PACKAGES.includes(node.first.first.text);
  const meant = known.find(
    (other) => isSlip(path, other) || (isInWrongPackage && other.endsWith(`.${name}`)),
  );
  const text = meant ?? (JAVA_PACKAGES.includes(path) ? `${path}.*` : node.declineAs(path));
  refuse("no-such-import", node.first, { mend: [replace(node.first, text)] });
}

function checkEntry(r: JavaResolver, main: Syntax | undefined, methods: Syntax[], need?: Need): void {
  const takesWords = (method: Syntax): boolean =>
    /^\((?:final)?String(?:(?:\[\]|\.{3})\w+|\w+\[\])\)$/.test(
      method.need("parameters").text.replace(/\s/g, ""),
    );
  const isEntry = (method: Syntax): boolean =>
    takesWords(method) &&
    method.need("type").text === "void" &&
    ["public", "static"].every((word) => method.find("modifiers")?.has(word));
  if (main && r.isWhole && !isEntry(main)) {
    if (methods.some((other) => other !== main && other.need("name").text === "main")) main.decline();
    const parameters = takesWords(main) ? main.need("parameters").text : "(String[] args)";
    const text = MAIN.replace(/\(.*/, parameters);
    const hasNone = main.need("parameters").children.length === 0;
    const isOpen = main.need("type").text === "void" && !main.find("modifiers")?.has("private");
    refuse("declaration", main.need("name"), {
      needs: MAIN,
      // Java 25 starts from these too.
      compilersDiffer: isOpen && (hasNone || takesWords(main)),
      mend: [{ start: main.start, end: main.need("parameters").end, text }],
    });
  }
  if (main) return;
  const isAlone = ({ text }: Syntax): boolean =>
    r.root.descendants().filter((it) => it.text === text).length === 1;
  const meant = methods
    .filter(takesWords)
    .map((method) => method.need("name"))
    .find(isAlone);
  if (meant) refuse("no-main", meant, { mend: [replace(meant, "main")] });
  if (need) refuse("no-main", r.root);
}

const bodyOf = (node: Syntax): Syntax[] => (node.find("body") ?? node).children;

function collect(r: JavaResolver, node: Syntax, name: string, outer?: JavaClass): void {
  const members: Names = new Map();
  const isStatic = !outer?.name || node.type === "enum_declaration" || modifiersOf(node).isStatic;
  const scopes = [...(outer?.scopes ?? []), members];
  const own = { node, name, outer: outer?.name, isStatic, members, scopes };
  if (r.classes.has(name)) node.decline();
  r.classes.set(name, own);
  const beyond = node.find("superclass") ?? node.find("interfaces") ?? node.find("type_parameters");
  beyond?.decline();
  const classes = bodyOf(node).filter(({ type }) => /^(?:class|enum)_declaration$/.test(type));
  for (const [index, inner] of classes.entries()) {
    const named = inner.need("name");
    const modifiers = inner.find("modifiers");
    const isSecondPublic =
      modifiers?.has("public") && classes.slice(0, index).some((it) => it.find("modifiers")?.has("public"));
    if (!name && r.isWhole && modifiers && /static|private|protected/.test(modifiers.text))
      refuse("misplaced", modifiers);
    // They may be several files, pasted together.
    if (!name && isSecondPublic && modifiers) refuse("misplaced", modifiers, { compilersDiffer: true });
    r.within(own.scopes, () => r.declare(named, { type: named.text }, `class ${named.text}`));
    collect(r, inner, named.text, own);
  }
}

function modifiersOf(node: Syntax): { isStatic: boolean; isPrivate: boolean; isConstant: boolean } {
  const modifiers = node.find("modifiers");
  const words = modifiers?.tokens ?? [];
  const kindOf = ({ type }: Syntax): string => (type.startsWith("p") ? "access" : type);
  for (const [index, word] of words.entries()) {
    if (!/^(?:p\w+|static|final)$/.test(word.type)) word.declineAs(word.type);
    if (words.slice(0, index).some((other) => kindOf(other) === kindOf(word))) refuse("misplaced", word);
  }
  modifiers?.children.find(({ first }) => !/^(?:Override|SuppressWarnings)$/.test(first.text))?.decline();
  const has = (word: string): boolean => modifiers?.has(word) ?? false;
  return { isStatic: has("static"), isPrivate: has("private"), isConstant: has("final") };
}

/** What is left to check when every member is known. Fields come first, as they may be constants. */
interface Later {
  order: number;
  check(): void;
}

function declareMembers(r: JavaResolver, own: JavaClass): Later[] {
  const { name: owner, members } = own;
  const later: Later[] = [];
  const defer = (order: number, routine: Signature, unset: Meaning[], check: () => void): void => {
    const enter = (): void => {
      [r.routine, r.flow] = [routine, { isReached: true, unset }];
      r.within([...own.scopes, new Map()], check);
    };
    later.push({ order, check: enter });
  };
  const nothing: Signature = { returns: "void", parameters: [], least: 0, owner };
  const blankFinals: Meaning[] = [];
  for (const node of bodyOf(own.node)) {
    if (/^(?:package|import|class|enum)_declaration$/.test(node.type)) continue;
    if (node.type === "enum_constant" && node.children.length === 1)
      r.declare(node.first, { type: owner, owner, isStatic: true, isConstant: true });
    else if (/^(?:field|local_variable)_declaration$/.test(node.type)) {
      for (const declarator of node.all("declarator")) {
        const type = withDimensions(valueType(r, node.need("type")), declarator.find("dimensions"));
        const field = r.declare(declarator.first, { type, owner, ...modifiersOf(node) });
        const value = declarator.find("value");
        if (value) defer(0, { ...nothing, isStatic: field.isStatic }, [], () => initialize(r, field, value));
        else if (field.isConstant) blankFinals.push(field);
      }
    } else if (/^(?:method|constructor)_declaration$/.test(node.type)) {
      const routine = declareMethod(r, node, own);
      defer(node.start + 1, routine, node.find("type") ? [] : blankFinals, () =>
        checkMethod(r, node, routine),
      );
    } else if (owner || node.type.endsWith("declaration")) node.decline();
    else defer(node.start + 1, nothing, [], () => r.statement(node));
  }
  const neverSet = blankFinals.find(({ isStatic }) => isStatic || !members.has("method new"));
  if (neverSet?.node) refuse("unset", neverSet.node);
  if (!members.has("method new") && own.node.type === "class_declaration")
    members.set("method new", { type: "function", overloads: [nothing] });
  return later;
}

const parameterName = (parameter: Syntax): Syntax => parameter.find("name") ?? parameter.last.first;

function declareMethod(r: JavaResolver, node: Syntax, { name: owner, members }: JavaClass): Signature {
  const name = node.need("name");
  node.find("type_parameters")?.decline();
  const returns = node.maybe("type", (type) => typeOf(r, type));
  if (!returns && name.text !== owner) refuse("no-type", name);
  const parameters = node.need("parameters").children.map((parameter) => {
    if (parameter.type !== "spread_parameter")
      return withDimensions(valueType(r, parameter.need("type")), parameter.find("dimensions"));
    return name.text === "main" ? `${valueType(r, parameter.first)}[]` : parameter.declineAs("...");
  });
  const throws = node.find("throws")?.children.map((type) => exceptionType(r, type));
  const membership = { owner, node: name, ...modifiersOf(node) };
  const signature = {
    returns: returns ?? "void",
    parameters,
    least: parameters.length,
    throws,
    ...membership,
  };
  if (!returns && (signature.isStatic || signature.isConstant)) refuse("misplaced", node.first);
  checkOverride(node, signature);
  const key = `method ${returns ? name.text : "new"}`;
  const overloads = members.get(key)?.overloads ?? [];
  const erased = (it: Signature): string =>
    it.parameters.map((type) => type.replace(/^([^<]*)<.*>/, "$1")).join();
  if (overloads.some((other) => erased(other) === erased(signature))) refuse("twice", name);
  members.set(key, { type: "function", overloads: [...overloads, signature] });
  return signature;
}

/** With no inheritance, only the methods of `Object` can be overridden. */
function checkOverride(node: Syntax, { returns, parameters, isStatic, throws }: Signature): void {
  const name = node.need("name");
  const inherited = JAVA_LIBRARY.member("Object", name.text);
  const overridden = inherited?.overloads?.find((it) => `${it.parameters}` === `${parameters}`);
  if (inherited && !overridden) name.declineAs(name.text);
  const modifiers = node.find("modifiers");
  const mark = modifiers?.children.find(({ text }) => text === "@Override");
  if (mark && !overridden) refuse("misplaced", mark);
  if (!overridden || (modifiers?.has("public") && !isStatic && !throws && returns === overridden.returns))
    return;
  const needs = `public ${overridden.returns} ${name.text}(${parameters})`;
  const mend = modifiers?.tokens[0] ? undefined : [insert(node.need("type").start, "public ")];
  refuse("declaration", name, { needs, mend });
}

function checkMethod(r: JavaResolver, node: Syntax, { parameters, returns }: Signature): void {
  const name = node.need("name");
  for (const [index, parameter] of node.need("parameters").children.entries())
    declareLocal(r, parameter, parameterName(parameter), parameters[index] ?? "");
  const body = node.find("body") ?? refuse("no-body", name);
  statements(r, body.children);
  const end = body.tokens.at(-1) ?? body;
  if (r.flow.isReached && returns !== "void") refuse("no-return", end, { name: name.text });
  const field = r.flow.unset.find(({ owner }) => owner !== undefined);
  if (field) refuse("unset", end, { name: field.node?.text });
}
