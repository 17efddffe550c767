import type { Syntax } from "../../parse/tree.js";
import { assignment, binary, literal, lowerBlock, nameOf, statementOf, untyped } from "../build.js";
import type {
  ClassDefinition,
  CodeStatement,
  Declaration,
  Expression,
  FunctionDefinition,
  Type,
} from "../form.js";
import { INT, VOID } from "../types.js";
import type { CLowering } from "./expressions.js";
import { macroMeaning } from "./macros.js";
import { recordName } from "./types.js";

/** The bodies of a macro that mean the same wherever they are put. */
const MACRO_VALUES = /literal$|^(?:parenthesized_expression|true|false|null)$/;

interface Prototype {
  start: number;
  defaults: (Expression | undefined)[];
  isStatic: boolean;
}

const hasWord = (node: Syntax, word: RegExp): boolean =>
  node.children.some(({ type, text }) => /specifier$|qualifier$/.test(type) && word.test(text));

/** Lowers what declares a name, and remembers it for what follows. */
export class Declarations {
  private readonly prototypes = new Map<string, Prototype>();
  private readonly classes = new Map<string, ClassDefinition>();

  constructor(private readonly lower: CLowering) {}

  /** Variables, fields or prototypes, after any struct or enum that their type defines. */
  variables(node: Syntax, owner = ""): CodeStatement[] {
    const defined = node.maybe("type", (type) => this.definedBy(type)) ?? [];
    const variables = node.all("declarator").flatMap((declarator): CodeStatement[] => {
      const wrapper = declarator.find("reference_declarator") ?? declarator;
      const binding = wrapper.find("structured_binding_declarator");
      if (binding) return this.bound(node, binding, declarator.need("value"), wrapper !== declarator);
      const { name, parameters } = this.lower.types.declared(declarator, VOID);
      if (!name) return node.decline();
      if (parameters && this.isPrototype(node, parameters))
        return this.prototype(node, owner + name.text, parameters);
      const variable = this.variable(node, declarator);
      if (name.type !== "qualified_identifier") return [variable];
      return variable.value
        ? [statementOf(node, assignment(node, this.lower.expression(name), "=", variable.value))]
        : [];
    });
    return [...defined, ...variables];
  }

  variable(node: Syntax, declarator = node.find("declarator")): Declaration {
    const named = node.need("type");
    const { name, type, isReference, parameters } = this.lower.types.declared(
      declarator,
      this.lower.types.of(named),
    );
    // The grammar takes `vector<int> v(n)` for a prototype.
    const items = parameters?.children.map((argument) =>
      /^\w+$/.test(argument.text) ? nameOf(argument) : argument.decline(),
    );
    const defaultValue = node.children.find(
      (child) =>
        child.field === "default_value" &&
        child === node.children[node.children.indexOf(declarator ?? node) + 1],
    );
    const initializer = declarator?.find("value") ?? defaultValue;
    const value: Expression | undefined = items
      ? { kind: "list", ...node.range, style: "arguments", items }
      : initializer && this.lower.expression(initializer);
    const isConstant = hasWord(node, /^const/) && type.kind !== "pointer";
    return {
      kind: "declare",
      ...node.range,
      name: name?.text ?? "",
      type,
      typeRange: named.range,
      value,
      isReference,
      isConstant,
      isStatic: hasWord(node, /^static$/),
    };
  }

  /** A method that is defined outside its class goes into the class, and leaves nothing here. */
  function(node: Syntax, enclosing?: string): FunctionDefinition[] {
    const named = node.find("type");
    const declared = this.lower.types.declared(
      node.need("declarator"),
      named ? this.lower.types.of(named) : INT,
    );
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
    const definition: FunctionDefinition = {
      kind: "function",
      ...node.range,
      name,
      parameters,
      returns: isConstructor ? VOID : declared.type,
      returnsRange: named?.range,
      body: lowerBlock(node.need("body"), this.lower.statement),
      locals: [],
      owner,
      isConstructor,
      initializers,
      isStatic: owner !== undefined && (hasWord(node, /^static$/) || prototype?.isStatic),
      declaredAt: prototype?.start,
    };
    if (!isOutside) return [definition];
    (this.classes.get(owner ?? "") ?? node.decline()).members.push(definition);
    return [];
  }

  alias(node: Syntax): CodeStatement[] {
    const named = node.need("type");
    const defined = this.definedBy(named);
    const base = this.lower.types.of(named);
    for (const declarator of [...node.all("declarator"), ...node.all("name")]) {
      const { name, type, isReference, parameters } = this.lower.types.declared(declarator, base);
      if (!name || isReference || parameters) node.decline();
      this.lower.types.named.set(name.text, type);
    }
    return defined;
  }

  /** `#define` of a constant or of a type. */
  macro(node: Syntax): CodeStatement[] {
    const name = node.first.text;
    const meaning = macroMeaning(node) ?? node.declineAs("#define");
    if (meaning.type !== "expression_statement")
      this.lower.types.named.set(name, this.lower.types.of(meaning));
    if (meaning.type !== "expression_statement") return [];
    if (
      !MACRO_VALUES.test(meaning.first.type) ||
      /\b[a-z]\w*/.test(meaning.first.type.startsWith("paren") ? meaning.first.text : "")
    )
      node.declineAs("#define");
    return [{ ...untyped(node, name, this.lower.expression(meaning.first)), isConstant: true }];
  }

  /** The struct, class or enum that a type specifier defines, if it has a body. */
  definedBy(node: Syntax): CodeStatement[] {
    if (!/^(?:struct|class|enum)_specifier$/.test(node.type)) return [];
    const name = recordName(node);
    this.lower.types.named.set(name, this.lower.types.of(node));
    const body = node.find("body");
    if (!body) return [];
    if (node.type === "enum_specifier") return this.enumerators(body);
    const members = body.children.flatMap((member): ClassDefinition["members"] => {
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
    const isConstant = hasWord(node, /^const/);
    const fields = names.children.map((name, index) => ({
      ...untyped(name, name.text, {
        kind: "member",
        ...name.range,
        object: nameOf(names, hidden),
        name: `${index}`,
      }),
      isReference: true,
    }));
    return [{ ...untyped(node, hidden, this.lower.expression(value)), isReference, isConstant }, ...fields];
  }

  private enumerators(body: Syntax): Declaration[] {
    const int = (value: bigint): Expression => literal(body, { kind: "int", value, type: INT });
    return body.children.map((enumerator, index) => {
      const before = body.children[index - 1];
      const value =
        enumerator.maybe("value", this.lower.expression) ??
        (before ? binary(enumerator, "+", nameOf(before.first), int(1n)) : int(0n));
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
      /^\w+$/.test(text) && !/^(?:unsigned|long|short)$/.test(text) && !this.lower.types.named.has(text);
    return node.find("type")?.text === "void" || !parameters.children.some(isValue);
  }

  private prototype(node: Syntax, key: string, list: Syntax): [] {
    const defaults = list.children.map((parameter) =>
      parameter.maybe("default_value", this.lower.expression),
    );
    if (!this.prototypes.has(key))
      this.prototypes.set(key, { start: node.start, defaults, isStatic: hasWord(node, /^static$/) });
    return [];
  }
}
