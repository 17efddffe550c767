import * as z from "zod";
import { LANGUAGES } from "../language/language.js";

export const JOB_VERSION = 1;

/** Every version keeps these fields, so that any worker can at least tell a job's user what is wrong. */
const envelopeSchema = z.object({
  version: z.number(),
  /** The interaction's id, or a timer's. */
  id: z.string(),
  language: z.enum(LANGUAGES).catch("en"),
  command: z.string().catch(""),
  job: z.unknown().optional(),
  memberId: z.string().optional(),
  reply: z
    .object({
      applicationId: z.string(),
      token: z.string(),
      expiresAt: z.number(),
      inPlace: z.boolean(),
      admittedAt: z.number().optional(),
    })
    .optional(),
  outlivesReply: z.boolean().optional(),
  /** Nobody saw Discord take the acknowledgement, so the worker asks before it changes anything. */
  isUnconfirmed: z.boolean().optional(),
  /** The job holds only a link to its upload, so it cannot be called saved. */
  lacksUpload: z.boolean().optional(),
  /** The job has failed for good, and all that is left is to say so. */
  apology: z.boolean().optional(),
  /** With an apology: the time limit that the job ran into, in seconds. */
  stoppedAfter: z.number().optional(),
});

export type Envelope = z.output<typeof envelopeSchema>;

export function openEnvelope(data: unknown): Envelope | undefined {
  return envelopeSchema.safeParse(data).data;
}

/** JSON has no bigint, so counts and steps travel as decimal strings. */
export function sealEnvelope(envelope: Envelope): unknown {
  return JSON.parse(JSON.stringify(envelope, (_, value) => (typeof value === "bigint" ? `${value}` : value)));
}

/** When the job is no longer worth running. */
export function expiryOf({ reply, outlivesReply }: Envelope): number {
  return reply && !outlivesReply ? reply.expiresAt : Number.POSITIVE_INFINITY;
}

export function hasExpired(envelope: Envelope): boolean {
  return expiryOf(envelope) <= Date.now();
}
