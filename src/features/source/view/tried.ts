// The reading of a program that came with no exercise, so that its author can see what a verdict rests on.
import { quote } from "../../../platform/language/format.js";
import type { Language } from "../../../platform/language/language.js";
import { lines } from "../../../platform/message/message.js";
import { LANGUAGE_NAMES } from "../../exercise/language.js";
import { namesLine } from "../../exercise/view/finding.js";
import { findingText } from "../../exercise/view/finding-text.js";
import { rolesOf } from "../reading/roles.js";
import { type SourceReport, sizesPassed } from "../report.js";
import { verdictText } from "./text.js";

const ROLES = ["count", "source", "spare", "target"] as const;

export function triedLines(report: SourceReport, language: Language): string {
  const t = verdictText[language];
  const { reading, shown, verdict } = report;
  if (!reading || !report.language || (reading.sizing.kind === "as-written" && !reading.answer)) return "";
  const { answer, sizing } = reading;
  const passed = sizesPassed(report);
  const roles = rolesOf(shown.run, answer);
  const known = ROLES.flatMap((role) => (roles?.[role] ? t.role[role](quote(roles[role])) : []));
  return lines(
    t.sizings[sizing.kind](LANGUAGE_NAMES[report.language]),
    passed.length > 0 && t.passed(sizesText(passed, language)),
    roles?.source && t.roles(quote(roles.name), known.join(findingText[language].comma)),
    verdict === "optimal" && answer?.kind === "moves" && namesLine(answer.format.pegs.order, language),
  );
}

/** `1 to 8, 20, 40` */
function sizesText(sizes: readonly number[], language: Language): string {
  const firsts = sizes.filter((size) => !sizes.includes(size - 1));
  const lasts = sizes.filter((size) => !sizes.includes(size + 1));
  return firsts
    .map((first, index) =>
      first === lasts[index] ? first : verdictText[language].range(first, lasts[index] ?? first),
    )
    .join(findingText[language].comma);
}
