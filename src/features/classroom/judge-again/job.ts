import * as z from "zod";
import { addressSchema } from "../assignment/assignment.js";

/** `round` names one preview. With a `version`, it goes by that version of the server's exercise, and not by the copy. */
export const roundSchema = z.object({
  id: z.string(),
  round: z.string().regex(/^\d+$/).default("0"),
  version: z.string().optional(),
});

/** Each job judges one student's programs, so that a class of any size fits the time limit and others get their turn. */
export const jobSchema = addressSchema.extend(roundSchema.shape).extend({
  kind: z.enum(["preview", "apply"]),
  /** When the round was asked for or accepted. */
  at: z.number(),
  /** The id of the last student who is done. */
  after: z.string().default(""),
  /** Students whose programs ran into the time limit. */
  skipped: z.number().default(0),
});

export type JudgeAgainJob = z.output<typeof jobSchema>;
