import type { BotRequest } from "../../../platform/command/command.js";
import { refusal } from "../../../platform/errors.js";
import { type Input, missing } from "../../../platform/input/input.js";
import type { TextOption } from "../../../platform/input/option.js";
import { pick } from "../../../platform/language/language.js";
import { serverOf } from "../request.js";
import { clockTime } from "./clock-time.js";
import { loadTimezone } from "./store.js";
import { deadlineText } from "./text.js";
import { readTimezone } from "./timezone.js";

export const DUE: TextOption<"due"> = {
  type: "text",
  name: "due",
  description: pick(deadlineText, (t) => t.options.due),
  maxLength: 100,
  required: true,
};

export const TIMEZONE: TextOption<"timezone"> = {
  type: "text",
  name: "timezone",
  description: pick(deadlineText, (t) => t.options.timezone),
  maxLength: 60,
  suggest: "stored",
};

/** It must be later than `present`. A `timezone` that was typed is for the job to store, as a refusal changes nothing. */
export async function readDeadline(
  input: Input<"due" | "timezone">,
  request: BotRequest,
  present: number = 0,
): Promise<{ dueAt: number; timezone: string | undefined }> {
  const typedZone = input.text(TIMEZONE);
  const timezone = typedZone === undefined ? undefined : readTimezone(typedZone);
  const zone = timezone ?? (await loadTimezone(request.store, serverOf(request)));
  // Only the bot needs chrono, and only now.
  const { readDue } = await import("./due.js");
  const dueAt = readDue(input.text(DUE) ?? missing(DUE), zone, request.receivedAt);
  if (dueAt <= present) throw refusal(deadlineText, (t) => t.notLater(clockTime(dueAt), clockTime(present)));
  return { dueAt, timezone };
}
