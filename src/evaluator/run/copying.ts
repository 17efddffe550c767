import { ANY } from "../lower/types.js";
import type { Machine } from "./machine.js";
import { list, pointerTo } from "./make.js";
import type { Instance, List, Value, ValueCell } from "./values.js";

/** C and C++ copy a struct or a container whole, where the others share it. */
export function copy(m: Machine, value: Value): Value {
  if (!m.isC) return value;
  const copyCell = (cell: ValueCell, owner?: List): ValueCell => ({
    ...cell,
    value: cell.value && copy(m, cell.value),
    list: owner,
  });
  if (value.kind === "list") {
    m.allocate(value.cells.length + 1);
    const made: List = { ...value };
    made.cells = value.cells.map((cell) => cell && copyCell(cell, made));
    return made;
  }
  if (value.kind === "map") {
    m.allocate(value.entries.size + 1);
    return {
      ...value,
      entries: new Map([...value.entries].map(([id, { key, cell }]) => [id, { key, cell: copyCell(cell) }])),
    };
  }
  if (value.kind !== "record") return value;
  m.allocate(value.scope.cells.size + 4);
  const cells = new Map([...value.scope.cells].map(([name, cell]) => [name, copyCell(cell)]));
  const self: Instance = { ...value, scope: { ...value.scope, cells } };
  cells.set("this", { value: pointerTo(list(m, "object", [self])), type: ANY });
  return self;
}
