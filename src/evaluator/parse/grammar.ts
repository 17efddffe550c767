import { createRequire } from "node:module";
import type * as TreeSitter from "@vscode/tree-sitter-wasm";
import type { SourceLanguage } from "./language.js";
import { notFollowed, type Range, Stop } from "./problem.js";
import { Syntax } from "./tree.js";

const MAX_NESTING = 200;
/** Recovering from the errors in junk can take a minute. */
const MAX_PARSE_MS = 1000;
/** A program of ordinary length is parsed within this many reports, and so even on the busiest machine. */
const UNTIMED_REPORTS = 100;

const require = createRequire(import.meta.url);
const parsers = new Map<string, TreeSitter.Parser>();
const loading = new Map<string, Promise<void>>();
let runtime: Promise<typeof TreeSitter> | undefined;

/** The grammar of C++ reads C too. */
const grammarOf = (language: SourceLanguage): string => (language === "c" ? "cpp" : language);

/** Makes `parse` ready for one language. Only the first call for a grammar does any work. */
export function loadGrammar(language: SourceLanguage): Promise<void> {
  const grammar = grammarOf(language);
  const loaded = loading.get(grammar) ?? load(grammar);
  loading.set(grammar, loaded);
  return loaded;
}

async function load(grammar: string): Promise<void> {
  runtime ??= startRuntime();
  const { Language, Parser } = await runtime;
  const file = require.resolve(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`);
  parsers.set(grammar, new Parser().setLanguage(await Language.load(file)));
}

async function startRuntime(): Promise<typeof TreeSitter> {
  const treeSitter: typeof TreeSitter = require("@vscode/tree-sitter-wasm");
  await treeSitter.Parser.init();
  return treeSitter;
}

/** The tree of `text`, which stands for `source` from `origin` on, or nothing if the grammar rejects it. */
export function parse(
  text: string,
  language: SourceLanguage,
  source: string,
  origin?: Range,
): Syntax | undefined {
  return withTree(text, language, (tree) => {
    if (tree.rootNode.hasError) return undefined;
    const cursor = tree.walk();
    try {
      return copyTree(cursor, text, source, origin);
    } finally {
      cursor.delete();
    }
  });
}

/** Where the grammar first goes wrong, and how much it rejects in all. Nothing if it accepts the text. */
export function findDamage(
  text: string,
  language: SourceLanguage,
): { line: number; lastLine: number; size: number } | undefined {
  return withTree(text, language, (tree) => {
    const damaged: TreeSitter.Node[] = [];
    const pending = [tree.rootNode];
    for (let node = pending.pop(); node; node = pending.pop()) {
      const inner = node.children.filter((child): child is TreeSitter.Node => child?.hasError === true);
      if (node.isError || (node.hasError && inner.length === 0)) damaged.push(node);
      else pending.push(...inner.reverse());
    }
    const [first] = damaged;
    const size = damaged.reduce((sum, node) => sum + 1 + node.endIndex - node.startIndex, 0);
    return first && { line: first.startPosition.row + 1, lastLine: first.endPosition.row + 1, size };
  });
}

function withTree<T>(text: string, language: SourceLanguage, use: (tree: TreeSitter.Tree) => T): T {
  const parser = parsers.get(grammarOf(language));
  if (!parser) throw new Error(`The grammar of ${language} is not loaded`);
  const deadline = performance.now() + MAX_PARSE_MS;
  let reports = 0;
  const progressCallback = (): boolean => ++reports > UNTIMED_REPORTS && performance.now() > deadline;
  const tree = parser.parse(text, null, { progressCallback });
  if (!tree) {
    parser.reset();
    throw notFollowed(1, text);
  }
  try {
    return use(tree);
  } finally {
    tree.delete();
  }
}

function copyTree(cursor: TreeSitter.TreeCursor, text: string, source: string, origin?: Range): Syntax {
  const offset = origin?.start ?? 0;
  let line = origin?.line ?? 1;
  let lineEnd = text.indexOf("\n");

  const copy = (depth: number, parent?: Syntax): Syntax => {
    const start = cursor.startIndex;
    for (; lineEnd >= 0 && lineEnd < start; line++) lineEnd = text.indexOf("\n", lineEnd + 1);
    if (depth > MAX_NESTING) throw new Stop({ kind: "budget", budget: "nesting", line });
    const field = cursor.currentFieldName ?? undefined;
    const node = new Syntax(
      source,
      cursor.nodeType,
      field,
      offset + start,
      offset + cursor.endIndex,
      line,
      parent,
    );
    if (!cursor.gotoFirstChild()) return node;
    do {
      const siblings = cursor.nodeIsNamed ? node.children : node.tokens;
      const child = copy(depth + 1, node);
      if (!/comment$|^line_continuation$/.test(child.type)) siblings.push(child);
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
    return node;
  };
  return copy(0);
}
