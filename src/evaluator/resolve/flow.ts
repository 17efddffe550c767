// The statements that C and Java share, and what is certain on every path through them.
import type { Syntax } from "../parse/tree.js";
import type { Typed } from "./meaning.js";
import { refuse } from "./refuse.js";
import type { Flow, Jumps, Resolver } from "./resolver.js";

export const UNREACHED: Flow = { isReached: false, unset: [] };

export const joined = (...flows: Flow[]): Flow => ({
  isReached: flows.some(({ isReached }) => isReached),
  unset: [...new Set(flows.flatMap(({ unset }) => unset))],
});

/** The check of each type of statement. */
export type StatementRules<R> = Record<string, (r: R, node: Syntax) => unknown>;

export const COMMON_STATEMENTS: StatementRules<Resolver> = {
  block,
  compound_statement: block,
  if_statement: branches,
  while_statement: loop,
  do_statement: loop,
  for_statement: (r, node) => r.scoped(() => loop(r, node)),
  break_statement: (r, node) => jump(r, node, r.jumps.at(-1)?.breaks),
  continue_statement: (r, node) => jump(r, node, r.jumps.findLast(({ continues }) => continues)?.continues),
};

function block(r: Resolver, node: Syntax): void {
  r.scoped(() => statements(r, node.children));
}

function jump(r: Resolver, node: Syntax, target: Flow[] | undefined): void {
  if (node.children.length > 0) node.decline();
  (target ?? refuse("misplaced", node)).push(r.flow);
  r.flow = UNREACHED;
}

export function statements(r: Resolver, nodes: Syntax[]): void {
  for (const node of nodes) r.statement(node);
}

/** The body of a branch or a loop, which is `;` if it has no node. */
function body(r: Resolver, node: Syntax | undefined): void {
  if (node?.type === "local_variable_declaration") refuse("misplaced", node);
  if (node) r.scoped(() => r.statement(node.type === "else_clause" ? node.first : node));
}

function branches(r: Resolver, node: Syntax): void {
  const { value } = r.condition(node.need("condition"));
  const before = r.flow;
  const ends = ["consequence", "alternative"].map((field, isElse) => {
    // A branch that a constant rules out counts as reached, and as setting everything.
    r.flow = value === isElse ? { ...before, unset: [] } : before;
    body(r, node.find(field));
    return r.flow;
  });
  r.flow = joined(...ends);
}

function loop(r: Resolver, node: Syntax): void {
  const parts = (...fields: string[]): void => {
    for (const part of fields.flatMap((field) => node.all(field))) r.statement(part);
  };
  const test = (): number | undefined => node.maybe("condition", (it) => r.condition(it).value ?? -1);
  parts("init", "initializer");
  const testsLast = node.type === "do_statement";
  let value = testsLast ? undefined : test();
  let exit = r.flow;
  if (value === 0) r.flow = UNREACHED;
  const breaks = repeated(r, node.find("body"));
  parts("update");
  if (testsLast) [value, exit] = [test(), r.flow];
  r.flow = joined(...breaks, value === undefined || value > 0 ? UNREACHED : exit);
}

/** Reads a loop's body up to its next turn, and gives the flows that break out of it. */
export function repeated(r: Resolver, node: Syntax | undefined): Flow[] {
  const jumps: Required<Jumps> = { breaks: [], continues: [] };
  r.jumps.push(jumps);
  const isOneScope = r.isForOneScope && node?.type === "compound_statement" && node.parent?.has("for");
  if (isOneScope) r.within([...r.scopes, new Map(r.scopes.at(-1))], () => statements(r, node.children));
  else body(r, node);
  r.jumps.pop();
  r.flow = joined(r.flow, ...jumps.continues);
  return jumps.breaks;
}

/** Adds a `case`, or with no value the `default`, to those that a switch has `seen`. */
export function addCase(seen: Set<unknown>, label: Syntax, given?: Typed): void {
  if (given && given.value === undefined) refuse("not-constant", given.node);
  const key = given && (Number.isNaN(given.value) ? given.node.text : given.value);
  if (seen.has(key)) refuse("twice", label);
  seen.add(key);
}
