import { expect, test } from "vitest";
import { stateKeeper } from "../../dist/src/platform/store/button-state.js";
import { answersTo, inTurns, textOf } from "../support/member.js";
import { newServer } from "../support/quiz.js";
import { system } from "../support/use-system.js";

const refusedWith = (words) => ({
  ephemeral: true,
  content: expect.stringMatching(new RegExp(`${words}.* \\d+ seconds?\\.$`)),
});
const answered = { embeds: [expect.anything()] };

test("one member gets 40 requests in ten seconds, and holds up nobody else", async () => {
  const member = system.member();
  const replies = await Promise.all(Array.from({ length: 45 }, () => member.run("/hanoi stats 3")));
  expect(replies.filter(({ embeds }) => embeds.length === 0)).toMatchObject(
    Array(5).fill(refusedWith("going very fast")),
  );
  expect(await member.neighbour().run("/hanoi stats 3")).toMatchObject(answered);
  expect(await system.redis.client.pttl(`hanoi:v1:rate:member:${member.person.id}`)).toBeLessThanOrEqual(
    10_000,
  );
});

test("a server has a limit of its own", async () => {
  const guildId = newServer();
  await system.redis.client.set(`hanoi:v1:rate:server:${guildId}`, 3999, "PX", 10_000);
  expect(await system.member({ guildId }).run("/hanoi stats 3")).toMatchObject(answered);
  expect(await system.member({ guildId }).run("/hanoi stats 3")).toMatchObject(refusedWith("This server"));
  expect(await system.member().run("/hanoi stats 3")).toMatchObject(answered);
});

test("a class of 200 meets no limit, even when all ask for a GIF at once", async () => {
  const guildId = newServer();
  const members = Array.from({ length: 200 }, () => system.member({ guildId }));
  const replies = [];
  for (const [lane, line] of [
    ["quick", "stats 5"],
    ["quick", "play disks:3"],
    ["heavy", "animate 1"],
  ]) {
    // All 200 wait together, however slow this machine is.
    await system.queue(lane).pause();
    const exchanges = await inTurns(members, (member) => member.send(`/hanoi ${line}`));
    await system.queue(lane).resume();
    replies.push(...(await answersTo(members, exchanges)));
  }
  expect(replies.filter(({ embeds }) => embeds.length === 0).map(textOf)).toEqual([]);
});

test("a member has one heavy job at a time, and small jobs pass it", async () => {
  system.discord.faults.add({ on: "edit", delayMs: 2500, when: (call) => call.uploads.length > 0 });
  const member = system.member();
  const heavy = member.send("/hanoi solve 17");
  expect(await member.run("/hanoi solve 18")).toMatchObject(refusedWith("still running"));
  expect([await member.run("/hanoi stats 3"), heavy.writes]).toMatchObject([answered, 0]);
  await member.answerTo(heavy);
  await expect.poll(() => system.activeJobs()).toBe(0);
  expect(await member.run("/hanoi solve 18")).toMatchObject(answered);
});

test("opening a form counts as a request", async () => {
  const member = system.member();
  await system.redis.client.set(`hanoi:v1:rate:member:${member.person.id}`, 40, "PX", 10_000);
  expect(await member.run("/hanoi check")).toMatchObject(refusedWith("going very fast"));
});

test("a member's stored button states are bounded, and push out nobody else's", async () => {
  const { client } = system.redis;
  const earlier = await client.keys("hanoi:v1:button:*");
  const [member, other] = [system.member(), system.member()];
  const longStep = (index) => `/hanoi show 1000 step:2^999+${index}`;
  const [first, others] = [await member.run(longStep(0)), await other.run(longStep(0))];
  const keep = stateKeeper(client, member.person.id);
  for (let index = 0; index < 100; index++) await keep(`${index}`.padEnd(10_000, "x"));

  const added = (await client.keys("hanoi:v1:button:*")).filter((key) => !earlier.includes(key));
  const sizes = await Promise.all(added.map((key) => client.strlen(key)));
  expect(sizes.reduce((sum, bytes) => sum + bytes)).toBeLessThan(256 * 1024);
  expect((await member.press(first, /Next/)).content).toContain("expired");
  expect(await other.press(others, /Next/)).toMatchObject(answered);
  expect(await member.press(await member.run(longStep(1)), /Next/)).toMatchObject(answered);
});

test.each([
  ["quick", 5000, "stats 3"],
  ["heavy", 500, "animate 3"],
])("the %s queue is bounded", async (lane, bound, line) => {
  const queue = system.queue(lane);
  await queue.pause();
  await queue.addBulk(Array.from({ length: bound }, () => ({ name: "filler", data: {} })));
  expect(await system.member().run(`/hanoi ${line}`)).toMatchObject(refusedWith("very busy"));
  await queue.drain();
  await queue.resume();
});

test("Redis does not grow with the requests served", async () => {
  async function sizeAfterMore() {
    const members = Array.from({ length: 300 }, () => system.member());
    const lineOf = (index) => `/hanoi ${["stats", "show", "solve"][index % 3]} ${1 + (index % 8)}`;
    await answersTo(members, await inTurns(members, (member, index) => member.send(lineOf(index))));
    await expect.poll(() => system.jobs()).toEqual([]);
    const { client } = system.redis;
    const lasting = [];
    for (const key of await client.keys("*")) if ((await client.pttl(key)) === -1) lasting.push(key);
    return (await Promise.all(lasting.map((key) => client.memory("USAGE", key)))).reduce(
      (sum, bytes) => sum + bytes,
    );
  }
  const first = await sizeAfterMore();
  // BullMQ trims its event stream a few kilobytes at a time.
  expect(await sizeAfterMore()).toBeLessThan(first + 8192);
});
