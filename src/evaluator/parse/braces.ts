// A brace with no partner shows only at the end of the file. The indentation says where it really is.
import { insert } from "./edit.js";
import { lineAt } from "./mask.js";
import type { Problem } from "./problem.js";

/** Lines that stand outside the indentation of their block. */
const OUTDENTED = /^(?:#|(?:case\b.*|\w+ *):)/;

const widthOf = (indent: string): number => indent.replaceAll("\t", "    ").length;

/** `masked` is known to have too few of `}`, or with `isSurplus` too many. */
export function strayBrace(text: string, masked: string, isSurplus: boolean): Problem | undefined {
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
