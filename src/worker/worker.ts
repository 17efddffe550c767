import { setTimeout as sleep } from "node:timers/promises";
import { DelayedError, type Job, Worker, type WorkerOptions } from "bullmq";
import { findHandler } from "../../commands/index.js";
import { QUEUE_PREFIX } from "../keys.js";
import { Delivery } from "../platform/discord/delivery.js";
import { Admission } from "../platform/queue/admission.js";
import { type Envelope, openEnvelope } from "../platform/queue/envelope.js";
import type { JobOutcome } from "../platform/queue/processor.js";
import { createProcessor } from "../platform/queue/processor.js";
import { Queues } from "../platform/queue/queues.js";
import { followRedisClock } from "../platform/redis/clock.js";
import { answersPing, connect, isRedisTrouble } from "../platform/redis/connect.js";
import type { Service, ServiceContext } from "../platform/service/service.js";
import { repeat } from "../platform/service/timing.js";
import { beatHeart, HEARTBEAT_INTERVAL_MS } from "../platform/store/presence.js";
import { rewriteIfDue } from "../platform/store/rewrite.js";
import { apologiseForFailures, backoff } from "./failures.js";
import { HeavyPool, TooSlow } from "./heavy/pool.js";
import { measureJobs } from "./metrics.js";

/** Most jobs wait for Discord most of the time. Of the heavy ones, only two compute or hold large files at once. */
const CONCURRENCY = { quick: 200, heavy: 16 };
const REQUEST_TIMEOUT_MS = 10_000;
const SWEEP_INTERVAL_MS = 1000;
const NEXT_TURN_MS = 250;

export async function startWorker({ settings, redisUrl, log, metrics }: ServiceContext): Promise<Service> {
  const store = connect(redisUrl, "patient", log);
  const clock = followRedisClock(store);
  const queues = new Queues(store);
  const admission = new Admission(store, queues);
  const delivery = new Delivery(settings, store, REQUEST_TIMEOUT_MS);
  const report = (err: unknown): void => {
    // The connection has already logged an outage.
    if (!isRedisTrouble(err, store)) log.warn({ err }, "The queue reported an error");
  };

  const pool = new HeavyPool({ settings, redisUrl }, 1000 * settings.jobSeconds);
  const beingServed = new Set<string>();

  /** A person's jobs take one turn at a time. The others wait in Redis, where they hold no place of anyone else's. */
  async function takeTurn(job: Job, token?: string): Promise<JobOutcome> {
    const envelope = openEnvelope(job.data);
    if (!envelope) return "dropped";
    const person = envelope.memberId ?? envelope.id;
    if (beingServed.has(person)) {
      await job.moveToDelayed(Date.now() + NEXT_TURN_MS, token);
      throw new DelayedError();
    }
    beingServed.add(person);
    return runHeavy(envelope).finally(() => beingServed.delete(person));
  }

  async function runWhenIdle(job: Job): Promise<JobOutcome> {
    while (beingServed.size > 0) await sleep(NEXT_TURN_MS);
    const envelope = openEnvelope(job.data);
    return envelope ? runHeavy(envelope) : "dropped";
  }

  async function runHeavy(envelope: Envelope): Promise<JobOutcome> {
    const outcome = await pool.run(envelope).catch(async (error: unknown): Promise<JobOutcome> => {
      if (!(error instanceof TooSlow)) throw error;
      log.warn({ interaction: envelope.id, command: envelope.command }, "Stopped a job at its time limit");
      await queues.add("quick", { ...envelope, apology: true, stoppedAfter: settings.jobSeconds }, "apology");
      return "dropped";
    });
    await admission.release(envelope);
    return outcome;
  }

  const options: WorkerOptions = {
    connection: store,
    prefix: QUEUE_PREFIX,
    autorun: false,
    // A dead worker's jobs restart after about six seconds; BullMQ's defaults take a minute.
    lockDuration: 5000,
    stalledInterval: 2000,
    // A job survives two deaths of its worker. After a third it is taken to be the cause.
    maxStalledCount: 2,
    runRetryDelay: 500,
    settings: { backoffStrategy: backoff },
  };
  const runQuick = createProcessor({ findHandler, settings, store, queues, delivery, log });
  const workers = [
    new Worker("quick", runQuick, { ...options, concurrency: CONCURRENCY.quick }),
    new Worker("heavy", takeTurn, { ...options, concurrency: CONCURRENCY.heavy }),
    new Worker("idle", runWhenIdle, options),
  ];
  for (const worker of workers) {
    worker.on("error", report);
    clock.isSet.then(() => worker.run()).catch(report);
  }
  measureJobs(metrics, workers);

  async function sweep(): Promise<void> {
    await clock.isSet;
    await admission.recover();
    await apologiseForFailures(queues, admission, log);
    await rewriteIfDue(store, log);
  }
  const stopBeating = repeat(HEARTBEAT_INTERVAL_MS, () => beatHeart(store), report);
  const stopSweeping = repeat(SWEEP_INTERVAL_MS, sweep, report);

  return {
    isHealthy: async () => workers.every((worker) => worker.isRunning()) && (await answersPing(store)),
    async stop() {
      stopSweeping();
      // Without Redis, closing would wait for ever.
      if (await answersPing(store)) await Promise.all(workers.map((worker) => worker.close()));
      stopBeating();
      clock.stop();
      store.disconnect();
    },
  };
}
