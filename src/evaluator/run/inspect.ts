// Looking at the values of a run from outside it. Nothing here changes them.
import { CHAR } from "../lower/types.js";
import type { SourceLanguage } from "../parse/language.js";
import { isSet } from "./collections.js";
import { SEMANTICS } from "./languages/index.js";
import { int, isTuple } from "./make.js";
import { showScalar } from "./show.js";
import { isUnknown } from "./unknown.js";
import type { Value, ValueCell } from "./values.js";

const MAX_SHOWN_ITEMS = 64;
const MAX_SHOWN_DEPTH = 2;

/** An integer, or a whole floating-point number. A character is neither. */
export function wholeNumber(value: Value): bigint | undefined {
  if (isUnknown(value)) return undefined;
  if (value.kind === "int") return value.type.character ? undefined : value.value;
  return value.kind === "float" && Number.isInteger(value.value) ? BigInt(value.value) : undefined;
}

/** What a pointer points at, and any other value as it is. */
export function targetOf(value: Value): Value {
  return value.kind === "pointer" ? (value.list.cells[value.index]?.value ?? value) : value;
}

/** The items of a list, a stack or an array, from the bottom up, as far as they have been set. */
export function itemsOf(value: Value): Value[] | undefined {
  if (isTuple(value)) return [...value.cells.values()].flatMap((cell) => cell.value ?? []);
  // What `new` makes for one object is an array too.
  const isIntoArray =
    value.kind === "pointer" &&
    value.list.style === "array" &&
    (value.list.cells.length !== 1 || (value.list.of.kind !== "record" && value.list.of.kind !== "list"));
  const list = isIntoArray ? value.list : targetOf(value);
  if (list.kind !== "list") return undefined;
  const zero = list.isZeroed && list.of.kind === "int" ? int(0, list.of) : undefined;
  const items: Value[] = [];
  for (let index = isIntoArray ? value.index : 0; index < list.cells.length; index++) {
    const item = list.cells[index]?.value ?? zero;
    if (!item) break;
    items.push(item);
  }
  return list.isTopFirst ? items.reverse() : items;
}

/** The fields of an object or the entries of a map that have been set. */
export function fieldsOf(value: Value): Map<string, Value> | undefined {
  const target = targetOf(value);
  if ((target.kind !== "record" && target.kind !== "map") || isSet(target)) return undefined;
  const cells: [string, ValueCell][] =
    target.kind === "record"
      ? [...target.cells]
      : [...target.entries].map(([id, { key, cell }]) => [showScalar(key, SEMANTICS.javascript) ?? id, cell]);
  return new Map(cells.flatMap(([name, cell]) => (cell.value ? [[name, cell.value]] : [])));
}

/** A short text for any value: as it prints where it does, and otherwise its kind. */
export function textOf(value: Value, language: SourceLanguage, depth = 0): string {
  const scalar = isUnknown(value) ? "…" : showScalar(value, SEMANTICS[language]);
  if (scalar !== undefined) return scalar;
  const items = itemsOf(value)?.slice(0, MAX_SHOWN_ITEMS);
  const holder = value.kind === "pointer" ? value.list : value;
  if (items && holder.kind === "list" && holder.of === CHAR && holder.style === "array") {
    const bytes = new Uint8Array(items.map((item) => (item.kind === "int" ? Number(item.value) : 0)));
    return new TextDecoder().decode(bytes).replace(/\0[\s\S]*/, "");
  }
  if (depth > MAX_SHOWN_DEPTH) return "…";
  if (items) return `[${items.map((item) => textOf(item, language, depth + 1)).join(", ")}]`;
  const target = targetOf(value);
  if (target.kind === "record") return target.class.definition.name.replace(/@\d+$/, "");
  return target === value ? "…" : textOf(target, language, depth + 1);
}
