// Whatever the text, reading and running it ends within the budgets, with an outcome and never an error.
import fc from "fast-check";
import { expect, test } from "vitest";
import { SOURCE_LANGUAGES } from "../../dist/src/evaluator/parse/language.js";
import { follow, programsIn } from "./following.js";

/** More can be asked for, as in `FUZZ=5000 SEED=2`. */
const SETTINGS = { numRuns: Number(process.env.FUZZ ?? 50), seed: Number(process.env.SEED ?? 1) };

test.each([
  ["python", "n = 0\nwhile n < 10**9: n += 1", "steps"],
  ["python", "for i in range(2**60): pass", "steps"],
  ["python", "print(2**10**9)", "memory"],
  ["python", "print(1 << 10**9)", "memory"],
  ["python", "n = 3\nwhile True: n *= n", "memory"],
  ["python", "a = [0] * 10**12", "memory"],
  ["python", "a = list(range(10**12))", "memory"],
  ["python", "a = list(zip(map(abs, range(10**12))))", /memory|steps/],
  ["python", "a = [1]\nfor i in range(10**5): a = (n for n in a)\nprint(*a)", "nesting"],
  ["python", "a = 'a' * 10**7", "memory"],
  ["python", "s = 'a'\nwhile True: s += s", "memory"],
  ["python", "print('a'.ljust(10**12))", "memory"],
  ["python", "a = []\na.append(a)\nprint(a)", "nesting"],
  ["python", "a = ['a' * 9999]\nfor i in range(99): a = [a, a]\nprint(a)", "memory"],
  ["python", "for i in range(10**9): print('a' * 999)", "output"],
  ["python", `print(${"(".repeat(999)}1${")".repeat(999)})`, "nesting"],
  [
    "python",
    `def f(n):\n return ${"[".repeat(150)}f(n - 1) if n else 0${"]".repeat(150)}\nf(9999)`,
    /depth|nesting/,
  ],
  ["c", "int a[2000000000];", "memory"],
  ["c", "int main() { int *p = malloc(1L << 40); }", "memory"],
  ["c", 'int main() { printf("%999999999d", 1); }', "memory"],
  ["c", "int main() { for (int i = 1; i > 0; i++); }", "steps"],
  ["c", `int n;${" ".repeat(65_536)}`, "size"],
  ["cpp", "vector<int> v(1000000000);", "memory"],
  [
    "java",
    "class A { static int[][] a = new int[9][2000000000]; public static void main(String[] s) { a[0][0] = 1; } }",
    "memory",
  ],
  ["javascript", "const a = []; a[4e9] = 1;", "memory"],
  ["javascript", "let s = 'a'.repeat(9999); const all = []; for (;;) all.push((s += 'a')[0]);", "steps"],
  [
    "javascript",
    "const m = new Map(); for (let i = 0; i < 1e9; i++) m.set([...m.keys()].join(), i);",
    /memory|steps/,
  ],
  ["javascript", "'a'.repeat(1e12);", "memory"],
  ["javascript", "let a = [1]; for (;;) a = [...a, ...a];", /memory|steps/],
])("%s: %s is beyond the budget of %s", (language, source, budget) => {
  expect(follow(language, source, { limits: { steps: 500_000 } }).outcome).toMatchObject({
    kind: "budget",
    budget: expect.stringMatching(budget),
  });
});

test("a student's names are only names", () => {
  const source =
    "def constructor(__proto__):\n    toString = {'hasOwnProperty': __proto__}\n    print(toString)\nconstructor(1)";
  expect(follow("python", source).output).toBe("{'hasOwnProperty': 1}\n");
});

test.each(SOURCE_LANGUAGES)(
  "%s with its words shuffled always has an outcome on one of its lines",
  (language) => {
    const programs = programsIn(language).map(({ source, input }) => ({
      input,
      words: source.split(/(\w+|\S)/).filter(Boolean),
    }));
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 1, maxLength: 3 });
    const property = fc.property(
      fc.constantFrom(...programs),
      fc.noBias(edits),
      ({ words, input }, swaps) => {
        const shuffled = [...words];
        for (const [to, from] of swaps) {
          // A word for a word and a mark for a mark, so that more of the texts parse.
          const isWord = /\w/.test(words[to % words.length]);
          const alike = words.filter((word) => /\w/.test(word) === isWord);
          shuffled[to % words.length] = alike[from % alike.length];
        }
        const source = shuffled.join("");
        const { outcome } = follow(language, source, { input, limits: { steps: 5000 } });
        expect(outcome.line ?? 1, source).toBeLessThanOrEqual(source.split("\n").length);
      },
    );
    fc.assert(property, SETTINGS);
  },
);

test("any text at all has an outcome", () => {
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.string({ unit: fc.constantFrom(..."(){}[]\"'`\\/*#;:=n1 \n（") }),
  );
  const property = fc.property(fc.constantFrom(...SOURCE_LANGUAGES), text, (language, source) => {
    expect(follow(language, source).outcome.line ?? 1).toBeGreaterThan(0);
  });
  fc.assert(property, SETTINGS);
});
