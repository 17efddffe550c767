import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { connect } from "../../dist/src/platform/redis/connect.js";
import { keepPrivateRedis } from "../../dist/src/platform/redis/private-server.js";
import { hanoi, isAlive, scratchFolder } from "../support/program.js";

const keep = (folder) => keepPrivateRedis(folder, () => {});
const pidIn = (folder) => Number(readFileSync(join(folder, "redis.pid"), "utf8"));

async function ask({ url }, ...command) {
  const redis = connect(url, "patient");
  return redis.call(...command).finally(() => redis.disconnect());
}

test("it is private and durable, and its data outlives it", async () => {
  const folder = scratchFolder();
  const first = await keep(folder);
  for (const [name, value] of Object.entries({
    port: "0",
    appendonly: "yes",
    "maxmemory-policy": "noeviction",
  })) {
    expect(await ask(first, "CONFIG", "GET", name)).toEqual([name, value]);
  }
  expect([folder, join(folder, "redis.sock")].map((path) => statSync(path).mode & 0o077)).toEqual([0, 0]);
  await ask(first, "SET", "kept", "yes");
  const pid = pidIn(folder);
  await first.release();
  await expect.poll(() => isAlive(pid)).toBe(false);

  const second = await keep(folder);
  expect(await ask(second, "GET", "kept")).toBe("yes");
  await second.release();
});

test("two users who start at once share one server, and the last to leave stops it", async () => {
  const folder = scratchFolder();
  const [one, other] = await Promise.all([keep(folder), keep(folder)]);
  expect(readFileSync(join(folder, "redis.log"), "utf8").match(/is starting/g)).toHaveLength(1);
  const pid = pidIn(folder);
  await one.release();
  expect(await ask(other, "PING")).toBe("PONG");
  await other.release();
  await expect.poll(() => isAlive(pid)).toBe(false);
});

test("a killed server comes back with its data, also in a folder with a long, odd name", async () => {
  const folder = join(scratchFolder(), "汉诺塔 data ".repeat(10).trim());
  const lease = await keep(folder);
  await ask(lease, "SET", "kept", "yes");
  const pid = pidIn(folder);
  process.kill(pid, "SIGKILL");
  expect(await ask(lease, "GET", "kept")).toBe("yes");
  expect(pidIn(folder)).not.toBe(pid);
  await lease.release();
});

test("a data folder that cannot be used is named, with the fix", async () => {
  const file = join(scratchFolder(), "file");
  writeFileSync(file, "");
  await expect(keep(join(file, "data"))).rejects.toThrow("Set HANOI_DATA_DIR");
});

test("with no way to fetch Redis, the one command for this system is printed", () => {
  const home = scratchFolder();
  mkdirSync(join(home, "bin"));
  writeFileSync(join(home, "bin/pacman"), "#!/bin/sh\n", { mode: 0o755 });
  const { status, stderr } = hanoi("worker", {
    env: { PATH: join(home, "bin"), HOME: home, XDG_CACHE_HOME: undefined },
  });
  expect([status, stderr]).toEqual([
    1,
    "Redis is needed and could not be fetched. Run this, then try again: sudo pacman -S valkey\n",
  ]);
});
