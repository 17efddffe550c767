import * as z from "zod";
import { SOURCE_LANGUAGES } from "../../../evaluator/parse/language.js";
import type { BotRequest } from "../../../platform/command/command.js";
import { refusal } from "../../../platform/errors.js";
import type { User } from "../../../platform/input/option.js";
import { halfWidth } from "../../../platform/input/whole-number.js";
import { quote } from "../../../platform/language/format.js";
import { addressSchema } from "../assignment/assignment.js";
import { serverOf } from "../request.js";
import { studentText } from "./text.js";

export const MAX_STUDENTS = 2000;

const STUDENT_NUMBER = /^[\p{L}\p{N}][\p{L}\p{N} ./_-]*$/u;

/** With the names that they had when they last did something. */
export const studentSchema = z.object({
  name: z.string(),
  username: z.string(),
  number: z.string().optional(),
  /** Of their latest program, for the next starter. */
  language: z.enum(SOURCE_LANGUAGES).optional(),
  /** Those in which they have an entry. Only a student with a number stays without one. */
  assignmentIds: z.array(z.string()),
});

export type Student = z.output<typeof studentSchema>;

/** Something done to a student's entry: to whose, in which assignment, and when Discord received it. */
export const actSchema = addressSchema.extend({
  member: z.object({ id: z.string(), name: z.string(), username: z.string() }),
  at: z.number(),
});

export type Act = z.output<typeof actSchema>;

/** Nothing typed takes the number away. */
export function readStudentNumber(typed: string = ""): string | undefined {
  const number = halfWidth(typed).trim();
  if (number === "") return undefined;
  if (!STUDENT_NUMBER.test(number)) throw refusal(studentText, (t) => t.badNumber(quote(typed)));
  return number;
}

export function actOf(
  request: BotRequest,
  assignmentId: string,
  { id, name, username }: User = request.member,
): Act {
  const member = { id, name, username };
  return { serverId: serverOf(request), id: assignmentId, member, at: request.receivedAt };
}
