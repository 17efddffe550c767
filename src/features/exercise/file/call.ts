// One line under `Calls`, such as `hanoi(3, "A", "B", "C")`.
import { isScalar, isSeq, parseDocument } from "yaml";
import type { Argument } from "../../../evaluator/run/events.js";
import { halfWidth } from "../../../platform/input/whole-number.js";
import type { FunctionCall } from "../exercise.js";

/** The arguments are read as a YAML list, which writes numbers, strings and lists as programs do. */
export function readCall(line: string): FunctionCall | undefined {
  const plain = line
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/"(?:\\.|[^"\\])*"|'[^']*'|[，（）［］；]/g, (it) => (it.length > 1 ? it : halfWidth(it)));
  const [, name, written] = /^([\p{L}_$][\p{L}\w$]*) *\((.*)\);?$/u.exec(plain) ?? [];
  if (name === undefined) return undefined;
  const { contents, errors } = parseDocument(`[${written}]`, { intAsBigInt: true });
  const args = errors.length > 0 ? undefined : argumentOf(contents);
  return Array.isArray(args) ? { name, args } : undefined;
}

function argumentOf(node: unknown): Argument | undefined {
  if (isSeq(node)) {
    const items = node.items.map(argumentOf);
    return items.every((item) => item !== undefined) ? items : undefined;
  }
  if (!isScalar(node)) return undefined;
  const { value, type } = node;
  if (typeof value === "bigint") return value;
  if (typeof value === "number") return { kind: "float", value };
  if (typeof value === "boolean") return { kind: "bool", value };
  // A word without quotes may be a variable or a sum, which a case cannot hold.
  return typeof value === "string" && type !== "PLAIN" ? value : undefined;
}
