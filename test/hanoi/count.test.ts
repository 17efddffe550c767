// The formulas against the plan, which test/hanoi/solve.test.ts holds to brute force.
import { expect, test } from "vitest";
import { pairCountsOfPlan } from "../../dist/src/hanoi/pair-counts.js";
import { isSubTransfer } from "../../dist/src/hanoi/plan.js";
import { solve } from "../../dist/src/hanoi/solve.js";
import { allTrips } from "../../dist/src/hanoi/towers.js";

const totalLength = (parts) =>
  parts.reduce((sum, part) => sum + (isSubTransfer(part) ? part.transfer.length : 1n), 0n);

const SIZES = [...Array(20).keys(), 63, 64, 65, 301];

test.each(["classic", "cyclic", "adjacent"])(
  "%s: the length and the pair counts are the plan's",
  (variant) => {
    for (const disks of SIZES) {
      for (const trip of allTrips(3)) {
        const solution = solve(disks, { variant, ...trip });
        expect(solution.length).toBe(totalLength(solution.plan));
        expect(solution.pairCounts()).toEqual(pairCountsOfPlan(solution.plan, disks, 3));
      }
    }
  },
);

test.each([4, 5, 6, 7, 8])("%i pegs: the length is the plan's", (pegs) => {
  for (const disks of [...SIZES, 10_000]) {
    const solution = solve(disks, { pegs });
    expect(solution.length).toBe(totalLength(solution.plan));
  }
});
