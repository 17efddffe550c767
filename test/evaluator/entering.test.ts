// The judge calls a function by its name, afresh and without the program's own start.
import { expect, test } from "vitest";
import { functionNamed } from "../../dist/src/evaluator/lower/query.js";
import { readProgram } from "../../dist/src/evaluator/lower/read-program.js";
import { textOf } from "../../dist/src/evaluator/run/inspect.js";
import { run } from "../../dist/src/evaluator/run/run.js";
import "./following.js";

const HEADS = {
  c: "#include <string.h>\n",
  cpp: "#include <bits/stdc++.h>\nusing namespace std;\n",
  java: "import java.math.*;\nimport java.util.*;\n",
};

/** Calls `f` twice, which must make no difference, and gives what it returned or else its outcome. */
function called(language, source, ...args) {
  const program = readProgram((HEADS[language] ?? "") + source, language);
  const enter = { definition: functionNamed(program, "f", args.length), args };
  const [first, second] = [run(program, { enter }), run(program, { enter })].map(
    ({ outcome, returned, output }) =>
      outcome.kind === "finished" ? output + textOf(returned, language) : (outcome.crash ?? outcome.kind),
  );
  expect(second).toBe(first);
  return first;
}

test.each([
  ["c", "char f(char peg) { return peg + 1; }", ["A"], "B"],
  ["c", "char *f(char *s) { s[0] = s[strlen(s) - 1]; return s; }", ["abc"], "cbc"],
  ["c", "int f(const char *s) { return *s ? 1 + f(s + 1) : 0; }", ["abc"], "3"],
  ["c", "long long f(long long n) { return n + 1; }", [2n ** 40n], "1099511627777"],
  ["c", "int *f(int a[], int n) { a[0] = n; return a; }", [[1n], 7n], "[7]"],
  ["c", "double f(double x) { return x / 2; }", [3n], "1.5"],
  ["cpp", "string f(string &s) { return s.empty() ? s : s.substr(1) + s[0]; }", ["abc"], "bca"],
  ["cpp", "pair<int, int> f(vector<vector<int>> &a) { return {a[1][0], 2}; }", [[[], [5n]]], "[5, 2]"],
  ["cpp", "struct S { int n = 1; int f(int by) { return n += by; } };", [2n], "3"],
  ["java", "class S { static int n; int f(int[] a, char c) { return n += a[0] + c; } }", [[1n], "A"], "66"],
  ["java", "class S { List<Integer> f(List<Integer> a) { a.add(a.get(0)); return a; } }", [[4n]], "[4, 4]"],
  [
    "java",
    "class S { String f(String s, char[] t) { return s.charAt(1) + new String(t); } }",
    ["ab", "c"],
    "bc",
  ],
  [
    "java",
    "class S { BigInteger f(BigInteger n) { return n.multiply(n); } }",
    [2n ** 40n],
    String(2n ** 80n),
  ],
  ["javascript", "const f = (n, s) => n / 2 + s;", [3n, "x"], "1.5x"],
  ["c", "int f(int n) { return n; }", [2n ** 40n], "type"],
  ["c", "int f(char c) { return c; }", ["left"], "type"],
  ["java", "class S { int f(int n) { return n; } }", [[1n]], "type"],
  ["java", "class S { String f(String s) { return s; } }", [1n], "type"],
  ["python", "def f(a, b): pass", [1n], "arguments"],
  ["java", "class S { int f(char c) { return c; } }", [1n], "not-followed"],
  ["javascript", "const f = (n) => n;", [2n ** 60n + 1n], "not-followed"],
])("%s: %s takes the arguments as its parameters are", (language, source, args, expected) => {
  expect(called(language, source, ...args)).toBe(expected);
});

test.each([
  [
    "a table that a loop fills",
    "t = []\nfor i in range(3): t.append(i * i)\nfor i in range(3): print(f(i))",
    "4",
  ],
  ["a loop after the start", "t = []\nfor i in range(3): print(f(i))\nfor i in range(3): t.append(i)", "2"],
  ["a table that a helper fills", "t = []\nn = int(input())\ndef fill(n): t.extend(range(n))\nfill(5)", "2"],
  [
    "imports",
    "import sys, math\ninput = sys.stdin.readline\nt = [0, 0, math.floor(7.5)]\nprint(f(int(input())))",
    "7",
  ],
  [
    "a guarded start",
    "t = [0, 0, 1]\ndef main():\n t[2] = f(1)\n print(t)\nif __name__ == '__main__': main()",
    "1",
  ],
  ["a table that needs the input", "n = int(input())\nt = [0] * n", "not-followed"],
  ["a table that only the start makes", "def main():\n global t\n t = [input()]\nmain()", "not-followed"],
  ["a clock", "import time\nt = [0, 0, [time.time()]]", "not-followed"],
])("a script keeps %s apart from its start", (_, rest, expected) => {
  expect(called("python", `def f(n): return t[n]\n${rest}`, 2n)).toBe(expected);
});

test("a script's cache, its later definition and its object are those that are called", () => {
  const cached = "from functools import cache\n@cache\ndef f(n): return n if n < 2 else f(n - 1) + f(n - 2)";
  expect(called("python", cached, 80n)).toBe("23416728348467685");
  expect(called("python", "def f(n): return 1\ndef f(n): return 2", 0n)).toBe("2");
  const script = `const reader = require("readline").createInterface({ input: process.stdin });
class S { constructor() { this.memo = new Map([[1, 5]]); } f(n) { return this.memo.get(n) + BASE; } }
const BASE = 2;
reader.on("line", (line) => console.log(new S().f(Number(line))));`;
  expect(called("javascript", script, 1n)).toBe("7");
});
