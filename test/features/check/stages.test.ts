// Each stage of the reader, by itself.
import { expect, test } from "vitest";
import { readingsOf } from "../../../dist/src/features/check/infer/readings.js";
import { splitTokens } from "../../../dist/src/features/check/infer/tokens.js";
import { judgeMoves } from "../../../dist/src/features/check/judge/moves.js";
import { runStarts } from "../../../dist/src/features/check/read/cuts.js";
import { isNote, linesOf, noteOf } from "../../../dist/src/features/check/read/entries.js";
import { LookAlikes } from "../../../dist/src/features/check/read/look-alikes.js";
import { numberingOf } from "../../../dist/src/features/check/read/number-check.js";
import { Scanner } from "../../../dist/src/features/check/read/scanner.js";
import { mentionedSizesIn, statedSizeIn, totalIn } from "../../../dist/src/features/check/read/statements.js";
import { listText, textbookMoves } from "../../support/brute-force.js";
import { simulate } from "../../support/checking.js";
import { FAULTY_PROGRAMS } from "./trimmings.js";

const TASK = { pegs: 3, variant: "classic", from: 0, to: 2 };

function entriesOf(text) {
  const entries = [];
  new Scanner(readingsOf(text, TASK)[0], TASK, (entry) => entries.push(entry)).push(text, true);
  return entries.flatMap((entry) => (isNote(entry) ? linesOf(entry) : entry));
}

test("tokens part names from the words that they touch", () =>
  expect(splitTokens("2nd pegA->CMove 从左").map(({ text }) => text)).toEqual([
    "2",
    "peg",
    "A",
    "->",
    "C",
    "Move",
    "从",
    "左",
  ]));

test("inference tells the step from the disk and the pegs", () => {
  const [{ moves }] = readingsOf("1 1 1 2\n2 2 1 3\n3 1 2 3\n", TASK);
  expect(moves.fields).toEqual(["step", "disk", "from", "to"]);
});

test("the scanner gives moves, states and notes in their order", () => {
  const text = "Moving 2 disks from A to C:\nA to B\n[2] [1] []\nA to C\n[] [1] [2]\nB to C\nbye\n";
  expect(
    entriesOf(text)
      .map(({ kind }) => kind)
      .join(),
  ).toBe("note,move,state,move,state,move,note");
});

test.each([
  ["A -->", "damaged"],
  ["then it goes from B to C", "sentence"],
  ["swap(B, C)", "mention"],
  ["hanoi(2, A, B, C)", undefined],
  ["left: [3, 2]", undefined],
  ["A  B  C", undefined],
  ["A fine program", undefined],
])("the note %j looks like %s", (text, kind) => {
  const [reading] = readingsOf(listText(textbookMoves(3)), TASK);
  const [found] = new LookAlikes(reading).within(
    noteOf({ page: { text, firstLine: 1 }, start: 0, end: text.length }),
  );
  expect(found?.kind).toBe(kind);
});

test.each([
  ["a heading after a finished tower", [2, 3].map((n) => `Run\n${listText(textbookMoves(n))}`).join(""), 3],
  [
    "a heading after a wrong run",
    [3, 4].map((n) => `Run\n${listText(FAULTY_PROGRAMS.firstCall(n))}`).join(""),
    7,
  ],
  [
    "a blank line after every move",
    listText(FAULTY_PROGRAMS.firstCall(3)).replaceAll("\n", "\n\n"),
    undefined,
  ],
  ["a note within a right run", listText(textbookMoves(3)).replace("C --> B\n", "$&halfway\n"), undefined],
])("cutting at %s", (_, text, length) =>
  expect(runStarts(entriesOf(text), TASK, [..."ABC"], true)[0]).toBe(length),
);

test.each([
  [["How many disks (1-9)?", "4"], 4],
  [["请输入汉诺塔的层数:4"], 4],
  [["Solution for 5 disks"], undefined, [5]],
  [["Max disks: 10"], undefined, [10]],
  [["Homework: 4", "第3题", "Risk: 2"], undefined, []],
])("the size in %j", (header, stated, mentioned) => {
  expect(statedSizeIn(header)).toBe(stated);
  if (!stated) expect(mentionedSizesIn(header)).toEqual(mentioned);
});

test.each([
  ["Total moves for 3 disks: 1,023", "1,023"],
  ["一共移动了7次", "7"],
  ["moveCount = 0", "0"],
  ["count = 0", undefined],
  ["Total moves for 4 disks: 15", undefined],
  ["Solved in 8 steps.", "8"],
  ["Move 3", undefined],
  ["步骤3", undefined],
  ["7", undefined],
  ["Account 12", undefined],
  ["Total time: 3 ms", undefined],
  ["第3次作业", undefined],
])("the total in %j", (line, total) => expect(totalIn(line, 3)).toBe(total));

test.each([
  [[0, 1, 0], 0, 1],
  [[3, 2, 3, 1, 3, 2, 3], 3, -1],
  [[1, 3, 1, 5, 1, 3, 1], 1, 2],
  [[3, 2, 1], 1, 1],
])("the numbering of %j", (numbers, smallest, stride) =>
  expect(numberingOf(numbers)).toEqual({ smallest, stride }),
);

test("the referee takes plain moves", () => {
  for (const program of [textbookMoves, ...Object.values(FAULTY_PROGRAMS)]) {
    const { verdict, illegal } = judgeMoves(program(4), { ...TASK, disks: 4 });
    expect([verdict, illegal?.step]).toEqual(simulate(program(4), 4));
  }
});
