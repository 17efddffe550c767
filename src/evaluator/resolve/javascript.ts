// What JavaScript's own parser refuses, though the grammar lets it through.
import { parse } from "acorn";
import { type CompileFault, Stop, type UnknownName } from "../parse/problem.js";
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
  // Node has declared these already.
  const declared = root.all("lexical_declaration").flatMap(({ children }) => children);
  declared.find(({ first }) => /^(?:require|module|exports|__(?:dir|file)name)$/.test(first.text))?.decline();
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
  if (node.type === "catch_clause") return parametersOf(node);
  return node.type === "for_in_statement" ? namesIn(node.first) : [];
}

const RULES: NameRules = {
  builtIns: BUILT_INS,
  scope: /function|^method_definition$/,
  binds,
  // Assigning to a name that was never declared makes a global.
  bindsGlobally: (node) => (node.type === "assignment_expression" ? namesIn(node.first) : []),
  reads: (node) => (node.has("typeof") ? [] : node.children),
};

type AcornError = SyntaxError & { pos: number };

/** Node takes a file for a script or for a module. Where it is neither, the reading that gets further is told. */
function checkSyntax(root: Syntax): void {
  const asScript = errorIn(root, "commonjs");
  if (!asScript) return;
  const asModule = errorIn(root, "module");
  const { pos, message } = asModule && asModule.pos > asScript.pos ? asModule : asScript;
  const parts = root.descendants().flatMap((node) => [node, ...node.tokens]);
  const place = parts.findLast(({ start, end }) => start <= pos && pos < end) ?? root;
  // Node lets `f() = 1` start, and fails only if it gets there.
  const call = parts.find(({ type, start }) => type === "call_expression" && start === pos);
  if (message.includes("rvalue")) call?.decline();
  if (asModule) refuse(FAULTS.find(([, words]) => words.test(message))?.[0] ?? "misplaced", place);
  // Whether a module starts depends on its file's name, so only one that is all definitions is followed.
  if (!root.children.every(({ type }) => /^export|declaration$/.test(type)))
    (place.parent ?? place).declineAs(place.text);
}

function errorIn(root: Syntax, sourceType: "commonjs" | "module"): AcornError | undefined {
  try {
    parse(root.source.replaceAll("\u200b", " "), { ecmaVersion: "latest", sourceType });
    return undefined;
  } catch (error) {
    // Acorn calls its own lack of stack a syntax error. A regular expression can nest that deep.
    if (error instanceof SyntaxError && !error.message.includes("stack space")) return error as AcornError;
    throw new Stop({ kind: "budget", budget: "nesting", line: 1 });
  }
}
