// What names mean at one point of a program. It is asked once, when that point is turned into a closure.
import type { ClassDefinition, CodeStatement, Expression } from "../../lower/form.js";
import { FALSE, TRUE } from "../../lower/types.js";
import { isTrue } from "../comparing.js";
import type { Action, Code, Machine } from "../machine.js";
import type { Closure } from "../values.js";

/** What all the scopes of one program share. */
interface Unit {
  rules: Machine["rules"];
  /** The slot of each name that is not local. */
  globals: Map<string, number>;
  /** The statements whose being reached is noted, and the expressions that have been compiled. */
  counts: { statements: number; expressions: number };
  expression(node: Expression, scope: Scope): Code;
  block(node: CodeStatement, scope: Scope): Action;
  body(statements: CodeStatement[], scope: Scope): Action[];
}

export type Meaning =
  | { kind: "local" | "global"; slot: number }
  | { kind: "static"; owner: string }
  /** `self` is the slot of the object, where there is one. */
  | { kind: "field"; self?: number }
  | { kind: "function"; closure: Closure; self?: number };

/** A statement may hold thousands of expressions, so they are paid for too. */
const EXPRESSION_STEPS = 1 / 16;

export class Scope {
  readonly slots = new Map<string, number>();
  /** Those of C, C++ and Java, which are known before the run and may be overloaded. */
  readonly functions = new Map<string, Closure>();
  /** The first free slot. A function's frame begins with the cells that it captured. */
  size: number;

  constructor(
    readonly unit: Unit,
    private readonly parent?: Scope,
    /** How many slots the whole frame needs. */
    readonly frame = { size: parent?.size ?? 0 },
    readonly owner?: ClassDefinition,
  ) {
    this.size = parent?.size ?? 0;
  }

  get rules(): Machine["rules"] {
    return this.unit.rules;
  }

  get isGlobal(): boolean {
    return !this.parent;
  }

  inBlock(owner?: ClassDefinition): Scope {
    return new Scope(this.unit, this, this.frame, owner);
  }

  inFunction(): Scope {
    return new Scope(this.unit, this);
  }

  expression(node: Expression): Code {
    return this.unit.expression(node, this);
  }

  block(node: CodeStatement): Action {
    return this.unit.block(node, this);
  }

  test(node: Expression): Code<boolean> {
    const code = this.expression(node);
    return (m, frame) => {
      const value = code(m, frame);
      if (value === TRUE || value === FALSE) return value === TRUE;
      m.site = node;
      return isTrue(m, value);
    };
  }

  /** What `compile` gives, and the steps that it costs to run as a statement. */
  priced<T>(compile: () => T): [T, number] {
    const before = this.unit.counts.expressions;
    return [compile(), 1 + (this.unit.counts.expressions - before) * EXPRESSION_STEPS];
  }

  declare(name: string): number {
    const slot = this.slots.get(name) ?? (this.parent ? this.size++ : this.globalSlot(name));
    this.slots.set(name, slot);
    this.frame.size = Math.max(this.frame.size, this.size);
    return slot;
  }

  /** Java keeps the names of methods apart from those of variables, so a call looks for a function first. */
  meaningOf(name: string, isCalled = false): Meaning {
    let self: number | undefined;
    for (let scope: Scope | undefined = this; scope; scope = scope.parent) {
      const closure = scope.functions.get(name);
      const slot = scope.slots.get(name);
      const member = scope.owner?.members.find((it) => it.kind !== "function" && it.name === name);
      const seesVariables = !isCalled || this.rules.isNative || !this.rules.isTyped;
      if (slot !== undefined && seesVariables) return { kind: scope.parent ? "local" : "global", slot };
      if (member && scope.owner && seesVariables)
        return member.kind === "declare" && !member.isStatic
          ? { kind: "field", self }
          : { kind: "static", owner: scope.owner.name };
      if (closure && (isCalled || this.rules.isNative)) return { kind: "function", closure, self };
      // An inner class has no object of the outer one here.
      self = scope.owner ? undefined : (self ?? scope.slots.get("this"));
    }
    return { kind: "global", slot: this.globalSlot(name) };
  }

  /** Whether the program itself gives the name a meaning here. */
  knows(name: string): boolean {
    const isOwn =
      this.slots.has(name) || this.functions.has(name) || this.owner?.members.some((it) => it.name === name);
    return isOwn || (this.parent?.knows(name) ?? false);
  }

  /** The nearest first. */
  names(): string[] {
    const members = this.owner?.members.map(({ name }) => name) ?? [];
    return [...this.slots.keys(), ...members, ...this.functions.keys(), ...(this.parent?.names() ?? [])];
  }

  private globalSlot(name: string): number {
    const { globals } = this.unit;
    const slot = globals.get(name) ?? globals.size;
    globals.set(name, slot);
    return slot;
  }
}
