import { type JobsOptions, Queue } from "bullmq";
import { QUEUE_PREFIX } from "../../keys.js";
import type { Language } from "../language/language.js";
import type { Store } from "../store/store.js";
import { type Envelope, JOB_VERSION, sealEnvelope } from "./envelope.js";
import type { Lane } from "./lanes.js";

/** How many jobs may wait before new requests are turned away. */
export const QUEUE_BOUNDS: Readonly<Record<Lane, number>> = { quick: 5000, heavy: 500 };

/** An answer is tried for about half a minute; an apology, a timer or work that must not be lost, for a token's whole life. */
const ATTEMPTS = { answer: 8, lastResort: 40 };

/** Nothing reads BullMQ's event stream, which keeps 10,000 entries by default. */
const KEPT_EVENTS = 100;

export class Queues {
  readonly lanes: Readonly<Record<Lane, Queue>>;

  constructor(connection: Store) {
    const open = (lane: Lane): Queue =>
      new Queue(lane, {
        connection,
        prefix: QUEUE_PREFIX,
        // With both of these, `add` fails at once while Redis is away, and recovers by itself.
        skipWaitingForReady: true,
        skipVersionCheck: true,
        streams: { events: { maxLen: KEPT_EVENTS } },
        // A failed job stays until its apology is queued.
        defaultJobOptions: { removeOnComplete: true, removeOnFail: false, backoff: { type: "custom" } },
        // The connection logs its own outages.
      }).on("error", () => {});
    this.lanes = { quick: open("quick"), heavy: open("heavy") };
  }

  /** `kind` keeps apart the jobs of one interaction, and keeps BullMQ from seeing a bare number as an id. */
  async add(
    lane: Lane,
    envelope: Envelope,
    kind: string = "answer",
    when: Pick<JobsOptions, "delay" | "priority"> = {},
  ): Promise<void> {
    const attempts =
      envelope.reply && !envelope.apology && !envelope.outlivesReply ? ATTEMPTS.answer : ATTEMPTS.lastResort;
    await this.lanes[lane].add(envelope.command, sealEnvelope(envelope), {
      jobId: `${kind}-${envelope.id}`,
      attempts,
      ...when,
    });
  }

  schedule(
    command: string,
    language: Language,
    { id, at, job }: { id: string; at: number; job: unknown },
  ): Promise<void> {
    return this.add("quick", { version: JOB_VERSION, id, language, command, job }, "timer", {
      delay: Math.max(0, at - Date.now()),
    });
  }
}
