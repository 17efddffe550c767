import { serveMonitor } from "../../platform/service/monitor.js";
import { type Environment, loadEnvironment, readSettings } from "../../platform/service/settings.js";
import type { Invocation } from "../invocation.js";
import { leaseRedis, stopRequested } from "./lifetime.js";
import { startOnlyPlayground } from "./playground.js";
import { Supervised } from "./supervised.js";
import { startText } from "./text.js";

/** What is meant for a real bot does not apply to the playground's. */
const PLAYGROUND_SETTINGS: Environment = {
  DISCORD_GUILD_ID: "",
  DISCORD_SHARD_ID: "",
  DISCORD_SHARD_COUNT: "",
};

export async function run({ language }: Invocation): Promise<void> {
  const t = startText[language];
  const environment = loadEnvironment();
  const settings = readSettings(environment);
  const playground = settings.discordToken ? undefined : await startOnlyPlayground(settings, language);
  let children: Supervised[] = [];
  await serveMonitor(settings, async () =>
    children.length > 0
      ? Promise.all(children.map((child) => child.report()))
      : [{ healthy: false, metrics: [] }],
  );
  if (playground && settings.redisUrl) console.error(t.ownRedis);
  const redis = await leaseRedis(settings, playground ? "playground" : "bot", language);
  const stopping = stopRequested();

  const env = {
    ...environment,
    ...(playground && {
      ...PLAYGROUND_SETTINGS,
      ...playground.discord.settings,
      LOG_LEVEL: environment.LOG_LEVEL || "warn",
    }),
    REDIS_URL: redis.url,
    // This process serves the metrics of both.
    METRICS_PORT: "",
  };
  children = [new Supervised("bot", env, language), new Supervised("worker", env, language)];
  void Promise.all(children.map((child) => child.ready)).then(() => {
    playground?.open();
    console.log(playground ? t.playground(playground.url) : t.live);
  });

  const exitCode = await Promise.race([
    stopping.then(() => 0),
    ...children.map((child) => child.gaveUp.then(() => 1)),
  ]);
  // The bot first, so that nothing is queued behind the worker's back; Redis last.
  for (const child of children) await child.stop();
  playground?.close();
  await redis.release();
  process.exit(exitCode);
}
