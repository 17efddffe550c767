import type { Syntax } from "../../parse/tree.js";
import {
  assignment,
  binary,
  functionOf,
  intLiteral,
  listOf,
  lowerBlock,
  memberOf,
  nameOf,
  statementOf,
  untyped,
} from "../build.js";
import type { Lowering } from "../control.js";
import type { ClassDefinition, ClassMember, CodeStatement, Declaration, Expression, Type } from "../form.js";
import { INT, VOID } from "../types.js";
import { macroMeaning } from "./macros.js";
import { recordName, type Types } from "./types.js";

/** The bodies of a macro that mean the same wherever they are put. */
const MACRO_VALUES = /literal$|^(?:parenthesized_expression|true|false|null)$/;

export const hasWord = (node: Syntax, ...words: string[]): boolean =>
  node.children.some(({ type, text }) => /(?:class_specifier|qualifier)$/.test(type) && words.includes(text));

/** The grammar puts the value of a field or a parameter after its declarator, and any other inside. */
export function initializerOf(declarator: Syntax): Syntax | undefined {
  const next = declarator.parent?.children.find(({ start }) => start >= declarator.end);
  return declarator.find("value") ?? (next?.field === "default_value" ? next : undefined);
}

/** The `[a, b]` of `auto [a, b]` or `auto &[a, b]`. */
export const bindingIn = (declarator: Syntax): Syntax | undefined =>
  declarator.descendants().find(({ type }) => type === "structured_binding_declarator");

/** Lowers what declares a name, and remembers it for what follows. */
export class Declarations {
  private readonly prototypes = new Map<
    string,
    { defaults: (Expression | undefined)[]; isStatic: boolean }
  >();
  private readonly classes = new Map<string, ClassDefinition>();

  constructor(
    private readonly lower: Lowering,
    private readonly types: Types,
  ) {}

  /** Variables, fields or prototypes, after any struct or enum that their type defines. */
  variables(node: Syntax, owner = ""): CodeStatement[] {
    const defined = node.maybe("type", (type) => this.definedBy(type)) ?? [];
    const variables = node.all("declarator").flatMap((declarator): CodeStatement[] => {
      const binding = bindingIn(declarator);
      if (binding) return this.bound(node, binding, declarator.need("value"), binding.parent !== declarator);
      const { name, parameters } = this.types.declared(declarator, VOID);
      if (!name) return node.decline();
      if (parameters && this.isPrototype(node, parameters))
        return this.prototype(node, owner + name.text, parameters);
      const variable = this.variable(node, declarator);
      if (name.type !== "qualified_identifier") return [variable];
      const value = variable.value && assignment(node, this.lower.expression(name), "=", variable.value);
      return value ? [statementOf(node, value)] : [];
    });
    return [...defined, ...variables];
  }

  variable(node: Syntax, declarator = node.find("declarator")): Declaration {
    const named = node.need("type");
    const { name, type, isReference, parameters } = this.types.declared(declarator, this.types.of(named));
    // The grammar takes `vector<int> v(n)` for a prototype.
    const items = parameters?.children.map((argument) =>
      /^\w+$/.test(argument.text) ? nameOf(argument) : argument.decline(),
    );
    const initializer = declarator && initializerOf(declarator);
    const value = items
      ? listOf(node, "arguments", items)
      : initializer && this.lower.expression(initializer);
    const isConstant = hasWord(node, "const", "constexpr") && type.kind !== "pointer";
    const traits = { type, typeRange: named.range, isReference, isConstant };
    return { ...untyped(node, name?.text ?? "", value), ...traits, isStatic: hasWord(node, "static") };
  }

  /** A method that is defined outside its class goes into the class, and leaves nothing here. */
  function(node: Syntax, enclosing?: string): ClassMember[] {
    const named = node.find("type");
    const declared = this.types.declared(node.need("declarator"), named ? this.types.of(named) : INT);
    if (!declared.name || !declared.parameters || declared.isReference) return node.decline();
    const isOutside = declared.name.type === "qualified_identifier";
    const owner = isOutside ? declared.name.first.text : enclosing;
    const name = (isOutside ? declared.name.last : declared.name).text;
    // Destructors are not run, which is exact as long as they show nothing.
    if (name.startsWith("~")) return /cout|print|puts|--|\+\+/.test(node.text) ? node.decline() : [];

    const prototype = this.prototypes.get((owner ?? "") + name);
    const parameters = this.parameters(declared.parameters).map((parameter, index) => ({
      ...parameter,
      value: parameter.value ?? prototype?.defaults[index],
    }));
    const isConstructor = name === owner;
    if (isConstructor && parameters.some(({ type }) => type.kind === "record" && type.name === owner))
      node.decline();
    const initializers = node.find("field_initializer_list")?.children.map((field) => ({
      kind: "keyword" as const,
      ...field.range,
      name: field.first.text,
      value: this.lower.expression(field.last),
    }));
    const definition = {
      ...functionOf(node, name, parameters, lowerBlock(node.need("body"), this.lower.statement)),
      returns: isConstructor ? VOID : declared.type,
      returnsRange: named?.range,
      owner,
      isConstructor,
      initializers,
      isStatic: owner !== undefined && (hasWord(node, "static") || prototype?.isStatic),
    };
    if (!isOutside) return [definition];
    (this.classes.get(owner ?? "") ?? node.decline()).members.push(definition);
    return [];
  }

  alias(node: Syntax): CodeStatement[] {
    const named = node.need("type");
    const defined = this.definedBy(named);
    const base = this.types.of(named);
    for (const declarator of [...node.all("declarator"), ...node.all("name")]) {
      const { name, type, isReference, parameters } = this.types.declared(declarator, base);
      if (!name || isReference || parameters) node.decline();
      this.types.named.set(name.text, type);
    }
    return defined;
  }

  /** `#define` of a constant or of a type. */
  macro(node: Syntax): CodeStatement[] {
    const name = node.first.text;
    const meaning = macroMeaning(node) ?? node.declineAs("#define");
    if (meaning.type !== "expression_statement") {
      this.types.named.set(name, this.types.of(meaning));
      return [];
    }
    const { type, text } = meaning.first;
    // The body is parsed anew here, without the type that the resolver gave a `?:`.
    const isOpen = type.startsWith("paren") && /\b[a-z]|\?/.test(text);
    if (!MACRO_VALUES.test(type) || isOpen) node.declineAs("#define");
    return [{ ...untyped(node, name, this.lower.expression(meaning.first)), isConstant: true }];
  }

  /** The struct, class or enum that a type specifier defines, if it has a body. */
  definedBy(node: Syntax): CodeStatement[] {
    if (!/^(?:struct|class|enum)_specifier$/.test(node.type)) return [];
    const name = recordName(node);
    this.types.named.set(name, this.types.of(node));
    const body = node.find("body");
    if (!body) return [];
    if (node.type === "enum_specifier") return this.enumerators(body);
    const members = body.children.flatMap((member): ClassMember[] => {
      if (member.type === "access_specifier") return [];
      if (member.type === "function_definition") return this.function(member, name);
      member.find("bitfield_clause")?.decline();
      return this.variables(member, name).map((field) =>
        field.kind === "declare" ? field : member.decline(),
      );
    });
    const definition: ClassDefinition = { kind: "class", ...node.range, name, members };
    this.classes.set(name, definition);
    return [definition];
  }

  /** `auto [a, b] = pair`: the names are references into a variable that has none. */
  private bound(node: Syntax, names: Syntax, value: Syntax, isReference: boolean): Declaration[] {
    const hidden = `[${names.start}]`;
    const isConstant = hasWord(node, "const", "constexpr");
    const fields = names.children.map((name, index) => ({
      ...untyped(name, name.text, memberOf(name, nameOf(names, hidden), `${index}`)),
      isReference: true,
    }));
    return [{ ...untyped(node, hidden, this.lower.expression(value)), isReference, isConstant }, ...fields];
  }

  private enumerators(body: Syntax): Declaration[] {
    return body.children.map((enumerator, index) => {
      const before = body.children[index - 1];
      const value =
        enumerator.maybe("value", this.lower.expression) ??
        (before ? binary(enumerator, "+", nameOf(before.first), intLiteral(body, 1)) : intLiteral(body, 0));
      return { ...untyped(enumerator, enumerator.first.text, value), type: INT, isConstant: true };
    });
  }

  private parameters(list: Syntax): Declaration[] {
    return list.children
      .filter(({ text }) => text !== "void")
      .map((node) => {
        const parameter = this.variable(node);
        const type: Type =
          parameter.type.kind === "array" ? { kind: "pointer", of: parameter.type.of } : parameter.type;
        return { ...parameter, type, isConstant: parameter.isConstant && type === parameter.type };
      });
  }

  private isPrototype(node: Syntax, parameters: Syntax): boolean {
    const isValue = ({ text }: Syntax): boolean =>
      /^\w+$/.test(text) && !/^(?:unsigned|long|short)$/.test(text) && !this.types.named.has(text);
    return node.find("type")?.text === "void" || !parameters.children.some(isValue);
  }

  private prototype(node: Syntax, key: string, list: Syntax): [] {
    const defaults = list.children.map((parameter) =>
      parameter.maybe("default_value", this.lower.expression),
    );
    if (!this.prototypes.has(key)) this.prototypes.set(key, { defaults, isStatic: hasWord(node, "static") });
    return [];
  }
}
