import type { Syntax } from "../../parse/tree.js";
import {
  blockOf,
  callOf,
  functionOf,
  literal,
  lowerBlock,
  memberOf,
  nameOf,
  statementOf,
  untyped,
} from "../build.js";
import { commonStatement, each } from "../control.js";
import type { ClassMember, CodeStatement, Declaration, Expression, Switch, Try } from "../form.js";
import { VOID } from "../types.js";
import { type JavaLowering, javaExpression, javaType, NAMED_TYPES, withDimensions } from "./expressions.js";

const hasModifier = (node: Syntax, word: string): boolean => node.find("modifiers")?.has(word) ?? false;

const enumConstant = (name: Syntax): Expression =>
  literal(name, { kind: "text", value: name.text, isEnum: true });

export function lowerJava(root: Syntax): CodeStatement[] {
  const namesOf = (kind: string): Set<string> =>
    new Set(root.descendants().flatMap((node) => (node.type === kind ? [node.need("name").text] : [])));
  const lower: JavaLowering = {
    expression: (node) => javaExpression(node, lower),
    statement: (node) => statement(node, lower),
    numberType: (spelling) => NAMED_TYPES.get(spelling),
    classes: namesOf("class_declaration"),
    constants: namesOf("enum_constant"),
  };
  return root.children.flatMap((node): CodeStatement[] => {
    if (/^(?:package|import)_declaration$/.test(node.type)) return [];
    // Methods are often pasted without their class.
    return /_declaration$/.test(node.type) ? member(node, undefined, lower) : lower.statement(node);
  });
}

function member(node: Syntax, owner: string | undefined, lower: JavaLowering): ClassMember[] {
  switch (node.type) {
    case "field_declaration":
    case "local_variable_declaration":
      return variables(node, lower);
    case "method_declaration":
    case "constructor_declaration":
      return [method(node, owner, lower)];
    case "class_declaration": {
      const name = node.need("name").text;
      const members = node.need("body").children.flatMap((child) => member(child, name, lower));
      return [{ kind: "class", ...node.range, name, members }];
    }
    case "enum_declaration": {
      const members = node.need("body").children.map((it) => {
        if (it.type !== "enum_constant" || it.children.length > 1) it.decline();
        return { ...untyped(it, it.text, enumConstant(it)), isStatic: true };
      });
      return [{ kind: "class", ...node.range, name: node.need("name").text, members }];
    }
    default:
      return node.decline();
  }
}

function method(node: Syntax, owner: string | undefined, lower: JavaLowering): ClassMember {
  const named = node.find("type");
  const name = node.need("name").text;
  const given = node
    .need("parameters")
    .children.filter((it) => name !== "main" || it.type !== "spread_parameter");
  const parameters = given.map((parameter) => variable(parameter, parameter, lower));
  return {
    ...functionOf(node, name, parameters, lowerBlock(node.need("body"), lower.statement)),
    returns: named ? javaType(named, lower.classes) : VOID,
    returnsRange: named?.range,
    owner,
    isStatic: hasModifier(node, "static"),
    isConstructor: !named,
  };
}

function variables(node: Syntax, lower: JavaLowering): Declaration[] {
  return node.all("declarator").map((declarator) => variable(node, declarator, lower));
}

function variable(node: Syntax, declarator: Syntax, lower: JavaLowering): Declaration {
  const named = node.need("type");
  const type = withDimensions(javaType(named, lower.classes), declarator.find("dimensions"));
  const value =
    node.type === "enhanced_for_statement" ? undefined : declarator.maybe("value", lower.expression);
  const isConstant = hasModifier(node, "final") && value !== undefined;
  const traits = { type, typeRange: named.range, isStatic: hasModifier(node, "static"), isConstant };
  return { ...untyped(node, declarator.need("name").text, value), ...traits };
}

function statement(node: Syntax, lower: JavaLowering): CodeStatement[] {
  switch (node.type) {
    case "local_variable_declaration":
      return variables(node, lower);
    case "assert_statement":
      return [];
    case "enhanced_for_statement":
      return each(node, lower, lower.expression(node.need("value")), [variable(node, node, lower)]);
    case "switch_expression":
      return [choice(node, lower)];
    case "try_statement":
    case "try_with_resources_statement":
      return [attempt(node, lower)];
    default:
      return commonStatement(node, lower);
  }
}

function choice(node: Syntax, lower: JavaLowering): Switch {
  const test = (label: Syntax): Expression =>
    lower.constants.has(label.text) ? enumConstant(label) : lower.expression(label);
  const cases = node.need("body").children.flatMap((group) => {
    const body = group.children.filter(({ type }) => type !== "switch_label").flatMap(lower.statement);
    if (group.type === "switch_rule") body.push({ kind: "break", ...group.range });
    const tests = group
      .all("switch_label")
      .flatMap((label) => (label.has("default") ? [undefined] : label.children.map(test)));
    return tests.map((test, index) => ({ test, body: index === tests.length - 1 ? body : [] }));
  });
  return { kind: "switch", ...node.range, value: lower.expression(node.need("condition")), cases };
}

function attempt(node: Syntax, lower: JavaLowering): Try {
  const block = (child: Syntax): CodeStatement => lowerBlock(child, lower.statement);
  let body = block(node.need("body"));
  // Closing a writer is what prints its text.
  for (const resource of node.find("resources")?.children.toReversed() ?? []) {
    const declared = variable(resource, resource, lower);
    const close = memberOf(resource, nameOf(resource, declared.name), "close");
    const last = statementOf(resource, callOf(resource, close, []));
    body = blockOf(node, [declared, { kind: "try", ...node.range, body, handlers: [], last }]);
  }
  const handlers = node.all("catch_clause").map(({ first, last }) => ({
    catches: first.need("catch_type").children.map(({ text }) => text.replace(/^.*\./, "")),
    name: first.last.text,
    body: block(last),
  }));
  const last = node.maybe("finally_clause", (clause) => block(clause.last));
  return { kind: "try", ...node.range, body, handlers, last };
}
