import type { Each, Loop } from "../../lower/form.js";
import { cellFor } from "../calls.js";
import { iterate } from "../collections.js";
import { LOOP_STRIDE, suspectLoop } from "../endless.js";
import type { Action, Jump } from "../machine.js";
import { cellOf } from "../make.js";
import { elementAt, read } from "../typing.js";
import { compileSetter } from "./assignments.js";
import type { Scope } from "./scope.js";

export function compileLoop(node: Loop, outer: Scope): Action {
  const scope = outer.inBlock();
  const setup = scope.unit.body(node.setup, scope);
  const [[test, update], steps] = scope.priced(
    () => [node.test && scope.test(node.test), node.update && scope.expression(node.update)] as const,
  );
  const body = scope.block(node.body);
  // Each turn of JavaScript's `for (let …)` has variables of its own, which a closure keeps.
  const renewed = scope.rules.isTyped ? [] : [...scope.slots.values()];
  const { size } = scope;
  return (m, frame) => {
    const { loop, steps: began } = m;
    const moments: number[] = [];
    let jump: Jump;
    m.begin(node, 1);
    m.loop = node;
    for (const action of setup) action(m, frame);
    for (let turn = 1; (turn === 1 && node.testsLast) || !test || test(m, frame); turn++) {
      m.spend(steps);
      if (++m.moment === m.nextMoment) m.trial?.reach(m, node, frame.slice(0, size));
      if (turn % LOOP_STRIDE === 0) suspectLoop(m, node, moments, began);
      jump = body(m, frame);
      if (jump !== undefined && jump !== "continue") break;
      for (const slot of renewed) frame[slot] &&= { ...frame[slot] };
      update?.(m, frame);
    }
    m.loop = loop;
    return typeof jump === "string" ? undefined : jump;
  };
}

export function compileEach(node: Each, outer: Scope): Action {
  const [collection, steps] = outer.priced(() => outer.expression(node.items));
  const scope = outer.inBlock();
  const variables = node.variables.map((declared) => ({ declared, slot: scope.declare(declared.name) }));
  const set = node.target && compileSetter(node.target, scope);
  const body = scope.block(node.body);
  const { isNative } = scope.rules;
  return (m, frame) => {
    const { loop } = m;
    let jump: Jump;
    let index = 0;
    m.begin(node, steps);
    m.loop = node;
    const items = collection(m, frame);
    m.site = node.items;
    for (const item of iterate(m, items)) {
      m.spend(1);
      const place = isNative && items.kind === "list" ? elementAt(m, items, index++) : undefined;
      // C++'s `auto [a, b]` names the fields.
      const fields =
        isNative && variables.length > 1 && item.kind === "record" ? [...item.cells.values()] : undefined;
      if (isNative && variables.length !== (fields?.length ?? 1)) m.decline();
      variables.forEach(({ declared, slot }, position) => {
        const field = fields?.[position];
        frame[slot] = set
          ? cellOf(undefined, declared.type, declared.name, declared.isConstant)
          : cellFor(m, declared, field ? read(m, field) : item, field ?? place);
      });
      set?.(m, frame, item);
      jump = body(m, frame);
      if (jump !== undefined && jump !== "continue") break;
    }
    m.loop = loop;
    return typeof jump === "string" ? undefined : jump;
  };
}
