import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Refusal } from "../../../dist/src/platform/errors.js";
import { listText, textbookMoves } from "../../support/brute-force.js";
import { checked, explained, runStudent, simulate } from "../../support/checking.js";
import { MOVE_FORMATS, STATE_FORMATS } from "./formats.js";

const summary = ({ verdict, puzzle, moves }) => [verdict, puzzle.disks, moves];
const optimal = (disks) => ["optimal", disks, 2n ** BigInt(disks) - 1n];
const onOneLine = (text) => text.replace(/\s*\n\s*/g, " ");

const wrongSecondCall = runStudent(
  (hanoi, print, n, a, c, b) => n && [hanoi(n - 1, a, b, c), print(a, c), hanoi(n - 1, c, b, a)],
  3,
);
const wrongBothCalls = runStudent(
  (hanoi, print, n, a, c, b) => n && [hanoi(n - 1, b, a, c), print(a, c), hanoi(n - 1, b, a, c)],
  3,
);
const noSpare = runStudent(
  (hanoi, print, n, a, c, b) => n && [hanoi(n - 1, a, c, b), print(a, c), hanoi(n - 1, a, c, b)],
  3,
);

test.each(Object.entries({ ...MOVE_FORMATS, ...STATE_FORMATS }))("%s is read", async (name, write) => {
  for (const disks of [2, 3, 4, 5])
    expect(summary(await checked(write(textbookMoves(disks), disks)))).toEqual(optimal(disks));
  expect((await checked(write(textbookMoves(3, 0, 1), 3))).verdict).toBe("wrong-peg");
  expect((await checked(write(textbookMoves(3).slice(0, 6), 3))).verdict).toBe("incomplete");
  // Without line breaks, nothing says where a row, or a state such as `3 | 2 | 1`, ends.
  if (!["bars", "grid", "drawing"].includes(name))
    expect(summary(await checked(onOneLine(write(textbookMoves(3), 3))))).toEqual(optimal(3));
});

test.each(Object.entries(MOVE_FORMATS))(
  "%s gives a wrong program its verdict, and scales",
  async (_, write) => {
    for (const moves of [wrongSecondCall, noSpare, wrongBothCalls]) {
      const { verdict, illegal } = await checked(write(moves, 3));
      expect([verdict, illegal.step]).toEqual(simulate(moves, 3));
    }
    expect(summary(await checked(write(textbookMoves(10), 10)))).toEqual(optimal(10));
  },
);

describe("text that cannot be trusted is refused, with its line", () => {
  const withLine = (line) => listText(textbookMoves(3)).split("\n").with(3, line).join("\n");
  test.each([
    ["", /nothing to check/],
    ["\nHello, I have a cat and a dog.", /no moves that I can read, beginning at line 2, `Hello.*`A --> C`/],
    [withLine("A -->"), /cannot read line 4, `A -->`/],
    [withLine("A goes over to C"), /cannot read line 4/],
    [withLine("A --> D"), /line 4, `A --> D`, `D` is not one of the pegs.*`pegs`/],
    ["[3, 2, 1] [] []\n[3, 2] [] [1]\n[] [3, 2] [1]", /line 3.*not one move away/],
    ["1 left\n2 right\n1 left\n3 left\n1 left\n2 right\n1 left", /no moves/],
    ["def hanoi(n, a, b, c):\n    print(a, '->', c)\n    hanoi(n - 1, b, a, c)", /source code/],
    ["Move disk {n} from {source} to {target}\n".repeat(7), /never filled in/],
    [
      "  hanoi(n-1, a, c, b)\n".repeat(3).concat("RecursionError: maximum recursion depth"),
      /recursion never ends/,
    ],
    [
      MOVE_FORMATS.markdown(textbookMoves(3), 3).replace("from", "form"),
      /cannot read line 1, `1. Move disk 1 form/,
    ],
  ])("%j", (text, words) => expect(checked(text)).rejects.toThrow(words));
});

test("with names that follow no convention it asks for the goal, unless the verdict is the same either way", async () => {
  const coloured = (moves) =>
    moves
      .map(({ from, to }) => `move ${["red", "green", "blue"][from]} onto ${["red", "green", "blue"][to]}`)
      .join("\n");
  await expect(checked(coloured(textbookMoves(3)))).rejects.toThrow(/Which of .* is the goal\?/);
  expect((await checked(coloured(textbookMoves(3)), { names: ["red", "green", "blue"] })).verdict).toBe(
    "optimal",
  );
  expect((await checked(coloured(textbookMoves(3)), { names: ["red", "blue", "green"] })).verdict).toBe(
    "wrong-peg",
  );
  expect((await checked(coloured(wrongSecondCall))).verdict).toBe("illegal");
});

test.each([
  "请输入汉诺塔的层数(1-16)\n3\n",
  "Enter the no. of disks to move from peg 1 to 3: 3\n",
  "1. Move 1 disk at a time.\n2. No disk may lie on a smaller disk.\n",
  "hanoi(1, A, C, B)\n",
  "Exercise 4\n",
  "Ships sunk\n2\nHanoi\n",
  "1. Factorial\n4\n24\n2. Hanoi\n",
])("the stray numbers in %j do not spoil a right answer", async (header) => {
  expect(summary(await checked(header + listText(textbookMoves(3))))).toEqual(optimal(3));
});

test("a base case that prints in other words is read too", async () => {
  const write = ({ disk, from, to }) =>
    disk === 1
      ? `${"ABC"[from]} -> ${"ABC"[to]}`
      : `Disk ${disk} leaves ${"ABC"[from]} and lands on ${"ABC"[to]}`;
  for (const disks of [2, 3, 6])
    expect(summary(await checked(textbookMoves(disks).map(write).join("\n")))).toEqual(optimal(disks));
});

test("two solvers may each have a wording of their own", async () => {
  const [one, other] = [MOVE_FORMATS.arrow, MOVE_FORMATS.markdown].map((write) => write(textbookMoves(3), 3));
  const { runs } = await checked(`First:\n${one}\nSecond:\n${other}\nFor 20 disks it takes 1048575 moves.`);
  expect(runs.map(summary)).toEqual([optimal(3), optimal(3)]);
});

test("a closing line that reads as a move is none", async () => {
  const { runs } = await checked(`${listText(textbookMoves(3))}Goal reached: A --> C`);
  expect(runs.map(summary)).toEqual([optimal(3)]);
  const twice = await checked(`Run\n${listText(textbookMoves(3))}Done: A --> C\n`.repeat(2));
  expect(twice.runs.map(summary)).toEqual([optimal(3), optimal(3)]);
});

test("a list that is right backwards is not read backwards", async () => {
  const reversed = textbookMoves(3).map(({ from, to }) => `${to + 1} ${from + 1}`);
  expect((await checked(reversed.join("\n"))).illegal.step).toBe(1n);
});

test("it says how the text was read", async () => {
  expect(await explained(MOVE_FORMATS.zeroBased(textbookMoves(3), 3))).toContain(
    "I took `[0] ring 0: 0 -> 2` as A → C.\nYour pegs `0`, `1`, `2` are A, B, C here.",
  );
  expect(await explained(MOVE_FORMATS.traced(textbookMoves(3), 3))).toContain(
    "3 disks, as the text says.\nI judged no other words",
  );
});

describe("fuzzing", () => {
  const trip = fc
    .record({ from: fc.nat(2), hop: fc.integer({ min: 1, max: 2 }) })
    .map(({ from, hop }) => ({ disk: 1, from, to: (from + hop) % 3 }));

  test("any moves in any labelled format get the simulator's verdict", async () => {
    const formats = fc.constantFrom(
      "arrow",
      "backArrow",
      "json",
      "chinese",
      "shouting",
      "pythonStrings",
      "countFirst",
    );
    await fc.assert(
      fc.asyncProperty(
        fc.nat(7),
        fc.array(trip, { minLength: 1, maxLength: 8 }),
        formats,
        async (right, rest, format) => {
          const moves = [...textbookMoves(3).slice(0, right + 1), ...rest];
          const {
            verdict,
            illegal,
            moves: count,
          } = await checked(MOVE_FORMATS[format](moves, 3), { disks: 3 });
          expect([verdict, illegal?.step, count]).toEqual([...simulate(moves, 3), BigInt(moves.length)]);
        },
      ),
      { numRuns: 150, seed: 5 },
    );
  });

  test("where a long text is cut into pieces changes nothing", async () => {
    const moves = textbookMoves(14).with(12_000, { disk: 1, from: 1, to: 1 });
    const text = MOVE_FORMATS.markdown(moves, 14).replaceAll("\n", "\x1b[0m\r\n");
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 50, max: 70_000 }), async (size) => {
        const report = await checked(text.match(new RegExp(`.{1,${size}}`, "gs")));
        expect([report.moves, report.illegal.line]).toEqual([
          16_383n,
          { number: 12_001, text: "12001. Move disk 1 from B to B" },
        ]);
      }),
      { numRuns: 5, seed: 5 },
    );
  });

  test("any text gives a report that can be shown, or a refusal", async () => {
    const scrap = fc.constantFrom(
      ..."A B C a 1 2 3 0 99999 -> to from disk [ ] ( ) | , : SUM 步 left".split(" "),
      " ",
      "\n",
    );
    const mangled = fc
      .tuple(
        fc.constantFrom(...Object.values({ ...MOVE_FORMATS, ...STATE_FORMATS })),
        fc.nat(200),
        fc.nat(9),
        scrap,
      )
      .map(([write, place, length, insert]) =>
        [...write(textbookMoves(3), 3)].toSpliced(place, length, insert).join(""),
      );
    const soup = fc.array(scrap, { maxLength: 60 }).map((scraps) => scraps.join(" "));
    await fc.assert(
      fc.asyncProperty(
        fc.oneof(fc.string({ unit: "binary" }), soup, mangled),
        fc.option(fc.integer({ min: 1, max: 4 }), { nil: undefined }),
        async (text, disks) => {
          const outcome = await explained(text, { disks }).catch((error) => error);
          if (!(outcome instanceof Refusal)) expect(outcome).toMatch(/How I read it(?!.*(undefined|NaN))/s);
        },
      ),
      { numRuns: 500, seed: 5 },
    );
  });
});

test("a source that is named last is the source, with no word for `to`", async () => {
  const lines = textbookMoves(3).map(
    ({ disk, from, to }) => `Put disk ${disk} on ${"ABC"[to]} (taken from ${"ABC"[from]})`,
  );
  expect(summary(await checked(lines.join("\n")))).toEqual(optimal(3));
});

test("a source peg that a faulty program never changes is still read", async () => {
  const moves = runStudent(
    (hanoi, print, n, a, c, b) => n && [hanoi(n - 1, a, b, c), print(a, c), hanoi(n - 1, a, c, b)],
    4,
  );
  const lines = moves.map(({ disk, to }, index) => `第${index + 1}次移动：${disk}号圆盘 A--->${"ABC"[to]}`);
  const { verdict, illegal } = await checked(lines.join("\n"));
  expect([verdict, illegal.step]).toEqual(simulate(moves, 4));
});

test.each([
  ["a silent base case", "2 1 3\n\n2 1 2\n3 1 3\n2 2 3"],
  ["a print after both calls", "1 1 2\n1 2 3\n2 1 3"],
  ["a missing call", "1 0 2\n\n1 0 1\n2 0 2"],
])("a few bare triples from %s get no verdict", (_, text) =>
  expect(checked(text)).rejects.toThrow("which number"),
);

describe("a held reading", () => {
  const heldOf = async (write) => (await checked(write(textbookMoves(3), 3))).reading;

  test.each(Object.entries({ ...MOVE_FORMATS, ...STATE_FORMATS }))(
    "of %s serves every size",
    async (name, write) => {
      const held = await heldOf(write);
      // Its arrays hold five disks.
      for (const disks of name === "zeroPadded" ? [1, 2, 5] : [1, 2, 7]) {
        const trips = [];
        const onMove = ({ from, to }) => trips.push({ from, to });
        const report = await checked(write(textbookMoves(disks), disks), { disks, held, onMove });
        expect(summary(report)).toEqual(optimal(disks));
        expect(textbookMoves(disks)).toMatchObject(trips);
      }
    },
  );

  test.each([
    ["", "incomplete"],
    ["Hello", "incomplete"],
    ["A --> C", "incomplete"],
    ["C --> A", "illegal"],
  ])("asks nothing about %j", async (text, verdict) =>
    expect((await checked(text, { disks: 3, held: await heldOf(MOVE_FORMATS.arrow) })).verdict).toBe(verdict),
  );

  test("tells where each move ends in the text as it was given", async () => {
    const [text, ends] = ["\x1b[1m**A** --> B\r\n`A` --> C\r\nB --> C\r\n", []];
    await checked(text, { onMove: (_, end) => ends.push(text.slice(end - 5, end + 1)) });
    expect(ends).toEqual(["--> B\r", "--> C\r", "--> C\r"]);
  });
});

describe("other lines that name pegs never turn the verdict", () => {
  const NAMES = [[..."ABC"], [..."123"], ["start", "extra", "goal"]];

  test.each([
    (n, a, c, b) => `hanoi ${n} ${a} ${c} ${b}`,
    (n, a, c, b) => `need ${n}: ${a} -> ${c} (via ${b})`,
    (n, a, c, b) => `enter: n = ${n}, source = ${a}, target = ${c}, spare = ${b}`,
    (n, a, c) => `sub(${n}, ${a}, ${c})`,
  ])("a trace of the calls (%#)", async (trace) => {
    for (const names of NAMES) {
      const lines = [];
      const hanoi = (n, a, c, b) => {
        lines.push(trace(n, a, c, b));
        if (n > 0) [hanoi(n - 1, a, b, c), lines.push(`${a} -> ${c}`), hanoi(n - 1, b, c, a)];
      };
      hanoi(3, names[0], names[2], names[1]);
      expect((await checked(lines.join("\n"))).runs.map(summary)).toEqual([optimal(3)]);
    }
  });

  test("a trace that is worded like a move gets no cross", () => {
    const lines = textbookMoves(3).map(({ disk, from, to }) => {
      const trip = `from ${"ABC"[from]} to ${"ABC"[to]}`;
      return `Working ${trip}\nMove disk ${disk} ${trip}`;
    });
    return expect(checked(lines.join("\n"))).rejects.toThrow("cannot read line");
  });

  test.each([
    [
      "the pair whose turn it is",
      (a, b, step) => `Turn ${step} uses ${[a, b].sort().join(" and ")}\n${a} -> ${b}`,
    ],
    ["no spaces", (a, b, step, disk) => `turn${step}:take ring${disk}from${a}to${b}`],
    ["no spaces and no numbers", (a, b) => `${a}to${b}`],
  ])("%s", async (_, write) => {
    for (const moves of [textbookMoves(3), wrongSecondCall]) {
      const text = moves.map(({ from, to, disk }, index) => write("ABC"[from], "ABC"[to], index + 1, disk));
      const { runs } = await checked(text.join("\n"));
      expect(runs.map(({ verdict, illegal }) => [verdict, illegal?.step])).toEqual([simulate(moves, 3)]);
    }
  });
});
