// Quotation marks and brackets that have no partner.
import { insert } from "./edit.js";
import type { SourceLanguage } from "./language.js";
import { lineAt, mask } from "./mask.js";
import type { Problem, SyntaxFault } from "./problem.js";

/** Lines that stand outside the indentation of their block. */
const OUTDENTED = /^(?:#|(?:case\b.*|\w+ *):)/;

export const OPENERS = "([{";
export const CLOSERS = ")]}";

const widthOf = (indent: string): number => indent.replaceAll("\t", "    ").length;

export function pairingProblem(text: string, language: SourceLanguage): Problem | undefined {
  const masked = mask(text, language);
  const problem = (fault: SyntaxFault, at: number): Problem => {
    return { kind: "syntax", fault, token: text.charAt(at), line: lineAt(text, at) };
  };
  const byIndentation = (isSurplus: boolean): Problem | undefined =>
    language === "python" ? undefined : strayBrace(text, masked, isSurplus);
  // An apostrophe may be part of a sentence around the code.
  const quote = masked.search(/"|(?<!\w)'/);
  if (quote >= 0) return problem("unclosed", quote);
  const open: number[] = [];
  for (const { 0: mark, index } of masked.matchAll(/[()[\]{}]/g)) {
    const opener = OPENERS.includes(mark) ? undefined : open.pop();
    if (OPENERS.includes(mark)) open.push(index);
    else if (opener === undefined) return (mark === "}" && byIndentation(true)) || problem("unopened", index);
    else if (masked[opener] !== OPENERS[CLOSERS.indexOf(mark)]) {
      return masked[opener] === "{" ? problem("unexpected", index) : problem("unclosed", opener);
    }
  }
  const last = open.at(-1);
  if (last === undefined) return undefined;
  return (masked[last] === "{" && byIndentation(false)) || problem("unclosed", last);
}

/** Too few of `}`, or with `isSurplus` too many, show only at the end. The indentation says where they really are. */
function strayBrace(text: string, masked: string, isSurplus: boolean): Problem | undefined {
  const open: string[] = [];
  let previous = { width: 0, end: 0 };
  for (const { 1: indent = "", 2: code = "", index } of masked.matchAll(/^([ \t]*)(\S.*)/gm)) {
    const [outer, width] = [open.at(-1), widthOf(indent)];
    const depth = outer === undefined || OUTDENTED.test(code) ? NaN : width - widthOf(outer);
    const closes = code.startsWith("}");
    if (isSurplus && closes && depth > 0)
      return { kind: "syntax", fault: "unopened", token: "}", line: lineAt(text, index) };
    if (!isSurplus && depth < (closes ? 0 : 1) && previous.width > widthOf(outer ?? "")) break;
    for (const [brace] of code.matchAll(/[{}]/g)) brace === "{" ? open.push(indent) : open.pop();
    previous = { width, end: index + indent.length + code.length };
  }
  const outer = open.at(-1);
  if (isSurplus || outer === undefined || previous.width <= widthOf(outer)) return undefined;
  const line = Math.min(lineAt(text, previous.end) + 1, lineAt(text, text.trimEnd().length));
  return { kind: "syntax", fault: "missing", token: "}", line, mend: [insert(previous.end, `\n${outer}}`)] };
}
