// Programs that get a question, or no verdict and a next step.
import { describe, expect, test } from "vitest";
import { judged, PRINT, python } from "./judged.js";
import { slipped, students } from "./students.js";

describe("pairs of pegs that may be for another task", () => {
  const READ = 'h(int(input()), "A", "B", "C")';
  const SCATTERED = `at = [None, "B", "A", "C", "A"]
def go(n, to):
    if n == 0: return
    if at[n] != to:
        go(n - 1, [p for p in "ABC" if p != to and p != at[n]][0])
        print(at[n], "->", to)
        at[n] = to
    go(n - 1, to)
go(4, "C")`;

  test.each([
    ["two disks of each size", python(`${PRINT}; ${PRINT}`, READ)],
    ["six disks in pairs", python(`${PRINT}; ${PRINT}`, 'h(6, "A", "B", "C")').replaceAll("n - 1", "n - 2")],
    ["a scattered start", SCATTERED],
    ["only the fifth move", python(`if k == 5: ${PRINT}`)],
    ["only the first 200 moves", python(`if k <= 200: ${PRINT}`, READ)],
    [
      "only the first 200 moves, below the tower",
      python(`if k <= 200: ${PRINT}`, 'n = int(input())\nprint(list(range(n, 0, -1)))\nh(n, "A", "B", "C")'),
    ],
    ["only the odd disks' moves", python(`if n % 2 == 1: ${PRINT}`, READ)],
    [
      "a ball that is passed round",
      'for i in range(int(input())):\n    print("ABC"[i % 3], "->", "BCA"[i % 3])',
    ],
  ])("get no cross until it is said to be the classic puzzle: %s", async (_, source) => {
    const { verdict, words } = await judged(source);
    expect([verdict, words]).toEqual([undefined, expect.stringMatching(/`exercise`.*`variant:classic`/)]);
    expect((await judged(source, { variant: "classic" })).verdict).toMatch(/illegal|incomplete|endless/);
  });

  test.each([
    ["a usual bug", python(PRINT).replace("h(n - 1, b, a, c)", "")],
    [
      "a bare recursion whose second call is too small",
      python(PRINT, READ).replace("n == 0", "n <= 0").replace("h(n - 1, b", "h(n - 2, b"),
    ],
    ["one move too few", slipped("bits.py", "2 ** n", "2 ** n - 1")],
    ["a solver that never calls itself", slipped("plain.py", "n == 1", "n >= 1")],
    [
      "a tower that it prints first",
      python(`if k % 3 == 1: ${PRINT}`, 'print([3, 2, 1], [], [])\nh(3, "A", "B", "C")'),
    ],
  ])("get a cross if they show that one tower was meant: %s", async (_, source) => {
    expect((await judged(source)).verdict).toMatch(/illegal|incomplete/);
  });
});

describe("other rules", () => {
  const ADJACENT = python(PRINT).replace(
    / {4}h\(n - 1, a, c, b\)[\s\S]*b, a, c\)/,
    '    h(n - 1, a, b, c)\n    print(a, "->", b)\n    h(n - 1, c, b, a)\n    print(b, "->", c)\n    h(n - 1, a, b, c)',
  );
  const FOUR = `def h(n, a, b, c, d):
    if n == 1: print(a, "->", d)
    if n > 1:
        h(n - 2, a, c, d, b)
        print(a, "->", c); print(a, "->", d); print(c, "->", d)
        h(n - 2, b, a, c, d)
h(int(input()), "A", "B", "C", "D")`;

  test.each([
    [ADJACENT, { variant: "adjacent" }, "optimal"],
    [FOUR, { pegs: 4 }, "solved-not-optimal"],
  ])("get a question, which an option answers", async (source, sets, verdict) => {
    const { next } = await judged(source);
    expect(next.answers.map((it) => it.sets)).toContainEqual(sets);
    expect((await judged(source, sets)).verdict).toBe(verdict);
  });

  test("a function is called with the start and the goal that are given", async () => {
    const report = await judged(students["alone.py"].source, { from: 2, to: 1 });
    expect(report).toMatchObject({ verdict: "optimal", from: "C", to: "B" });
  });
});

describe("declined, with a next step", () => {
  test.each([
    ["a factorial", "def f(n):\n    return 1 if n < 2 else n * f(n - 1)\nprint(f(int(input())))"],
    [
      "a power of two",
      "# hanoi\ndef f(n):\n    return 2 * f(n - 1) if n else 1\nprint('Total moves:', f(int(input())))",
    ],
    [
      "the count for another puzzle",
      "def hanoi(n):\n    return 2 if n == 1 else 3 * hanoi(n - 1) + 2\nprint(hanoi(int(input())))",
    ],
    [
      "a right total after moves that cannot be read",
      python("m.append(a + c)", "m = []\nh(int(input()), 1, 2, 3)\nprint(k)\nfor it in m: print(it)"),
    ],
    ["a size that is read, and no call", python(PRINT, "n = int(input())")],
    [
      "a read from a closed Scanner",
      `import java.util.*;
class T { static void h(int n, char a, char b, char c) { if (n > 0) { h(n - 1, a, c, b); System.out.println(a + ">" + c); h(n - 1, b, a, c); } }
public static void main(String[] x) { Scanner in = new Scanner(System.in); in.close(); h(in.nextInt(), 'A', 'B', 'C'); } }`,
    ],
    ["input that is no number", python(PRINT, 'a, b = input().split(";")\nh(int(a), b, "B", "C")')],
    [
      "a game that reads its moves",
      "t = [[3, 2, 1], [], []]\nwhile len(t[2]) < 3:\n    print(t)\n    a = int(input())\n    t[int(input()) - 1].append(t[a - 1].pop())",
    ],
    [
      "a program for the k-th move",
      python(`if k >= 7 - step: ${PRINT}`, 'n, step = int(input()), int(input())\nh(n, "A", "B", "C")'),
    ],
    ["a number too large to hold", "def hanoi(n):\n    return 2 ** 10 ** 9\nprint(hanoi(3))"],
    ["a long pause", python(`for i in range(10 ** 7): pass\n    ${PRINT}`)],
  ])("%s", async (_, source) => {
    expect(await judged(source)).toMatchObject({
      verdict: undefined,
      words: expect.stringMatching(/send me what it prints/),
    });
  });

  test.each([
    [python(PRINT, 'def main():\n    h(3, "A", "B", "C")'), "never reaches"],
    [python(PRINT, 'if __name__ == "_main_":\n    h(3, "A", "B", "C")'), "never reaches"],
    ["def h(n, a, b, c):\n    pass", "does nothing yet"],
    ['def h(n, a, b, c):\n    """Moves them."""\nprint(h(3, "A", "B", "C"))', "does nothing yet"],
    [`def h(n, a, b, c):\n    if n == 1:\n        ${PRINT}`, "never calls itself"],
    [`def h(n, a, b, c):\n    if n == 1:\n        ${PRINT}\nh(3, "A", "B", "C")`, "never calls itself"],
    ["def h(n, a, b, c):\n    if n == 0:\n        return", "never calls itself"],
    ["function h(n, a, b, c) { if (n > 0) { h(n - 1, a, c, b); h(n - 1, b, a, c); } }", "no move is printed"],
    [python("moves.append((a, c))", 'moves = []\nh(3, "A", "B", "C")'), "no move is printed"],
  ])("an unfinished function is told what it lacks: %s", async (source, lacks) => {
    expect(await judged(source)).toMatchObject({ next: "lesson", words: expect.stringContaining(lacks) });
  });
});

test("the question whether another run begins is not asked again once it is answered", async () => {
  const twice = 'n = int(input())\nh(n, "A", "B", "C")\nprint()\nh(1, "A", "B", "C")';
  const source = python(PRINT, twice).replace("n == 0", "n <= 0").replace("h(n - 1, b", "h(n - 2, b");
  expect((await judged(source)).words).toContain("Does another run begin");
  for (const runs of ["one", "several"])
    expect((await judged(source, { runs })).words).not.toContain("Does another run begin");
});
