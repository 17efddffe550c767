import { describe, expect, test } from "vitest";
import { codeBlockOf, textOf, until } from "../support/member.js";
import { hanoi } from "../support/program.js";
import { system } from "../support/use-system.js";

describe("show", () => {
  test("the middle of 64 disks, as a picture with alt text and as text", async () => {
    const member = system.member();
    const reply = await member.run("/hanoi show disks:64 step:2^63");
    const rest = Array.from({ length: 63 }, (_, index) => 63 - index).join(" ");
    expect(codeBlockOf(reply)).toBe(`A:\nB: ${rest}\nC: 64`);
    expect(textOf(reply)).toContain("Last move: disk 64 from A to C");
    expect(reply.attachments[0].description).toContain(`A: empty; B: ${rest}; C: 64`);
    expect(`${member.filesOf(reply)[0].subarray(1, 4)}`).toBe("PNG");
  });

  test("after several turns the message holds one picture, and the embed names it", async () => {
    const member = system.member();
    let reply = await member.run("/hanoi show disks:3");
    for (const label of ["Next", "Last", "Previous", "Previous"]) reply = await member.press(reply, label);
    expect(codeBlockOf(reply)).toBe("A: 1\nB: 2\nC: 3");
    expect(reply.attachments.map(({ filename }) => `attachment://${filename}`)).toEqual([
      reply.embeds[0].image.url,
    ]);
    expect(reply.attachments[0].description).toContain("A: 1; B: 2; C: 3");
  });

  test("10,000 disks get short text and the whole in a file", async () => {
    const member = system.member();
    const reply = await member.run("/hanoi show disks:10000 step:1e3000");
    expect(`${member.filesOf(reply)[0]}`).toContain(hanoi("show 10000 --step 1e3000").stdout);
    expect(textOf(reply)).toContain("Pictures go up to 64 disks.");
  });

  test("two open messages: each click is acknowledged once and changes only its own", async () => {
    const member = system.member();
    const [one, other] = [await member.run("/hanoi show disks:3"), await member.run("/hanoi show disks:4")];
    const [first, second] = await Promise.all([member.press(one, "Next"), member.press(other, "Last")]);
    expect([first.id, codeBlockOf(first)]).toEqual([one.id, "A: 3 2\nB:\nC: 1"]);
    expect([second.id, codeBlockOf(second)]).toEqual([other.id, "A:\nB:\nC: 4 3 2 1"]);
    expect(system.calls.filter((call) => call.route === "callback")).toHaveLength(4);
  });
});

describe("stats", () => {
  test("60 disks are exact, explained, and narrow enough for a phone", async () => {
    const reply = await system.member().run("/hanoi stats disks:60");
    const rows = codeBlockOf(reply).split("\n");
    expect(rows.at(-1)).toBe("SUM  1152921504606846975");
    expect(rows.slice(0, 6).reduce((sum, row) => sum + BigInt(row.slice(4)), 0n)).toBe(2n ** 60n - 1n);
    expect(Math.max(...rows.map((row) => row.length))).toBeLessThanOrEqual(26);
    for (const words of [
      "S(n) = 2·S(n−1) + 1 = 2^n − 1",
      "About 36.5 billion years",
      "A->B equals B->C, and B->A equals C->B",
    ]) {
      expect(textOf(reply)).toContain(words);
    }
  });

  test("the judge's format, privately", async () => {
    const reply = await system.member().run("/hanoi stats disks:3 format:judge private:true");
    expect([codeBlockOf(reply), reply.ephemeral]).toEqual([
      "A->B:1\nA->C:3\nB->A:1\nB->C:1\nC->A:0\nC->B:1\nSUM:7",
      true,
    ]);
  });

  test.each(["10000", "10000 pegs:4", "10000 pegs:8", "10000 variant:adjacent"])(
    "%s makes a valid message",
    async (options) => {
      const member = system.member();
      const reply = await member.run(`/hanoi stats ${options}`);
      const total = JSON.parse(hanoi(`stats ${options.replace(/(\w+):/, "--$1 ")} --json`).stdout).total;
      expect(textOf(reply) + member.filesOf(reply).join("")).toContain(total);
    },
  );

  test.each([
    { guildId: null },
    { guildId: null, userInstallOnly: true },
    { guildId: "1300000000000000000", userInstallOnly: true },
  ])("works at %j", async (place) => {
    expect(textOf(await system.member({ ...place, locale: "zh-TW" }).run("/hanoi stats 60"))).toContain(
      "约 365亿年",
    );
  });
});

test.each([
  ["show disks:3 step:8", "from 0 to 7, not `8`"],
  ["show disks:3 step:2.5", "from 0 to 7"],
  ["solve disks:3 step:9^9999999999", "from 0 to 7"],
  ["stats disks:3 from:b to:B", "are both B"],
  ["route 1 2 | |", "disk 2 lies on the smaller disk 1"],
  ["route | | 2 1", "nothing to move"],
  ["route 321||", "needs spaces between its disks: `3 2 1 | |`"],
  ["animate 10 count:500", "from 1 to 128"],
  ["stats disks:3 to:D", "one of A, B, C"],
  ["stats disks:3 pegs:4 variant:cyclic", "three pegs only"],
  ["show disks:3 step:`@everyone` **x**", "not `'@everyone' **x**`"],
])("%s is refused privately, before any deferral", async (line, words) => {
  const member = system.member();
  const exchange = member.send(`/hanoi ${line}`);
  expect(await member.answerTo(exchange)).toMatchObject({
    ephemeral: true,
    content: expect.stringContaining(words),
  });
  expect(exchange.callback).toBe(4);
  expect(member.neighbour().view()).toEqual([]);
});

test.each([
  "/hanoi solve 2 towers",
  "/hanoi solve disks=2 --style towers",
  "、hanoi solve towers 2",
  "/solve style：towers disks:２",
  "solve 2 style:towers",
])("the playground's typed line %s is understood", async (line) =>
  expect(textOf(await system.member().run(line))).toContain("Initial state\nA: 2 1"),
);

test("pegs are suggested for the number of pegs chosen", async () => {
  const exchange = system.discord.client.autocomplete(
    system.member().person,
    "/hanoi solve disks:3 pegs:4 to:",
  );
  const suggestions = await until(system.discord.interactions, "changed", () => exchange.suggestions);
  expect(suggestions.map(({ value }) => value)).toEqual(["A", "B", "C", "D"]);
});

test("the command is registered in both languages", () => {
  const [command] = system.discord.application.commandsIn(null);
  expect(command.name).toBe("hanoi");
  for (const part of [command, ...command.options, ...command.options.flatMap(({ options }) => options)]) {
    expect(part.description_localizations["zh-CN"]).toMatch(/\p{Script=Han}/u);
  }
});
