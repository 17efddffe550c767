import type { SourceLanguage } from "../../evaluator/parse/language.js";
import type { ChoiceOption, TextOption } from "../../platform/input/option.js";
import { quote } from "../../platform/language/format.js";
import { pick, translated } from "../../platform/language/language.js";
import { BUILT_IN_NAMES, type BuiltInName, builtInNamed } from "../exercise/built-in-names.js";
import { LANGUAGE_NAMES } from "../exercise/language.js";
import { sourceRefusal } from "./refusal-text.js";

const description = translated("Your code's language (default: worked out)", "代码的语言（默认自动识别）");

export const LANGUAGE: ChoiceOption<"language", SourceLanguage> = {
  type: "choice",
  name: "language",
  description,
  labels: pick(description, () => LANGUAGE_NAMES),
};

export const EXERCISE: TextOption<"exercise"> = {
  type: "text",
  name: "exercise",
  description: translated("The exercise that your program answers", "你的程序要解答的练习"),
  maxLength: 100,
  suggest: () => [...BUILT_IN_NAMES],
};

export function requireBuiltIn(typed: string): BuiltInName {
  const name = builtInNamed(typed);
  const names = BUILT_IN_NAMES.map((it) => `\`${it}\``).join(", ");
  if (!name) throw sourceRefusal((t) => t.noSuchExercise(quote(typed), names));
  return name;
}
