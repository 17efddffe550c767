// A thread for heavy jobs. One computes at a time, while others wait for Discord.

import { getPriority, setPriority } from "node:os";
import { parentPort, workerData } from "node:worker_threads";
import { findHandler } from "../../../commands/index.js";
import { Delivery } from "../../platform/discord/delivery.js";
import { TransientError } from "../../platform/discord/failure.js";
import { createProcessor } from "../../platform/queue/processor.js";
import { Queues } from "../../platform/queue/queues.js";
import { followRedisClock } from "../../platform/redis/clock.js";
import { connect } from "../../platform/redis/connect.js";
import { createLog } from "../../platform/service/log.js";
import type { ThreadData, ThreadNews, ThreadOrder } from "./protocol.js";

/** Enough for 24 MiB at 2 Mbit/s. */
const UPLOAD_TIMEOUT_MS = 120_000;
/** Small jobs go first, yet beside a busy process the thread still gets a quarter of a core. At 19 it gets 1.5%. */
const NICENESS = 5;
/** A job that holds more than this keeps its turn while it waits, which bounds the thread's memory. */
const LARGE_BYTES: number = 2 ** 20;

// On Linux this lowers the calling thread alone; elsewhere it would slow the whole worker.
if (process.platform === "linux") setPriority(Math.max(NICENESS, getPriority()));

const { settings, redisUrl }: ThreadData = workerData;
const store = connect(redisUrl, "patient");
const parts = {
  findHandler,
  settings,
  store,
  queues: new Queues(store),
  delivery: new Delivery(settings, store, UPLOAD_TIMEOUT_MS),
  log: createLog("worker", settings),
};
const tell = (news: ThreadNews): void => parentPort?.postMessage(news);

/** The job whose turn it is comes first. */
const line: { readonly number: number; begin(): void }[] = [];

function takeTurn(number: number): Promise<void> {
  return new Promise((begin) => {
    if (line.push({ number, begin }) === 1) callNext();
  });
}

function endTurn(): void {
  line.shift();
  callNext();
}

function callNext(): void {
  tell({ kind: "turn", number: line[0]?.number });
  line[0]?.begin();
}

async function run({ number, data }: ThreadOrder): Promise<void> {
  let wasLarge = false;
  async function whileWaiting<T>(bytes: number, wait: () => Promise<T>): Promise<T> {
    wasLarge ||= bytes > LARGE_BYTES;
    if (wasLarge) return wait();
    endTurn();
    return wait().finally(() => takeTurn(number));
  }

  await takeTurn(number);
  try {
    tell({ kind: "done", number, outcome: await createProcessor({ ...parts, whileWaiting })({ data }) });
  } catch (error) {
    const retryAfterMs = error instanceof TransientError ? error.retryAfterMs : undefined;
    tell({ kind: "failed", number, reason: (error as Error).message, retryAfterMs });
  }
  if (wasLarge) globalThis.gc?.();
  endTurn();
}

void followRedisClock(store).isSet.then(() => parentPort?.on("message", run));
