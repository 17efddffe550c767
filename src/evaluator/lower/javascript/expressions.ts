import type { Syntax } from "../../parse/tree.js";
import {
  callOf,
  increment,
  intLiteral,
  libraryCall,
  literal,
  nameOf,
  textLiteral,
  unescaped,
} from "../build.js";
import { commonExpression, type Lowering } from "../control.js";
import type { Expression, FunctionDefinition } from "../form.js";
import { UNDEFINED, UNLIMITED } from "../types.js";

export interface JavaScriptLowering extends Lowering {
  function(node: Syntax, name: string): FunctionDefinition;
}

export function javaScriptExpression(node: Syntax, lower: JavaScriptLowering): Expression {
  const at = node.range;
  if (node.find("optional_chain")) node.decline();
  switch (node.type) {
    case "number":
      if (/^\d{1,999}n$/.test(node.text)) return intLiteral(node, BigInt(node.text.slice(0, -1)), UNLIMITED);
      return /^0\d|[_n]/.test(node.text)
        ? node.decline()
        : literal(node, { kind: "float", value: Number(node.text) });
    case "undefined":
      return literal(node, UNDEFINED);
    case "string":
      return textLiteral(node, unescaped(node, node.text.slice(1, -1)));
    case "template_string": {
      const parts = node.children.map((child) =>
        child.type === "template_substitution"
          ? lower.expression(child.first)
          : textLiteral(child, unescaped(child, child.text)),
      );
      return { kind: "template", ...at, parts };
    }
    case "array":
    case "array_pattern":
      return /[[,]\s*,/.test(node.text) ? node.decline() : commonExpression(node, lower);
    case "object":
    case "object_pattern":
      return { kind: "map", ...at, entries: node.children.map((child) => entry(child, lower)) };
    case "regex":
      return libraryCall(node, "[regex]", [textLiteral(node, node.text)]);
    case "update_expression":
      return increment(node, lower.expression(node.first), literal(node, { kind: "float", value: 1 }));
    case "call_expression":
      if (node.last.type !== "arguments") node.decline();
      return callOf(node, lower.expression(node.first), node.last.children.map(lower.expression));
    case "new_expression": {
      const name = node.first.type === "identifier" ? node.first.text : node.decline();
      const args = node.find("arguments")?.children.map(lower.expression) ?? [];
      return name === "Array"
        ? libraryCall(node, name, args)
        : { kind: "new", ...at, type: { kind: "record", name }, typeRange: node.first.range, args };
    }
    case "arrow_function":
    case "function_expression":
      return { kind: "lambda", ...at, definition: lower.function(node, node.find("name")?.text ?? "") };
    case "assignment_expression": {
      const made = commonExpression(node, lower);
      if (made.kind === "assign") nameLambda(made.value, made.target);
      return made;
    }
    default:
      return commonExpression(node, lower);
  }
}

export function nameLambda(value: Expression | undefined, target: Expression): void {
  if (value?.kind === "lambda" && target.kind === "name") value.definition.name ||= target.name;
}

function entry(node: Syntax, lower: JavaScriptLowering): { key: Expression; value: Expression } {
  if (node.type.startsWith("shorthand")) return { key: textLiteral(node, node.text), value: nameOf(node) };
  const named = node.find("key") ?? node.need("name");
  const key =
    named.type === "property_identifier"
      ? textLiteral(named, named.text)
      : lower.expression(named.type === "computed_property_name" ? named.first : named);
  const value: Expression =
    node.type === "method_definition"
      ? { kind: "lambda", ...node.range, definition: lower.function(node, named.text) }
      : lower.expression(node.need("value"));
  return { key, value };
}
