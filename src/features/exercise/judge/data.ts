// A run's values by their content, whatever their language.
import type { SourceLanguage } from "../../../evaluator/parse/language.js";
import { fieldsOf, itemsOf, textOf, wholeNumber } from "../../../evaluator/run/inspect.js";
import type { Value } from "../../../evaluator/run/values.js";

export type Data = bigint | number | boolean | string | null | Data[] | Map<string, Data>;

const DEEPEST = 8;
const MOST_ITEMS = 1_000_000;
/** Languages round the last digits of a fraction in their own ways. */
const TOLERANCE = 1e-9;

/** Nothing for a value that has no such content, as an object has not, or too much of it. */
export function dataOf(root: Value, language: SourceLanguage): Data | undefined {
  let items = 0;
  const read = (value: Value, depth: number): Data | undefined => {
    if (depth > DEEPEST || ++items > MOST_ITEMS) return undefined;
    if (value.kind === "none") return null;
    if (value.kind === "text" || value.kind === "bool") return value.value;
    if (value.kind === "float") return wholeNumber(value) ?? value.value;
    if (value.kind === "int" || isCString(value)) return wholeNumber(value) ?? textOf(value, language);
    const fields = value.kind === "map" ? fieldsOf(value) : undefined;
    const held = (fields ? [...fields.values()] : itemsOf(value))?.map((item) => read(item, depth + 1));
    if (!held?.every((item) => item !== undefined)) return undefined;
    return fields ? new Map([...fields.keys()].map((key, index) => [key, held[index] ?? null])) : held;
  };
  const isCString = (value: Value): boolean => {
    const [first] = language === "c" || language === "cpp" ? (itemsOf(value) ?? []) : [];
    const isArray = value.kind === "pointer" || (value.kind === "list" && value.style === "array");
    return isArray && first?.kind === "int" && wholeNumber(first) === undefined;
  };
  return read(root, 0);
}

/** C has only 1 and 0 for true and false. */
export function isSameData(one: Data, other: Data): boolean {
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((it, index) => isSameData(it, other[index] ?? null));
  if (one instanceof Map && other instanceof Map) return showData(one) === showData(other);
  if (typeof one === "number" && typeof other === "number")
    return Object.is(one, other) || Math.abs(one - other) <= TOLERANCE * Math.abs(one);
  const [left, right] = [one, other].map((it) => (typeof it === "boolean" ? BigInt(it) : it));
  return left === right;
}

/** As JSON writes it, but with whole numbers of any size. */
export function showData(data: Data): string {
  if (Array.isArray(data)) return `[${data.map(showData).join(", ")}]`;
  if (data instanceof Map) {
    const entries = [...data].map(([key, value]) => `${key}: ${showData(value)}`);
    return `{${entries.sort().join(", ")}}`;
  }
  return typeof data === "string" ? JSON.stringify(data) : String(data);
}
