// The grammar takes more than Python does. Any form that is not listed here is declined, reached or not.
import type { Syntax } from "../parse/tree.js";
import { wordsOf } from "./library.js";
import { isComprehension } from "./python-names.js";

/** Python asks no more of these than the grammar and `resolvePython` do. */
const PLAIN = wordsOf(`module block expression_statement pass_statement return_statement assert_statement
  break_statement continue_statement global_statement nonlocal_statement if_statement elif_clause else_clause
  for_statement while_statement try_statement finally_clause with_statement with_item as_pattern_target
  function_definition class_definition decorated_definition decorator parameters lambda_parameters dotted_name
  aliased_import wildcard_import true false none ellipsis concatenated_string string_start string_content
  string_end escape_sequence escape_interpolation format_specifier type_conversion call argument_list attribute
  subscript slice keyword_argument pair list tuple set expression_list pattern_list list_pattern if_clause
  for_in_clause parenthesized_expression list_comprehension set_comprehension dictionary_comprehension
  generator_expression unary_operator binary_operator boolean_operator not_operator comparison_operator
  augmented_assignment generic_type union_type member_type`);

/** The types that take others, and how many where that is fixed. */
const GENERICS: [RegExp, number?][] = [
  [/^(?:list|dict|set|tuple|(?:collections\.)?(?:deque|defaultdict)|(?:typing\.)?(?:Tuple|Union|Literal))$/],
  [/^(?:typing\.)?(?:List|Set|Deque|Optional|Iterable|Iterator|Sequence)$/, 1],
  [/^(?:typing\.)?(?:Dict|Callable)$/, 2],
  [/^(?:typing\.)?Generator$/, 3],
];
const FUTURE = /import (?:annotations|division|print_function)$/;

type Form = (node: Syntax, parent: Syntax) => unknown;

const isName = ({ first }: Syntax): boolean => first.type === "identifier";
const isNumber: Form = ({ text }) => /^[^_]+$|^[1-9]\d*(?:_\d+)+$/.test(text);
const isClosed: Form = ({ text }) => !text.endsWith(",");
/** A lambda or an `a if b else c` needs brackets to be an operand. */
const isLoose: Form = (node, { type, children }) =>
  type === "conditional_expression" ? children[1] !== node : !/_operator$|^(?:if|for_in)_clause$/.test(type);

const FORMS: Record<string, Form> = {
  ...Object.fromEntries(PLAIN.map((type) => [type, (node) => !node.has("async")])),
  identifier: ({ text }) => text !== "__debug__",
  integer: isNumber,
  float: isNumber,
  string: ({ first, text }) => /^(?:u|r?f?|fr)['"]/i.test(first.text) && !/(?<!\\)\\N/.test(text),
  // Before 3.12, it holds no backslash, line break or quotation mark of its own string.
  interpolation: ({ text }, { last }) => !/[\\\n]/.test(text) && !text.includes(last.text),
  format_expression: (node) => !node.find("format_specifier"),
  dictionary: (node) => node.children.length > 0 || !node.has(","),
  typed_parameter: isName,
  default_parameter: isName,
  typed_default_parameter: isName,
  keyword_separator: (node, parent) => parent.find(node.type) === node && parent.last !== node,
  list_splat_pattern: (node, parent) => isName(node) && !parent.type.endsWith("parameters"),
  tuple_pattern: (_, parent) => !parent.type.endsWith("parameters"),
  list_splat: isUnpacked,
  lambda: isLoose,
  conditional_expression: isLoose,
  named_expression: (node, { type }) =>
    /^(?:parenthesized|if_s|elif|while)/.test(type) && !node.around(isComprehension),
  yield: (node) => !node.around(isComprehension),
  as_pattern: ({ last }, { type }) => type === "with_item" || (type === "except_clause" && isName(last)),
  except_clause: (node) => !node.has("*") && !node.has(","),
  with_clause: isClosed,
  raise_statement: ({ children }) => children[0]?.field !== "cause",
  delete_statement: ({ text }) => !text.includes("*"),
  import_statement: isClosed,
  import_from_statement: isClosed,
  future_import_statement: (node, { parent, children }) =>
    !parent &&
    FUTURE.test(node.text) &&
    children.find(({ text }) => !/^(?:""".*"""|'''.*''')$/s.test(text)) === node,
  assignment: (node) => !node.find("type") || !node.first.type.endsWith("pattern"),
  type: isType,
  type_parameter: (_, parent) => parent.type === "generic_type",
};

export function checkForms(root: Syntax): void {
  for (const node of root.descendants()) if (!FORMS[node.type]?.(node, node.parent ?? node)) node.decline();
}

/** The grammar binds the star of `*a.b()` to `a`. */
function isUnpacked(star: Syntax): boolean {
  const series = star.around((it) => it.start < star.start || it.type === "expression_list") ?? star;
  const isBeforeKeywords = star.start < (series.find("keyword_argument")?.start ?? Infinity);
  return isBeforeKeywords && /^(?:argument_list|list|tuple|set|expression_list)$/.test(series.type);
}

/** Python works out an annotation and a run does not, so it must be one that cannot fail. */
function isType(node: Syntax): boolean {
  const { type, text, children } = node;
  if (/^(?:identifier|none|string|ellipsis|integer)$/.test(type) || text === "typing.Any") return true;
  if (/^(?:type|list|tuple)$/.test(type)) return children.every(isType);
  const isClass = (it: Syntax): boolean => isType(it) && /^[a-z]/i.test(it.text);
  if (node.has("|")) return children.every(isClass) && node.first.text !== node.last.text;
  if (!/^(?:generic_type|subscript)$/.test(type)) return GENERICS.some(([name]) => name.test(text));
  const given = type === "subscript" ? children.slice(1) : node.last.children;
  const generic = GENERICS.find(([name]) => name.test(node.first.text));
  return generic !== undefined && (generic[1] ?? given.length) === given.length && given.every(isType);
}
