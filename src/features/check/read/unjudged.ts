// The lines that a reply quotes as not judged.
import { groupBy } from "../infer/tokens.js";
import { type Entry, isMove, isNote, lineOf, type Note, type QuotedLine, wordingOf } from "./entries.js";

const MOST_QUOTED = 3;

/** A line for each wording that holds a number. Where there are many, the last are kept, since a total comes last. */
export function unjudgedIn(
  entries: readonly Entry[],
  judged: ReadonlySet<Note>,
  disks: number,
  others: readonly (QuotedLine | undefined)[] = [],
): QuotedLine[] {
  const firstMove = entries.findIndex(isMove);
  const isUnjudged = (entry: Entry, index: number): entry is Note => {
    const numbers = isNote(entry) && !judged.has(entry) ? (entry.text.match(/\d+/g) ?? []) : [];
    return numbers.some((number) => index > firstMove || Number(number) !== disks);
  };
  const series = groupBy(entries.filter(isUnjudged), ({ text }) =>
    wordingOf(text).replace(/\b[A-Za-z]\b/g, "#"),
  );
  const lines = [...series.slice(-MOST_QUOTED).map(([note]) => note && lineOf(note)), ...others];
  const byNumber = new Map(lines.flatMap((line) => (line ? [[line.number, line] as const] : [])));
  return [...byNumber.values()].sort((one, other) => one.number - other.number).slice(-MOST_QUOTED);
}
