import type { Syntax } from "../../parse/tree.js";
import { refuseType, requireType } from "../calls.js";
import {
  addCase,
  COMMON_STATEMENTS,
  joined,
  repeated,
  type StatementRules,
  statements,
  UNREACHED,
} from "../flow.js";
import { argumentsOf, baseOf, type Meaning } from "../meaning.js";
import { refuse } from "../refuse.js";
import type { Flow } from "../resolver.js";
import { exceptionType, isA, isChecked, raise } from "./exceptions.js";
import { assign } from "./expressions.js";
import type { JavaResolver } from "./resolver.js";
import {
  isPrimitive,
  isWhole,
  lineageOf,
  promoted,
  typeOf,
  unboxed,
  valueType,
  withDimensions,
} from "./types.js";

const ACTIONS = /^(?:assignment_expression|update_expression|method_invocation|object_creation_expression)$/;

const STATEMENTS: StatementRules<JavaResolver> = {
  ...COMMON_STATEMENTS,
  expression_statement: (r, { first }) => (first.type === "switch_expression" ? choice : action)(r, first),
  local_variable_declaration: (r, node) => node.all("declarator").map((it) => local(r, node, it)),
  enhanced_for_statement: (r, node) => r.scoped(() => each(r, node)),
  switch_expression: choice,
  try_statement: attempt,
  try_with_resources_statement: attempt,
  assert_statement: (r, node) => [r.condition(node.first), r.value(node.last)],
  return_statement: returned,
  throw_statement: thrown,
};

/** The start and the step of a `for` are bare expressions. */
export function javaStatement(r: JavaResolver, node: Syntax): void {
  const check = STATEMENTS[node.type];
  if (check && !r.flow.isReached) refuse("unreachable", node);
  (check ?? action)(r, node);
}

function action(r: JavaResolver, node: Syntax): void {
  r.expression(node);
  if (!ACTIONS.test(node.type)) refuse("not-statement", node);
}

function thrown(r: JavaResolver, node: Syntax): void {
  const given = r.value(node.first);
  requireType(r, given, "Throwable");
  // Throwing what was caught throws only what its `try` could.
  if (given.meaning && isChecked(r, given.type)) node.decline();
  raise(r, node, given.type);
  r.flow = UNREACHED;
}

function returned(r: JavaResolver, node: Syntax): void {
  const { returns, node: name = node } = r.routine ?? node.decline();
  const [value] = node.children;
  if ((returns === "void") !== (value === undefined))
    refuse(value ? "return-value" : "no-return", node, { name: name.text });
  if (value) assign(r, value, returns);
  if (r.flow.unset.some(({ owner }) => owner)) node.decline();
  r.flow = UNREACHED;
}

/** Declares a local variable or a parameter, which may not hide another. */
export function declareLocal(r: JavaResolver, node: Syntax, name: Syntax, type: string): Meaning {
  const modifiers = node.find("modifiers");
  if (modifiers && modifiers.text !== "final") refuse("misplaced", modifiers);
  const hidden = r.find(name.text);
  if (hidden && hidden.owner === undefined) refuse("twice", name);
  return r.declare(name, { type, isConstant: modifiers !== undefined });
}

function local(r: JavaResolver, node: Syntax, declarator: Syntax): Meaning {
  const value = declarator.find("value");
  const named = node.need("type");
  const name = declarator.need("name");
  if (named.text === "var") {
    if (!value || /^(?:null_literal|array_init)/.test(value.type) || node.all("declarator").length > 1)
      refuse("misplaced", named);
    return declareLocal(r, node, name, r.value(value).type);
  }
  const type = withDimensions(valueType(r, named), declarator.find("dimensions"));
  const meaning = declareLocal(r, node, name, type);
  r.flow = { ...r.flow, unset: [...r.flow.unset, meaning] };
  if (value) initialize(r, meaning, value);
  return meaning;
}

export function initialize(r: JavaResolver, meaning: Meaning, node: Syntax): void {
  const { value } = assign(r, node, meaning.type);
  if (meaning.isConstant && (isPrimitive(meaning.type) || meaning.type === "String")) meaning.value = value;
  r.flow = { ...r.flow, unset: r.flow.unset.filter((other) => other !== meaning) };
}

function each(r: JavaResolver, node: Syntax): void {
  const items = r.value(node.need("value"));
  const iterable = lineageOf(r, items.type).find((type) => baseOf(type) === "Iterable");
  if (!iterable && !items.type.endsWith("[]")) refuseType(items, "Iterable");
  const item = iterable
    ? (argumentsOf(iterable)[0] ?? "").replace(/^\$\w/, "Object")
    : items.type.slice(0, -2);
  const named = node.need("type");
  const type = named.text === "var" ? item : withDimensions(valueType(r, named), node.find("dimensions"));
  requireType(r, { node: node.need("name"), type: item }, type);
  declareLocal(r, node, node.need("name"), type);
  const before = r.flow;
  r.flow = joined(before, ...repeated(r, node.find("body")));
}

function choice(r: JavaResolver, node: Syntax): void {
  const { type, node: given } = r.value(node.need("condition"));
  const constants = lineageOf(r, type).includes("Enum") ? r.classes.get(type)?.members : undefined;
  if (!constants && type !== "String" && !(isWhole(type) && promoted(type) === "int"))
    refuse("type", given, { found: type, needs: "int" });
  const before = r.flow;
  const seen = new Set<unknown>();
  const breaks: Flow[] = [];
  r.jumps.push({ breaks });
  r.flow = UNREACHED;
  r.scoped(() => {
    for (const group of node.need("body").children) {
      for (const label of group.all("switch_label")) {
        if (label.has("default")) addCase(seen, label);
        for (const test of label.children) {
          if (constants && !constants.has(test.text)) test.decline();
          addCase(seen, label, constants ? { node: test, type, value: NaN } : assign(r, test, unboxed(type)));
        }
      }
      // A variable of an earlier case is in scope, but a jump to this one skips its value.
      r.flow = joined(r.flow, before, { ...before, unset: [...(r.scopes.at(-1)?.values() ?? [])] });
      statements(r, group.children.slice(group.all("switch_label").length));
      if (group.type !== "switch_rule") continue;
      breaks.push(r.flow);
      r.flow = UNREACHED;
    }
  });
  r.jumps.pop();
  r.flow = joined(r.flow, ...breaks, seen.has(undefined) ? UNREACHED : before);
}

function attempt(r: JavaResolver, node: Syntax): void {
  const clauses = node.all("catch_clause");
  const typesOf = (clause: Syntax): Syntax[] => clause.first.need("catch_type").children;
  const catches = clauses.flatMap(typesOf).map((type) => exceptionType(r, type));
  const thrown: string[] = [];
  const before = r.flow;
  r.attempts.push({ catches, thrown });
  r.scoped(() => {
    for (const resource of node.find("resources")?.children ?? []) {
      const { type } = local(r, resource, resource);
      if (!/(?:Scanner|Reader|Writer|Stream)$/.test(type)) resource.decline();
      if (!/^(?:Scanner|Print)/.test(type)) raise(r, resource, "IOException");
    }
    r.statement(node.need("body"));
  });
  r.attempts.pop();

  for (const [index, named] of clauses.flatMap(typesOf).entries()) {
    const type = catches[index] ?? "";
    if (catches.slice(0, index).some((earlier) => isA(r, type, earlier))) refuse("unreachable", named);
    const mayBeThrown = [...thrown, "RuntimeException"].some((it) => isA(r, it, type) || isA(r, type, it));
    if (isChecked(r, type) && !mayBeThrown) refuse("never-thrown", named);
  }
  const ends = [r.flow];
  const after = (block: Syntax): Flow => {
    r.flow = before;
    r.statement(block);
    return r.flow;
  };
  for (const clause of clauses) {
    const [only, other] = typesOf(clause);
    r.scoped(() => {
      declareLocal(r, clause.first, clause.first.last, only && !other ? typeOf(r, only) : "Exception");
      ends.push(after(clause.last));
    });
  }
  const end = joined(...ends);
  const last = node.maybe("finally_clause", (clause) => after(clause.last));
  r.flow = last
    ? { isReached: end.isReached && last.isReached, unset: end.unset.filter((it) => last.unset.includes(it)) }
    : end;
}
