// Two bot processes with a shard each, and three workers, on one Redis.
import { beforeAll, expect, test } from "vitest";
import { answersTo, inTurns, textOf } from "../support/member.js";
import { freePort } from "../support/program.js";
import { finishQuiz, startQuiz, wrongChoice } from "../support/quiz.js";
import { system, TOKEN_MARK, useSystem } from "../support/use-system.js";

useSystem({ bare: true });
const [bots, workers] = [[], []];

const serverOnShard = (shard) => `${(300_000_000_000n + BigInt(shard)) << 22n}`;
const metricsOf = async ({ port }) => (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
const valueIn = (metrics, name) =>
  Number(
    metrics
      .split("\n")
      .find((line) => line.startsWith(`${name} `))
      ?.split(" ")
      .at(-1) ?? 0,
  );

beforeAll(async () => {
  await system.redis.start();
  const start = async (role, settings) => {
    const port = await freePort();
    return Object.assign(await system.run(role, { ...settings, METRICS_PORT: port }), { port });
  };
  for (const shard of [0, 1])
    bots.push(await start("bot", { DISCORD_SHARD_ID: shard, DISCORD_SHARD_COUNT: 2 }));
  for (const _ of [1, 2, 3]) workers.push(await start("worker"));
});

test("each shard takes its servers, the workers share the jobs, and each job is answered once", async () => {
  const members = Array.from({ length: 120 }, (_, index) =>
    system.member({ guildId: serverOnShard(index % 3 === 0 ? 0 : 1) }),
  );
  const exchanges = await inTurns(members, (member) => member.send("/hanoi show 5"));
  await answersTo(members, exchanges);
  await expect.poll(() => system.jobs()).toEqual([]);
  expect(exchanges.map(({ writes }) => writes)).toEqual(Array(120).fill(1));

  const [ofBots, ofWorkers] = await Promise.all(
    [bots, workers].map((all) => Promise.all(all.map(metricsOf))),
  );
  expect(ofBots.map((metrics) => valueIn(metrics, "hanoi_acknowledge_seconds_count"))).toEqual([40, 80]);
  for (const name of [
    'hanoi_job_attempts_total{queue="quick",outcome="answered"}',
    'hanoi_job_wait_seconds_count{queue="quick"}',
    'hanoi_job_run_seconds_count{queue="quick"}',
  ]) {
    const counts = ofWorkers.map((metrics) =>
      valueIn(
        metrics.replaceAll('outcome="answered",queue="quick"', 'queue="quick",outcome="answered"'),
        name,
      ),
    );
    expect([counts.reduce((sum, count) => sum + count), counts.includes(0)], name).toEqual([120, false]);
  }
  expect(ofBots[0]).toMatch(/hanoi_queue_depth\{.*"quick".*\} 0/);
  expect(
    [...ofBots, ...ofWorkers].filter(
      (metrics) => metrics.includes(TOKEN_MARK) || metrics.includes(system.discord.token),
    ),
  ).toEqual([]);

  const logs = workers.flatMap(({ output }) =>
    output
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  );
  expect(logs.flatMap(({ interaction }) => interaction ?? []).sort()).toEqual(
    exchanges.map(({ id }) => id).sort(),
  );
});

test("a failed attempt is counted", async () => {
  system.discord.faults.add({ on: "edit", effect: "500" });
  await system.member().run("/hanoi stats 3");
  expect(
    (await Promise.all(workers.map(metricsOf))).join("\n").match(/outcome="retried".*\} 1$/gm),
  ).toHaveLength(1);
});

test("a quiz runs on the second shard, whichever workers take its jobs", async () => {
  const host = system.member({ guildId: serverOnShard(1) });
  const question = await startQuiz(host, "questions:1 pace:host");
  await host.press(question, wrongChoice(question));
  expect(textOf(await finishQuiz(host, question))).toContain("(0/1 right)");
});
