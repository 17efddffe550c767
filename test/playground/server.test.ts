// The playground with no bot behind it: its guards, and what the page shows of any message.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { CHANNEL_ID } from "../../dist/src/playground/discord/person.js";
import { startPlayground } from "../../dist/src/playground/playground.js";
import { BROWSER, button, open, PHONE, useBrowser } from "../support/browser.js";
import { Member } from "../support/member.js";
import { scratchFolder } from "../support/program.js";

let playground;
beforeAll(async () => {
  playground = await startPlayground(0, ["/x"], { folder: scratchFolder(), onTrouble: expect.fail });
  playground.open();
  const options = [
    { type: 3, name: "text", description: "x" },
    { type: 11, name: "file", description: "x" },
    { type: 6, name: "who", description: "x" },
  ];
  playground.discord.application.register([
    { name: "x", description: "x", options },
    { name: "y", description: "x", options },
    { name: "tutor", description: "x", default_member_permissions: "8192" },
    { type: 3, name: "Look" },
  ]);
});
afterEach(() => {
  vi.restoreAllMocks();
  playground.discord.messages.clear();
});
afterAll(() => playground.close());

const draft = (body, uploads = []) => ({ body, uploads, fileBytes: 1000 });
const post = (body, { messages } = playground.discord, uploads = []) =>
  messages.create({ channelId: CHANNEL_ID, ephemeral: false }, draft(body, uploads));
const row = (...components) => [{ type: 1, components }];
const go = (more) => row({ type: 2, style: 1, label: "Go", custom_id: "go", ...more });
const TALL = "line\n".repeat(60);

/** Stands in for the bot: `respond` gives the first response, or nothing. Gives the interactions so far. */
function answerWith(respond) {
  const { gateway, interactions } = playground.discord;
  const received = [];
  const answered = new Set();
  vi.spyOn(gateway, "dispatch").mockImplementation((_guild, _event, interaction) => {
    received.push(interaction);
    const json = respond(interaction);
    if (!json) return;
    interactions.acknowledge(interaction.id, interaction.token, { json, uploads: [] });
    answered.add(interaction.id);
  });
  vi.spyOn(interactions, "acknowledged").mockImplementation(async ({ id }) => answered.has(id));
  return received;
}
const reply = (content, flags) => ({ type: 4, data: { content, flags } });

test.each([
  [{}, 200],
  [{ host: "localhost:1234" }, 200],
  [{ host: "evil.example" }, 403],
  [{ host: "127.0.0.1.evil.example" }, 403],
  [{ origin: "https://evil.example" }, 403],
  [{ origin: "http://127.0.0.1:1" }, 403],
])("the page and its socket, asked with %j, answer %i", async (headers, status) => {
  const [response] = await once(get(playground.url, { headers }), "response");
  expect(response.resume().statusCode).toBe(status);
  const socket = new WebSocket(playground.url, { headers });
  const opened = await once(socket, "open").then(
    () => true,
    () => false,
  );
  socket.terminate();
  expect(opened).toBe(status === 200);
});

test("nonsense closes that socket alone, and an upload over 25 MiB is refused", async () => {
  const socket = new WebSocket(playground.url);
  await once(socket, "open");
  socket.send("{");
  expect((await once(socket, "close"))[0]).toBe(1008);
  const upload = (bytes) =>
    fetch(`${playground.url}/upload?name=a.txt`, { method: "POST", body: Buffer.alloc(bytes) });
  expect([(await upload(25 * 2 ** 20 + 1)).status, (await upload(10)).status]).toEqual([413, 200]);
});

test("the channel comes back whole after a restart, without what was deleted or damaged", async () => {
  const archive = { folder: scratchFolder(), onTrouble: vi.fn() };
  const before = await startPlayground(0, [], archive);
  const { person } = new Member(before.discord, { channelId: CHANNEL_ID });
  const upload = (text) => [{ index: "0", filename: "a.txt", data: Buffer.from(text) }];
  const download = async ({ url }) => (await fetch(url)).text();
  const kept = post({ components: go() }, before.discord, upload("old"));
  before.discord.messages.edit(kept.id, draft({ attachments: [] }, upload("new")));
  before.discord.messages.delete(post({ content: "gone" }, before.discord).id);
  const recent = before.discord.files.add("recent.txt", Buffer.from("recent"));
  const yesterday = Date.now() - 25 * 3_600_000;
  vi.spyOn(Date, "now").mockReturnValueOnce(yesterday);
  const stale = before.discord.files.add("stale.txt", Buffer.from("x"));
  const { id, token } = before.discord.interactions.open({ type: 2, person });
  before.discord.interactions.acknowledge(id, token, { json: { type: 5, data: { flags: 64 } }, uploads: [] });
  before.close();
  writeFileSync(join(archive.folder, "messages", "1"), "{");

  const after = await startPlayground(0, [], archive);
  const { messages, files, interactions } = after.discord;
  interactions.edit(token, "@original", { json: { content: "late" }, uploads: [] });
  const [first, ...rest] = messages.visibleTo(person);
  expect([first.components, rest]).toMatchObject([go(), [{ content: "late", ephemeral: true }]]);
  expect(await Promise.all([...first.attachments, recent].map(download))).toEqual(["new", "recent"]);
  expect([files.get(stale.id), archive.onTrouble.mock.calls.length]).toEqual([undefined, 1]);
  await expect(once(new WebSocket(after.url), "open")).rejects.toThrow("401");
  const second = await startPlayground(0, [], archive);
  after.close();
  expect(await download(second.discord.messages.get(kept.id).attachments[0])).toBe("new");
  second.close();
});

describe.skipIf(!BROWSER)("the page", () => {
  useBrowser();

  test("shows Markdown, timestamps, mentions and spoilers, and markup as text", async () => {
    const tab = await open(playground.url, { timezoneId: "Asia/Shanghai" });
    await tab.type("Hello");
    await tab.sees("Hello");
    const [{ author }] = playground.discord.messages.visibleTo({ channelId: CHANNEL_ID });
    const hostile = "<script>alert(1)</script><img src=x> [x](javascript:alert(1))";
    const soon = Math.round(Date.now() / 1000) + 50;
    const content = `**bold** ||secret|| <t:${soon}:R> <t:1804323600:F> <@${author.id}> ${hostile}`;
    post({ content, embeds: [{ title: `\`code\` ${hostile}` }] });
    const message = await tab.sees("<script>alert(1)</script><img src=x>");
    expect(await message.locator(".text b").innerText()).toBe("bold");
    expect(await message.locator(".title code").innerText()).toBe("code");
    expect(await message.locator(".mention").innerText()).toBe("@Member 1");
    expect(await message.locator("script, a, img:not([src='/icon.svg'])").count()).toBe(0);
    const [relative, absolute] = await message.locator("time").allInnerTexts();
    expect(absolute).toMatch(/^Saturday, March 6, 2027 at 5:00\sPM$/);
    expect(relative).toMatch(/^in \d+ seconds$/);
    await expect.poll(() => message.locator("time").first().innerText()).not.toBe(relative);
    expect(await message.getByText("secret").isVisible()).toBe(false);
    await button(message, "Spoiler").press("Enter");
    expect(await message.getByText("secret").isVisible()).toBe(true);
  });

  test("shows “thinking…” until the edit, and loses nothing when the bot does not answer", async () => {
    const tab = await open(playground.url);
    const { page } = tab;
    const { messages } = playground.discord;
    const { id } = messages.create({ channelId: CHANNEL_ID, ephemeral: false });
    await tab.sees("Hanoi is thinking…");
    messages.edit(id, draft({ content: "Press it", components: go() }));
    const field = { type: 18, label: "Code", component: { type: 4, style: 2, custom_id: "code" } };
    const form = { type: 9, data: { title: "Form", custom_id: "form", components: [field] } };
    const received = answerWith(({ data }) => data.name === "y" && form);
    await button(await tab.sees("Press it"), "Go").click();
    await page.getByText("The application did not respond").waitFor();
    expect(received[0].data).toEqual({ custom_id: "go", component_type: 2 });
    expect(await page.getByText("is thinking").count()).toBe(0);

    await tab.type("/x text:mine");
    await expect.poll(() => received.length).toBe(2);
    await expect.poll(() => tab.box.inputValue()).toBe("/x text:mine");

    await tab.type("/y");
    for (const [code, reason] of [
      ["x".repeat(4001), "at most 4000 characters, and has 4001"],
      ["if n:\n    go()", "did not respond"],
    ]) {
      await page.getByLabel("Code").fill(code);
      await button(page, "Submit").click();
      await page.locator("dialog").getByText(reason).waitFor();
      expect(await page.getByLabel("Code").inputValue()).toBe(code);
    }
    expect(received.at(-1).data.components[0].component.value).toBe("if n:\n    go()");
  });

  test("sends a file once, and only with what it was attached to", async () => {
    const tab = await open(playground.url, PHONE);
    const { page } = tab;
    const received = answerWith(() => reply("Done"));
    const filesSent = () =>
      received.map(({ data }) => Object.values(data.resolved.attachments).map((it) => it.filename));
    await tab.box.fill("/x ");
    await tab.attach("abandoned.txt", "x");
    await tab.run("/y");
    await tab.box.fill("/x ");
    await tab.attach("wanted.txt", "x");
    await button(page, "Send").dblclick();
    await expect.poll(() => tab.messages.count()).toBe(2);
    await tab.run("/x");
    expect(filesSent()).toEqual([[], ["wanted.txt"], []]);

    await tab.attach("hanoi.py", "pass");
    await button(await tab.run("// why?\n```c\nmain() {}\n```"), "Apps › Look").click();
    await tab.sees("Member 1 used Look");
    const [target] = Object.values(received.at(-1).data.resolved.messages);
    expect(target).toMatchObject({
      content: "// why?\n```c\nmain() {}\n```",
      attachments: [{ filename: "hanoi.py" }],
    });
    await tab.type("long ".repeat(401));
    await tab.sees("message.txt");

    const offers = page.getByRole("listbox");
    await tab.box.fill("/t");
    expect(await offers.isVisible()).toBe(false);
    await page.getByLabel("Name").fill("Ada King");
    await page.getByLabel("Moderator").check();
    await expect.poll(() => tab.box.fill("/tu").then(() => offers.innerText())).toContain("/tutor");
    await page.getByText("This is not Discord").click();
    expect(await offers.isVisible()).toBe(false);
    await tab.box.fill("/x who:@ada");
    await offers.getByText("Ada King").click();
    await button(page, "Send").click();
    await expect
      .poll(() => Object.values(received.at(-1).data.resolved.users ?? {}))
      .toMatchObject([{ global_name: "Ada King" }]);
  });

  test("brings an answer into view from its start, and leaves a reader where they are", async () => {
    const tab = await open(playground.url, PHONE);
    const { page } = tab;
    post({ content: "Old", components: go() });
    await tab.sees("Old");
    const lastPage = { type: 7, data: { components: go({ custom_id: "end", disabled: true }) } };
    const responses = [reply(`Tall\n${TALL}`), reply("Private", 64), lastPage];
    const received = answerWith(() => responses.shift());
    const tall = await tab.run("/x");
    await expect.poll(() => tab.showsTopOf(tall)).toBe(true);
    post({ content: "Someone else's" });
    await button(page, "New messages").waitFor();
    expect(await tab.showsTopOf(tall)).toBe(true);

    const old = button(await tab.sees("Old"), "Go");
    expect((await old.boundingBox()).height).toBeGreaterThanOrEqual(44);
    await old.click();
    const answer = await tab.sees("Private");
    await expect.poll(() => tab.showsTopOf(answer)).toBe(true);

    await old.press("Enter");
    await expect.poll(() => old.isDisabled()).toBe(true);
    expect(await old.evaluate((element) => element === document.activeElement)).toBe(true);
    await page.keyboard.press("Enter");
    await tab.run("Hello");
    expect(received).toHaveLength(3);

    post({ content: "Short", components: go() });
    responses.push({ type: 7, data: { content: `Grown\n${TALL}`, components: go() } });
    await button(await tab.sees("Short"), "Go").click();
    const grown = await tab.sees("Grown");
    await expect.poll(() => tab.showsTopOf(grown)).toBe(true);
    responses.push({ type: 7, data: { embeds: [{ title: "Added", description: TALL }] } });
    await button(grown, "Go").click();
    await expect.poll(() => tab.showsTopOf(grown.getByText("Added"))).toBe(true);
  });

  test("holds a message still while its buttons are pressed, whatever others send or the bot posts", async () => {
    const tab = await open(playground.url, PHONE);
    const { person } = new Member(playground.discord, { channelId: CHANNEL_ID });
    post({ content: `Earlier\n${TALL}` });
    post({ content: "Step 0", components: go() });
    let step = 0;
    answerWith(() => ({ type: 7, data: { content: `Step ${++step}` } }));
    const next = button(tab.page, "Go");
    const place = await next.boundingBox();
    for (const [turn, text] of ["Short", `Tall\n${TALL}`, `Unasked\n${TALL}`].entries()) {
      await next.click();
      await tab.sees(`Step ${turn + 1}`);
      if (turn < 2) playground.discord.messages.say(person, text, []);
      else post({ content: text });
      await tab.sees(text.split("\n")[0]);
      await button(tab.page, "New messages").waitFor();
      expect((await next.boundingBox()).y).toBeCloseTo(place.y, -0.5);
      const arrow = await button(tab.page, "New messages").boundingBox();
      expect(arrow.x + arrow.width).toBeLessThanOrEqual(place.x);
    }
    await button(tab.page, "New messages").click();
    await expect.poll(() => tab.showsTopOf(next)).toBe(false);

    answerWith(() => ({ type: 7, data: { content: "Closed", components: [] } }));
    await next.click();
    await tab.sees("Closed");
    post({ content: "The next question" });
    const question = await tab.sees("The next question");
    await expect.poll(() => tab.showsTopOf(question)).toBe(true);
  });

  test("says that a file is no longer kept, at once and after a reload", async () => {
    const tab = await open(playground.url, PHONE);
    const { files } = playground.discord;
    const uploads = ["a.png", "b.txt"].map((filename, n) => ({
      index: `${n}`,
      filename,
      data: Buffer.alloc(9),
    }));
    post(
      { embeds: [{ title: "Towers", image: { url: "attachment://a.png" } }] },
      playground.discord,
      uploads,
    );
    const message = await tab.sees("b.txt");
    const notes = message.getByText("No longer kept");
    expect(await notes.count()).toBe(0);
    files.delete(files.restore({ id: "1", url: playground.url }, Buffer.alloc(128 * 2 ** 20)).id);
    await expect.poll(() => notes.count()).toBe(2);
    await tab.shoot("dropped");
    await tab.page.reload();
    await expect.poll(() => notes.count()).toBe(2);
    expect(await message.locator("a, .picture img").count()).toBe(0);
  });

  test("opens a form of five fields from a private reply, and sends its code back as it was", async () => {
    const tab = await open(playground.url, PHONE);
    const code = "\ndef f(n):\n    if n:\n\t\tf(n - 1)  \n\n";
    const fields = [
      { type: 4, style: 1, value: "Title" },
      ...[code, "1\n\n2", "x"].map((value) => ({ type: 4, style: 2, value })),
      { type: 19, required: false },
    ];
    const components = fields.map((field, n) => ({
      type: 18,
      label: `Field ${n}`,
      component: { ...field, custom_id: `${n}` },
    }));
    const responses = [
      { type: 4, data: { content: "Mine", flags: 64, components: go() } },
      { type: 9, data: { title: "Form", custom_id: "form", components } },
      { type: 7, data: { content: "Judged" } },
    ];
    const received = answerWith(() => responses.shift());
    await button(await tab.run("/x"), "Go").click();
    await tab.page.getByLabel("Field 0").waitFor();
    await tab.shoot("five-fields");
    await button(tab.page, "Submit").click();
    await tab.sees("Judged");
    const { data, message } = received.at(-1);
    expect(data.components.map(({ component }) => component.value ?? component.values)).toEqual([
      ...["Title", code, "1\n\n2", "x"],
      [],
    ]);
    expect([message.flags, await tab.messages.count()]).toEqual([64, 1]);
  });
});
