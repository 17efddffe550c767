// Turns a program into closures, once for all its runs. A function's body waits until it is first called.
import type { CodeStatement, Program } from "../../lower/form.js";
import { ANY } from "../../lower/types.js";
import type { Machine } from "../machine.js";
import { cellOf } from "../make.js";
import type { Frame } from "../values.js";
import { compileExpression } from "./expressions.js";
import { Scope } from "./scope.js";
import { compileBlock, compileBody } from "./statements.js";

interface CompiledProgram {
  scope: Scope;
  /** Runs the top level, but for the statements that it `skips`. */
  start(m: Machine, skips?: (statement: CodeStatement) => boolean): void;
}

const compiled = new WeakMap<Program, CompiledProgram>();

export function compileProgram({ program, rules }: Machine): CompiledProgram {
  const known = compiled.get(program);
  if (known) return known;
  const counts = { statements: 0, expressions: 0 };
  const compilers = { expression: compileExpression, block: compileBlock, body: compileBody };
  const scope = new Scope({ rules, globals: new Map(), counts, ...compilers });
  const locals = program.locals.map((name) => ({ name, slot: scope.declare(name) }));
  const actions = compileBody(program.body, scope);
  const hoisted = actions.length - program.body.length;
  const start: CompiledProgram["start"] = (m, skips) => {
    for (const { name, slot } of locals) m.globals[slot] = cellOf(rules.unset, ANY, name);
    const frame: Frame = [];
    for (const [index, action] of actions.entries()) {
      const statement = program.body[index - hoisted];
      if (!(statement && skips?.(statement)) && action(m, frame)) m.decline();
    }
  };
  compiled.set(program, { scope, start });
  return { scope, start };
}
