// Tells a program from its output, with no grammar.
import { detectLanguage } from "../../evaluator/parse/language.js";

const FENCED = /```(?:[\w+#-]{0,12}[ \t]*\r?\n|(?:py|python|c|cpp|java|js|javascript) )?([\s\S]*?)```/g;
const INLINE = /^\s*`([^`]+)`\s*$/;

/** The program in a message: the first code block that holds one, or else all of the text. */
export function codeIn(text: string): string {
  const blocks = [...text.matchAll(FENCED), INLINE.exec(text) ?? []].map(([, code = ""]) => code);
  return (blocks.find((code) => detectLanguage(code)) ?? text).replace(/^\ufeff/, "");
}

export function isSource(text: string): boolean {
  return detectLanguage(text) !== undefined;
}

/** Discord turns the line breaks in a command's option into spaces, and Python cannot do without them. */
export function hasLostLineBreaks(text: string): boolean {
  const code = codeIn(text).trim();
  const language = code.includes("\n") ? undefined : detectLanguage(code);
  return language === "python" || (language !== undefined && /#\s*define|\/\//.test(code));
}
