// Two things that javac refuses, which a run alone would not show.
import type { CodeStatement } from "../lower/form.js";
import { walk } from "../lower/walk.js";
import type { Machine } from "./machine.js";

/** Whether a statement can reach its end, where that is plain to see. */
function canEnd(node: CodeStatement | undefined): boolean | undefined {
  switch (node?.kind) {
    case "return":
    case "throw":
    case "break":
    case "continue":
      return false;
    case "block":
      return canEnd(node.body.at(-1));
    case "if": {
      const branches = [canEnd(node.body), canEnd(node.otherwise)];
      return branches.includes(true) || (branches.includes(undefined) ? undefined : false);
    }
    case "loop":
      return node.test?.kind === "binary" && !node.testsLast ? true : undefined;
    case "switch":
    case "try":
    case "unfollowed":
      return undefined;
    default:
      return true;
  }
}

export function checkFlow(m: Machine): void {
  for (const part of walk(m.program.body)) {
    const unreachable =
      part.kind === "block" && part.body.find((_, index) => canEnd(part.body[index - 1]) === false);
    if (unreachable) m.decline(unreachable);
    if (part.kind === "function" && part.returns.kind !== "void" && canEnd(part.body)) {
      m.site = part;
      m.crash("no-return", part.name);
    }
  }
}
