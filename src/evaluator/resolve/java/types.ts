import { insert, replace } from "../../parse/edit.js";
import { isSlip } from "../../parse/slip.js";
import type { Syntax } from "../../parse/tree.js";
import { refuseType } from "../calls.js";
import { argumentsOf, baseOf, Fit, type Typed } from "../meaning.js";
import { refuse } from "../refuse.js";
import { JAVA_LIBRARY, PACKAGE_OF } from "./library.js";
import type { JavaResolver } from "./resolver.js";

/** Each widens to those after it, but nothing widens to `char`. */
const NUMBERS = ["byte", "short", "char", "int", "long", "float", "double"];
const BOX_NAMES = ["Byte", "Short", "Character", "Integer", "Long", "Float", "Double", "Boolean"];
const PRIMITIVES = new Map(BOX_NAMES.map((box, index) => [box, NUMBERS[index] ?? "boolean"]));
const BOXES = new Map([...PRIMITIVES].map(([box, primitive]) => [primitive, box]));
const RANGES: Record<string, [number, number]> = {
  byte: [-128, 127],
  short: [-32768, 32767],
  char: [0, 65535],
};

export const boxed = (type: string): string => BOXES.get(type) ?? type;
export const unboxed = (type: string): string => PRIMITIVES.get(type) ?? type;
export const isPrimitive = (type: string): boolean => BOXES.has(type);
export const isNumber = (type: string): boolean => NUMBERS.includes(unboxed(type));
export const isWhole = (type: string): boolean => isNumber(type) && !/^(?:float|double)$/i.test(type);

/** The type in which arithmetic on these is done. */
export const promoted = (...types: string[]): string =>
  ["double", "float", "long"].find((wide) => types.some((type) => unboxed(type) === wide)) ?? "int";

export function lineageOf(r: JavaResolver, type: string): string[] {
  const own = r.classes.get(type);
  if (own) return [type, ...(own.node.type === "enum_declaration" ? ["Enum"] : []), "Object"];
  return [...JAVA_LIBRARY.lineage(type), "Object"];
}

export function javaFit(r: JavaResolver, given: Typed, type: string): number {
  if (given.type === type) return Fit.exact;
  if (given.type === "null") return isPrimitive(type) ? Fit.none : Fit.promoted;
  if (isPrimitive(type)) {
    const from = unboxed(given.type);
    const steps = NUMBERS.indexOf(type) - NUMBERS.indexOf(from);
    const widens = from === type || (isNumber(from) && steps > 0 && type !== "char");
    return widens ? steps + (from === given.type ? 0 : Fit.wrapped) : Fit.none;
  }
  if (type.endsWith("[]")) {
    const element = { ...given, type: given.type.slice(0, -2) };
    const holdsObjects =
      given.type.endsWith("[]") && !isPrimitive(element.type) && !isPrimitive(type.slice(0, -2));
    return holdsObjects ? javaFit(r, element, type.slice(0, -2)) : Fit.none;
  }
  const lineage = lineageOf(r, boxed(given.type));
  const steps = lineage.findIndex((each) => baseOf(each) === baseOf(type));
  if (steps < 0) return Fit.none;
  const [has, wanted] = [argumentsOf(lineage[steps] ?? ""), argumentsOf(type)];
  // A raw type has no arguments, and one that is still a variable takes any.
  if (has.every((it, index) => it.startsWith("$") || it === (wanted[index] ?? it)))
    return steps + (isPrimitive(given.type) ? Fit.wrapped : 0);
  // What a call gives may be inferred from where it goes.
  return /invocation|creation/.test(given.node.type) || baseOf(type) === "Collection" ? Fit.unsure : Fit.none;
}

/** Whether a constant is small enough to be assigned to a narrower type, as in `char peg = 65`. */
export function narrows({ type, value }: Typed, target: string): boolean {
  const range = RANGES[unboxed(target)];
  if (!range || value === undefined || !isWhole(type) || promoted(type) !== "int") return false;
  return !(value < range[0] || value > range[1]);
}

export function typeOf(r: JavaResolver, node: Syntax): string {
  switch (node.type) {
    case "array_type":
      return withDimensions(valueType(r, node.first), node.last);
    case "generic_type": {
      const name = typeOf(r, node.first);
      const given = node.last.children.map((argument) => {
        const type = typeOf(r, argument);
        const box = boxed(type);
        if (type === box && type !== "void") return type;
        return refuseType({ node: argument, type }, box, [replace(argument.range, box)]);
      });
      const arity = r.classes.has(name) ? 0 : JAVA_LIBRARY.arity(name);
      if (!arity && !r.classes.has(name)) node.decline();
      if (!arity || (given.length > 0 && given.length !== arity)) refuse("misplaced", node.last);
      return given.length > 0 ? `${name}<${given}>` : name;
    }
    case "scoped_type_identifier": {
      if (PACKAGE_OF.get(node.last.text) === node.first.text) return node.last.text;
      if (node.text === "Map.Entry" && typeOf(r, node.first)) return "Entry";
      const outer = r.classes.get(node.first.text) ?? node.declineAs(node.text);
      return outer.members.get(`class ${node.last.text}`)?.type ?? r.unknown(node.last, []);
    }
    case "type_identifier":
      return classNamed(r, node) ?? unknownClass(r, node);
    default:
      return node.type.endsWith("_type") && node.children.length === 0 ? node.text : node.decline();
  }
}

/** The type of a variable. */
export function valueType(r: JavaResolver, node: Syntax): string {
  const type = typeOf(r, node);
  return type === "void" || node.text.endsWith("<>") ? refuse("misplaced", node) : type;
}

export const withDimensions = (type: string, dimensions: Syntax | undefined): string =>
  type + "[]".repeat(dimensions?.tokens.filter((token) => token.type === "[").length ?? 0);

export function classNamed(r: JavaResolver, name: Syntax): string | undefined {
  const { text } = name;
  const home = PACKAGE_OF.get(text);
  if (r.find(`class ${text}`)) return text;
  if (!home) return undefined;
  if (r.classes.has(text) || text === "Entry") name.declineAs(text);
  if (!r.isWhole || r.imports.has(`${home}.*`) || r.imports.has(`${home}.${text}`)) return text;
  const needs = `import ${home}.${text};`;
  const at = r.root.children.find(({ type }) => type !== "package_declaration")?.start ?? 0;
  return refuse("not-imported", name, { needs, mend: [insert(at, `${needs}\n`)] });
}

/** The library has many more classes, and so may the student's other files. All begin with a capital. */
export function unknownClass(r: JavaResolver, name: Syntax): never {
  const { text } = name;
  const known = [...r.classes.keys(), ...PACKAGE_OF.keys(), ...BOXES.keys(), "void"];
  const isCertain =
    !/^[A-Z]+[a-z]|^(?:javax?|org|com|var)$/.test(text) ||
    r.declarationOf(text) ||
    [...known, ...r.names()].some((other) => isSlip(text, other));
  return isCertain ? r.unknown(name, known) : name.declineAs(text);
}
