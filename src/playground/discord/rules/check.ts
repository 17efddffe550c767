import * as z from "zod";
import { ApiError } from "../api-error.js";

export const text = (min: number, max: number): z.ZodString => z.string().min(min).max(max);

export const customId: z.ZodString = text(1, 100);

export function allDifferent(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

export function checked<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  const result = schema.safeParse(body);
  if (!result.success) throw new ApiError("invalidForm", z.prettifyError(result.error));
  return result.data;
}
