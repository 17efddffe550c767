// The bot's part: the form in which an attempt is written, and keeping what it sends.
import { detectLanguage, isCompiled, type SourceLanguage } from "../../evaluator/parse/language.js";
import { refusal } from "../../platform/errors.js";
import { type Input, missing } from "../../platform/input/input.js";
import type { TextOption } from "../../platform/input/option.js";
import { type Language, pick } from "../../platform/language/language.js";
import { FIELD_CHARACTERS, type Form, fillsField } from "../../platform/message/message.js";
import type { Store } from "../../platform/store/store.js";
import { builtInExercise } from "../exercise/built-in.js";
import { LANGUAGE_NAMES } from "../exercise/language.js";
import { titleOf } from "./ladder.js";
import { stateOf } from "./place.js";
import { type Slot, saveAttempt } from "./store.js";
import { practiceText } from "./text.js";

const SOURCE: TextOption<"source"> = {
  type: "text",
  name: "source",
  description: pick(practiceText, (t) => t.edit),
  maxLength: FIELD_CHARACTERS,
};

/** With no `source`, it holds the starter. */
export function attemptForm(
  { rung, code }: Slot,
  hints: number,
  source: string | undefined,
  language: Language,
): Form {
  const value = source ?? builtInExercise(rung, language).starters[code];
  const label = practiceText[language].yourCode(LANGUAGE_NAMES[code]);
  return {
    title: titleOf(rung, language),
    control: { command: "practice", action: "send", state: stateOf({ rung, code, hints }) },
    fields: [{ name: SOURCE.name, label, kind: "paragraph", value }],
  };
}

/** Keeps it before it is judged, so that a busy bot loses none of it. Gives the language that it is in. */
export async function keepAttempt(store: Store, slot: Slot, fields: Input<string>): Promise<SourceLanguage> {
  const source = fields.text(SOURCE) ?? missing(SOURCE);
  const seen = detectLanguage(source) ?? slot.code;
  // A function on its own looks like C in C++ and Java too.
  const code = seen === "c" && isCompiled(slot.code) ? slot.code : seen;
  const offered = Object.keys(builtInExercise(slot.rung, "en").starters);
  await saveAttempt(store, { ...slot, code }, source, offered);
  if (fillsField(source)) throw refusal(practiceText, (t) => t.cut(FIELD_CHARACTERS, slot.rung));
  return code;
}
