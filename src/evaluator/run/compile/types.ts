// The types whose sizes only a run can work out.
import type { Expression, Type } from "../../lower/form.js";
import type { Code } from "../machine.js";
import { int } from "../make.js";
import { compilePlace } from "./places.js";
import type { Scope } from "./scope.js";

/** The type with the sizes of its arrays as literals. */
export function compileType(type: Type, scope: Scope): Code<Type> {
  if ((type.kind !== "array" && type.kind !== "list") || (type.kind === "list" && !type.size))
    return () => type;
  const { size } = type;
  const length = size && scope.expression(size);
  const inner = compileType(type.of, scope);
  return (m, frame) => {
    const value = length?.(m, frame);
    const of = inner(m, frame);
    if (!size) return { ...type, of };
    return value?.kind === "int" ? { ...type, of, size: { ...size, kind: "literal", value } } : m.decline();
  };
}

/** `sizeof` does not work out its operand, so `sizeof *p` is right while `p` is unset. */
export function compileTypeOf(place: Expression, scope: Scope): Code<Type> {
  if (place.kind === "index" || (place.kind === "unary" && place.operator === "*")) {
    const container = compileTypeOf(place.kind === "index" ? place.object : place.operand, scope);
    return (m, frame) => {
      const outer = container(m, frame);
      return "of" in outer ? outer.of : m.decline();
    };
  }
  const cell = compilePlace(place, scope);
  return (m, frame) => {
    const { type, value } = cell(m, frame);
    if (type.kind !== "array" || value?.kind !== "list") return type;
    return { ...type, size: { ...place, kind: "literal", value: int(value.cells.length) } };
  };
}
