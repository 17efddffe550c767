// The right values in the wrong words: a prompt that is not wanted, or a text that is not quite the one asked for.

import type { Program } from "../../../../evaluator/lower/form.js";
import { calleeName, callsIn, codeOf } from "../../../../evaluator/lower/query.js";
import { walk } from "../../../../evaluator/lower/walk.js";
import { type Edit, replace, type Stretch } from "../../../../evaluator/parse/edit.js";
import { lineAt } from "../../../../evaluator/parse/mask.js";
import { allBlocks, remove, type Slip } from "../edits.js";
import type { Attempt } from "../fix.js";
import { type Outline, PRINTS, READS } from "../outline.js";

/** What stands in a string and is not printed as it is: its quotes, escapes and placeholders. */
const NOT_WORDS = /^\w*["'`]+|["'`]{1,3}$|\\.|%[-+0-9.]*(?:ll|l|h)?[a-z]|\$?\{[^{}]*\}/g;

export function* unwantedPrompts({ program }: Outline): Iterable<Slip> {
  const asked = callsIn(program.body)
    .filter((call) => calleeName(call) === "input")
    .flatMap(({ args }) => args.map((arg) => replace(arg, "")));
  const printed = allBlocks(program).flatMap((block) => {
    const codes = block.map((statement) => (statement.kind === "function" ? "" : codeOf(program, statement)));
    const lastRead = codes.findLastIndex((code) => READS.test(code));
    const isPrompt = (code = ""): boolean =>
      PRINTS.test(code) &&
      !/[{%]|(?:<<|\+|,) *(?!(?:std::)?end)\w|\( *\w/.test(code.replace(/"[^"{%]*"/g, '""'));
    return block.filter(
      (it, index) => index < lastRead && it.kind === "expression" && isPrompt(codes[index]),
    );
  });
  const edits = [...asked, ...printed.map((statement) => remove(program, statement))];
  for (const some of [...edits.map((edit) => [edit]), edits]) yield { kind: "prompt", edits: some };
}

export function* wrongWording(
  { program }: Outline,
  { printed, expected }: NonNullable<Attempt["wanted"]>,
): Iterable<Slip> {
  const words = wordsOf(program);
  const changes = [
    ...["keep", "take", "trim"].map((edges) => (text: string) => respelt(text, expected, edges)),
    ...differences(printed, expected).map(
      ([wrong, right]) =>
        (text: string) =>
          text.replace(wrong, () => right),
    ),
  ];
  for (const change of changes) {
    const edits = words.flatMap((it): Edit[] => {
      const [old, text] = [codeOf(program, it), change(codeOf(program, it))];
      return text === old ? [] : [replace(it, text)];
    });
    const lineOf = ({ start }: Edit): number => lineAt(program.source, start);
    const lines = edits.map((edit) => edits.filter((other) => lineOf(other) === lineOf(edit)));
    for (const some of [...edits.map((edit) => [edit]), ...lines, edits])
      yield { kind: "printed-text", edits: some };
  }
}

/** The runs of fixed text in the program's strings. */
function wordsOf(program: Program): Stretch[] {
  const strings = walk(program.body).filter(
    (part) => ["literal", "template"].includes(part.kind) && /^\w?(["'`]).*\1$/.test(codeOf(program, part)),
  );
  return [...new Map(strings.map((part) => [part.start, part])).values()].flatMap((part) => {
    const masked = codeOf(program, part).replace(NOT_WORDS, (it) => "\n".repeat(it.length));
    return [...masked.matchAll(/.+/g)].map(({ 0: text, index }) => ({
      start: part.start + index,
      end: part.start + index + text.length,
    }));
  });
}

/** The text as the expected line has it, if it is there in another case, spacing or width. */
function respelt(text: string, expected: string, edges: string): string {
  const plain = (it: string): string => it.normalize("NFKC").toLowerCase();
  const squeezed = plain(text).replace(/\s/g, "");
  const marks = [...expected.matchAll(/\S/g)];
  const from = marks
    .map(([mark]) => plain(mark).charAt(0))
    .join("")
    .indexOf(squeezed);
  const [first, last] = [marks[from], marks[from + squeezed.length - 1]];
  if (!first || !last || !squeezed) return text;
  const core = expected.slice(first.index, last.index + 1);
  if (edges !== "take") return edges === "trim" ? core : text.replace(text.trim(), () => core);
  return `${/(?<! ) *$/.exec(expected.slice(0, first.index))}${core}${/^ */.exec(expected.slice(last.index + 1))}`;
}

/** The stretch in which two lines differ, and that with the character before it or after it. */
function differences(printed: string, expected: string): [wrong: string, right: string][] {
  const shortest = Math.min(printed.length, expected.length);
  let [head, tail] = [0, 0];
  while (head < shortest && printed[head] === expected[head]) head++;
  while (head + tail < shortest && printed.at(-tail - 1) === expected.at(-tail - 1)) tail++;
  const pair = (from: number, back: number): [string, string] => [
    printed.slice(from, printed.length - back),
    expected.slice(from, expected.length - back),
  ];
  const pairs = [pair(head, tail), pair(Math.max(0, head - 1), tail), pair(head, Math.max(0, tail - 1))];
  // A number that differs was worked out wrongly, and to write it into a text would only hide that.
  return pairs.filter(
    ([wrong, right]) => wrong && !/\d/.test(pair(head, tail).join()) && !/["'`\\]/.test(right),
  );
}
