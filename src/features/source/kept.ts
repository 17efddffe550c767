// A program as it is kept for the buttons under its verdict.
import * as z from "zod";
import { SOURCE_LANGUAGES } from "../../evaluator/parse/language.js";
import { VARIANTS } from "../../hanoi/puzzle.js";
import { indexField } from "../../platform/message/fields.js";
import { BUILT_IN_NAMES } from "../exercise/built-in-names.js";

export const keptSchema = z.object({
  source: z.string(),
  language: z.enum(SOURCE_LANGUAGES).optional(),
  exercise: z.enum(BUILT_IN_NAMES).optional(),
  from: indexField.optional(),
  to: indexField.optional(),
  disks: indexField.optional(),
  pegs: indexField.optional(),
  variant: z.enum(VARIANTS).optional(),
  names: z.array(z.string()).readonly().optional(),
  reading: indexField.optional(),
  runs: z.enum(["one", "several"]).optional(),
  /** What the fixed file keeps of the one that was sent. */
  file: z
    .object({ name: z.string().optional(), encoding: z.string().optional(), base64: z.string() })
    .optional(),
});

export type Kept = z.output<typeof keptSchema>;
