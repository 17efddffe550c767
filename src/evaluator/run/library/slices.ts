// Python's `items[start:stop:step]`.
import { allOf, refill } from "../collections.js";
import type { Machine } from "../machine.js";
import { list, text } from "../make.js";
import { valuesOf } from "../typing.js";
import type { Value } from "../values.js";
import type { LibraryRow } from "./row.js";

function boundsOf(m: Machine, bounds: Value[]): (number | undefined)[] {
  return bounds.map((bound) =>
    bound.kind === "none" ? undefined : bound.kind === "int" ? Number(bound.value) : m.crash("type"),
  );
}

function sliced<T>(m: Machine, items: T[], [start, stop, step = 1]: (number | undefined)[]): T[] {
  if (step === 0) m.decline();
  const fromEnd = (index: number | undefined): number | undefined =>
    index === undefined ? undefined : -index - 1;
  const span = step > 0 ? items.slice(start, stop) : items.toReversed().slice(fromEnd(start), fromEnd(stop));
  return span.filter((_, index) => index % step === 0);
}

export const slice: LibraryRow = (use, m) => {
  const object = use.value(0);
  const bounds = boundsOf(m, use.values(1));
  if (object.kind === "text") return text(m, sliced(m, m.rules.lettersOf(m, object.value), bounds).join(""));
  if (object.kind !== "list" || (object.style !== "list" && object.style !== "tuple")) return m.decline();
  return list(m, object.style, sliced(m, valuesOf(m, object), bounds));
};

export function assignSlice(m: Machine, [object, ...bounds]: Value[], value: Value): Value {
  const [start, stop, step] = boundsOf(m, bounds);
  if (object?.kind !== "list" || step !== undefined) m.decline();
  const items = valuesOf(m, object);
  const before = items.slice(0, start ?? 0);
  const after = items.slice(before.length + items.slice(start, stop).length);
  refill(m, object, [...before, ...allOf(m, value), ...after]);
  return value;
}
