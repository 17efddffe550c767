// Reads the output of a program that prints only how many moves there are.

import { solve } from "../../../hanoi/solve.js";
import { formatDigits } from "../../../platform/language/format.js";
import { Doubt, whichSize } from "../doubt.js";
import { exactValue, judgeCounts } from "../judge/counts.js";
import type { CheckTask, TableReport } from "../report.js";
import { MOST_RUNS } from "./cuts.js";
import { lineOf, linesIn, type Note } from "./entries.js";
import { asksForSize, statementsIn, withoutSize } from "./stated-size.js";
import { sizeNear } from "./tables.js";
import { numbersIn, printedTotalIn } from "./totals.js";
import { unjudgedIn } from "./unjudged.js";

const MOST_OTHER_LINES = 3;

interface LoneCount {
  readonly note: Note;
  readonly printed: string;
  readonly disks: number | undefined;
}

/** None unless the text is little more than sizes and their counts. */
export function checkLoneCounts(text: string, task: CheckTask): TableReport[] {
  const lines = linesIn(text).filter((line) => line.text);
  const numbered = lines.filter((line) => numbersIn(line.text).length > 0).length;
  if (lines.length > MOST_OTHER_LINES + 3 * numbered || numbered > 2 * MOST_RUNS) return [];
  const { counts, others } = countsIn(lines, task);
  if (counts.length > 1 && counts.some(({ disks }) => disks === undefined)) return [];
  const [unsure] = others;
  const size = task.disks ?? unsure?.disks;
  if (counts.length === 0 && unsure && size !== undefined)
    throw new Doubt((t) =>
      t.unsureCount(t.at(lineOf(unsure.note)), size, formatDigits(solve(size, task).length, "en")),
    );

  return counts.map(({ printed, disks: stated }, index) => {
    const isGiven = task.disks !== undefined && counts.length === 1;
    const disks = isGiven ? task.disks : stated;
    if (disks === undefined) throw whichSize(likelySizes(printed, task));
    const puzzle = { disks, pegs: task.pegs, variant: task.variant, from: task.from, to: task.to };
    const earlier = new Map([["SUM", counts[index - 1]?.printed ?? ""]]);
    return {
      kind: "table",
      puzzle,
      diskSource: isGiven ? "given" : "printed",
      unjudged: unjudgedIn(
        others.map(({ note }) => note),
        new Set(),
        disks,
      ),
      isTotalJudged: true,
      ...judgeCounts(new Map([["SUM", printed]]), puzzle, earlier),
    };
  });
}

/** A number is a count if it stands alone or in a total's words. In other words it is one only if it is right. */
function countsIn(lines: readonly Note[], task: CheckTask): { counts: LoneCount[]; others: LoneCount[] } {
  const [counts, others]: [LoneCount[], LoneCount[]] = [[], []];
  let size: LoneCount | undefined;
  for (const [index, note] of lines.entries()) {
    const { typed } = statementsIn([lines[index - 1]?.text ?? "", note.text]);
    const [named] = statementsIn([note.text]).mentioned;
    // Piped input is not echoed, so what follows a prompt may be the count.
    const said = note.text.replace(/^[^:?]{1,100}[:?]/, (lead) => (asksForSize(lead) ? "" : lead)).trim();
    const disks = named ?? size?.disks;
    const numbers = numbersIn(withoutSize(said, disks ?? task.disks));
    const printed = numbers.at(-1) ?? "";
    const isAlone = said === printed && /\d|inf|nan/i.test(printed);
    if (!size && (isAlone ? Number(printed) === (task.disks ?? typed) : named && !printed)) {
      size = { note, printed, disks: named ?? Number(printed) };
    } else if (printed) {
      const due = disks ?? task.disks;
      const isRight =
        due !== undefined && exactValue(printed) === solve(due, task).length && numbers.length === 1;
      const isCount = isAlone || isRight || printedTotalIn(said, due) !== undefined;
      (isCount ? counts : others).push({ note, printed, disks });
      if (isCount) size = undefined;
    }
  }
  const isOnlyNumber = counts.length + others.length === 0 && size?.printed;
  return { counts: isOnlyNumber && size ? [{ ...size, disks: undefined }] : counts, others };
}

function likelySizes(printed: string, task: CheckTask): number[] {
  const value = exactValue(printed) ?? 0n;
  if (value <= 0n) return [32, 64];
  const near = sizeNear(value, task);
  return [near, near + 1];
}
