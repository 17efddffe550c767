// Discord allows a bot 50 channel requests a second, from all of its processes together. Each request adds its
// share of that second to a backlog in Redis, and one that can be done without goes only when there is next to none.
import { keys, LIFETIME } from "../../keys.js";
import { isRedisFull } from "../redis/connect.js";
import type { Store } from "../store/store.js";

/** Reckoned at 40, since requests arrive in bunches, and one too many stops them all for a second. */
const MS_PER_REQUEST = 1000 / 40;
const SPARE_BACKLOG_MS = 100;

/**
 * KEYS: the time at which the backlog ends. ARGV: now, a request's share, the key's life, and the longest
 * backlog to join, if there is one. Gives 1 when the request has been added.
 */
const JOIN_BACKLOG = `
local now = tonumber(ARGV[1])
local backlog = math.max(0, (tonumber(redis.call("GET", KEYS[1])) or 0) - now)
if ARGV[4] and backlog > tonumber(ARGV[4]) then return 0 end
redis.call("SET", KEYS[1], string.format("%.0f", now + backlog + ARGV[2]), "PX", ARGV[3])
return 1`;

export async function noteChannelRequest(store: Store): Promise<void> {
  await joinBacklog(store).catch((error: unknown) => {
    // The request may be part of a deletion, which must work when Redis is full.
    if (!isRedisFull(error)) throw error;
  });
}

/** A yes takes a share, so that a crowd cannot all be told yes. The request takes another: spare ones get half the limit at most. */
export function hasRequestToSpare(store: Store): Promise<boolean> {
  return joinBacklog(store, SPARE_BACKLOG_MS);
}

async function joinBacklog(store: Store, ...longestMs: number[]): Promise<boolean> {
  const values = [Date.now(), MS_PER_REQUEST, LIFETIME.channelBacklog, ...longestMs];
  return (await store.eval(JOIN_BACKLOG, 1, keys.channelBacklog(), ...values)) === 1;
}
