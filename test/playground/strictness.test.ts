// The other tests are worth only as much as the loopback Discord is strict.
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { APPLICATION_ID } from "../../dist/src/playground/discord/bot-user.js";
import { LoopbackDiscord } from "../../dist/src/playground/discord/loopback.js";
import { checkOpenApi } from "../support/openapi.js";

const person = {
  id: "1200000000000000009",
  name: "Student",
  locale: "en-US",
  guildId: null,
  channelId: "1200000000000000008",
  fileBytes: 100,
};
const button = (custom_id) => ({ type: 2, style: 1, label: "x", custom_id });
const row = (...components) => ({ type: 1, components });
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

let discord;
let exchange;

/** Gives Discord's error code, or "ok". */
async function call(method, path, json, files = []) {
  const form = new FormData();
  form.set("payload_json", JSON.stringify(json));
  for (const [index, bytes] of files.entries())
    form.set(`files[${index}]`, new Blob([Buffer.alloc(bytes)]), `${index}.txt`);
  const body = files.length > 0 ? form : JSON.stringify(json);
  const response = await fetch(`${discord.origin}/api/v10${path}`, {
    method,
    body,
    headers: { authorization: `Bot ${discord.token}` },
  });
  return response.ok ? "ok" : (await response.json()).code;
}
const acknowledge = (json = { type: 5 }) =>
  call("POST", `/interactions/${exchange.id}/${exchange.token}/callback`, json);
const edit = (json, files) =>
  call("PATCH", `/webhooks/${APPLICATION_ID}/${exchange.token}/messages/%40original`, json, files);

beforeAll(async () => {
  discord = await LoopbackDiscord.start({ messages: 5, fileBytes: 5000 });
});
beforeEach(() => {
  exchange = discord.interactions.open({ type: 2, person });
});
afterAll(() => discord.close());

test("one acknowledgement, then edits for fifteen minutes", async () => {
  expect([
    await edit({ content: "x" }),
    await acknowledge({ type: 6 }),
    await acknowledge(),
    await acknowledge(),
  ]).toEqual([10015, 50035, "ok", 40060]);
  expect(await edit({ content: "x" })).toBe("ok");
  discord.clockAheadMs += 15 * 60_000 + 1;
  expect(await edit({ content: "x" })).toBe(50027);
});

test("no acknowledgement after three seconds", async () => {
  discord.clockAheadMs += 3001;
  expect(await acknowledge()).toBe(10062);
});

test("a person's app waits three seconds for the acknowledgement", async () => {
  const answered = discord.interactions.acknowledged(exchange);
  await acknowledge();
  vi.useFakeTimers();
  const unanswered = discord.interactions.acknowledged(discord.interactions.open({ type: 2, person }));
  vi.advanceTimersByTime(3000).useRealTimers();
  expect([await answered, await unanswered]).toEqual([true, false]);
});

test.each(
  Object.entries({
    "long content": { content: "x".repeat(2001) },
    "a long description": { embeds: [{ description: "x".repeat(4097) }] },
    "6001 characters of embeds": {
      embeds: [{ description: "x".repeat(4000) }, { description: "x".repeat(2001) }],
    },
    "a long field": { embeds: [{ fields: [{ name: "x", value: "x".repeat(1025) }] }] },
    "26 fields": { embeds: [{ fields: times(26, () => ({ name: "x", value: "x" })) }] },
    "6 rows": { components: times(6, (index) => row(button(`${index}`))) },
    "6 buttons in a row": { components: [row(...times(6, (index) => button(`${index}`)))] },
    "equal ids": { components: [row(button("a")), row(button("a"))] },
    "a long id": { components: [row(button("x".repeat(101)))] },
    "no id": { components: [row(button(undefined))] },
    "a dangling picture": { embeds: [{ image: { url: "attachment://a.png" } }] },
    "a misspelt key": { content: "x", allowedMentions: {} },
  }),
)("a message with %s is refused", async (_, message) => {
  await acknowledge();
  expect(await edit(message)).toBe(50035);
});

test("files are limited, and pile up unless they are listed", async () => {
  await acknowledge();
  const refusals = [
    await edit({}),
    await edit({}, [101]),
    await edit(
      {},
      times(11, () => 1),
    ),
    await edit({}, [26 * 2 ** 20]),
  ];
  expect(refusals).toEqual([50006, 50045, 30015, 40005]);
  const counts = [];
  for (const json of [{}, {}, { attachments: [{ id: "0" }] }]) {
    await edit(json, [1]);
    counts.push(discord.messages.get(exchange.originalId).attachments.length);
  }
  expect(counts).toEqual([1, 2, 1]);
});

test("a deferral fixes who sees the reply", async () => {
  await acknowledge();
  await call("POST", `/webhooks/${APPLICATION_ID}/${exchange.token}`, { content: "secret", flags: 64 });
  expect(discord.messages.get(exchange.originalId)).toMatchObject({ content: "secret", ephemeral: false });
});

test("a private reply cannot be edited through the channel", async () => {
  await acknowledge({ type: 4, data: { content: "x", flags: 64 } });
  expect(
    await call("PATCH", `/channels/${person.channelId}/messages/${exchange.originalId}`, { content: "y" }),
  ).toBe(10008);
});

test("a modal has at most five fields", async () => {
  const field = (index) => ({
    type: 18,
    label: "x",
    component: { type: 4, style: 1, custom_id: `${index}` },
  });
  const open = (count) =>
    acknowledge({ type: 9, data: { title: "x", custom_id: "x", components: times(count, field) } });
  expect([await open(6), await open(5)]).toEqual([50035, "ok"]);
});

describe("a command", () => {
  const option = (name, more) => ({ type: 3, name, description: "x", ...more });
  const register = (more) =>
    call("PUT", `/applications/${APPLICATION_ID}/commands`, [{ name: "x", description: "x", ...more }]);
  const longChoices = times(25, (index) => ({ name: "x".repeat(100), value: `${index}`.repeat(50) }));

  test("is accepted when it is plain", async () => {
    expect(await register({ options: [option("a", { choices: longChoices })] })).toBe("ok");
  });

  test.each(
    Object.entries({
      capitals: { name: "Hanoi" },
      "the locale zh": { description_localizations: { zh: "x" } },
      "a late required option": { options: [option("a"), option("b", { required: true })] },
      "choices and autocomplete": { options: [option("a", { choices: longChoices, autocomplete: true })] },
      "over 8000 characters": { options: ["a", "b"].map((name) => option(name, { choices: longChoices })) },
    }),
  )("with %s is refused", async (_, more) => {
    expect(await register(more)).toBe(50035);
  });
});

test("messages and files are bounded", () => {
  const [oldest] = times(5, () => discord.files.add("a.txt", Buffer.alloc(1000)));
  times(9, () => discord.messages.create({ channelId: person.channelId, ephemeral: false }));
  expect([discord.files.get(oldest.id), discord.messages.visibleTo(person).length]).toEqual([undefined, 5]);
});

test.runIf(process.env.DISCORD_OPENAPI)("Discord's API description can refuse a request too", () => {
  const check = (content) =>
    checkOpenApi({ method: "PATCH", path: "/webhooks/1/t/messages/@original", json: { content } });
  expect([check("x"), check("x".repeat(2001))]).toEqual([undefined, expect.stringContaining("2000")]);
});
