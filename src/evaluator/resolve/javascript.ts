// What JavaScript's own parser refuses, though the grammar lets it through.
import { parse } from "acorn";
import type { CompileFault, UnknownName } from "../parse/problem.js";
import type { Syntax } from "../parse/tree.js";
import { firstFreeName, type NameRules } from "./free-names.js";
import { nodeImport } from "./imports.js";
import { wordsOf } from "./library.js";
import { refuse } from "./refuse.js";

const BUILT_INS = new Set(
  wordsOf(`Array BigInt Boolean Buffer Date Error Infinity Int32Array Intl JSON Map Math NaN Number Object Promise
    RangeError Reflect RegExp Set String Symbol SyntaxError TypeError Uint8Array WeakMap alert arguments clearInterval
    clearTimeout confirm console document exports global globalThis isFinite isNaN module parseFloat parseInt
    performance process prompt require setImmediate setInterval setTimeout structuredClone undefined window
    __dirname __filename ArrayBuffer Function TextDecoder TextEncoder WeakSet queueMicrotask`),
);
/** By the words of Acorn's message. */
const FAULTS: [CompileFault, RegExp][] = [
  ["twice", /already been declared|Duplicate|name clash/],
  ["not-variable", /rvalue/],
  ["reserved", /reserved|keyword/],
];

export function resolveJavaScript(root: Syntax): UnknownName | undefined {
  checkSyntax(root);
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
  scope: /function|^method_definition$/,
  binds,
  // Assigning to a name that was never declared makes a global.
  bindsGlobally: (node) => (node.type === "assignment_expression" ? namesIn(node.first) : []),
  reads: (node) => (node.has("typeof") ? [] : node.children),
};

/** Node takes a file for a script or for a module. Where it is neither, the reading that gets further is told. */
function checkSyntax(root: Syntax): void {
  const text = root.source.replaceAll("\u200b", " ");
  const errors = (["commonjs", "module"] as const).flatMap((sourceType) => {
    try {
      parse(text, { ecmaVersion: "latest", sourceType });
      return [];
    } catch (error) {
      return [error as SyntaxError & { pos: number }];
    }
  });
  const [first, other] = errors.sort((a, b) => b.pos - a.pos);
  if (!first || !other) return;
  const parts = root.descendants().flatMap((node) => [node, ...node.tokens]);
  const place = parts.findLast(({ start, end }) => start <= first.pos && first.pos < end) ?? root;
  refuse(FAULTS.find(([, words]) => words.test(first.message))?.[0] ?? "misplaced", place);
}
