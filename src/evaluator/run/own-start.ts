// Which statements of a script are its own start, as against its definitions, imports and tables.
import type { CodePart, CodeStatement, FunctionDefinition, Program } from "../lower/form.js";
import { calleeName } from "../lower/query.js";
import { childrenOf, namesBoundBy, namesSetBy, walk } from "../lower/walk.js";

/** The names through which a script reads, prints or ends. */
const OUTSIDE =
  /(?:^|\.)(?:print|input|exit|quit|__name__|std(?:in|out)|argv|console|process|prompt|module|readFileSync)$/;

/** Those that read, print or call the entered function, or use what such a one gave, with the names that each sets. */
export function startOf({ body }: Program, entered: FunctionDefinition): Map<CodeStatement, string[]> {
  const withheld = new Set([entered.name]);
  const uses = (statement: CodeStatement): boolean =>
    namesUsedBy(statement).some((name) => withheld.has(name) || OUTSIDE.test(name));
  const definitions = body.filter(isDefinition);
  for (let known = 0; withheld.size > known; ) {
    known = withheld.size;
    for (const name of definitions.filter(uses).flatMap(namesSetBy)) withheld.add(name);
  }
  const start = new Map<CodeStatement, string[]>();
  for (const statement of body.filter((it) => !isDefinition(it))) {
    const names = namesSetBy(statement);
    if (uses(statement)) start.set(statement, names);
    for (const name of names)
      if (name !== entered.name) withheld[start.has(statement) ? "add" : "delete"](name);
  }
  return start;
}

/** What a function, a class or an import mentions is not run by defining it. */
function isDefinition(part: CodePart): boolean {
  if (part.kind === "expression" || part.kind === "assign" || part.kind === "declare")
    return part.value !== undefined && isDefinition(part.value);
  return (
    part.kind === "function" || part.kind === "class" || part.kind === "lambda" || part.kind === "library"
  );
}

/** A function's own variables, or a loop's counter. */
function ownNames(part: CodePart): string[] {
  if (part.kind === "each") return namesBoundBy(part.target);
  if (part.kind === "loop") return part.setup.flatMap(namesSetBy);
  return part.kind === "function"
    ? [...part.locals, ...declaredIn([...part.parameters, ...part.body.body])]
    : [];
}

const declaredIn = (parts: CodePart[]): string[] =>
  parts.flatMap((it) => (it.kind === "declare" ? [it.name] : []));

/** Without its own, or a name that is only given a value. */
function namesUsedBy(part: CodePart): string[] {
  if (part.kind === "assign" && !part.operator && namesBoundBy(part.target).length > 0)
    return namesUsedBy(part.value);
  const own = ownNames(part);
  const named = part.kind === "name" || part.kind === "member" || part.kind === "library" ? [part.name] : [];
  return [...named, ...childrenOf(part).flatMap(namesUsedBy)].filter((name) => !own.includes(name));
}

/** The statement by which `main` fills a table that is not its own, as `memset(memo, -1, …)` does. */
export function tableFilledBy(main: FunctionDefinition): CodePart | undefined {
  const own = declaredIn(walk(main.body));
  return walk(main.body).find((part) => {
    const isFill = part.kind === "call" && /^(?:memset|fill)$/.test(calleeName(part) ?? "");
    const isSet = part.kind === "assign" && (part.target.kind === "index" || part.value.kind === "new");
    const [table] = isFill ? namesUsedBy(part.args[0] ?? part) : isSet ? namesUsedBy(part.target) : [];
    return table !== undefined && !own.includes(table);
  });
}
