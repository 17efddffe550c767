// Type specifiers and declarators.
import { hasWord } from "../../lower/c/declarations.js";
import { insert } from "../../parse/edit.js";
import { isSlip } from "../../parse/slip.js";
import type { Syntax } from "../../parse/tree.js";
import { valueIn } from "../calls.js";
import type { Meaning } from "../meaning.js";
import { refuse } from "../refuse.js";
import { isWhole, readOnly } from "./conversions.js";
import { C_LIBRARY } from "./library.js";
import { libraryMeaning, meaningOf, memberOf, type Role } from "./names.js";
import type { CResolver } from "./resolver.js";

/** Each alias of a pair of pairs doubles the length of a type. */
const MAX_SPELLING = 200;
const BUILT_IN = /^(?:void|char|int|float|double|__int128)$/;
const NAME = /identifier$|^(?:destructor_name|primitive_type|structured_binding_declarator)$/;
const EXTENSIONS = new Map(Object.entries({ _Bool: "bool", __int64: "long long" }));

const CLOCK = /^(?:std::)?(?:chrono::)?(?:steady|system|high_resolution)_clock::(?:now|time_point)$/;
const DURATION =
  /^(?:std::)?(?:chrono::)?duration(?:_cast)?<(?:double(?:, ?(?:std::)?m\w{4})?|(?:std::)?(?:chrono::)?(?:milli|micro|nano)?seconds)>$/;

/** The grammar takes the `N` of `array<int, N>` for a type. */
const sizeIn = (node: Syntax): Syntax => (node.type === "type_descriptor" ? node.first : node);

export interface Declared {
  name?: Syntax;
  /** For a function, what it returns. */
  type: string;
  /** The declarator that makes it a function. */
  routine?: Syntax;
  /** The size of an array, if it is known only when the program runs. */
  variableSize?: Syntax;
}

/** The type before a declaration's declarators. */
export function baseType(r: CResolver, node: Syntax): string {
  const words = node.children.filter(({ type }) => /^(?:storage_class_specifier|type_qualifier)$/.test(type));
  // In C, an `inline` function that is not `static` has no body to link with, and a register has no address.
  const known = ["static", "const", "constexpr"];
  if (!r.isC || hasWord(node, "static")) known.push("inline");
  if (!r.isC && node.parent !== r.root) known.push("register");
  for (const [index, word] of words.entries()) {
    if (!known.includes(word.text)) word.declineAs(word.text);
    if (words[index - 1]?.text === word.text) refuse("misplaced", word);
  }
  const type = typeOf(r, node.need("type"));
  const isConstant = hasWord(node, "const", "constexpr");
  // `const` before an alias of a pointer fixes the pointer, and not what it points to.
  return isConstant && !/^const |\*$/.test(type) ? `const ${type}` : type;
}

export function typeOf(r: CResolver, node: Syntax): string {
  switch (node.type) {
    case "type_descriptor":
      return declared(r, node.find("declarator"), baseType(r, node)).type;
    case "sized_type_specifier":
      return sized(r, node);
    case "placeholder_type_specifier":
      return node.text === "auto" ? "auto" : node.decline();
    case "struct_specifier":
    case "class_specifier":
    case "enum_specifier":
      return r.tagged(node);
    default: {
      const { type, isType } = lookUp(r, node, "type");
      const after = node.source.slice(node.end);
      // The grammar can only guess that the `a` of `(a) * b` or `a < b` is a type.
      if (!isType) /^\s+\w/.test(after) ? refuse("not-type", node) : node.decline();
      if (type !== "tuple" && !C_LIBRARY.arity(type)) return type;
      // C++17 works it out from a value.
      return /^\s*\w*\s*[=({]/.test(after) ? node.decline() : refuse("no-element-type", node);
    }
  }
}

/** The meaning of a name that may have `::` or `<…>` in it. */
export function lookUp(r: CResolver, node: Syntax, role: Role, isInStd = false): Meaning {
  const { text } = node;
  if (CLOCK.test(text) || DURATION.test(text)) return clockPart(r, node);
  switch (node.type) {
    case "qualified_identifier": {
      const scope = node.find("scope");
      if (!scope) return r.scopes[0]?.get(node.last.text) ?? node.decline();
      if (scope.text === "std") return lookUp(r, node.last, role, true);
      if (isSlip(scope.text, "std") && !r.find(scope.text)) r.unknown(scope, ["std"]);
      const { type, isType } = lookUp(r, scope, "type", isInStd);
      if (!isType || node.last.type === "qualified_identifier") node.decline();
      if (type.startsWith("enum")) return meaningOf(r, node.last, role);
      const member = memberOf(r, type, node.last);
      if (text.endsWith("const_iterator") && !member.overloads)
        return { type: readOnly(node, member.type), isType: true };
      if (/iterator$|_type$/.test(text) && !member.overloads) return { ...member, isType: true };
      const isStatic = member.isStatic ?? member.overloads?.every((it) => it.isStatic);
      if (member.isOpen) node.declineAs(text);
      return isStatic || r.routine?.owner === type ? member : refuse("static", node.last);
    }
    case "template_type":
    case "template_function": {
      const { type, isType } = lookUp(r, node.first, "type", isInStd);
      const isArray = type === "array";
      if (isArray && r.value(sizeIn(node.last.last)).value === undefined)
        refuse("not-constant", node.last.last);
      const given = node.last.children.slice(0, isArray ? 1 : undefined).map((it) => typeOf(r, it));
      if (!isType || given.some((it) => /^const [^*]*$|[&\]]$|^void$|auto/.test(it))) node.decline();
      if (`${given}`.length > MAX_SPELLING) node.decline();
      if (type !== "tuple" && given.length !== C_LIBRARY.arity(type)) node.decline();
      // A key is compared, and the program's own types cannot be.
      const key = given[0]?.replace(/long long|unsigned /, "") ?? "";
      if (/map|set/.test(type) && (type.startsWith("unordered") ? /[< ]/ : /struct /).test(key))
        node.decline();
      return { type: `${type}<${given}>`, isType };
    }
    default: {
      const builtIn = BUILT_IN.test(text) ? text : EXTENSIONS.get(text);
      if (builtIn) return r.find(text) ?? { type: builtIn, isType: true };
      if (!/identifier$|^(?:primitive_type|true|false|null)$/.test(node.type)) node.decline();
      if (role === "type" && r.isC && !r.find(text) && r.find(`struct ${text}`))
        refuse("not-imported", node, { needs: "struct", mend: [insert(node.start, "struct ")] });
      return isInStd ? libraryMeaning(r, node, role, true) : meaningOf(r, node, role);
    }
  }
}

function clockPart(r: CResolver, node: Syntax): Meaning {
  const { text } = node;
  const isInReach =
    text.startsWith("std::") || (text.startsWith("chrono::") ? r.usesStd("chrono") : r.find("using chrono"));
  if (r.isWhole && !(r.headers.has("chrono") && isInReach)) node.decline();
  const call = (returns: string, ...parameters: string[]): Meaning => ({
    type: "function",
    overloads: [{ returns, parameters, least: parameters.length }],
  });
  if (text.endsWith("now")) return call("time_point");
  if (text.includes("_cast")) return call("duration", "duration");
  return { type: CLOCK.test(text) ? "time_point" : "duration", isType: true };
}

function sized(r: CResolver, node: Syntax): string {
  const base = node.find("type");
  const words = node.tokens.map(({ type }) => type);
  const size = words.filter((word) => !word.endsWith("signed")).join(" ");
  if (base && !/^(?:int|char|double|__int64|__int128)$/.test(base.text)) node.decline();
  if (base?.text === "double" && size === "long") return "long double";
  const isInt = !base || base.text === "int";
  const isSized = isInt ? /^(?:|short|long|long long)$/.test(size) : size === "" && base.text !== "double";
  if (!isSized || words.length - size.split(" ").length > 1) refuse("misplaced", node);
  const name = size || (base ? typeOf(r, base) : "int");
  return words.includes("unsigned") ? `unsigned ${name}` : name;
}

/** What a declarator makes of the type before it. */
export function declared(r: CResolver, node: Syntax | undefined, type: string): Declared {
  if (!node) return { type };
  const inner = node.find("declarator");
  switch (node.type.replace("abstract_", "")) {
    case "init_declarator":
      return declared(r, inner, type);
    case "pointer_declarator":
      return node.find("type_qualifier") ? node.decline() : declared(r, inner, `${type}*`);
    case "reference_declarator":
      return node.has("&&") ? node.decline() : declared(r, node.children[0], `${type}&`);
    case "array_declarator": {
      const size = node.maybe("size", (it) => valueIn(r, it, isWhole));
      if (type.endsWith("[]") || /^void$|&$/.test(type) || (size?.value ?? 0) < 0) refuse("misplaced", node);
      const variableSize = size?.value === undefined ? size?.node : undefined;
      return { variableSize, ...declared(r, inner, `${type}[${size ? size.value || 0 : ""}]`) };
    }
    case "function_declarator":
      return { ...declared(r, inner, type), routine: node };
    default:
      return NAME.test(node.type) ? { name: node, type } : node.decline();
  }
}
