// The evaluator alone against CPython, and the memory that the greediest programs take.
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readProgram } from "../dist/src/evaluator/lower/read-program.js";
import { loadGrammar } from "../dist/src/evaluator/parse/grammar.js";
import { DEFAULT_LIMITS } from "../dist/src/evaluator/run/machine.js";
import { run as evaluate } from "../dist/src/evaluator/run/run.js";
import { cleanEnv, MAIN, scratchFolder } from "../test/support/program.js";
import { atMost, median, report, under } from "./measure.mjs";

const ROUNDS = 9;
const WORKER_MB = 400;
const MOVES = 2 ** 16 - 1;

const FIB = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nprint(fib(24))\n";
const python = (move, disks) => `def h(n, a, b, c):
    if n > 0:
        h(n - 1, a, c, b)
        ${move}
        h(n - 1, b, a, c)
h(${disks}, "A", "B", "C")
`;
const braces = (type, print) => `${type} h(int n, char a, char b, char c) {
  if (n > 0) { h(n - 1, a, c, b); ${print}; h(n - 1, b, a, c); }
}`;
const START = "h(16, 'A', 'B', 'C');";
const TOWERS = {
  python: python('print(f"Move disk {n} from {a} to {c}")', 16),
  c: `#include <stdio.h>
${braces("void", 'printf("Move disk %d from %c to %c\\n", n, a, c)')} int main() { ${START} }`,
  cpp: `#include <iostream>
${braces("void", 'std::cout << "Move disk " << n << " from " << a << " to " << c << std::endl')}
int main() { ${START} }`,
  java: `class A { ${braces("static void", 'System.out.println("Move disk " + n + " from " + a + " to " + c)')}
public static void main(String[] s) { ${START} } }`,
  javascript: `${braces("function", 'console.log("Move disk", n, "from", a, "to", c)').replace(/int |char /g, "")}
${START}`,
};

const BRACKETS = ['print("[" * 900000)\n', python('print("[" * 900000)', 1)];
const GREEDY = [
  "a = []\nfor i in range(10**9): a.append([i])",
  "a = {}\nfor i in range(10**9): a[i] = str(i)",
  "a = [[{}, {}, {}, {}] for n in range(10**9)]",
  "a = [zip(*[[]] * 20) for n in range(10**9)]",
  "a = []\nfor i in range(10**9): a.append(n for n in a)",
];

function finished(program) {
  const result = evaluate(program);
  if (result.outcome.kind !== "finished") throw new Error(JSON.stringify(result.outcome));
  return result;
}

/** Both are timed from inside, in processor time, and the evaluator is as warm as a worker's. */
function fibonacci() {
  const program = readProgram(FIB, "python");
  const ours = () => {
    const before = process.cpuUsage();
    if (finished(program).output !== "46368\n") throw new Error("fib(24) is wrong");
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  };
  const timed = `import time\nt = time.process_time()\n${FIB}print(time.process_time() - t)`;
  const theirs = () => 1000 * execFileSync("python3", ["-c", timed], { encoding: "utf8" }).split("\n")[1];
  for (let round = 0; round < ROUNDS; round++) ours();
  const rounds = Array.from({ length: ROUNDS }, () => [ours(), theirs()]);
  const [value, baseline] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  report({ work: "`fib(24)` in Python", value, baseline, against: "CPython", ...atMost(5) });
}

function sixteenDisks() {
  const steps = Object.entries(TOWERS).map(([language, source]) => {
    const { output, steps } = finished(readProgram(source, language));
    if (output.split("\n").length !== MOVES + 1) throw new Error(`${language} printed the wrong moves`);
    return steps;
  });
  report({
    work: "The moves of 16 disks, the most of five languages",
    value: Math.max(...steps),
    baseline: DEFAULT_LIMITS.steps,
    against: "a run's budget",
    unit: "steps",
    ...atMost(1),
  });
}

function memory() {
  const cwd = scratchFolder();
  const peakOf = (expected, ...args) => {
    const measured = ["--require", join(import.meta.dirname, "print-peak.cjs"), ...args];
    const { stdout, stderr } = spawnSync(process.execPath, measured, {
      cwd,
      env: cleanEnv(),
      encoding: "utf8",
    });
    if (!expected.test(stdout)) throw new Error(`${args.join(" ")} printed ${stdout}${stderr}`);
    return Number(stderr.trim().split("\n").at(-1));
  };
  const idle = { baseline: peakOf(/^$/, "-e", "0"), against: "idle Node" };
  const row = (work, peak) =>
    report({ work: `Peak memory, ${work}`, ...idle, ...under(peak, WORKER_MB, "MB") });

  const filler = join(import.meta.dirname, "tasks", "evaluate.mjs");
  const peaks = GREEDY.map((source) => peakOf(/"budget":"(?:memory|steps)"/, filler, source));
  row("the worst of five runs that fill memory until a budget ends them", Math.max(...peaks));
  for (const [index, source] of BRACKETS.entries()) writeFileSync(join(cwd, `${index}.py`), source);
  row('`check` of two programs that print `"[" * 900000`', peakOf(/1\.py/, MAIN, "check", "0.py", "1.py"));
}

export async function run() {
  await Promise.all(Object.keys(TOWERS).map(loadGrammar));
  fibonacci();
  sixteenDisks();
  memory();
}
