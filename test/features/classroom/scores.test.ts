// What a program scores in the open `moves` task, and in an exercise.
import { expect, test } from "vitest";
import { withoutHiddenCases } from "../../../dist/src/features/classroom/program/hidden-cases.js";
import { judgeHandIn } from "../../../dist/src/features/classroom/program/judge.js";
import { newProgram } from "../../../dist/src/features/classroom/program/program.js";
import { builtInExercise } from "../../../dist/src/features/exercise/built-in.js";
import { BUILT_IN_NAMES } from "../../../dist/src/features/exercise/built-in-names.js";

const scoreOf = async (source, exercise) =>
  (await judgeHandIn(newProgram(Buffer.from(source)), exercise)).judged.score;

const solver = (move, start) =>
  `def h(n, a, b, c):\n    if n == 0: return\n    h(n - 1, a, c, b)\n    ${move}\n    h(n - 1, b, a, c)\n${start}\n`;
const PRINT = 'print(a, "->", c)';
const READ = 'h(int(input()), "A", "B", "C")';
const LISTS = "n = int(input())\nA = list(range(n, 0, -1)); B = []; C = []\nh(n, A, B, C)";

test.each([
  ["reads its size", 100, solver(PRINT, READ)],
  ["has its size in one place, and goes to B", 100, solver(PRINT, 'h(3, "A", "C", "B")')],
  ["prints states", 100, solver("c.append(a.pop()); print(A, B, C)", LISTS)],
  ["numbers its disks wrongly", 70, solver('print("Move disk", n + n % 2, "from", a, "to", c)', READ)],
  ["prints each move twice", 30, solver(`${PRINT}; ${PRINT}`, READ)],
  [
    "cuts a long list short",
    "unfollowed",
    solver("made.append((a, c))", `made = []\n${READ}\nfor a, c in made[:20]: ${PRINT}`),
  ],
  ["moves illegally", 30, solver('print(a, "->", b)', READ)],
  [
    "is seven prints",
    "unfollowed",
    ["AC", "AB", "CB", "AC", "BA", "BC", "AC"].map(([a, b]) => `print("${a}->${b}")`).join("\n"),
  ],
  ["turns larger sizes away", "unfollowed", solver(PRINT, 'n = int(input())\nif n < 6: h(n, "A", "B", "C")')],
  [
    "ends on a peg that depends on n",
    "unfollowed",
    'n = int(input())\nfor x in range(1, 1 << n):\n    print("ABC"[(x & x - 1) % 3], "->", "ABC"[((x | x - 1) + 1) % 3])',
  ],
  [
    "draws what cannot be read",
    "unfollowed",
    solver('c.append(a.pop()); print("*" * sum(A), "|", "*" * sum(B))', LISTS),
  ],
  [
    "has a function that cannot be called",
    "unfollowed",
    'def go(job):\n    job["out"].write(job["moves"])\n',
  ],
  ["is two programs", "unfollowed", "```c\nint main() {}\n```\n```python\ndef f(): pass\nprint(1)\n```"],
  ["prints only the total", 0, "print(2 ** int(input()) - 1)"],
  ["moves lists and prints nothing", 0, solver("c.append(a.pop())", LISTS)],
  ["has an empty function", 0, "def h(n, a, b, c):\n    pass\n"],
  ["has an empty main", 0, "#include <stdio.h>\nint main() { return 0; }"],
])("a program for `moves` that %s scores %s", async (_, score, source) => {
  expect(await scoreOf(source)).toBe(score);
});

test.each(BUILT_IN_NAMES)("in %s, the model scores 100 and every untouched starter 0", async (name) => {
  const exercise = builtInExercise(name, "en");
  expect(await scoreOf(exercise.solution.source, exercise)).toBe(100);
  for (const [language, starter] of Object.entries(exercise.starters))
    expect([language, await scoreOf(starter, exercise)]).toEqual([language, 0]);
});

test.each([
  ["optimal", 30, "wrong-answer", "wrong-peg"],
  ["wrong-format", 0, "endless", "does-not-run"],
  ["optimal", "unfollowed", null, null],
])("after %s open cases, the score %s is all that a later case tells", (open, score, ...later) => {
  const told = later.map((verdict, line) => {
    const cases = [open, open, open, ...Array(line).fill("optimal"), verdict];
    const found = verdict ? { verdict, reason: undefined } : { reason: { en: `Line ${line}` } };
    return withoutHiddenCases({ score, cases, ...found });
  });
  expect(told[0]).toEqual(told[1]);
  expect(told[0].verdict).toBe(open === "optimal" ? undefined : open);
});

test("a score that the open cases do not explain is put down to a later one", () => {
  const cases = ["wrong-format", "optimal", "optimal", "wrong-format"];
  expect(withoutHiddenCases({ score: 70, cases }).reason).toBeUndefined();
  expect(withoutHiddenCases({ score: 0, cases: cases.with(3, "endless") }).reason.en).toContain(
    "later cases",
  );
});
