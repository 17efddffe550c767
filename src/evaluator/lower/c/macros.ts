import { parse } from "../../parse/grammar.js";
import type { Syntax } from "../../parse/tree.js";

/** Templates for contests are full of macros that the program never uses. */
export function usedMacros(root: Syntax): Syntax[] {
  const macros = root.children.filter(({ type }) => /^preproc_(?:function_)?def$/.test(type));
  const words: string[] = macros.length > 0 ? (root.source.match(/\w+/g) ?? []) : [];
  return macros.filter(({ first }) => words.indexOf(first.text) !== words.lastIndexOf(first.text));
}

/** The body of a `#define` with no parameters: a type, or a statement that holds its value. */
export function macroMeaning(node: Syntax): Syntax | undefined {
  const body = node.type === "preproc_def" ? node.find("value") : undefined;
  const text = body?.text.replaceAll("\u00a0", " ");
  const [meaning, more] = (body && parse(`${text}\n;`, "cpp", node.source, body.range)?.children) ?? [];
  return more ? undefined : meaning;
}
