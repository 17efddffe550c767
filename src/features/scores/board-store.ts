import * as z from "zod";
import { keys } from "../../keys.js";
import type { Forgetter } from "../../platform/store/forgetter.js";
import type { Store } from "../../platform/store/store.js";
import { fromJson, type Transaction } from "../../platform/store/transaction.js";
import type { Leaderboard, LeaderboardEntry } from "./leaderboard.js";

const WEEK_MS = 7 * 24 * 60 * 60_000;
const A_MONDAY = Date.UTC(1970, 0, 5);
const LISTED = 10;

/** Weeks begin on Monday at 00:00 UTC. */
function endOfWeek(now: number): number {
  return A_MONDAY + WEEK_MS * (Math.floor((now - A_MONDAY) / WEEK_MS) + 1);
}

function boardKeys(serverId: string): [week: string, allTime: string] {
  return [keys.weekBoard(serverId, endOfWeek(Date.now())), keys.allTimeBoard(serverId)];
}

export function addPoints(
  transaction: Transaction,
  serverId: string,
  { id, name, points }: LeaderboardEntry & { id: string },
): void {
  if (points === 0) return;
  const endsAt = endOfWeek(Date.now());
  const week = keys.weekBoard(serverId, endsAt);
  for (const key of [week, keys.allTimeBoard(serverId)]) transaction.write("ZINCRBY", key, points, id);
  transaction.write("PEXPIREAT", week, endsAt);
  transaction.setField(keys.boardNames(serverId), id, name);
  transaction.write("SADD", keys.memberServers(id), serverId);
}

export async function resetBoards(store: Store, serverId: string): Promise<void> {
  await store
    .multi()
    .del(...boardKeys(serverId), keys.boardNames(serverId))
    .incr(keys.boardResets(serverId))
    .exec();
}

export async function loadBoards(
  store: Store,
  serverId: string,
  memberId: string,
): Promise<{ week: Leaderboard; allTime: Leaderboard }> {
  async function load(key: string): Promise<Leaderboard> {
    const [ids, size, own] = await Promise.all([
      store.zrevrange(key, 0, LISTED - 1),
      store.zcard(key),
      store.zscore(key, memberId),
    ]);
    const entry = async (id: string): Promise<LeaderboardEntry> => {
      const [name, points] = await Promise.all([
        store.hget(keys.boardNames(serverId), id),
        store.zscore(key, id),
      ]);
      return { name: fromJson(z.string(), name) ?? "", points: Number(points) };
    };
    return {
      top: await Promise.all(ids.map(entry)),
      size,
      own:
        own === null
          ? undefined
          : { rank: 1 + (await store.zcount(key, `(${own}`, "+inf")), points: Number(own) },
    };
  }
  const [week, allTime] = boardKeys(serverId);
  return { week: await load(week), allTime: await load(allTime) };
}

/** The ids of those who have points in the server. */
export function scorersIn(store: Store, serverId: string): Promise<string[]> {
  return store.hkeys(keys.boardNames(serverId));
}

export const forgetBoards: Forgetter = {
  async member(transaction, id) {
    for (const serverId of await transaction.store.smembers(keys.memberServers(id))) {
      for (const key of boardKeys(serverId)) transaction.write("ZREM", key, id);
      transaction.write("HDEL", keys.boardNames(serverId), id);
    }
    transaction.write("DEL", keys.memberServers(id));
  },
  async server(transaction, serverId) {
    for (const id of await scorersIn(transaction.store, serverId))
      transaction.write("SREM", keys.memberServers(id), serverId);
    transaction.write("DEL", ...boardKeys(serverId), keys.boardNames(serverId), keys.boardResets(serverId));
  },
};
