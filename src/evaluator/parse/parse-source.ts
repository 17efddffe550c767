import { findDamage, parse } from "./grammar.js";
import { indentationProblem } from "./indentation.js";
import type { SourceLanguage } from "./language.js";
import { mask } from "./mask.js";
import { fullWidthProblem, reservedProblem, slipProblem } from "./mend.js";
import { pairingProblem } from "./pairing.js";
import { type Problem, Stop } from "./problem.js";
import type { Syntax } from "./tree.js";

/** The library is there with or without them, and one may share its line with the whole program. */
const LIBRARY_HEADERS =
  /#[ \t]*include[ \t]*(?:<[\w./+ ]*>|"(?:std\w+|string|math|conio|pch|iostream|windows)(?:\.h)?")/g;
/** A macro can make any text a right program. */
const MACROS = /#[ \t]*(?:if|define[ \t]+\w+(?:\(|[ \t]+[^\d\s'"]|.*;))/;

/** Java's escapes in names, and what it has gained since its grammar was written. */
const BEYOND_GRAMMAR = /\\u|\b(?:_|module|super)\b/;
/** It holds what a contestant does at home, and the program is read as a judge compiles it. */
const OFFLINE_PART =
  /^[ \t]*#[ \t]*(?:ifndef[ \t]+ONLINE_JUDGE\b|ifdef[ \t]+(?!ONLINE_JUDGE)\w+\s+freopen)[^#]*#[ \t]*endif/gm;

/** The grammar of C++ takes the body of `void f() {};` for a value. */
const AFTER_EMPTY_BODY = /;(?<=\)\s{0,9}\{\s{0,99}\};)/g;

/** The syntax tree of a program. Throws a `Stop` if it has none. */
export function parseSource(source: string, language: SourceLanguage): Syntax {
  // Web pages put no-break spaces in code, and the offsets must stay as they are.
  const text = source
    .replace(/[\u00a0\u2000-\u200b\u202f]/g, " ")
    .replace(OFFLINE_PART, (part) => part.replace(/./g, " "))
    .replace(AFTER_EMPTY_BODY, language.startsWith("c") ? " " : ";")
    .replace(LIBRARY_HEADERS, (header) => " ".repeat(header.length));
  const tree = parse(text, language, source);
  const problem =
    fullWidthProblem(text, language) ??
    lostLineBreaks(text, language, tree !== undefined) ??
    (tree ? layoutProblem(text, language, tree) : grammarProblem(text, language));
  if (tree && !problem) return tree;
  throw new Stop(problem ?? damageIn(text, language));
}

/** Only Java's grammar is trusted to reject no right program, and only on a line of a class that is plainly code. */
function damageIn(text: string, language: SourceLanguage): Problem {
  const line = findDamage(text, language)?.line ?? 1;
  const masked = mask(text, language);
  const isCode = /[;{]/.test(masked.split("\n")[line - 1] ?? "");
  const isCertain = language === "java" && isCode && /\bclass\b/.test(masked) && !BEYOND_GRAMMAR.test(masked);
  return { kind: "syntax", fault: isCertain ? "invalid" : "unreadable", line };
}

function lostLineBreaks(text: string, language: SourceLanguage, parses: boolean): Problem | undefined {
  if (text.trim().includes("\n")) return undefined;
  const isLost =
    language === "python" ? !parses || text.includes("#") : /#\s*define|\/\/(?:(?!\/\/).)*[;{}]/.test(text);
  return isLost ? { kind: "syntax", fault: "lost-line-breaks", line: 1 } : undefined;
}

function layoutProblem(text: string, language: SourceLanguage, tree?: Syntax): Problem | undefined {
  return language === "python" ? indentationProblem(text, mask(text, language), tree) : undefined;
}

function grammarProblem(text: string, language: SourceLanguage): Problem | undefined {
  if (language.startsWith("c") && MACROS.test(text)) {
    const hidesBracket = (line: string): boolean =>
      line.includes("if") || pairingProblem(line, language) !== undefined;
    return text.match(/#[ \t]*(?:if|define.*)/g)?.some(hidesBracket)
      ? undefined
      : pairingProblem(text, language);
  }
  const layout = layoutProblem(text, language);
  if (layout?.kind === "syntax" && layout.fault === "lost-indentation") return layout;
  return (
    reservedProblem(text, language) ?? slipProblem(text, language) ?? pairingProblem(text, language) ?? layout
  );
}
