// The verdict on whole programs: right ones pass, and wrong ones are caught.
import { describe, expect, test } from "vitest";
import { judgeSource } from "../../../dist/src/features/source/judge-source.js";
import { judged, PRINT, python } from "./judged.js";
import { slipped, students } from "./students.js";

const ONE_TO_EIGHT = [1, 2, 3, 4, 5, 6, 7, 8];

const PLAIN_PAIRS = `#include <stdio.h>
long long made[3][3], sum;
void h(int n, int a, int b, int c) {
    if (n == 0) return;
    h(n - 1, a, c, b);
    made[a][c]++;
    sum++;
    h(n - 1, b, a, c);
}
int main() {
    int n;
    scanf("%d", &n);
    h(n, 0, 1, 2);
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++)
            if (i != j) printf("%c->%c:%lld\\n", 'A' + i, 'A' + j, made[i][j]);
    printf("SUM:%lld\\n", sum);
}`;

describe("a right program", () => {
  test.each(Object.values(students))("$file passes", async ({ source, exercise, sizing, goal }) => {
    const report = await judged(source);
    expect(report).toMatchObject({
      verdict: "optimal",
      exercise,
      sizing,
    });
    expect(report.passed).toEqual(
      ["count", "pairs"].includes(exercise) ? [...ONE_TO_EIGHT, 20, 40, 60] : ONE_TO_EIGHT,
    );
    if (goal !== "-") expect(report.to).toBe(goal);
  });

  test("has its roles found from what they do, whatever their names say", async () => {
    const source = students["alone.py"].source.replaceAll("start", "target").replaceAll("via", "source");
    expect((await judged(source)).function).toEqual({
      name: "solve",
      count: "n",
      source: "target",
      spare: "source",
      target: "end",
    });
  });

  test.each([
    ["a countdown", python('print(a, "->", c, "(", 2 ** N - 1 - k, "left)")', 'N = 3\nh(N, "A", "B", "C")')],
    ["disks by their width", python('print("disk", 2 * n - 1, a, "->", c)')],
    [
      "a total for another tower",
      python(PRINT, 'h(int(input()), "A", "B", "C")\nprint("64 disks take", 2 ** 64 - 1, "moves")'),
    ],
    [
      "what one more disk would take",
      python(PRINT, 'h(int(input()), "A", "B", "C")\nprint("One more disk would take", 2 * k + 1, "moves")'),
    ],
    [
      "the size after the word steps",
      python(PRINT, 'n = int(input())\nprint("Steps for", n)\nh(n, "A", "B", "C")\nprint(k, "steps")'),
    ],
    [
      "the pegs read before the size",
      python(PRINT, "a = input()\nb = input()\nc = input()\nh(int(input()), a, b, c)"),
    ],
    ["the pegs read on a line of their own", python(PRINT, "n = int(input())\nh(n, *input().split())")],
    [
      "a constructor that wants an argument",
      `class T { String name; T(String given) { name = given; }
void h(int n, char a, char b, char c) { if (n > 0) { h(n - 1, a, c, b); System.out.println(a + ">" + c); h(n - 1, b, a, c); } } }`,
    ],
    ["a lone None after its moves", python(PRINT, 'print(h(3, "A", "B", "C"))')],
    [
      "a count of its calls",
      python(PRINT, 'h(int(input()), "A", "B", "C")\nprint("函数执行了", 2 * k + 1, "次")'),
    ],
    [
      "the number of its goal after the word moved",
      python(PRINT, 'n = int(input())\ngoal = 3\nh(n, 1, 2, goal)\nprint("Moved", n, "disks to", goal)'),
    ],
    [
      "moving the largest disk outside its recursion",
      python(PRINT, `n = int(input())\na, b, c = "ABC"\nh(n - 1, a, c, b)\n${PRINT}\nh(n - 1, b, a, c)`),
    ],
    [
      "a list of its disks, one a line",
      python(PRINT, 'n = int(input())\nh(n, "A", "B", "C")\nfor disk in range(n + 2): print(disk)'),
    ],
    [
      "methods that come without their class",
      students["hanota.cpp"].source.replace(/^(?:class|public|\};).*/gm, ""),
    ],
    ["a function that is assigned with no const", students["runs.js"].source.replace("const ", "")],
    [
      "towers that are objects",
      python(
        "c.disks.append(a.disks.pop())",
        "class Peg:\n    def __init__(self, n):\n        self.disks = list(range(n, 0, -1))\nn = int(input())\nh(n, Peg(n), Peg(0), Peg(0))",
      ),
    ],
    [
      "two pegs, whose third it looks up",
      "def h(n, a, c):\n    if n > 0:\n        b = ({1, 2, 3} - {a, c}).pop()\n        h(n - 1, a, b)\n        print(a, c)\n        h(n - 1, b, c)",
    ],
    [
      "a second solution, from a loop",
      python(
        PRINT,
        `n = 3\nh(n, "A", "B", "C")\nnames = "ABC" if n % 2 else "ACB"\nfor m in range(1, 2 ** n):\n    a, c = names[(m & m - 1) % 3], names[((m | m - 1) + 1) % 3]\n    ${PRINT}`,
      ),
    ],
    [
      "asking whether to go on",
      python(
        PRINT,
        'while True:\n    h(int(input("n: ")), "A", "B", "C")\n    if input("Again?") != "y": break',
      ),
    ],
    ["a pause after each move", python(`${PRINT}; input()`)],
    ["naming its spare", python('print(f"Move disk {n} from {a} to {c} using {b}")')],
    ["a code block in a message", `Why is this wrong?\n\`\`\`py\n${python(PRINT)}\`\`\`\nThanks!`],
    [
      "no-break spaces and CRLF",
      students["helper.c"].source.replaceAll("  ", "\u00a0 ").replaceAll("\n", "\r\n"),
    ],
  ])("is not blamed for %s", async (_, source) => {
    expect(await judged(source)).toMatchObject({ verdict: "optimal", passed: ONE_TO_EIGHT });
  });

  test("that shows only its first ten moves is not blamed", async () => {
    expect(
      await judged(python("m.append((a, c))", `m = []\nh(3, "A", "B", "C")\nfor a, c in m[:10]: ${PRINT}`)),
    ).toMatchObject({
      verdict: undefined,
      words: expect.stringContaining("moves are left out"),
    });
  });

  test("that logs its list is not blamed where Node would cut the list short", async () => {
    const source = `const h = (n, a, b, c) => n < 1 ? [] : [...h(n - 1, a, c, b), a + "->" + c, ...h(n - 1, b, a, c)];
console.log(h(3, "A", "B", "C"));`;
    expect(await judged(source)).toMatchObject({ verdict: "optimal", passed: [1, 2, 3, 4, 5, 6] });
  });

  test("that gives its size to a constructor is tried at every size", async () => {
    const game = 'class Game:\n    def __init__(self, n):\n        self.n = n\nh(Game(3).n, "A", "B", "C")';
    expect(await judged(python(PRINT, game))).toMatchObject({
      verdict: "optimal",
      passed: ONE_TO_EIGHT,
    });
  });

  test("that loops over its own sizes is judged at each of them", async () => {
    const loop = 'for n in range(1, 5):\n    h(n, "A", "B", "C")';
    expect(await judged(python(PRINT, loop))).toMatchObject({ verdict: "optimal", passed: [1, 2, 3, 4] });
    expect(await judged(python('print(a, "->", c if n != 2 else a)', loop))).toMatchObject({
      verdict: "illegal",
    });
  });

  test("that is built for one size is said to be right only at that size", async () => {
    const source = python(PRINT, 'h(3, "A", "B", "C")\nprint("Total moves:", 2 ** 3 - 1)');
    expect(await judged(source)).toMatchObject({ verdict: "optimal", passed: [3] });
  });
});

test("towers after each move are judged, whatever parts their disks", async () => {
  const towers = 'N = int(input())\np = {"A": list(range(N, 0, -1)), "B": [], "C": []}\nh(N, "A", "B", "C")';
  const move = "p[c].append(p[a].pop())";
  const show = 'for name in p: print(name + ":", *p[name], sep=" | ")';
  const right = await judged(python([PRINT, move, show].join("\n    "), towers));
  expect(right).toMatchObject({ verdict: "optimal", passed: ONE_TO_EIGHT });
  const stale = await judged(python([PRINT, "print(p)", move].join("\n    "), towers));
  expect(stale.verdict).toBe("wrong-output");
});

describe("a wrong program", () => {
  test("is caught at a size that it was not written with", async () => {
    const report = await judged(python(`if n != 7: ${PRINT}`, "h(3, 1, 2, 3)"));
    expect(report).toMatchObject({
      verdict: "incomplete",
      passed: [1, 2, 3, 4, 5, 6],
      disks: 7,
    });
  });

  test("is caught at another size, though it has an array", async () => {
    const source = slipped(
      "numbers.c",
      "void carry",
      "char line[80];\nvoid carry",
      "printf",
      "if (n != 5) printf",
    );
    expect(await judged(source)).toMatchObject({ verdict: "incomplete", disks: 5 });
  });

  test("whose second solver is the wrong one is caught", async () => {
    const second = python('print(a, "->", b)', 'print("again")\nh(3, "A", "B", "C")').replaceAll("h(", "g(");
    expect(await judged(python(PRINT) + second)).toMatchObject({ verdict: "illegal" });
  });

  test("that joins a digit to its total is caught", async () => {
    const report = await judged(slipped("Plain.java", '"Moves: " + made', '"Moves: " + made + 1'));
    expect(report).toMatchObject({ verdict: "wrong-output" });
  });

  test.each([
    ["None for its total", python(PRINT, 'print("Total moves:", h(int(input()), "A", "B", "C"))')],
    ["a count that is one out", python(PRINT, 'h(3, "A", "B", "C")\nprint("moves =", k + 1)')],
    [
      "NaN for its disks",
      students["runs.js"].source.replace("log(a", 'log("disk " + n * undefined + ": " + a'),
    ],
  ])("that prints %s is caught", async (_, source) => {
    expect((await judged(source)).verdict).toBe("wrong-output");
  });

  test("that gives its total twice must be right both times", async () => {
    const source = slipped(
      "total.c",
      'printf("%lld\\n", hanoi(n))',
      'printf("%d %lld\\n", (int) hanoi(n), hanoi(n))',
    );
    expect(await judged(source)).toMatchObject({ verdict: "wrong-counts", disks: 40 });
  });

  test("that overflows at a size that it is written with is caught", async () => {
    const source = `#include <stdio.h>
int total(int n) { int sum = 0; while (n--) sum += sum + 1; return sum; }
int main() { printf("%d\\n", total(5)); printf("%d\\n", total(35)); }`;
    expect(await judged(source)).toMatchObject({ verdict: "wrong-counts", disks: 35 });
  });

  test("that crashes is blamed for the crash", async () => {
    const source = python(`${PRINT}\n    [0, 0][k]`, 'h(int(input()), "left", "middle", "right")');
    expect(await judged(source)).toMatchObject({
      verdict: "does-not-run",
      words: expect.stringContaining("line 9"),
    });
  });

  test("misses a goal that is given, though it reaches its own", async () => {
    expect((await judged(students["plain.py"].source, { to: 1 })).verdict).toBe("wrong-peg");
  });

  test.each([
    ["C.extend(A)\n        A.clear()", 2],
    ["while A: B.append(A.pop())\n        while B: C.append(B.pop())", 2],
  ])("that is legal only with one disk fails with two: %s", async (body, disks) => {
    const source = `class Solution:\n    def hanota(self, A, B, C):\n        ${body}\n`;
    expect(await judged(source)).toMatchObject({ verdict: "illegal", exercise: "in-place", disks });
  });

  test("gets its worst verdict, and not its first", async () => {
    const detour = 'if n == 1: print(a, "->", b); print(b, "->", c)\n    else: print(a, "->", c)';
    expect((await judged(python(detour))).verdict).toBe("solved-not-optimal");
    expect((await judged(python(detour).replace("1, b, a, c", "1, a, b, c"))).verdict).toBe("illegal");
  });

  test("that fails only when larger is caught, whatever other numbers it holds", async () => {
    const source = python(`if n < 4: ${PRINT}`, 'pegs = 3\nh(3, "A", "B", "C")');
    expect(await judged(source)).toMatchObject({ verdict: "incomplete", passed: [1, 2, 3] });
  });

  test("gets no tick for a right count beside it", async () => {
    const source = `def count(n): return 2 * count(n - 1) + 1 if n else 0\n${python(PRINT, "")}`;
    expect((await judged(source.replace("a, c, b", "a, b, c"))).verdict).toBe("illegal");
  });

  test("whose moves are all printed backwards starts where its call says", async () => {
    expect(await judged(python('print(c, "->", a)'))).toMatchObject({
      verdict: "illegal",
      from: "A",
      to: "C",
    });
  });

  test("that counts the six pairs move by move is too slow", async () => {
    expect(await judged(PLAIN_PAIRS)).toMatchObject({
      verdict: "too-slow",
      exercise: "pairs",
      passed: ONE_TO_EIGHT,
    });
  });

  test("that keeps its counts from one input to the next is caught", async () => {
    const counts = "long long ab = 0, ac = 0, ba = 0, bc = 0, ca = 0, cb = 0;";
    const report = await judged(slipped("table.cpp", counts, "", "int n;", `int n; ${counts}`));
    expect(report).toMatchObject({
      verdict: "wrong-counts",
      disks: 3,
      words: expect.stringContaining("after 4"),
    });
  });

  test("with a loop that does not end is stopped, with its line", async () => {
    const source = python(PRINT, 'i = 0\nwhile True:\n    pass\nh(3, "A", "B", "C")');
    expect(await judged(source)).toMatchObject({
      verdict: "endless",
      words: expect.stringContaining("line 11"),
    });
  });

  test("with a loop that takes from an empty peg is caught", async () => {
    const source = `n = int(input())
pegs = [list(range(n, 0, -1)), [], []]
for m in range(1, 2 ** n):
    a, b = (m & m - 1) % 3, (m | m - 1) % 3 + 2
    pegs[b % 3].append(pegs[a].pop())
    print("ABC"[a], "->", "ABC"[b % 3])`;
    expect((await judged(source)).verdict).toBe("does-not-run");
  });
});

describe("a tick claims only what was judged", () => {
  test("a number in a sentence of other words is quoted beside the true total", async () => {
    const ending =
      'n = int(input())\nh(n, "A", "B", "C")\nprint("The smallest disk made", 2 ** (n - 1), "moves")';
    const { words } = await judged(python(PRINT, ending));
    expect(words).toMatch(/^✅ The moves are right.*The smallest disk made 8 moves.*15/s);
  });

  test("moves that are written out are right at their one size", async () => {
    const source = ["AC", "AB", "CB", "AC", "BA", "BC", "AC"]
      .map(([a, c]) => `print("${a} -> ${c}")\n`)
      .join("");
    expect(await judged(source)).toMatchObject({ verdict: "optimal", sizing: "as-written", passed: [3] });
  });

  test.each([
    ['if 2 <= n <= 6: h(n, "A", "B", "C")\nelse: print("Too many")'],
    ['assert 2 <= n <= 6\nh(n, "A", "B", "C")'],
    ['h(max(2, min(n, 6)), "A", "B", "C")'],
    ['while not 2 <= n <= 6: n = int(input())\nh(n, "A", "B", "C")'],
  ])("a size that the program turns away is not held against it: %s", async (ending) => {
    const source = python(PRINT, `n = int(input())\n${ending}`);
    expect(await judged(source)).toMatchObject({ verdict: "optimal", passed: [2, 3, 4, 5, 6] });
  });

  test.each([
    python(PRINT, 'n = int(input())\nh(3, "A", "B", "C")'),
    `#include <stdio.h>
void h(int n, char a, char b, char c) { if (n) { h(n - 1, a, c, b); printf("%c->%c\\n", a, c); h(n - 1, b, a, c); } }
int main() { int n; scanf("%d", &n); h(3, 'A', 'B', 'C'); }`,
  ])("a program that reads a size and solves another gets no tick", async (source) => {
    expect(await judged(source)).toMatchObject({
      verdict: undefined,
      words: expect.stringMatching(/reads a number/),
    });
  });

  test("a wait for Enter is no size", async () => {
    const source = python(PRINT, 'input("Ready? ")\nh(3, "A", "B", "C")');
    expect(await judged(source)).toMatchObject({ verdict: "optimal" });
  });

  test("a program that stops at an answer that we made up is not blamed", async () => {
    const source = python(`${PRINT}\n    if input("Go on? ") != "yes": exit()`);
    expect(await judged(source)).toMatchObject({ verdict: undefined });
  });

  test.each(["print(down(5))", "print(down(int(input())))", "print(down(100))"])(
    "another recursion in the same homework is not taken for the solver: %s",
    async (other) => {
      const down = "def down(n):\n    return 1 if n < 2 else n + down(n - 1)";
      const homework = (move) => python(move, `${down}\n${other}\nh(3, "A", "B", "C")`);
      expect(await judged(homework(PRINT))).toMatchObject({ verdict: "optimal", passed: ONE_TO_EIGHT });
      expect(await judged(homework('print(a, "->", b)'))).toMatchObject({ verdict: "illegal" });
    },
  );
});

describe("the whole of what was sent is judged", () => {
  const fenced = (code, tag = "py") => `\`\`\`${tag}\n${code}\n\`\`\``;

  test("a fence in a docstring is not the program", async () => {
    const source = `"""Use it so:\n${fenced('def demo(): print("A -> B")')}\n"""\n${python(PRINT)}`;
    expect(await judged(source)).toMatchObject({ verdict: "optimal", passed: ONE_TO_EIGHT });
  });

  test("all of a message's code blocks count, but not one of output", async () => {
    const message = (call) =>
      `It's this:\n${fenced(python(PRINT, ""))}\nthen${fenced(call, "")}\n${fenced("A -> C\nA -> B", "")}`;
    expect(await judged(message('h(3, "A", "B", "C")'))).toMatchObject({
      verdict: "optimal",
      sizing: "literal",
    });
    expect((await judged(message('h(3, "A", "B")'))).verdict).toBe("does-not-run");
  });

  test("two programs are not joined into one that does not compile", async () => {
    const twice = fenced(students["helper.c"].source, "c").repeat(2);
    await expect(judgeSource(twice)).rejects.toThrow("more than one program");
  });
});

test.each([
  `const rl = require("readline").createInterface({ input: process.stdin });
rl.on("line", (line) => { h(Number(line), 1, 2, 3); rl.close(); });`,
  `const lines = [];
require("readline").createInterface({ input: process.stdin, output: process.stdout })
  .on("line", (line) => lines.push(line))
  .on("close", () => { h(parseInt(lines[0]), 1, 2, 3); process.exit(); });`,
  `let text = "";
process.stdin.on("data", (chunk) => (text += chunk));
process.stdin.on("end", () => h(Number(text.trim()), 1, 2, 3));`,
  `process.stdin.on("data", (chunk) => h(+chunk.toString(), 1, 2, 3));`,
])("a program for Node that waits for its input is given a size: %j", async (start) => {
  const node = (second) =>
    `function h(n, a, b, c) {\n  if (n < 1) return;\n  h(n - 1, a, c, b);\n  console.log(a, c);\n  h(n - 1, ${second});\n}\n${start}`;
  expect(await judged(node("b, a, c"))).toMatchObject({ verdict: "optimal", passed: ONE_TO_EIGHT });
  expect(await judged(node("a, b, c"))).toMatchObject({ verdict: "illegal" });
});
