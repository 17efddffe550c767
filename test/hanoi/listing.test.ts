import fc from "fast-check";
import { expect, test } from "vitest";
import { formatMove, moveListing, solve, towerListing } from "../../dist/src/hanoi/index.js";
import { listText, textbookMoves } from "../support/brute-force.js";

const labels = { initial: "初始状态", step: (step) => `第${step}步` };
const text = (listing, first, count) => Buffer.concat([...listing.chunks(first, count)]).toString();

test("the copied text of 17 disks equals the textbook recursion's", () => {
  expect(text(moveListing(solve(17)), 1n, 131_071n) === listText(textbookMoves(17))).toBe(true);
});

test("copying agrees with walking in every variant", () => {
  for (const [disks, options] of [
    [11, { variant: "cyclic" }],
    [10, { variant: "adjacent" }],
    [900, { pegs: 8 }],
  ]) {
    const solution = solve(disks, options);
    const walked = [...solution.moves()].map((move) => `${formatMove(move)}\n`).join("");
    expect(text(moveListing(solution), 1n, solution.length) === walked).toBe(true);
  }
});

test("towers are listed bottom to top with no trailing spaces", () => {
  expect(text(towerListing(solve(3), labels), 1n, 1n)).toBe(
    "初始状态\nA: 3 2 1\nB:\nC:\n第1步: A --> C\nA: 3 2\nB:\nC: 1\n",
  );
});

test("windows join into the whole, and their sizes are known beforehand", () => {
  fc.assert(
    fc.property(fc.bigInt(1n, 2046n), fc.boolean(), (cut, towers) => {
      const listing = towers ? towerListing(solve(11), labels) : moveListing(solve(11));
      const [head, tail] = [text(listing, 1n, cut), text(listing, cut + 1n, 2047n - cut)];
      expect(head + tail === text(listing, 1n, 2047n)).toBe(true);
      expect(listing.byteLength(1n, cut)).toBe(BigInt(Buffer.byteLength(head)));
      expect(listing.byteLength(cut + 1n, 2047n - cut)).toBe(BigInt(Buffer.byteLength(tail)));
    }),
  );
});
