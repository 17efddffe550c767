import type * as z from "zod";
import { type Refusal, refusal } from "../errors.js";
import { deliveryText } from "./text.js";

const SEPARATOR = "~";

/** An object schema whose fields each read from a short text. */
export type FlatSchema<T> = z.ZodType<T> & { readonly shape: object };

/**
 * Writes a flat value into a button, in the order of the schema's fields. Buttons outlive a
 * release, so a new field goes last and is optional.
 */
export function packState<T extends object>(schema: FlatSchema<T>, value: NoInfer<T>): string {
  return Object.keys(schema.shape)
    .map((field) => String(value[field as keyof T] ?? ""))
    .join(SEPARATOR);
}

export function unpackState<T>(schema: FlatSchema<T>, state: string): T {
  const values = state.split(SEPARATOR);
  const fields = Object.keys(schema.shape).map((field, index) => [field, values[index] || undefined]);
  const parsed = schema.safeParse(Object.fromEntries(fields));
  if (!parsed.success) throw unknownControl();
  return parsed.data;
}

export function unknownControl(): Refusal {
  return refusal(deliveryText, (t) => t.unknownVersion);
}
