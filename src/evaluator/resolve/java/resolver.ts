// What is known at one point of a program in Java.
import type { Syntax } from "../../parse/tree.js";
import type { Meaning, Names } from "../meaning.js";
import { Resolver } from "../resolver.js";

export interface JavaClass {
  node: Syntax;
  name: string;
  outer?: string;
  isStatic: boolean;
  members: Names;
  scopes: Names[];
}

export abstract class JavaResolver extends Resolver {
  /** Methods that are pasted without their class are in one with no name. */
  readonly classes = new Map<string, JavaClass>();
  readonly imports = new Set(["java.lang.*"]);
  /** Each `try` that is being read. */
  readonly attempts: { catches: string[]; thrown: string[] }[] = [];
  /** A program with a class and a `main`, rather than a fragment of one. */
  isWhole = false;

  /** Whether a member is static, or there is an object here that has it. */
  hasInstanceFor({ owner, isStatic }: Partial<Meaning>): boolean {
    if (isStatic || owner === undefined) return true;
    let here = this.routine?.isStatic ? undefined : this.classes.get(this.routine?.owner ?? "");
    while (here && here.name !== owner) here = here.isStatic ? undefined : this.classes.get(here.outer ?? "");
    return here !== undefined;
  }

  outermost(name: string | undefined): string | undefined {
    const outer = this.classes.get(name ?? "")?.outer;
    return outer ? this.outermost(outer) : name;
  }
}
