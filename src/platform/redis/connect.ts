import { Redis, type RedisOptions } from "ioredis";
import type { Log } from "../service/log.js";
import { within } from "../service/timing.js";

const RECONNECT_MS = 250;
/** Leaves time to say "try again" within Discord's three seconds. */
const IMPATIENT_TIMEOUT_MS = 1800;

const MANNERS = {
  /** For the bot: a command fails rather than waits. */
  impatient: {
    enableOfflineQueue: false,
    commandTimeout: IMPATIENT_TIMEOUT_MS,
    autoResendUnfulfilledCommands: false,
  },
  /** For the worker, as BullMQ requires: a command waits until Redis is back. */
  patient: { maxRetriesPerRequest: null },
  /** For one question: no reconnecting. Call `connect` first. */
  once: { lazyConnect: true, retryStrategy: () => null, connectTimeout: 3000, commandTimeout: 3000 },
} satisfies Record<string, RedisOptions>;

/** Takes `redis://`, `rediss://` or `unix:/path`. With a log, each outage is reported once. */
export function connect(url: string, manner: keyof typeof MANNERS, log?: Log): Redis {
  const options = { retryStrategy: () => RECONNECT_MS, ...MANNERS[manner] };
  const redis = url.startsWith("unix:")
    ? new Redis({ ...options, path: url.replace(/^unix:(\/\/)?/, "") })
    : new Redis(url, options);
  let down = false;
  redis.on("error", (error: Error) => {
    if (!down)
      log?.warn(
        { reason: error.message },
        "Redis cannot be reached; check that it runs and that REDIS_URL is right",
      );
    down = true;
  });
  redis.on("ready", () => {
    if (down) log?.warn("Redis is back");
    down = false;
  });
  return redis;
}

export async function answersPing(redis: Redis): Promise<boolean> {
  if (redis.status !== "ready") return false;
  const answered = redis.ping().then(
    () => true,
    () => false,
  );
  return within(IMPATIENT_TIMEOUT_MS, answered, false);
}

export function isRedisFull(error: unknown): boolean {
  return error instanceof Error && /\bOOM /.test(error.message);
}

/** Whether an error comes from Redis being away, frozen, loading or full, and not from a bug. */
export function isRedisTrouble(error: unknown, redis: Redis): boolean {
  const passing = /^(Command timed out|Stream isn't writeable|Connection is closed|LOADING|READONLY|MISCONF)/;
  return (
    redis.status !== "ready" || isRedisFull(error) || (error instanceof Error && passing.test(error.message))
  );
}
