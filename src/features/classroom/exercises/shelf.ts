import { z } from "zod";
import { translated } from "../../../platform/language/language.js";
import type { Shelf } from "../shelf/shelf.js";

/** `file` is its Markdown, with the model, so it is only ever sent to a tutor. */
const ownExerciseSchema = z.object({ name: z.string(), file: z.string() });

export type OwnExercise = z.output<typeof ownExerciseSchema>;

export const EXERCISES: Shelf<OwnExercise> = {
  command: "exercise",
  schema: ownExerciseSchema,
  noun: translated("exercise", "编程题"),
};
