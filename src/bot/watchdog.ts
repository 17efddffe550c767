import type { Job } from "bullmq";
import type { Delivery } from "../platform/discord/delivery.js";
import { deliveryText } from "../platform/message/text.js";
import type { Admission } from "../platform/queue/admission.js";
import { hasExpired, openEnvelope } from "../platform/queue/envelope.js";
import type { Lane } from "../platform/queue/lanes.js";
import { LANES } from "../platform/queue/lanes.js";
import type { Queues } from "../platform/queue/queues.js";
import type { Log } from "../platform/service/log.js";
import { repeat } from "../platform/service/timing.js";
import { claimNoWorkerNotice, HEARTBEAT_INTERVAL_MS, isWorkerAlive } from "../platform/store/presence.js";
import type { Store } from "../platform/store/store.js";

/** More than one, since a live worker needs a moment to be seen after Redis restarts. */
const MISSES_BEFORE_TELLING = 2;
const NOTICES_AT_ONCE = 50;

interface WatchdogParts {
  readonly store: Store;
  readonly queues: Queues;
  readonly admission: Admission;
  readonly delivery: Delivery;
  readonly log: Log;
}

/** While no worker is alive, tells the users who wait and deletes the jobs whose tokens have expired. */
export function watchForNoWorker({ store, queues, admission, delivery, log }: WatchdogParts): () => void {
  let misses = 0;

  async function attend(lane: Lane, job: Job | undefined): Promise<void> {
    const envelope = openEnvelope(job?.data);
    if (!job || !envelope?.reply) return;
    if (hasExpired(envelope)) return job.remove();
    if (!(await claimNoWorkerNotice(store, envelope.id))) return;
    const t = deliveryText[envelope.language];
    await delivery.notify(envelope.reply, envelope.lacksUpload ? t.notFetched : t.noWorker);
    // A worker that has just come back may have answered first, and the notice then covers its answer.
    if (!envelope.reply.inPlace && (await isWorkerAlive(store))) await queues.add(lane, envelope, "again");
  }

  async function check(): Promise<void> {
    misses = (await isWorkerAlive(store)) ? 0 : misses + 1;
    if (misses < MISSES_BEFORE_TELLING) return;
    if (misses === MISSES_BEFORE_TELLING) log.warn("No worker is alive; start one with `hanoi worker`");
    await admission.recover();
    for (const lane of LANES) {
      const jobs = await queues.lanes[lane].getJobs(["wait", "active", "delayed", "failed"]);
      while (jobs.length > 0)
        await Promise.allSettled(jobs.splice(0, NOTICES_AT_ONCE).map((job) => attend(lane, job)));
    }
  }

  return repeat(HEARTBEAT_INTERVAL_MS, check, () => {
    // Redis is away, which says nothing about the workers.
    misses = 0;
  });
}
