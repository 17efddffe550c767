// Values as each language prints them.
import { inspect } from "node:util";
import { NO_VALUE, NULL } from "../lower/types.js";
import { entriesOf } from "./collections.js";
import type { Machine } from "./machine.js";
import { reserveText } from "./make.js";
import { valuesOf } from "./typing.js";
import { HIDDEN, isUnknown, sampleOf, unknownText } from "./unknown.js";
import type { List, Text, Value } from "./values.js";

/** Node breaks a longer object into lines. */
const NODE_LINE = 70;

export function showScalar(value: Value, rules: Machine["rules"]): string | undefined {
  switch (value.kind) {
    case "text":
      return value.value;
    case "int":
      return value.type.character ? String.fromCharCode(Number(value.value)) : String(value.value);
    case "float":
      return rules.showFloat(value.value);
    case "bool":
      return rules.words[`${value.value}`];
    case "none":
      return value === NULL ? rules.words.null : value.value;
    default:
      return undefined;
  }
}

/** As `str`, `String` or `<<` gives it. */
export function show(m: Machine, value: Value): string {
  if (value.kind === "text") return value.value;
  const { rules } = m;
  if (value === NO_VALUE) m.crash("no-return");
  if (value.kind === "none" && rules.isNative) m.decline();
  if (value.kind === "int" && value.type.character && value.value < 0n) m.decline();
  if (value.kind === "float" && !rules.isShownAlike(value.value, value.single ?? false)) m.decline();
  const shown = showScalar(value, rules) ?? rules.showObject(m, value);
  reserveText(m, shown.length);
  return shown;
}

/** For a text that will only be printed, what stands for a value that is not known. */
export function standIn(m: Machine, value: Value): string | undefined {
  if (!m.hasUnknown) return undefined;
  const held =
    value.kind === "list" && value.style === "StringBuilder" ? (value.cells[0]?.value ?? value) : value;
  if (held.kind === "text" && isUnknown(held)) return sampleOf(held).value;
  return isUnknown(held) || (held.kind === "list" && held.isUnknown) ? HIDDEN : undefined;
}

export const printable = (m: Machine, value: Value): string => standIn(m, value) ?? m.scanned(show(m, value));

/** The host joins two texts without copying them, so adding to a long one costs little. */
export function joined(m: Machine, left: Value, right: Value): Text {
  const [first, second] = [standIn(m, left), standIn(m, right)];
  const [start, end] = [first ?? show(m, left), second ?? show(m, right)];
  if (start.length + end.length > m.limits.output) m.exceed("memory");
  m.allocate(1);
  reserveText(m, Math.min(start.length, end.length));
  return first || second ? unknownText(m, start + end) : { kind: "text", value: start + end, isMade: true };
}

const listed = (m: Machine, items: List, showItem: typeof show): string =>
  Array.from(valuesOf(m, items), (item) => showItem(m, item)).join(", ");
export const bracketed = (m: Machine, items: List): string => `[${listed(m, items, show)}]`;

/** What an object's own method makes of it. */
export function ownText(m: Machine, self: Value, name: string): string | undefined {
  if (self.kind !== "record") return undefined;
  const method = self.class.functions.get(name) ?? self.class.cells.get(name)?.value;
  const result = method?.kind === "function" ? m.apply({ ...method, self }) : undefined;
  return result?.kind === "text" ? result.value : undefined;
}

/** Python's `repr`. */
export function repr(m: Machine, value: Value): string {
  switch (value.kind) {
    case "text":
      reserveText(m, value.value.length);
      return /['\\\p{C}\u00a0\u3000]/u.test(value.value) ? m.decline() : `'${value.value}'`;
    case "list": {
      const items = listed(m, value, repr);
      reserveText(m, items.length);
      if (value.style === "tuple") return value.cells.length === 1 ? `(${items},)` : `(${items})`;
      if (value.style === "deque") return `deque([${items}])`;
      return value.style === "list" ? `[${items}]` : m.decline();
    }
    case "map":
      if (value.fallback || value.style !== "dict") m.decline();
      return `{${entriesOf(m, value)
        .map((entry) => entry.map((part) => repr(m, part)).join(": "))
        .join(", ")}}`;
    case "record":
      return ownText(m, value, "__repr__") ?? m.decline();
    default:
      return showScalar(value, m.rules) === undefined ? m.decline() : show(m, value);
  }
}

const NODE_ITEMS = 100;

/** As Node's `console.log` prints an argument. */
export function logged(m: Machine, value: Value): string {
  return value.kind === "text" || isUnknown(value) ? printable(m, value) : inspect(forNode(m, value, 0));
}

function forNode(m: Machine, value: Value, depth: number): unknown {
  if (value.kind === "none") return value.value === "null" ? null : undefined;
  if (value.kind === "text") reserveText(m, value.value.length);
  if ("value" in value) return value.value;
  if (depth > 2) m.decline();
  // A hole is printed as one, and a long list is cut short.
  if (value.kind === "list")
    return value.cells.includes(undefined) || value.cells.length > NODE_ITEMS || value.style !== "list"
      ? m.decline()
      : valuesOf(m, value).map((item) => forNode(m, item, depth + 1));
  if (value.kind !== "map" || value.style !== "Object") return m.decline();
  const fields = entriesOf(m, value).map(([key, field]) => {
    const name = show(m, key);
    return `${/^[a-z_]\w*$/i.test(name) ? name : inspect(name)}: ${inspect(forNode(m, field, depth + 1))}`;
  });
  const line = fields.length > 0 ? `{ ${fields.join(", ")} }` : "{}";
  return line.length > NODE_LINE || line.includes("\n") ? m.decline() : { [inspect.custom]: () => line };
}
