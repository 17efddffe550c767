import * as z from "zod";
import { MAX_DISKS, MAX_PEGS, MIN_PEGS, VARIANTS } from "../../hanoi/puzzle.js";
import { indexField } from "../../platform/message/fields.js";

export const puzzleSchema = z.object({
  disks: indexField.min(1).max(MAX_DISKS),
  pegs: indexField.min(MIN_PEGS).max(MAX_PEGS),
  variant: z.enum(VARIANTS),
  from: indexField.lt(MAX_PEGS),
  to: indexField.lt(MAX_PEGS),
});
