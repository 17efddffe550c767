// How many bytes a type of C takes.
import type { Type } from "../lower/form.js";
import type { Machine } from "./machine.js";

const POINTER_BYTES = 8;

export type SizedType = Type & { kind: "array" | "list" };

export function lengthOf(m: Machine, type: SizedType): number {
  const size = type.size && m.stages.evaluate(m, type.size);
  return size?.kind === "int" ? Number(size.value) : m.decline();
}

export function sizeOf(m: Machine, type: Type): number {
  if (type.kind === "int" || type.kind === "float") return type.bits / 8;
  if (type.kind === "bool") return 1;
  if (type.kind === "pointer") return POINTER_BYTES;
  if (type.kind === "array") return lengthOf(m, type) * sizeOf(m, type.of);
  const roundedUp = (size: number, to: Type): number =>
    Math.ceil(size / alignmentOf(m, to)) * alignmentOf(m, to);
  return roundedUp(
    fieldTypes(m, type).reduce((size, field) => roundedUp(size, field) + sizeOf(m, field), 0),
    type,
  );
}

function alignmentOf(m: Machine, type: Type): number {
  if (type.kind === "array") return alignmentOf(m, type.of);
  return type.kind === "record"
    ? Math.max(1, ...fieldTypes(m, type).map((field) => alignmentOf(m, field)))
    : sizeOf(m, type);
}

function fieldTypes(m: Machine, type: Type): Type[] {
  const { members } = type.kind === "record" ? m.classNamed(type.name).definition : m.decline();
  m.spend(members.length);
  return members.flatMap((member) => (member.kind === "declare" && !member.isStatic ? [member.type] : []));
}
