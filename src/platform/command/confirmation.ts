import { buttonMaker } from "../message/message.js";
import { unknownControl } from "../message/state.js";
import type { BotResponse, Press } from "./command.js";

/** Asks in private before something that cannot be undone. */
export function confirmation(
  command: string,
  question: string,
  label: string,
  state: string = "",
): BotResponse<never> {
  const button = buttonMaker({ command, state })("confirm", label, { style: "danger" });
  return { kind: "private-reply", message: { content: question, rows: [[button]] } };
}

export function requireConfirmed({ action }: Press): void {
  if (action !== "confirm") throw unknownControl();
}
