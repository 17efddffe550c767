import type { Syntax } from "../../parse/tree.js";
import { lowerBlock, single, untyped } from "../build.js";
import { commonStatement } from "../control.js";
import type { CodeStatement } from "../form.js";
import { Declarations } from "./declarations.js";
import { type CLowering, cExpression } from "./expressions.js";
import { usedMacros } from "./macros.js";
import { numberType, Types } from "./types.js";

/** Lowers C and C++. */
export function lowerC(root: Syntax): CodeStatement[] {
  const expression: CLowering["expression"] = (node) => cExpression(node, lower);
  const lower: CLowering = { expression, statement, numberType, types: new Types(expression) };
  const declarations = new Declarations(lower);
  const macros = usedMacros(root);

  function topLevel(node: Syntax): CodeStatement[] {
    if (node.type === "function_definition") return declarations.function(node);
    if (/^preproc_(?:function_)?def$/.test(node.type))
      return macros.includes(node) ? declarations.macro(node) : [];
    if (node.type === "preproc_call" && /^#\s*pragma/.test(node.text)) return [];
    // A statement outside a function is part of a fragment, or of a program that does not compile.
    return node.type.endsWith("_statement") && node.children.length > 0 ? node.decline() : statement(node);
  }

  function statement(node: Syntax): CodeStatement[] {
    switch (node.type) {
      case "compound_statement":
        return [lowerBlock(node, statement)];
      case "declaration":
        return declarations.variables(node);
      case "type_definition":
      case "alias_declaration":
        return declarations.alias(node);
      case "struct_specifier":
      case "class_specifier":
      case "enum_specifier":
        return declarations.definedBy(node);
      case "using_declaration":
        return [];
      case "for_range_loop": {
        const items = expression(node.need("right"));
        const binding = [node, node.need("declarator")]
          .map((part) => part.find("structured_binding_declarator"))
          .find(Boolean);
        const isReference = binding !== undefined && binding !== node.need("declarator");
        const variables = binding?.children.map((name) => ({ ...untyped(name, name.text), isReference })) ?? [
          declarations.variable(node),
        ];
        if (binding && variables.length < 2) node.decline();
        return [
          {
            kind: "each",
            ...node.range,
            variables,
            items,
            body: single(node.last, statement(node.last)),
          },
        ];
      }
      case "switch_statement": {
        const cases = node.need("body").children.map((label) => ({
          test: label.type === "case_statement" ? label.maybe("value", expression) : label.decline(),
          body: label.children.filter(({ field }) => field !== "value").flatMap(statement),
        }));
        return [{ kind: "switch", ...node.range, value: expression(node.need("condition")), cases }];
      }
      default:
        return commonStatement(node, lower);
    }
  }

  const body = root.children.flatMap(topLevel);
  return [...lower.types.pairs.values(), ...body];
}
