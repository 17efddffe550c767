// A name that a run of Python or JavaScript reaches, and that means nothing.
import type { CodePart, Member, Name } from "../lower/form.js";
import { isWithin } from "../lower/query.js";
import { walk } from "../lower/walk.js";
import { Stop, unknownName } from "../parse/problem.js";
import type { Scope } from "./compile/scope.js";
import type { Machine } from "./machine.js";

export function missingName(m: Machine, used: Name, scope: Scope): never {
  const globals = [...scope.unit.globals].flatMap(([name, slot]) => (m.globals[slot] ? [name] : []));
  const parts = walk(m.program.body);
  const definition = parts.find((part) => defines(part) === used.name);
  // The real library may have it, or the program's own start might have defined it.
  if (m.rules.isTyped || m.rules.unfollowed?.test(used.name) || (m.options.enter && definition))
    m.decline(used);
  // Outside strict code, JavaScript's functions outlive the block that declares them.
  const isInBlock =
    definition?.kind === "function" &&
    parts.some((it) => it.kind === "block" && it.body.includes(definition));
  const home = isInBlock && m.program.functions.findLast((it) => isWithin(definition, it.body));
  if (m.rules.isLenient && isInBlock && (!home || isWithin(used, home))) m.decline(used);
  throw missing(used, [...scope.names(), ...globals, ...m.rows.roots], definition?.line);
}

export function missing({ name, end, line }: Name | Member, names: string[], definedAt?: number): Stop {
  const place = { text: name, range: { start: end - name.length, end, line } };
  const others = names.filter((other) => other !== "this");
  return new Stop(unknownName(place, others, definedAt));
}

function defines(part: CodePart): string | undefined {
  if (part.kind === "assign") return part.target.kind === "name" ? part.target.name : undefined;
  return part.kind === "declare" || part.kind === "function" || part.kind === "class" ? part.name : undefined;
}
