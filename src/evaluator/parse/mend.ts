// A grammar also rejects some right programs. A syntax error is named only when putting it right
// makes the text parse, or when no program could hold it.
import { applied, type Edit, insert } from "./edit.js";
import { findDamage } from "./grammar.js";
import type { SourceLanguage } from "./language.js";
import { lineAt, mask } from "./mask.js";
import { CLOSERS, OPENERS } from "./pairing.js";
import type { Problem, SyntaxFault } from "./problem.js";
import { isSlip } from "./slip.js";

const MAX_MENDS = 4;
/** The search parses no more characters than this in all. */
const MAX_REPARSED = 150_000;

const FULL_WIDTH = /[！-／：-＠［-｀｛-～“”‘’、。【】《》\u3000]/g;
const LOOKALIKES = new Map([..."“”‘’、。【】《》"].map((mark, index) => [mark, `""'',.[]<>`.charAt(index)]));
const RESERVED_IN_PYTHON =
  /(?<=[(,] {0,9}|^ {0,40})(?:from|in|as|is|if|for|def|del|class|pass|return|global|lambda|with|try)(?= *(?:[,)]|=(?!=)))/m;
const RESERVED_IN_BRACES =
  /(?<=[(,] {0,9}(?:\w{1,9} )?)(?:default|case|switch|do|for|if|else|while|return)(?= *[,)])/;

interface TokenSlip {
  /** Matches what `text` replaces, in masked text. */
  at: RegExp;
  text: string;
  /** What is `misspelt` must also be a slip for `text`. */
  fault: SyntaxFault;
  /** The brackets in which it can happen. "" is the top level. Absent for anywhere. */
  within?: string[];
}

type Candidate = Edit & { fault: SyntaxFault; line: number };

const keywords = (words: string): TokenSlip[] =>
  words.split(" ").map((text) => ({ at: /\w+/g, text, fault: "misspelt" }));
const inPlaceOf = (at: RegExp, text: string): TokenSlip => ({ at, text, fault: "unexpected" });
const missing = (text: string, at: RegExp, within?: string[]): TokenSlip => ({
  at,
  text,
  fault: "missing",
  within,
});

const IN_BRACKETS: TokenSlip[] = [
  inPlaceOf(/=>(?= *\w)(?<=\b(?:if|elif|while)\b[^:{\n]{0,99})/g, ">="),
  missing(" * ", /(?<=\b\d{1,9})(?=[a-z]\b|\()/g),
  missing(",", /(?<=[\w)\]])(?= +\w)/g, ["(", "["]),
  missing(")", /(?<=[\w)\]+-])(?= *(?:[;{]|(?:: *)?\r?$))/gm, ["("]),
  {
    at: /(?=[,.;)])(?<=[,.&=<>/%] *|[^+-][+-] *)|(?=[,.<>=])(?<=[(;{]\s*)|(?=\()(?<=\.)|(?=<<)(?<=<< +)/g,
    text: "x",
    fault: "no-operand",
  },
];
const IN_PYTHON: TokenSlip[] = [
  missing(":", /(?<=\S)(?= *\r?$)(?<=^[ \t]*(?:def|if|elif|else|for|while|class|try|except)\b.*)/gm, [""]),
  {
    at: /(?<![=!<>])=(?!=)(?<=\b(?:if|elif|while)\b[^:\n]{0,99})/g,
    text: "==",
    fault: "unexpected",
    within: ["", "("],
  },
  inPlaceOf(/\belse if\b/g, "elif"),
  inPlaceOf(/(?<=[\w\]])\+\+/g, " += 1"),
  inPlaceOf(/(?<=[\w\]])--/g, " -= 1"),
  inPlaceOf(/===/g, "=="),
  inPlaceOf(/\/\/(?<=^[ \t]*\/\/)/gm, "#"),
  inPlaceOf(/(?<=^[ \t]{0,40}|[(,] ?)(?:int|char|let|var) (?=\w)/gm, ""),
  inPlaceOf(/&&/g, " and "),
  inPlaceOf(/\|\|/g, " or "),
  inPlaceOf(/!(?!=)/g, "not "),
  ...keywords("def class return if elif else while for in import from global and or not"),
  ...IN_BRACKETS,
];
const IN_BRACES: TokenSlip[] = [
  missing(";", /(?<=[\w)\]+-])(?= *(?:\}|\r?$))/gm, ["{"]),
  missing(
    ";",
    /(?<=\S)(?= *\r?$)(?<=\}|^(?:using|import|typedef) .*\w|^\w[\w ]* [\w[\]]+ *=.*|^\w[\w ]* [\w[\]]+)/gm,
    [""],
  ),
  inPlaceOf(/;(?<=\bif *\([^;\n]{0,99}\) *;)/g, ""),
  inPlaceOf(/\belif\b|\belse(?= *\()/g, "else if"),
  inPlaceOf(/,(?<=\bfor *\([^\n]{0,99})/g, ";"),
  inPlaceOf(/\belse\b(?=\s*\{)/g, ""),
  ...IN_BRACKETS,
  ...keywords(
    "public private static const class struct typedef using namespace import function void int long",
  ),
  ...keywords("return if else while for switch case new"),
];

export function fullWidthProblem(text: string, language: SourceLanguage): Problem | undefined {
  if (text.search(FULL_WIDTH) < 0) return undefined;
  const masked = mask(text, language);
  const marks = [...masked.matchAll(FULL_WIDTH)].filter(
    ([mark]) => mark !== "\u3000" || language !== "javascript",
  );
  const [first] = marks;
  if (!first) return undefined;
  const mend = marks.map(({ 0: mark, index }) => ({
    start: index,
    end: index + 1,
    text: LOOKALIKES.get(mark) ?? mark.normalize("NFKC"),
  }));
  // The sentences of an article, or a regular expression, have such marks by right.
  const [restOfLine = ""] = masked.slice(masked.lastIndexOf("\n", first.index) + 1).split("\n", 1);
  if (/\p{Script=Han}|^\s*#\s*(?!include|define)|[(,=] *\//u.test(restOfLine)) return undefined;
  return { kind: "syntax", fault: "full-width", token: first[0], line: lineAt(text, first.index), mend };
}

/** A keyword where only a name can stand. */
export function reservedProblem(text: string, language: SourceLanguage): Problem | undefined {
  const masked = mask(text, language);
  const found = (language === "python" ? RESERVED_IN_PYTHON : RESERVED_IN_BRACES).exec(masked);
  if (!found) return undefined;
  const { 0: name, index: start } = found;
  const range = { start, end: start + name.length, line: lineAt(text, start) };
  const uses = [
    ...masked.matchAll(new RegExp(`\\b${name}\\b(?! +[\\w(]|\\s*[:({])`, "g")),
    ...text.matchAll(new RegExp(`(?<=".{0,200}\\{)${name}(?=\\})`, "g")),
  ];
  const mend = uses.map(({ index }) => insert(index + name.length, "_"));
  return { kind: "compile", fault: "reserved", line: range.line, name, range, mend };
}

/** The few missing or mistaken tokens that keep a text from parsing. */
export function slipProblem(text: string, language: SourceLanguage): Problem | undefined {
  const masked = mask(text, language);
  const chosen: Candidate[] = [];
  let parses = MAX_REPARSED / text.length;
  let damage = findDamage(text, language);
  const candidates = parses < MAX_MENDS ? [] : candidateEdits(text, masked, language);

  while (damage && chosen.length < MAX_MENDS) {
    const { line, lastLine } = damage;
    let best: Candidate | undefined;
    for (const edit of candidates.filter((edit) => edit.line >= line - 2 && edit.line <= lastLine + 1)) {
      if (!damage || parses-- < 0) break;
      const left = findDamage(applied(text, [...chosen, edit]), language);
      if (left && left.size >= damage.size) continue;
      [best, damage] = [edit, left];
    }
    if (!best) return undefined;
    chosen.push(best);
  }
  const [first] = chosen.sort((a, b) => a.start - b.start);
  if (damage || !first) return undefined;
  const { fault, start } = first;
  const token = text.slice(start, first.end) || (fault === "no-operand" ? text.charAt(start) : first.text);
  // Any name makes the text parse, but which was meant is not known.
  const isKnown = chosen.every((edit) => edit.fault !== "no-operand");
  const mend = isKnown ? chosen.map(({ start, end, text }) => ({ start, end, text })) : undefined;
  return { kind: "syntax", fault, token, line: lineAt(text, start), mend };
}

function candidateEdits(text: string, masked: string, language: SourceLanguage): Candidate[] {
  const open: string[] = [];
  const places: { bracket: string; line: number }[] = [];
  let line = 1;
  for (let at = 0; at <= masked.length; at++) {
    places.push({ bracket: open.at(-1) ?? "", line });
    const mark = masked[at] ?? " ";
    if (text[at] === "\n") line++;
    if (OPENERS.includes(mark)) open.push(mark);
    else if (CLOSERS.includes(mark)) open.pop();
  }
  return (language === "python" ? IN_PYTHON : IN_BRACES).flatMap(({ at, text, fault, within }) =>
    [...masked.matchAll(at)].flatMap(({ 0: old, index }) => {
      const place = places[index];
      return place && (within?.includes(place.bracket) ?? true) && (fault !== "misspelt" || isSlip(old, text))
        ? [{ start: index, end: index + old.length, text, fault, line: place.line }]
        : [];
    }),
  );
}
