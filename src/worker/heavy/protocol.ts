// What the pool and its threads tell each other.

import type { JobOutcome } from "../../platform/queue/processor.js";
import type { ServiceContext } from "../../platform/service/service.js";

export type ThreadData = Pick<ServiceContext, "settings" | "redisUrl">;

export interface ThreadOrder {
  readonly number: number;
  readonly data: unknown;
}

export type ThreadNews =
  /** Whose turn it is to compute; nobody's when the thread is free for another job. */
  | { readonly kind: "turn"; readonly number: number | undefined }
  | { readonly kind: "done"; readonly number: number; readonly outcome: JobOutcome }
  /** Without `retryAfterMs`, trying again would not help. */
  | {
      readonly kind: "failed";
      readonly number: number;
      readonly reason: string;
      readonly retryAfterMs?: number;
    };
