import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { listText, textbookMoves } from "../support/brute-force.js";
import { cleanEnv, hanoi, MAIN, scratchFolder } from "../support/program.js";

const THREE_DISKS = "A->B:1\nA->C:3\nB->A:1\nB->C:1\nC->A:0\nC->B:1\nSUM:7\n";
const program = `"${process.execPath}" "${MAIN}"`;
const shell = (line, cwd) =>
  spawnSync("bash", ["-o", "pipefail", "-c", line], { encoding: "utf8", env: cleanEnv(), cwd, input: "" });

test("solve prints the list alone", () => {
  expect(hanoi("solve 3")).toMatchObject({
    status: 0,
    stderr: "",
    stdout: "A --> C\nA --> B\nC --> B\nA --> C\nB --> A\nB --> C\nA --> C\n",
  });
  expect(hanoi("solve --disks 5 --from b --to Ａ").stdout).toBe(listText(textbookMoves(5, 1, 0)));
  expect(hanoi("solve 64 --step last --count 9").stdout).toBe("B --> C\n");
});

test("the language comes from --lang, else from the locale", () => {
  const chinese = "初始状态\nA: 1\nB:\nC:\n第1步: A --> C\nA:\nB:\nC: 1\n";
  expect(hanoi("solve 1 --style towers --lang zh-CN").stdout).toBe(chinese);
  expect(hanoi("solve 1 --style towers", { env: { LANG: "zh_CN.UTF-8" } }).stdout).toBe(chinese);
  expect(hanoi("--lang=en solve 1 --style towers", { env: { LC_ALL: "zh_CN.UTF-8" } }).stdout).toMatch(
    /^Initial state\n[\s\S]*\nStep 1: A --> C\n/,
  );
  expect(hanoi("solve --help --lang zh").stdout).toContain("用法：");
});

test("show prints the stacks alone, and saves a picture", () => {
  const file = join(scratchFolder(), "towers.png");
  expect(hanoi(["show", "3", "--step", "5", "--out", file]).stdout).toBe("A: 1\nB: 2\nC: 3\n");
  expect(`${readFileSync(file).subarray(1, 4)}`).toBe("PNG");
});

test("stats speaks to people, judges and programs", () => {
  expect(hanoi("stats 3").stdout).toMatch(/A->C 3\n[\s\S]*2\^n − 1[\s\S]*7 seconds/);
  expect(hanoi("stats 3 --format judge").stdout).toBe(THREE_DISKS);
  expect(hanoi("stats 200").stdout).toContain(`${2n ** 200n - 1n}`);
  expect(JSON.parse(hanoi("stats 3 --json").stdout)).toMatchObject({
    disks: 3,
    total: "7",
    pairs: { "A->B": "1", "A->C": "3" },
  });
});

test.each(["3\n3\n", "3 3", "\uFEFF3\r\n\r\n3\r\n", Buffer.from("\uFEFF3\r\n3\r\n", "utf16le")])(
  "stats reads %j from standard input",
  (input) => {
    expect(hanoi("stats", { input }).stdout).toBe(THREE_DISKS.repeat(2));
  },
);

test("JSON keeps big numbers as strings", () => {
  expect(JSON.parse(hanoi("solve 64 --step 2^63 --count 1 --json").stdout)).toEqual({
    disks: 64,
    total: "18446744073709551615",
    moves: [{ step: "9223372036854775808", disk: 64, from: "A", to: "C" }],
  });
  expect(JSON.parse(hanoi("show 2 --step 2 --json").stdout)).toMatchObject({
    step: "2",
    towers: [[], [1], [2]],
  });
});

test.each([
  ["solve 0", "from 1 to 10000"],
  ["solve -1", "from 1 to 10000"],
  ["solve 2.5", "from 1 to 10000"],
  ["solve", "`disks` is needed"],
  ["stats", "`disks` is needed"],
  ["solve 3 --count 0", "`count` must be"],
  ["show 3 --step 9^9999999999", "from 0 to 7"],
  ["solve 3 --from C --to c", "are both C"],
  ["solve 3 --style list", "one of moves, towers"],
  ["solve 3 --lang fr", "en or zh-CN"],
  ["solve 3 --nope", "no option `--nope`"],
  ["solve 3 4", "too many arguments"],
  ["solve 3 --step", "needs a value"],
  ["juggle --lang zh-CN", "没有 `juggle` 这个命令"],
  ["show 65 --out x.png", "up to 64 disks"],
  ["show 3 --out main.c", "must name a .png file"],
  ["show 3 --out no/such/folder.png", "cannot be written (ENOENT)"],
])("%s exits 2 with a plain reason", (line, words) => {
  const { status, stdout, stderr } = hanoi(line);
  expect({ status, stdout, stderr }).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(words),
  });
  expect(stderr).not.toMatch(/\n\s+at /);
});

test("a reader that leaves ends the program quietly", () => {
  expect(shell(`${program} solve 64 | head -n 2`)).toMatchObject({
    status: 0,
    stdout: "A --> B\nA --> C\n",
    stderr: "",
  });
});

test("answers load neither discord.js nor BullMQ", () => {
  // V8's coverage names each chunk that was loaded.
  const loaded = (line) => {
    const folder = scratchFolder();
    hanoi(line, { env: { NODE_V8_COVERAGE: folder } });
    const { result } = JSON.parse(readFileSync(join(folder, readdirSync(folder)[0]), "utf8"));
    const files = result.filter(({ url }) => url.startsWith("file:"));
    return files.map(({ url }) => readFileSync(new URL(url), "utf8")).join("\n");
  };
  const services = /node_modules\/(discord\.js|bullmq|ioredis)\//;
  expect(services.test(loaded("stats 3"))).toBe(false);
  expect(services.test(loaded("bot"))).toBe(true);
});

const hasScript = /util-linux/.test(spawnSync("script", ["--version"], { encoding: "utf8" }).stdout);

describe.runIf(hasScript)("in a terminal", () => {
  const inTerminal = (line, cwd) => shell(`script -qec '${program} ${line}' /dev/null`, cwd).stdout;

  test("a flood stops after a screenful and says how to get the rest", () => {
    const screen = inTerminal("solve 64");
    expect(screen.match(/-->/g)).toHaveLength(21);
    expect(screen).toContain("--step 22");
    expect(inTerminal("solve 8").match(/-->/g)).toHaveLength(255);
  });

  test("a huge list on its way to a file shows progress", () => {
    const folder = scratchFolder();
    expect(inTerminal("solve 24 > moves.txt", folder)).toContain("Writing: 100%");
    expect(statSync(join(folder, "moves.txt")).size).toBe(8 * (2 ** 24 - 1));
  });
});

test("`explain --topic` prints a whole lesson, and needs no disks", () => {
  const { topic, pages } = JSON.parse(hanoi("explain --topic pairs --json").stdout);
  expect([topic, pages.length]).toEqual(["pairs", 5]);
  expect(hanoi("explain --topic pairs").stdout).toBe(`${pages.join("\n\n")}\n`);
});

test("a count of 0 is refused without a limit that it does not have", () => {
  expect(hanoi("solve 3 --count 0").stderr).toContain("a whole number, 1 or more");
});
