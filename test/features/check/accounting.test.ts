// A tick claims only what was judged, and a cross needs a reading that can be trusted.
import { expect, test } from "vitest";
import { Doubt } from "../../../dist/src/features/check/doubt.js";
import { listText, textbookMoves } from "../../support/brute-force.js";
import { checked, explained } from "../../support/checking.js";
import { MOVE_FORMATS } from "./formats.js";
import { FAULTY_PROGRAMS } from "./trimmings.js";

const RIGHT = listText(textbookMoves(3));
const TABLE = "A->B:1\nA->C:3\nB->A:1\nB->C:1\nC->A:0\nC->B:1\nSUM:7\n";

/** `write` is given a move as an arrow, its step and its disk. */
const each = (write) =>
  textbookMoves(3)
    .map(({ from, to, disk }, index) => `${write(`${"ABC"[from]} -> ${"ABC"[to]}`, index + 1, disk)}\n`)
    .join("");

test.each([
  each((move, step) => `${move} (${step} of 7, ${7 - step} to go)`),
  each((move, step) => `~~ ${step} ~~\n${move}`),
  each((move, _, disk) => `[depth ${3 - disk}] ${move}`),
  each((move) => `move 1 disk: ${move}`),
  `enter n=3\nenter n=2\nenter n=1\n${RIGHT}`,
  each((move, _, disk) => `Move ${disk}\n${move}`),
  each((move, step) => `Round ${Math.ceil(step / 3)}: ${move}`),
  each((move, step) => `${8 - step}: ${move}`),
  each((move, step) => `${move}\n${7 - step} moves needed`),
  each((move) => `${move} 移动1次`),
  each((move, _, disk) => `${move} cost ${2 ** disk}`),
  `Moves: 0\n${RIGHT}`,
  `${RIGHT}Total moves:-7`,
  `Total: 3\n${TABLE}`,
  `${RIGHT}Outcome: 7`,
  `Steps for 3\n${RIGHT}`,
  `${RIGHT}None`,
  `${RIGHT}Room 12`,
  `${RIGHT}Process finished with exit code 0`,
  `${RIGHT}Disk 1 moved 4 times`,
  `${RIGHT}C now holds 3, 2, 1`,
  `${RIGHT}After seven moves, all disks are on peg C`,
  `${RIGHT}Nothing is on A now`,
  `${RIGHT}7 disks moved`,
  each((move) => `${move}\n-----\n=========`),
  each((move) => move.replace(/[ABC]/g, (peg) => "I".repeat(1 + "ABC".indexOf(peg)))),
  TABLE.replace(/->/g, "").replace(/:(\d)\n/g, "=$1 "),
  `${RIGHT}\ufffd\ufffd7\ufffd`,
  `n=2\n${listText(textbookMoves(2))}n=3\n${RIGHT}Altogether 10 moves`,
  TABLE.replace(/(.)->(.):(\d)/g, "从$1到$2移动了$3次"),
])("%j gets its tick", async (text) => expect((await checked(text)).verdict).toBe("optimal"));

test.each([
  ["step", each((move) => `[1] ${move}`)],
  ["step", each((move) => `Turn 1\n${move}`)],
  ["disk", each((move) => `第3个盘子: ${move}`)],
  ["total", `${RIGHT}Solved 3 disks in 8 moves`],
  ["total", `${RIGHT}Total moves: None`],
  ["disk", each((move) => `disk NaN: ${move}`)],
  ["total", `${RIGHT}moveCount = 0`],
  ["total", `共移动 8 次\n${RIGHT}`],
])("a wrong %s is found in %j", async (kind, text) =>
  expect((await checked(text)).contradictions).toMatchObject([{ kind }]),
);

test.each([
  [each((move, step) => `${move} (${step} of 8)`), "A -> C (1 of 8)"],
  [each((move, step) => `~~ ${2 * step} ~~\n${move}`), "~~ 2 ~~"],
  [each((move, _, disk) => `${4 - disk}. ${move}`), "3. A -> C"],
  [`8\n${RIGHT}`, "8"],
  [`2. Count the moves\n${RIGHT}`, "2. Count the moves"],
  ...[
    "Outcome: 8",
    "The smallest disk made 4 moves",
    "calls = 8",
    "Moves to B: 2",
    "For 20 disks it takes 1048575 moves",
    "耗时0.01秒，共8步",
    "All 3 disks are now on peg B",
    "[3, 1, 2]",
    "6",
    "总数: 3",
    "Count: 3",
    "Total: 15",
    "共15次",
  ].map((line) => [RIGHT + line, line]),
])("in %j, the line %j counts against nobody and is quoted", async (text, line) => {
  expect(await checked(text)).toMatchObject({
    verdict: "optimal",
    isTotalJudged: false,
    unjudged: [{ text: line }],
  });
  expect(await explained(text)).toMatch(/Correct moves.*Not judged.*there are 7 moves/s);
});

test.each([`7\n${RIGHT}`, `Enter the number of disks: 3\n${RIGHT}Total moves: 7\n…\nTime: … s`])(
  "the total of %j is judged, and nothing is left over",
  async (text) =>
    expect(await checked(text)).toMatchObject({ verdict: "optimal", isTotalJudged: true, unjudged: [] }),
);

const ORDINARY_LINES = [
  ...["Count: 3", "总数: 3", "Sum: 6", "总次数：15", "Calls: 15", "It takes 3 steps:", "1 - Count moves"],
  ...["Max disks: 10", "Up to 4 disks", "最多支持4个盘子", "递归层数：4", "Smallest disk: 1", "solve(4)"],
  ...["Only 1 disk moves at a time", "Time: 0.002 s", "耗时：2毫秒", "From A to C using B", "n = 3"],
];

test.each([RIGHT, TABLE, "Enter the number of disks: 3\nTotal moves: 7\n"])(
  "no ordinary line above or below %j earns a cross",
  async (right) => {
    for (const text of ORDINARY_LINES.flatMap((line) => [`${line}\n${right}`, right + line])) {
      const outcome = await checked(text).catch((error) => error);
      expect(outcome instanceof Doubt || outcome.verdict === "optimal", text).toBe(true);
    }
  },
);

test("a prompt before the first move does not make it a heading", async () =>
  expect((await checked(`Enter n: ${listText(FAULTY_PROGRAMS.noSecondCall(3))}`)).verdict).toBe("illegal"));

test("rounds of several moves are not wrong step numbers", async () => {
  const text = each((move, step) => (step % 2 ? `Round ${(step + 1) / 2}\n${move}` : move));
  expect((await checked(text)).verdict).toBe("optimal");
});

test("a garbled line that may be a wrong total asks for the encoding", async () => {
  const saved = (total) => checked(`${RIGHT}\ufffd\ufffd${total}\ufffd`, { lacksEncoding: true });
  expect((await saved(7)).verdict).toBe("optimal");
  await expect(saved(12)).rejects.toThrow("How was it saved?");
});

test.each([
  ["Move disk 4 from A to C", /How many disks/],
  ["Enter the number of disks: 10\nAnswer: 1024", /whether line 2.*1,?023/],
  [`${listText(textbookMoves(2))}3 disks moved`, /How many disks/],
  [`With 4 disks:\n${each((move, _, disk) => `disk ${disk}: ${move}`)}`, /How many disks/],
  [`${TABLE}Total steps: 8`, /line 8.*table of counts/],
  [TABLE.replace(/(.)->(.):(\d)/g, "$3 from $1 to $2"), /line 1.*table of counts/],
  [
    "Adding disk 1 to tower 0\nAdding disk 0 to tower 0\nAdding disk 0 to tower 1\nAdding disk 1 to tower 2",
    /no moves/,
  ],
  ["1,1,1,3\n2,2,1,2\n3,3,1,3\nTower moved from A to C", /no moves/],
  [`Goal: A -> C\n${listText(textbookMoves(3).slice(0, 6))}`, /cannot read line 1/],
  [
    "Source: A, Auxiliary: B, Destination: C\nmove(a,c).\nmove(a,c).\nmove(b,c).\nMoved 2 disks from A to C in 3 steps.",
    /no moves/,
  ],
  ["1 2 1\n1 3 2", /which number|Which move/],
  ["Moving the tower from A to C\nAB\nAC", /no moves/],
  ["Moving the tower from A to C\n((left . middle) (left . right))", /no moves/],
  [`${listText(textbookMoves(3).slice(0, 6))}Done: A -> C`, /cannot read line 7/],
  ["Move disk 1 from A to B\nMove disk 2 from A to C\nMoved everything from A to C", /cannot read line 3/],
])("%j gets no verdict", (text, words) => expect(checked(text)).rejects.toThrow(words));

test("a disk's number that opens the lines of two short runs is no wrong step", async () => {
  const { runs } = await checked("n = 1\n1: A -> C\nn = 2\n1: A -> B\n2: A -> C\n1: B -> C");
  expect(runs.map(({ verdict }) => verdict)).toEqual(["optimal", "optimal"]);
});

test("short faulty runs are all cut at their heading, though some together are a known bug's list", async () => {
  const text = [1, 2, 3, 4].map((n) => `Next\n${listText(FAULTY_PROGRAMS.noSecondCall(n))}`).join("");
  expect((await checked(text)).runs.map(({ moves }) => moves)).toEqual([1n, 2n, 3n, 4n]);
});

test("a disk 0 that a faulty recursion reaches does not add to the size", async () =>
  expect((await checked("disk 1: A->C\ndisk 2: A->C\ndisk 0: B->C\ndisk 3: A->C")).puzzle.disks).toBe(3));

test("where only a blank line parts them, it asks", () =>
  expect(checked([3, 4].map((n) => listText(FAULTY_PROGRAMS.noSecondCall(n))).join("\n"))).rejects.toThrow(
    "another run",
  ));

test("a heading is not taken for a stack, nor closing sentences for the moves", async () => {
  const run = (n) =>
    `n = ${n}\n${MOVE_FORMATS.padded(FAULTY_PROGRAMS.firstCall(n), n)}\nMoved ${n} disks from A to C\n`;
  expect((await checked([3, 4, 5].map(run).join(""))).runs.map(({ moves }) => moves)).toEqual([7n, 15n, 31n]);
});
