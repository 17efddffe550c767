// Reads the output of a program that prints only how many moves there are.
import { solve } from "../../../hanoi/solve.js";
import { formatDigits } from "../../../platform/language/format.js";
import { Doubt, whichSize } from "../doubt.js";
import { isValue, splitTokens, withNames } from "../infer/tokens.js";
import { exactValue } from "../judge/counts.js";
import { type CheckTask, MOST_RUNS, type TableReport } from "../report.js";
import { lineOf, linesIn, type Note } from "./entries.js";
import { isCountOf, mentionedSizesIn, numbersIn, statedSizeIn, totalIn, withoutSize } from "./statements.js";
import { sizeNear, tableReport } from "./tables.js";
import { unjudgedIn } from "./unjudged.js";

const MOST_OTHER_LINES = 3;

/** A line's last number, and the size that was stated with it or above it. */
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
  // A count's tick would seem to cover moves that could not be read.
  const mayBeMove = ({ text }: Note): boolean =>
    !/\d/.test(text) && withNames(splitTokens(text)).filter(isValue).length > 1;
  if (lines.filter(mayBeMove).length >= MOST_OTHER_LINES) return [];
  const { counts, others } = countsIn(lines, task);
  if (counts.length > 1 && counts.some(({ disks }) => disks === undefined)) return [];
  const [unsure] = others;
  const size = task.disks ?? unsure?.disks;
  if (counts.length === 0 && unsure && size !== undefined)
    throw new Doubt((t) =>
      t.unsureCount(t.at(lineOf(unsure.note)), size, formatDigits(solve(size, task).length, "en")),
    );

  const notes = others.map(({ note }) => note);
  return counts.map(({ printed, disks: stated }, index) => {
    const isGiven = task.disks !== undefined && counts.length === 1;
    const disks = isGiven ? task.disks : stated;
    if (disks === undefined) throw whichSize(likelySizes(printed, task));
    const earlier = new Map([["SUM", counts[index - 1]?.printed ?? ""]]);
    const size = { disks, diskSource: isGiven ? "given" : "printed" } as const;
    return {
      ...tableReport(new Map([["SUM", printed]]), size, task, earlier),
      unjudged: unjudgedIn(notes, disks),
    };
  });
}

/** A whole number is a count if it stands alone or in a total's words. In other words it is one only if it is right. */
function countsIn(lines: readonly Note[], task: CheckTask): { counts: LoneCount[]; others: LoneCount[] } {
  const [counts, others]: [LoneCount[], LoneCount[]] = [[], []];
  let size: LoneCount | undefined;
  let mentioned: number | undefined;
  for (const [index, note] of lines.entries()) {
    // Piped input is not echoed, so what follows a prompt may be the count.
    const said = note.text.replace(/^[^:?]{1,100}[:?]/, (lead) => (statedSizeIn([`${lead}1`]) ? "" : lead));
    mentioned = mentionedSizesIn([note.text])[0] ?? mentioned;
    const rest = withoutSize(said, mentioned);
    const named = rest === said ? undefined : mentioned;
    const [printed = "", ...more] = numbersIn(rest).reverse();
    const isAlone =
      rest.trim() === printed && (exactValue(printed) !== undefined || /inf|nan/i.test(printed));
    const stated = task.disks ?? statedSizeIn([lines[index - 1]?.text ?? "", note.text]);
    const disks = named ?? size?.disks;
    const isEcho = isAlone && Number(printed) === stated && (!size || said !== note.text);
    if (named ? !/[\p{L}\d]/u.test(rest) : isEcho) {
      size = { note, printed, disks: named ?? stated };
    } else if (printed) {
      const due = disks ?? task.disks ?? mentioned;
      const isRight = due !== undefined && more.length === 0 && isCountOf(printed, solve(due, task).length);
      if (isRight) counts.push({ note, printed: printed.replace(/^-/, ""), disks: due });
      else (isAlone || totalIn(rest) ? counts : others).push({ note, printed, disks });
      if (counts.at(-1)?.note === note) size = undefined;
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
