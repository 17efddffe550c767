// A slip is put into a right program, and must be found and undone.
import fc from "fast-check";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { readExercise } from "../../../dist/src/features/exercise/file/read.js";
import { PRINT, python } from "./judged.js";
import { diagnosed, FILES, reallyWrong, seededSlips, subjectOf } from "./seeded.js";
import { changed, slipped, students } from "./students.js";

// A search gives up by the clock, to answer within a job's time. Here only its budget of work counts.
beforeAll(() => {
  vi.spyOn(performance, "now").mockReturnValue(0);
});
afterAll(() => {
  vi.restoreAllMocks();
});

const LARGE_FIBONACCI = `# Fibonacci
Return F(n).
## Calls
~~~
fib(1)
fib(9)
fib(60)
~~~
## Solution
~~~python
def fib(n, a=0, b=1):
    return fib(n - 1, b, a + b) if n else a
~~~`;

const bare = (source) => source?.replace(/\s/g, "");
const found = ({ faults }) => faults.map(({ line, kind }) => `${line} ${kind}`).join(", ");

/** A program of recursions.txt is judged by its exercise, and one of students.txt by its reading. */
function diagnosedWith(file, ...changes) {
  const { source, task } = subjectOf(file);
  return diagnosed(changed(source, ...changes), task);
}

async function expectUndone(faults, file, ...changes) {
  const result = await diagnosedWith(file, ...changes);
  expect([found(result), bare(result.fix?.source)]).toEqual([faults, bare(subjectOf(file).source)]);
}

test.each([
  ["5 first-call", "plain.py", "source, target, spare)", "source, spare, target)"],
  ["7 second-call", "plain.py", "spare, source, target)", "source, spare, target)"],
  [
    "5 first-call, 7 second-call",
    "plain.py",
    "source, target, spare)",
    "source, spare, target)",
    "1, spare, source",
    "1, source, spare",
  ],
  ["7 call-size", "plain.py", "n - 1, spare", "n, spare"],
  ["3 missing-return", "plain.py", "        return\n", ""],
  ["6 missing-call", "plain.py", "    hanoi(n - 1, spare, source, target)\n", ""],
  ["9 text-for-number", "plain.py", 'int(input("How many disks? "))', 'input("How many disks? ")'],
  ["6 printed-number", "plain.py", "disk {n}", "disk 1"],
  ["6 local-counter", "counter.py", "    global count\n", ""],
  ["8 printed-pegs", "counter.py", '"-->", z', '"-->", y'],
  ["10 wrong-end", "hanota.py", "C, B)\n        C.append(A.pop())", "C, B)\n        C.append(A.pop(0))"],
  ["4 moved-pegs", "written.py", "a.pop()", "b.pop()"],
  ["19 first-size", "helper.c", "hanoi(n, 'A'", "hanoi(n - 1, 'A'"],
  ["7 base-case", "helper.c", "n == 1", "n == 0"],
  ["4 printed-pegs", "helper.c", "n, from, to)", "n, to, from)"],
  ["2 counter-start", "helper.c", "step = 0", "step = 1"],
  ["8 full-width", "helper.c", "move(1, x, z);", "move(1, x, z)；"],
  ["6 arguments, 8 arguments", "numbers.c", "6 - from - to", "2", "6 - from - to", "2"],
  ["2 narrow-type, 8 narrow-type", "total.c", "long long", "int", "%lld", "%d"],
  ["8 narrow-type", "total.c", "%lld", "%d"],
  ["4 misspelt-name", "hanota.cpp", "Carry(A", "carry(A"],
  ["9 missing-statement", "hanota.cpp", "        x.pop_back();\n", ""],
  ["1 parameters", "runs.js", "(n, a, b, c) =>", "(n, b, a, c) =>"],
  ["7 missing-base-case", "judge.cpp", "    if (n == 0) return;\n", "\n"],
  [
    "3 order, 4 order",
    "runs.js",
    'hanoi(n - 1, a, c, b);\n    console.log(a + " -> " + c);',
    'console.log(a + " -> " + c);\n    hanoi(n - 1, a, c, b);',
  ],
  [
    "3 printed-pegs, 6 printed-pegs",
    "plain.py",
    ...Array(2).fill(["{source} to {target}", "{target} to {source}"]).flat(),
  ],
  ["5 printed-pegs", "alone.py", "print(start, end)", "print(start, via)"],
  ["6 second-call", "alone.py", "via, end, start)", "end, start, via)"],
  ["2 base-case", "alone.py", "n == 0", "start == 0"],
  [
    "2 syntax, 7 second-call",
    "plain.py",
    "n == 1:",
    "n == 1",
    "spare, source, target)",
    "source, spare, target)",
  ],
  [
    "3 missing-return, 6 second-call",
    "plain.py",
    "        return\n",
    "",
    "1, spare, source",
    "1, source, spare",
  ],
  ["6 first-call, 12 printed-number", "counter.py", "x, z, y", "x, y, z", ':", count)', ':", count + 1)'],
  ["11 misspelt-name", "helper.c", "move(n, x, z)", "move(n, x, from)"],
  ["15 misspelt-name", "memo.py", "print(f", "prin(f"],
  ["6 base-case", "hanota.py", "n == 1", "n == 2"],
  ["10 missing-print", "helper.c", "        move(n, x, z);\n", ""],
  ["7 missing-statement", "counter.py", "        count += 1\n", ""],
  ["3 arguments", "hanota.py", "len(A)", "len(C)"],
  ["14 arguments", "judge.cpp", "n, 1, 2, 3", "n, 1, 3, 3"],
  ["14 arguments", "judge.cpp", "n, 1, 2, 3", "n, 1, 2, 2"],
  ["18 syntax", "helper.c", '"%d", &n', '"%d" &n'],
  ["10 syntax", "plain.py", '"A", "B", "C"', "A, B, C"],
  ["1 misspelt-name", "plain.py", "def hanoi", "def hanio"],
])("with no exercise, %s in %s is undone", expectUndone);

test.each([
  ["3 base-case", "factorial.py", "return 1", "return 0"],
  ["4 missing-return", "factorial.py", "return n *", "n *"],
  ["4 arithmetic", "factorial.py", "n * f", "n + f"],
  ["2 missing-base-case", "factorial.py", "    if n == 0:\n        return 1\n", ""],
  ["3 stray-semicolon", "factorial.c", "<= 1) {", "<= 1); {"],
  ["2 narrow-type, 11 narrow-type", "factorial.c", "long long", "int", "%lld", "%d"],
  ["10 prompt", "factorial.c", "    scanf", '    printf("n = ");\n    scanf'],
  ["7 call-size", "fibonacci.java", "n - 2", "n - 1"],
  ["5 base-case", "fibonacci.java", "return n;", "return 1;"],
  ["4 arithmetic", "reversal.py", "reverse(word[1:]) + word[0]", "word[0] + reverse(word[1:])"],
  ["4 call-size", "reversal.py", "[1:]", "[0:]"],
  [
    "5 order, 6 order",
    "countdown.py",
    "print(n)\n        countdown(n - 1)",
    "countdown(n - 1)\n        print(n)",
  ],
  ["8 indentation", "countdown.py", "\ncountdown(int", "\n    countdown(int"],
  ["8 prompt", "countdown.py", "input()", 'input("From? ")'],
  ["3 printed-text", "countdown.py", "Lift off!", "lift  Off！"],
  ["5 missing-return", "countdown.cpp", "        return;\n", ""],
  ["9 printed-text", "digits.c", "Sum: ", "SUM:"],
  ["9 printed-text", "digits.c", "Sum: ", "Total: "],
  ["6 printed-text, 10 printed-text", "towers.py", "Move 1", "move 1", "Move {n}", "move {n}"],
  ["6 printed-text", "towers.c", '%c\\n"', '%c"'],
  ["2 local-counter", "towers.c", "int *moves", "int moves", "(*moves)++", "moves++", "&moves", "moves"],
  ["3 local-counter", "towers.cpp", "&moves", "moves"],
  ["12 local-counter", "towers.java", "        int n =", "        int moves = 0;\n        int n ="],
  [
    "3 local-counter",
    "towers.py",
    "    global moves\n",
    "",
    "b, c):",
    "b, c, moves):",
    "a, c, b)",
    "a, c, b, moves)",
    "b, a, c)",
    "b, a, c, moves)",
    '"C")',
    '"C", moves)',
  ],
])("for an exercise, %s in %s is undone", expectUndone);

test("a print that is pasted twice is undone, once the disks are known to differ", async () => {
  const source = slipped("alone.py", "    print(start, end)\n", "    print(start, end)\n".repeat(2));
  const result = await diagnosed(source, { variant: "classic" });
  expect([found(result), result.fix.source]).toEqual(["6 extra-statement", students["alone.py"].source]);
});

const SHORT_C = `#include <stdio.h>
void go(int n, char a, char b, char c) {
    if (n == 1) { printf("%c %c\\n", a, c); return; }
    go(n - 1, a, c, b);
    go(1, a, b, c);
    go(n - 1, b, a, c);
}
int main(void) { go(3, 'A', 'B', 'C'); }
`;

test("an `if` gets the braces that it lacks", async () => {
  const result = await diagnosed(changed(SHORT_C, "{ printf", "printf", "return; }", "return;"));
  expect([found(result), result.fix.source]).toEqual(["3 indentation", SHORT_C]);
});

test.each([
  [
    "3 stray-semicolon",
    SHORT_C,
    '1) { printf("%c %c\\n", a, c); return; }',
    "0); return;",
    "go(1, a, b, c)",
    'printf("%c %c\\n", a, c)',
  ],
  [
    "9 indentation, 10 indentation",
    students["plain.py"].source,
    "\ndisks = ",
    "\n    disks = ",
    "\nhanoi(disks,",
    "\n    hanoi(disks,",
  ],
])("a program that shows nothing gets no verdict, but %s is mended", async (faults, source, ...changes) => {
  const result = await diagnosed(changed(source, ...changes));
  expect([result.verdict, found(result)]).toEqual([undefined, faults]);
  expect((await diagnosed(result.fix.source)).verdict).toBe("optimal");
});

test("a counter that each call makes anew is shared", async () => {
  const result = await diagnosedWith(
    "helper.c",
    "int step = 0;\n",
    "",
    "char to) {",
    "char to) {\n    int step = 0;",
    '    printf("共%d步\\n", step);\n',
    "",
  );
  expect(found(result)).toBe("3 local-counter");
  expect(result.fix.source).toContain("static int step = 0;");
});

test("an array is widened together with its declaration", async () => {
  const { fix } = await diagnosed(
    "class Solution {\n  int[] known = new int[61];\n  int fib(int n) {\n    if (n > 1 && known[n] == 0) known[n] = fib(n - 1) + fib(n - 2);\n    return n < 2 ? n : known[n];\n  }\n}\n",
    { language: "java", exercise: readExercise(LARGE_FIBONACCI) },
  );
  expect(fix.source).toContain("long[] known = new long[61];\n  long fib(int n)");
});

test("a line that is added and then adjusted is one fault", async () => {
  const source =
    'def countdown(n):\n    print(n if n else "Lift off!")\n    countdown(n - 1)\ncountdown(int(input()))\n';
  expect(found(await diagnosed(source, subjectOf("countdown.py").task))).toBe("2 missing-base-case");
});

test("a line that is added ends as the others do", async () => {
  const crlf = (text) => text.replaceAll("\n", "\r\n");
  const { fix } = await diagnosed(crlf(slipped("plain.py", "        return\n", "")));
  expect(fix.source).toBe(crlf(students["plain.py"].source));
});

test.each([
  ["hiding a wrong total", "counter.py", '"Total moves:", count', '"Total moves:", count * count + 9'],
  ["another sum of a number and text", "counter.py", '"Total moves:", count', '(count) + " moves"'],
  [
    "dropping a return that crashes",
    "plain.py",
    "    hanoi(n - 1, spare, source, target)\n",
    "    made = hanoi(n - 1, spare, source, target)\n    return made[0]\n",
  ],
  ["a second print beside the wrong one", "Plain.java", '" + n + "', '" + from + "'],
  ["dropping a first call that cannot be made", "Plain.java", 'in.nextInt(), "Rod 1"', '"3", "Rod 1"'],
  [
    "moving a wrong branch to a size that no case has",
    "factorial.py",
    "    return n *",
    '    if n == 15:\n        n = len("a guess")\n    return n *',
  ],
  [
    "changing the size that was read",
    "factorial.py",
    "n == 0",
    "n == len([])",
    "n * factorial(n - 1)",
    "abs(~n) * factorial(n - 1)",
  ],
])("a program is not mended by %s", async (_, file, ...changes) => {
  const { verdict, fix } = await diagnosedWith(file, ...changes);
  expect(verdict).toMatch(/^(?:wrong|does-not-run|endless|incomplete)/);
  expect(fix).toBeUndefined();
});

test("a start call that names a peg twice is not mended by taking the tower the other way", async () => {
  const { fix } = await diagnosedWith("Plain.java", 'in.nextInt(), "Rod 1"', 'in.nextInt(), "Rod 2"');
  expect([undefined, students["Plain.java"].source]).toContain(fix?.source);
});

test("a wrong branch is mended, and not gone round", async () => {
  const shortcut =
    "if n == 2:\n        print(start, via); print(start, end); print(end, via)\n        return\n    if n == 0:";
  const { fix } = await diagnosedWith("alone.py", "if n == 0:", shortcut);
  expect(fix.source).toBe(slipped("alone.py", "if n == 0:", shortcut.replace("end, via", "via, end")));
});

test("an unknown name is not mended by a test that never holds", async () => {
  const total = '    printf("共%d步\\n", step);\n';
  const moved = ["    }\n}", `    }\n    if (n == disks) ${total.trim()}\n}`];
  const renamed = ["int n;", "int disks;", "&n", "&disks", "hanoi(n, 'A'", "hanoi(disks, 'A'"];
  const result = await diagnosedWith("helper.c", total, "", ...moved, ...renamed);
  expect(result.fix.source).toMatch(/^int disks;\nvoid move.*if \(n == disks\)/ms);
});

test("a total that is one too many is not mended by counting the steps from 0", async () => {
  const { fix } = await diagnosedWith("helper.c", "step = 0", "step = 1", "++step", "step++");
  expect(fix.source).toContain("step = 1");
});

test("a step that is not counted is mended so that the steps start at 1", async () => {
  const right = `step = 0\n${students["plain.py"].source}`
    .replace("    if n", "    global step\n    if n")
    .replaceAll(/( +)print\(f"/g, '$1step += 1\n$1print(f"{step}: ');
  expect((await diagnosed(right.replace("        step += 1\n", ""))).fix.source).toBe(right);
});

test("a size that is made smaller twice is mended in the call, and its moves are not taken for two runs", async () => {
  const source = python(PRINT).replace("n == 0", "n <= 0").replace("h(n - 1, a", "n -= 1\n    h(n, a");
  const { fix } = await diagnosed(source);
  expect(fix.source).toBe(source.replace("h(n - 1, b", "h(n, b"));
});

test("every fix of a seeded slip is right on the real toolchain, at sizes that the judge never saw", async () => {
  const [runs, seed] = [Number(process.env.RUNS ?? 8), Number(process.env.SEED ?? 19)];
  const slips = [FILES.plain, FILES.exercise].flatMap((files) => seededSlips(files, runs, seed));
  const fixes = [];
  for (const { subject, source } of slips) {
    const { fix } = await diagnosed(source, subject.task);
    if (fix) fixes.push({ subject, source: fix.source });
  }
  expect(fixes.length).toBeGreaterThan(slips.length / 2);
  expect(reallyWrong(fixes)).toEqual([]);
});

test("the referee of fixes sees a program that is wrong only beyond the cases", () => {
  const subject = subjectOf("factorial.py");
  const source = changed(subject.source, "n == 0", "n == 0 or n > 15");
  expect(reallyWrong([{ subject, source }])).toMatchObject([{ input: "19\n", output: "1\n" }]);
});

test("any damage gets a verdict or none, and any fix of it passes", async () => {
  const files = ["alone.py", "hanota.py", "numbers.c", "total.c", "Hanota.java", "runs.js"];
  const texts = ["", "0", "n", "`", "(", "\n", "__proto__"];
  const damage = fc.tuple(fc.constantFrom(...files), fc.nat(), fc.nat(3), fc.constantFrom(...texts));
  const property = fc.asyncProperty(damage, async ([file, place, length, text]) => {
    const { source, task } = subjectOf(file);
    const start = place % source.length;
    const { fix } = await diagnosed(source.slice(0, start) + text + source.slice(start + length), task);
    if (fix) expect((await diagnosed(fix.source, task)).verdict).toBe("optimal");
  });
  await fc.assert(property, { numRuns: 25, seed: 12 });
});
