// The form in which a tutor writes an exercise.
import * as z from "zod";
import type { Input } from "../../../platform/input/input.js";
import { type Language, pick } from "../../../platform/language/language.js";
import type { Form } from "../../../platform/message/message.js";
import { exercisesText } from "./text.js";

export const FORM_FIELDS = ["title", "statement", "cases", "solution", "rules"] as const;

export const typedSchema = z.object({
  /** The name of the exercise that is being edited, which has the starters and hints. */
  base: z.string().optional(),
  fields: z.record(z.enum(FORM_FIELDS), z.string()),
});

export type TypedExercise = z.output<typeof typedSchema>;

export function exerciseForm({ base, fields }: Partial<TypedExercise>, language: Language): Form {
  const t = exercisesText[language];
  return {
    title: t.formTitle,
    control: { command: "exercise", action: "save", state: encodeURIComponent(base ?? "") },
    fields: FORM_FIELDS.map((name) => ({
      name,
      label: t.labels[name],
      kind: name === "title" ? "line" : "paragraph",
      hint: t.hints[name],
      value: fields?.[name] || undefined,
      optional: name === "rules",
    })),
  };
}

export function readExerciseForm(input: Input<string>, state: string): TypedExercise {
  const description = pick(exercisesText, (t) => t.formTitle);
  const entries = FORM_FIELDS.map((name) => [
    name,
    input.text({ type: "text", name, description, maxLength: Infinity }) ?? "",
  ]);
  return typedSchema.parse({
    base: decodeURIComponent(state) || undefined,
    fields: Object.fromEntries(entries),
  });
}
