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
  check(root, undefined, []);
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

/** `around` is the loops and switches between a node and its function. */
function check(node: Syntax, parent: Syntax | undefined, around: string[]): void {
  const { type } = node;
  if (type === "identifier" && KEYWORDS.has(node.text) && !/specifier$/.test(parent?.type ?? ""))
    refuse("reserved", node);
  const targets = around.filter((it) => type === "break_statement" || it !== "switch_statement");
  if (/^(?:break|continue)_statement$/.test(type) && node.children.length === 0 && targets.length === 0)
    refuse("misplaced", node);
  const holes = type === "arguments" ? node.tokens.filter((it) => it.type === ",") : [];
  const hole = holes.find(({ start }, index) => (node.children[index]?.start ?? Infinity) > start);
  if (hole) refuse("misplaced", hole);
  if (type === "class_body")
    checkDistinct(node.children.flatMap((it) => it.all("name")).filter(({ text }) => text === "constructor"));
  if (node.has("**") && node.first.type === "unary_expression") refuse("misplaced", node.first);
  if (type === "arrow_function") checkDistinct(parametersOf(node));
  if (type === "function_expression" && parent?.type === "expression_statement") refuse("misplaced", node);
  if (type === "try_statement" && node.children.length === 1) refuse("misplaced", node);
  if (type === "update_expression" && /^(?:number|string|binary_expression)$/.test(node.first.type))
    refuse("not-variable", node.first);
  if (
    /^(?:lexical|class)_declaration$/.test(type) &&
    /^(?:body|consequence)$/.test(node.field ?? "") &&
    parent?.type.endsWith("_statement")
  )
    refuse("misplaced", node);
  if (type === "variable_declarator" && parent?.has("const") && !node.find("value")) refuse("unset", node);
  if (/^(?:program|statement_block|switch_body)$/.test(type)) checkOnce(node, parent);
  const isTarget = /^(?:for|for_in|while|do|switch)_statement$/.test(type);
  for (const child of node.children)
    check(child, node, FUNCTION.test(type) ? [] : isTarget ? [...around, type] : around);
}

/** A `let`, a `const` or a class shares its name with nothing else in its block. */
function checkOnce(block: Syntax, parent: Syntax | undefined): void {
  const statements =
    block.type === "switch_body" ? block.children.flatMap((it) => it.all("body")) : block.children;
  const declaredBy = (kinds: RegExp): Syntax[] =>
    statements
      .filter(({ type }) => kinds.test(type))
      .flatMap((it) => (it.find("name") ? [it] : it.children))
      .flatMap((it) => binds(it, false));
  const loose = [
    ...(parent ? parametersOf(parent) : []),
    ...declaredBy(/^(?:variable|function)_declaration$/),
  ];
  const oneOfEach = new Map(loose.map((name) => [name.text, name])).values();
  checkDistinct(
    [...oneOfEach, ...declaredBy(/^(?:lexical|class)_declaration$/)].sort((a, b) => a.start - b.start),
  );
}
