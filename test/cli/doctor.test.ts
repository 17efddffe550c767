import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { examineInfo } from "../../src/cli/doctor/redis.js";
import { launch, scratchFolder } from "../support/program.js";
import { system, useSystem } from "../support/use-system.js";

useSystem({ bare: true });

async function doctor(settings = {}, options = {}) {
  const running = launch(
    ["doctor"],
    { ...system.discord.settings, REDIS_URL: system.redis.url, ...settings },
    options,
  );
  const code = await running.exited;
  expect(running.output).not.toContain(system.discord.token);
  expect(running.output).not.toMatch(/\n\s+at /);
  return { code, output: running.output, failures: running.output.match(/^✗.*/gm) ?? [] };
}

test("with nothing set, it says that the playground will run", async () => {
  const { code, output } = await doctor({
    DISCORD_TOKEN: "",
    REDIS_URL: "",
    HANOI_DATA_DIR: scratchFolder(),
  });
  expect([code, output]).toEqual([
    0,
    expect.stringMatching(/will run .*(redis|valkey)-server[\s\S]*runs the playground/),
  ]);
});

test("each failure comes with its fix, and goes when that is done", async () => {
  expect((await doctor()).failures).toEqual([
    expect.stringMatching(/Redis cannot be reached \(ENOENT\).*REDIS_URL/),
    expect.stringMatching(/not registered yet.*hanoi start/),
  ]);

  await system.redis.start();
  await system.redis.client.config("SET", "maxmemory-policy", "allkeys-lru");
  await system.redis.client.config("SET", "appendonly", "no");
  expect(await doctor()).toMatchObject({
    code: 1,
    failures: [/allkeys-lru.*noeviction/, /appendonly yes/, /No worker.*hanoi worker/, /not registered/].map(
      (it) => expect.stringMatching(it),
    ),
  });

  await system.redis.client.config("SET", "maxmemory-policy", "noeviction");
  await system.redis.client.config("SET", "appendonly", "yes");
  await system.startProcesses();
  const { code, output } = await doctor();
  expect(code).toBe(0);
  // View Channel 1024 + Send Messages 2048 + Embed Links 16384 + Attach Files 32768 + Send Messages in Threads 2^38.
  expect(output).toContain(
    "client_id=1200000000000000003&scope=bot+applications.commands&permissions=274877959168\n",
  );
});

test("an old Redis is named", () => {
  expect(examineInfo("redis_version:5.0.14\r\n")[0]).toMatchObject({ state: "bad" });
  expect(examineInfo("redis_version:10.0.0\r\n")[0]).toMatchObject({ state: "good" });
});

test.each([
  [{ DISCORD_TOKEN: "wrong" }, /rejected DISCORD_TOKEN/, 0],
  [{ DISCORD_GUILD_ID: "1200000000000000099" }, /not in the server/, 50001],
])("%j is named", async (settings, words, code) => {
  expect((await doctor(settings)).failures).toEqual([expect.stringMatching(words)]);
  expect(system.refusals.splice(0)).toMatchObject([{ code }]);
});

test("a .env from PowerShell works", async () => {
  const cwd = scratchFolder();
  writeFileSync(
    join(cwd, ".env"),
    `\ufeffDISCORD_TOKEN = "Bot ${system.discord.token}" \r\nPORT=\r\n`,
    "utf16le",
  );
  const { code, output } = await doctor({ DISCORD_TOKEN: undefined, LANG: "zh_CN.UTF-8" }, { cwd });
  expect([code, output]).toEqual([0, expect.stringContaining("Discord 接受了令牌")]);
});
