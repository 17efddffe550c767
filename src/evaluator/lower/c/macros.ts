import { parse } from "../../parse/grammar.js";
import type { Syntax } from "../../parse/tree.js";

const MACRO = /^preproc_(?:function_)?def$/;

/** Templates for contests are full of macros that the program never uses. */
export function usedMacros(root: Syntax): Syntax[] {
  const macros = root.children.filter(({ type }) => MACRO.test(type));
  const wordsIn = ({ text }: Syntax): string[] => text.match(/\w+/g) ?? [];
  const code = macros.length > 0 ? root.children.filter(({ type }) => !MACRO.test(type)) : [];
  const used = new Set(code.flatMap(wordsIn));
  for (const macro of macros.toReversed())
    if (used.has(macro.first.text)) for (const word of wordsIn(macro)) used.add(word);
  return macros.filter(({ first }) => used.has(first.text));
}

/** The body of a `#define` with no parameters: a type, or a statement that holds its value. */
export function macroMeaning(node: Syntax): Syntax | undefined {
  const body = node.type === "preproc_def" ? node.find("value") : undefined;
  const text = body?.text.replaceAll("\u00a0", " ");
  const [meaning, more] = (body && parse(`${text}\n;`, "cpp", node.source, body.range)?.children) ?? [];
  return more ? undefined : meaning;
}
