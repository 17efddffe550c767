// The statements and expressions that several languages have in common, by the names that their grammars give them.
import type { Syntax } from "../parse/tree.js";
import * as build from "./build.js";
import type { CodeStatement, Declaration, Expression, Type } from "./form.js";
import { FALSE, NULL, TRUE } from "./types.js";

export interface Lowering {
  expression(node: Syntax): Expression;
  statement(node: Syntax): CodeStatement[];
  numberType?(spelling: string): Type | undefined;
}

const branch = (node: Syntax, lower: Lowering): CodeStatement => build.single(node, lower.statement(node));

export function commonStatement(node: Syntax, lower: Lowering): CodeStatement[] {
  const at = node.range;
  const optional = (): Expression | undefined => node.children[0] && lower.expression(node.first);
  switch (node.type) {
    case "hash_bang_line":
    case "empty_statement":
    case ";":
      return [];
    case "block":
    case "compound_statement":
    case "statement_block":
      return [build.lowerBlock(node, lower.statement)];
    case "else_clause":
      return lower.statement(node.first);
    case "expression_statement": {
      const value = optional();
      return value ? [build.statementOf(node, value)] : [];
    }
    case "if_statement": {
      const test = lower.expression(node.need("condition"));
      const [body, otherwise] = ["consequence", "alternative"].map((it) =>
        node.maybe(it, (child) => branch(child, lower)),
      );
      return [{ kind: "if", ...at, test, body: body ?? build.blockOf(node, []), otherwise }];
    }
    case "while_statement":
    case "do_statement":
    case "for_statement":
      return [loop(node, lower)];
    case "switch_statement": {
      const cases = node.last.children.map((label) => ({
        test: /case|default/.test(label.type) ? label.maybe("value", lower.expression) : label.decline(),
        body: label.children.filter(({ field }) => field !== "value").flatMap(lower.statement),
      }));
      return [{ kind: "switch", ...at, value: lower.expression(node.first), cases }];
    }
    case "return_statement":
      return [{ kind: "return", ...at, value: optional() }];
    case "break_statement":
    case "continue_statement":
      if (node.children.length > 0) node.decline();
      return [{ kind: node.has("break") ? "break" : "continue", ...at }];
    case "throw_statement":
      return [{ kind: "throw", ...at }];
    default:
      return node.decline();
  }
}

function loop(node: Syntax, lower: Lowering): CodeStatement {
  const parts = (...fields: string[]): Syntax[] =>
    fields.flatMap((field) => node.all(field)).filter(({ type }) => type !== "empty_statement");
  const setup = parts("initializer", "init").flatMap((part) =>
    part.type.endsWith("declaration")
      ? lower.statement(part)
      : [build.statementOf(part, lower.expression(part))],
  );
  const [test] = parts("condition").map(lower.expression);
  const updates = parts("update", "increment").map(lower.expression);
  const update = updates[0] && sequence(node, updates);
  const body = branch(node.need("body"), lower);
  return { kind: "loop", ...node.range, setup, test, update, body, testsLast: node.has("do") };
}

/** A loop over a collection, whose body comes last. */
export function each(
  node: Syntax,
  lower: Lowering,
  items: Expression,
  variables: Declaration[],
  target?: Expression,
): CodeStatement[] {
  return [{ kind: "each", ...node.range, variables, target, items, body: branch(node.need("body"), lower) }];
}

const sequence = (node: Syntax, parts: Expression[]): Expression =>
  parts.reduce((left, right) => build.binary(node, ",", left, right));

export function commonExpression(node: Syntax, lower: Omit<Lowering, "statement">): Expression {
  const at = node.range;
  const part = (field: string): Expression => lower.expression(node.need(field));
  const items = (): Expression[] => node.children.map(lower.expression);
  switch (node.type) {
    case "identifier":
    case "this":
      return build.nameOf(node);
    case "true":
    case "false":
      return build.literal(node, node.type === "true" ? TRUE : FALSE);
    case "none":
    case "null":
    case "null_literal":
      return build.literal(node, NULL);
    case "parenthesized_expression":
    case "condition_clause":
      return node.children.length === 1 ? lower.expression(node.first) : node.decline();
    case "list":
    case "list_pattern":
    case "array":
    case "array_pattern":
      return build.listOf(node, "list", items());
    case "initializer_list":
    case "array_initializer":
      return build.listOf(node, "braces", items());
    case "list_splat":
    case "list_splat_pattern":
    case "rest_pattern":
    case "spread_element":
      return { kind: "spread", ...at, value: lower.expression(node.first) };
    case "attribute":
    case "field_access":
    case "member_expression":
      return build.memberOf(node, lower.expression(node.first), node.last.text);
    case "array_access":
    case "subscript_expression":
      return { kind: "index", ...at, object: lower.expression(node.first), index: part("index") };
    case "binary_operator":
    case "boolean_operator":
    case "binary_expression":
      return build.binary(node, node.symbol, part("left"), part("right"));
    case "comma_expression":
    case "sequence_expression":
      return sequence(node, items());
    case "unary_operator":
    case "unary_expression":
    case "pointer_expression":
      return build.unary(node, node.symbol, lower.expression(node.first));
    case "update_expression":
      return build.increment(node, lower.expression(node.first));
    case "augmented_assignment":
    case "assignment_expression":
    case "augmented_assignment_expression":
      return build.assignment(node, part("left"), node.has("=") ? "=" : node.operator, part("right"));
    case "conditional_expression":
    case "ternary_expression": {
      const [test, value, otherwise] = [part("condition"), part("consequence"), part("alternative")];
      const type = node.commonType ? lower.numberType?.(node.commonType) : undefined;
      return { kind: "conditional", ...at, test, value, otherwise, type };
    }
    default:
      return node.decline();
  }
}
