// An exercise's file, as people save it.
import { expect, test } from "vitest";
import { builtInExercise } from "../../../dist/src/features/exercise/built-in.js";
import { BUILT_IN_NAMES } from "../../../dist/src/features/exercise/built-in-names.js";
import { readExercise } from "../../../dist/src/features/exercise/file/read.js";
import { writeExercise } from "../../../dist/src/features/exercise/file/write.js";
import { suiteOf } from "../../../dist/src/features/exercise/judge/suite.js";
import { fenced, fileOf, solver } from "./exercises.js";

const FILE = `---
move: "{from} > {to}"
pegs: [x, y, z]
---
# Carry

Print the moves.

## Inputs
${fenced("2\n\n1\n\n3")}

## Solution
${fenced(solver('print(a, ">", c)', 'h(int(input()), "x", "y", "z")'), "python")}

## Hints
- One?
- Two?
`;

const content = (exercise) =>
  JSON.stringify(exercise, (key, it) =>
    key === "line" ? undefined : `${typeof it}` === "bigint" ? `${it}n` : it,
  );

test("a file gives its parts", () => {
  expect(readExercise(FILE)).toMatchObject({
    title: "Carry",
    statement: "Print the moves.",
    rules: { move: "{from} > {to}", pegs: ["x", "y", "z"] },
    cases: [
      { text: "2", line: 11 },
      { text: "1", line: 13 },
      { text: "3", line: 15 },
    ],
    solution: { language: "python", line: 20 },
    hints: ["One?", "Two?"],
  });
});

test.each([
  ["Windows line ends and a byte-order mark", `\ufeff${FILE.replaceAll("\n", "\r\n")}`],
  ["an empty line on top", `\n${FILE}`],
  [
    "headings in another case, at another level",
    FILE.replace("## Inputs", "### INPUTS:").replace("## Solution", "# **solution**"),
  ],
  [
    "Chinese headings",
    FILE.replace("Inputs", "输入：").replace("Solution", "参考答案").replace("Hints", "提示"),
  ],
  [
    "a Chinese keyboard's settings",
    FILE.replace('move: "{from} > {to}"', "Move：“{from} > {to}”").replace("[x, y, z]", "x，y，z"),
  ],
  ["a block for each case", FILE.replace("2\n\n1\n\n3", "2\n```\n```\n1\n```\nThe last:\n```text\n3")],
  ["a model whose language is not named", FILE.replace("```python", "```")],
  [
    "tildes and a comment",
    FILE.replaceAll("```", "~~~").replace("Print the", "<!-- secret -->\n\nPrint the"),
  ],
  ["numbered hints", FILE.replace("- One", "1. One").replace("- Two", "2. Two")],
])("%s change nothing", (_, saved) => {
  expect(content(readExercise(saved))).toBe(content(readExercise(FILE)));
});

test("a statement may have headings of its own, and one called Input", () => {
  const statement = "Print the moves.\n\n## Input\n\nOne number.\n\n## Output\n\n    x > z";
  expect(readExercise(FILE.replace("Print the moves.", statement)).statement).toBe(statement);
});

test("a call takes numbers, strings and lists, however they are typed", () => {
  const calls = [`f(12345678901234567890, -1.5, 'a, b', ["c", [1]], True);`, "f（1，“中，文”）"];
  expect(readExercise(fileOf({ calls, model: "def f(): pass" })).cases.map(({ call }) => call.args)).toEqual([
    [
      12345678901234567890n,
      { kind: "float", value: -1.5 },
      "a, b",
      ["c", [1n]],
      { kind: "bool", value: true },
    ],
    [1n, "中，文"],
  ]);
});

test.each([
  [2, "Put quotes round it", FILE.replace('"{from} > {to}"', "{from} > {to}")],
  [2, "with `{from}` and `{to}`", FILE.replace("{to}", "{too}")],
  [3, "no setting `peg`", FILE.replace("pegs:", "peg:")],
  [3, "3 to 8 different names", FILE.replace("y, z]", "y, y]")],
  [1, "second `---`", FILE.replace("]\n---", "]")],
  [7, "begin with a title", FILE.replace("# Carry", "")],
  [18, "`Solutoin`", FILE.replace("Solution", "Solutoin")],
  [31, "repeats an earlier section", FILE.replace("Hints", "Solution")],
  [19, "name this block's language", FILE.replace("```python", "```ruby")],
  [7, "not UTF-8", FILE.replace("Print", "\ufffd")],
  [11, "is not a call", FILE.replace("Inputs", "Calls")],
  [11, "is not a call", FILE.replace("Inputs", "Calls").replace("2\n", "h(n, A)\n")],
  [11, "no function `g`", FILE.replace("Inputs", "Calls").replace("2\n\n1\n\n3", "g(2)")],
  [26, "`cc` is not defined", FILE.replace('">", c)', '">", cc)')],
  [11, "move 2 breaks a rule", FILE.replace("a, c, b", "a, b, c")],
  [20, "in no case does the model move a whole tower", FILE.replace("[x, y, z]", "[A, B, C]")],
  [
    15,
    "over a quarter",
    FILE.replace("\n3\n", "\n30\n").replace("        print", "        if n > 28: print"),
  ],
  [21, "the model calls itself", FILE.replace("pegs:", "recursion: forbidden\npegs:")],
  [10, "nothing to compare", fileOf({ inputs: ["1"], model: "n = int(input())" })],
])("a bad file is refused with its line, %i: %s", async (line, words, file) => {
  const opening = async () => suiteOf(readExercise(file));
  await expect(opening()).rejects.toMatchObject({ line, message: expect.stringContaining(words) });
});

test.each(BUILT_IN_NAMES)("the built-in %s is the same when downloaded and read again", (name) => {
  for (const language of ["en", "zh-CN"]) {
    const exercise = builtInExercise(name, language);
    expect(content(readExercise(writeExercise(exercise, language)))).toBe(content(exercise));
  }
});
