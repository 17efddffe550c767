// The top level of a program in C or C++, and what its linker needs.
import { macroMeaning, usedMacros } from "../../lower/c/macros.js";
import { replace } from "../../parse/edit.js";
import { isFault, type Problem, Stop } from "../../parse/problem.js";
import { isSlip } from "../../parse/slip.js";
import type { Syntax } from "../../parse/tree.js";
import type { Meaning, Names, Typed } from "../meaning.js";
import { problemOf, refuse } from "../refuse.js";
import { type Need, Resolver } from "../resolver.js";
import { cFit, decayed } from "./conversions.js";
import { defineEnum, defineRecord } from "./declarations.js";
import { cExpression, isTruth } from "./expressions.js";
import { defineFunction } from "./functions.js";
import { HEADER_OF, Includes } from "./headers.js";
import { C_KEYWORDS, C_LIBRARY, CPP_KEYWORDS } from "./library.js";
import { isVisible } from "./names.js";
import { cStatement } from "./statements.js";
import { typeOf } from "./types.js";

const ONLY_IN_CPP =
  /^(?:(?:abstract_)?reference_declarator|class_specifier|access_specifier|qualified_identifier|template_\w+|using_declaration|alias_declaration|new_expression|delete_expression|for_range_loop|optional_parameter_declaration|placeholder_type_specifier|throw_statement|this)$/;
const DIRECTIVES = ["#include", "#define"];
const OTHER_DIRECTIVES = /^#\s*(?:undef|error|warning|line|import|include_next|ident|embed|using|\d+)\b/;

const nameOf = (definition: Syntax): Syntax | undefined =>
  definition
    .need("declarator")
    .descendants()
    .find(({ type }) => type.endsWith("identifier"));

export class CResolver extends Resolver {
  readonly headers: Includes;
  readonly records = new Map<string, { members: Names; isComplete: boolean }>();
  /** Every function outside a class, wherever it was declared. */
  readonly linked: Names = new Map();
  readonly calls: { name: Syntax; declared: Syntax }[] = [];
  readonly undefinedStatics = new Set<Meaning>();
  readonly functionNames: Set<string>;
  readonly postponed: (() => void)[] = [];
  /** A program with a `main`, rather than a fragment of one. */
  readonly isWhole: boolean;

  constructor(
    root: Syntax,
    readonly isC: boolean,
    /** Whether a function of C's library may be called without its header. */
    readonly isLenient: boolean,
  ) {
    super(root, isC ? C_KEYWORDS : CPP_KEYWORDS);
    this.isForOneScope = !isC;
    this.headers = new Includes(root.source);
    this.functionNames = new Set(root.all("function_definition").flatMap((it) => nameOf(it)?.text ?? []));
    this.isWhole = this.functionNames.has("main") || this.functionNames.has("_tmain");
  }

  expression = (node: Syntax): Typed => cExpression(this, node);
  statement = (node: Syntax): void => cStatement(this, node);
  fit = (given: Typed, type: string): number => cFit(this, given, type);
  /** The type that a `struct`, a `class` or an `enum` names, and may define. */
  tagged = (node: Syntax): string => (node.has("enum") ? defineEnum : defineRecord)(this, node);
  views = (type: string): string[] => C_LIBRARY.lineage(decayed(type));

  condition(node: Syntax): Typed {
    const test = this.value(node);
    return isTruth(test.type) ? test : refuse("type", test.node, { found: test.type, needs: "bool" });
  }

  usesStd(name: string): boolean {
    return !this.isWhole || (this.find("using std") ?? this.find(`using ${name}`)) !== undefined;
  }

  /** A fragment's functions may be the methods of a class, which see one another in any order. */
  later(check: () => void): void {
    if (this.isWhole) check();
    else this.postponed.push(check);
  }

  /** Declares anything but a function. */
  declareVariable(name: Syntax, meaning: Meaning, hasValue: boolean): Meaning {
    const isGlobal = this.scopes.length === 1;
    const earlier = this.find(name.text);
    if (earlier?.isMacro) refuse("twice", name);
    // A name in `std` clashes only where it is used.
    const isUse = (it: Syntax): boolean =>
      it !== name &&
      it.text === name.text &&
      /^(?:type_)?identifier$/.test(it.type) &&
      !it.parent?.has("struct");
    const isAmbiguous = (): boolean => isVisible(this, name) && this.root.descendants().some(isUse);
    if (isGlobal && this.isWhole && (this.headers.hasTaken(name) || isAmbiguous()))
      refuse("library-name", name, { compilersDiffer: true });
    if (this.isWhole && /^[A-Z]/.test(name.text) && HEADER_OF.has(name.text) && isVisible(this, name))
      name.decline();
    // C lets a global be declared again, and C++ lets a variable hide a struct.
    const isRepeat =
      this.isC &&
      isGlobal &&
      earlier?.type === meaning.type &&
      !earlier.isConstant &&
      !(earlier.hasValue && hasValue);
    if (
      isRepeat ||
      (earlier?.isType && earlier.type === `struct ${name.text}` && !meaning.isType && isGlobal)
    )
      name.decline();
    return this.declare(name, Object.assign(meaning, { hasValue }));
  }
}

/** A program that only C++ accepts may well be compiled as C++, whatever its headers are. */
export function resolveC(root: Syntax, need?: Need): undefined {
  const r = new CResolver(root, true, true);
  const asC = problemOf(() => resolve(r, need));
  if (!asC) return;
  const asCpp = problemOf(() => resolve(new CResolver(root, false, true), need));
  if (!asCpp && !r.isWhole) return;
  if (!isFault(asC)) throw new Stop(asC);
  throw new Stop(asCpp && (asCpp.line > asC.line || !isFault(asCpp)) ? asCpp : asCpp ? asC : unsure(asC));
}

function unsure(problem: Problem): Problem {
  if (problem.kind !== "unknown-name")
    return problem.kind === "compile" ? { ...problem, compilersDiffer: true } : problem;
  const { line, name, range } = problem;
  return { kind: "compile", fault: "misplaced", line, name, range, compilersDiffer: true };
}

export const resolveCpp = (root: Syntax, need?: Need): undefined =>
  resolve(new CResolver(root, false, false), need);

function isOnlyInCpp(node: Syntax): boolean {
  const { type, parent } = node;
  if (parent?.type === "field_declaration_list")
    return (
      ONLY_IN_CPP.test(type) ||
      type === "function_definition" ||
      node.find("default_value") !== undefined ||
      node.find("function_declarator")?.first.type === "field_identifier"
    );
  if (type === "initializer_list")
    return parent?.type === "init_declarator"
      ? !parent.has("=")
      : !/^(?:initializer|compound)_/.test(parent?.type ?? "");
  return (
    ONLY_IN_CPP.test(type) || ["and", "or", "not", "nullptr", "constexpr"].some((word) => node.has(word))
  );
}

function resolve(r: CResolver, need?: Need): undefined {
  const { root, isC } = r;
  const ofCpp = isC && (r.headers.firstOfCpp ?? root.descendants().find(isOnlyInCpp));
  if (ofCpp) refuse("misplaced", ofCpp);
  const macros = usedMacros(root);
  for (const node of root.children) {
    if (node.type === "function_definition") r.later(defineFunction(r, node));
    else if (macros.includes(node)) defineMacro(r, node);
    else if (node.type === "preproc_call") checkDirective(node);
    else if (/_statement$|^for_range/.test(node.type) && node.text !== ";") refuseLoose(r, node);
    else if (!/^preproc_(?:function_)?def$/.test(node.type)) r.statement(node);
  }
  for (const check of r.postponed) check();
  checkLinking(r);
  if (need !== "functions") checkEntry(r, need);
}

function defineMacro(r: CResolver, node: Syntax): void {
  const body = macroMeaning(node);
  // It is resolved where it stands, and may use what is defined only later.
  const problem = problemOf(() => {
    if (!body) return;
    const isValue = body.type === "expression_statement";
    const { type, value, isType } = isValue
      ? r.expression(body.first)
      : { type: typeOf(r, body), value: undefined, isType: true };
    r.scopes[0]?.set(node.first.text, { type, value, isType, isMacro: true, node: node.first });
  });
  if (problem || !body) node.declineAs("#define");
}

function checkDirective(node: Syntax): void {
  if (/^#\s*pragma/.test(node.text)) return;
  if (OTHER_DIRECTIVES.test(node.text)) node.declineAs(node.first.text);
  const meant = DIRECTIVES.find((directive) => isSlip(node.first.text, directive));
  refuse("misplaced", node.first, { mend: meant ? [replace(node.first, meant)] : undefined });
}

/** A statement outside any function. To old C, `count = 0;` and `hanoi();` are declarations. */
function refuseLoose(r: CResolver, node: Syntax): never {
  const mayDeclare =
    r.isC && /^\w+\s*(?:=|,|;|\[|\([\w\s,]*\))/.test(node.text) && node.type === "expression_statement";
  const isInProgram = r.isWhole || (!r.headers.isEmpty && node.type === "compound_statement");
  return isInProgram && !mayDeclare ? refuse("outside", node) : node.decline();
}

function checkLinking(r: CResolver): void {
  const homes = [r.linked, ...[...r.records.values()].map(({ members }) => members)];
  for (const { overloads = [], node: latest } of homes.flatMap((home) => [...home.values()])) {
    for (const { node, hasBody } of overloads) {
      const call = hasBody ? undefined : r.calls.find(({ declared }) => declared === node);
      if (!call || !node) continue;
      if (!r.isWhole || (HEADER_OF.has(node.text) && HEADER_OF.get(node.text)?.endsWith(".h")))
        node.decline();
      const other = overloads.find((it) => it.hasBody)?.node;
      refuse(other && latest ? "conflict" : "no-body", other && latest ? other : node);
    }
  }
  for (const { node } of r.undefinedStatics) node?.decline();
}

function checkEntry(r: CResolver, need?: Need): void {
  const [main, second] = r.linked.get("main")?.overloads ?? [];
  const isEntry = (parameters: string[]): boolean =>
    /^(?:|any|int,(?:const )?char\*\*)$/.test(parameters.join());
  if (second?.node) refuse("twice", second.node);
  if (main?.node && !r.isC && (main.returns !== "int" || !isEntry(main.parameters))) {
    const named = r.root
      .all("function_definition")
      .find((it) => nameOf(it)?.text === "main")
      ?.find("type");
    const mend = named && main.returns !== "int" ? [replace(named, "int")] : undefined;
    // Microsoft's compiler takes `void main`, and GCC only warns of odd parameters.
    refuse("declaration", main.node, {
      needs: "int main()",
      mend,
      compilersDiffer: /^(?:void|int)$/.test(main.returns),
    });
  }
  if (r.isWhole) return;
  const meant = r.root.all("function_definition").find((definition) => {
    const name = nameOf(definition);
    const [signature] = r.linked.get(name?.text ?? "")?.overloads ?? [];
    if (
      !name ||
      !signature ||
      !isEntry(signature.parameters) ||
      r.calls.some(({ declared }) => declared === signature.node)
    )
      return false;
    return isSlip(name.text, "main") || (!r.headers.isEmpty && /return 0;\s*\}$/.test(definition.text));
  });
  const name = meant && nameOf(meant);
  if (name) refuse("no-main", name, { mend: [replace(name, "main")] });
  if (need) refuse("no-main", r.root);
}
