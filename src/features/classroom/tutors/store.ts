import * as z from "zod";
import { keys } from "../../../keys.js";
import type { Store } from "../../../platform/store/store.js";
import { fromJson } from "../../../platform/store/transaction.js";

export async function loadTutorRole(store: Store, serverId: string): Promise<string | undefined> {
  return fromJson(z.string(), await store.get(keys.tutorRole(serverId)));
}

export async function saveTutorRole(
  store: Store,
  serverId: string,
  roleId: string | undefined,
): Promise<void> {
  const key = keys.tutorRole(serverId);
  await (roleId ? store.set(key, JSON.stringify(roleId)) : store.del(key));
}
