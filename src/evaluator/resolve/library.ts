import { argumentsOf, baseOf, type Meaning, type Names, splitTypes } from "./meaning.js";

const MEMBER = /^(static )?(.+?) ([\w|:]+)(?:\((.*)\)(?: throws (\w+))?(?: needs (.+))?)?$/;

/** A lone capital is a type variable. The `$` keeps it apart from a student's class `T`. */
const marked = (text: string): string => text.replace(/\b[A-Z]\b/g, "$$$&");

export const substituted = (type: string, bound: Map<string, string>): string =>
  type.replace(/\$\w/g, (variable) => bound.get(variable) ?? variable);

export const wordsOf = (text: string): string[] => text.trim().split(/\s+/);

/**
 * The types in a language's library. A key is a class and its parents, `List<T> : Collection<T>`, and its
 * members are declared as the language would, with `a|b` for two names and `=` after an optional parameter.
 * After `?` come the names of which the real class has more than is declared here.
 */
export class Library {
  private readonly classes = new Map<string, { variables: string[]; parents: string[]; members: Names }>();

  constructor(table: Record<string, string>) {
    for (const [key, text] of Object.entries(table)) {
      const [head = "", parents = ""] = marked(key).split(" : ");
      const entry = { variables: argumentsOf(head), parents: splitTypes(parents), members: membersIn(text) };
      for (const name of baseOf(head).split("|")) this.classes.set(name, entry);
    }
  }

  /** How many types a class takes, or nothing if there is no such class. */
  arity(name: string): number | undefined {
    return this.classes.get(name)?.variables.length;
  }

  /** A type and all those above it, the nearest first. */
  lineage(type: string): string[] {
    const parents = this.classes.get(baseOf(type))?.parents ?? [];
    return [type, ...parents.flatMap((parent) => this.lineage(substituted(parent, this.bound(type))))];
  }

  names(type: string): string[] {
    return this.lineage(type).flatMap((each) => [...(this.classes.get(baseOf(each))?.members.keys() ?? [])]);
  }

  /** A member with all its overloads. Constructors are called `new`, and are not inherited. */
  member(type: string, name: string): Meaning | undefined {
    const found = (name === "new" ? [type] : this.lineage(type)).flatMap((each): Meaning[] => {
      const member = this.classes.get(baseOf(each))?.members.get(name);
      if (!member) return [];
      const fill = (text: string): string => substituted(text, this.bound(each));
      const overloads = member.overloads?.map((it) => ({
        ...it,
        returns: fill(it.returns),
        parameters: it.parameters.map(fill),
      }));
      return [{ ...member, type: fill(member.type), overloads }];
    });
    if (!found[0]?.overloads) return found[0];
    const overloads = found.flatMap((it) => it.overloads ?? []);
    return { type: "function", overloads, isOpen: found.some(({ isOpen }) => isOpen) };
  }

  private bound(type: string): Map<string, string> {
    const variables = this.classes.get(baseOf(type))?.variables ?? [];
    return new Map(argumentsOf(type).map((argument, index) => [variables[index] ?? "", argument]));
  }
}

function membersIn(text: string): Names {
  const members: Names = new Map();
  const functionNamed = (name: string): Meaning => {
    const meaning = members.get(name) ?? { type: "function", overloads: [] };
    members.set(name, meaning);
    return meaning;
  };
  const [declared = "", others = ""] = text.split("?");
  for (const entry of declared.split(";")) {
    const [, word, type = "", names, list, throws, needs] = MEMBER.exec(entry.trim()) ?? [];
    const given = splitTypes(marked(list ?? ""));
    const isStatic = word !== undefined;
    const signature = {
      returns: marked(type),
      parameters: given.map((parameter) => parameter.replace(/=$|\.{3}$/, "")),
      least: given.filter((parameter) => !/[=.]$/.test(parameter)).length,
      isVariadic: list?.endsWith("..."),
      throws: throws ? [throws] : [],
      needs: needs?.split(" "),
      isStatic,
    };
    for (const name of names?.split("|") ?? []) {
      if (list === undefined) members.set(name, { type: marked(type), isStatic, isConstant: isStatic });
      else functionNamed(name).overloads?.push(signature);
    }
  }
  for (const name of wordsOf(others).filter(Boolean)) functionNamed(name).isOpen = true;
  return members;
}
