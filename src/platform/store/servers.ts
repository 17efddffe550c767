// Which servers the bot has been removed from. One that it was never in, with only user installs, is not among them.

import { keys } from "../../keys.js";
import type { Store } from "./store.js";
import { Transaction } from "./transaction.js";

const KEPT_AFTER_LEAVING_MS: number = 30 * 24 * 60 * 60_000;

/** `present` has the servers in an outage too. Only those that pass `isOurs` can be missed: the rest are other shards'. */
export async function noteServers(
  store: Store,
  present: ReadonlySet<string>,
  isOurs: (id: string) => boolean,
): Promise<void> {
  const known = new Set(await store.smembers(keys.joinedServers()));
  await Transaction.run(store, async (transaction) => {
    for (const id of [...present].filter((it) => !known.has(it))) {
      transaction.write("SADD", keys.joinedServers(), id);
      transaction.write("ZREM", keys.leftServers(), id);
    }
    for (const id of [...known].filter((it) => isOurs(it) && !present.has(it))) {
      transaction.write("SREM", keys.joinedServers(), id);
      transaction.write("ZADD", keys.leftServers(), Date.now(), id);
    }
  });
}

export function longLeftServers(store: Store): Promise<string[]> {
  return store.zrangebyscore(keys.leftServers(), 0, Date.now() - KEPT_AFTER_LEAVING_MS);
}

export async function restartCountdown(store: Store, id: string): Promise<void> {
  await store.zadd(keys.leftServers(), "XX", Date.now(), id);
}

export async function endCountdown(store: Store, id: string): Promise<void> {
  await store.zrem(keys.leftServers(), id);
}
