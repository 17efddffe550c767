import type { CodePart } from "./form.js";

/** The statements and expressions directly inside a part, in the order of the source. */
export function childrenOf(part: CodePart): CodePart[] {
  return slotsOf(part).filter((child) => child !== undefined);
}

/** The given parts and everything inside them, each before its children. */
export function walk(roots: CodePart | CodePart[]): CodePart[] {
  const found: CodePart[] = [];
  const visit = (part: CodePart | undefined): void => {
    if (!part) return;
    found.push(part);
    slotsOf(part).forEach(visit);
  };
  [roots].flat().forEach(visit);
  return found;
}

/** The variables that an assignment to `target` binds. */
export function namesBoundBy(target: CodePart | undefined): string[] {
  if (target?.kind === "name") return [target.name];
  return target && /^(?:list|map|spread)$/.test(target.kind) ? childrenOf(target).flatMap(namesBoundBy) : [];
}

/** The names that a part defines or assigns to, but for those inside its functions and comprehensions. */
export function namesSetBy(part: CodePart): string[] {
  if (part.kind === "declare" || part.kind === "function" || part.kind === "class") return [part.name];
  if (part.kind === "lambda" || part.kind === "comprehension") return [];
  return [...("target" in part ? namesBoundBy(part.target) : []), ...childrenOf(part).flatMap(namesSetBy)];
}

function slotsOf(part: CodePart): (CodePart | undefined)[] {
  switch (part.kind) {
    case "call":
      return [part.callee, ...part.args];
    case "binary":
      return [part.left, part.right];
    case "assign":
      return [part.target, part.value];
    case "member":
      return [part.object];
    case "new":
      return [part.type.kind === "array" ? part.type.size : undefined, ...part.args];
    case "template":
      return part.parts;
    case "list":
      return part.items;
    case "map":
      return part.entries.flatMap(({ key, value }) => [key, value]);
    case "unary":
      return [part.operand];
    case "conditional":
      return [part.test, part.value, part.otherwise];
    case "index":
      return [part.object, part.index];
    case "lambda":
      return [part.definition];
    case "comprehension":
      return [part.loop];
    case "declare":
      return [part.type.kind === "array" ? part.type.size : undefined, part.value];
    case "block":
      return part.body;
    case "function":
      return [...part.parameters, ...(part.initializers ?? []), part.body];
    case "class":
      return part.members;
    case "loop":
      return [...part.setup, part.test, part.update, part.body];
    case "each":
      return [...part.variables, part.target, part.items, part.body];
    case "switch":
      return [part.value, ...part.cases.flatMap(({ test, body }) => [test, ...body])];
    case "try":
      return [part.body, ...part.handlers.map(({ body }) => body), part.otherwise, part.last];
    case "if":
      return [part.test, part.body, part.otherwise];
    case "cast":
    case "sizeof":
    case "keyword":
    case "spread":
    case "expression":
    case "return":
    case "yield":
      return [part.value];
    default:
      return [];
  }
}
