// The top level of a program in C or C++, and what its linker needs.
import { macroMeaning, usedMacros } from "../../lower/c/macros.js";
import { replace } from "../../parse/edit.js";
import { attempt, isFault, type Problem, Stop } from "../../parse/problem.js";
import { isSlip } from "../../parse/slip.js";
import type { Syntax } from "../../parse/tree.js";
import { valueIn } from "../calls.js";
import type { Typed } from "../meaning.js";
import { refuse } from "../refuse.js";
import type { Need } from "../resolver.js";
import { cFit, decayed } from "./conversions.js";
import { defineEnum, defineRecord } from "./declarations.js";
import { cExpression, isTruth } from "./expressions.js";
import { defineFunction } from "./functions.js";
import { HEADER_OF } from "./headers.js";
import { C_LIBRARY } from "./library.js";
import { CResolver, nameOf } from "./resolver.js";
import { cStatement } from "./statements.js";
import { typeOf } from "./types.js";

const ONLY_IN_CPP =
  /^(?:(?:abstract_)?reference_declarator|class_specifier|access_specifier|qualified_identifier|template_\w+|using_declaration|alias_declaration|new_expression|delete_expression|for_range_loop|optional_parameter_declaration|placeholder_type_specifier|throw_statement|this)$/;
const CPP_WORDS = ["and", "or", "not", "nullptr", "constexpr"];
/** GCC's own macros and keywords. */
const COMPILER_NAMES = /^(?:unix|linux|asm|typeof|__\w+__)$/;
const DIRECTIVES = ["#include", "#define"];
const OTHER_DIRECTIVES = /^#\s*(?:undef|error|warning|line|import|include_next|ident|embed|using|\d+)\b/;

class CRules extends CResolver {
  expression = (node: Syntax): Typed => cExpression(this, node);
  statement = (node: Syntax): void => cStatement(this, node);
  condition = (node: Syntax): Typed => valueIn(this, node, isTruth, "bool");
  fit = (given: Typed, type: string): number => cFit(this, given, type);
  tagged = (node: Syntax): string => (node.has("enum") ? defineEnum : defineRecord)(this, node);
  views = (type: string): string[] => C_LIBRARY.lineage(decayed(type));
}

/** A program that only C++ accepts may well be compiled as C++, whatever its headers are. */
export function resolveC(root: Syntax, need?: Need): undefined {
  const r = new CRules(root, true, true);
  const asC = attempt(() => resolve(r, need));
  if (!asC) return;
  const asCpp = attempt(() => resolve(new CRules(root, false, true), need));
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
  resolve(new CRules(root, false, false), need);

function isOnlyInCpp(node: Syntax): unknown {
  const { type, parent = node } = node;
  if (ONLY_IN_CPP.test(type) || CPP_WORDS.some((word) => node.has(word))) return true;
  const isMethod = node.find("function_declarator")?.first.type === "field_identifier";
  if (parent.type === "field_declaration_list")
    return isMethod || node.find("body") || node.find("default_value");
  if (type !== "initializer_list") return false;
  return parent.type === "init_declarator"
    ? !parent.has("=")
    : !/^(?:initializer|compound)_/.test(parent.type);
}

function resolve(r: CResolver, need?: Need): undefined {
  const { root, isC } = r;
  const ofCpp = isC && (r.headers.firstOfCpp ?? root.descendants().find(isOnlyInCpp));
  if (ofCpp) refuse("misplaced", ofCpp);
  for (const node of root.descendants()) if (COMPILER_NAMES.test(node.text)) node.declineAs(node.text);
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
  const problem = attempt(() => {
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
    for (const { node, hasBody, parameters } of overloads) {
      // The copy frees what the original still holds, and destructors are not run.
      if (parameters.some((type) => r.freeing.has(type))) node?.decline();
      const call = hasBody ? undefined : r.calls.find(({ declared }) => declared === node);
      if (!call || !node) continue;
      if (!r.isWhole || HEADER_OF.get(node.text)?.endsWith(".h")) node.decline();
      const other = latest && overloads.find((it) => it.hasBody)?.node;
      refuse(other ? "conflict" : "no-body", other ?? node);
    }
  }
  for (const { node } of r.undefinedStatics) node?.decline();
}

function checkEntry(r: CResolver, need?: Need): void {
  const definitions = r.root.all("function_definition");
  const [main, second] = r.linked.get("main")?.overloads ?? [];
  const isEntry = (parameters: string[]): boolean =>
    /^(?:|any|int,(?:const )?char\*\*)$/.test(parameters.join());
  if (second?.node) refuse("twice", second.node);
  if (main?.node && !r.isC && (main.returns !== "int" || !isEntry(main.parameters))) {
    const named = definitions.find((it) => nameOf(it)?.text === "main")?.find("type");
    const mend = named && main.returns !== "int" ? [replace(named, "int")] : undefined;
    // Microsoft's compiler takes `void main`, and GCC only warns of odd parameters.
    const compilersDiffer = /^(?:void|int)$/.test(main.returns);
    refuse("declaration", main.node, { needs: "int main()", mend, compilersDiffer });
  }
  if (r.isWhole) return;
  const meant = definitions.find((definition) => {
    const name = nameOf(definition)?.text ?? "";
    const [signature] = r.linked.get(name)?.overloads ?? [];
    const isCalled = r.calls.some(({ declared }) => declared === signature?.node);
    const looksLikeIt =
      isSlip(name, "main") || (!r.headers.isEmpty && /return 0;\s*\}$/.test(definition.text));
    return signature && isEntry(signature.parameters) && !isCalled && looksLikeIt;
  });
  const name = meant && nameOf(meant);
  if (name) refuse("no-main", name, { mend: [replace(name, "main")] });
  if (need) refuse("no-main", r.root);
}
