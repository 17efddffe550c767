import { REST } from "@discordjs/rest";
import { Events, Status } from "discord.js";
import { Delivery } from "../platform/discord/delivery.js";
import { download } from "../platform/discord/download.js";
import { restOptions } from "../platform/discord/rest.js";
import { Admission } from "../platform/queue/admission.js";
import { Queues } from "../platform/queue/queues.js";
import { followRedisClock } from "../platform/redis/clock.js";
import { answersPing, connect } from "../platform/redis/connect.js";
import type { Service, ServiceContext } from "../platform/service/service.js";
import { repeat, within } from "../platform/service/timing.js";
import { PULSE_INTERVAL_MS, pulse } from "../platform/store/outages.js";
import { watchDepartures } from "./departures.js";
import { createClient, logIn, REQUEST_TIMEOUT_MS } from "./gateway.js";
import { serveInteractions } from "./interactions.js";
import { botMetrics } from "./metrics.js";
import { Registration, registrationFault } from "./registration.js";
import { StandIn } from "./stand-in.js";
import { watchForNoWorker } from "./watchdog.js";

const REDIS_HEAD_START_MS = 500;
const STRAYS_HEAD_START_MS = 1000;
/** Less than it takes for an admitted request to count as abandoned. */
const UPLOAD_WITHIN_MS = 3000;

export async function startBot(token: string, context: ServiceContext): Promise<Service> {
  const { settings, redisUrl, log } = context;
  const store = connect(redisUrl, "impatient", log);
  const clock = followRedisClock(store);
  const queues = new Queues(store);
  const admission = new Admission(store, queues);
  const delivery = new Delivery(settings, store, REQUEST_TIMEOUT_MS);
  const client = createClient(settings);
  const drained = serveInteractions(client, store, {
    queues,
    admission,
    standIn: new StandIn({ settings, store, queues, delivery, log }),
    download: (file, maxBytes) => download(file.url, maxBytes, settings, UPLOAD_WITHIN_MS),
    log,
    metrics: botMetrics(context.metrics, queues),
  });
  client.on(Events.Error, (err) => log.error({ err }, "The Discord client failed"));
  client.on(Events.ShardReconnecting, (shard) => log.info({ shard }, "Reconnecting to the gateway"));

  await register(token, context);
  // The bot starts without Redis, too: it then tells users to try again.
  await within(REDIS_HEAD_START_MS, clock.isSet, undefined);
  const stopWatchingDepartures = watchDepartures(client, store, log);
  const { failure } = await logIn(client, token, context, store);
  const isConnected = (): boolean =>
    client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready);
  const stoppers = [
    clock.stop,
    stopWatchingDepartures,
    watchForNoWorker({ store, queues, admission, delivery, log }),
    // A pulse that fails is the outage that the next one records.
    repeat(
      PULSE_INTERVAL_MS,
      async () => (isConnected() ? pulse(store) : undefined),
      () => {},
    ),
  ];

  return {
    failure,
    isHealthy: async () => isConnected() && (await answersPing(store)),
    async stop() {
      for (const stop of stoppers) stop();
      await client.destroy();
      await drained();
      store.disconnect();
    },
  };
}

/** Before logging in, so that a wrong token or a refused command costs no login. */
async function register(token: string, { settings, log }: ServiceContext): Promise<void> {
  const rest = new REST(restOptions(settings, {})).setToken(token);
  try {
    const registration = await Registration.open(rest, settings.guildId);
    if ((settings.shard?.id ?? 0) > 0) return;
    log.info((await registration.update()) ? "Registered /hanoi" : "/hanoi is already registered");
    // One request a server, which a bot in many servers must not wait for.
    const removing = registration
      .removeStrays()
      .catch((err: unknown) => log.warn({ err }, "Could not look for a second /hanoi"));
    await within(STRAYS_HEAD_START_MS, removing, undefined);
  } catch (error) {
    throw registrationFault(error, settings.guildId);
  }
}
