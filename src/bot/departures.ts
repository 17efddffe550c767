// Deletes a server's data once the bot has been out of it for long enough.

import {
  type APIInteraction,
  ApplicationIntegrationType,
  type Client,
  GatewayDispatchEvents,
  type GatewayGuildDeleteDispatchData,
  type GatewayReadyDispatchData,
  ShardClientUtil,
} from "discord.js";
import { forgetServer } from "../features/member/forget.js";
import { isRedisTrouble } from "../platform/redis/connect.js";
import type { Log } from "../platform/service/log.js";
import { repeat } from "../platform/service/timing.js";
import { requestRewrite } from "../platform/store/rewrite.js";
import { endCountdown, longLeftServers, noteServers, restartCountdown } from "../platform/store/servers.js";
import type { Store } from "../platform/store/store.js";

const CHECK_INTERVAL_MS = 60_000;

/** Call it before logging in. Gives the function that stops it. */
export function watchDepartures(client: Client, store: Store, log: Log): () => void {
  // discord.js's cache would keep a server that the bot lost while it was disconnected.
  const serversByShard = new Map<number, Set<string>>();
  const isOurs = (id: string): boolean =>
    serversByShard.has(ShardClientUtil.shardIdForGuildId(id, client.options.shardCount ?? 1));

  async function check(): Promise<void> {
    const present = new Set([...serversByShard.values()].flatMap((servers) => [...servers]));
    await noteServers(store, present, isOurs);
    for (const id of (await longLeftServers(store)).filter(isOurs)) {
      await forgetServer(store, id);
      await requestRewrite(store);
      await endCountdown(store, id);
      log.info("Deleted the data of a server that the bot has left");
    }
  }

  const report = (err: unknown): void => {
    if (!isRedisTrouble(err, store)) log.warn({ err }, "The list of servers could not be checked");
  };
  const checkNow = (): void => void check().catch(report);

  client.ws.on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shard) => {
    serversByShard.set(shard, new Set(guilds.map(({ id }) => id)));
    checkNow();
  });
  client.ws.on(GatewayDispatchEvents.GuildCreate, ({ id }: { id: string }, shard) => {
    if (serversByShard.get(shard)?.has(id)) return;
    serversByShard.get(shard)?.add(id);
    checkNow();
  });
  client.ws.on(
    GatewayDispatchEvents.GuildDelete,
    ({ id, unavailable }: GatewayGuildDeleteDispatchData, shard) => {
      // An unavailable server is in an outage.
      if (!unavailable && serversByShard.get(shard)?.delete(id)) checkNow();
    },
  );
  // The gateway says nothing when the app comes back without its bot.
  client.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction: APIInteraction, shard) => {
    const { guild_id: id, authorizing_integration_owners: installs } = interaction;
    if (!id || serversByShard.get(shard)?.has(id)) return;
    // Through one member's own install, the data stays only for as long as it is used.
    const note = ApplicationIntegrationType.GuildInstall in installs ? endCountdown : restartCountdown;
    note(store, id).catch(report);
  });
  return repeat(CHECK_INTERVAL_MS, check, report);
}
