// Fields that read alike from a job's JSON and from a button's text.
import * as z from "zod";
export const bigintField = z.coerce.bigint().nonnegative();

export const indexField = z.coerce.number().int().nonnegative();
