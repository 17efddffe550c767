import { UnrecoverableError } from "bullmq";
import type { Handler, Work } from "../command/command.js";
import { hasRequestToSpare } from "../discord/channel-budget.js";
import type { Delivery } from "../discord/delivery.js";
import { DownloadInterrupted, download } from "../discord/download.js";
import { GoneError, TransientError } from "../discord/failure.js";
import { Refusal } from "../errors.js";
import type { Message } from "../message/message.js";
import { unknownControl } from "../message/state.js";
import { deliveryText } from "../message/text.js";
import { isRedisTrouble } from "../redis/connect.js";
import type { Log } from "../service/log.js";
import type { Settings } from "../service/settings.js";
import type { Store } from "../store/store.js";
import { type Envelope, hasExpired, JOB_VERSION, openEnvelope } from "./envelope.js";
import type { Queues } from "./queues.js";

export type JobOutcome = "answered" | "dropped";

export type Processor = (job: { readonly data: unknown }) => Promise<JobOutcome>;

export interface ProcessorParts {
  readonly findHandler: (name: string) => Handler | undefined;
  readonly settings: Settings;
  readonly store: Store;
  readonly queues: Queues;
  readonly delivery: Delivery;
  readonly log: Log;
  /** Wraps each wait for Discord, with the bytes that the job holds meanwhile. */
  readonly whileWaiting?: <T>(bytes: number, wait: () => Promise<T>) => Promise<T>;
}

/** Runs a job and delivers its answer. It throws to ask for a retry or, unrecoverably, for an apology. */
export function createProcessor(parts: ProcessorParts): Processor {
  return async ({ data }) => {
    const envelope = openEnvelope(data);
    if (!envelope || hasExpired(envelope)) return "dropped";
    const log = parts.log.child({ interaction: envelope.id, command: envelope.command });
    try {
      await answer(envelope, parts);
      log.info(envelope.apology ? "Apologised" : "Answered");
      return "answered";
    } catch (error) {
      const reason = (error as Error).message;
      if (error instanceof GoneError) {
        log.info({ reason }, "Dropped: nowhere to answer");
        return "dropped";
      }
      if (error instanceof TransientError || isRedisTrouble(error, parts.store)) {
        log.warn({ reason }, "An attempt failed");
        throw error instanceof TransientError ? error : new TransientError(reason);
      }
      log.error({ err: error }, "A job failed");
      throw new UnrecoverableError(reason);
    }
  };
}

async function answer(envelope: Envelope, parts: ProcessorParts): Promise<void> {
  const { reply, language } = envelope;
  const notify = async (text: string): Promise<void> => reply && parts.delivery.notify(reply, text);
  if (envelope.isUnconfirmed && !envelope.apology) await requireAccepted(envelope, parts.delivery);
  try {
    const worker = envelope.version === JOB_VERSION ? parts.findHandler(envelope.command)?.worker : undefined;
    const job = worker?.job.safeParse(envelope.job);
    const work = workFor(envelope, parts);
    if (envelope.apology) {
      const lastWord = job?.success ? await worker?.giveUp?.(job.data, work) : undefined;
      return void (await (lastWord ? work.reply(lastWord) : notify(apologyFor(envelope))));
    }
    if (!worker || !job?.success) throw unknownControl();
    const message = await worker.run(job.data, work);
    if (message) await work.reply(message);
  } catch (error) {
    if (error instanceof DownloadInterrupted && envelope.outlivesReply)
      throw new TransientError("A download was interrupted");
    const text = error instanceof Refusal || error instanceof GoneError ? error.text : undefined;
    if (!text) throw error;
    await notify(text[language]);
  }
}

function apologyFor({ id, language, stoppedAfter }: Envelope): string {
  const t = deliveryText[language];
  return stoppedAfter ? t.tooSlow(stoppedAfter) : t.apology(id);
}

/** Throws a GoneError unless the request's user saw it being taken on. */
async function requireAccepted(
  { reply, language, outlivesReply }: Envelope,
  delivery: Delivery,
): Promise<void> {
  // Once Discord can no longer be asked, work that must not be lost gets the benefit of the doubt.
  if (!reply || (outlivesReply && reply.expiresAt <= Date.now())) return;
  // Redis can store an admission and die before it says so.
  if ((await delivery.contentOf(reply)) === deliveryText[language].unavailable)
    throw new GoneError("Its user was told to try again");
}

function workFor(envelope: Envelope, parts: ProcessorParts): Work {
  const { reply, language, command, memberId } = envelope;
  const { settings, store, queues, delivery, whileWaiting = (_, wait) => wait() } = parts;
  const following = { version: JOB_VERSION, id: envelope.id, language, command, memberId };
  return {
    language,
    store,
    reply: async (message) =>
      reply && whileWaiting(bytesOf(message), () => delivery.reply(reply, message, memberId)),
    post: (channelId, nonce, message) => delivery.post(channelId, nonce, message),
    edit: (channelId, messageId, message) => delivery.edit(channelId, messageId, message),
    hasRequestToSpare: () => hasRequestToSpare(store),
    download: (file, maxBytes) => whileWaiting(file.size, () => download(file.url, maxBytes, settings)),
    tell: async (text) => reply && delivery.notify({ ...reply, inPlace: true }, text),
    continueIn: (lane, job, step = "next") => {
      // What this job has replied stays, should the next end in an apology.
      const shown = reply && { ...reply, inPlace: true };
      return queues.add(lane, { ...following, reply: shown, job, outlivesReply: true }, step);
    },
    whenIdle: (job) => queues.addIdle({ ...following, job }),
    schedule: (timer) => queues.schedule(command, language, timer),
  };
}

function bytesOf({ files = [] }: Message): number {
  if (files === "keep") return 0;
  return files.reduce((sum, { data }) => sum + (data instanceof Blob ? data.size : data.length), 0);
}
