// A name that a run of Python or JavaScript reaches, and that means nothing.
import type { CodePart, Member, Name } from "../lower/form.js";
import { walk } from "../lower/walk.js";
import { Stop } from "../parse/problem.js";
import type { Scope } from "./compile/scope.js";
import type { Machine } from "./machine.js";

export function missingName(m: Machine, used: Name, scope: Scope): never {
  const globals = [...scope.unit.globals].flatMap(([name, slot]) => (m.globals[slot] ? [name] : []));
  const stop = m.rules.isTyped ? undefined : blame(m, used, [...scope.names(), ...globals]);
  // The program's own start might have defined it.
  const isExcused = m.options.enter && stop?.problem.kind === "unknown-name" && stop.problem.definedAt;
  throw (isExcused ? undefined : stop) ?? m.decline(used);
}

export function unknownName(used: Name | Member, names: string[], definedAt?: number): Stop {
  const { name, end, line } = used;
  const inScope = [...new Set(names)].filter((other) => other !== "this" && other !== name);
  return new Stop({
    kind: "unknown-name",
    line,
    name,
    range: { start: end - name.length, end, line },
    inScope,
    definedAt,
  });
}

/** The fault of using a name that is neither in scope nor a row, unless the real library may have it. */
function blame(m: Machine, used: Name, inScope: string[]): Stop | undefined {
  if (m.rows.unfollowed.test(used.name)) return undefined;
  const definition = walk(m.program.body).find((part) => defines(part) === used.name);
  return unknownName(used, [...inScope, ...m.rows.roots], definition?.line);
}

function defines(part: CodePart): string | undefined {
  if (part.kind === "assign") return part.target.kind === "name" ? part.target.name : undefined;
  return part.kind === "declare" || part.kind === "function" || part.kind === "class" ? part.name : undefined;
}
