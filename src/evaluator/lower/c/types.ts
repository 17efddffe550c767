import type { Syntax } from "../../parse/tree.js";
import { nameOf, untyped } from "../build.js";
import type { ClassDefinition, Expression, Type } from "../form.js";
import { ANY, BOOL, CHAR, DOUBLE, FLOAT, INT, integerType, LONG, SIZE, TEXT, VOID } from "../types.js";

const NAMED_TYPES: [string, Type][] = [
  ["void", VOID],
  ["bool", BOOL],
  ["_Bool", BOOL],
  ["char", CHAR],
  ["int", INT],
  ["float", FLOAT],
  ["double", DOUBLE],
  ["auto", ANY],
  ["string", TEXT],
  ["size_t", SIZE],
  ["clock_t", LONG],
  ["time_t", LONG],
  ["__int64", LONG],
  ["__int128", integerType(128, true)],
  ...[16, 32, 64].flatMap((bits): [string, Type][] => [
    [`int${bits}_t`, integerType(bits, true)],
    [`uint${bits}_t`, integerType(bits, false)],
  ]),
];
const LISTS = ["vector", "stack", "queue", "deque", "list"];
const CLOCK_TYPE = /^(?:std::)?chrono::/;
const WRAPPERS = /^(?:abstract_)?(pointer|array|reference|function)_declarator$|^init_declarator$/;

/** What a declarator makes of the type before it. */
export interface Declared {
  /** Absent in a cast, or for a parameter without a name. */
  name?: Syntax;
  type: Type;
  isReference?: boolean;
  /** Set for a function, whose `type` is what it returns. */
  parameters?: Syntax;
}

/** The names of types, which grow as a program is read. */
export class Types {
  readonly named = new Map<string, Type>(NAMED_TYPES);

  /** Each kind of `pair` or `tuple` becomes a struct. */
  readonly pairs = new Map<string, ClassDefinition>();

  constructor(private readonly expression: (node: Syntax) => Expression) {}

  of(node: Syntax): Type {
    switch (node.type) {
      case "type_descriptor":
        return this.declared(node.find("declarator"), this.of(node.need("type"))).type;
      case "sized_type_specifier":
        return (node.find("type")?.text ?? "int") === "int" ? numberType(node.text) : node.decline();
      case "qualified_identifier":
        if (node.last.text.endsWith("iterator") || CLOCK_TYPE.test(node.text)) return ANY;
        if (node.last.text === "size_type") return SIZE;
        return node.first.text === "std" ? this.of(node.last) : node.decline();
      case "template_type":
      case "template_function":
        return this.container(node);
      case "struct_specifier":
      case "class_specifier":
        return { kind: "record", name: recordName(node) };
      case "enum_specifier":
        return INT;
      default:
        return this.named.get(node.text) ?? node.decline();
    }
  }

  declared(node: Syntax | undefined, type: Type): Declared {
    if (!node) return { type };
    const wrapper = WRAPPERS.exec(node.type);
    if (!wrapper)
      return /identifier$|^destructor_name$|^primitive_type$/.test(node.type)
        ? { name: node, type }
        : node.decline();
    const inner = node.find("declarator");
    switch (wrapper[1]) {
      case "pointer":
        return this.declared(inner, { kind: "pointer", of: type });
      case "array":
        return this.declared(inner, { kind: "array", of: type, size: node.maybe("size", this.expression) });
      case "reference":
        return { ...this.declared(node.children[0], type), isReference: true };
      case "function":
        return { ...this.declared(inner, type), parameters: node.need("parameters") };
      default:
        return this.declared(inner, type);
    }
  }

  private tuple(node: Syntax, types: Type[]): Type {
    const name = node.text.replace(/\s/g, "");
    const names = node.first.text === "pair" ? ["first", "second"] : [];
    const members = types.map((type, index) => ({ ...untyped(node, names[index] ?? `${index}`), type }));
    this.pairs.set(name, { kind: "class", ...node.range, name, members });
    return { kind: "record", name };
  }

  private container(node: Syntax): Type {
    const style = node.first.text;
    const given = node.last.children;
    if (style === "array" && given.length === 2) {
      // The grammar takes the name of a constant for that of a type.
      const size =
        node.last.last.type === "type_descriptor" ? nameOf(node.last.last) : this.expression(node.last.last);
      return { kind: "list", style: "std::array", of: this.of(node.last.first), size };
    }
    const types = given.map((argument) => this.of(argument));
    const [first, second, third] = types;
    if (style === "tuple" || (second && !third && style === "pair")) return this.tuple(node, types);
    if (first && !second && /^(?:unordered_)?set$/.test(style))
      return { kind: "map", style, key: first, of: BOOL };
    if (first && !second && LISTS.includes(style)) return { kind: "list", style, of: first };
    if (first && second && !third && /^(?:unordered_)?map$/.test(style))
      return { kind: "map", style, key: first, of: second };
    return node.decline();
  }
}

/** A struct with no tag is named by its place. */
export const recordName = (node: Syntax): string => node.find("name")?.text ?? `struct@${node.start}`;

/** The sizes are those of 64-bit Linux, which online judges use. */
export function numberType(spelling: string): Type {
  if (/float|double/.test(spelling)) return spelling === "float" ? FLOAT : DOUBLE;
  const bits = /128/.test(spelling) ? 128 : /long/.test(spelling) ? 64 : /short/.test(spelling) ? 16 : 32;
  return integerType(bits, !spelling.includes("unsigned"));
}
