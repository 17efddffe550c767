import { describe, expect, test } from "vitest";
import { listText, textbookMoves } from "../support/brute-force.js";
import { buttonsOf, codeBlockOf, textOf } from "../support/member.js";
import { hanoi } from "../support/program.js";
import { callsFor, system } from "../support/use-system.js";

const namesOf = (message) => message.attachments.map(({ filename }) => filename);

const stepsOn = (message) =>
  codeBlockOf(message)
    .split("\n")
    .map((line) => line.trim().split(".")[0]);

test("three disks fit on one numbered page", async () => {
  const reply = await system.member().run("/hanoi solve disks:3");
  expect(textOf(reply)).toContain("**7** moves");
  expect(
    codeBlockOf(reply)
      .match(/. --> ./g)
      .join("\n"),
  ).toBe(listText(textbookMoves(3)).trim());
  expect(stepsOn(reply)).toEqual(["1", "2", "3", "4", "5", "6", "7"]);
  expect(reply).toMatchObject({ attachments: [], ephemeral: false });
});

test("a window in the middle of 64 disks fits a phone", async () => {
  const reply = await system.member().run("/hanoi solve disks:64 step:2^63 count:2");
  expect(codeBlockOf(reply)).toBe("9223372036854775808. A --> C\n9223372036854775809. B --> C");
});

test("towers come in the reader's language", async () => {
  const reply = await system.member({ locale: "zh-CN" }).run("/hanoi solve disks:3 style:towers");
  expect(`${codeBlockOf(reply)}\n`).toBe(hanoi("solve 3 --style towers --lang zh-CN").stdout);
});

describe("files", () => {
  test("21 disks arrive whole, and turning a page keeps them without an upload", async () => {
    const member = system.member();
    const reply = await member.run("/hanoi solve disks:21");
    expect(Buffer.concat(member.filesOf(reply)).equals(Buffer.from(hanoi("solve 21").stdout))).toBe(true);
    expect(textOf(reply)).toContain(
      "`hanoi-21-part1of2.txt` Steps 1–1,310,720\n`hanoi-21-part2of2.txt` Steps 1,310,721–2,097,151",
    );

    const click = member.click(reply, "Last");
    const turned = await member.answerTo(click);
    expect(stepsOn(turned).at(-1)).toBe("2097151");
    expect(turned.attachments).toEqual(reply.attachments);
    expect(turned.embeds[0].fields).toEqual(reply.embeds[0].fields);
    expect(callsFor(click).flatMap((call) => call.uploads)).toEqual([]);
  });

  test("parts respect the interaction's own limit and are cut between moves", async () => {
    const member = system.member({ fileBytes: 7000, locale: "zh-CN" });
    const parts = member.filesOf(await member.run("/hanoi solve disks:10 style:towers"));
    expect(parts.length).toBeGreaterThan(5);
    for (const part of parts.slice(1)) expect(`${part}`).toMatch(/^第\d+步: /);
    expect(parts.join("")).toBe(hanoi("solve 10 --style towers --lang zh-CN").stdout);
  });

  test("a list over the budget says its true length, and offers the next window", async () => {
    const member = system.member();
    const reply = await member.run("/hanoi solve disks:64");
    expect(textOf(reply)).toContain(
      "This list has 18,446,744,073,709,551,615 moves (147,573,952,589,676,412,920 bytes)",
    );
    expect(member.filesOf(reply).join("")).toBe(hanoi("solve 64 --count 1000").stdout);
    expect(namesOf(reply)).toEqual(["hanoi-64-steps-1-1000.txt"]);
  });

  test("each press fetches as much as a reply holds, and the fragments join into the list", async () => {
    const member = system.member({ fileBytes: 8000 });
    const replies = [await member.run("/hanoi solve disks:14")];
    const files = member.filesOf(replies[0]);
    while (buttonsOf(replies.at(-1)).some(({ label }) => label === "Next file")) {
      replies.push(await member.press(replies.at(-1), "Next file"));
      files.push(...member.filesOf(replies.at(-1)));
    }
    expect(replies.map((reply) => namesOf(reply).at(-1))).toEqual([
      "hanoi-14-steps-1-1000.txt",
      "hanoi-14-steps-10001-11000.txt",
      "hanoi-14-steps-16001-16383.txt",
    ]);
    expect(files.join("")).toBe(listText(textbookMoves(14)));
  });

  test("10,000 disks shorten their numbers, attach them, and still page", async () => {
    const member = system.member();
    const reply = await member.run("/hanoi solve disks:10000 step:2^9999 style:towers");
    expect(textOf(reply)).toContain("199506…709375 (3011 digits)");
    expect(`${member.filesOf(reply).at(-1)}`).toContain(`${2n ** 9999n}`);
    const next = await member.press(reply, "Next");
    expect(codeBlockOf(next)).toContain(`Step …${`${2n ** 9999n + 1n}`.slice(-8)}`);

    await system.redis.client.del(await system.redis.client.keys("hanoi:v1:button:*"));
    expect(await member.press(next, "Next")).toMatchObject({
      ephemeral: true,
      content: expect.stringContaining("expired"),
    });
  });
});

describe("pages", () => {
  test.each([
    [4, "", 1],
    [5, "", 2],
    [3, "variant:cyclic", 2],
    [10, "pegs:4", 4],
    [4, "variant:adjacent to:B", 3],
  ])(
    "%i disks %s: every page has different ids, and together they list every move",
    async (disks, options, pages) => {
      const member = system.member();
      const seen = [await member.run(`/hanoi solve disks:${disks} ${options}`)];
      while (seen.length < pages) seen.push(await member.press(seen.at(-1), "Next"));
      for (const page of seen)
        expect(new Set(buttonsOf(page).map((button) => button.custom_id)).size).toBe(5);
      expect(buttonsOf(seen.at(-1)).find(({ label }) => label === "Next").disabled).toBe(true);
      const flags = options
        .split(/[ :]/)
        .filter(Boolean)
        .map((word, index) => (index % 2 ? word : `--${word}`));
      const listed = seen.flatMap((page) => codeBlockOf(page).match(/. --> ./g));
      expect(`${listed.join("\n")}\n`).toBe(hanoi(["solve", `${disks}`, ...flags]).stdout);
    },
  );

  test("go to step, back and first", async () => {
    const member = system.member();
    const reply = await member.run("/hanoi solve disks:12");
    const jumped = await member.fill(member.click(reply, "Go to step…"), { step: "１，０００" });
    expect([jumped.id, stepsOn(jumped)[0]]).toEqual([reply.id, "1000"]);
    expect(stepsOn(await member.press(jumped, "Previous"))[0]).toBe("984");
    expect(stepsOn(await member.press(jumped, "First"))[0]).toBe("1");
    const refused = await member.fill(member.click(reply, "Go to step…"), { step: "4096" });
    expect(refused).toMatchObject({ ephemeral: true, content: expect.stringContaining("from 0 to 4095") });
  });

  test("someone else's click gets a private copy, and leaves the page alone", async () => {
    const member = system.member();
    const reply = await member.run("/hanoi solve disks:6");
    const copy = await member.neighbour({ locale: "zh-CN" }).press(reply, "Next");
    expect(copy).toMatchObject({ ephemeral: true, attachments: [] });
    expect(textOf(copy)).toContain("第 17–32 步");
    expect(member.current(reply)).toEqual(reply);
  });
});

test("route is paged and attached as solve is", async () => {
  const member = system.member();
  expect(
    codeBlockOf(await member.run("/hanoi route position:3 | | 2 1 goal:A: 2 1 B: C: 3"))
      .match(/disk \d/g)
      .join(),
  ).toBe("disk 3,disk 1,disk 2,disk 1,disk 3");
  const reply = await member.press(await member.run("/hanoi route [5,4,3,2,1,0] [] []"), "Last");
  expect([textOf(reply), `${member.filesOf(reply)}`]).toEqual([
    expect.stringContaining("Steps 49–63"),
    listText(textbookMoves(6)),
  ]);
  const tall = Array.from({ length: 1000 }, (_, index) => 1000 - index).join(" ");
  expect(textOf(await member.press(await member.run(`/hanoi route ${tall} | |`), "Next"))).toContain(
    "Steps 17–32",
  );
});
