import type { MinimalJob } from "bullmq";
import { TransientError } from "../platform/discord/failure.js";
import type { Admission } from "../platform/queue/admission.js";
import { expiryOf, hasExpired, openEnvelope } from "../platform/queue/envelope.js";
import { LANES } from "../platform/queue/lanes.js";
import type { Queues } from "../platform/queue/queues.js";
import type { Log } from "../platform/service/log.js";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 30_000;
const GIVE_UP = -1;

/** Doubles the wait each time, honours Discord's Retry-After, and never waits past the token's life. */
export function backoff(attemptsMade: number, _type?: string, error?: Error, job?: MinimalJob): number {
  const retryAfterMs = error instanceof TransientError ? error.retryAfterMs : 0;
  const wait = Math.max(retryAfterMs, Math.min(FIRST_RETRY_MS * 2 ** (attemptsMade - 1), LONGEST_RETRY_MS));
  const envelope = openEnvelope(job?.data);
  const expiresAt = envelope ? expiryOf(envelope) : 0;
  return Date.now() + wait < expiresAt ? Math.ceil(wait) : GIVE_UP;
}

/**
 * Trades each job that has failed for good for an apology. Reading them from Redis, and not from
 * an event, means that a worker which dies at this very moment leaves nobody waiting.
 */
export async function apologiseForFailures(queues: Queues, admission: Admission, log: Log): Promise<void> {
  for (const lane of LANES) {
    for (const job of await queues.lanes[lane].getFailed()) {
      const envelope = openEnvelope(job?.data);
      if (envelope) {
        log.error({ interaction: envelope.id, reason: job.failedReason }, "Gave up on a job");
        await admission.release(envelope);
        if (envelope.reply && !envelope.apology && !hasExpired(envelope)) {
          await queues.add("quick", { ...envelope, apology: true }, "apology");
        }
      }
      await job?.remove();
    }
  }
}
