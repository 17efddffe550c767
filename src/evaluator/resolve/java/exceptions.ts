import { insert } from "../../parse/edit.js";
import type { Syntax } from "../../parse/tree.js";
import { requireType } from "../calls.js";
import { refuse } from "../refuse.js";
import type { JavaResolver } from "./resolver.js";
import { lineageOf, typeOf } from "./types.js";

export const isA = (r: JavaResolver, type: string, parent: string): boolean =>
  lineageOf(r, type).includes(parent);
export const isChecked = (r: JavaResolver, type: string): boolean =>
  !isA(r, type, "RuntimeException") && !isA(r, type, "Error");

export function exceptionType(r: JavaResolver, node: Syntax): string {
  const type = typeOf(r, node);
  requireType(r, { node, type }, "Throwable");
  return type;
}

/** A checked exception must be caught, or declared by the method. */
export function raise(r: JavaResolver, node: Syntax, type: string): void {
  if (!isChecked(r, type)) return;
  for (const { catches, thrown } of r.attempts.toReversed()) {
    thrown.push(type);
    if (catches.some((caught) => isA(r, type, caught))) return;
  }
  const { throws = [], node: name } = r.routine ?? {};
  if (throws.some((declared) => isA(r, type, declared))) return;
  const end = throws.length === 0 ? name?.parent?.find("parameters")?.end : undefined;
  refuse("uncaught", node, { needs: type, mend: end ? [insert(end, " throws Exception")] : undefined });
}
