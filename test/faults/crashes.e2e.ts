// Processes die, and every acknowledged command still gets one answer or an apology.
import { describe, expect, test } from "vitest";
import { inTurns, until } from "../support/member.js";
import { callsFor, system, TOKEN_MARK } from "../support/use-system.js";

const edits = () => system.calls.filter(({ route }) => route === "edit");
const restartWorker = async () => {
  system.worker = await system.run("worker");
};

async function keysWithTokens() {
  const { client } = system.redis;
  const read = {
    hash: (key) => client.hgetall(key),
    string: (key) => client.get(key),
    stream: (key) => client.xrange(key, "-", "+"),
  };
  const keys = await client.keys("*");
  const values = await Promise.all(keys.map(async (key) => read[await client.type(key)]?.(key)));
  return keys.filter((_, index) => JSON.stringify(values[index] ?? "").includes(TOKEN_MARK));
}

test("kill -9 of a worker with 200 jobs in flight, and then of Redis: all are answered once, within 20 s", async () => {
  system.discord.faults.add({ on: "edit", effect: "silence", times: 200 });
  const members = Array.from({ length: 200 }, () => system.member());
  // More disks would take the heavy lane, which has fewer jobs in flight.
  const disksOf = (index) => 1 + (index % 100);
  const exchanges = await inTurns(members, (member, index) => member.send(`/hanoi stats ${disksOf(index)}`));
  await until(system.discord.api, "call", () => edits().length === 200);

  const answered = until(
    system.discord.interactions,
    "changed",
    () => exchanges.every(({ writes }) => writes > 0),
    20_000,
  );
  await system.worker.stop("SIGKILL");
  await restartWorker();
  await system.redis.kill();
  await system.redis.start();
  await answered;
  await expect.poll(() => system.jobs()).toEqual([]);
  for (const [index, member] of members.entries())
    expect(member.view().map(({ embeds }) => embeds[0]?.title)).toEqual([
      expect.stringMatching(`^${disksOf(index)} disk`),
    ]);
});

test("a job that kills its worker again and again is given up, and its user is told", async () => {
  const isThePicture = (call) => call.uploads.length > 0;
  system.discord.faults.add({ on: "edit", effect: "silence", times: 100, when: isThePicture });
  const member = system.member();
  const exchange = member.send("/hanoi show 3");
  for (let deaths = 0; deaths < 3; deaths++) {
    await until(system.discord.api, "call", () => edits().filter(isThePicture).length > deaths);
    await system.worker.stop("SIGKILL");
    await restartWorker();
  }
  expect((await member.sees(/^Sorry/)).content).toContain(exchange.id);
  await expect.poll(() => system.jobs()).toEqual([]);
  expect(edits().filter(isThePicture)).toHaveLength(3);
});

test("with no worker alive the user is told, expired tokens go, and the answer comes when one returns", async () => {
  await system.worker.stop("SIGKILL");
  const member = system.member();
  const waiting = member.send("/hanoi stats 3");
  system.discord.client.backdateMs = 15 * 60_000 - 2000;
  system.member().send("/hanoi stats 4");
  await expect.poll(keysWithTokens).toHaveLength(2);

  expect((await member.answerTo(waiting)).content).toContain("No worker is running");
  await expect.poll(keysWithTokens).toEqual([expect.stringContaining(waiting.id)]);
  await restartWorker();
  expect(await member.sees(/\*\*7\*\* moves/)).toMatchObject({ id: waiting.originalId, content: "" });
  await expect.poll(keysWithTokens).toEqual([]);
});

describe("SIGTERM", () => {
  async function stopDuring(line, fault) {
    system.discord.faults.add({ on: "edit", ...fault });
    const member = system.member();
    const exchange = member.send(line);
    await until(system.discord.api, "call", () => callsFor(exchange).length === 2);
    const stopped = system.worker;
    expect(await stopped.stop()).toBe(0);
    return { member, exchange, output: stopped.output };
  }

  test("lets a running job finish", async () => {
    const { exchange, output } = await stopDuring("/hanoi stats 3", { delayMs: 1500 });
    expect([exchange.writes, await system.jobs(), output]).toEqual([
      1,
      [],
      expect.stringContaining('"msg":"Stopped"'),
    ]);
    await restartWorker();
  });

  test("has a deadline, and leaves a stuck job to the next worker", async () => {
    const { member, output } = await stopDuring("/hanoi solve 17", { effect: "silence" });
    expect(output).toContain("Stopped at the deadline");
    await restartWorker();
    expect((await member.sees(/131,071/)).attachments).toMatchObject([{ filename: "hanoi-17.txt" }]);
    await expect.poll(() => system.jobs()).toEqual([]);
  });
});

test("a heavy job is stopped at its time limit, and its member may go on", async () => {
  await system.worker.stop();
  const hasty = await system.run("worker", { HANOI_JOB_SECONDS: 0.1 });
  const member = system.member();
  expect((await member.run("/hanoi animate 6 variant:adjacent")).content).toContain(
    "I stopped work on this after 0.1 seconds",
  );
  await hasty.stop();
  await restartWorker();
  expect(await member.run("/hanoi animate 1")).toMatchObject({ embeds: [expect.anything()] });
});
