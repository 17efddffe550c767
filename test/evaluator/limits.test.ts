// What a run must have room for, and what it does with a clock.
import { expect, test } from "vitest";
import { follow } from "./following.js";

const java = (members, code) =>
  `import java.io.*;\nclass A { ${members} public static void main(String[] s) throws Exception { ${code} } }`;

test.each([
  [
    "python",
    "def f(n):\n    if n == 0:\n        return 0\n    else:\n        return n + f(n - 1)\nprint(f(998))",
    998,
  ],
  [
    "c",
    '#include <stdio.h>\nint f(int n) { if (!n) return 0; return n + f(n - 1); }\nint main() { printf("%d\\n", f(1000)); }',
    1000,
  ],
  [
    "java",
    java("static long f(int n) { return n == 0 ? 0 : n + f(n - 1); }", "System.out.println(f(1000));"),
    1000,
  ],
  ["javascript", "const f = (n) => (n === 0 ? 0 : n + f(n - 1));\nconsole.log(f(1000));", 1000],
])("%s is followed a thousand calls deep", (language, source, n) => {
  expect(follow(language, source).output).toBe(`${(n * (n + 1)) / 2}\n`);
});

test("Python goes beyond its own limit only when it asks to", () => {
  const source = "def f(n): return n and f(n - 1)\nf(1000)";
  expect(follow("python", source).outcome).toMatchObject({ kind: "budget", budget: "depth" });
  expect(follow("python", `import sys\nsys.setrecursionlimit(9999)\n${source}`).outcome.kind).toBe(
    "finished",
  );
});

test.each([
  [
    "python",
    "def f(n, a, b, c):\n return f(n - 1, a, c, b) + [(a, c)] + f(n - 1, b, a, c) if n else []\nfor a, c in f(16, 1, 2, 3): print(a, c)",
  ],
  [
    "javascript",
    'let all = "";\nfunction f(n, a, b, c) { if (n) { f(n - 1, a, c, b); all += a + " " + c + "\\n"; f(n - 1, b, a, c); } }\nf(16, 1, 2, 3); process.stdout.write(all);',
  ],
])("%s has room to gather the moves of 16 disks", (language, source) => {
  const { outcome, output } = follow(language, source);
  expect([outcome.kind, output.length]).toEqual(["finished", 4 * 65_535]);
});

test.each([
  [
    "python",
    "import os, time\nos.system('cls' if os.name == 'nt' else 'clear')\nt = time.time()\nprint(f'took {round(time.time() - t, 2):.2f} s')",
  ],
  [
    "c",
    '#include <stdio.h>\n#include <time.h>\nint main() { clock_t t = clock(); printf("took %f s\\n", (double) (-t + clock()) / CLOCKS_PER_SEC); }',
  ],
  [
    "cpp",
    '#include <chrono>\n#include <iostream>\nusing namespace std::chrono;\nint main() { auto t = steady_clock::now(); std::cout << "took " << duration_cast<seconds>(steady_clock::now() - t).count() << " s\\n"; }',
  ],
  [
    "java",
    java(
      "",
      'long t = System.nanoTime(); System.out.println("took " + (System.nanoTime() - t) / 1e9 + " s");',
    ),
  ],
  [
    "javascript",
    'console.clear(); const t = Date.now(); console.log("took", ((new Date().getTime() - t) / 1000).toFixed(2) + " s");',
  ],
])("%s prints a clock's value as one character that is not known", (language, source) => {
  const pieces = [];
  const { outcome, output } = follow(language, source, {
    watch: (event) => pieces.push(...(event.pieces ?? [])),
  });
  expect([outcome.kind, output]).toEqual(["finished", "took … s\n"]);
  expect(pieces.filter(({ isUnknown }) => isUnknown)).toEqual([{ text: "…", isUnknown: true }]);
});

test("Node's timer prints once, and a script is the main module", () => {
  const source =
    'console.time("t"); if (require.main === module) console.timeEnd("t"); console.timeEnd("t");';
  expect(follow("javascript", source)).toMatchObject({ outcome: { kind: "finished" }, output: "t: …\n" });
});

test("a writer that is never flushed prints nothing, unless it may have overflowed", () => {
  const writing = (times) =>
    follow(
      "java",
      java("", `PrintWriter out = new PrintWriter(System.out); out.print("a".repeat(${times}));`),
    );
  expect(writing(9)).toMatchObject({ outcome: { kind: "finished" }, output: "" });
  expect(writing(9000).outcome.kind).toBe("not-followed");
});
