import type { Syntax } from "../../parse/tree.js";
import {
  assignment,
  blockOf,
  callOf,
  functionOf,
  library,
  lowerBlock,
  memberOf,
  nameOf,
  returning,
  statementOf,
  untyped,
} from "../build.js";
import { commonStatement, each } from "../control.js";
import type { Block, ClassMember, CodePart, CodeStatement, FunctionDefinition, Try } from "../form.js";
import { namesSetBy, walk } from "../walk.js";
import { expression, parameter } from "./expressions.js";

/** The special methods that a run calls when Python would. */
const SPECIAL_METHODS = /^__(?:init|str|repr|len)__$/;

const CACHE = /^(?:functools\.)?(?:(cache)|lru_cache(?:\((?:maxsize ?= ?)?(None|\d*)\))?)$/;
const DEFAULT_CACHE_SIZE = 128;

export const lowerPython = (root: Syntax): CodeStatement[] => block(root).body;

const lower = { expression, statement };
const block = (node: Syntax): Block => lowerBlock(node, statement);

function statement(node: Syntax): CodeStatement[] {
  const at = node.range;
  switch (node.type) {
    case "pass_statement":
    case "global_statement":
    case "nonlocal_statement":
    case "future_import_statement":
      return [];
    case "expression_statement":
      // `n: int` alone only says a type.
      if (node.first.type === "assignment" && !node.first.find("right")) return [];
      return node.children.map((child) =>
        child.type === "yield" ? yielding(child) : statementOf(node, expression(child)),
      );
    case "if_statement":
      return [branches(node, node.all("alternative"))];
    case "while_statement":
    case "for_statement":
      if (node.find("alternative")) node.decline();
      if (node.has("while")) return commonStatement(node, lower);
      return each(node, lower, expression(node.need("right")), [], expression(node.need("left")));
    case "raise_statement":
      return node.text.includes("SystemExit") ? node.decline() : [{ kind: "throw", ...at }];
    case "assert_statement": {
      const test = expression(node.first);
      return [{ kind: "if", ...at, test, body: blockOf(node, []), otherwise: { kind: "throw", ...at } }];
    }
    case "delete_statement": {
      const target = expression(node.first);
      if (target.kind !== "index") node.decline();
      return [statementOf(node, callOf(node, memberOf(node, target.object, "pop"), [target.index]))];
    }
    case "try_statement":
      return [attempt(node)];
    case "import_statement":
    case "import_from_statement":
      return imports(node);
    case "function_definition":
      return [definition(node)];
    case "decorated_definition": {
      const [, isUnlimited, size] = CACHE.exec(node.first.first.text) ?? node.decline();
      if (node.children.length > 2 || node.last.type !== "function_definition" || size === "0")
        node.decline();
      const cacheSize = isUnlimited || size === "None" ? Infinity : Number(size || DEFAULT_CACHE_SIZE);
      return [{ ...definition(node.last), cacheSize }];
    }
    case "class_definition":
      return [classDefinition(node)];
    default:
      return commonStatement(node, lower);
  }
}

function branches(node: Syntax, [next, ...rest]: Syntax[]): CodeStatement {
  if (node.type === "else_clause") return block(node.need("body"));
  const end = (rest.at(-1) ?? next ?? node).end;
  const test = expression(node.need("condition"));
  const body = block(node.need("consequence"));
  return { kind: "if", ...node.range, end, test, body, otherwise: next && branches(next, rest) };
}

function attempt(node: Syntax): Try {
  const handlers = node.all("except_clause").map((clause) => {
    const [classes, name] = clause.find("value")?.text.split(/\sas\s+/) ?? [];
    return { catches: classes?.match(/\w+/g) ?? [], name, body: block(clause.last) };
  });
  const [otherwise, last] = ["else_clause", "finally_clause"].map((type) =>
    node.maybe(type, (it) => block(it.last)),
  );
  return { kind: "try", ...node.range, body: block(node.first), handlers, otherwise, last };
}

/** An import binds a name to a part of the library, which is declined when it is used if it has no row. */
function imports(node: Syntax): CodeStatement[] {
  const module = node.find("module_name")?.text;
  if (node.find("wildcard_import") && module !== "typing") node.decline();
  return node.all("name").map((imported) => {
    const alias = imported.find("alias");
    const path = imported.first.text;
    const row = module ? `${module}.${path}` : path;
    return statementOf(node, assignment(node, nameOf(alias ?? imported.first), "=", library(imported, row)));
  });
}

function definition(node: Syntax): FunctionDefinition {
  const given = node.need("parameters");
  const star = given.find("keyword_separator");
  const parameters = given.children
    .filter((child) => child !== star)
    .map((child) => ({ ...parameter(child), isKeywordOnly: star && child.start > star.start }));
  const body = block(node.need("body"));
  const own = ownSyntax(node.need("body"));
  const outer = own.filter(({ type }) => type === "global_statement" || type === "nonlocal_statement");
  const notLocal = new Set([
    ...outer.flatMap(({ children }) => children.map(({ text }) => text)),
    ...parameters.map(({ name }) => name),
  ]);
  const locals = [...new Set(namesSetBy(body))].filter((name) => !notLocal.has(name));
  const lowered = { ...functionOf(node, node.need("name").text, parameters, body), locals };
  return own.some(({ type }) => type === "yield") ? generator(node, lowered) : lowered;
}

/** A generator is run to its end at once, which cannot be seen if it touches only its own variables. */
function generator(node: Syntax, lowered: FunctionDefinition): FunctionDefinition {
  const { name, parameters, locals, body } = lowered;
  const own = new Set(["len", "range", name, ...locals, ...parameters.map((parameter) => parameter.name)]);
  const isSeen = (part: CodePart): boolean =>
    part.kind === "name" ? !own.has(part.name) : /^(?:member|index|loop|unfollowed)$/.test(part.kind);
  if (walk(body).some(isSeen)) node.decline();
  const items = { style: "generator", locals: [], loop: body };
  return { ...lowered, body: returning(node.last, { kind: "comprehension", ...node.last.range, ...items }) };
}

function yielding(node: Syntax): CodeStatement {
  const value = expression(node.first);
  if (!node.has("from")) return { kind: "yield", ...node.range, value };
  const item = nameOf(node, "yield");
  const body: CodeStatement = { kind: "yield", ...node.range, value: item };
  return { kind: "each", ...node.range, variables: [], target: item, items: value, body };
}

function ownSyntax(node: Syntax): Syntax[] {
  return node.type === "function_definition" ? [] : [node, ...node.children.flatMap(ownSyntax)];
}

function classDefinition(node: Syntax): CodeStatement {
  const name = node.need("name").text;
  if (node.find("superclasses")?.children.some(({ text }) => text !== "object")) node.decline();
  const members = node.need("body").children.flatMap((member): ClassMember[] => {
    if (member.type === "pass_statement" || member.first.type === "string") return [];
    if (member.type !== "expression_statement") return [method(member, name)];
    const field = member.first.need("left");
    if (field.type !== "identifier" || member.first.type !== "assignment") member.decline();
    return [{ ...untyped(member, field.text, expression(member.first.need("right"))), isStatic: true }];
  });
  return { kind: "class", ...node.range, name, members };
}

function method(node: Syntax, owner: string): FunctionDefinition {
  if (node.children.length === 2 && node.find("decorator")?.first.text === "staticmethod")
    return { ...definition(node.last), owner, isStatic: true };
  if (node.type !== "function_definition") node.decline();
  const lowered = definition(node);
  const [self, ...parameters] = lowered.parameters;
  if (!self || (/^__\w+__$/.test(lowered.name) && !SPECIAL_METHODS.test(lowered.name))) node.decline();
  return { ...lowered, owner, self: self.name, parameters, isConstructor: lowered.name === "__init__" };
}
