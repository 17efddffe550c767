import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readEnds } from "../../../dist/src/features/puzzle/options.js";
import { readRouteEnds } from "../../../dist/src/features/puzzle/position.js";
import { formatPosition, formatTowers } from "../../../dist/src/hanoi/index.js";
import { Input } from "../../../dist/src/platform/input/input.js";
import { parseWholeNumber } from "../../../dist/src/platform/input/whole-number.js";
import { allPositions } from "../../support/brute-force.js";

describe("a step", () => {
  test.each([
    ...["1000", "1,000", "1 000", "1\u202f000", "1e3", "1E+3", "10^3", " １０００ ", "１，０００"].map(
      (text) => [text, 1000n],
    ),
    ["2^59", 576_460_752_303_423_488n],
    ["2**60 - 1", 1_152_921_504_606_846_975n],
    ["2^63+1", 9_223_372_036_854_775_809n],
    ["２＾１０－１", 1023n],
    ["2……10", 1024n],
    ["LAST", 7n],
  ])("%s is %s", (text, value) => {
    expect(parseWholeNumber(text, 7n)).toBe(value);
  });

  test.each([
    "",
    "2.5",
    "1.000",
    "1,00",
    "1 2",
    "-1",
    "2^",
    "2^-1",
    "1e-3",
    "2²",
    "0x10",
    "9^9999999999",
    "1e999999999",
    "2^2^2",
    "1+1+1",
  ])("%j is refused", (text) => {
    expect(parseWholeNumber(text, 7n)).toBeUndefined();
  });

  test("any number reads back, grouped or not, and no text throws", () => {
    fc.assert(
      fc.property(fc.bigInt(0n, 10n ** 60n), (value) =>
        [`${value}`, value.toLocaleString("en-US")].every((text) => parseWholeNumber(text) === value),
      ),
    );
    fc.assert(
      fc.property(fc.stringMatching(/^[\d^*e+\-, .last]{0,12}$/), (text) =>
        ["bigint", "undefined"].includes(typeof parseWholeNumber(text)),
      ),
    );
  });
});

describe("a position", () => {
  const read = (position, goal) => readRouteEnds(new Input({ position, goal }));

  test("reads back from every way that it is written", () => {
    for (const towers of allPositions(3)) {
      const zeroBased = towers.map((stack) => JSON.stringify(stack.map((disk) => disk - 1))).join(" ");
      const shown = formatTowers(towers);
      for (const text of [
        formatPosition(towers),
        shown,
        shown.replaceAll("\n", " "),
        `\`\`\`\n${shown}\n\`\`\``,
        JSON.stringify(towers),
        zeroBased,
      ]) {
        expect(read(text).start, text).toEqual(towers);
      }
    }
    expect(read("【3】【】【2，1】").start).toEqual([[3], [], [2, 1]]);
    expect(read("３｜｜２，１")).toEqual({ start: [[3], [], [2, 1]], goal: [[], [], [3, 2, 1]] });
  });

  test.each([
    ["1 2 | |", undefined, "disk 2 lies on the smaller disk 1"],
    ["[0,1] [] []", undefined, "disk 1 lies on the smaller disk 0"],
    ["2 1 | 2 |", undefined, "disk 2 appears twice"],
    ["3 | | 1", undefined, "disk 2 is missing"],
    ["2 1 | |", "1 | |", "Disk 2 is in only one"],
    ["321||", undefined, "needs spaces between its disks: `3 2 1 | |`"],
    ["[3][][21]", undefined, "`3 | | 2 1`"],
    ["10 9 8 | | 1", undefined, "disk 2 is missing"],
    ["| |", undefined, "has no disks"],
    ["2 | 1", undefined, "three stacks"],
    ["2.5 | | -1", undefined, "three stacks"],
    ["A: 2 A: 1", undefined, "three stacks"],
  ])("%s to %s is refused: %s", (position, goal, words) => {
    expect(() => read(position, goal)).toThrow(words);
  });
});

test.each([
  [{}, 3, [0, 2]],
  [{ from: "C" }, 3, [2, 0]],
  [{ from: "B" }, 3, [1, 2]],
  [{ to: "a" }, 3, [2, 0]],
  [{ from: "C" }, 4, [2, 3]],
  [{ from: "D" }, 4, [3, 0]],
])("an end that is left out gives way: %j on %i pegs", (typed, pegs, [from, to]) => {
  expect(readEnds(new Input(typed), pegs)).toEqual({ from, to });
});
