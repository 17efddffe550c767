// The verdict on a program and what goes wrong, with nothing that gives the answer away.
import { pegName } from "../../../hanoi/puzzle.js";
import type { Language } from "../../../platform/language/language.js";
import { COLOURS, type Embed, illustrated, lines, type Message } from "../../../platform/message/message.js";
import { Doubt } from "../../check/doubt.js";
import { inDiscord, type Spelling } from "../../check/spelling.js";
import { unjudgedFields } from "../../check/view/unjudged.js";
import { differenceInSubstance } from "../../exercise/judge/difference.js";
import { caseLines, differenceLines } from "../../exercise/view/expected.js";
import { colourOf, findingLines, sceneOf } from "../../exercise/view/finding.js";
import { findingText } from "../../exercise/view/finding-text.js";
import { towersPicture } from "../../puzzle/picture/picture.js";
import { refusalText } from "../refusal-text.js";
import type { Declined, SourceReport } from "../report.js";
import { verdictText } from "./text.js";
import { triedLines } from "./tried.js";

type Shown = SourceReport["shown"];

export function verdictMessage(report: SourceReport, language: Language): Message {
  const scene = report.verdict && sceneOf(report.shown.finding);
  return illustrated(verdictEmbed(report, language), scene && towersPicture([scene], language));
}

/** `openCases` is how many of an exercise's first cases may be shown. Of a later one, only its failure is told. */
export function verdictEmbed(report: SourceReport, language: Language, openCases = Infinity): Embed {
  const { verdict, declined, reading, cases, task } = report;
  if (!verdict) {
    const description = declined && declinedLines(declined, language);
    return { title: refusalText[language].title, color: COLOURS.info, description };
  }
  const [t, found] = [verdictText[language], findingText[language]];
  const answer = verdict === "optimal" ? reading?.answer : undefined;
  const tried = triedLines(report, language);
  const right = cases.filter((it) => it.verdict === "optimal").length;
  const description = answer
    ? t.covers[answer.kind](pegName(answer.from), pegName(answer.to))
    : wrongLines(report, language, openCases);
  return {
    title: answer ? t.right[answer.kind] : found.titles[verdict],
    color: colourOf(verdict),
    description: description || undefined,
    fields: [
      ...(answer ? unjudgedIn(report, language) : []),
      ...(tried ? [{ name: t.triedTitle, value: tried }] : []),
    ],
    footer: task.exercise && { text: found.passed(right, task.exercise.cases.length) },
  };
}

/** The lines beside right moves that were not judged, from the run whose numbers are easiest to tell apart. */
function unjudgedIn({ cases }: SourceReport, language: Language): NonNullable<Embed["fields"]> {
  const reports = cases.flatMap(({ report }) =>
    report?.kind === "list" && report.unjudged.length > 0 ? report : [],
  );
  const report = reports.find(({ puzzle }) => puzzle.disks > 3) ?? reports.at(-1);
  return report ? unjudgedFields(report, report.moves, language) : [];
}

export function declinedLines(
  { reason, next }: Declined,
  language: Language,
  option: Spelling = inDiscord,
): string {
  if (next instanceof Doubt) return next.words(language, option);
  return lines(reason[language], refusalText[language].next[next](option));
}

/** The case with the verdict. If that is hidden, an open one that fails is some use, though less is wrong in it. */
function openResult({ shown, cases, task }: SourceReport, openCases: number): Shown | undefined {
  const open = task.exercise ? cases.slice(0, openCases) : cases;
  if (!shown.case || open.some((it) => it.case === shown.case)) return shown;
  return open.find(({ verdict }) => verdict && verdict !== "optimal");
}

function wrongLines(report: SourceReport, language: Language, openCases: number): string {
  const [t, found] = [verdictText[language], findingText[language]];
  const { shown, source, cases, isBlank } = report;
  const { finding, case: it } = shown;
  if (!finding) return "";
  const what = findingLines(finding, source, language);
  if (!it || finding.kind === "no-function" || finding.kind === "method") return what;
  if (!it.stated)
    return lines(
      it.disks !== undefined && t.withDisks(it.disks),
      what,
      it.after !== undefined && t.afterInput(it.after),
    );

  const headingOf = (result: Shown): string =>
    found.caseOf(cases.findIndex((one) => one.case === result.case) + 1, cases.length);
  const open = openResult(report, openCases);
  return lines(
    isBlank && t.blank,
    open !== shown && `${headingOf(shown)}\n${found.hiddenCase}${open ? "\n" : ""}`,
    open && headingOf(open),
    open?.case?.stated && caseLines(open.case.stated, language),
    open?.finding && findingLines(open.finding, source, language),
    open && movesCompared(open, language),
  );
}

/** Wrong printed moves beside the model's. On three pegs no others are as short. */
function movesCompared({ finding, case: it, run }: Shown, language: Language): string | undefined {
  const printed = it?.expected?.find(({ of }) => of === "printed");
  if (finding?.kind !== "moves" || finding.puzzle.pegs > 3 || !printed || !run) return undefined;
  const difference = differenceInSubstance(printed.text, run.output);
  return difference && differenceLines({ kind: "differs", of: "printed", ...difference }, language);
}
