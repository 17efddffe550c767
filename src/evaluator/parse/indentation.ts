// Tree-sitter lets Python's indentation and line ends pass, so they are checked here, on masked text.
import { replace } from "./edit.js";
import { lineAt } from "./mask.js";
import { notFollowed, type Problem } from "./problem.js";
import type { Syntax } from "./tree.js";

interface LogicalLine {
  start: number;
  indent: string;
  opensBlock: boolean;
  code: string;
}

export function indentationProblem(text: string, masked: string, tree?: Syntax): Problem | undefined {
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
  const problem =
    lines.flatMap((line) => danglingOperator(text, line) ?? [])[0] ?? (tree && runOn(text, lines, tree));
  // Methods are pasted without their class, but Python starts no script that is indented as a whole.
  const isIndented = margin && tree?.children.some(({ type }) => !type.endsWith("definition"));
  return problem ?? (isIndented ? { kind: "syntax", fault: "indented", line: tree?.line ?? 1 } : undefined);
}

/** A line with which no statement begins was read as the rest of the one before. */
function runOn(text: string, lines: LogicalLine[], tree: Syntax): Problem | undefined {
  const heads = tree
    .descendants()
    .filter(({ type }) => /(?:statement|definition|clause|decorator)$/.test(type));
  const starts = new Set(heads.map(({ start }) => start));
  const before = lines[lines.findIndex(({ start, code }) => !starts.has(start + code.search(/\S/))) - 1];
  return (
    before && { kind: "syntax", fault: "invalid", line: lineAt(text, before.start + before.code.length) }
  );
}

/** The grammar reads on into the next line after `count++`. */
function danglingOperator(text: string, { start, code }: LogicalLine): Problem | undefined {
  const [token] = /(?:\+\+|--|[-+/%=<>]|\band|\bor)$/.exec(code) ?? [];
  if (!token) return undefined;
  const end = start + code.length;
  const mend = /^(.)\1$/.test(token) ? [replace({ start: end - 2, end }, ` ${token[0]}= 1`)] : undefined;
  return { kind: "syntax", fault: "unexpected", token, line: lineAt(text, end), mend };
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
    if (line) lines.push({ start, indent, opensBlock: line.endsWith(":"), code: line });
    start = index + 1;
  }
  return lines;
}
