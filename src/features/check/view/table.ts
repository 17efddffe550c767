// The report on one table of counts, or on a lone count.

import { formatDigits, quote } from "../../../platform/language/format.js";
import type { Language } from "../../../platform/language/language.js";
import { type Embed, lines } from "../../../platform/message/message.js";
import type { TableReport } from "../report.js";
import { checkText } from "../text.js";
import { unjudgedFields } from "./unjudged.js";

/** Eight pegs have 56 pairs, more than a message holds. */
const MOST_CELLS_SHOWN = 13;

export function tableTitle({ cells, verdict }: TableReport, language: Language): string {
  const { table } = checkText[language];
  const { right, wrong } = cells.length === 1 ? table.lone : table;
  return verdict === "optimal" ? right : wrong;
}

export function tableEmbed(report: TableReport, language: Language): Embed {
  const { cells, cause, puzzle, diskSource } = report;
  const { table: t, ...shared } = checkText[language];
  const isLone = cells.length === 1;
  const faults = cells
    .filter(({ isRight }) => !isRight)
    .map(({ label, printed, truth }) => {
      const due = formatDigits(truth, language);
      if (printed === undefined) return t.missing(label, due);
      return isLone ? t.count(quote(printed), due) : t.cell(label, quote(printed), due);
    });
  const hidden = faults.length - MOST_CELLS_SHOWN;
  return {
    title: tableTitle(report, language),
    description: lines(t.rightFor(puzzle.disks), ...faults.slice(0, MOST_CELLS_SHOWN), hidden > 0 && "…"),
    fields: [
      ...(cause ? [{ name: shared.likelyBug, value: t.causes[cause] }] : []),
      ...unjudgedFields(report, 0n, language),
      {
        name: shared.howRead,
        value: lines((isLone ? t.lone : t).read, shared.diskSources[diskSource](puzzle.disks)),
      },
    ],
  };
}
