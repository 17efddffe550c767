import { groupBy } from "../infer/tokens.js";
import { type Entry, isMove, isNote, lineOf, type Note, type QuotedLine, wordingOf } from "./entries.js";

const MOST_QUOTED = 3;

/** A line for each wording that holds a number. Where there are many, the last are kept, since a total comes last. */
export function unjudgedIn(
  entries: readonly Entry[],
  disks: number,
  others: readonly (QuotedLine | undefined)[] = [],
): QuotedLine[] {
  const firstMove = entries.findIndex(isMove);
  const holdsNumber = (entry: Entry, index: number): entry is Note =>
    isNote(entry) && (entry.text.match(/\d+/g) ?? []).some((it) => index > firstMove || Number(it) !== disks);
  const series = groupBy(entries.filter(holdsNumber), ({ text }) =>
    wordingOf(text).replace(/\b[A-Za-z]\b/g, "#"),
  );
  const lines = [...series.slice(-MOST_QUOTED).map(([note]) => note && lineOf(note)), ...others];
  const byNumber = new Map(lines.flatMap((line) => (line ? [[line.number, line] as const] : [])));
  return [...byNumber.values()].sort((one, other) => one.number - other.number).slice(-MOST_QUOTED);
}
