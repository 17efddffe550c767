import { otherLanguageOf } from "./other-language.js";

export const SOURCE_LANGUAGES = ["python", "c", "cpp", "java", "javascript"] as const;
export type SourceLanguage = (typeof SOURCE_LANGUAGES)[number];

export const MAX_SOURCE_BYTES = 64 * 1024;

export const isCompiled = (language: SourceLanguage): boolean =>
  language !== "python" && language !== "javascript";

/** What only a program has. Output may well hold `hanoi(3, A, B, C)`, or the word "return". */
const DEFINITIONS = [
  /\bdef\s{1,9}[\p{L}\w]{1,60}\s{0,9}[(（]/u,
  /#\s{0,9}include\s{0,9}[<"《]/,
  /\bfunction\b[\s*]{0,9}[\p{L}\w$]{0,60}\s{0,9}[(（][^()]{0,200}[)）]\s{0,99}[{｛]/u,
  /\b(?:const|let|var)\s{1,9}[\p{L}\w$]{1,60}\s{0,9}=/u,
  /\b(?:void|int|long|float|double|ll|LL|String|\w{1,9}_t)\s{1,9}[\p{L}\w:]{1,60}\s{0,9}[(（][^()]{0,300}[)）][\s\w]{0,99}[{｛]/u,
  /\b(?:class|struct)\s{1,9}\w{1,60}\s{0,99}\{/,
  /\bmain\s{0,9}\([^()]{0,60}\)\s{0,99}\{/,
  /\b(?:printf?|println|console\.log)\s{0,9}[(（]\s{0,9}f?["'`“]|\bprint\([^\n]{0,80}(?:\*\*|<<)|=\s?(?:int\()?input\(/,
];

/** The first that matches decides. */
const SIGNS: [SourceLanguage, RegExp][] = [
  ["cpp", /#\s{0,9}include\s{0,9}<(?:\w{1,30}|bits\/stdc\+\+\.h)>|\busing\s{1,9}namespace\b|\bstd::/],
  ["c", /#\s{0,9}include/],
  ["java", /\bSystem\.(?:out|in)\b|\bimport\s{1,9}java|\bpublic\s{1,9}(?:static|class|void|int|long)\b/],
  ["python", /\bdef\s{1,9}[\p{L}\w]{1,60}\s{0,9}[(（]/u],
  [
    "javascript",
    /\bconsole\.log\b|\bconstructor\s?\(|\bfunction\b[\s*]{0,9}[\p{L}\w$]{0,60}\s{0,9}[(（]|\b(?:let|var)\s{1,9}[\w$]{1,60}\s{0,9}[=;,]|\bconst\s{1,9}[\w$]{1,60}\s{0,9}=/u,
  ],
  ["cpp", /\bcout\s{0,9}<<|\bcin\s{0,9}>>|\b(?:vector|stack)\s?<|\bpublic\s?:/],
  ["java", /\b(?:String|boolean)\s{1,9}\w|\b(?:List|Stack|Deque)</],
  ["c", /\b(?:void|int|long|float|double|char)\s{1,9}[\p{L}\w*]{1,60}\s{0,9}[(（,;=]|\bprintf\b/u],
  ["python", /\b(?:print|input)\s{0,9}[(（]/],
];

/** What C lacks, in a program that includes only C's headers. */
const CPP_ONLY =
  /\b(?:cout|cin|nullptr)\b|\bclass\s{1,9}\w{1,60}\s{0,99}\{|=\s?new\s|[(,]\s?\w{1,60}\s?&\s?\w{1,60}\s?,\s?\w{1,60}[\s&]{1,3}\w/;

const sampleOf = (text: string): string => text.slice(0, MAX_SOURCE_BYTES).replaceAll("\u00a0", " ");

const withoutComments = (text: string): string =>
  text.replace(/\/\*[\s\S]{0,4000}?\*\/|"""[\s\S]{0,4000}?"""|^[ \t]{0,99}(?:\/\/|# (?!include)).*/gm, "");

/** The name of the language of a program that is in none of ours. */
export const otherLanguage = (text: string): string | undefined =>
  otherLanguageOf(withoutComments(sampleOf(text)));

/** The language of a program, or nothing for any other text. It needs no grammar. */
export function detectLanguage(text: string, isProgram = false): SourceLanguage | undefined {
  const sample = sampleOf(text);
  if (!isProgram && !DEFINITIONS.some((definition) => definition.test(sample))) return undefined;
  const code = withoutComments(sample);
  if (otherLanguageOf(code)) return undefined;
  const language = SIGNS.find(([, sign]) => sign.test(code))?.[0];
  return language === "c" && CPP_ONLY.test(code) ? "cpp" : language;
}
