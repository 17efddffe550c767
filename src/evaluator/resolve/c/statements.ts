import { Stop } from "../../parse/problem.js";
import type { Syntax } from "../../parse/tree.js";
import { requireType, valueIn } from "../calls.js";
import { addCase, COMMON_STATEMENTS, repeated, type StatementRules, statements } from "../flow.js";
import { argumentsOf, type Typed } from "../meaning.js";
import { refuse } from "../refuse.js";
import { declaredAs, isWhole } from "./conversions.js";
import { alias, declaration, deduce } from "./declarations.js";
import { C_LIBRARY } from "./library.js";
import { followed } from "./members.js";
import { libraryMeaning } from "./names.js";
import type { CResolver } from "./resolver.js";
import { baseType, declared, typeOf } from "./types.js";

const STATEMENTS: StatementRules<CResolver> = {
  ...COMMON_STATEMENTS,
  expression_statement: (r, node) => statements(r, node.children),
  declaration,
  type_definition: alias,
  alias_declaration: alias,
  struct_specifier: typeOf,
  class_specifier: typeOf,
  enum_specifier: typeOf,
  using_declaration: using,
  return_statement: returned,
  throw_statement: (r, node) => r.value(node.first),
  for_range_loop: (r, node) => r.scoped(() => each(r, node)),
  switch_statement: choice,
  case_statement: (r, node) =>
    r.jumps.some(({ continues }) => !continues) ? node.decline() : refuse("misplaced", node),
  // GCC's C has nested functions.
  function_definition: (r, node) => (r.isC ? node.decline() : refuse("misplaced", node)),
};

/** The start and the step of a `for` are bare expressions. */
export function cStatement(r: CResolver, node: Syntax): void {
  const check = STATEMENTS[node.type];
  if (check) return void check(r, node);
  // As in `cout << n, endl;`.
  const { isType, type } = r.expression(node);
  if (isType || type === "manipulator") node.decline();
}

function using(r: CResolver, node: Syntax): void {
  const { text } = node.first;
  const scope = r.scopes.at(-1);
  if (node.has("namespace") && /^(?:std|(?:std::)?chrono)$/.test(text))
    scope?.set(`using ${text.replace("std::", "")}`, { type: "void" });
  else if (node.has("namespace")) text.includes(":") ? node.decline() : r.unknown(node.first, ["std"]);
  else if (!/^std::\w+$/.test(text)) text === "std" ? refuse("misplaced", node) : node.decline();
  else scope?.set(`using ${node.first.last.text}`, libraryMeaning(r, node.first.last, "type", true));
}

function returned(r: CResolver, node: Syntax): void {
  const { returns, node: name = node } = r.routine ?? node.decline();
  const [value] = node.children;
  const named = value?.has("&") ? value.first : value;
  const local = named && r.find(named.text);
  if (local?.isLocal && returns.endsWith("*") && (named === value ? /\]$/ : /[^&]$/).test(local.type))
    throw new Stop({ kind: "undefined", crash: "freed", name: named?.text, line: node.line });
  const givesNothing = !value || (returns === "void" && r.expression(value).type === "void");
  if (value && returns !== "void") requireType(r, r.value(value), returns);
  // Many compilers of C only warn.
  else if (givesNothing !== (returns === "void") && !r.isC)
    refuse(value ? "return-value" : "no-return", node, { name: name.text });
}

function itemOf(items: Typed): Typed {
  const { node, type, isConstant } = items;
  const start = type.endsWith("]") ? type : C_LIBRARY.member(type, "begin")?.overloads?.[0]?.returns;
  const item = start && followed({ node, type: start });
  if (item) return { ...item, isConstant: item.isConstant || isConstant };
  if (items.items?.[0]) return { ...items.items[0], isConstant: true };
  return type.startsWith("struct")
    ? node.decline()
    : refuse("type", node, { found: type, needs: `vector<${argumentsOf(type)[0] ?? "int"}>` });
}

function each(r: CResolver, node: Syntax): void {
  const items = r.value(node.need("right"));
  const item = itemOf(items);
  const found = declared(r, node.need("declarator"), baseType(r, node));
  // The items of a `vector<bool>` are bits, to which nothing can refer.
  if (items.type === "vector<bool>" && /^(?:auto|bool)&$/.test(found.type)) node.decline();
  const name = found.name ?? node.decline();
  if (/\bauto\b/.test(found.type)) deduce(r, found, item);
  else {
    requireType(r, { ...item, node: name }, found.type);
    r.declareVariable(name, { type: found.type });
  }
  repeated(r, node.last);
}

function choice(r: CResolver, node: Syntax): void {
  const whole = (test: Syntax): Typed => valueIn(r, test, isWhole);
  whole(node.need("condition"));
  const seen = new Set<unknown>();
  r.jumps.push({ breaks: [] });
  r.scoped(() => {
    for (const label of node.need("body").children) {
      if (label.type !== "case_statement") label.decline();
      // C++ lets no jump pass a variable that is given a value.
      const passed = [...(r.scopes.at(-1)?.values() ?? [])].find(
        ({ hasValue, type }) => hasValue || /^string$|>$/.test(declaredAs(label, type).type),
      );
      if (passed && !r.isC) refuse("misplaced", label);
      addCase(seen, label, label.maybe("value", whole));
      statements(r, label.children.slice(label.all("value").length));
    }
  });
  r.jumps.pop();
}
