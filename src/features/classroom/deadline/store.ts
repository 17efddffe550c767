import * as z from "zod";
import { keys } from "../../../keys.js";
import type { Store } from "../../../platform/store/store.js";
import { fromJson } from "../../../platform/store/transaction.js";

export async function loadTimezone(store: Store, serverId: string): Promise<string | undefined> {
  return fromJson(z.string(), await store.get(keys.timezone(serverId)));
}

export async function saveTimezone(store: Store, serverId: string, timezone: string): Promise<void> {
  await store.set(keys.timezone(serverId), JSON.stringify(timezone));
}
