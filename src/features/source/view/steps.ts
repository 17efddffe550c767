// A report on a program in up to three steps, so that its author can stop and think after each.
import { formatTowers } from "../../../hanoi/notation.js";
import type { Language } from "../../../platform/language/language.js";
import { COLOURS, codeBlock, type Embed, lines, type Message } from "../../../platform/message/message.js";
import { sceneOf } from "../../exercise/view/finding.js";
import { faultLines, fixLines } from "../../exercise/view/fix.js";
import { fixedFile } from "../../exercise/view/fix-file.js";
import type { Diagnosis, SourceReport } from "../report.js";
import { verdictText } from "./text.js";
import { verdictEmbed, verdictMessage } from "./verdict.js";

/** What goes wrong; then the line and why; then the changed line. */
export type Step = "symptom" | "line" | "fix";

/** `sent` is the file that the program came in, whose name and encoding the fixed one keeps. */
export function stepMessage(
  report: SourceReport,
  diagnosis: Diagnosis,
  last: Step,
  language: Language,
  sent?: Parameters<typeof fixedFile>[2],
): Message {
  const { embeds = [], files = [] } = verdictMessage(report, language);
  const { fix } = diagnosis;
  const fixed = last === "fix" && fix && report.language ? fixedFile(fix, report.language, sent) : undefined;
  const [where = nothingFound(language), ...fixes] = diagnosisEmbeds(report, diagnosis, language);
  return {
    embeds: [...embeds, ...{ symptom: [], line: [where], fix: [where, ...fixes] }[last]],
    files: [...(files === "keep" ? [] : files), ...(fixed ? [fixed] : [])],
  };
}

/** All the steps, with the towers in text, for a terminal. */
export function sourceEmbeds(report: SourceReport, diagnosis: Diagnosis, language: Language): Embed[] {
  const first = verdictEmbed(report, language);
  const { finding } = report.shown;
  const scene = finding?.kind === "moves" ? sceneOf(finding) : undefined;
  const description = lines(first.description, scene && codeBlock(formatTowers(scene.towers)));
  return [{ ...first, description }, ...diagnosisEmbeds(report, diagnosis, language)];
}

/** The faulty line, and then the fix, as far as they are known. */
export function diagnosisEmbeds(
  { source, language: written = "python" }: SourceReport,
  { faults, fix }: Diagnosis,
  language: Language,
): Embed[] {
  const t = verdictText[language];
  if (faults.length === 0) return [];
  const where = lines(faultLines(source, faults, written, language), !fix && t.noFix);
  const change = fix && lines(fixLines(source, fix, language), t.proved);
  return [
    { title: t.whereTitle, color: COLOURS.info, description: where },
    ...(change ? [{ title: t.fixTitle, color: COLOURS.good, description: change }] : []),
  ];
}

export function nothingFound(language: Language): Embed {
  return { color: COLOURS.info, description: verdictText[language].noFix };
}
