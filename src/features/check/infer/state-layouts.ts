// The ways in which programs lay their towers out.
import type { StateLayout } from "./drawings.js";
import { drawingInCells, drawingInColumns, stateTable } from "./drawings.js";
import { escaped, ROLE_NAMES, SPACES } from "./lexicon.js";
import { groupBy } from "./tokens.js";

/** The patterns read no further. */
export const TALLEST_STACK = 800;

const NUMBERS = String.raw`(?:-?\d{1,12}(?![\d.])[ \t,]{0,8}){0,${TALLEST_STACK}}`;
/** After a label, any signs may part the disks: `3->2->1`, `3、2、1`, `[3][2][1]`. */
const CHAIN = String.raw`(?:-?\[?\d{1,12}(?![\d.])\]?[ \t,;、|<>→-]{0,24}){0,${TALLEST_STACK}}`;
const NAME = String.raw`(?<![a-z])(?:[a-z]|${ROLE_NAMES.flat().join("|")})|(?<=(?:peg|tower|rod|pole|stack|柱子?|塔)[ _#]?|\b[tps])\d`;
/** The `(source)` of `A (source): 3 2`, or a height. */
const ASIDE = String.raw`(?: ?[([][^()[\]\n]{1,30}[)\]](?= ?[:=])|(?: has | holds |上?共?有 ?)\d{1,3}[^\d\n:]{1,12}(?=:))?`;
/** The `C:` of "from A to C:" labels no stack. */
const NOT_A_TARGET = "(?<!(?:\\bto|到|至|[>→]) ?(?:(?:peg|rod|tower) )?)";
const LABEL = `${NOT_A_TARGET}(${NAME})(?:['"]| (?:peg|tower|rod|pole|stack)|号?[柱塔座]子?)?${ASIDE}${SPACES}`;
const LIST = String.raw`[[({【]${SPACES}(${NUMBERS})[\])}】]`;

const STACK_PATTERNS = [
  // A: [3, 2]
  `${LABEL}(?:[-=]{1,3}>|[:=])?${SPACES}(?:[a-z]{1,10}\\()?${LIST}`,
  // [3, 2]
  `()${LIST}`,
  // A: ['large', 'small']
  `(?:${LABEL}[:=]${SPACES})?\\[([^[\\]\\n]{0,1000})\\]`,
  // A: 3 2
  `${LABEL}[:=|](?![\\\\/]| ?[({](?![a-z空无]{1,10}[)}])| ?\\[(?!\\d+\\]))${SPACES}(${CHAIN})`,
  // A: ### #
  String.raw`^${SPACES}${LABEL}:${SPACES}([^\d\n\\]{0,200})$`,
  // A: or Tower A, and below it 3 2
  String.raw`${LABEL}(?::|(?<=^[^\d\n]{0,12}(?:peg|tower|rod|pole|stack) \w ?))${SPACES}((?:\n[ \t|[]{0,40}\d[\d \t,|\]]{0,600}$){0,${TALLEST_STACK}})$`,
  // 3 2 | | 1
  String.raw`()(?:(?<=\|)|^(?=[\d ,]{0,600}\|[\d ,]{0,600}\|))${SPACES}(${NUMBERS})[|\n]`,
  // 3 2 / - / 1
  String.raw`()(?:(?<=[/;])|^(?=(?:[-\d ,]{0,600}[/;]){2}))${SPACES}(${NUMBERS})(?:- ?)?[/;\n]`,
  // | 3 2
  String.raw`()\|${SPACES}(${NUMBERS})`,
  // A 3 2, or A柱 3 2 in any encoding
  `^${SPACES}([a-z])(?![a-z])[^\\0-~]{0,16}:?${SPACES}(?:-+>${SPACES})?(${NUMBERS})$`,
];

const LETTER = String.raw`(?<![a-z])[a-z](?![a-z\d])`;
const PEG_WORD = /peg|tower|rod|pole|stack|柱|塔/i;
const SIGNS = String.raw`[^a-z\d\n\u0400-\u04ff\u4e00-\u9fff]{0,60}?`;
const DISK_LIST = String.raw`(?:(?<![^\s:=[])-)?\d(?:[^\n]{0,2000}\d)?`;
const LINES_LOOKED_AT = 200;
const CHARACTERS_LOOKED_AT = 2000;

export function layoutsFor(text: string, pegs: number): StateLayout[] {
  const inOwnWords = [LETTER, String.raw`\d(?!\d)`].flatMap((name) => wordedLines(text, name) ?? []);
  const byStack = (pattern: string): StateLayout => ({
    pattern,
    isWhole: false,
    split: runsDigitsTogether(text, pattern) ? (disks) => [disks.match(/\d/g) ?? []] : splitStack,
  });
  return [
    ...[...STACK_PATTERNS, ...inOwnWords].map(byStack),
    drawingInCells(pegs),
    drawingInColumns(text, pegs),
    byStack(bareRows(pegs)),
    ...[stateTable(text, pegs) ?? []].flat(),
  ];
}

/** `A: 321`: no stack holds two numbers, and one holds the two smallest disks. */
function runsDigitsTogether(text: string, pattern: string): boolean {
  const opening = text.slice(0, CHARACTERS_LOOKED_AT);
  const lists = Array.from(opening.matchAll(new RegExp(pattern, "gim")), ([, , disks = ""]) => disks);
  return !lists.some((it) => /0|\d\D+\d/.test(it)) && lists.some((it) => /21\b|\b12/.test(it));
}

/** A line for each peg with no label, which may be blank. They are counted from the line of words above them. */
function bareRows(pegs: number): string {
  const stack = (group: string): string =>
    String.raw`[ \t]{0,8}(${group}(?:\d[\d \t,>→-]{0,600})?)(?:[-.]|[([]?(?:empty|null|none|nil|空)[)\]]?)? ?\n`;
  // With no word at its end, `1 -> 3` is a move. Numbers that stand far apart are a drawing's.
  const isOther = String.raw`.{0,20}(?:[>→] ?\d+ ?\n|\d   +\d)`;
  // A lookahead is never tried again, so a block that fails does so at once.
  const row = String.raw`(?:^(?=(?!${isOther})${stack("?:")}).{0,640}\n)`;
  const words = String.raw`^(?!${row}|[ |.]*\d[ |.\d]*\n).{1,200}\n`;
  const block = String.raw`(?=${row}{${pegs}})(?=(?:.*\n){0,${pegs - 1}}[ \t]{0,8}\d)`;
  return `(?=${row})(?<=(?:(?<![^])|${words})${block}${row}{0,${pegs - 1}})()${stack("")}`;
}

function splitStack(disks: string): string[][] {
  return [disks.match(/\d/.test(disks) ? /(?<![\d\]|])-\d+|(?<!\d\.)\d+/g : /[^\s,'"]+/g) ?? []];
}

/** A line for each peg, in the words that the text uses most: `Peg A holds 3, 2` and `Peg B is empty`. */
function wordedLines(text: string, name: string): string | undefined {
  const line = new RegExp(String.raw`^\s*(\D{0,24}?)${name}(\D{0,40})(\d.*)?$`, "i");
  const isAboutOnePeg = (lead: string, rest: string): boolean =>
    !new RegExp(LETTER, "i").test(name === LETTER ? `${lead} ${rest}` : rest) &&
    (name === LETTER || (PEG_WORD.test(lead + rest) && !/\bto\b|到|至/i.test(rest)));
  const found = text.split("\n", LINES_LOOKED_AT).flatMap((it) => {
    const [whole, lead = "", middle = "", disks = ""] = (it.length < 200 && line.exec(it)) || [];
    // Signs after the last word may pad the stack, or draw its pole.
    const words = /^.*\p{L}|^\s*\S?/u.exec(middle)?.[0].trim() ?? "";
    return whole && isAboutOnePeg(lead, middle + disks) ? { lead, words, isEmpty: !disks } : [];
  });
  const commonest = (some: typeof found): (typeof found)[number] | undefined =>
    groupBy(some, ({ lead, words }) => `${lead}\n${words}`).sort(
      (one, other) => other.length - one.length,
    )[0]?.[0];
  const full = commonest(found.filter(({ isEmpty }) => !isEmpty));
  const empty = commonest(found.filter(({ isEmpty, lead }) => isEmpty && lead === full?.lead));
  if (!full || !empty) return undefined;
  const label = `^${SPACES}${escaped(full.lead)}(${name})${SPACES}`;
  const words = `(?:${escaped(full.words)}${SIGNS}(?=${DISK_LIST})|${escaped(empty.words)}(?=${SIGNS}$))`;
  return String.raw`${label}${words}(${DISK_LIST}|)[^\d\n]{0,60}$`;
}
