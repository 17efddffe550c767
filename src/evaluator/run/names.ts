// Finding what a name means, and deciding whether one that means nothing is certainly a fault.
import { distance } from "fastest-levenshtein";
import type { CodePart, Member, Name } from "../lower/form.js";
import { childrenOf, walk } from "../lower/walk.js";
import { Stop } from "../parse/problem.js";
import type { Scope } from "./compile/scope.js";
import type { Machine } from "./machine.js";

/** Each costs a search of the whole program. */
const MAX_EXCUSED = 20;

export function missingName(m: Machine, used: Name, scope: Scope): never {
  const globals = [...scope.unit.globals].flatMap(([name, slot]) => (m.globals[slot] ? [name] : []));
  const stop = m.rules.isTyped ? undefined : blame(m, used, [...scope.names(), ...globals], false);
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
export function blame(m: Machine, used: Name, inScope: string[], isCalled: boolean): Stop | undefined {
  const { name } = used;
  if (m.rows.unfollowed.test(name)) return undefined;
  const parts = walk(m.program.body);
  const definition = parts.find((part) => defines(part, m.rules.isTyped) === name);
  const stop = unknownName(used, [...inScope, ...m.rows.roots], definition?.line);
  if (!m.rules.isTyped) return stop;
  // C lets some functions be called before they are declared, and an inner class sees more than is followed here.
  const isMember = parts.some(
    (part) => part.kind === "class" && part.members.some((member) => member.name === name),
  );
  const isHidden = parts.some((part) => part.kind === "unfollowed");
  if (isMember || isHidden || (m.program.language === "c" && definition?.kind === "function"))
    return undefined;
  const isOwnStyle = m.rules.isNative
    ? !isCalled && /^[a-z][a-zA-Z\d]*$|^[A-Z]$/.test(name)
    : /^[a-z]|^.$/.test(name);
  if (isOwnStyle) return stop;
  // The library may have any other name, unless it is a slip for one of the same kind: `move` for `Move`.
  const kind = isCalled ? "function" : m.rules.isNative ? "declare" : "class";
  const others = [...parts.flatMap((part) => (part.kind === kind ? [part.name] : [])), "printf", "scanf"];
  const slips = name.length > 3 ? 1 : 0;
  return others.some((other) => distance(other.toLowerCase(), name.toLowerCase()) <= slips)
    ? stop
    : undefined;
}

function defines(part: CodePart, isCompiled: boolean): string | undefined {
  if (part.kind === "assign")
    return part.target.kind === "name" && !isCompiled ? part.target.name : undefined;
  return part.kind === "declare" || part.kind === "function" || part.kind === "class" ? part.name : undefined;
}

/** A compiler finds an unknown name wherever it is, and then nothing runs. */
export function checkNames(m: Machine): void {
  const { body, functions, main } = m.program;
  const open: string[] = [];
  const counts = new Map<string, number>();
  const declare = (name: string): void => {
    open.push(name);
    counts.set(name, (counts.get(name) ?? 0) + 1);
  };
  const outsideClasses = functions.filter(({ owner }) => !owner).reverse();
  // Functions that come with no `main` may be the methods of a class, which see one another.
  const isInOrder = m.rules.isNative && main !== undefined;
  const free = new Map(
    outsideClasses.map(({ name, declaredAt, start }) => [name, isInOrder ? (declaredAt ?? start) : 0]),
  );
  const excused = new Set<string>();

  const visit = (part: CodePart, isCalled = false): void => {
    if (part.kind === "name" && !counts.get(part.name) && !excused.has(part.name) && part.name !== "this") {
      if ((free.get(part.name) ?? Infinity) <= part.start || m.rows.has(part.name)) return;
      const stop = blame(m, part, [...open.toReversed(), ...free.keys()], isCalled);
      if (stop) throw stop;
      if (free.has(part.name) || excused.size > MAX_EXCUSED) m.decline(part);
      excused.add(part.name);
    }
    if (part.kind === "declare" || part.kind === "class") declare(part.name);
    const outer = open.length;
    if (part.kind === "class") for (const { name } of part.members) declare(name);
    if (part.kind === "try") for (const { name = "" } of part.handlers) declare(name);
    for (const child of childrenOf(part)) visit(child, part.kind === "call" && child === part.callee);
    for (const name of open.splice(outer)) counts.set(name, (counts.get(name) ?? 1) - 1);
  };
  // A C++ method that is defined after its class sees the globals in between.
  const hasClasses = functions.some(({ owner }) => owner);
  for (const part of body)
    if ((part.kind === "class" || part.kind === "declare") && (!m.rules.isNative || hasClasses))
      declare(part.name);
  for (const part of body) visit(part);
}
