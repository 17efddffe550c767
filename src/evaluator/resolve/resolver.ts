import { Stop, unknownName } from "../parse/problem.js";
import type { Syntax } from "../parse/tree.js";
import type { Meaning, Names, Signature, Typed } from "./meaning.js";
import { refuse } from "./refuse.js";

/** Whether a program is to be run from its `main`, or only to have its functions called. */
export type Need = "entry" | "functions";

export interface Flow {
  isReached: boolean;
  /** The variables that some path leaves without a value. */
  unset: readonly Meaning[];
}

export interface Jumps {
  breaks: Flow[];
  /** Absent in a switch. */
  continues?: Flow[];
}

/** What is in scope at one point of a compiled program. Each language adds its own rules. */
export abstract class Resolver {
  scopes: Names[] = [new Map()];
  /** The function whose body is being read. */
  routine?: Signature;
  flow: Flow = { isReached: true, unset: [] };
  /** In C++ the body of a `for` cannot declare its variable again. */
  isForOneScope = false;
  /** The loops and switches around this point, the innermost last. */
  readonly jumps: Jumps[] = [];

  constructor(
    readonly root: Syntax,
    readonly keywords: Set<string>,
  ) {}

  abstract expression(node: Syntax): Typed;
  abstract statement(node: Syntax): void;
  abstract condition(node: Syntax): Typed;
  /** One of `Fit`, or a little above it. */
  abstract fit(given: Typed, type: string): number;
  /** The types as which a value can bind a type variable of the library. */
  abstract views(type: string): string[];

  within<T>(scopes: Names[], work: () => T): T {
    const outer = this.scopes;
    this.scopes = scopes;
    const result = work();
    this.scopes = outer;
    return result;
  }

  scoped<T>(work: () => T): T {
    return this.within([...this.scopes, new Map()], work);
  }

  find(key: string): Meaning | undefined {
    return this.scopes.findLast((scope) => scope.has(key))?.get(key);
  }

  declare(name: Syntax, meaning: Meaning, key = name.text): Meaning {
    if (this.keywords.has(name.text)) refuse("reserved", name);
    const scope = this.scopes.at(-1);
    if (scope?.has(key)) refuse("twice", name);
    scope?.set(key, Object.assign(meaning, { node: name }));
    return meaning;
  }

  /** An expression that must give something. */
  value(node: Syntax): Typed {
    const typed = this.expression(node);
    return typed.isType || typed.type === "void" ? refuse("not-value", node) : typed;
  }

  /** The names in scope, the nearest first. */
  names(): string[] {
    const keys = this.scopes.toReversed().flatMap((scope) => [...scope.keys()]);
    return keys.map((key) => key.replace(/^\w+ /, ""));
  }

  /** Where the program declares a name, whether or not it is in scope. */
  declarationOf(name: string): Syntax | undefined {
    const declares = ({ field, parent }: Syntax): boolean =>
      field === "declarator" ||
      (field === "name" && /decl|param|enum|def$|enhanced/.test(parent?.type ?? ""));
    return this.root.descendants().find((node) => node.text === name && declares(node));
  }

  unknown(name: Syntax, others: string[]): never {
    if (this.keywords.has(name.text)) refuse("misplaced", name);
    throw new Stop(unknownName(name, [...this.names(), ...others], this.declarationOf(name.text)?.line));
  }
}
