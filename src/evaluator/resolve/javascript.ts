// What JavaScript's own parser refuses, though the grammar lets it through.
import type { UnknownName } from "../parse/problem.js";
import type { Syntax } from "../parse/tree.js";
import { firstFreeName, type NameRules } from "./free-names.js";
import { nodeImport } from "./imports.js";
import { wordsOf } from "./library.js";
import { checkDistinct, refuse } from "./refuse.js";

const KEYWORDS = new Set(
  wordsOf(`break case catch class const continue debugger default delete do else enum export extends false finally
    for function if import in instanceof new null return super switch this throw true try typeof var void while with`),
);
const BUILT_INS = new Set(
  wordsOf(`Array BigInt Boolean Buffer Date Error Infinity Int32Array Intl JSON Map Math NaN Number Object Promise
    RangeError Reflect RegExp Set String Symbol SyntaxError TypeError Uint8Array WeakMap alert arguments clearInterval
    clearTimeout confirm console document exports global globalThis isFinite isNaN module parseFloat parseInt
    performance process prompt require setImmediate setInterval setTimeout structuredClone undefined window
    __dirname __filename ArrayBuffer Function TextDecoder TextEncoder WeakSet queueMicrotask`),
);
const FUNCTION = /function|^method_definition$/;

export function resolveJavaScript(root: Syntax): UnknownName | undefined {
  for (const node of root.descendants()) check(node, node.parent ?? node);
  return nodeImport(root) ?? firstFreeName(root, RULES);
}

/** The names in a pattern. */
function namesIn(node: Syntax | undefined): Syntax[] {
  if (!node || node.type.endsWith("_expression")) return [];
  if (/^(?:identifier|shorthand_property_identifier_pattern)$/.test(node.type)) return [node];
  return node.type.endsWith("assignment_pattern") ? namesIn(node.first) : node.children.flatMap(namesIn);
}

const parametersOf = (node: Syntax): Syntax[] => namesIn(node.find("parameters") ?? node.find("parameter"));

function binds(node: Syntax, inside: boolean): Syntax[] {
  if (inside) return [...parametersOf(node), ...namesIn(node.find("name"))];
  if (/^(?:variable_declarator|\w*(?:function|class)_declaration|class|import_clause)$/.test(node.type))
    return node.type === "import_clause" ? namesIn(node) : namesIn(node.find("name"));
  return node.type === "catch_clause"
    ? parametersOf(node)
    : node.type === "for_in_statement"
      ? namesIn(node.first)
      : [];
}

const RULES: NameRules = {
  builtIns: BUILT_INS,
  scope: FUNCTION,
  binds,
  // Assigning to a name that was never declared makes a global.
  bindsGlobally: (node) => (node.type === "assignment_expression" ? namesIn(node.first) : []),
  reads: (node) => (node.has("typeof") ? [] : node.children),
};

/** Letters, classes of them and repeats, in which no mistake can hide. Anything more is not checked here. */
const PLAIN_PATTERN =
  /^\/(?:[$^|]|(?:[^$^|()[{}*+?\\]|\\.|\[(?:[^\]\\-]|\\.|a-z|A-Z|0-9)*\])[*+?]?)*\/g?i?m?$/;

const isLoop = ({ type }: Syntax): boolean => /^(?:for|for_in|while|do)_statement$/.test(type);
const isFunction = ({ type }: Syntax): boolean => FUNCTION.test(type);
const isBodyOf = (node: Syntax, parent: Syntax): boolean =>
  parent.type === "else_clause" || node.field === "consequence" || (node.field === "body" && isLoop(parent));
const isVariable = (node: Syntax): boolean =>
  node.type === "parenthesized_expression"
    ? isVariable(node.first)
    : /^(?:identifier|undefined|(?:member|subscript|call)_expression)$|pattern$/.test(node.type) &&
      !node.find("optional_chain");

function hasNoTarget(jump: Syntax): boolean {
  const [label] = jump.children;
  const isTarget = (it: Syntax): boolean =>
    label ? it.find("label")?.text === label.text : isLoop(it) || (it.has("switch") && jump.has("break"));
  const found = jump.around((it) => isTarget(it) || isFunction(it));
  return !found || isFunction(found);
}

/** For each type of node, whether it is wrong where it stands. */
const MISPLACED: Record<string, (node: Syntax, parent: Syntax) => unknown> = {
  break_statement: hasNoTarget,
  continue_statement: hasNoTarget,
  unary_expression: (node, parent) => parent.has("**") && parent.first === node,
  binary_expression: (node, parent) =>
    [node, parent].some((it) => it.has("??")) && [node, parent].some((it) => it.has("&&") || it.has("||")),
  function_expression: (_, parent) => parent.type === "expression_statement",
  await_expression: (node) =>
    node.first.type !== "parenthesized_expression" && node.around(isFunction)?.has("async") === false,
  yield_expression: (node) => node.children[0]?.type === "identifier" && !node.around(isFunction)?.has("*"),
  try_statement: ({ children }) => children.length === 1,
  switch_default: (node, parent) => parent.find(node.type) !== node,
  lexical_declaration: isBodyOf,
  class_declaration: isBodyOf,
  import_statement: (_, parent) => parent.parent,
  export_statement: (_, parent) => parent.parent,
  super: (node) => !node.around((it) => it.find("class_heritage")) && node.parent?.type === "call_expression",
};

function check(node: Syntax, parent: Syntax): void {
  const { type } = node;
  if (type === "identifier" && KEYWORDS.has(node.text) && !parent.type.endsWith("specifier"))
    refuse("reserved", node);
  if (MISPLACED[type]?.(node, parent)) refuse("misplaced", node);
  if (type === "regex" && !PLAIN_PATTERN.test(node.text)) node.decline();
  const holes = type === "arguments" ? node.tokens.filter((it) => it.type === ",") : [];
  const hole = holes.find(({ start }, index) => (node.children[index]?.start ?? Infinity) > start);
  if (hole) refuse("misplaced", hole);
  if (type === "class_body")
    checkDistinct(node.children.flatMap((it) => it.all("name")).filter(({ text }) => text === "constructor"));
  if (/^(?:arrow_function|method_definition)$/.test(type)) checkDistinct(parametersOf(node));
  if (/(?:update|assignment)_expression$/.test(type) && !isVariable(node.first))
    refuse("not-variable", node.first);
  if (type === "variable_declarator" && parent.has("const") && !node.find("value")) refuse("unset", node);
  if (/^(?:program|statement_block|switch_body)$/.test(type)) checkOnce(node, parent);
}

/** A `let`, a `const` or a class shares its name with nothing else in its block. */
function checkOnce(block: Syntax, parent: Syntax): void {
  const statements =
    block.type === "switch_body" ? block.children.flatMap((it) => it.all("body")) : block.children;
  const declaredBy = (kinds: RegExp): Syntax[] =>
    statements
      .filter(({ type }) => kinds.test(type))
      .flatMap((it) => (it.find("name") ? [it] : it.children))
      .flatMap((it) => binds(it, false));
  const loose = [...parametersOf(parent), ...declaredBy(/^(?:variable|function)_declaration$/)];
  const oneOfEach = new Map(loose.map((name) => [name.text, name])).values();
  checkDistinct(
    [...oneOfEach, ...declaredBy(/^(?:lexical|class)_declaration$/)].sort((a, b) => a.start - b.start),
  );
}
