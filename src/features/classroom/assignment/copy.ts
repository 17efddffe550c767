import { z } from "zod";
import { SOURCE_LANGUAGES } from "../../../evaluator/parse/language.js";
import { LANGUAGES } from "../../../platform/language/language.js";

const wordsSchema = z.record(z.enum(LANGUAGES), z.string());

/** An assignment's own copy of its exercise. What students see is worked out once, since that runs the model. */
export const copySchema = z.object({
  /** The Markdown, with the model and the hidden cases. */
  file: z.string(),
  statement: wordsSchema,
  sample: wordsSchema,
  hints: z.record(z.enum(LANGUAGES), z.array(z.string())).optional(),
  starters: z.partialRecord(z.enum(SOURCE_LANGUAGES), z.string()),
});

export type ExerciseCopy = z.output<typeof copySchema>;
