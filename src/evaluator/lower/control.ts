// The statements and expressions that C, Java and JavaScript have in common.
import type { Syntax } from "../parse/tree.js";
import { assignment, binary, increment, literal, nameOf, single, statementOf } from "./build.js";
import type { CodeStatement, Expression, Type } from "./form.js";
import { FALSE, NULL, TRUE } from "./types.js";

export interface Lowering {
  expression(node: Syntax): Expression;
  statement(node: Syntax): CodeStatement[];
  numberType?(spelling: string): Type | undefined;
}

export function commonStatement(node: Syntax, lower: Lowering): CodeStatement[] {
  const at = node.range;
  const branch = (child: Syntax): CodeStatement => single(child, lower.statement(child));
  const optional = (): Expression | undefined => node.children[0] && lower.expression(node.first);
  switch (node.type) {
    case "empty_statement":
    case ";":
      return [];
    case "else_clause":
      return lower.statement(node.first);
    case "expression_statement": {
      const value = optional();
      return value ? [statementOf(node, value)] : [];
    }
    case "if_statement": {
      const test = lower.expression(node.need("condition"));
      const body = node.maybe("consequence", branch) ?? single(node, []);
      return [{ kind: "if", ...at, test, body, otherwise: node.maybe("alternative", branch) }];
    }
    case "while_statement":
    case "do_statement": {
      const test = lower.expression(node.need("condition"));
      return [
        {
          kind: "loop",
          ...at,
          setup: [],
          test,
          body: branch(node.need("body")),
          testsLast: node.type === "do_statement",
        },
      ];
    }
    case "for_statement":
      return [forLoop(node, lower)];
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

function forLoop(node: Syntax, lower: Lowering): CodeStatement {
  const parts = (...fields: string[]): Syntax[] =>
    fields.flatMap((field) => node.all(field)).filter(({ type }) => type !== "empty_statement");
  const setup = parts("initializer", "init").flatMap((part) =>
    part.type.endsWith("declaration") ? lower.statement(part) : [statementOf(part, lower.expression(part))],
  );
  const [test] = parts("condition").map((part) => lower.expression(part));
  const [first, ...rest] = parts("update", "increment").map((part) => lower.expression(part));
  const update = first && rest.reduce((left, right) => binary(node, ",", left, right), first);
  const body = node.need("body");
  return { kind: "loop", ...node.range, setup, test, update, body: single(body, lower.statement(body)) };
}

export function commonExpression(node: Syntax, lower: Lowering): Expression {
  const at = node.range;
  const part = (field: string): Expression => lower.expression(node.need(field));
  switch (node.type) {
    case "identifier":
    case "this":
      return nameOf(node);
    case "true":
      return literal(node, TRUE);
    case "false":
      return literal(node, FALSE);
    case "null":
    case "null_literal":
      return literal(node, NULL);
    case "parenthesized_expression":
    case "condition_clause":
      return node.children.length === 1 ? lower.expression(node.first) : node.decline();
    case "binary_expression":
      return binary(node, node.operator, part("left"), part("right"));
    case "comma_expression":
    case "sequence_expression":
      return node.children
        .map((child) => lower.expression(child))
        .reduce((left, right) => binary(node, ",", left, right));
    case "unary_expression":
    case "pointer_expression":
      return { kind: "unary", ...at, operator: node.operator, operand: lower.expression(node.first) };
    case "update_expression":
      return increment(node, lower.expression(node.first));
    case "assignment_expression":
    case "augmented_assignment_expression":
      return assignment(node, part("left"), node.has("=") ? "=" : node.operator, part("right"));
    case "conditional_expression":
    case "ternary_expression":
      return {
        kind: "conditional",
        ...at,
        test: part("condition"),
        value: part("consequence"),
        otherwise: part("alternative"),
        type: node.commonType ? lower.numberType?.(node.commonType) : undefined,
      };
    default:
      return node.decline();
  }
}
