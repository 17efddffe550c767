// The verdict on an attempt. Help comes a step at a time, so that its author can stop and think after each.
import type { Button, Message } from "../../platform/message/message.js";
import type { Exercise } from "../exercise/exercise.js";
import type { Diagnosis, SourceReport } from "../source/report.js";
import { tracedOf } from "../source/traced.js";
import { diagnosisEmbeds, nothingFound } from "../source/view/steps.js";
import { verdictText } from "../source/view/text.js";
import { verdictEmbed, verdictMessage } from "../source/view/verdict.js";
import { heightLine, nextRung, titleOf } from "./ladder.js";
import { buttonsAt, type Here } from "./place.js";
import { hintButton, hintEmbeds, lessonButtons } from "./rung.js";
import type { Climb } from "./store.js";
import { practiceText } from "./text.js";

/** The verdict alone; then its case; then a hint beside that. */
export function failedMessage(report: SourceReport, exercise: Exercise, here: Here): Message {
  const { screen, language } = here;
  const t = practiceText[language];
  const { verdict, shown, isBlank } = report;
  const button = buttonsAt(here);
  // Where no case ran, there is none to hold back, and a hint on the method would be beside the point.
  const hasCase = verdict !== undefined && shown.run !== undefined;
  if (screen === "verdict" && hasCase && !isBlank) {
    const embed = { ...verdictEmbed(report, language), description: undefined };
    return { embeds: [embed], rows: rowsWith([button("symptom", t.showCase)], here) };
  }
  const { embeds = [], files } = verdictMessage(report, language);
  const further =
    verdict && !isBlank
      ? [button("line", verdictText[language].findLine), ...steppingButtons(report, here)]
      : lessonButtons(here);
  const hint = hintButton(exercise, here, "hint");
  return {
    embeds: [...embeds, ...(screen === "hint" ? hintEmbeds(exercise, here) : [])],
    files,
    rows: rowsWith(hasCase ? [hint, ...(here.hints > 0 ? further : [])] : further, here),
  };
}

/** The faulty line, or the fix. Each stands alone, to fit a phone. */
export function diagnosisMessage(report: SourceReport, diagnosis: Diagnosis, here: Here): Message {
  const { screen, language } = here;
  const t = verdictText[language];
  const button = buttonsAt(here);
  const [where = nothingFound(language), fix] = diagnosisEmbeds(report, diagnosis, language);
  const stepping = steppingButtons(report, here);
  if (fix && screen === "fix") return { embeds: [fix], rows: rowsWith(stepping, here) };
  const next = fix
    ? [button("fix", t.showFix)]
    : [button("symptom", practiceText[language].showCase), ...lessonButtons(here)];
  return { embeds: [where], rows: rowsWith([...stepping, ...next], here) };
}

function rowsWith(help: Button[], here: Here): Button[][] {
  const [t, button] = [practiceText[here.language], buttonsAt(here)];
  const own = [button("write", t.edit, { style: "primary" }), button("rung", t.statement)];
  return help.length > 0 ? [help, own] : [own];
}

export function passedMessage(report: SourceReport, climb: Climb, here: Here): Message {
  const { language } = here;
  const t = practiceText[language];
  const button = buttonsAt(here);
  const next = nextRung({ ...climb, last: here.rung });
  const description = `**${titleOf(here.rung, language)}**\n${heightLine(climb.passed, language)}`;
  const onwards = next
    ? buttonsAt({ rung: next })("rung", t.next, { style: "success" })
    : button("ladder", t.ladder, { style: "success" });
  return {
    embeds: [{ ...verdictEmbed(report, language), description }],
    rows: [[onwards], [button("model", t.model), ...steppingButtons(report, here)]],
  };
}

function steppingButtons(report: SourceReport, here: Here): Button[] {
  return tracedOf(report) ? [buttonsAt(here)(here.panel, verdictText[here.language].stepThrough)] : [];
}
