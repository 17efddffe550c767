import { collectDefaultMetrics, Registry } from "prom-client";
import { Refusal, SetupError } from "../../platform/errors.js";
import type { Language } from "../../platform/language/language.js";
import { createLog } from "../../platform/service/log.js";
import { tuneHeap } from "../../platform/service/memory.js";
import { type HealthReport, serveMonitor } from "../../platform/service/monitor.js";
import type { Service, ServiceContext } from "../../platform/service/service.js";
import type { Settings } from "../../platform/service/settings.js";
import { within } from "../../platform/service/timing.js";
import { type ChildMessage, leaseRedis, STOP_DEADLINE_MS, stopRequested } from "./lifetime.js";

/** Runs the bot or a worker as this process, until it is told to stop. */
export async function host(
  role: string,
  start: (context: ServiceContext) => Promise<Service>,
  settings: Settings,
  language: Language,
): Promise<void> {
  tuneHeap();
  const stopping = stopRequested();
  const log = createLog(role, settings);
  // Node's own handlers would print the whole error, and with it any token in its URL.
  process.on("unhandledRejection", (err) => log.error({ err }, "Unhandled rejection"));
  process.on("uncaughtException", (err) => {
    log.fatal({ err }, "Uncaught exception");
    process.exit(1);
  });
  const metrics = new Registry();

  let service: Service | undefined;
  const report = async (): Promise<HealthReport> => {
    // Not before they are asked for, since they wake an idle process a hundred times a second.
    if (!metrics.getSingleMetric("nodejs_version_info"))
      collectDefaultMetrics({ register: metrics, labels: { role } });
    const [healthy = false, values] = await Promise.all([service?.isHealthy(), metrics.getMetricsAsJSON()]);
    return { healthy, metrics: values };
  };
  process.on("message", async () => tellParent({ kind: "report", report: await report() }));
  await serveMonitor(settings, async () => [await report()]);

  const redis = await leaseRedis(settings, "bot", language);
  try {
    service =
      (await Promise.race([start({ settings, redisUrl: redis.url, log, metrics }), stopping])) ?? undefined;
    if (service) {
      log.info("Ready");
      await tellParent({ kind: "ready" });
      await Promise.race([stopping, service.failure ?? stopping]);
      const finished = await within(
        STOP_DEADLINE_MS,
        service.stop().then(() => true),
        false,
      );
      log.info(finished ? "Stopped" : "Stopped at the deadline, with work unfinished");
    }
  } catch (error) {
    if (error instanceof SetupError || error instanceof Refusal) await tellParent({ kind: "hopeless" });
    throw error;
  } finally {
    await redis.release();
  }
  process.exit(0);
}

function tellParent(message: ChildMessage): Promise<void> {
  return new Promise((resolve) => (process.send ? process.send(message, () => resolve()) : resolve()));
}
