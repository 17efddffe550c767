// Values as each language prints them.

import { inspect } from "node:util";
import type { Expression } from "../lower/form.js";
import type { SourceLanguage } from "../parse/language.js";
import { cString } from "./c-strings.js";
import { entriesOf } from "./collections.js";
import { plain } from "./decimals.js";
import type { Machine } from "./machine.js";
import { piecesOf, reserveText } from "./make.js";
import { valuesOf } from "./typing.js";
import { isUnknown, UNKNOWN_PIECE } from "./unknown.js";
import type { Instance, List, Piece, Value } from "./values.js";

/** Node breaks a longer object into lines. */
const NODE_LINE = 70;

export function showScalar(value: Value, language: SourceLanguage): string | undefined {
  switch (value.kind) {
    case "text":
      return value.value;
    case "int":
      return value.type.character ? String.fromCharCode(Number(value.value)) : String(value.value);
    case "float":
      return plain(value.value, language);
    case "bool":
      if (language === "python") return value.value ? "True" : "False";
      return String(language === "c" || language === "cpp" ? Number(value.value) : value.value);
    case "none":
      return language === "python" ? "None" : value.value;
    default:
      return undefined;
  }
}

/** As `str`, `String` or `<<` gives it. */
export function show(m: Machine, value: Value): string {
  if (value.kind === "text") {
    m.spend(value.value.length >> 8);
    return value.value;
  }
  if (!isShownAlike(m, value)) m.decline();
  const shown =
    showScalar(value, m.language) ?? (m.isC ? cString(m, value) : showObject(m, value)) ?? m.decline();
  reserveText(m, shown.length);
  return shown;
}

export const shownPieces = (m: Machine, value: Value, from?: Expression): Piece[] =>
  unknownPieces(value) ?? piecesOf(value, show(m, value), from);

export function unknownPieces(value: Value): Piece[] | undefined {
  if (!isUnknown(value) && !(value.kind === "list" && value.isUnknown)) return undefined;
  return (value.kind === "text" && value.pieces) || [UNKNOWN_PIECE];
}

/** Whether every compiler and version of the language prints it the same. */
function isShownAlike(m: Machine, value: Value): boolean {
  if (value.kind === "none") return value.value === "void" ? m.crash("no-return") : !m.isC;
  if (value.kind === "int") return !value.type.character || value.value >= 0n;
  if (value.kind !== "float" || m.language === "javascript") return true;
  return (
    Number.isFinite(value.value) &&
    (m.language !== "java" || (!value.single && Math.abs(value.value) <= 2 ** 53))
  );
}

function showObject(m: Machine, value: Value): string | undefined {
  if (value.kind === "record") return ownText(m, value, ["__str__", "__repr__", "toString"]);
  if (m.language === "python") return repr(m, value);
  if (value.kind !== "list" || (value.style === "array" && m.isCompiled)) return undefined;
  const items = valuesOf(m, value);
  if (m.language === "javascript")
    return items.map((item) => (item.kind === "none" ? "" : show(m, item))).join();
  return value.style === "StringBuilder" ? items.map((item) => show(m, item)).join("") : bracketed(m, value);
}

export const bracketed = (m: Machine, items: List): string =>
  `[${valuesOf(m, items)
    .map((item) => show(m, item))
    .join(", ")}]`;

function ownText(m: Machine, self: Instance, names: string[]): string | undefined {
  const { cells, functions } = self.class.scope;
  const method = names.map((name) => functions?.get(name) ?? cells.get(name)?.value).find(Boolean);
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
      const items = valuesOf(m, value)
        .map((item) => repr(m, item))
        .join(", ");
      reserveText(m, items.length);
      if (value.style === "tuple") return value.cells.length === 1 ? `(${items},)` : `(${items})`;
      if (value.style === "deque") return `deque([${items}])`;
      return value.style === "list" ? `[${items}]` : m.decline();
    }
    case "map":
      if (value.fallback) m.decline();
      return `{${entriesOf(m, value)
        .map((entry) => entry.map((part) => repr(m, part)).join(": "))
        .join(", ")}}`;
    case "record":
      return ownText(m, value, ["__repr__"]) ?? m.decline();
    default:
      return showScalar(value, m.language) === undefined ? m.decline() : show(m, value);
  }
}

/** As Node's `console.log` prints an argument. */
export function logged(m: Machine, value: Value): string {
  return value.kind === "text" ? value.value : inspect(forNode(m, value, 0));
}

function forNode(m: Machine, value: Value, depth: number): unknown {
  if (value.kind === "none") return value.value === "null" ? null : undefined;
  if (value.kind === "text") reserveText(m, value.value.length);
  if ("value" in value) return value.value;
  if (depth > 2) m.decline();
  // A hole is printed as one.
  if (value.kind === "list")
    return value.cells.includes(undefined)
      ? m.decline()
      : valuesOf(m, value).map((item) => forNode(m, item, depth + 1));
  if (value.kind !== "map") return m.decline();
  const fields = entriesOf(m, value).map(([key, field]) => {
    const name = show(m, key);
    return `${/^[a-z_]\w*$/i.test(name) ? name : inspect(name)}: ${inspect(forNode(m, field, depth + 1))}`;
  });
  const line = fields.length > 0 ? `{ ${fields.join(", ")} }` : "{}";
  return line.length > NODE_LINE || line.includes("\n") ? m.decline() : { [inspect.custom]: () => line };
}
