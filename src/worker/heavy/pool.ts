// Heavy jobs run in threads, so that they never block a small one or a lock's renewal, and can be stopped.

import { Worker } from "node:worker_threads";
import { UnrecoverableError } from "bullmq";
import { TransientError } from "../../platform/discord/failure.js";
import type { JobOutcome } from "../../platform/queue/processor.js";
import type { ThreadData, ThreadNews, ThreadOrder } from "./protocol.js";

const THREADS = 2;
const CHECK_INTERVAL_MS = 250;

/** Small young generations keep the worker small. A job that needs more memory than this ends in an apology. */
const HEAP_LIMITS = { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 512 };

/** A job has computed for longer than it may. */
export class TooSlow extends Error {}

interface PendingOrder extends ThreadOrder {
  resolve(outcome: JobOutcome): void;
  reject(error: Error): void;
}

export class HeavyPool {
  private readonly threads = new Set<Thread>();
  private readonly waiting: PendingOrder[] = [];
  private orders = 0;

  constructor(
    private readonly data: ThreadData,
    private readonly limitMs: number,
  ) {}

  run(data: unknown): Promise<JobOutcome> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ number: this.orders++, data, resolve, reject });
      this.handOut();
    });
  }

  /** A thread is shared only when no other can be had, since a long turn stalls its other jobs' transfers. */
  private handOut(): void {
    for (const thread of this.threads) if (thread.hasEnded) this.threads.delete(thread);
    for (let [task] = this.waiting; task; [task] = this.waiting) {
      const free = [...this.threads].filter(({ isFree }) => isFree);
      const thread = free.find(({ isIdle }) => isIdle) ?? this.spawn() ?? free[0];
      if (!thread) return;
      this.waiting.shift();
      thread.give(task);
    }
  }

  private spawn(): Thread | undefined {
    if (this.threads.size >= THREADS) return undefined;
    const thread = new Thread(this.data, this.limitMs, () => this.handOut());
    this.threads.add(thread);
    return thread;
  }
}

class Thread {
  isFree = true;
  hasEnded = false;
  private readonly worker: Worker;
  private readonly tasks = new Map<number, PendingOrder>();
  private turn: { readonly number: number; readonly activeMs: number } | undefined;
  private readonly watch: NodeJS.Timeout;

  constructor(
    workerData: ThreadData,
    limitMs: number,
    private readonly onChange: () => void,
  ) {
    this.worker = new Worker(new URL("./thread.js", import.meta.url), {
      workerData,
      resourceLimits: HEAP_LIMITS,
    })
      .on("message", (news: ThreadNews) => this.hear(news))
      .on("error", (error: Error) => this.end(new UnrecoverableError(error.message)));
    this.watch = setInterval(() => {
      if (this.turn && this.activeMs() - this.turn.activeMs > limitMs) this.end(new TooSlow());
    }, CHECK_INTERVAL_MS);
  }

  get isIdle(): boolean {
    return this.tasks.size === 0;
  }

  give(task: PendingOrder): void {
    const { number, data } = task;
    this.isFree = false;
    this.tasks.set(number, task);
    this.worker.postMessage({ number, data } satisfies ThreadOrder);
  }

  private hear(news: ThreadNews): void {
    if (this.hasEnded) return;
    if (news.kind === "turn") {
      this.isFree = news.number === undefined;
      this.turn = news.number === undefined ? undefined : { number: news.number, activeMs: this.activeMs() };
      this.onChange();
      return;
    }
    const task = this.tasks.get(news.number);
    this.tasks.delete(news.number);
    if (news.kind === "done") task?.resolve(news.outcome);
    else if (news.retryAfterMs === undefined) task?.reject(new UnrecoverableError(news.reason));
    else task?.reject(new TransientError(news.reason, news.retryAfterMs));
  }

  /** Waiting for Redis or Discord does not count. */
  private activeMs(): number {
    return this.worker.performance.eventLoopUtilization().active;
  }

  /** The job whose turn it was takes the blame, and the others are tried again. */
  private end(error: Error): void {
    this.hasEnded = true;
    clearInterval(this.watch);
    void this.worker.terminate();
    for (const [number, task] of this.tasks)
      task.reject(
        number === this.turn?.number ? error : new TransientError(`Its thread was stopped: ${error.message}`),
      );
    this.onChange();
  }
}
