import * as z from "zod";
import type { Timer } from "../../platform/command/command.js";
import { eventSchema } from "./advance.js";
import { placeSchema, type Quiz, type QuizPlace, setupSchema } from "./quiz.js";

/** However many answer, the count on a question is edited at most this often. */
const EVERY_MS = { refresh: 2000, tidy: 10_000 } as const;
/** A timer can fire a moment early, and must not then ask for itself again. */
const SOONEST_MS = 100;

const eventJobSchema = z.object({
  id: z.string(),
  event: eventSchema,
  /** The button was on a private message, and not on the quiz's own. */
  isRemote: z.boolean().optional(),
});

export const jobSchema = z.union([
  eventJobSchema,
  z.object({ setup: setupSchema }),
  z.object({ reportOf: z.string() }),
  z.object({ copyOf: placeSchema }),
  z.object({ resultIn: z.string(), memberId: z.string() }),
]);

export type EventJob = z.output<typeof eventJobSchema>;
export type QuizJob = z.output<typeof jobSchema>;

export function timeoutTimer({ id, index, until }: Quiz): Timer<EventJob> {
  return { id: `${id}-${index}-${until}`, at: until, job: { id, event: { kind: "timeout", index, until } } };
}

/** Equal for all who ask within one period. Each quiz's periods begin at a moment of its own, to spread the edits. */
export function redrawTimer(kind: keyof typeof EVERY_MS, { id, index }: QuizPlace): Timer<EventJob> {
  const period = EVERY_MS[kind];
  const offset = Number(BigInt(id) % BigInt(period - 1));
  const at = offset + period * Math.ceil((Date.now() + SOONEST_MS - offset) / period);
  return { id: `${id}-${kind}-${index}-${at}`, at, job: { id, event: { kind, index } } };
}
