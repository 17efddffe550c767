import type { Type } from "../lower/form.js";
import { ANY } from "../lower/types.js";
import type { Argument } from "./events.js";
import type { Machine } from "./machine.js";
import { character, int, list, whole } from "./make.js";
import { convert } from "./typing.js";
import type { Value } from "./values.js";

/** A plain value from the judge, as a parameter of `type` takes it. */
export function fromArgument(m: Machine, argument: Argument, type: Type): Value {
  if (typeof argument === "bigint") return type.kind === "int" ? int(argument, type) : whole(m, argument);
  if (typeof argument === "string")
    return type.kind === "int" ? character(m, argument) : { kind: "text", value: argument };
  if (!Array.isArray(argument)) return argument;
  const of = "of" in type ? type.of : ANY;
  const style = type.kind === "list" ? type.style : m.isCompiled ? "array" : "list";
  return list(
    m,
    style,
    argument.map((item) => convert(m, fromArgument(m, item, of), of)),
    of,
  );
}
