// Redis is away. The loopback Discord refuses any response after three seconds, so an answer here came in time.
import { beforeEach, describe, expect, test } from "vitest";
import { textOf } from "../support/member.js";
import { freePort } from "../support/program.js";
import { system, useSystem } from "../support/use-system.js";

useSystem({ bare: true });
const ports = [];

const health = () =>
  Promise.all(ports.map(async (port) => (await fetch(`http://127.0.0.1:${port}/healthz`)).status));

async function expectTryAgain() {
  const lines = ["stats 3", "solve 20", "quiz"];
  for (const reply of await Promise.all(lines.map((line) => system.member().run(`/hanoi ${line}`))))
    expect(reply).toMatchObject({
      ephemeral: true,
      content: expect.stringContaining("try again in a few seconds"),
    });
  expect(await health()).toEqual([503, 503]);
}

async function expectRecovery(member = system.member()) {
  await expect.poll(health).toEqual([200, 200]);
  for (const line of ["stats 16", "solve 16"])
    expect(textOf(await member.run(`/hanoi ${line}`))).toContain("65,535");
}

/** Starts the bot and the worker anew, or leaves running those that are. */
async function startBoth({ anew = false } = {}) {
  if (ports.length > 0 && !anew) return;
  await system.stopProcesses();
  ports.splice(0, 2, await freePort(), await freePort());
  await Promise.all(["bot", "worker"].map((role, index) => system.run(role, { METRICS_PORT: ports[index] })));
}

const FAULTS = {
  killed: { begin: () => system.redis.kill(), end: () => system.redis.start() },
  frozen: {
    begin: () => system.redis.process.kill("SIGSTOP"),
    end: () => system.redis.process.kill("SIGCONT"),
  },
};

// Each test begins with Redis well, whatever the last one left.
beforeEach(async () => {
  if (system.redis.isRunning()) system.redis.process.kill("SIGCONT");
  else await system.redis.start();
  await system.redis.client.config("SET", "maxmemory", "0");
});

describe.each(Object.entries(FAULTS))("Redis is %s", (_, { begin, end }) => {
  test("at start-up", async () => {
    await begin();
    await startBoth({ anew: true });
    await expectTryAgain();
    expect(textOf(await system.member().run("/hanoi help"))).toContain("/hanoi solve");
    await end();
    await expectRecovery();
  });

  test("later, which locks nobody out of heavy commands", async () => {
    await startBoth();
    await expect.poll(health).toEqual([200, 200]);
    await begin();
    const member = system.member();
    const [refusal] = await Promise.all([member.run("/hanoi solve 16"), expectTryAgain()]);
    expect(refusal.content).toContain("try again");
    await end();
    await expectRecovery(member);
  });
});

test("Redis is full", async () => {
  await startBoth();
  await expect.poll(health).toEqual([200, 200]);
  await system.redis.client.config("SET", "maxmemory", "1");
  expect((await system.member().run("/hanoi stats 3")).content).toContain("try again");
  await system.redis.client.config("SET", "maxmemory", "0");
  await expectRecovery();
});
