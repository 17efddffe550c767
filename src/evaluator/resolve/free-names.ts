// Python and JavaScript look a name up only when they reach it, so one that is bound nowhere is no certain fault.
import { type UnknownName, unknownName } from "../parse/problem.js";
import type { Syntax } from "../parse/tree.js";

export interface NameRules {
  builtIns: Set<string>;
  /** The types of node that have names of their own. */
  scope: RegExp;
  /** The names that a node binds in the scope around it, or with `inside`, in its own. */
  binds(node: Syntax, inside: boolean): Syntax[];
  /** The names that a node binds for the whole program. */
  bindsGlobally(node: Syntax): Syntax[];
  /** The children in which a name is looked up. */
  reads(node: Syntax): Syntax[];
}

interface Scope {
  names: Set<string>;
  isClass?: boolean;
}

/** The names that are bound anywhere in a scope's own code. */
export function boundIn(node: Syntax, rules: NameRules): Syntax[] {
  return node.children.flatMap((child) => [
    ...rules.binds(child, false),
    ...(rules.scope.test(child.type) ? [] : boundIn(child, rules)),
  ]);
}

export function firstFreeName(root: Syntax, rules: NameRules): UnknownName | undefined {
  const scopeOf = (node: Syntax, more: Syntax[]): Scope => ({
    names: new Set([...more, ...boundIn(node, rules)].map(({ text }) => text)),
    isClass: node.type === "class_definition",
  });

  const visit = (node: Syntax, outer: Scope[]): UnknownName | undefined => {
    if (/^(?:shorthand_property_)?identifier$/.test(node.type)) {
      if (rules.builtIns.has(node.text) || outer.some(({ names }) => names.has(node.text))) return undefined;
      return unknownName(node, [...outer.toReversed().flatMap(({ names }) => [...names]), ...rules.builtIns]);
    }
    const isScope = rules.scope.test(node.type);
    const scopes = isScope ? [...outer, scopeOf(node, rules.binds(node, true))] : outer;
    for (const child of rules.reads(node)) {
      // The body of a method does not see the names of its class.
      const isBody = isScope && child.field === "body" && node.type === "function_definition";
      const problem = visit(child, isBody ? scopes.filter(({ isClass }) => !isClass) : scopes);
      if (problem) return problem;
    }
    return undefined;
  };
  return visit(root, [scopeOf(root, root.descendants().flatMap(rules.bindsGlobally))]);
}
