// Tells a program from its output, and finds it in a message, with no grammar.
import { detectLanguage, otherLanguage } from "../../evaluator/parse/language.js";
import { mask } from "../../evaluator/parse/mask.js";
import { sourceRefusal } from "./refusal-text.js";

const FENCE = "```";
const TAG = /^(?:[\w+#-]{0,12}[ \t]*\r?\n|(?:py|python|c|cpp|java|js|javascript) )/;
const INLINE = /^`([^`]+)`$/;
/** A line that goes on from another block: indented, a comment, a call, an assignment, or a block's head or end. */
const STATEMENT = /^(?:\s|$|#|\/\/|import\b|from \w+ import\b|[\w.]+ ?\(.*\);?$|[\w, ]+=[^>]|.*[:;{}]$)/;

/** The program in a message: all of its code blocks but those that hold output, or else all of the text. */
export function codeIn(sent: string): string {
  const text = sent.replace(/^\ufeff/, "");
  const language = detectLanguage(text);
  // A fence in a comment or a docstring is part of the program. JavaScript's own quotes would hide any.
  const isFenced = text.includes(FENCE) && mask(text, language === "python" ? language : "c").includes(FENCE);
  if (!isFenced) return INLINE.exec(text.trim())?.[1] ?? text;
  const blocks = text
    .split(FENCE)
    .filter((_, index) => index % 2 === 1)
    .flatMap(codeOf);
  const kinds = new Set(blocks.flatMap((code) => detectLanguage(code)?.replace(/^(?:cpp|java)$/, "c") ?? []));
  if (kinds.size > 1 || blocks.filter((code) => /\bmain ?\([^()]{0,60}\)\s{0,99}\{/.test(code)).length > 1)
    throw sourceRefusal((t) => t.severalPrograms);
  return blocks.length > 0 ? blocks.map((code) => code.replace(/\n?$/, "\n")).join("") : text;
}

function codeOf(block: string): string[] {
  const code = block.replace(TAG, "");
  const isStatements = (): boolean =>
    /[(=]/.test(code) && code.split("\n").every((line) => STATEMENT.test(line.trimEnd().slice(0, 200)));
  return detectLanguage(code) || otherLanguage(code) || isStatements() ? [code] : [];
}

/** Discord turns the line breaks in a command's option into spaces, and Python cannot do without them. */
export function hasLostLineBreaks(text: string): boolean {
  const code = codeIn(text).trim();
  const language = code.includes("\n") ? undefined : detectLanguage(code);
  return language === "python" || (language !== undefined && /#\s*define|\/\//.test(code));
}
