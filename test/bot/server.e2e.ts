// The bot in a real server: threads, a missing bot, removal and deleted data.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PermissionFlagsBits } from "discord-api-types/v10";
import { describe, expect, test } from "vitest";
import { POSTING_PERMISSIONS } from "../../dist/src/playground/discord/person.js";
import { newServer } from "../support/quiz.js";
import { system } from "../support/use-system.js";

const DAY = 24 * 3_600_000;

describe("where the bot cannot post, it says what will help", () => {
  test("a thread needs Send Messages in Threads", async () => {
    const botPermissions = POSTING_PERMISSIONS & ~PermissionFlagsBits.SendMessagesInThreads;
    const reply = await system.member({ thread: "public", botPermissions }).run("/hanoi quiz");
    expect(reply.content).toContain("channel: Send Messages in Threads.");
  });

  test("an app without its bot needs the invite link", async () => {
    const { content } = await system.member({ withoutBot: true, guildId: newServer() }).run("/hanoi quiz");
    expect(content).toMatch(/without its bot[\s\S]*scope=bot\+applications.commands/);
  });

  test("a reply whose file is refused says why", async () => {
    system.discord.faults.add({ on: "edit", effect: "uploadsLimited" });
    expect((await system.member().run("/hanoi show 3")).content).toContain("limited file uploads");
    expect(system.refusals.splice(0)).toMatchObject([{ code: 400001 }]);
  });
});

test("a server's data goes 30 days after the bot's removal, and in no other case", async () => {
  const { guilds } = system.discord;
  const { client } = system.redis;
  const servers = Array.from({ length: 6 }, newServer);
  const [removed, removedWhileOff, recent, returned, inOutage, userInstalled] = servers;
  for (const id of servers.slice(0, -1)) guilds.add(id);
  for (const guildId of servers) {
    const member = system.member({ guildId, userInstallOnly: guildId === userInstalled });
    await member.press(await member.run("/hanoi play disks:1"), "A → C");
  }
  for (const id of [removed, recent, returned]) guilds.remove(id);
  guilds.beginOutage(inOutage);
  const left = async () => (await client.zrange("hanoi:v1:upkeep:left", 0, "-1")).sort();
  await expect.poll(left).toEqual([removed, recent, returned].sort());

  await system.bot.stop();
  guilds.remove(removedWhileOff);
  guilds.add(returned);
  for (const [id, days] of [
    [removed, 30],
    [returned, 31],
    [recent, 29.9],
  ])
    await client.zincrby("hanoi:v1:upkeep:left", -days * DAY, id);
  system.bot = await system.run("bot");
  await expect.poll(left).toEqual([removedWhileOff, recent].sort());

  const data = await system.storedData();
  expect(servers.filter((id) => !data[`hanoi:v1:server:${id}:board`])).toEqual([removed]);
  const lasting = Object.entries(data).filter(([, { expires }]) => !expires);
  expect(JSON.stringify(lasting)).not.toContain(removed);
});

test("use stops the countdown of a server whose bot was removed", async () => {
  const { guilds } = system.discord;
  const { client } = system.redis;
  const [reinstalled, visited] = [newServer(), newServer()];
  const leftAt = (id) => client.zscore("hanoi:v1:upkeep:left", id);
  for (const id of [reinstalled, visited]) {
    guilds.add(id);
    await expect.poll(() => client.sismember("hanoi:v1:upkeep:joined", id)).toBe(1);
    guilds.remove(id);
    await expect.poll(() => leftAt(id)).not.toBeNull();
    await client.zincrby("hanoi:v1:upkeep:left", -29 * DAY, id);
  }
  await system.member({ guildId: reinstalled, withoutBot: true }).run("/hanoi stats 3");
  await system.member({ guildId: visited, userInstallOnly: true }).run("/hanoi stats 3");
  expect(await leftAt(reinstalled)).toBeNull();
  expect(Date.now() - (await leftAt(visited))).toBeLessThan(DAY);
  await client.zrem("hanoi:v1:upkeep:left", visited);
});

test("soon after `forget`, Redis's files no longer hold the member", async () => {
  const { client, folder } = system.redis;
  const isOnDisk = (text) =>
    readdirSync(folder, { recursive: true })
      .filter((file) => /\.(aof|rdb)$/.test(file))
      .some((file) => readFileSync(join(folder, file)).includes(text));
  const member = system.member({ name: "Qz7xW" });
  await member.press(await member.run("/hanoi play disks:1"), "A → C");
  await client.save();
  await client.del("hanoi:v1:upkeep:rewrites");
  await member.press(await member.run("/hanoi forget"), "Delete my data");
  expect(isOnDisk("Qz7xW")).toBe(true);

  const [dueAt] = await client.zrange("hanoi:v1:upkeep:rewrites", 0, "-1");
  expect(dueAt - Date.now()).toBeLessThan(30_000);
  await client.zadd("hanoi:v1:upkeep:rewrites", 0, dueAt);
  await expect.poll(() => isOnDisk("Qz7xW")).toBe(false);
});
