import { findDamage, parse } from "./grammar.js";
import { indentationProblem } from "./indentation.js";
import type { SourceLanguage } from "./language.js";
import { mask } from "./mask.js";
import { fullWidthProblem, pairingProblem, slipProblem } from "./mend.js";
import { type Problem, Stop } from "./problem.js";
import type { Syntax } from "./tree.js";

/** The library is there with or without them, and one may share its line with the whole program. */
const LIBRARY_HEADERS =
  /#[ \t]*include[ \t]*(?:<[\w./+ ]*>|"(?:std\w+|string|math|conio|pch|iostream|windows)(?:\.h)?")/g;
/** A macro can make any text a right program. */
const MACROS = /#[ \t]*(?:if|define[ \t]+\w+(?:\(|[ \t]+[^\d\s'"]))/;

/** The syntax tree of a program. Throws a `Stop` if it has none. */
export function parseSource(source: string, language: SourceLanguage): Syntax {
  // Web pages put no-break spaces in code, and the offsets must stay as they are.
  const text = source
    .replace(/[\u00a0\u2000-\u200b\u202f]/g, " ")
    .replace(LIBRARY_HEADERS, (header) => " ".repeat(header.length));
  const tree = parse(text, language, source);
  const problem =
    fullWidthProblem(text, language) ??
    lostLineBreaks(text, language, tree !== undefined) ??
    (tree ? layoutProblem(text, language) : grammarProblem(text, language));
  if (tree && !problem) return tree;
  throw new Stop(
    problem ?? { kind: "syntax", fault: "unreadable", line: findDamage(text, language)?.line ?? 1 },
  );
}

function lostLineBreaks(text: string, language: SourceLanguage, parses: boolean): Problem | undefined {
  if (text.trim().includes("\n")) return undefined;
  const isLost =
    language === "python" ? !parses || text.includes("#") : /#\s*define|\/\/(?:(?!\/\/).)*[;{}]/.test(text);
  return isLost ? { kind: "syntax", fault: "lost-line-breaks", line: 1 } : undefined;
}

function layoutProblem(text: string, language: SourceLanguage): Problem | undefined {
  return language === "python" ? indentationProblem(text, mask(text, language)) : undefined;
}

function grammarProblem(text: string, language: SourceLanguage): Problem | undefined {
  if (MACROS.test(text)) return undefined;
  const layout = layoutProblem(text, language);
  if (layout?.kind === "syntax" && layout.fault === "lost-indentation") return layout;
  return slipProblem(text, language) ?? pairingProblem(text, language) ?? layout;
}
