// A check's report, for Discord and the terminal.

import { pegName } from "../../../hanoi/puzzle.js";
import type { Language } from "../../../platform/language/language.js";
import { COLOURS, type Embed, lines } from "../../../platform/message/message.js";
import { answer, type DoubtAnswer } from "../doubt.js";
import type { Report } from "../report.js";
import { checkText } from "../text.js";
import { listEmbed, listTitle, type ReportStyle } from "./list.js";
import { tableEmbed, tableTitle } from "./table.js";

const MOST_RUNS_LISTED = 10;

const VERDICT_COLOURS = {
  optimal: COLOURS.good,
  "solved-not-optimal": COLOURS.warning,
  "wrong-peg": COLOURS.warning,
  incomplete: COLOURS.bad,
  illegal: COLOURS.bad,
  "wrong-output": COLOURS.bad,
  "wrong-counts": COLOURS.bad,
};

export function checkEmbed(report: Report, style: ReportStyle): Embed {
  const { language } = style;
  const embed = report.kind === "table" ? tableEmbed(report, language) : listEmbed(report, style);
  const color = VERDICT_COLOURS[report.verdict];
  if (report.runs.length === 1) return { ...embed, color };
  const t = checkText[language].runs;
  const number = 1 + report.runs.findIndex(({ puzzle }) => puzzle === report.puzzle);
  return {
    ...embed,
    color,
    description: lines(t.about(number), embed.description),
    fields: [
      { name: t.heading(report.runs.length), value: runLines(report, language) },
      ...(embed.fields ?? []),
    ],
  };
}

/** What a student may want to correct, where the verdict rests on a default. */
export function correctionsFor(report: Report): DoubtAnswer[] {
  if (report.kind === "table") return [];
  const { endsOn, puzzle } = report;
  if (endsOn === undefined || endsOn === puzzle.to) return [];
  return [answer((t) => t.goal(pegName(endsOn)), { to: endsOn })];
}

function runLines({ runs }: Report, language: Language): string {
  const t = checkText[language].runs;
  const listed = runs.slice(0, MOST_RUNS_LISTED).map((run, index) => {
    const title = run.kind === "table" ? tableTitle(run, language) : listTitle(run, language);
    return t.run(index + 1, run.puzzle.disks, title);
  });
  return lines(...listed, runs.length > listed.length && t.more(runs.length - listed.length));
}
