import { expect, test } from "vitest";
import { mostSearchableDisks, movesLeft } from "../../dist/src/hanoi/distance.js";
import { allPositions, distancesFrom, fullTower } from "../support/brute-force.js";

test.each([
  [4, 3, "classic"],
  [4, 3, "cyclic"],
  [4, 3, "adjacent"],
  [3, 4, "classic"],
  [2, 8, "classic"],
])(
  "%i disks on %i pegs, %s: every position's distance agrees with a search forwards",
  (disks, pegs, variant) => {
    const goal = JSON.stringify(fullTower(disks, pegs - 1, pegs));
    for (const towers of allPositions(disks, pegs))
      expect(movesLeft(towers, { pegs, variant })).toBe(distancesFrom(towers, variant).get(goal));
  },
);

test("the largest games have their published pars", () => {
  expect([3, 4, 5, 6, 7, 8].map(mostSearchableDisks)).toEqual([10, 8, 7, 6, 5, 5]);
  const par = (disks, pegs, variant) => movesLeft(fullTower(disks, 0, pegs), { pegs, variant });
  // OEIS A024023, A005666 and A007664.
  expect([par(10, 3, "adjacent"), par(10, 3, "cyclic"), par(8, 4, "classic")]).toEqual([59_048, 24_959, 33]);
});
