// All that can decide what a run does next, in a form that can be compared with an earlier moment.
import type { Machine } from "./machine.js";
import { sampleOf } from "./unknown.js";
import type { Float, Frame, Int, List, Text, Value, ValueCell } from "./values.js";

const MAX_PARTS = 20_000;
const MAX_PATH = 1000;

export interface Part {
  /** Everything about it but the value of a number or a text, and what lies inside it. */
  shape: string;
  scalar?: Int | Float | Text;
  cell?: ValueCell;
  list?: List;
}

/** Each part by the first path that leads to it, so that a fresh copy is the same as what it copies. */
export type State = Map<string, Part>;

export function stateOf(m: Machine, frame: Frame): State {
  const state: State = new Map([["input", { shape: m.input.position }]]);
  const paths = new Map<object, string>();

  const isNew = (thing: object, path: string): boolean => {
    if (state.size > MAX_PARTS || path.length > MAX_PATH) m.exceed("memory");
    const first = paths.get(thing);
    if (first === undefined) paths.set(thing, path);
    else state.set(path, { shape: `=${first}` });
    return first === undefined;
  };
  const visitCell = (cell: ValueCell | undefined, path: string): void => {
    if (cell && isNew(cell, path)) visit(cell.value, path, cell);
  };
  const visitAll = (cells: Frame | Map<string, ValueCell>, path: string): void =>
    cells.forEach((cell, key) => void visitCell(cell, `${path}.${key}`));

  function visit(value: Value | undefined, path: string, cell?: ValueCell): void {
    const note = (...facts: unknown[]): Part => {
      const part = { shape: [value?.kind, ...facts].join(), cell };
      state.set(path, part);
      return part;
    };
    if (value?.kind === "int") note(JSON.stringify(value.type)).scalar = value;
    else if (value?.kind === "float") note(sampleOf(value).single).scalar = value;
    else if (value?.kind === "text") note(m.rules.isTyped && value.isMade).scalar = value;
    else if (!value || "value" in value) note(value?.value);
    else if (value.kind === "range") note(value.start, value.step, value.length);
    else if (value.kind === "iterator") visit(value.viewed ?? m.decline(), `${path}*`);
    else if (value.kind === "library") {
      note(value.name);
      visit(value.self, `${path}*`);
      visitCell(value.holder, `${path}^`);
    } else if (value.kind === "pointer") {
      note(value.index);
      visit(value.list, `${path}*`);
    } else if (!isNew(value, path)) return;
    else if (value.kind === "list") {
      const { style, isZeroed, isFreed, bytes, isUnknown } = value;
      note(style, isZeroed, isFreed, bytes, isUnknown || value.cells.length).list = value;
      if (!isUnknown) visitAll(value.cells, path);
    } else if (value.kind === "map") {
      visit(value.fallback, `${path}^`);
      note(value.style, JSON.stringify([...value.entries.keys()]));
      for (const [index, entry] of [...value.entries.values()].entries())
        visitCell(entry.cell, `${path}.${index}`);
    } else if (value.kind === "function") {
      note(value.overloads[0]?.definition.start);
      visitAll(value.captured, `${path}^`);
      for (const [index, inner] of [value.self, value.cache, ...(value.defaults ?? [])].entries())
        visit(inner, `${path}.${index}`);
    } else {
      note(value.kind === "class" && [value.definition.start, Boolean(value.prepare)]);
      visitAll(value.cells, path);
      if (value.kind === "class") visitAll(value.captured, `${path}^`);
      else visit(value.class, `${path}^`);
    }
  }

  visitAll(m.globals, "globals");
  for (const [{ start, name }, cell] of m.statics) visitCell(cell, `static ${start} ${name}`);
  for (const [name, made] of m.classes) visit(made, `class ${name}`);
  visitAll(frame, "locals");
  return state;
}
