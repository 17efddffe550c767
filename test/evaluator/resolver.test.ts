// What is found before a run. The real compilers decide which programs are right.
import { describe, expect, test } from "vitest";
import { readProgram } from "../../dist/src/evaluator/lower/read-program.js";
import { applied } from "../../dist/src/evaluator/parse/edit.js";
import { isFault } from "../../dist/src/evaluator/parse/problem.js";
import { errorsIn } from "./compilers.js";
import { programsIn } from "./following.js";
import { mutantsOf } from "./mutants.js";
import { hasTool } from "./toolchains.js";

const SEED = Number(process.env.SEED ?? 1);
/** As many times more can be asked for as in the other comparisons with toolchains. */
const SCALE = Number(process.env.MUTANTS ?? 5) / 5;

const problemIn = (language, source, need = "entry") => {
  const read = readProgram(source, language, need);
  return "kind" in read ? read : undefined;
};

/** Its only header is one of C's, as `<iostream>` costs the compiler half a second. */
const CPP = `#include <cstdio>
class Peg {
  int disks[9];
  int height;
public:
  const char name;
  Peg(char given) : height(0), name(given) {}
  void push(int disk) { disks[height++] = disk; }
  int pop();
};
int Peg::pop() {
  return disks[--height];
}
void carry(int n, Peg &from, Peg &via, Peg &to) {
  if (n == 0) {
    return;
  }
  carry(n - 1, from, to, via);
  to.push(from.pop());
  std::printf("%c %c\\n", from.name, to.name);
  carry(n - 1, via, from, to);
}
int main() {
  Peg a('A'), b('B'), c('C');
  for (int disk = 3; disk > 0; disk--) a.push(disk);
  carry(3, a, b, c);
}
`;
const sourceOf = (language, file) => programsIn(language).find(({ name }) => name === file).source;

test("an array is not made from a value in parentheses", () => {
  expect(problemIn("cpp", CPP.replace("height(0)", "disks(0)"))).toMatchObject({ line: 7 });
});

test.each(["c", "cpp"])("a keyword in place of a name in a %s prototype is not passed", (language) => {
  expect(problemIn(language, "void f(int n, char int);\nint main() {}")).toMatchObject({ line: 1 });
});

test.each([
  ["package hanoi.new;", "reserved"],
  ["package hanoi.record;", undefined],
])("no part of the name in Java's `%s` may be a keyword", (heading, fault) => {
  expect(problemIn("java", `${heading}\n${sourceOf("java", "Towers.java")}`)?.fault).toBe(fault);
});

describe.each([
  ["c", sourceOf("c", "linked-towers.c"), 30],
  ["cpp", CPP, 30],
  ["java", sourceOf("java", "Towers.java"), 30],
])("mutants in %s", (language, right, count) => {
  test.skipIf(!hasTool(language))("are refused as the compiler refuses them, most with their line", () => {
    expect(problemIn(language, right)).toBeUndefined();
    const mutants = mutantsOf(language, right, Math.ceil(count * SCALE), SEED);
    const errors = errorsIn(
      language,
      mutants.map(({ source }) => source),
    );
    const results = mutants.map(({ source, line, change }, index) => {
      const problem = problemIn(language, source);
      const isBlamed = problem !== undefined && isFault(problem);
      const isTold = isBlamed && [line, ...errors[index]].includes(problem.line);
      return { line, change, problem, isBlamed, isTold, compiles: errors[index].length === 0 };
    });
    const refused = results.filter(({ compiles }) => !compiles);
    expect(refused.length).toBeGreaterThan(count / 2);
    expect(refused.filter(({ problem }) => !problem)).toEqual([]);
    expect(results.filter(({ compiles, isBlamed }) => compiles && isBlamed)).toEqual([]);
    expect(refused.filter(({ isTold }) => isTold).length / refused.length).toBeGreaterThan(0.7);
  });
});

const inC = (top, body) => `#include <stdio.h>\n${top}\nint main() { ${body} }\n`;
const inCpp = (body) =>
  `#include <bits/stdc++.h>\nusing namespace std; struct T { const int n; T(int k) : n(k) {} };\nint main() { T t(1); vector<T> v; ${body} }`;
const inJava = (top, body) => `class A {\n${top}\npublic static void main(String[] args) { ${body} }\n}\n`;

test.each([
  ["c", "#include <stdio.h>\nint mian() { return 0; }", "no-main", 2],
  ["c", "#include <studio.h>\nint main() {}", "no-such-import", 1],
  ["c", inC("", "rteurn 0;"), "misspelt", 3],
  ["c", "int main() {\n  if (1) {\n    return 1;\n  return 0;\n}\n", "missing", 4],
  ["cpp", "#include <iostream>\nint main() { cout << 1; }", "not-imported", 2],
  ["cpp", inC("void f(char peg) {}", 'f("A");'), "type", 3],
  ["java", inJava("", "new Scanner(System.in);"), "not-imported", 3],
  ["java", inJava("Static int n;", ""), "misspelt", 2],
  ["java", inJava("int n;", "n++;"), "static", 3],
  ["c", inC("", "if (1); { return 1; }\nelse { return 0; }"), "unexpected", 3],
  ["c", inC("", "if (1) return 1; else (0) { return 0; }"), "unexpected", 3],
  ["c", inC("", "if (1 => 0) return 1;"), "unexpected", 3],
  ["javascript", "if (1) {\n} elif (0) {\n}", "unexpected", 2],
  ["javascript", 'const rl = require("readLine");', "no-such-import", 1],
  ["python", "import os, Math", "no-such-import", 1],
  ["python", "n = 1\nn = 2n", "missing", 2],
  ["python", "def f(int n):\n    pass", "unexpected", 1],
  ["python", "n = 1\n// one\nif n === 1:\n    pass", "unexpected", 2],
  ["python", "n = 0\nn++\nprint(n)", "unexpected", 2],
  ["python", "n = 0\nif n && n:\n    pass", "unexpected", 2],
  ["python", 'from math import e\ndef f(from, to):\n    print(f"{from}", to, from)', "reserved", 2],
])("%s: %j is %s at line %i, and its mend is accepted", (language, source, fault, line) => {
  const problem = problemIn(language, source);
  expect(problem).toMatchObject({ fault, line });
  expect(isFault(problem)).toBe(true);
  expect(problemIn(language, applied(source, problem.mend))).toBeUndefined();
});

test.each([
  ["c", inC("void idle() { Int n; }", ""), { name: "Int", line: 2 }],
  ["c", inC("void f(int);", "f(1); } void f(char c) {"), { fault: "conflict", line: 3 }],
  ["c", inC("", "putchar(1 + );"), { fault: "no-operand", line: 3 }],
  ["c", "int main() {\n    return 1;\n  }\n  return 0;\n}\n", { fault: "unopened", line: 3 }],
  ["cpp", inC("class T { void f() {} };", "T t; t.f();"), { fault: "private", line: 3 }],
  ["java", inJava("", "int n = Math.pow(2, 3);"), { fault: "type", line: 3 }],
  ["java", inJava("", "Object o = new (1);"), { fault: "invalid", line: 3 }],
  ["python", "def f():\n    n = 1\n    global n", { fault: "misplaced", line: 3 }],
  ["python", '"""In C:\\Users"""', { fault: "invalid", line: 1 }],
  ["python", "def f():\n    from math import *", { fault: "misplaced", line: 2 }],
  ["javascript", "class A {\nconstructor() {}\nconstructor(n) {} }", { fault: "twice", line: 3 }],
  ["javascript", "let n = -1 ** 2;", { fault: "misplaced", line: 1 }],
  ["javascript", "var n;\nlet n;", { fault: "twice", line: 2 }],
  ["javascript", "Math.max(1, , 2);", { fault: "misplaced", line: 1 }],
  ["cpp", inCpp("vector<T> some(3);"), { fault: "no-default", line: 3 }],
  ["cpp", inCpp("v.resize(3);"), { fault: "no-default", line: 3 }],
  ["cpp", inCpp("map<int, T> m; m[1];"), { fault: "no-default", line: 3 }],
  ["cpp", inCpp("array<T, 3> a;"), { fault: "no-default", line: 3 }],
  ["cpp", inCpp("sort(v.begin(), v.end());"), { fault: "operands", line: 3 }],
  ["cpp", inCpp("map<int, int> m; for (auto &p : m) p.first++;"), { fault: "constant", line: 3 }],
  ["cpp", inCpp("const vector<int> c(2); *c.begin() = 1;"), { fault: "constant", line: 3 }],
  ["python", "n = 1\nglobal n", { fault: "misplaced", line: 2 }],
  ["cpp", inC("", "for (int i = 0; i < 1; i++) { int i; }"), { fault: "twice", line: 3 }],
])("%s: %j is refused as %j", (language, source, expected) => {
  const problem = problemIn(language, source);
  expect(problem).toMatchObject(expected);
  expect(isFault(problem)).toBe(true);
});

test.each([
  ["c", inC("struct N { int v; };", "return sizeof(struct N);")],
  ["c", inC("#define N 3\n#define M (N + 1)\n#define all(x) x, N\n#define show(x) f(all(x))", "return M;")],
  ["python", 'import cmath\nprint(r"C:\\Users", "C:\\\\Users", "\\u4e00")'],
  ["python", "N = 3\ndef f(n=N):\n    a = [N for N in (1, 2)]\n    global N"],
  ["c", inC("", '\n#ifndef ONLINE_JUDGE\nfreopen("in", "r", stdin);\n#endif\n')],
  [
    "c",
    inC(
      "int *f(int a[]) { static int b[2]; int *c = b; return a ? a : c; } int *g() { static int b[2]; return b; }",
      "",
    ),
  ],
  ["cpp", inC("struct T { T() {}; void f() {}; };", "T t; t.f();")],
  [
    "python",
    'def f(n: "T", *, to: dict[str, list[int]] | None = None):\n  print(f"{\'#\' * n:>{n}}", *to, sep="")',
  ],
  ["python", "    def f(self): pass"],
  ["cpp", inCpp("const vector<int> c(2); vector<int>::const_iterator i = c.begin(); return i != c.end();")],
  ["javascript", "#!/usr/bin/env node\nlet\u00a0n\u200b= 1;\nif (n) return;"],
  ["javascript", "export function f() {}"],
  ["cpp", inC("const int N = 8;", 'int a[N / 2] = {1, 2}; char s[N / 2] = "ab";')],
])("%s: %j is accepted", (language, source) => {
  expect(problemIn(language, source)).toBeUndefined();
});

test.each([
  ["c", inC("typedef long big;", "int a = (big)-1; a = (a)*a;")],
  ["c", inC("#define N 3;", "int n = N\nreturn n;")],
  ["cpp", "#include <vector>\nint main() { std::vector v = {1, 2}; }"],
  ["cpp", "void main() {}"],
  [
    "cpp",
    Array.from({ length: 40 }, (_, n) => `typedef pair<${n ? `T${n},T${n}` : "int,int"}> T${n + 1};`).join(
      "\n",
    ),
  ],
  ["java", "class A { void main() {} }"],
  ["python", "print 'A'"],
  ["python", "raise ValueError, `1`"],
  ["c", inC("", "return int(0.5);")],
  ["python", "n = int(raw_input())"],
  ["javascript", "await 1;"],
  ["javascript", "function f() { f() = 1; }"],
  ["javascript", 'import fs from "fs";\nfs.readFileSync(0);'],
])("%s: %j, which some toolchain accepts, is not blamed", (language, source) => {
  expect(isFault(problemIn(language, source))).toBe(false);
});

test.each([
  ["c", inC("int getline(char s[], int most) { return 0; }", "")],
  ["c", inC("#include <string.h>\nint strdup;", "")],
  ["c", inC("", "int a[2]{1, 2};")],
  ["c", inC("int *counts() { int all[6] = {0}; return all; }", "return counts()[0];")],
  ["cpp", inC("struct T { int *p = new int; ~T() { delete p; } }; void f(T t) {}", "T t; f(t);")],
  ["cpp", inCpp("t = T(2);")],
  ["cpp", inCpp("v.erase(v.begin());")],
  ["cpp", inCpp("T some[2] = {T(1)};")],
  ["cpp", "#include <stack>\nusing namespace std; struct stack { int n; }; int main() { stack s; }"],
  ["python", "class Tower:\n    def f(self, other: Tower): pass"],
  ["python", "def f(n): print(**n, n)"],
  ["python", 'def f(n): print(f"{n["a"]}")'],
  ["python", "def f(n): return n or lambda: 1"],
  ["python", "def f(*): pass"],
  ["python", "from typing import List\ndef f(pegs: List[int, int]): pass"],
  ["python", " n = 1\n print(n)"],
  ["c", inC("inline int f() { return 0; }", "return f();")],
  ["c", inC("", "int unix = 1;")],
  ["c", inC("", "register int n; int *p = &n;")],
  ["cpp", inCpp("const vector<int> c(2); vector<int>::iterator i = c.begin();")],
  ["cpp", inCpp('int a[2]; fill(a, a + 2, "A");')],
  ["cpp", inCpp("auto n = 1, half = 0.5;")],
  ["cpp", inC("struct T { int n; };", "const T t;")],
  ["cpp", inC("class T { ~T() {} };", "T t;")],
  ["cpp", inC("#include <cstdlib>\nvoid rand() {}", "")],
  ["java", inJava("", "System.out.println(null);")],
  ["java", inJava("", "final int n; for (int i = 0; i < 1; i++) n = 1;")],
  ["java", inJava("", "java.util.Collections.sort(new java.util.ArrayList<A>());")],
  ["java", inJava("", "new java.util.Stack<A>().removeLast();")],
  ["javascript", "const module = 1;"],
  ["javascript", 'export const n = 1;\nrequire("fs");'],
])(
  "%s: %j, which GCC 12, Java 17, Node 20 or Python 3.11 refuses or crashes on, is declined",
  (language, source) => {
    expect(isFault(problemIn(language, source))).toBe(false);
  },
);

describe.each([
  [
    "python",
    (code) => `def f(n):\n    ${code.replaceAll("\n", "\n    ")}\n`,
    [
      ...[
        "del 3",
        "del n[0], n.a",
        "n := 1",
        "await n",
        "*n",
        "*a, *b = n",
        "a, *b = *n.a(), 1",
        "a = n += 1",
      ],
      ...[
        "n(a as b)",
        "with n as a: pass",
        "[a for a in 1, 2]",
        "n([yield 1])",
        "lambda **a, b: 1",
        "lambda *a: 1",
      ],
      ...[
        "n = n *\n2",
        "n = (n *\n2)",
        "try: pass\nexcept: pass\nexcept OSError: pass",
        "try: pass\nelse: pass",
      ],
    ],
  ],
  [
    "javascript",
    (code) => `function f(a) { ${code} }`,
    [
      ...[
        "a ?? a || a",
        "(a ?? a) || a",
        "(a + 1)++",
        "/(/.test(a)",
        "let b; { var b; }",
        "a?.b = 1",
        "await a",
        "break out",
        "out: for (;;) break out",
      ],
      ...[
        "switch (a) { case 1: continue }",
        "if (a) a++; else let b",
        "export const b = 1",
        "a.split(/\\s+/)",
      ],
    ],
  ],
])("%s that no run reaches", (language, inFunction, codes) => {
  test.skipIf(!hasTool(language))("is refused exactly where the real parser refuses it", () => {
    const errors = errorsIn(language, codes.map(inFunction));
    const isRefused = (code) => isFault(problemIn(language, inFunction(code)) ?? {});
    expect(codes.filter(isRefused)).toEqual(codes.filter((_, index) => errors[index].length > 0));
  });
});

test.each([
  ["cpp", "void f(vector<int> &a) { cout << a.size(); }"],
  ["java", "class Solution { int f(List<Integer> a) { return a.size(); } }"],
])("%s: a fragment needs no imports, and an entry point only if it is to be started", (language, source) => {
  expect(problemIn(language, source, "functions")).toBeUndefined();
  expect(problemIn(language, source, "entry")).toMatchObject({ fault: "no-main" });
});

test("a pattern too deep for Acorn's stack is no syntax error", () => {
  const source = `/${"(".repeat(30_000)}${")".repeat(30_000)}/;`;
  expect(problemIn("javascript", source)).toMatchObject({ kind: "budget", budget: "nesting" });
});

test("C lets printf go without its header, but not assert", () => {
  expect(problemIn("c", 'int main() { printf("A"); }')).toBeUndefined();
  expect(problemIn("c", "int main() { assert(1); }")).toMatchObject({ fault: "not-imported" });
});
