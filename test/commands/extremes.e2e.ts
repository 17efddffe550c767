// The largest answers that the options allow. The loopback Discord refuses any that breaks a limit.
import { expect, test } from "vitest";
import { listText, textbookMoves } from "../support/brute-force.js";
import { system } from "../support/use-system.js";

const longNames = [..."ABCDEFGH"].map((peg) => peg + "x".repeat(22));
const longLine = `${"very ".repeat(9)}${longNames[0]} -> ${longNames[1]}`;

test.each([
  "solve 10000 style:towers pegs:8 step:last",
  "solve 10000 variant:adjacent step:3^9999",
  "solve 64 style:towers pegs:8 step:100",
  "solve 1000 style:towers count:2",
  "show 10000 pegs:8 step:10^6",
  "show 64 pegs:8 step:last",
  "stats 10000 pegs:8",
  "stats 10000 pegs:4 format:judge",
  "stats 132 variant:classic",
  "stats 10000 variant:cyclic",
  "explain 10000 code:java",
  "explain 10000 code:java step:2^9999-1",
  "explain 64 code:java step:0",
  "animate 64 pegs:8 step:last",
  "animate 64 variant:adjacent step:3^63 count:1",
  "play disks:10 variant:adjacent scramble:true",
  `check disks:10000 moves:${listText(textbookMoves(5))} Total: 99`,
  `check disks:64 pegs:8 names:${longNames.join(",")} moves:${`${longLine}\n${longLine.replace(longNames[1], longNames[2]).replace(longNames[0], longNames[3])}\n`.repeat(5)}`,
  `check disks:10000 moves:${["A->B", "A->C", "B->A", "B->C", "C->A", "C->B", "SUM"].map((pair) => `${pair}:${"9".repeat(700)}`).join(" ")}`,
])("%#", async (line) => {
  for (const locale of ["en-US", "zh-CN"]) {
    const reply = await system.member({ locale }).run(`/hanoi ${line}`);
    expect(reply.embeds, `${line.slice(0, 60)}: ${reply.content}`).not.toEqual([]);
  }
});
