// What `check` says of a program that does not compile, or is in another language.
import { expect, test } from "vitest";
import { otherLanguage } from "../../../dist/src/evaluator/parse/language.js";
import { builtInExercise } from "../../../dist/src/features/exercise/built-in.js";
import { diagnose } from "../../../dist/src/features/source/diagnose.js";
import { judgeSource } from "../../../dist/src/features/source/judge-source.js";
import { changed, students } from "./students.js";

const C = `#include <stdio.h>
struct Trip { char from, to; };
void carry(int n, char a, char b, char c) {
  if (n == 0) return;
  carry(n - 1, a, c, b);
  struct Trip trip = {a, c};
  printf("%c -> %c\\n", trip.from, trip.to);
  carry(n - 1, b, a, c);
}
int main() { int n; scanf("%d", &n); carry(n, 'A', 'B', 'C'); return 0; }
`;

test.each([
  ["main", "mian", 10],
  ["stdio", "studio", 1],
  ["int n;", "Int n;", 10],
])("%s written as %s does not run, and is mended at line %i", async (right, wrong, line) => {
  const report = await judgeSource(changed(C, right, wrong));
  expect(report).toMatchObject({ verdict: "does-not-run", shown: { finding: { problem: { line } } } });
  expect((await diagnose(report)).fix.source).toBe(C);
});

test("a language that was only detected gives way to one in which the program compiles", async () => {
  const source = changed(C, "struct Trip trip", "Trip trip");
  expect(await judgeSource(source)).toMatchObject({ verdict: "optimal", language: "cpp" });
  expect((await judgeSource(source, { language: "c" })).declined.next).toBe("mend");
  const java = "class S { int total(int[] x) { int s = 0; for (int v : x) s += v; return s; } }";
  expect((await judgeSource(java)).language).toBe("java");
});

test("an undefined name that no run reaches bars a tick, but not a cross", async () => {
  const source = `${students["plain.py"].source}if disks < 0:\n    pritn("no")\n`;
  const { verdict, declined } = await judgeSource(source);
  expect(verdict).toBeUndefined();
  expect(declined.reason.en).toContain("`pritn`");
  const wrong = changed(source, "source, target, spare", "source, spare, target");
  expect((await judgeSource(wrong)).verdict).toBe("illegal");
});

test.each([
  ["from typing import list", "`list`"],
  ["import towers", "`towers`"],
  ["try:\n    import maths\nexcept ImportError:\n    pass", "`maths`"],
])("%j bars a tick, though nothing uses it", async (line, name) => {
  const { verdict, declined } = await judgeSource(`${line}\n${students["plain.py"].source}`);
  expect(verdict).toBeUndefined();
  expect(declined.reason.en).toContain(name);
});

test("a program that may not parse is not sent away to be run", async () => {
  const { declined } = await judgeSource(changed(C, "if (n == 0)", "if n == 0"));
  expect(declined.reason.en).toContain("`if n == 0 return;`");
  expect(declined.next).toBe("mend");
});

test.each([
  ["Perl", "sub go {\n  my ($n) = @_;\n  go($n - 1) if $n;\n}"],
  ["Pascal", "procedure go(n: integer);\nbegin\n  writeln('A -> C');\nend;"],
  ["Ruby", "def go(n)\n  puts n\nend"],
  ["Lua", "function go(n)\n  if n > 0 then go(n - 1) end\nend"],
  ["C#", "class P { static void Main() { Console.WriteLine(1); } }"],
  ["Go", "package main\nfunc main() { fmt.Println(1) }"],
  ["TypeScript", "function go(n: number) { console.log(n); }"],
  ["Python 2", "def go(n):\n    print n"],
])("%s is named", async (name, source) => {
  expect((await judgeSource(source)).declined.reason.en).toContain(`is ${name}`);
  const { declined } = await judgeSource(source, { exercise: builtInExercise("count", "en") });
  expect(declined.next).not.toBe("output");
});

test("our languages, and output, are not taken for another", () => {
  const texts = [...Object.values(students).map(({ source }) => source), "begin\nA -> C\nend\n"];
  expect(texts.flatMap((text) => otherLanguage(text) ?? [])).toEqual([]);
});

test("a start that is never reached is not mended by an edit that leaves it so", async () => {
  const source = `def h(n, a, b, c):
    if n == 1:
        print(a, "->", c)
    else:
        h(n - 1, a, c, b)
        h(1, a, b, c)
        h(n - 1, b, a, c)
if __name__ == "_main_":
    h(3, "A", "B", "C")
`;
  const { fix } = await diagnose(await judgeSource(source));
  expect(fix && (await judgeSource(fix.source)).reading.sizing.kind).not.toBe("call");
});
