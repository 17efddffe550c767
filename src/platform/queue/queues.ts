import { Queue } from "bullmq";
import { QUEUE_PREFIX } from "../../keys.js";
import type { Language } from "../language/language.js";
import type { Store } from "../store/store.js";
import { type Envelope, JOB_VERSION, sealEnvelope } from "./envelope.js";
import type { Lane } from "./lanes.js";

/** How many jobs may wait before new requests are turned away. */
export const QUEUE_BOUNDS: Readonly<Record<Lane, number>> = { quick: 5000, heavy: 500 };

const MOST_IDLE_JOBS = 2000;

/** An answer is tried for about half a minute; an apology, a timer or work that must not be lost, for a token's whole life. */
const ATTEMPTS = { answer: 8, lastResort: 40 };

/** Nothing reads BullMQ's event stream, which keeps 10,000 entries by default. */
const KEPT_EVENTS = 100;

export class Queues {
  readonly lanes: Readonly<Record<Lane, Queue>>;
  /** Heavy work that nobody waits for. It has no reply, and so no apology. */
  private readonly idle: Queue;

  constructor(connection: Store) {
    const open = (lane: Lane | "idle"): Queue =>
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
    this.idle = open("idle");
  }

  /** `kind` keeps apart the jobs of one interaction, and keeps BullMQ from seeing a bare number as an id. */
  async add(lane: Lane, envelope: Envelope, kind: string = "answer", delay: number = 0): Promise<void> {
    const attempts =
      envelope.reply && !envelope.apology && !envelope.outlivesReply ? ATTEMPTS.answer : ATTEMPTS.lastResort;
    await this.lanes[lane].add(envelope.command, sealEnvelope(envelope), {
      jobId: `${kind}-${envelope.id}`,
      attempts,
      delay,
    });
  }

  /** Where the worker is never idle, it is dropped. */
  async addIdle(envelope: Envelope): Promise<void> {
    if ((await this.idle.getWaitingCount()) >= MOST_IDLE_JOBS) return;
    const options = { jobId: `idle-${envelope.id}`, attempts: ATTEMPTS.answer, removeOnFail: true };
    await this.idle.add(envelope.command, sealEnvelope(envelope), options);
  }

  schedule(
    command: string,
    language: Language,
    { id, at, job }: { id: string; at: number; job: unknown },
  ): Promise<void> {
    return this.add(
      "quick",
      { version: JOB_VERSION, id, language, command, job },
      "timer",
      Math.max(0, at - Date.now()),
    );
  }
}
