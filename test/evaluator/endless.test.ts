// A run is endless only with a proof. Any other that meets a limit blames nothing.
import fc from "fast-check";
import { expect, test } from "vitest";
import { textOf } from "../../dist/src/evaluator/run/inspect.js";
import { follow } from "./following.js";

const c = (code) => `#include <stdio.h>\nint main() { ${code} }`;
const java = (code, members = "") =>
  `import java.util.*;\nclass A { ${members} public static void main(String[] s) { ${code} } }`;
const hanoi = (base, first, second) => `count = 0
moves = []
def move(n, a, c):
    global count
    count += 1
    moves.append((a, c))
    print(f"{count:3}: {n} {a} {c}", "%d" % n, "{}".format(n) + str(n))
def hanoi(n, a, b, c):
    ${base}
    hanoi(${first}, a, c, b)
    move(n, a, c)
    hanoi(${second}, b, a, c)
hanoi(3, "A", "B", "C")`;

test.each([
  ["no base case", "python", hanoi("", "n - 1", "n - 1"), "moves-away", "-1 A B C"],
  [
    "a base case that falls through",
    "python",
    hanoi("if n == 1: move(n, a, c)", "n - 1", "n - 1"),
    "moves-away",
    "-1 A B C",
  ],
  [
    "a base case that is stepped over",
    "python",
    hanoi("if n == 0: return", "n - 2", "n - 1"),
    "moves-away",
    "-1 A B C",
  ],
  ["an argument that grows", "python", hanoi("if n <= 0: return", "n + 1", "n - 1"), "moves-away", "5 A B C"],
  [
    "a first call that never shrinks",
    "python",
    hanoi("if n == 0: return", "n", "n - 1"),
    "same-call",
    "3 A B C",
  ],
  [
    "a second call that never shrinks",
    "python",
    hanoi("if n == 0: return", "n - 1", "n"),
    "same-call",
    "1 A B C",
  ],
  [
    "a second call that grows",
    "python",
    hanoi("if n == 0: return", "n - 1", "n + 1"),
    "same-call",
    "2 A C B",
  ],
  ["a trace", "python", "def f(n, d):\n print(' ' * d, n)\n if n: f(n, d + 1)\nf(1, 0)", "moves-away", "1 2"],
  ["a copied list", "python", "def f(a):\n return f(a[0:]) if a else 0\nf([1])", "same-call", "[1]"],
  ["an exit far behind", "python", "def f(n):\n return n == 0 or f(n - 2)\nf(201)", "moves-away", "-1"],
  ["halving", "javascript", "const f = (n) => (n === 1 ? 0 : f(n / 2)); f(3);", "moves-away", "0.75"],
  [
    "two functions",
    "javascript",
    "const f = (n) => n === 0 || g(n - 1), g = (n) => f(n - 1); f(3);",
    "moves-away",
    "-2",
  ],
  ["`n--`", "c", "int f(int n) { return n ? n * f(n--) : 1; }\nint main() { f(3); }", "same-call", "3"],
  [
    "a factorial of 0",
    "java",
    java("f(0);", "static long f(int n) { return n == 1 ? 1 : n * f(n - 1); }"),
    "moves-away",
    "-1",
  ],
])("%s is endless, and the call that shows it is given", (_, language, source, proof, shown) => {
  const { outcome, call, steps } = follow(language, source);
  expect(outcome).toEqual({ kind: "endless", proof, line: call.site.line });
  expect(call.args.map((value) => textOf(value, language)).join(" ")).toBe(shown);
  expect(steps).toBeLessThan(5000);
});

test.each([
  ["python", "\nwhile True: pass", "same-state"],
  ["python", "i, r, s = 1, 1, ''\nwhile i <= 3:\n r *= 2\n s += 'a'\n print(r, s)", "same-state"],
  ["python", "todo, done = [1], []\nwhile todo:\n done.append(todo[-1])", "same-state"],
  ["python", "i = 0\nwhile i < 3:\n j = 0\n while j < 99: j += 1", "same-state"],
  ["python", "i = 3\nwhile i != 0:\n i -= 2", "moves-away"],
  ["javascript", "const a = [];\nfor (let i = 0; i < 3; i--) a.push(i);", "moves-away"],
  ["c", c('for (int i = 0; i < 3; i--) printf("%d", i);'), "moves-away"],
  ["c", c('int n = 0; while (scanf("%d", &n)) printf("%d", n);'), "same-state"],
  ["cpp", "#include <iostream>\nint main() { for (long i = 3; i; i++) std::cout << i; }", "moves-away"],
  [
    "java",
    java("Stack<Integer> a = new Stack<>(); a.push(1); int n = 0; while (!a.isEmpty()) n += a.peek();"),
    "same-state",
  ],
])("%s: %j is an endless loop", (language, source, proof) => {
  expect(follow(language, source, { input: "1 2" }).outcome).toEqual({ kind: "endless", proof, line: 2 });
});

test.each([
  ["python", "i = 0\nwhile i < 10**8: i += 1"],
  ["python", "def f(n):\n return n and f(n - 1)\nf(5000)"],
  ["python", "n = 0\ndef f():\n global n\n n += 1\n if n < 5000: f()\nf()"],
  ["python", "a = []\nwhile len(a) < 10**6: a.append(1)"],
  ["python", "s = ''\nwhile s != 'a' * 500: s += 'a'"],
  ["python", "while input() != 'end': pass"],
  ["python", "def f(n):\n yield n\n yield from f(n + 1)\nprint(next(f(1)))"],
  ["python", "def f(): f()\ntry: f()\nexcept RecursionError: pass"],
  ["javascript", "let x = 1; while (x > 0) x /= 2;"],
  ["javascript", "let x = 1; while (x < Infinity) x *= 2;"],
  ["c", c("for (short i = 1; i > 0; i++) putchar(65);")],
  ["c", c("for (unsigned i = 500; i < 501; i--) putchar(65);")],
  ["c", c("for (int i = 2147483000; i > 0; i++) putchar(65);")],
  ["c", c("for (int i = 1; i > 0; i += 1000000) putchar(65);")],
  ["c", "int f() { static int n; return ++n < 500; }\nint main() { while (f()); }"],
  ["java", java("int i = 1; while (i > 0) i++;")],
  [
    "java",
    java("while (B.f());", "static class B { static int n; static boolean f() { return ++n < 500; } }"),
  ],
])("%s: %j does end, and is not blamed", (language, source) => {
  const { outcome } = follow(language, source, {
    input: `${"a\n".repeat(500)}end\n`,
    limits: { steps: 20_000 },
  });
  expect(["finished", "budget", "not-followed"]).toContain(outcome.kind);
});

test("no loop that is called endless ends when it is really run", () => {
  const name = fc.constantFrom("a", "b", "c");
  const term = fc.oneof(name, fc.integer({ min: -3, max: 3 }), fc.integer({ min: -300, max: 300 }));
  const joined = (...parts) => fc.tuple(...parts).map((words) => words.map((word) => ` ${word} `).join(""));
  const sum = joined(name, fc.constantFrom("+", "-", "+", "-", "*", "/", "%"), term);
  const comparison = joined(fc.oneof(name, sum), fc.constantFrom("<", "<=", ">", "!==", "==="), term);
  const change = joined(name, fc.constant("="), sum, fc.constant(";"));
  const step = fc.oneof(
    change,
    fc.tuple(comparison, change).map(([when, then]) => `if (${when}) ${then}`),
  );
  const start = fc.array(fc.integer({ min: -200, max: 200 }), { minLength: 3, maxLength: 3 });
  const loops = fc.sample(fc.tuple(start, comparison, fc.array(step, { minLength: 1, maxLength: 3 })), {
    numRuns: Number(process.env.FUZZ ?? 300),
    seed: Number(process.env.SEED ?? 1),
  });
  let proved = 0;
  for (const [values, condition, steps] of loops) {
    const loop = (extra) =>
      `let [a, b, c] = [${values}]; while (${condition}) { ${steps.join("")} ${extra} }`;
    if (follow("javascript", loop(""), { limits: { steps: 3000 } }).outcome.kind !== "endless") continue;
    proved++;
    const goesOn = new Function(`let turns = 0; ${loop("if (++turns > 20000) return true;")}`);
    expect(goesOn(), loop("")).toBe(true);
  }
  expect(proved).toBeGreaterThan(loops.length / 6);
});
