import * as z from "zod";
import { translated } from "../../../platform/language/language.js";
import { builtInNamed } from "../../exercise/built-in-names.js";
import { OPEN_TASKS } from "../assignment/assignment.js";
import { itemName, nameKey, type Shelf } from "../shelf/shelf.js";

/** `file` is its Markdown, with the model, so it is only ever sent to a tutor. */
const ownExerciseSchema = z.object({ name: z.string(), file: z.string() });

export type OwnExercise = z.output<typeof ownExerciseSchema>;

export const EXERCISES: Shelf<OwnExercise> = {
  command: "exercise",
  schema: ownExerciseSchema,
  noun: translated("exercise", "编程题"),
};

/** Never one that `assign` would take for another task. */
export function exerciseName(typed: string): string {
  const name = itemName(typed);
  const key = nameKey(name);
  return builtInNamed(key) || OPEN_TASKS.some((task) => task === key) ? `${name} (2)` : name;
}
