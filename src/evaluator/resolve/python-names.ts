// Where Python binds a name, and where it looks one up.
import type { Syntax } from "../parse/tree.js";
import type { NameRules } from "./free-names.js";
import { wordsOf } from "./library.js";

export const BUILT_INS = new Set(
  wordsOf(`abs all any ascii bin bool breakpoint bytearray bytes callable chr classmethod compile complex delattr
    dict dir divmod enumerate eval exec exit filter float format frozenset getattr globals hasattr hash help hex id
    input int isinstance issubclass iter len list locals map max memoryview min next object oct open ord pow print
    property quit range repr reversed round set setattr slice sorted staticmethod str sum super tuple type vars zip
    __name__ __file__ __doc__ __import__ __debug__ Ellipsis NotImplemented BaseException Exception KeyboardInterrupt
    GeneratorExit StopIteration SystemExit`).concat(
    wordsOf(`Arithmetic Assertion Attribute EOF FileNotFound Import Index IO Key Lookup Memory ModuleNotFound Name
      BrokenPipe NotImplemented OS Overflow Permission Recursion Runtime Syntax Timeout Type UnboundLocal Unicode
      UnicodeDecode UnicodeEncode Value ZeroDivision`).map((kind) => `${kind}Error`),
  ),
);

export const isComprehension = ({ type }: Syntax): boolean => /comprehension$|^generator_/.test(type);

/** The names in a parameter, or in the target of an assignment. */
export function namesIn(node: Syntax | undefined): Syntax[] {
  if (!node || /^(?:attribute|subscript)$/.test(node.type)) return [];
  if (node.type === "identifier") return [node];
  return /_parameter$/.test(node.type) ? namesIn(node.first) : node.children.flatMap(namesIn);
}

export function binds(node: Syntax, inside: boolean): Syntax[] {
  if (inside) return namesIn(node.find("parameters"));
  if (/^(?:(?:augmented_)?assignment|for_statement|for_in_clause)$/.test(node.type))
    return namesIn(node.first);
  if (/^(?:\w+_definition|named_expression|as_pattern_target|case_pattern)$/.test(node.type))
    return namesIn(node.first);
  return node.type.startsWith("import_") ? node.all("name").map((it) => it.find("alias") ?? it.first) : [];
}

export function reads(node: Syntax): Syntax[] {
  if (/import_|^(?:global|nonlocal)_/.test(node.type)) return [];
  if (node.type === "attribute") return [node.first];
  return node.type === "keyword_argument" ? [node.last] : node.children;
}

export const RULES: NameRules = {
  builtIns: BUILT_INS,
  scope: /^(?:function_definition|class_definition|lambda)$/,
  binds,
  bindsGlobally: (node) => (node.type === "global_statement" ? node.children : []),
  reads,
};
