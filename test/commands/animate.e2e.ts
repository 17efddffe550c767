import { expect, test } from "vitest";
import { system } from "../support/use-system.js";

test.each([
  ["disks:3 variant:cyclic", "Steps 1–21"],
  ["disks:64 pegs:4 step:9000 count:2", "Steps 9,000–9,001"],
  ["disks:7", "Steps 1–32"],
])("animate %s gives a GIF", async (options, range) => {
  const member = system.member();
  const reply = await member.run(`/hanoi animate ${options}`);
  expect([`${member.filesOf(reply)[0].subarray(0, 6)}`, reply.attachments[0].description]).toEqual([
    "GIF89a",
    expect.stringContaining(range),
  ]);
});
