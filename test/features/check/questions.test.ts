import { expect, test } from "vitest";
import { solve } from "../../../dist/src/hanoi/solve.js";
import { listText, textbookMoves } from "../../support/brute-force.js";
import { checked } from "../../support/checking.js";

const RIGHT = listText(textbookMoves(3));
const doubtAbout = (text, task) => checked(text, task).catch((error) => error);

test.each([
  ["size", `4\n${RIGHT}`, ["optimal", "incomplete"]],
  ["count's size", "31", ["optimal", "wrong-counts"]],
  ["start", listText(textbookMoves(3, 1, 0)), ["optimal", "illegal"]],
  [
    "goal",
    RIGHT.replace(/[ABC]/g, (peg) => ({ A: "oak", B: "elm", C: "ash" })[peg]),
    ["optimal", "wrong-peg"],
  ],
  ["reading", "1 3 1", ["illegal", "optimal"]],
  ["puzzle", listText([...solve(3, { variant: "adjacent" }).moves()]), ["optimal", "solved-not-optimal"]],
  ["puzzle", listText([...solve(3, { variant: "cyclic" }).moves()]), ["optimal", "solved-not-optimal"]],
  ["pegs", listText([...solve(4, { pegs: 4 }).moves()]), ["optimal"]],
  ["pegs", listText([...solve(6, { pegs: 5 }).moves()]), ["optimal"]],
  ["runs", RIGHT + RIGHT, ["optimal", "illegal"]],
])("each answer to a question about the %s gives a verdict", async (about, text, verdicts) => {
  const { answers } = await doubtAbout(text, { hasFrom: about !== "start" });
  const reports = await Promise.all(
    answers.map(({ sets }) => checked(text, { hasFrom: true, hasRules: true, ...sets })),
  );
  expect(reports.map(({ verdict }) => verdict)).toEqual(verdicts);
});

test.each([
  ["\ufffdPNG\r\n\x1a\n\0\0\0\rIHDR", /picture/],
  ["PK\x03\x04\x14\0", /binary file/],
  ["main.c: In function 'main':\nmain.c:7:3: error: expected ';'", /compiler's error.*line 2/],
  [
    'A --> C\nTraceback (most recent call last):\n  File "a.py"\nIndexError: pop from empty list',
    /crashed: see line 4/,
  ],
  ["解答错误\n输出\n[0,1,2]\n预期结果\n[2,1,0]", /judge's report.*source/],
  ["C = [2, 1, 0]", /no moves.*source/],
  ["A: 2 1\nB:\nC:\nA:\nB:\nC: 2 1", /no moves.*source/],
  ["2 1 0", /no moves.*source/],
  ["[\n  [ 1, 3 ], [ 1, 2 ], [ 3, 2 ], [ 1, 3 ],\n  ... 27 more items\n]", /left out/],
  [`${RIGHT}Finally move A to B`, /cannot read line 8/],
  [`${RIGHT}Last, disk 1 goes from C to A`, /cannot read line 8/],
  ["1 2\n1 3\n2 3\nPeg 3: 2 1", /cannot read line 4/],
  ["[1, 2] [] []\n[1] [2] []\n[] [2] [1]\n[] [] [1, 2]", /largest number has moved first/],
  [RIGHT.replace(/(.) --> (.)/g, "Disk goes.at $2.off $1"), /no moves/],
  [RIGHT.replace("B --> A", "...\n$&"), /left out/],
  ["plate 1 : A -> C\nplate 2 : A -> B\nplate 1 : C -> B\nplate 3", /left out, at line 4/],
])("%j is named for what it is", async (text, words) =>
  expect((await doubtAbout(text)).message).toMatch(words),
);

test("a stack that is too tall to be read whole is declined", async () => {
  const tower = Array.from({ length: 900 }, (_, disk) => 900 - disk).join(" ");
  expect((await doubtAbout(`A: ${tower}\nB:\nC:\n${RIGHT}`)).message).toContain("fewer than 800");
});
