import * as z from "zod";

/** A file that a member has attached, which Discord still holds. */
export const uploadSchema = z.object({ url: z.string(), size: z.number(), name: z.string().optional() });

export type Upload = z.output<typeof uploadSchema>;
