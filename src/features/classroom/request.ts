// What every request about a class needs in the bot.
import type { ZodType } from "zod";
import type { BotRequest, BotResponse, Destination } from "../../platform/command/command.js";
import { unknownControl } from "../../platform/message/state.js";
import { type Cost, laneFor } from "../puzzle/lane.js";

export type Queued<Job> = Extract<BotResponse<Job>, { kind: "job" }>;

/** It runs a program, or reads a whole class. */
export const SLOW: Cost = { isAlwaysSlow: true };

/** A class's commands and messages exist only in servers. */
export function serverOf({ serverId }: BotRequest): string {
  if (serverId === undefined) throw unknownControl();
  return serverId;
}

export function queued<const Job>(job: Job, into: Destination, cost?: Cost): Queued<Job> {
  return { kind: "job", job, into, lane: laneFor(cost) };
}

/** The job that a button names by its action. One that this release does not know is refused. */
export function knownJob<Job>(schema: ZodType<Job>, fields: object): Job {
  const job = schema.safeParse(fields).data;
  if (job === undefined) throw unknownControl();
  return job;
}
