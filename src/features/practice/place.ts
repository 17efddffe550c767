// What the buttons of `/hanoi practice` carry.
import * as z from "zod";
import { SOURCE_LANGUAGES } from "../../evaluator/parse/language.js";
import type { Language } from "../../platform/language/language.js";
import { indexField } from "../../platform/message/fields.js";
import { type ButtonMaker, buttonMaker } from "../../platform/message/message.js";
import { packState } from "../../platform/message/state.js";
import { BUILT_IN_NAMES } from "../exercise/built-in-names.js";
import { ACTIONS, placeSchema } from "../source/buttons.js";

/** These need no attempt. */
export const RUNG_SCREENS = ["ladder", "rung", "languages", "model"] as const;

/** The steps of help on a failed attempt, but for the debugger. */
export const HELP_SCREENS = ["verdict", "symptom", "hint", "line", "fix"] as const;

export const SCREENS = [...RUNG_SCREENS, ...HELP_SCREENS, ...ACTIONS] as const;

export type Screen = (typeof SCREENS)[number];

export const rungPlaceSchema = z.object({
  rung: z.enum(BUILT_IN_NAMES),
  code: z.enum(SOURCE_LANGUAGES).optional(),
  /** The number of the last that was shown, from 1. */
  hints: indexField.default(0),
  stop: placeSchema.shape.stop.default(0),
  panel: placeSchema.shape.panel.default("stack"),
});

type RungPlace = z.output<typeof rungPlaceSchema>;

/** The screen that is being drawn. */
export type Here = RungPlace & { readonly screen: Screen; readonly language: Language };

/** With no rung, it opens the member's next. */
export const practiceJobSchema = rungPlaceSchema
  .partial({ rung: true })
  .extend({ screen: z.enum(SCREENS), memberId: z.string() });

export type PracticeJob = z.output<typeof practiceJobSchema>;

export function stateOf(place: z.input<typeof rungPlaceSchema>): string {
  return packState(rungPlaceSchema, rungPlaceSchema.parse(place));
}

export function buttonsAt(place: z.input<typeof rungPlaceSchema>): ButtonMaker {
  return buttonMaker({ command: "practice", state: stateOf(place) });
}
