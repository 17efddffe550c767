import type { Syntax } from "../../parse/tree.js";
import { untyped } from "../build.js";
import { commonStatement, each } from "../control.js";
import type { CodeStatement } from "../form.js";
import { bindingIn, Declarations } from "./declarations.js";
import { type CLowering, cExpression } from "./expressions.js";
import { usedMacros } from "./macros.js";
import { numberType, Types } from "./types.js";

/** Lowers C and C++. */
export function lowerC(root: Syntax): CodeStatement[] {
  const expression: CLowering["expression"] = (node) => cExpression(node, lower);
  const lower: CLowering = { expression, statement, numberType, types: new Types(expression) };
  const declarations = new Declarations(lower, lower.types);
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
        const declarator = node.need("declarator");
        const binding = bindingIn(declarator);
        if (!binding) return each(node, lower, items, [declarations.variable(node)]);
        const isReference = binding !== declarator;
        const variables = binding.children.map((name) => ({ ...untyped(name, name.text), isReference }));
        return variables.length < 2 ? node.decline() : each(node, lower, items, variables);
      }
      default:
        return commonStatement(node, lower);
    }
  }

  const body = root.children.flatMap(topLevel);
  return [...lower.types.pairs.values(), ...body];
}
