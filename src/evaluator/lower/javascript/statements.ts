import type { Syntax } from "../../parse/tree.js";
import {
  assignment,
  functionOf,
  libraryCall,
  literal,
  lowerBlock,
  nameOf,
  returning,
  statementOf,
  untyped,
} from "../build.js";
import { commonStatement, each } from "../control.js";
import type { CodeStatement, Declaration, Expression, FunctionDefinition } from "../form.js";
import { UNDEFINED } from "../types.js";
import { namesBoundBy } from "../walk.js";
import { type JavaScriptLowering, javaScriptExpression, nameLambda } from "./expressions.js";

const lower: JavaScriptLowering = { expression, statement, function: definition };

export const lowerJavaScript = (root: Syntax): CodeStatement[] => lowerBlock(root, statement).body;

/** The names that `var` declares in a function's body or at the top level. */
export function varsOf(node: Syntax): string[] {
  if (/function|^method_definition$/.test(node.type)) return [];
  const targets = node.type === "variable_declaration" ? node.children : node.has("var") ? [node] : [];
  const names = targets.flatMap(({ first }) => first.text.match(/[\p{L}\w$]+/gu) ?? []);
  return [...names, ...node.children.flatMap(varsOf)];
}

function expression(node: Syntax): Expression {
  return javaScriptExpression(node, lower);
}

function statement(node: Syntax): CodeStatement[] {
  const at = node.range;
  switch (node.type) {
    case "export_statement":
      return node.maybe("declaration", statement) ?? [];
    case "expression_statement":
      return /^(?:module\.)?exports(?:\.\w+)?\s*=[\w{}\s,:]*;?$/.test(node.text)
        ? []
        : commonStatement(node, lower);
    case "lexical_declaration":
    case "variable_declaration":
      return node.children.flatMap((declarator) => variables(node, declarator));
    case "function_declaration":
      return [definition(node, node.first.text)];
    case "class_declaration":
      return [classDefinition(node)];
    case "for_in_statement": {
      const target = expression(node.need("left"));
      const right = expression(node.need("right"));
      const items = node.has("of") ? right : libraryCall(node, "Object.keys", [right]);
      const variables =
        node.has("let") || node.has("const") ? declaredBy(node.first, target, node.has("const")) : [];
      return each(node, lower, items, variables, target);
    }
    case "try_statement": {
      const block = (clause: Syntax): CodeStatement => lowerBlock(clause.need("body"), statement);
      const handlers = node
        .all("handler")
        .map((clause) => ({ catches: [], name: clause.find("parameter")?.text, body: block(clause) }));
      return [{ kind: "try", ...at, body: block(node), handlers, last: node.maybe("finalizer", block) }];
    }
    default:
      return commonStatement(node, lower);
  }
}

function variables(node: Syntax, declarator: Syntax): CodeStatement[] {
  const target = expression(declarator.first);
  const value = declarator.maybe("value", expression);
  nameLambda(value, target);
  const assigned = value ? [statementOf(node, assignment(declarator, target, "=", value))] : [];
  if (node.has("var")) return assigned;
  if (target.kind !== "name") return [...declaredBy(node, target), ...assigned];
  return [
    { ...untyped(node, target.name, value ?? literal(declarator, UNDEFINED)), isConstant: node.has("const") },
  ];
}

function declaredBy(node: Syntax, pattern: Expression, isConstant = node.has("const")): Declaration[] {
  return namesBoundBy(pattern).map((name) => ({ ...untyped(node, name), isConstant }));
}

function definition(node: Syntax, name: string): FunctionDefinition {
  if (["async", "*", "get", "set"].some((token) => node.has(token))) node.decline();
  const unpacking: CodeStatement[] = [];
  const parameters = (node.find("parameters")?.children ?? node.all("parameter")).map((parameter) => {
    if (/^(?:array|object)_pattern$/.test(parameter.type)) {
      // The pattern's own text names the argument, which the body then unpacks.
      const pattern = expression(parameter);
      unpacking.push(
        ...declaredBy(parameter, pattern),
        statementOf(parameter, assignment(parameter, pattern, "=", nameOf(parameter))),
      );
      return untyped(parameter, parameter.text);
    }
    const named = parameter.type === "assignment_pattern" ? parameter.first : parameter;
    return named.type === "identifier"
      ? untyped(parameter, named.text, parameter.maybe("right", expression))
      : parameter.decline();
  });
  const given = node.need("body");
  const body =
    given.type === "statement_block" ? lowerBlock(given, statement) : returning(given, expression(given));
  body.body.unshift(...unpacking);
  const locals = varsOf(given).filter((local) => parameters.every((parameter) => parameter.name !== local));
  const self = node.type === "arrow_function" ? undefined : "this";
  const seesItself = node.type === "function_expression" && name !== "";
  return { ...functionOf(node, name, parameters, body), locals, self, seesItself };
}

function classDefinition(node: Syntax): CodeStatement {
  if (node.find("class_heritage")) node.decline();
  const owner = node.first.text;
  const members = node.last.children.map((member) => {
    const name = member.first.type.endsWith("property_identifier") ? member.first.text : member.decline();
    const isStatic = member.has("static");
    if (member.type === "method_definition")
      return { ...definition(member, name), owner, isStatic, isConstructor: name === "constructor" };
    const value = member.maybe("value", expression) ?? literal(member, UNDEFINED);
    return { ...untyped(member, name, value), isStatic };
  });
  return { kind: "class", ...node.range, name: owner, members };
}
