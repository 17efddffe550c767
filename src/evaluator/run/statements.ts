import type {
  ClassDefinition,
  CodeStatement,
  Declaration,
  Each,
  FunctionDefinition,
  Loop,
  Switch,
} from "../lower/form.js";
import { ANY, NO_VALUE } from "../lower/types.js";
import { assignTo } from "./assignments.js";
import { cellFor } from "./calls.js";
import { iterate, nothing } from "./collections.js";
import { equals, isEqual } from "./comparing.js";
import { LOOP_STRIDE, suspectLoop } from "./endless.js";
import { attempt } from "./exceptions.js";
import { closureOf, evaluate, holds } from "./expressions.js";
import type { Jump, Machine } from "./machine.js";
import { isPlace, placeOf } from "./places.js";
import { blank, elementAt, measured, read, typeOf } from "./typing.js";
import type { Class, Scope, Value, ValueCell } from "./values.js";

const declares = ({ kind }: CodeStatement): boolean =>
  kind === "declare" || kind === "function" || kind === "class";
const inside = (parent: Scope): Scope => ({ cells: new Map(), parent });

export function execute(m: Machine, node: CodeStatement, scope: Scope): Jump {
  m.site = node;
  m.spend(1);
  switch (node.kind) {
    case "expression":
      m.reached.add(node);
      evaluate(m, node.value, scope);
      return undefined;
    case "if":
      if (holds(m, node.test, scope)) return execute(m, node.body, scope);
      return node.otherwise && execute(m, node.otherwise, scope);
    case "block":
      return executeBody(
        m,
        node.body,
        m.language !== "python" && node.body.some(declares) ? inside(scope) : scope,
      );
    case "return": {
      m.reached.add(node);
      const value = node.value ? evaluate(m, node.value, scope) : m.isCompiled ? NO_VALUE : nothing(m);
      m.site = node;
      return { value, line: node.line };
    }
    case "break":
    case "continue":
      return node.kind;
    case "loop":
    case "each": {
      const outer = m.loop;
      m.loop = node;
      const jump = node.kind === "loop" ? repeat(m, node, scope) : forEach(m, node, scope);
      m.loop = outer;
      return jump === "break" ? undefined : jump;
    }
    case "switch":
      return choose(m, node, scope);
    case "try":
      return attempt(m, node, scope);
    case "throw":
      return m.crash("raised");
    case "unfollowed":
      return m.decline();
    default:
      define(m, node, scope);
      return undefined;
  }
}

export function executeBody(m: Machine, body: CodeStatement[], scope: Scope): Jump {
  if (m.language !== "python") hoist(m, body, scope);
  for (const statement of body) {
    const jump = execute(m, statement, scope);
    if (jump) return jump;
  }
  return undefined;
}

/** Makes what can be used above the line that defines it. */
function hoist(m: Machine, body: CodeStatement[], scope: Scope): void {
  m.steps += body.length >> 4;
  for (const node of body) {
    if (node.kind === "function") addFunction(m, node, scope, scope);
    else if (node.kind === "class" && m.isCompiled)
      scope.cells.set(node.name, { value: makeClass(m, node, scope), type: ANY });
    else if (declares(node) && "name" in node && !m.isCompiled) {
      if (scope.cells.has(node.name)) m.decline(node);
      scope.cells.set(node.name, { value: undefined, type: ANY, name: node.name });
    }
  }
}

function define(m: Machine, node: CodeStatement, scope: Scope): void {
  if (node.kind === "yield") {
    const value = evaluate(m, node.value, scope);
    m.yielded.push(value);
  } else if (node.kind === "declare") {
    if (m.isCompiled && scope.cells.has(node.name)) m.decline();
    const cell = m.statics.get(node) ?? variable(m, node, scope, scope === m.globals);
    if (node.isStatic) m.statics.set(node, cell);
    scope.cells.set(node.name, cell);
  } else if (node.kind === "class") {
    const made = m.isCompiled ? m.classes.get(node.name) : makeClass(m, node, scope);
    scope.cells.set(node.name, { value: made, type: ANY });
    if (m.language !== "java") made?.prepare?.();
  } else if (node.kind === "function" && m.language === "python") addFunction(m, node, scope, scope);
}

function variable(m: Machine, node: Declaration, scope: Scope, isGlobal: boolean): ValueCell {
  const { name, value: given } = node;
  const type = measured(m, node.type, scope);
  if (!given)
    return { value: blank(m, type, m.isCompiled && (isGlobal || Boolean(node.isStatic))), type, name };
  // C's variable is there for its own initializer, as in `Node *p = malloc(sizeof *p)`.
  if (m.isC) scope.cells.set(name, { value: undefined, type, name });
  const place = node.isReference && isPlace(given) ? placeOf(m, given, scope) : undefined;
  const value = place ? (place.value ?? NO_VALUE) : evaluate(m, given, scope);
  m.site = node;
  return cellFor(
    m,
    { ...node, type: type.kind === "any" && m.isCompiled && !place ? typeOf(value) : type },
    value,
    place,
  );
}

function addFunction(m: Machine, definition: FunctionDefinition, home: Scope, sees: Scope): void {
  const { name } = definition;
  if (!m.isCompiled) {
    home.cells.set(name, { value: closureOf(m, definition, sees), type: ANY, name });
    return;
  }
  home.functions ??= new Map();
  const others = home.functions.get(name)?.overloads ?? [];
  m.spend(others.length);
  home.functions.set(name, { kind: "function", overloads: [...others, definition], scope: home });
}

function makeClass(m: Machine, definition: ClassDefinition, outer: Scope): Class {
  const scope = inside(outer);
  m.allocate(definition.members.length);
  const made: Class = { kind: "class", definition, scope };
  if (m.isCompiled && (m.classes.get(definition.name)?.definition ?? definition) !== definition)
    m.decline(definition);
  m.classes.set(definition.name, made);
  for (const member of definition.members) {
    if (member.kind === "function") addFunction(m, member, scope, outer);
    if (member.kind === "class")
      scope.cells.set(member.name, { value: makeClass(m, member, scope), type: ANY });
  }
  made.prepare = () => {
    made.prepare = undefined;
    const { site } = m;
    for (const member of definition.members) {
      if (member.kind === "declare" && member.isStatic)
        scope.cells.set(member.name, variable(m, member, scope, true));
    }
    m.site = site;
  };
  return made;
}

function repeat(m: Machine, node: Loop, outer: Scope): Jump {
  let scope = node.setup.length > 0 ? inside(outer) : outer;
  executeBody(m, node.setup, scope);
  const [moments, began]: [number[], number] = [[], m.steps];
  let turns = 0;
  for (
    let skipsTest = node.testsLast;
    skipsTest || !node.test || holds(m, node.test, scope);
    skipsTest = false
  ) {
    if (++m.moment === m.nextMoment) m.trial?.reach(m, node, scope);
    if (++turns % LOOP_STRIDE === 0) suspectLoop(m, node, moments, began);
    const jump = execute(m, node.body, scope);
    if (jump && jump !== "continue") return jump;
    // Each turn of JavaScript's `for (let …)` has variables of its own, which a closure keeps.
    if (m.language === "javascript" && scope !== outer) {
      scope = { cells: new Map([...scope.cells].map(([name, cell]) => [name, { ...cell }])), parent: outer };
    }
    if (node.update) evaluate(m, node.update, scope);
  }
  return undefined;
}

function forEach(m: Machine, node: Each, outer: Scope): Jump {
  const items = evaluate(m, node.items, outer);
  m.site = node.items;
  let index = 0;
  for (const item of iterate(m, items)) {
    const scope = node.variables.length > 0 ? inside(outer) : outer;
    const place = m.isC && items.kind === "list" ? elementAt(m, items, index++) : undefined;
    // C++'s `auto [a, b]` names the fields, which come after `this`.
    const fields =
      m.isC && node.variables.length > 1 && item.kind === "record"
        ? [...item.scope.cells.values()].slice(1)
        : undefined;
    if (m.isC && node.variables.length !== (fields?.length ?? 1)) m.decline();
    for (const [position, declared] of node.variables.entries()) {
      const field = fields?.[position];
      scope.cells.set(declared.name, cellFor(m, declared, field ? read(m, field) : item, field ?? place));
    }
    if (node.target) assignTo(m, node.target, item, scope);
    const jump = execute(m, node.body, scope);
    if (jump && jump !== "continue") return jump;
  }
  return undefined;
}

function choose(m: Machine, { value: given, cases }: Switch, scope: Scope): Jump {
  const value = evaluate(m, given, scope);
  const matches = (other: Value): boolean => (value.kind === "int" ? equals : isEqual)(m, value, other);
  const matched = cases.findIndex(({ test }) => test && matches(evaluate(m, test, scope)));
  const first = matched >= 0 ? matched : cases.findIndex(({ test }) => !test);
  const jump = executeBody(m, first < 0 ? [] : cases.slice(first).flatMap(({ body }) => body), inside(scope));
  return jump === "break" ? undefined : jump;
}
