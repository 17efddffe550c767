// `hanoi start`: everything that it runs, how that is restarted, and how it stops.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { afterEach, expect, onTestFinished, test } from "vitest";
import { listText, textbookMoves } from "../support/brute-force.js";
import { codeBlockOf, textOf } from "../support/member.js";
import { childrenOf, freePort, isAlive, launch, MAIN, ROOT, scratchFolder } from "../support/program.js";
import { system, useSystem } from "../support/use-system.js";

const ADDRESS = /http:\/\/127.0.0.1:\d+/;

useSystem({ bare: true });
const started = [];
afterEach(() => Promise.all(started.splice(0).map((running) => running.stop())));

function start(settings, options) {
  started.push(launch(["start"], { HANOI_DATA_DIR: scratchFolder(), ...settings }, options));
  return started.at(-1);
}

const descendantsOf = (pid) => childrenOf(pid).flatMap((child) => [child, ...descendantsOf(child.pid)]);
const processOf = (running, role) => descendantsOf(running.pid).find(({ args }) => args.includes(role));

test("`npm start` with a token answers from a worker process, and Ctrl-C leaves nothing behind", async () => {
  const running = start(system.discord.settings, { command: ["npm"], cwd: ROOT, detached: true });
  await running.prints(/Hanoi is running/);
  const member = system.member();
  expect(codeBlockOf(await member.run("/hanoi stats disks:60"))).toContain("SUM  1152921504606846975");
  expect(textOf(await member.run("/hanoi show disks:64 step:2^63"))).toContain("disk 64 from A to C");
  const list = Buffer.concat(member.filesOf(await member.run("/hanoi solve disks:21")));
  expect(list.length).toBe(8 * (2 ** 21 - 1));
  expect(`${list.subarray(0, 8 * 1023)}`).toBe(listText(textbookMoves(10, 0, 1)));
  await running.prints(/"role":"worker".*"command":"solve","msg":"Answered"/);

  const everything = descendantsOf(running.pid);
  const [redis, worker] = [/(redis|valkey)-server/, /main.js worker/].map((name) =>
    everything.find(({ args }) => name.test(args)),
  );
  system.discord.faults.add({ on: "edit", delayMs: 1500 });
  const last = member.send("/hanoi stats 3");
  await once(system.discord.api, "call");
  await expect.poll(() => system.calls.at(-1).route).toBe("edit");
  // A terminal sends Ctrl-C to the whole foreground group.
  process.kill(-running.pid, "SIGINT");
  await running.prints(/"role":"bot".*"Stopped"/);
  expect([isAlive(worker.pid), isAlive(redis.pid)]).toEqual([true, true]);
  await running.exited;
  expect(last.writes).toBe(1);
  await expect.poll(() => everything.filter(({ pid }) => isAlive(pid))).toEqual([]);
});

test("a crashed worker or bot is restarted with back-off, and one port reports on both", async () => {
  const METRICS_PORT = await freePort();
  const running = start({ ...system.discord.settings, METRICS_PORT });
  const health = async () => (await fetch(`http://127.0.0.1:${METRICS_PORT}/healthz`)).status;
  await running.prints(/Hanoi is running/);
  for (const [role, wait] of [
    ["worker", 0.5],
    ["bot", 0.5],
    ["worker", 1],
  ]) {
    process.kill(processOf(running, `main.js ${role}`).pid, "SIGKILL");
    await running.prints(new RegExp(`The ${role} process stopped. Starting it again in ${wait} s`));
    expect(await health()).toBe(503);
    await expect.poll(health).toBe(200);
  }
  expect(textOf(await system.member().run("/hanoi stats 3"))).toContain("**7** moves");
  const metrics = await (await fetch(`http://127.0.0.1:${METRICS_PORT}/metrics`)).text();
  expect(metrics).toMatch(/hanoi_acknowledge_seconds_count 1\n[\s\S]*hanoi_job_attempts_total/);
});

test("a rejected token gives one plain line, and no restart", async () => {
  const running = start({ ...system.discord.settings, DISCORD_TOKEN: "wrong", LOG_LEVEL: "warn" });
  expect(await running.exited).toBe(1);
  expect(running.output).toMatch(/^Discord rejected DISCORD_TOKEN[^\n]*\n$/);
  expect(system.refusals.splice(0)).toHaveLength(1);
});

test("a playground has its own folder and address, and keeps that until its port is busy", async () => {
  const HANOI_DATA_DIR = scratchFolder();
  const settings = { HANOI_DATA_DIR, REDIS_URL: "redis://127.0.0.1:9" };
  const visit = async () => {
    const running = start(settings);
    const [url] = await running.prints(ADDRESS);
    await running.stop();
    return { url, output: running.output };
  };

  // One on another folder takes the usual port, so this folder's address is one that must be remembered.
  const elsewhere = start();
  const [otherUrl] = await elsewhere.prints(ADDRESS);
  const both = [start(settings), start(settings)];
  const second = await Promise.race(both.map((running) => running.exited.then(() => running)));
  const first = both.find((running) => running !== second);
  const [url] = await first.prints(ADDRESS);
  expect(url).not.toBe(otherUrl);
  expect(["playground", "bot"].map((folder) => existsSync(join(HANOI_DATA_DIR, folder)))).toEqual([
    true,
    false,
  ]);
  expect([await second.exited, second.output.split("\n")[0]]).toEqual([
    1,
    `The playground is already running: ${url}`,
  ]);

  await Promise.all([elsewhere.stop(), first.stop("SIGKILL")]);
  expect((await visit()).url).toBe(url);

  const PORT = new URL(url).port;
  const server = createServer().listen(PORT, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");
  const refused = start({ HANOI_DATA_DIR, PORT });
  expect(await refused.exited).toBe(1);
  expect(refused.output).toMatch(/^PORT \d+ is in use[^\n]*\n$/);
  const moved = await visit();
  expect(moved.output).toContain(`start with PORT=${PORT}`);
  expect(await visit()).toEqual({ url: moved.url, output: expect.not.stringContaining("PORT=") });
});

test.each(["playground", "bot"])("a read-only %s folder that holds data is refused at once", async (name) => {
  const HANOI_DATA_DIR = scratchFolder();
  const folder = join(HANOI_DATA_DIR, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "redis.log"), "");
  chmodSync(folder, 0o500);
  onTestFinished(() => chmodSync(folder, 0o700));
  // Root can write anywhere, until it gives that up.
  const asUser = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];
  const settings = { HANOI_DATA_DIR, ...(name === "bot" && system.discord.settings) };
  const running = start(settings, { command: [...asUser, process.execPath, MAIN] });
  expect(await running.exited).toBe(1);
  expect(running.output).toMatch(/^[^\n]*\(EACCES\)\. Set HANOI_DATA_DIR[^\n]*\n$/);
});

test("killing `start` stops the bot and the worker, and the next takes Redis over; a copy of its folder restores all", async () => {
  const [original, copy] = [scratchFolder(), scratchFolder()];
  const member = system.member();
  const first = start({ ...system.discord.settings, HANOI_DATA_DIR: original });
  await first.prints(/Hanoi is running/);
  await member.press(await member.run("/hanoi play disks:1"), "A → C");
  const board = await member.press(await member.run("/hanoi play disks:3"), "A → C");
  const everything = descendantsOf(first.pid);
  await first.stop("SIGKILL");
  const second = start({ ...system.discord.settings, HANOI_DATA_DIR: original });
  await second.prints(/Hanoi is running/);
  expect(await second.stop()).toBe(0);
  await expect.poll(() => everything.filter(({ pid }) => isAlive(pid))).toEqual([]);

  execFileSync("cp", ["-a", join(original, "bot"), copy]);
  rmSync(original, { recursive: true });

  await start({ ...system.discord.settings, HANOI_DATA_DIR: copy }).prints(/Hanoi is running/);
  expect(textOf(await member.run("/hanoi leaderboard"))).toContain("**#1** of 1, with 100.");
  expect(codeBlockOf(await member.press(board, "A → B"))).toBe("A: 3\nB: 2\nC: 1");
});
