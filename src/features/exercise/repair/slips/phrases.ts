// Slips that are one phrase for another. Each is a row.

import { SOURCE_LANGUAGES, type SourceLanguage } from "../../../../evaluator/parse/language.js";
import type { Slip } from "../edits.js";
import type { SlipKind } from "../fix.js";
import type { Outline } from "../outline.js";

type PhraseRow = [kind: SlipKind, languages: readonly SourceLanguage[], wrong: RegExp, right: string];

/** `<size>` stands for the name of the recursion's size. */
const PHRASES: PhraseRow[] = [
  [
    "stray-semicolon",
    ["c", "cpp", "java", "javascript"],
    /(?<=\b(?:(?:if|while|for) ?\((?:[^()\n]|\([^()\n]*\))*\)|else)) *;/g,
    "",
  ],
  ["wrong-end", ["python"], /\.pop\(0\)/g, ".pop()"],
  ["wrong-end", ["python"], /\.insert\(0, ?/g, ".append("],
  ["wrong-end", ["python"], /\b(\w+)\[0\]/g, "$1[-1]"],
  ["wrong-end", ["javascript"], /\.shift\(\)/g, ".pop()"],
  ["wrong-end", ["javascript"], /\.unshift\(/g, ".push("],
  ["wrong-end", ["cpp"], /\.front\(\)|\[0\]/g, ".back()"],
  ["wrong-end", ["cpp"], /\.erase\(\w+\.begin\(\)\)/g, ".pop_back()"],
  ["wrong-end", ["java"], /\b(\w+)\.(remove|get)\(0\)/g, "$1.$2($1.size() - 1)"],
  ["missing-statement", ["python"], /\[-1\]|\[0\]/g, ".pop()"],
  ["missing-statement", ["java"], /\.peek\(\)/g, ".pop()"],
  ["missing-statement", ["java"], /\.get\(/g, ".remove("],
  ["copied-list", ["cpp"], /((?:vector|stack|deque) ?<\w+>) +(?=\w+ ?[,)])/g, "$1& "],
  ["arguments", ["c", "cpp"], /(?<=scanf(?:_s)?\("%d", ?)\w/g, "&$&"],
  ["syntax", ["c", "cpp"], /(?<=["']) ?(?=&\w)/g, ", "],
  ["copied-list", ["python"], /\[:\]|\.copy\(\)/g, ""],
  ["text-for-number", ["python"], /(?<!int\()\binput\((?:"[^"\n]*"|'[^'\n]*')?\)/g, "int($&)"],
  ["text-for-number", ["python"], /(?<=["'] ?\+ ?)\w+(?= ?[+)])/g, "str($&)"],
  ["text-for-number", ["python"], /\b\w+(?= ?\+ ?["'])/g, "str($&)"],
  ["printed-pegs", ["python"], /(?<=[(, ])(["'])[^"'\n]*\{\w+\}[^"'\n]*\1(?!\.)/g, "f$&"],
  ["printed-pegs", ["c", "cpp"], /%d([^"%\n]*)%d(?=[^"%\n]*")/g, "%c$1%c"],
  ["printed-pegs", ["javascript"], /(["'])([^"'\n]*\$\{[^"'\n]*)\1/g, "`$2`"],
  ["printed-number", ["python"], /(?<=\bf["'].{0,40} )\d\b/g, "{<size>}"],
  ["printed-number", ["python"], /(?<=\((["'])[^"'\n]{1,40}) \d (?=.*, )/g, "$1, <size>, $1"],
  ["printed-number", ["javascript"], /(?<=`.{0,40} )\d\b/g, "$${<size>}"],
  ["printed-number", ["java", "javascript"], /(?<=\("[^"\n]{1,40} )\d\b/g, '" + <size> + "'],
  ["printed-number", ["cpp"], /(?<=<< ?"[^"\n]{1,40} )\d\b/g, '" << <size> << "'],
  ["printed-number", ["c", "cpp"], /(printf\("[^"%\n]{1,40} )\d\b([^"\n]*")/g, "$1%d$2, <size>"],
  ["printed-number", SOURCE_LANGUAGES, /(?<=["'`][^"'`\n]{1,40} )[02]\b/g, "1"],
  ["printed-text", ["python"], /(?=\) *\r?$)(?<=\bprint\((?!.{0,120}sep ?=).{1,120})/gm, ', sep=""'],
  ["printed-text", ["java"], /(?<=\.print)(?=\()/g, "ln"],
  ["printed-text", ["c", "cpp", "java"], /(?=")(?<!\\n)(?<=printf\("[^"\n]{1,120})/g, "\\n"],
  ["printed-text", ["cpp"], /(?=;)(?<=cout ?<<[^;]{1,200})(?<!endl|\\n["']);/g, ' << "\\n";'],
  ["arithmetic", ["python", "javascript"], /\b2 ?\^ ?(\w+)/g, "2 ** $1"],
  ["arithmetic", ["python", "javascript"], /\b(2 ?)\*(?= ?\w+ ?- ?1\b)/g, "$1**"],
  ["arithmetic", ["c", "cpp"], /\b2 ?\^ ?(\w+)/g, "(1LL << $1)"],
  ["arithmetic", ["java"], /\b2 ?\^ ?(\w+)/g, "(1L << $1)"],
  ["arithmetic", ["python", "c", "cpp", "java"], /\b(1L*) ?<< ?(\w+) ?- ?1\b/g, "($1 << $2) - 1"],
  [
    "narrow-type",
    ["c", "cpp"],
    /(?<=(?:= |<< ?|\(long long\) ?\(?))pow\(2(?:\.0)?, ?(\w+)\)/g,
    "(1LL << $1)",
  ],
  ["narrow-type", ["java"], /Math\.pow\(2, ?(\w+)\)/g, "(1L << $1)"],
  ["narrow-type", ["python"], /math\.pow\(2, ?(\w+)\)/g, "2 ** $1"],
  ["narrow-type", ["python"], /(?<=[\w)] ?)\/(?= ?[\w(])/g, "//"],
];

/** Each phrase in one place at a time, and then in all places at once. */
export function* wrongPhrases({ program: { language, source }, recursive }: Outline): Iterable<Slip> {
  const size = recursive[0]?.size ?? "n";
  for (const [kind, languages, wrong, right] of PHRASES) {
    if (!languages.includes(language)) continue;
    const sticky = new RegExp(wrong.source, "my");
    const edits = [...source.matchAll(wrong)].map(({ 0: phrase, index: start }) => {
      sticky.lastIndex = start;
      const whole = source.replace(sticky, right.replace("<size>", size));
      const end = start + phrase.length;
      return { start, end, text: whole.slice(start, whole.length - (source.length - end)) };
    });
    for (const edit of edits) yield { kind, edits: [edit] };
    yield { kind, edits };
  }
}
