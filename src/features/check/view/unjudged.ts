import { formatDigits } from "../../../platform/language/format.js";
import type { Language } from "../../../platform/language/language.js";
import { type Embed, lines } from "../../../platform/message/message.js";
import { readingText } from "../reading-text.js";
import type { Coverage } from "../report.js";
import { checkText } from "../text.js";

/** Quotes the lines that were not judged, beside the true total unless one was. */
export function unjudgedFields(
  { unjudged, isTotalJudged }: Coverage,
  moves: bigint,
  language: Language,
): NonNullable<Embed["fields"]> {
  const t = checkText[language].unjudged;
  const quoted = unjudged.map((line) => `• ${readingText[language].at(line)}`);
  const value = lines(...quoted, !isTotalJudged && t.total(formatDigits(moves, language)));
  return quoted.length > 0 ? [{ name: t.heading, value }] : [];
}
