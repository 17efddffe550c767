// The bot dies or is late, and no request is lost.
import { expect, test } from "vitest";
import { APPLICATION_ID } from "../../dist/src/playground/discord/bot-user.js";
import { until } from "../support/member.js";
import { callsFor, system } from "../support/use-system.js";

test("killed in a burst: each acknowledged request is answered, and no other changes anything", async () => {
  const { discord, redis } = system;
  discord.faults.add({ on: "callback", effect: "silence", times: 10 });
  discord.faults.returnTripMs = 75;
  const exchanges = Array.from({ length: 60 }, () => system.member().send("/hanoi play disks:3"));
  await until(
    discord.interactions,
    "changed",
    () => exchanges.filter(({ callback }) => callback).length >= 20,
  );
  await system.bot.stop("SIGKILL");
  expect(await redis.client.hlen("hanoi:v1:queue:admitted")).toBeGreaterThan(10);

  await expect
    .poll(async () => [await redis.client.exists("hanoi:v1:queue:admitted"), await system.jobs()])
    .toEqual([0, []]);
  const acknowledged = exchanges.filter(({ callback }) => callback);
  expect(acknowledged.filter(({ writes }) => writes === 0)).toEqual([]);
  expect((await redis.client.keys("hanoi:v1:game:*")).sort()).toEqual(
    acknowledged.map(({ id }) => `hanoi:v1:game:${id}`).sort(),
  );
  expect(new Set(system.refusals.splice(0).map(({ route, code }) => `${route} ${code}`))).toEqual(
    new Set(["read 10015"]),
  );
  system.bot = await system.run("bot");
});

test("a request whose user was told to try again is not carried out later", async () => {
  const { client } = system.redis;
  const member = system.member();
  await client.config("SET", "maxmemory", "1");
  const exchange = member.send("/hanoi stats 3");
  expect((await member.answerTo(exchange)).content).toContain("try again");
  await client.config("SET", "maxmemory", "0");
  // What Redis holds if it stored the admission and died before saying so.
  const reply = {
    applicationId: APPLICATION_ID,
    token: exchange.token,
    expiresAt: Date.now() + 60_000,
    inPlace: false,
  };
  const envelope = {
    version: 1,
    id: exchange.id,
    language: "en",
    command: "progress",
    job: { memberId: member.person.id },
    reply,
  };
  await client.hset(
    "hanoi:v1:queue:admitted",
    exchange.id,
    `0 ${JSON.stringify({ lane: "quick", envelope })}`,
  );
  await system.worker.prints(/told to try again/);
  expect(exchange.writes).toBe(1);
});

test("nothing is spent on an interaction that is past its three seconds", async () => {
  await system.member().run("/hanoi help");
  system.discord.client.backdateMs = 3500;
  const member = system.member();
  const late = member.send("/hanoi stats 3");
  system.discord.client.backdateMs = 0;
  await system.member().run("/hanoi stats 3");
  expect([callsFor(late), await system.redis.client.keys(`*${member.person.id}*`)]).toEqual([[], []]);
});
