import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatJudgeTable, formatMove, hanota, route, solve } from "../../dist/src/hanoi/index.js";
import { allPositions, distancesFrom, fullTower, replay, textbookMoves } from "../support/brute-force.js";

const RULES = [
  { pegs: 3, variant: "classic", upTo: 6 },
  { pegs: 3, variant: "cyclic", upTo: 6 },
  { pegs: 3, variant: "adjacent", upTo: 6 },
  { pegs: 4, variant: "classic", upTo: 6 },
  { pegs: 5, variant: "classic", upTo: 5 },
  { pegs: 6, variant: "classic", upTo: 4 },
  { pegs: 7, variant: "classic", upTo: 3 },
  { pegs: 8, variant: "classic", upTo: 3 },
];

function expectConsistent(solution, goal) {
  const moves = [...solution.moves()];
  const positions = replay(solution.start, moves, solution.rules.variant);
  expect(positions.at(-1)).toEqual(goal);
  expect(BigInt(moves.length)).toBe(solution.length);
  expect(positions.map((_, step) => solution.towersAt(BigInt(step)))).toEqual(positions);
  expect(moves.map((_, index) => solution.moveAt(BigInt(index + 1)))).toEqual(moves);
  expect(moves.map((move) => move.disk)).toEqual(
    moves.map((move, index) => positions[index][move.from].at(-1)),
  );
  for (const { from, to, count } of solution.pairCounts()) {
    expect(count).toBe(BigInt(moves.filter((move) => move.from === from && move.to === to).length));
  }
}

describe.each(RULES)("$variant on $pegs pegs", ({ pegs, variant, upTo }) => {
  test("is as short as breadth-first search between any two pegs", () => {
    for (let disks = 1; disks <= upTo; disks++) {
      for (let from = 0; from < pegs; from++) {
        const distances = distancesFrom(fullTower(disks, from, pegs), variant);
        for (let to = 0; to < pegs; to++) {
          if (to === from) continue;
          const goal = fullTower(disks, to, pegs);
          const solution = solve(disks, { pegs, variant, from, to });
          expect(solution.length).toBe(BigInt(distances.get(JSON.stringify(goal))));
          expectConsistent(solution, goal);
        }
      }
    }
  });

  test("jumps to any step of 10,000 disks", () => {
    const solution = solve(10_000, { pegs, variant });
    const step = solution.length / 3n;
    const walked = replay(solution.towersAt(step), solution.moves(step + 1n, 5n), variant).at(-1);
    expect(solution.towersAt(step + 5n)).toEqual(walked);
    expect(solution.pairCounts().reduce((sum, pair) => sum + pair.count, 0n)).toBe(solution.length);
  });
});

test("any window equals the textbook recursion's", () => {
  const all = textbookMoves(10);
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1023 }), fc.nat(1100), (first, count) => {
      expect([...solve(10).moves(BigInt(first), BigInt(count))]).toEqual(
        all.slice(first - 1, first - 1 + count),
      );
    }),
  );
});

test("Frame–Stewart equals a search of every split, and a tie sets the fewest disks aside", () => {
  const known = new Map();
  const best = (disks, pegs) => {
    if (pegs === 3 || disks === 1) return { length: 2 ** disks - 1 };
    const key = `${disks} ${pegs}`;
    if (!known.has(key)) {
      const splits = Array.from({ length: disks - 1 }, (_, index) => ({
        aside: index + 1,
        length: 2 * best(index + 1, pegs).length + best(disks - index - 1, pegs - 1).length,
      }));
      known.set(key, splits.sort((a, b) => a.length - b.length || a.aside - b.aside)[0]);
    }
    return known.get(key);
  };
  for (let pegs = 4; pegs <= 8; pegs++) {
    for (let disks = 2; disks <= 120; disks++) {
      const solution = solve(disks, { pegs });
      const { length, aside } = best(disks, pegs);
      expect(solution.length).toBe(BigInt(length));
      expect(solution.towersAt(BigInt(best(aside, pegs).length))[1]).toEqual(fullTower(aside)[0]);
    }
    expectConsistent(solve(24, { pegs }), fullTower(24, pegs - 1, pegs));
  }
});

test("published values", () => {
  expect(solve(64, { pegs: 4 }).length).toBe(18_433n); // UVa 10254
  expect(solve(48, { pegs: 4 }).length).toBe(5633n); // OEIS A007664
  expect(solve(28, { variant: "cyclic" }).length).toBe(1_794_909_388_799n); // OEIS A005666
  expect(solve(28, { variant: "adjacent" }).length).toBe(22_876_792_454_960n); // OEIS A024023
  expect(
    solve(64)
      .towersAt(2n)
      .map((stack) => stack.length),
  ).toEqual([62, 1, 1]); // UVa 254
});

test("pair counts follow the closed forms of OEIS A160156, A073724 and A014825", () => {
  for (const disks of [4, 60, 10_000]) {
    const m = BigInt(disks / 2 - 1);
    const ab = (2n ** (2n * m + 3n) + 3n * m + 1n) / 9n;
    const ac = (4n ** (m + 1n) + 6n * m + 5n) / 9n;
    const ba = (4n ** (m + 1n) - 3n * m - 4n) / 9n;
    const ca = 2n ** BigInt(disks) - 1n - 2n * ab - ac - 2n * ba;
    expect(
      solve(disks)
        .pairCounts()
        .map((pair) => pair.count),
    ).toEqual([ab, ac, ba, ab, ca, ba]);
  }
  expect(formatJudgeTable(solve(3))).toBe("A->B:1\nA->C:3\nB->A:1\nB->C:1\nC->A:0\nC->B:1\nSUM:7");
});

test("bad arguments throw", () => {
  for (const [disks, options] of [
    [-1],
    [2.5],
    [10_001],
    [3, { pegs: 9 }],
    [3, { from: 2 }],
    [3, { to: 3 }],
    [3, { pegs: 4, variant: "cyclic" }],
  ]) {
    expect(() => solve(disks, options)).toThrow(RangeError);
  }
  expect(() => solve(3).moveAt(0n)).toThrow("from 1 to 7");
  expect(() => solve(3).towersAt(8n)).toThrow("from 0 to 7");
  expect(() => solve(3).towersAt(1)).toThrow("bigint");
});

describe("route", () => {
  test("is a legal shortest way between every pair of positions up to 5 disks", () => {
    const wrong = [];
    for (let disks = 1; disks <= 5; disks++) {
      for (const start of allPositions(disks)) {
        for (const [goal, distance] of distancesFrom(start)) {
          const solution = route(start, JSON.parse(goal));
          const end = JSON.stringify(replay(start, solution.moves()).at(-1));
          if (solution.length !== BigInt(distance) || end !== goal) wrong.push({ start, goal });
        }
      }
    }
    expect(wrong).toEqual([]);
  });

  test("moves the largest disk twice where that is shorter (Luogu P1242)", () => {
    const solution = route([[3], [], [2, 1]], [[2, 1], [], [3]]);
    expect([...solution.moves()].map(formatMove)).toEqual([
      "A --> B",
      "C --> B",
      "C --> A",
      "B --> A",
      "B --> C",
    ]);
    expectConsistent(solution, [[2, 1], [], [3]]);
  });

  test("from a step of 10,000 disks is the rest of the solution", () => {
    const whole = solve(10_000);
    const step = whole.length / 3n;
    expect(route(whole.towersAt(step)).length).toBe(whole.length - step);
  });

  test("refuses an impossible position", () => {
    expect(() => route([[1, 2], [], []])).toThrow("Disk 2");
    expect(() => route([[1], [], []], [[2, 1], [], []])).toThrow("same disks");
  });
});

describe("hanota", () => {
  test.each([[[2, 1, 0]], [[]], [fullTower(100)[0]]])("moves stack %# in place", (stack) => {
    const pegs = [[...stack], [], []];
    hanota(...pegs);
    expect(pegs).toEqual([[], [], stack]);
  });

  test.each([
    [[0, 1], [], []],
    [[1, 1], [], []],
    [[2, 1], [], [0]],
    [[2, 1], [0], []],
    [[Number.NaN], [], []],
  ])("throws on %j %j %j and changes nothing", (...pegs) => {
    const before = structuredClone(pegs);
    expect(() => hanota(...pegs)).toThrow();
    expect(pegs).toEqual(before);
  });
});
