import type { Job, Worker } from "bullmq";
import { Counter, Histogram, type Registry } from "prom-client";
import type { JobOutcome } from "../platform/queue/processor.js";
import { SECONDS_BUCKETS } from "../platform/service/service.js";

export function measureJobs(registry: Registry, workers: readonly Worker[]): void {
  const timing = { labelNames: ["queue"], buckets: SECONDS_BUCKETS, registers: [registry] };
  const wait = new Histogram({
    ...timing,
    name: "hanoi_job_wait_seconds",
    help: "From when a job is due until it first starts",
  });
  const run = new Histogram({
    ...timing,
    name: "hanoi_job_run_seconds",
    help: "One attempt at a job, delivery included",
  });
  const attempts = new Counter({
    name: "hanoi_job_attempts_total",
    help: "Attempts at jobs, by outcome: answered, dropped, retried or failed",
    labelNames: ["queue", "outcome"],
    registers: [registry],
  });

  for (const worker of workers) {
    const queue = worker.name;
    const record = (job: Job | undefined, outcome: JobOutcome | "retried" | "failed"): void => {
      attempts.inc({ queue, outcome });
      if (!job?.processedOn) return;
      run.observe({ queue }, (Date.now() - job.processedOn) / 1000);
      const due = job.timestamp + (job.opts.delay ?? 0);
      if (job.attemptsStarted === 1) wait.observe({ queue }, Math.max(0, job.processedOn - due) / 1000);
    };
    attempts.inc({ queue, outcome: "failed" }, 0);
    worker.on("completed", record);
    worker.on("failed", (job) => record(job, job?.finishedOn ? "failed" : "retried"));
  }
}
