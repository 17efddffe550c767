// The options by which a tutor names one student's work.
import type { BotRequest } from "../../../platform/command/command.js";
import { refusal } from "../../../platform/errors.js";
import { type Input, missing } from "../../../platform/input/input.js";
import type { UserOption } from "../../../platform/input/option.js";
import { pick } from "../../../platform/language/language.js";
import { deliveryText } from "../../../platform/message/text.js";
import { ASSIGNMENT } from "../assignment/options.js";
import { findAssignment } from "../assignment/store.js";
import { serverOf } from "../request.js";
import { loadStudent } from "./store.js";
import { type Act, actOf } from "./student.js";
import { studentText } from "./text.js";

const STUDENT: UserOption<"student"> = {
  type: "user",
  name: "student",
  description: pick(studentText, (t) => t.option),
  required: true,
};

export const WORK_OPTIONS = [{ ...ASSIGNMENT, required: true }, STUDENT] as const;

export async function readAct(input: Input<"assignment" | "student">, request: BotRequest): Promise<Act> {
  const student = input.user(STUDENT) ?? missing(STUDENT);
  const typed = input.text(ASSIGNMENT) ?? missing(ASSIGNMENT);
  return actOf(request, (await findAssignment(request.store, serverOf(request), typed)).id, student);
}

/** The same from a tutor's button. */
export async function actOn(
  request: BotRequest,
  { id, memberId }: { id: string; memberId: string },
): Promise<Act> {
  const student = await loadStudent(request.store, serverOf(request), memberId);
  if (!student) throw refusal(deliveryText, (t) => t.expired);
  return actOf(request, id, { ...student, id: memberId });
}
