// Why a program stops, and on which line. Whatever is not certainly a fault is declined.
import { describe, expect, test } from "vitest";
import { functionNamed } from "../../dist/src/evaluator/lower/query.js";
import { readProgram } from "../../dist/src/evaluator/lower/read-program.js";
import { walk } from "../../dist/src/evaluator/lower/walk.js";
import { detectLanguage } from "../../dist/src/evaluator/parse/language.js";
import { isFault } from "../../dist/src/evaluator/parse/problem.js";
import { itemsOf, textOf, wholeNumber } from "../../dist/src/evaluator/run/inspect.js";
import { run } from "../../dist/src/evaluator/run/run.js";
import { follow } from "./following.js";

/** Puts statements on line 2 of a whole program. */
const whole = (language, code) =>
  ({
    c: `#include <stdlib.h> int main() {\n${code}\n}`,
    cpp: `#include <bits/stdc++.h> using namespace std; int main() {\n${code}\n}`,
    java: `class A { public static void main(String[] args) {\n${code}\n} }`,
  })[language] ?? `\n${code}\n`;

const outcomeOf = (language, code) => follow(language, whole(language, code)).outcome;

test.each([
  ["python", "[].pop()", "empty"],
  ["python", "[1][1]", "index"],
  ["python", "{}['A']", "key"],
  ["python", "'3' - 1", "type"],
  ["python", "print('disk ' + 1)", "type"],
  ["python", "n = 3; n.pop()", "type"],
  ["python", "1 // 0", "division"],
  ["python", "(lambda n: n)(1, 2)", "arguments"],
  ["python", "assert 1 > 2", "raised"],
  ["c", "int *p = NULL; *p = 1;", "null"],
  ["c", 'int n = 0; scanf("%d", n);', "type"],
  ["cpp", "vector<int> v(3); v.at(3);", "index"],
  ["java", "new java.util.Stack<Integer>().pop();", "empty"],
  ["java", "new java.util.ArrayDeque<String>().push(null);", "null"],
  ["python", "map(int, 3)", "type"],
  ["java", "int[] a = null; a[0] = 1;", "null"],
  ["javascript", "const n = 1; n++;", "constant"],
  ["javascript", "const [a] = [1]; a = 2;", "constant"],
  ["javascript", "for (const a of [1]) a++;", "constant"],
  ["javascript", "let a; a.length;", "null"],
  ["javascript", "f(); let f = () => 1;", "unset"],
])("%s: %s crashes: %s", (language, code, crash) => {
  expect(outcomeOf(language, code)).toMatchObject({ kind: "crash", crash, line: 2 });
});

test.each([
  ["c", "int n; n++;", "unset"],
  ["c", 'int n; scanf("%d", n);', "unset"],
  ["c", "int a[3]; a[3] = 1;", "index"],
  ["c", "int a[3] = {0}; return a[-1];", "index"],
  ["c", "int *p = malloc(4); free(p); *p = 1;", "freed"],
  ["c", 'printf("%d %d", 1);', "arguments"],
  ["c", 'printf("%c", "A");', "type"],
  ["cpp", "stack<int> s; s.top();", "empty"],
  ["cpp", "vector<int> v(3); v[3] = 1;", "index"],
  ["cpp", "vector<int> v(1); int &first = v[0]; v.push_back(2); first++;", "freed"],
  [
    "cpp",
    "stack<pair<int, int>> s; s.push({1, 2}); auto &top = s.top(); s.pop(); cout << top.first;",
    "freed",
  ],
])("%s: %s is undefined: %s", (language, code, crash) => {
  expect(outcomeOf(language, code)).toMatchObject({ kind: "undefined", crash, line: 2 });
});

test.each([
  ["python", "import turtle; turtle.forward(1)"],
  ["python", "import sys; print(1 < sys.version_info)"],
  ["python", "print(hash(1.5))"],
  ["python", "def f(): print(1); yield 2"],
  ["python", "print({1, 2}.pop())"],
  ["python", "g = (next(g) for _ in [1]); next(g)"],
  ["python", "print(1, file=None)"],
  ["python", "print((1).__class__)"],
  ["c", 'int i = 0; printf("%d %d", i++, i);'],
  ["c", 'printf("%d", 1.5);'],
  ["python", "str('disk', 1)"],
  ["python", "import collections; collections.deque([1]).pop(0)"],
  ["python", "import sys; sys.setrecursionlimit(10**10)"],
  ["python", "import time; time.sleep('1')"],
  ["python", "def f(tower): return tower.__disks"],
  ["python", "print('moves: ' % [1])"],
  ["javascript", "{ function f() {} } f();"],

  ["python", "import time; time.time(1)"],
  ["python", "reversed({1})"],
  ["python", "enumerate([1], start='a')"],
  ["javascript", "NaN = 1;"],
  ["c", "int a[2] = {0}, i = 0; a[i++] = a[i];"],
  ["c", 'return strcmp("a", "c") == -1;'],
  ["java", "java.util.Queue<Integer> q = new java.util.LinkedList<>(); q.add(1); q.remove(0);"],
  ["java", "java.util.List.of(1).set(0, 2);"],
  ["java", "new java.util.ArrayList<A>(-1);"],
  ["java", "Object o = 'A'; int n = (int) o;"],
  ["java", "String s = null; switch (s) { default: }"],
  ["java", 'Object o = "A"; f(o); } static void f(Object o) {} static void f(String s) {'],
  ["java", 'P.A.equals("A"); } enum P { A } void f() {'],
  ["c", "int a[2]; free(a);"],
  ["cpp", "cout << 1, endl;"],
  ["java", 'System.out.printf("%-d", 1);'],
  ["java", "Integer a = -200, b = -200; boolean same = a == b;"],
  ["c", "int key = getch();"],
  ["c", "if (clock() > 9) return 1;"],
  ["c", "int rounds = lround(1.5);"],
  ["java", "Object span = Duration.ofSeconds(1);"],
  ["c", 'system("ls");'],
  ["c", "goto end; end:;"],
  ["cpp", 'ios::sync_with_stdio(false); cout << 1; printf("2");'],
  ["cpp", "cout << hex << 10;"],
  ["java", "while (System.nanoTime() < 9) {}"],
  ["java", 'String a = "A"; boolean same = a + "" == a;'],
  ["java", "try { new java.util.Stack<Integer>().pop(); } catch (Exception e) {}"],
  ["javascript", "setTimeout(() => 1);"],
  ["javascript", "({}).constructor.constructor('return process')();"],
  ["javascript", "const o = {}; o.__proto__.polluted = 1;"],
  ["javascript", "const o = {}; o['__proto__'] = 1;"],
  ["javascript", "require('child_process').execSync('ls');"],
])("%s: %s is declined", (language, code) => {
  expect(outcomeOf(language, code)).toMatchObject({ kind: "not-followed", line: 2 });
});

test.each([
  ["python", "try:\n  try: int('x')\n  finally: print(1)\nexcept ValueError: print(2)", "1\n2\n"],
  [
    "java",
    `try (java.io.PrintWriter out = new java.io.PrintWriter(System.out)) { out.println(1); Integer.parseInt("x"); }
    catch (NumberFormatException e) {}`,
    "1\n",
  ],
])("%s: a caught error runs each finally that it passes", (language, code, output) => {
  expect(follow(language, whole(language, code))).toMatchObject({ outcome: { kind: "finished" }, output });
});

test("Python sets the targets of a chain from the left", () => {
  expect(follow("python", "a = [0, 0]\ni = 0\ni = a[i] = 1\nprint(a)").output).toBe("[0, 1]\n");
});

describe("a syntax error", () => {
  test.each([
    ["c", "int n = 1；", "full-width", "；"],
    ["python", "print（'甲，乙'）", "full-width", "（"],
    ["java", "System.out.println(“移动”);", "full-width", "“"],
    ["javascript", "console.log（1）", "full-width", "（"],
    ["c", 'printf("a")\nreturn 0;', "missing", ";"],
    ["java", "int n = 1\nint m = 2\nn++;", "missing", ";"],
    ["cpp", "if (1 > 0 { return 1; }", "missing", ")"],
    ["python", "def f(n)\n    return n", "missing", ":"],
    ["python", "if 1 = 1:\n    pass", "unexpected", "="],
    ["javascript", "Math.max(1 2);", "missing", ","],
  ])("%s: %s is named, and its mend parses", (language, code, fault, token) => {
    const source = whole(language, code);
    const { outcome } = follow(language, source);
    expect(outcome).toMatchObject({ kind: "syntax", fault, token, line: 2 });
    const mended = outcome.mend.reduceRight(
      (text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end),
      source,
    );
    expect(follow(language, mended).outcome).toEqual({ kind: "finished" });
  });

  test.each([
    ["c", "int step = 0\nvoid f() {}", "missing", 1],
    ["cpp", "const long mod = 1e9 + 7\nint a[9];", "missing", 1],
    ["c", 'int main() {\nprintf("a);\n}', "unclosed", 2],
    ["c", "int main() {\nreturn 0;", "unclosed", 1],
    ["java", "class A {\n}\n}", "unopened", 3],
    ["python", "def f(n):\n    if n:\n        f(0)\n      f(0)", "indentation", 4],
    ["python", "def f(n):\n    f(0)\n\tf(0)", "indentation", 3],
    ["python", "def f(n):\nif n:\nf(0)\nelse:\nprint(n)", "lost-indentation", 2],
    ["python", "def f(n): if n: f(0) print(n) f(1)", "lost-line-breaks", 1],
    ["c", "int main() { // start return 0; }", "lost-line-breaks", 1],
  ])("%s: %j is %s", (language, source, fault, line) => {
    expect(follow(language, source).outcome).toMatchObject({ kind: "syntax", fault, line });
  });

  test.each([
    "f(n)\nint n;\n{ return n; }\nmain() { f(1); }",
    '#define TIMES(n) for (int i = 0; i < n; i++)\nint main() {\nTIMES(3) {\nputs("a");\n}\n}',
    "#define BEGIN {\nint main() BEGIN\nreturn 0;\n}",
    "int main() {\nstatic step = 1;\nreturn step;\n}",
    "int main() {\nint new = 1, class = 2;\nreturn new + class;\n}",
  ])("is not claimed of %j, which cc accepts", (source) => {
    expect(isFault(follow("c", source).outcome)).toBe(false);
  });

  test("is not claimed of no-break spaces, an old main, a lost line break or Windows line ends", () => {
    expect(follow("c", '#include <stdio.h> main()\u00a0{\u00a0puts("a"); }').output).toBe("a\n");
    expect(follow("python", "\ufeffdef f():\r\n\u00a0\u00a0print('a')\r\n\r\nf()\r\n").output).toBe("a\n");
  });
});

describe("an unknown name", () => {
  test("is found in compiled code that never runs, with the names in scope", () => {
    const source = "class S {\nvoid Move(int n) {\nif (n > 9) move(n, n);\n}\n};";
    const { outcome } = follow("cpp", source);
    expect(outcome).toMatchObject({ kind: "unknown-name", name: "move", line: 3 });
    expect(outcome.inScope.slice(0, 2)).toEqual(["n", "Move"]);
    expect(source.slice(outcome.range.start, outcome.range.end)).toBe("move");
  });

  test.each([
    ["python", "print(N)\nN = 3", 2],
    ["cpp", "int main() { f(); }\nvoid f() {}", 2],
    ["java", "class A { void f() { i++;\n{ int i; } } }", 2],
  ])("%s: %j says where it is defined", (language, source, definedAt) => {
    expect(follow(language, source).outcome).toMatchObject({ kind: "unknown-name", line: 1, definedAt });
  });
});

test("a value that was never returned is a fault where it is used, and in Java at once", () => {
  const count = "int f(int n) {\nif (n == 1) return 1;\n}\n";
  expect(follow("c", `${count}int main() { f(2); }`).outcome.kind).toBe("finished");
  expect(follow("c", `${count}int main() { int n = f(2); }`).outcome).toMatchObject({
    crash: "no-return",
    line: 4,
  });
  expect(follow("java", count).outcome).toMatchObject({ fault: "no-return", line: 3 });
});

test("in C++ a function with a type must not come to its end, unless it is main", () => {
  const count = "int f(int n) {\nif (n == 1) return 1;\n}\n";
  expect(follow("cpp", `${count}int main() { f(1); }`).outcome.kind).toBe("finished");
  const { outcome } = follow("cpp", `${count}int main() { f(2); }`);
  expect(outcome).toEqual({ kind: "undefined", crash: "falls-off", name: "f", line: 1 });
});

test.each([
  ["c", "int k; int f() { return ++k; }", "k = k + f();"],
  [
    "cpp",
    "#include <utility> using namespace std; void swap(char a, char b) {}",
    "int a = 1, b = 2; swap(a, b);",
  ],
])("%s: after %s, a run does not guess what %s does", (language, top, code) => {
  expect(follow(language, `${top}\nint main() { ${code} }`).outcome).toMatchObject({
    kind: "not-followed",
    line: 2,
  });
});

test.each([
  ["python", "import sys\nprint(int(sys.argv[1]) + 1)"],
  ["c", 'int main(int argc, char **argv) { if (argc == 2) printf("%d\\n", atoi(argv[1]) + 1); }'],
  ["java", whole("java", "System.out.println(Integer.parseInt(args[0]) + 1);")],
  ["javascript", "console.log(Number(process.argv[2]) + 1);"],
])("%s takes its command line from the input", (language, source) => {
  expect(follow(language, source, { input: "3\n" }).output).toBe("4\n");
  expect(follow(language, source).outcome).toMatchObject({ kind: "input", input: "ended" });
});

describe("the judge", () => {
  const watched = (program, options) => {
    const events = [];
    return { ...run(program, { ...options, watch: (event) => events.push(event) }), events };
  };

  test.each([
    ["python", "class S:\n    def hanota(self, A, C):\n        C.append(A.pop())\nS().hanota([], [])"],
    [
      "cpp",
      "class S { public: void hanota(vector<int>& A, vector<int>& C) { C.push_back(A.back()); A.pop_back(); } };",
    ],
    ["java", "public void hanota(List<Integer> A, List<Integer> C) { C.add(A.remove(A.size() - 1)); }"],
    ["javascript", "var hanota = function (A, C) { C.push(A.pop()); };\nhanota();"],
  ])("enters a function of %s, and sees its lists change", (language, source) => {
    const program = readProgram(source, language);
    const { outcome, events } = watched(program, {
      enter: { definition: functionNamed(program, "hanota", 2), args: [[1n, 0n], []] },
    });
    expect(outcome).toEqual({ kind: "finished" });
    expect(events.map((event) => event.kind)).toEqual(["call", "change", "change", "return"]);
    expect(events[0].call.args.map((list) => itemsOf(list).map(wholeNumber))).toEqual([[1n], [0n]]);
  });

  test("replaces a literal, and feeds the input", () => {
    const source =
      '#define N 3\nvoid f(int n, char *a) { int m; scanf("%d", &m); printf("%d%s%d", n, a, m); }\nmain() { f(N, "A"); }';
    const program = readProgram(source, "c");
    const three = walk(program.body).find(({ kind }) => kind === "literal");
    const { output, events } = watched(program, {
      literals: new Map([[three, 5n]]),
      input: "7\n",
    });
    expect(output).toBe("5A7");
    expect(events[1].call.args.map((value) => textOf(value, "c"))).toEqual(["5", "A"]);
    expect(events[2]).toMatchObject({ kind: "read", text: "7" });
  });
});

test.each([
  "Move disk 1 from A to C\nMove disk 2 from A to B",
  "hanoi(2, A, C, B)\nreturn from hanoi(1, A, B, C)\nA -> C",
  "{'A': [3, 2], 'B': [], 'C': [1]}\n第1步：A --> C",
  "using System;\nclass P { static void Main() { Console.WriteLine(1); } }",
  "package main\nfunc main() {\n\tfmt.Println(1)\n}",
])("%j is in none of the languages", (text) => {
  expect(detectLanguage(text)).toBeUndefined();
});
