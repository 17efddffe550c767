// What the buttons under a verdict carry, and where each of them leads.
import * as z from "zod";
import { indexField } from "../../platform/message/fields.js";

export const SOURCE_HANDLER = "source";

export const ACTIONS = [
  "symptom",
  "line",
  "fix",
  "stack",
  "program",
  "back",
  "into",
  "over",
  "out",
  "wrong",
] as const;

/** `id` is that of the kept program. The rest is the debugger's place. */
export const placeSchema = z.object({
  id: z.string(),
  stop: indexField,
  panel: z.enum(["stack", "program"]),
});

export const pressSchema = placeSchema.extend({ action: z.enum(ACTIONS), memberId: z.string() });

export type WalkPlace = z.output<typeof placeSchema>;
