import type { Machine } from "./machine.js";
import type { List, Value, ValueCell } from "./values.js";

/** C and C++ copy a struct or a container whole, where the others share it. */
export function copy(m: Machine, value: Value): Value {
  if (!m.rules.isNative) return value;
  const copyCell = (cell: ValueCell, owner?: List): ValueCell => ({
    type: cell.type,
    name: cell.name,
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
    m.allocate(value.entries.size * 4 + 1);
    return {
      ...value,
      entries: new Map([...value.entries].map(([id, { key, cell }]) => [id, { key, cell: copyCell(cell) }])),
    };
  }
  if (value.kind !== "record") return value;
  m.allocate(value.cells.size + 3);
  return { ...value, cells: new Map([...value.cells].map(([name, cell]) => [name, copyCell(cell)])) };
}
