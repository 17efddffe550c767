// Tree-sitter lets Python's indentation pass, so it is checked here, on masked text.
import { lineAt } from "./mask.js";
import { notFollowed, type Problem } from "./problem.js";

interface LogicalLine {
  start: number;
  indent: string;
  opensBlock: boolean;
}

export function indentationProblem(text: string, masked: string): Problem | undefined {
  const lines = logicalLines(masked);
  const margin = lines[0]?.indent ?? "";
  const open = [margin];
  for (const [index, { start, indent, opensBlock }] of lines.entries()) {
    const current = open.at(-1) ?? margin;
    const mustIndent = lines[index - 1]?.opensBlock ?? false;
    const isDeeper = indent.length > current.length;
    const fits = mustIndent ? isDeeper : open.includes(indent);
    if (!fits || (opensBlock && index === lines.length - 1)) {
      const isLost = mustIndent && lines.every((line) => line.indent === margin);
      return {
        kind: "syntax",
        fault: isLost ? "lost-indentation" : "indentation",
        line: lineAt(text, start),
      };
    }
    // Python accepts some mixtures of tabs and spaces.
    if (mustIndent && !indent.startsWith(current))
      return notFollowed(lineAt(text, start), text.slice(start)).problem;
    if (mustIndent) open.push(indent);
    else open.length = open.indexOf(indent) + 1;
  }
  return undefined;
}

function logicalLines(masked: string): LogicalLine[] {
  const lines: LogicalLine[] = [];
  let start = 0;
  let depth = 0;
  for (const { 0: mark, index } of `${masked}\n`.matchAll(/\\\r?\n|[\n()[\]{}]/g)) {
    if ("([{".includes(mark)) depth++;
    else if (")]}".includes(mark)) depth--;
    if (mark !== "\n" || depth > 0) continue;
    const line = masked.slice(start, index).trimEnd();
    const indent = line.slice(0, line.search(/\S/)).replace("\ufeff", "");
    if (line) lines.push({ start, indent, opensBlock: line.endsWith(":") });
    start = index + 1;
  }
  return lines;
}
