// Answers to stated exercises, and their verdicts.
import { describe, expect, test } from "vitest";
import { builtInExercise } from "../../../dist/src/features/exercise/built-in.js";
import { readExercise } from "../../../dist/src/features/exercise/file/read.js";
import { judgeSource } from "../../../dist/src/features/source/judge-source.js";
import { verdictEmbed } from "../../../dist/src/features/source/view/verdict.js";
import { plainText } from "../../../dist/src/platform/message/plain-text.js";
import { slipped, students } from "../source/students.js";
import { fileOf, solver } from "./exercises.js";

const exerciseOf = (parts) => readExercise(fileOf(parts));
const judged = (source, exercise, language) => judgeSource(source, { exercise, language });
const wordsOf = (report, openCases) => plainText([verdictEmbed(report, "en", openCases)]);
const verdicts = (exercise, table) =>
  test.each(table)("%s is %s", async (_, verdict, source, language) => {
    expect((await judged(source, exercise, language)).verdict).toBe(verdict);
  });

describe("printed moves in a stated form", () => {
  const MOVE = 'print(f"{k}. Disk {n}: {a} to {c}")';
  const whole = (move = MOVE, total = "k") =>
    solver(move, `n = int(input())\nprint("Size", n)\nh(n, "A", "B", "C")\nprint("Sum:", ${total})`);
  const exercise = exerciseOf({
    settings: 'move: "{step}. Disk {disk}: {from} to {to}"\nrecursion: required',
    inputs: ["2", "1", "3", "4", "6"],
    model: whole(),
  });
  const DETOUR = `if n == 1: print(f"{k}. Disk 1: {a} to {b}"); k += 1; a = b\n        ${MOVE}`;

  verdicts(exercise, [
    ["the model", "optimal", whole()],
    ["a space at each line's end", "optimal", `${whole(MOVE.replace('")', ' ")'))}\nprint()`],
    ["another letter case", "wrong-format", whole(MOVE.replace("Disk", "disk"))],
    ["a full-width colon", "wrong-format", whole(MOVE.replace(":", "："))],
    ["a prompt", "wrong-format", whole().replace("input()", 'input("How many (1 to 8)? ")')],
    ["other words", "wrong-format", whole('print(a, "->", c)')],
    ["a disk that is one out", "wrong-output", whole(MOVE.replace("{n}", "{n - 1}"))],
    ["a step that sticks", "wrong-output", whole(MOVE.replace("{k}", "1"))],
    ["a total that is one out", "wrong-counts", whole(MOVE, "k + 1")],
    ["a longer way, with its own total", "solved-not-optimal", whole(DETOUR)],
    ["a longer way, with the shortest's total", "wrong-counts", whole(DETOUR, "2 ** n - 1")],
    ["a wrong heading", "wrong-answer", whole().replace('"Size", n', '"Size", n + 1')],
    ["a missing last line", "wrong-answer", whole().replace('print("Sum:", k)', "")],
    ["another goal", "wrong-peg", whole().replace('"B", "C"', '"C", "B"')],
    ["one disk too few", "incomplete", whole().replace('h(n, "A', 'h(n - 1, "A')],
    ["swapped pegs", "illegal", whole().replace("a, c, b", "a, b, c")],
    ["swapped pegs in other words", "illegal", whole('print(a, "->", c)').replace("a, c, b", "a, b, c")],
    ["no base case", "endless", whole().replace("n > 0", "True")],
    ["a second read", "does-not-run", `${whole()}\ninput()`],
  ]);

  test("the reply shows the case, both texts and the first character that differs", async () => {
    const words = wordsOf(await judged(whole().replace("Sum:", "SUM:"), exercise));
    expect(words).toMatch(/Case 1 of 5\nInput: `2`\nExpected output:.*Sum: 3.*Your output:.*SUM: 3/s);
    expect(words).toContain("line 5, character 2: expected `u`, got `U`");
  });

  test("every case is run, and a hidden one tells only that it failed", async () => {
    const report = await judged(whole(`if n < 5: ${MOVE}`), exercise);
    expect(report.cases.map(({ verdict }) => verdict)).toEqual([...Array(4).fill("optimal"), "incomplete"]);
    expect(wordsOf(report)).toContain("Input: `6`");
    expect(wordsOf(report, 3)).toBe(
      "❌ The tower is not moved\nCase 5 of 5\nThis case is not shown.\n\nPassed 4 of 5 cases",
    );
  });
});

describe("other puzzles", () => {
  const four = (spares) => `def h(n, a, b, c, d):
    if n == 1: print(a, d)
    if n > 1:
        ${spares}
        h(n - 2, a, c, d, b)
        print(a, c); print(a, d); print(c, d)
        h(n - 2, b, a, c, d)
h(int(input()), 1, 2, 3, 4)`;
  const settings = 'move: "{from} {to}"\npegs: [1, 2, 3, 4]';
  verdicts(exerciseOf({ settings, inputs: ["3", "4", "7"], model: four("") }), [
    ["another list that is as short as the model's", "optimal", four("b, c = c, b")],
    ["three pegs of the four", "solved-not-optimal", solver("print(a, c)", "h(int(input()), 1, 2, 4)")],
  ]);

  const adjacent = `def h(n, a, c):
    if n:
        h(n - 1, a, c); print(a, "-> B"); h(n - 1, c, a); print("B ->", c); h(n - 1, a, c)
h(int(input()), "A", "C")`;
  verdicts(
    exerciseOf({
      settings: 'move: "{from} -> {to}"\nvariant: adjacent',
      inputs: ["0", "1", "3"],
      model: adjacent,
    }),
    [
      ["the adjacent solution", "optimal", adjacent],
      ["the classic one", "illegal", solver('print(a, "->", c)')],
    ],
  );
});

describe("returned values", () => {
  const calls = ["f(3)", "f(0)", "f(1)", "f(12)", "f(50)"];
  const model = "def f(n, a=0, b=1):\n    return a if n == 0 else f(n - 1, b, a + b)";
  const exercise = exerciseOf({ settings: "recursion: required", calls, model });
  const memo = (type) =>
    `${type} m[99];\n${type} f(int n) { return n < 2 ? n : m[n] ? m[n] : (m[n] = f(n - 1) + f(n - 2)); }`;

  verdicts(exercise, [
    [
      "C, with a main that is not run",
      "optimal",
      `${memo("long long")}\nint main() { return 1 / 0 * f(-1); }`,
      "c",
    ],
    ["a floating-point answer", "optimal", memo("double"), "cpp"],
    [
      "a method",
      "optimal",
      "class S { long g(int n, long a, long b) { return n == 0 ? a : g(n - 1, b, a + b); }\n public long f(int n) { return g(n, 0, 1); } }",
      "java",
    ],
    [
      "a print that the model lacks",
      "optimal",
      "const f = (n, a = 0, b = 1) => { console.log(n); return n ? f(n - 1, b, a + b) : a; };",
    ],
    ["an overflow", "wrong-answer", memo("unsigned"), "c"],
    ["a print for a return", "wrong-answer", model.replace("return a", "return print(a)")],
    [
      "a loop",
      "wrong-method",
      "def f(n):\n    a, b = 0, 1\n    for _ in range(n): a, b = b, a + b\n    return a",
    ],
    ["no memo", "too-slow", "def f(n):\n    return n if n < 2 else f(n - 1) + f(n - 2)"],
    ["a name that is given to another function", undefined, `${model.replaceAll("f(", "g(")}\nf = g`],
    ["another name", "does-not-run", model.replaceAll("f(", "fib(")],
    [
      "a case that is not followed",
      undefined,
      model.replace("return", "if n == 50: import turtle; turtle.done()\n    return"),
    ],
  ]);

  const pairs = "def f(s):\n    return [(c, i) for i, c in enumerate(s)]";
  verdicts(exerciseOf({ settings: "recursion: forbidden", calls: ['f("ab")', 'f("")'], model: pairs }), [
    ["lists for tuples", "optimal", "function f(s) { return s.split('').map((c, i) => [c, i]); }"],
    ["recursion", "wrong-method", "def f(s):\n    return f(s[:-1]) + [(s[-1], len(s) - 1)] if s else []"],
  ]);

  verdicts(exerciseOf({ calls: ["f([3, 1, 2], 1)"], model: "def f(a, k):\n    a[k] = 0" }), [
    ["an array that is changed alike", "optimal", "void f(int a[], int k) { a[k] = 0; }", "c"],
    ["a copy that is changed", "wrong-answer", "void f(vector<int> a, int k) { a[k] = 0; }", "cpp"],
  ]);
});

describe("printed text", () => {
  const loop = (prompt, line) =>
    `while True:\n    n = int(input(${prompt}))\n    if n == 0: break\n    print(${line})`;
  verdicts(exerciseOf({ inputs: ["12\n3\n0"], model: loop("", "n, 11 * n") }), [
    ["a prompt before each read", "wrong-format", loop('"n? "', "n, 11 * n")],
    ["no spaces", "wrong-format", loop("", 'n, 11 * n, sep=""')],
    ["the same digits, parted elsewhere", "wrong-answer", 'print("121 32\\n3 33")', "python"],
    ["a wrong answer before each read", "wrong-answer", loop('"n? "', "n, 10 * n")],
  ]);
});

describe("the built-in exercises", () => {
  const hanota = (body) => `class Solution:\n    def hanota(self, A, B, C):\n        ${body}\n`;
  verdicts(builtInExercise("in-place", "en"), [
    ...["hanota.py", "hanota.cpp", "Hanota.java"].map((file) => [file, "optimal", students[file].source]),
    ["pouring twice", "illegal", hanota("while A: B.append(A.pop())\n        while B: C.append(B.pop())")],
    ["copying", "illegal", hanota("C[:] = A\n        A.clear()")],
    ["a vector with no `&`", "incomplete", students["hanota.cpp"].source.replace(/& (?=[ABC])/g, " ")],
    ["a new name for the list", "incomplete", hanota("C = A")],
  ]);
  verdicts(builtInExercise("pairs", "zh-CN"), [
    ...["memo.py", "table.cpp"].map((file) => [file, "optimal", students[file].source]),
    ["`Sum: 7`", "wrong-format", slipped("memo.py", "SUM:", "Sum: ")],
    ["32 bits", "wrong-counts", students["table.cpp"].source.replaceAll("long long", "unsigned")],
  ]);
  verdicts(builtInExercise("count", "en"), [
    ["total.c", "optimal", students["total.c"].source],
    ["counting the moves", "too-slow", solver("", "h(int(input()), 1, 2, 3)\nprint(k)")],
  ]);

  test("an empty function is blank, and a wrong one is not", async () => {
    const exercise = builtInExercise("in-place", "en");
    expect((await judged(hanota("pass"), exercise)).isBlank).toBe(true);
    expect((await judged(hanota("C.append(A.pop())"), exercise)).isBlank).toBe(false);
  });
});

test("a function in C that takes a list with its length is not blamed", async () => {
  const source = "void hanota(int *A, int ASize, int *B, int BSize, int **C, int *CSize) { *CSize = ASize; }";
  expect((await judged(source, builtInExercise("in-place", "en"), "c")).verdict).toBeUndefined();
});

test.each([
  ["memset(memo, -1, sizeof memo);", undefined],
  ["int own[2]; own[0] = 1;", "wrong-answer"],
])("a function that fails without the `%s` of its main is %s", async (start, verdict) => {
  const source = `#include <string.h>
long long memo[99];
long long fib(int n) { return n < 2 ? n : memo[n] != -1 ? memo[n] : (memo[n] = fib(n - 1) + fib(n - 2)); }
int main() { ${start} }`;
  expect((await judged(source, builtInExercise("fibonacci", "en"))).verdict).toBe(verdict);
});
