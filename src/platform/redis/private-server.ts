import { spawn } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Redis } from "ioredis";
import { ExplainedError, serviceError } from "../errors.js";
import { pick, type Translated } from "../language/language.js";
import { repeat, within } from "../service/timing.js";
import { obtainRedisServer } from "./binary.js";
import { connect } from "./connect.js";
import { withDataFolder, withFolderLock } from "./lock.js";
import { isListening, socketPath } from "./socket.js";
import { redisText } from "./text.js";

const KEEPER_CHANNEL = "hanoi-keepers";
const WATCH_INTERVAL_MS = 500;
const READY_WAIT_MS = 10_000;

export interface RedisLease {
  readonly url: string;
  /** Stops the server, unless another process still uses it. */
  release(): Promise<void>;
}

export function privateRedisUrl(folder: string): string {
  return `unix:${socketPath(folder, "redis")}`;
}

/**
 * Keeps a redis-server running on `folder`, reachable only through a socket of this user's. One that
 * is already there, shared or left by a crash, is adopted; one that dies is started again.
 */
export async function keepPrivateRedis(folder: string, say: (text: Translated) => void): Promise<RedisLease> {
  const url = privateRedisUrl(folder);
  const socket = socketPath(folder, "redis");
  const program = await obtainRedisServer(say);
  const ensureRunning = (): Promise<void> =>
    withDataFolder(folder, async () => {
      if (!(await isListening(socket))) await launch(program, folder, socket);
    });

  await ensureRunning();
  // Every user of the server subscribes here, so Redis itself counts those that are still alive.
  const keeper = connect(url, "patient");
  await within(READY_WAIT_MS, keeper.subscribe(KEEPER_CHANNEL), undefined);
  let reviving = Promise.resolve();
  const stopWatching = repeat(
    WATCH_INTERVAL_MS,
    async () => {
      if (keeper.status === "ready" || (await isListening(socket))) return;
      say(pick(redisText, (t) => t.restarting));
      reviving = ensureRunning();
      await reviving;
    },
    (error) => error instanceof ExplainedError && say(error.text),
  );

  return {
    url,
    async release() {
      stopWatching();
      await reviving.catch(() => undefined);
      await withFolderLock(folder, () => shutDownIfLast(keeper, url, socket));
    },
  };
}

async function launch(program: string, folder: string, socket: string): Promise<void> {
  const logFile = join(folder, "redis.log");
  const options = {
    port: "0",
    unixsocket: socket,
    unixsocketperm: "600",
    dir: folder,
    logfile: logFile,
    pidfile: join(folder, "redis.pid"),
    save: "",
    appendonly: "yes",
    // With `everysec`, a crash can lose answers that were already acknowledged.
    appendfsync: "always",
    "maxmemory-policy": "noeviction",
  };
  chmodSync(folder, 0o700);
  const args = Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]);
  // Detached, so that Ctrl-C does not reach it before the bot and the worker have finished.
  const server = spawn(program, args, { detached: true, stdio: "ignore" });
  server.unref();
  while (!(await isListening(socket))) {
    if (server.exitCode !== null || server.signalCode !== null)
      throw serviceError(redisText, (t) => t.didNotStart(logFile));
    await sleep(20);
  }
}

async function shutDownIfLast(keeper: Redis, url: string, socket: string): Promise<void> {
  await within(1000, keeper.unsubscribe(), undefined).catch(() => undefined);
  keeper.disconnect();
  const redis = connect(url, "once");
  try {
    await redis.connect();
    const [, keepers] = await redis.pubsub("NUMSUB", KEEPER_CHANNEL);
    if (Number(keepers) > 0) return;
    // The server hangs up in place of answering.
    await redis.shutdown().catch(() => undefined);
    for (let tries = 0; tries < 250 && (await isListening(socket)); tries++) await sleep(20);
  } catch {
    // It is already gone, or frozen; the next start adopts or replaces it.
  } finally {
    redis.disconnect();
  }
}
