import type { CodeStatement, Switch } from "../../lower/form.js";
import { equals, isEqual } from "../comparing.js";
import type { Action, Jump, Machine } from "../machine.js";
import type { Frame } from "../values.js";
import { compileDefinition, compileHoisting } from "./declarations.js";
import { compileTry } from "./exceptions.js";
import { compileEach, compileLoop } from "./loops.js";
import type { Scope } from "./scope.js";

/** The statements of one scope, after what is hoisted. */
export function compileBody(body: CodeStatement[], scope: Scope): Action[] {
  return [...compileHoisting(body, scope), ...body.map((node) => compileStatement(node, scope))];
}

function perform(m: Machine, frame: Frame, actions: Action[], first = 0): Jump {
  let jump: Jump;
  for (let index = first; index < actions.length && jump === undefined; index++)
    jump = (actions[index] as Action)(m, frame);
  return jump;
}

function compileStatement(node: CodeStatement, scope: Scope): Action {
  switch (node.kind) {
    case "expression": {
      const [value, steps] = scope.priced(() => scope.expression(node.value));
      const index = scope.unit.counts.statements++;
      return (m, frame) => {
        m.begin(node, steps);
        m.reached[index] = node;
        value(m, frame);
        return undefined;
      };
    }
    case "return": {
      const [code, steps] = scope.priced(() => node.value && scope.expression(node.value));
      const index = scope.unit.counts.statements++;
      return (m, frame) => {
        m.begin(node, steps);
        m.reached[index] = node;
        const value = code ? code(m, frame) : m.rules.nothing;
        m.site = m.lastReturn = node;
        return value;
      };
    }
    case "if": {
      const [test, steps] = scope.priced(() => scope.test(node.test));
      const body = compileBranch(node.body, scope);
      const otherwise = node.otherwise ? compileBranch(node.otherwise, scope) : [];
      // Each level of a recursion keeps these frames on the host's stack, so a branch is run here and not by `perform`.
      return (m, frame) => {
        m.begin(node, steps);
        const actions = test(m, frame) ? body : otherwise;
        let jump: Jump;
        for (let index = 0; index < actions.length && jump === undefined; index++)
          jump = (actions[index] as Action)(m, frame);
        return jump;
      };
    }
    case "block":
      return compileBlock(node, scope);
    case "break":
    case "continue":
      return node.kind === "break" ? () => "break" : () => "continue";
    case "loop":
      return compileLoop(node, scope);
    case "each":
      return compileEach(node, scope);
    case "switch":
      return compileSwitch(node, scope);
    case "try":
      return compileTry(node, scope);
    case "throw":
    case "unfollowed":
    case "yield":
      return (m) => {
        m.site = node;
        return node.kind === "throw" ? m.crash("raised") : m.decline();
      };
    case "declare":
    case "function":
    case "class":
      return compileDefinition(node, scope);
  }
}

const compileBranch = (node: CodeStatement, scope: Scope): Action[] =>
  compileBody(node.kind === "block" ? node.body : [node], scope.inBlock());

export function compileBlock(node: CodeStatement, scope: Scope): Action {
  const actions = compileBranch(node, scope);
  const [only, more] = actions;
  return only && !more ? only : (m, frame) => perform(m, frame, actions);
}

function compileSwitch(node: Switch, outer: Scope): Action {
  const [[given, tests], steps] = outer.priced(
    () =>
      [outer.expression(node.value), node.cases.map(({ test }) => test && outer.expression(test))] as const,
  );
  const scope = outer.inBlock();
  const body = node.cases.flatMap((label) => label.body);
  const hoisting = compileHoisting(body, scope);
  const actions = body.map((statement) => compileStatement(statement, scope));
  const starts = [0];
  for (const label of node.cases) starts.push((starts.at(-1) ?? 0) + label.body.length);
  const { size } = outer;
  return (m, frame) => {
    m.begin(node, steps);
    const value = given(m, frame);
    if (value.kind === "none" && m.rules.isTyped) m.decline(node);
    const matched = tests.findIndex(
      (test) => test && (value.kind === "int" ? equals : isEqual)(m, value, test(m, frame)),
    );
    // A jump over a declaration must not find the cell of an earlier block in its slot.
    frame.fill(undefined, size);
    perform(m, frame, hoisting);
    const start = starts[matched >= 0 ? matched : tests.indexOf(undefined)];
    const jump = perform(m, frame, actions, start ?? actions.length);
    return jump === "break" ? undefined : jump;
  };
}
