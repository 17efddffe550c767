// Redis's files hold deleted data until they are rewritten.

import { keys, LIFETIME } from "../../keys.js";
import { isRedisTrouble } from "../redis/connect.js";
import type { Log } from "../service/log.js";
import type { Store } from "./store.js";
import { Transaction } from "./transaction.js";

/** By then the job that asked, and its user's rate counter, have gone too. */
const WAIT_MS: number = LIFETIME.rateWindow + 2000;
/** However many ask, there is at most one rewrite in this time. */
const SPACING_MS = 15_000;

export function requestRewrite(store: Store): Promise<void> {
  const dueAt = SPACING_MS * Math.ceil((Date.now() + WAIT_MS) / SPACING_MS);
  return Transaction.run(store, async (transaction) => {
    transaction.makesRoom();
    transaction.write("ZADD", keys.rewrites(), dueAt, dueAt);
  });
}

export async function rewriteIfDue(store: Store, log: Log): Promise<void> {
  const now = Date.now();
  if ((await store.zcount(keys.rewrites(), 0, now)) === 0) return;
  const persistence = await store.info("persistence");
  // A rewrite that is under way may have begun before the deletion.
  if (/(aof_rewrite|rdb_bgsave)_in_progress:1/.test(persistence)) return;
  const hasLog = persistence.includes("aof_enabled:1");
  const hasSnapshot = !/^rdb_saves:0\b/m.test(persistence);
  try {
    if (hasLog) await store.bgrewriteaof();
    if (hasSnapshot || !hasLog) await store.bgsave("SCHEDULE");
  } catch (err) {
    if (isRedisTrouble(err, store)) throw err;
    log.warn({ err }, "Redis refused to rewrite its files, so deleted data stays in them until it next does");
  }
  await store.zremrangebyscore(keys.rewrites(), 0, now);
}
