import type { Solution } from "../../../hanoi/solution.js";
import type { Input } from "../../../platform/input/input.js";
import type { IntegerOption } from "../../../platform/input/option.js";
import { pick } from "../../../platform/language/language.js";
import { DISKS } from "../../puzzle/options.js";
import { COUNT, readWindow, type StepWindow, smaller } from "../../puzzle/window.js";
import { animateText } from "./text.js";

/** Up to this many disks, a GIF holds the whole solution of any variant. */
const WHOLE_UP_TO_DISKS = 6;
const WINDOW = { usual: 32n, longest: 128n };

export const ANIMATED_DISKS: IntegerOption<"disks"> = {
  ...DISKS,
  max: 64,
  description: pick(animateText, (t) => t.disksOption),
};

export const ANIMATED_COUNT: IntegerOption<"count"> = {
  ...COUNT,
  description: pick(animateText, (t) => t.countOption),
};

export function readAnimatedWindow(input: Input<"step" | "count">, { disks, length }: Solution): StepWindow {
  if (disks <= WHOLE_UP_TO_DISKS) return readWindow(input, length);
  const most = input.wholeNumber(COUNT, 1n, WINDOW.longest) ?? WINDOW.usual;
  const { first, count } = readWindow(input, length);
  return { first, count: smaller(count, most) };
}
