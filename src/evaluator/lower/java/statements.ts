import type { Syntax } from "../../parse/tree.js";
import { blockOf, lowerBlock, nameOf, single, statementOf, textLiteral, untyped } from "../build.js";
import { commonStatement } from "../control.js";
import type {
  ClassDefinition,
  CodeStatement,
  Declaration,
  Expression,
  FunctionDefinition,
  Switch,
  Try,
} from "../form.js";
import { VOID } from "../types.js";
import { type JavaLowering, javaExpression, javaType, NAMED_TYPES, withDimensions } from "./expressions.js";

const hasModifier = (node: Syntax, word: string): boolean => node.find("modifiers")?.has(word) ?? false;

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

function member(node: Syntax, owner: string | undefined, lower: JavaLowering): ClassDefinition["members"] {
  switch (node.type) {
    case "field_declaration":
    case "local_variable_declaration":
      return variables(node, lower);
    case "method_declaration":
    case "constructor_declaration":
      return [method(node, owner, lower)];
    case "class_declaration": {
      const name = node.need("name").text;
      return [
        {
          kind: "class",
          ...node.range,
          name,
          members: node.need("body").children.flatMap((child) => member(child, name, lower)),
        },
      ];
    }
    case "enum_declaration": {
      // A plain constant prints and compares as its name does.
      const members = node
        .need("body")
        .children.map((constant) =>
          constant.type === "enum_constant" && constant.children.length === 1
            ? { ...untyped(constant, constant.text, textLiteral(constant, constant.text)), isStatic: true }
            : constant.decline(),
        );
      return [{ kind: "class", ...node.range, name: node.need("name").text, members }];
    }
    default:
      return node.decline();
  }
}

function method(node: Syntax, owner: string | undefined, lower: JavaLowering): FunctionDefinition {
  const named = node.find("type");
  const name = node.need("name").text;
  const isMain = name === "main";
  const given = node
    .need("parameters")
    .children.filter(({ type }) => !(isMain && type === "spread_parameter"));
  return {
    kind: "function",
    ...node.range,
    name,
    parameters: given.map((parameter) => variable(parameter, parameter, lower)),
    returns: named ? javaType(named, lower.classes) : VOID,
    returnsRange: named?.range,
    body: lowerBlock(node.need("body"), lower.statement),
    locals: [],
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
  return {
    kind: "declare",
    ...node.range,
    name: declarator.need("name").text,
    type,
    typeRange: named.range,
    value,
    isStatic: hasModifier(node, "static"),
    isConstant,
  };
}

function statement(node: Syntax, lower: JavaLowering): CodeStatement[] {
  switch (node.type) {
    case "block":
      return [lowerBlock(node, lower.statement)];
    case "local_variable_declaration":
      return variables(node, lower);
    case "assert_statement":
      return [];
    case "enhanced_for_statement": {
      const items = lower.expression(node.need("value"));
      return [
        {
          kind: "each",
          ...node.range,
          variables: [variable(node, node, lower)],
          items,
          body: single(node.last, lower.statement(node.need("body"))),
        },
      ];
    }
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
    lower.constants.has(label.text) ? textLiteral(label, label.text) : lower.expression(label);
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
  const resources = node.find("resources")?.children ?? [];
  // Closing a writer is what prints its text.
  const body = resources.reduceRight(
    (inner, resource): CodeStatement => {
      const declared = variable(resource, resource, lower);
      const callee: Expression = {
        kind: "member",
        ...resource.range,
        object: nameOf(resource, declared.name),
        name: "close",
      };
      const last = statementOf(resource, { kind: "call", ...resource.range, callee, args: [] });
      return blockOf(node, [declared, { kind: "try", ...node.range, body: inner, handlers: [], last }]);
    },
    block(node.need("body")),
  );
  const handlers = node.all("catch_clause").map(({ first, last }) => ({
    catches: first.need("catch_type").children.map(({ text }) => text.replace(/^.*\./, "")),
    name: first.last.text,
    body: block(last),
  }));
  return {
    kind: "try",
    ...node.range,
    body,
    handlers,
    last: node.maybe("finally_clause", ({ last }) => block(last)),
  };
}
