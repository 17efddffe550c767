import { describe, expect, test } from "vitest";
import { solve } from "../../../dist/src/hanoi/solve.js";
import { listText, textbookMoves } from "../../support/brute-force.js";
import { checked, explained, runStudent } from "../../support/checking.js";
import { MOVE_FORMATS, STATE_FORMATS } from "./formats.js";

const RIGHT = listText(textbookMoves(3));

test.each([
  [
    "A->C\nA->C",
    { disks: 3 },
    /Move 2 breaks a rule, at line 2, `A->C`.\nIt puts disk 2 on the smaller disk 1, on C.[\s\S]*A: 3 2\n {2}B:\n {2}C: 1/,
  ],
  [RIGHT + RIGHT, { runs: "one" }, /Move 8 .*\nPeg A is empty/],
  ["B->C", { hasFrom: true }, /Peg B is empty/],
  ["A->B\nB->B", {}, /starts and ends on B/],
  [RIGHT, { variant: "adjacent" }, /never go directly between A and C/],
  [`${RIGHT}A --> B\n`, { disks: 3 }, /Move 8 .*\nPeg A is empty/],
  [
    "A->B B->C C->B A->C B->C",
    {},
    /2 more than the fewest possible, 3.\nThe first wasted move is move 2, `B --> C`.*`A --> C`/,
  ],
  [`${RIGHT}C --> A\nA --> C`, {}, /already solved, so move 8/],
  [listText(textbookMoves(3, 0, 1)), {}, /Optimal, but onto B and not C.\n\nHow/],
  [RIGHT, {}, /It takes 3 disks from A to C in 7 moves.[^?]*I inferred 3 disks.\n/],
  [
    `Enter the number of disks: 4\n${RIGHT}`,
    {},
    /not finished[\s\S]*returns at n == 1 without printing[\s\S]*4 disks, as the text says/,
  ],
  [`${RIGHT}Total moves: 8`, {}, /something printed is wrong[\s\S]*total is 8, but there are 7/],
  [
    "Move disk 1 from A to B\nMove disk 1 from A to C\nMove disk 1 from B to C",
    {},
    /In line 2, .* the disk that moves is 2, not 1/,
  ],
  [
    STATE_FORMATS.sameLine(textbookMoves(3), 3).replace("B=[2] C=[1]", "B=[1] C=[2]"),
    {},
    /line 3, [\s\S]*should be:\n {2}A: 3\n {2}B: 2\n {2}C: 1/,
  ],
  ["A->B A->C A->D C->D B->D", { pegs: 5, to: 3 }, /as short as the best known/],
  ["A->B A->C B->C A->D C->A C->D A->D", { pegs: 4 }, /2 more than the fewest possible, 5.\n\nHow/],
])("%j with %j", async (text, task, words) => {
  expect(await explained(text, task)).toMatch(words);
  expect(await explained(text, task, "zh-CN")).toContain("我是这样理解的");
});

test.each([{ variant: "cyclic", from: 1, to: 0 }, { variant: "adjacent" }, { pegs: 4 }, { pegs: 8 }])(
  "the solution for %j is optimal",
  async (options) => {
    const moves = [...solve(7, options).moves()];
    expect(await checked(listText(moves), options)).toMatchObject({
      verdict: "optimal",
      puzzle: { disks: 7 },
    });
  },
);

describe("a known bug is named", () => {
  const guarded = (body) => (hanoi, print, n, a, c, b) =>
    n > 0 && body((...pegs) => hanoi(n - 1, ...pegs), print, a, c, b);
  const based = (base, body) => (hanoi, print, n, a, c, b) =>
    n === 1 ? base(print, a, c, b) : guarded(body)(hanoi, print, n, a, c, b);
  const right = (call, print, a, c, b) => [call(a, b, c), print(a, c), call(b, c, a)];
  const bugsOf = async (moves, disks) => (await checked(listText(moves), { disks })).bugs;

  test.each(
    Object.entries({
      "no-spare": guarded((call, print, a, c, b) => [call(a, c, b), print(a, c), call(a, c, b)]),
      "print-first": guarded((call, print, a, c, b) => [print(a, c), call(a, b, c), call(b, c, a)]),
      "print-last": guarded((call, print, a, c, b) => [call(a, b, c), call(b, c, a), print(a, c)]),
      "no-first-call": guarded((call, print, a, c, b) => [print(a, c), call(b, c, a)]),
      "no-second-call": guarded((call, print, a, c, b) => [call(a, b, c), print(a, c)]),
      "calls-swapped": guarded((call, print, a, c, b) => [call(b, c, a), print(a, c), call(a, b, c)]),
      "wrong-print": guarded((call, print, a, c, b) => [call(a, b, c), print(c, a), call(b, c, a)]),
      "wrong-middle-print": based(
        (print, a, c) => print(a, c),
        (call, print, a, c, b) => [call(a, b, c), print(a, b), call(b, c, a)],
      ),
      "wrong-base-print": based((print, a, _, b) => print(a, b), right),
      "silent-base": based(() => {}, right),
      "base-falls-through": based((print, a, c) => [print(a, c), print(a, c)], right),
      "no-print": based(
        (print, a, c) => print(a, c),
        (call, _, a, c, b) => [call(a, b, c), call(b, c, a)],
      ),
      "parks-smallest": based(
        (print, a, c) => print(a, c),
        (call, print, a, c, b) => [print(a, b), call(a, c, b), print(b, c)],
      ),
      "late-base": (hanoi, print, n, a, c, b) =>
        n >= 0 && right((...pegs) => hanoi(n - 1, ...pegs), print, a, c, b),
    }),
  )("%s", async (kind, body) => {
    for (const disks of [3, 4, 9])
      expect((await bugsOf(runStudent(body, disks), disks)).map((bug) => bug.kind)).toContain(kind);
    // These two print a flawless list for another size.
    if (kind !== "silent-base" && kind !== "late-base")
      expect((await bugsOf(runStudent(body, 4))).map((bug) => bug.kind)).toContain(kind);
  });

  test("each wrong order of the arguments, in either call", async () => {
    const orders = ["012", "021", "102", "120", "201", "210"];
    for (const [first, second] of orders.flatMap((one) => orders.map((other) => [one, other]))) {
      const pass = (order, pegs) => [...order].map((role) => pegs[role]);
      const moves = runStudent(
        guarded((call, print, ...pegs) => [
          call(...pass(first, pegs)),
          print(pegs[0], pegs[1]),
          call(...pass(second, pegs)),
        ]),
        4,
      );
      const named = (await bugsOf(moves, 4)).map((bug) =>
        [bug.kind, bug.passed?.join(""), bug.second?.join("")].filter(Boolean).join(" "),
      );
      const special = { "021 210": undefined, "012 012": "no-spare", "210 021": "calls-swapped" };
      const single = first === "021" ? `second-call ${second}` : second === "210" && `first-call ${first}`;
      expect(named[0]).toBe(
        `${first} ${second}` in special
          ? special[`${first} ${second}`]
          : single || `both-calls ${first} ${second}`,
      );
    }
  });

  test("the iterative method with the wrong parity", async () => {
    // The pairs take turns as they should for an odd number of disks.
    const towers = [[4, 3, 2, 1], [], []];
    const moves = Array.from({ length: 15 }, (_, step) => {
      const [from, to] = [
        [0, 2],
        [0, 1],
        [1, 2],
      ][step % 3].sort((a, b) => (towers[a].at(-1) ?? 9) - (towers[b].at(-1) ?? 9));
      towers[to].push(towers[from].pop());
      return { from, to };
    });
    expect(await explained(listText(moves), { hasTo: true })).toContain("the parity is wrong");
  });

  test("printed disk numbers give a silent base case away", async () => {
    const moves = runStudent(
      based(() => {}, right),
      4,
    );
    expect(await explained(MOVE_FORMATS.shouting(moves, 4))).toContain("without printing");
  });

  test("without the size, and by role and in the usual order of parameters", async () => {
    const moves = runStudent(
      guarded((call, print, a, c, b) => [call(a, c, b), print(a, c), call(b, c, a)]),
      4,
    );
    expect(await explained(listText(moves))).toContain(
      "from the source to the spare, out of the way.\nIf your function is `hanoi(n, source, spare, target)`:\n" +
        "`hanoi(n-1, source, spare, target)` should be `hanoi(n-1, source, target, spare)`.",
    );
  });

  test("and none where none matches", async () => {
    expect(await bugsOf(textbookMoves(4).with(9, { from: 2, to: 1 }), 4)).toEqual([]);
  });
});
