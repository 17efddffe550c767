// Check, from the slash command to the reply.
import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, test } from "vitest";
import { keepPaste, readPaste } from "../../../dist/src/features/check/paste-store.js";
import { keys } from "../../../dist/src/keys.js";
import { download, isAttachmentUrl } from "../../../dist/src/platform/discord/download.js";
import { listText, textbookMoves } from "../../support/brute-force.js";
import { PROGRAM } from "../../support/checking.js";
import { buttonsOf, textOf } from "../../support/member.js";
import { system } from "../../support/use-system.js";

describe("check", () => {
  test("pasted moves get a private verdict with a picture, or a public one if asked", async () => {
    const reply = await system.member().run("/hanoi check moves:A->C A->C disks:3");
    expect(reply).toMatchObject({
      ephemeral: true,
      attachments: [{ description: expect.stringContaining("A: 3 2; B: empty; C: 1") }],
    });
    expect(textOf(reply)).toContain("**Move 2** breaks a rule");
    expect((await system.member().run("/hanoi check moves:A->C private:false")).ephemeral).toBe(false);
  });

  test("a large UTF-16 file is checked", async () => {
    const file = Buffer.from(`\ufeff${listText(textbookMoves(17))}`, "utf16le");
    expect(textOf(await system.member().run("/hanoi check", { file }))).toContain(
      "17 disks from A to C in 131,071 moves",
    );
  });

  test("with neither, a form takes either, and keeps the options", async () => {
    const member = system.member({ locale: "zh-CN" });
    const fill = (values) => member.fill(member.send("/hanoi check to:B names:红，绿，蓝"), values);
    const moves = "红->蓝\n红->绿\n蓝->绿";
    for (const values of [{ moves }, { file: Buffer.from(moves) }])
      expect(textOf(await fill(values))).toContain("正确，而且最优");
    expect((await fill({})).content).toContain("二者选一");
  });

  test("a form with both a paste and a file keeps both, and asks", async () => {
    const member = system.member();
    const sent = { moves: "A->C", file: Buffer.from(listText(textbookMoves(2))) };
    const ask = () => member.fill(member.send("/hanoi check"), sent);
    expect(textOf(await member.press(await ask(), "The pasted text"))).toContain("1 disk from A to C");
    expect(textOf(await member.press(await ask(), "The file"))).toContain("2 disks from A to C");
  });

  test("a student's text stays text", async () => {
    const reply = await system
      .member()
      .run("/hanoi check moves:``@everyone`` [x](http://a.example) A->C A->C");
    expect(textOf(reply)).toContain("`@everyone [x](http://a.example) A->C A->C`");
  });

  test("a question is answered with a button, by its asker only, until they are forgotten", async () => {
    const member = system.member();
    const file = Buffer.from(listText(textbookMoves(3, 2, 0)));
    const question = await member.run("/hanoi check private:false", { file });
    expect(buttonsOf(question).map(({ label }) => label)).toEqual(["It starts on C", "It starts on A"]);
    expect((await member.neighbour().press(question, "It starts on C")).content).toContain("person who sent");
    expect(textOf(await member.press(question, "It starts on C"))).toContain(
      "3 disks from C to A in 7 moves",
    );

    const other = await member.run("/hanoi check moves:A->B");
    await member.press(await member.run("/hanoi forget"), "Delete my data");
    expect((await member.press(other, "My goal is B")).content).toMatch(/last 10 checks. Send it again/);
  });

  test("a garbled file asks for its encoding, but not a paste, nor a file that was given one", async () => {
    const member = system.member();
    const file = Buffer.from("bcd72d3ed2d20abcd72d3eb1fb0ad2d22d3eb1fb0a", "hex");
    const question = await member.run("/hanoi check", { file });
    expect(buttonsOf(question)).toHaveLength(3);
    expect(textOf(await member.press(question, "GBK (Chinese Windows)"))).toContain("2 disks from A to C");
    expect(buttonsOf(await member.run("/hanoi check encoding:utf-8", { file }))).toEqual([]);
    expect(buttonsOf(await member.run(`/hanoi check moves:${file}`))).toEqual([]);
  });

  test("moves that are shortest on more pegs, or under other rules, ask which puzzle it is", async () => {
    const member = system.member();
    for (const [moves, label, title] of [
      ["A->B A->C A->D C->D B->D", "4 pegs", "✅"],
      ["A->B B->C A->B C->B B->A B->C A->B B->C", "Adjacent pegs only", "✅"],
      ["A->B B->C A->B C->B B->A B->C A->B B->C", "The classic puzzle", "🟡"],
    ])
      expect(textOf(await member.press(await member.run(`/hanoi check moves:${moves}`), label))).toContain(
        title,
      );
  });

  test("the fix in the other order of parameters is a button away", async () => {
    const member = system.member();
    const reply = await member.run("/hanoi check moves:A->C A->C B->C A->C B->C B->C A->C");
    expect(textOf(await member.press(reply, "Mine is (n, source, target, spare)"))).toContain(
      "`hanoi(n-1, source, target, spare)` should be `hanoi(n-1, source, spare, target)`",
    );
  });

  test("a paste that fills the form was probably cut", async () => {
    const member = system.member();
    const moves = listText(textbookMoves(9)).slice(0, 4000).trim();
    expect((await member.fill(member.send("/hanoi check"), { moves })).content).toMatch(/4,000 .* file/);
  });

  test("so was a program that the form cut in an indentation, which is then trimmed", async () => {
    const member = system.member();
    const moves = `def f(n):\n${"#".repeat(3977)}\n            return n`.slice(0, 4000).trim();
    expect((await member.fill(member.send("/hanoi check"), { moves })).content).toMatch(/4,000 .* file/);
  });

  test("a message's code block or attachment is checked, privately", async () => {
    const member = system.member();
    const block = member.say("is A to B right?\n```\nA->B\nA->C\nB->C\n```");
    const attached = member.say("help", [{ name: "a.py", data: Buffer.from(PROGRAM) }]);
    for (const [message, words] of [
      [block, "2 disks from A to C"],
      [attached, "Python"],
      [{ ...member.say(""), forwarded: block }, "2 disks from A to C"],
      [{ ...member.say(""), forwarded: attached }, "Python"],
      [
        member.say("```A->B```then```A->C B->C```", [{ name: "run.mp4", data: Buffer.alloc(9) }]),
        "2 disks from A to C",
      ],
    ]) {
      const reply = await member.runOn(message);
      expect([reply.ephemeral, textOf(reply)]).toEqual([true, expect.stringContaining(words)]);
    }
  });

  test("Python that has lost its line breaks gets the form", async () => {
    const member = system.member();
    const exchange = member.send(`/hanoi check moves:${PROGRAM.replace(/\s+/g, " ")}`);
    expect(textOf(await member.fill(exchange, { moves: PROGRAM }))).toMatch(/^✅/);
    expect(exchange.modal.components[0].component.placeholder).toContain("drops line breaks");
  });

  test("a member keeps ten pastes, for a day", async () => {
    const ids = [];
    for (let count = 0; count < 12; count++)
      ids.push(await keepPaste(system.redis.client, "1", `paste ${count}`));
    expect(await readPaste(system.redis.client, "1", ids[11])).toBe("paste 11");
    expect(await system.redis.client.hlen(keys.pastes("1"))).toBe(10);
    expect(await system.redis.client.ttl(keys.pastes("1"))).toBeCloseTo(24 * 3600, -2);
  });

  test("bad names are refused privately", async () =>
    expect(await system.member().run("/hanoi check moves:A->C names:a,b")).toMatchObject({
      ephemeral: true,
      content: expect.stringContaining("3 different names"),
    }));

  test("a file over 25 MiB is refused before it is fetched", async () => {
    const reply = await system.member().run("/hanoi check", { file: Buffer.alloc(25 * 2 ** 20 + 1) });
    expect([reply.content, reply.revision]).toEqual([expect.stringContaining("over 25 MiB"), 1]);
  });

  test("downloads come only from Discord's hosts, within a size and a time", async () => {
    const settings = { discordApiUrl: "http://127.0.0.1:9/api" };
    const urls = [
      "https://cdn.discordapp.com/a",
      "http://cdn.discordapp.com/a",
      "https://cdn.discordapp.com.evil.example/a",
      "http://127.0.0.1:10/a",
      "file:///a",
    ];
    expect(urls.map((url) => isAttachmentUrl(url, settings))).toEqual([true, false, false, false, false]);

    const server = createServer(({ url }, response) => {
      if (url === "/big") response.end(Buffer.alloc(2 ** 21));
      if (url === "/moved") response.writeHead(302, { location: "/big" }).end();
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    const origin = `http://127.0.0.1:${server.address().port}`;
    const get = (path, discordApiUrl = origin) =>
      download(origin + path, 2 ** 20, { discordApiUrl }, path === "/silent" ? 200 : 60_000);
    await expect(get("/big", settings.discordApiUrl)).rejects.toThrow("only read files that are uploaded");
    await expect(get("/big")).rejects.toThrow("over 1 MiB");
    for (const path of ["/moved", "/silent"]) await expect(get(path)).rejects.toThrow("could not download");
    server.close().closeAllConnections();
  });
});
