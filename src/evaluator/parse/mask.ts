import type { SourceLanguage } from "./language.js";

const QUOTED = String.raw`"(?:[^"\\\n]|\\[\s\S])*"?|'(?:[^'\\\n]|\\[\s\S])*'?|“[^“”\n]*”`;
const SLASH_COMMENT = String.raw`//.*|/\*[\s\S]*?(?:\*/|$)`;
const BLOCK_TEXT = String.raw`"""[\s\S]*?"""|'''[\s\S]*?'''`;

const C_LIKE = new RegExp(`${SLASH_COMMENT}|${BLOCK_TEXT}|${QUOTED}`, "g");
const PROSE: Record<SourceLanguage, RegExp> = {
  c: C_LIKE,
  cpp: C_LIKE,
  java: C_LIKE,
  python: new RegExp(`#.*|${BLOCK_TEXT}|${QUOTED}`, "g"),
  javascript: new RegExp(`${SLASH_COMMENT}|${QUOTED}|\`(?:[^\`\\\\]|\\\\[\\s\\S])*\`?`, "g"),
};

/** The same text at the same offsets, with comments as spaces and each string as a run of `0`. */
export function mask(text: string, language: SourceLanguage): string {
  return text.replace(PROSE[language], (prose) => {
    if (/^[/#]/.test(prose)) return prose.replace(/[^\n]/g, " ");
    // A quotation that is not closed stays as it is, to be found.
    if (prose.length === 1 || !/["'`”]$/.test(prose)) return prose;
    return prose.startsWith("“") ? `“${"0".repeat(prose.length - 2)}”` : "0".repeat(prose.length);
  });
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}
