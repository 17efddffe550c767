// The verdict on an attempt. Help comes a step at a time, so that its author can stop and think after each.
import type { Language } from "../../platform/language/language.js";
import type { Button, Message } from "../../platform/message/message.js";
import type { Exercise } from "../exercise/exercise.js";
import type { Diagnosis, SourceReport } from "../source/report.js";
import { tracedOf } from "../source/traced.js";
import { diagnosisEmbeds } from "../source/view/steps.js";
import { verdictText } from "../source/view/text.js";
import { verdictEmbed, verdictMessage } from "../source/view/verdict.js";
import { heightLine, nextRung, titleOf } from "./ladder.js";
import { buttonsAt, type HELP_SCREENS, type RungPlace } from "./place.js";
import { hintButton, hintEmbeds, lessonButtons } from "./rung.js";
import type { Climb } from "./store.js";
import { practiceText } from "./text.js";

/** Where no case was run, there is none to hold back, and a hint on the method would be beside the point. */
export function hasFailingCase({ verdict, shown }: SourceReport): boolean {
  return verdict !== undefined && shown.run !== undefined;
}

export function failedMessage(
  report: SourceReport,
  diagnosis: Diagnosis,
  exercise: Exercise,
  place: RungPlace,
  help: (typeof HELP_SCREENS)[number],
  language: Language,
): Message {
  const t = practiceText[language];
  const button = buttonsAt(place);
  const own = [button("write", t.edit, { style: "primary" }), button("rung", t.statement)];
  const hasCase = hasFailingCase(report);
  if (help === "verdict" && hasCase && !report.isBlank) {
    const embed = { ...verdictEmbed(report, language), description: undefined };
    return { embeds: [embed], rows: [[button("symptom", t.showCase)], own] };
  }
  const { showLine, showFix } = verdictText[language];
  const stepping = report.isBlank ? [] : steppingButtons(report, place, language);
  const lesson = lessonButtons(place, language);
  // Each of these two stands alone, to fit a phone.
  const [where, change] = diagnosisEmbeds(report, diagnosis, language);
  const withOwn = (next: Button[]): Button[][] => (next.length > 0 ? [next, own] : [own]);
  if (help === "fix" && change) return { embeds: [change], rows: withOwn(stepping) };
  if (help === "line" && where)
    return { embeds: [where], rows: withOwn([...stepping, ...(change ? [button("fix", showFix)] : lesson)]) };

  const { embeds = [], files } = verdictMessage(report, language);
  const further = where ? [button("line", showLine)] : [...stepping, ...lesson];
  const hint = hintButton(exercise, place, "hint", language);
  return {
    embeds: [...embeds, ...(help === "hint" ? hintEmbeds(exercise, place, language) : [])],
    files,
    rows: withOwn(hasCase ? [hint, ...(place.hints > 0 ? further : [])] : further),
  };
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
