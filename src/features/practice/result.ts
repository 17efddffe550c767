// The verdict on an attempt. Help comes a step at a time, so that its author can stop and think after each.
import type { Language } from "../../platform/language/language.js";
import type { Button, Message } from "../../platform/message/message.js";
import type { Exercise } from "../exercise/exercise.js";
import type { Diagnosis, SourceReport } from "../source/report.js";
import { tracedOf } from "../source/traced.js";
import { diagnosisEmbeds, nothingFound } from "../source/view/steps.js";
import { verdictText } from "../source/view/text.js";
import { verdictEmbed, verdictMessage } from "../source/view/verdict.js";
import { heightLine, nextRung, titleOf } from "./ladder.js";
import { buttonsAt, type RungPlace, type Screen } from "./place.js";
import { hintButton, hintEmbeds, lessonButtons } from "./rung.js";
import type { Climb } from "./store.js";
import { practiceText } from "./text.js";

/** The verdict alone; then its case; then a hint beside that. */
export function failedMessage(
  report: SourceReport,
  exercise: Exercise,
  place: RungPlace,
  screen: Screen,
  language: Language,
): Message {
  const t = practiceText[language];
  const { verdict, shown, isBlank } = report;
  const button = buttonsAt(place);
  // Where no case ran, there is none to hold back, and a hint on the method would be beside the point.
  const hasCase = verdict !== undefined && shown.run !== undefined;
  if (screen === "verdict" && hasCase && !isBlank) {
    const embed = { ...verdictEmbed(report, language), description: undefined };
    return { embeds: [embed], rows: rowsWith([button("symptom", t.showCase)], place, language) };
  }
  const { embeds = [], files } = verdictMessage(report, language);
  const further =
    verdict && !isBlank
      ? [button("line", verdictText[language].findLine), ...steppingButtons(report, place, language)]
      : lessonButtons(place, language);
  const hint = hintButton(exercise, place, "hint", language);
  return {
    embeds: [...embeds, ...(screen === "hint" ? hintEmbeds(exercise, place, language) : [])],
    files,
    rows: rowsWith(hasCase ? [hint, ...(place.hints > 0 ? further : [])] : further, place, language),
  };
}

/** The faulty line, or the fix. Each stands alone, to fit a phone. */
export function diagnosisMessage(
  report: SourceReport,
  diagnosis: Diagnosis,
  place: RungPlace,
  screen: Screen,
  language: Language,
): Message {
  const t = verdictText[language];
  const button = buttonsAt(place);
  const [where = nothingFound(language), fix] = diagnosisEmbeds(report, diagnosis, language);
  const stepping = steppingButtons(report, place, language);
  if (fix && screen === "fix") return { embeds: [fix], rows: rowsWith(stepping, place, language) };
  const next = fix
    ? [button("fix", t.showFix)]
    : [button("symptom", practiceText[language].showCase), ...lessonButtons(place, language)];
  return { embeds: [where], rows: rowsWith([...stepping, ...next], place, language) };
}

function rowsWith(help: Button[], place: RungPlace, language: Language): Button[][] {
  const [t, button] = [practiceText[language], buttonsAt(place)];
  const own = [button("write", t.edit, { style: "primary" }), button("rung", t.statement)];
  return help.length > 0 ? [help, own] : [own];
}

export function passedMessage(
  report: SourceReport,
  climb: Climb,
  place: RungPlace,
  language: Language,
): Message {
  const t = practiceText[language];
  const button = buttonsAt(place);
  const next = nextRung({ ...climb, last: place.rung });
  const description = `**${titleOf(place.rung, language)}**\n${heightLine(climb.passed, language)}`;
  const onwards = next
    ? buttonsAt({ rung: next })("rung", t.next, { style: "success" })
    : button("ladder", t.ladder, { style: "success" });
  return {
    embeds: [{ ...verdictEmbed(report, language), description }],
    rows: [[onwards], [button("model", t.model), ...steppingButtons(report, place, language)]],
  };
}

function steppingButtons(report: SourceReport, place: RungPlace, language: Language): Button[] {
  return tracedOf(report) ? [buttonsAt(place)(place.panel, verdictText[language].stepThrough)] : [];
}
