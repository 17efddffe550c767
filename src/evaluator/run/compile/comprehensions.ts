// Python's comprehensions and generators: statements that give their items one at a time.
import type { CodeStatement, Expression } from "../../lower/form.js";
import { ANY } from "../../lower/types.js";
import { gathered, iterate } from "../collections.js";
import type { Code, Jump } from "../machine.js";
import { cellOf, iterator, list } from "../make.js";
import type { Value } from "../values.js";
import { compileSetter } from "./assignments.js";
import { compileVariable } from "./places.js";
import type { Scope } from "./scope.js";

type Items = Generator<Value, Jump>;

export function compileComprehension(node: Expression & { kind: "comprehension" }, outer: Scope): Code {
  const scope = outer.inBlock();
  // The first collection is found outside, where its name may be that of a variable inside.
  const locals = node.locals.map((name) => ({
    name,
    hidden: compileVariable(name, outer),
    slot: scope.declare(name),
  }));
  const source = compileSource(node.loop, scope);
  const early = Number(node.style === "generator");
  return (m, outside) => {
    const frame = [...outside];
    m.allocate(frame.length >> 2);
    for (const { name, hidden, slot } of locals) frame[slot] = cellOf(hidden(m, outside)?.value, ANY, name);
    if (node.style === "iterator") return iterator(m, source(m, frame));
    // A generator function runs to its end at once, so that its calls nest as they are written.
    m.openGenerators += early;
    const items = gathered(m, source(m, frame), early ? 1 : 2);
    m.openGenerators -= early;
    return early ? iterator(m, items.values()) : list(m, "list", items);
  };
}

function compileSource(node: CodeStatement | undefined, scope: Scope): Code<Items> {
  if (node?.kind === "yield") {
    const [code, steps] = scope.priced(() => scope.expression(node.value));
    return function* (m, frame): Items {
      m.begin(node, steps);
      return void (yield code(m, frame));
    };
  }
  if (node?.kind === "if") {
    const [test, steps] = scope.priced(() => scope.test(node.test));
    const [body, otherwise] = [compileSource(node.body, scope), compileSource(node.otherwise, scope)];
    return (m, frame) => {
      m.begin(node, steps);
      return (test(m, frame) ? body : otherwise)(m, frame);
    };
  }
  if (node?.kind === "block") {
    const parts = node.body.map((part) => compileSource(part, scope));
    return function* (m, frame): Items {
      let jump: Jump;
      for (const part of parts) jump ??= yield* part(m, frame);
      return jump;
    };
  }
  if (node?.kind === "each" && node.target) {
    const [collection, steps] = scope.priced(() => scope.expression(node.items));
    const [set, body] = [compileSetter(node.target, scope), compileSource(node.body, scope)];
    return (m, frame) => {
      m.begin(node, steps);
      const items = iterate(m, collection(m, frame));
      return (function* (): Items {
        for (const item of items) {
          m.spend(1);
          set(m, frame, item);
          const jump = yield* body(m, frame);
          if (jump && jump !== "continue") return jump === "break" ? undefined : jump;
        }
        return undefined;
      })();
    };
  }
  const [action] = scope.unit.body(node ? [node] : [], scope);
  return function* (m, frame): Items {
    yield* [];
    return action?.(m, frame);
  };
}
