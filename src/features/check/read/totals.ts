// Compares the totals that stand above and below a run's moves with the moves.
import { at } from "../../../hanoi/puzzle.js";
import { groupBy } from "../infer/tokens.js";
import { exactValue } from "../judge/counts.js";
import type { Contradiction } from "../report.js";
import { type Entry, type Note, wordingOf } from "./entries.js";
import { contradiction, type PrintedNumber } from "./number-check.js";
import { isCountOf, totalIn } from "./statements.js";

/** A count of moves, on a line of its own. */
export interface Claim extends PrintedNumber {
  readonly note: Note;
  readonly value: bigint;
  /** How many moves were printed before it. */
  readonly made: bigint;
}

interface RunCount {
  readonly moves: bigint;
  readonly fewest: bigint;
  readonly disks: number;
  /** The moves of the runs before this one, and the wordings of the lines below them. */
  readonly earlier: bigint;
  readonly earlierFooters: ReadonlySet<string>;
}

/** The lines that were judged, and the first that is wrong. */
export function checkTotals(
  header: readonly Note[],
  footer: readonly Note[],
  count: RunCount,
): { judged: ReadonlySet<Entry>; fault: Contradiction | undefined } {
  const { moves, fewest, disks, earlier, earlierFooters } = count;
  const claims = [...header, ...footer].flatMap(
    (note, index) => totalClaimIn(note, index < header.length ? 0n : moves, disks, moves) ?? [],
  );
  // A line may mean the moves so far, the fewest moves, or if no earlier run had it, the moves of all runs.
  const meansOther = ({ value, made, note }: Claim): boolean =>
    [made, fewest].includes(value) ||
    (value === moves + earlier && !earlierFooters.has(wordingOf(note.text)));
  const totals = groupBy(claims, ({ note }) => wordingOf(note.text))
    .flatMap((series) => series.filter(({ made }) => made === at(series, series.length - 1).made))
    .filter((it) => it.value === moves || !meansOther(it));
  const wrong = totals.find(({ value }) => value !== moves);
  const isLocal = wrong && [0n, 1n].includes(wrong.value) && moves > 2n;
  const cause = wrong?.value === moves + earlier ? "not-reset" : isLocal ? "local" : undefined;
  return {
    judged: new Set(totals.map(({ note }) => note)),
    fault: wrong && contradiction(wrong, moves, cause),
  };
}

/** `moves` is missing while the run goes on. */
export function totalClaimIn(note: Note, made: bigint, disks?: number, moves?: bigint): Claim | undefined {
  const due = moves ?? made;
  // A number alone may be anything, such as a size or a choice from a menu. So it can be right, but never wrong.
  const printed =
    moves !== undefined && note.text.trim() === `${moves}` ? `${moves}` : totalIn(note.text, disks);
  if (!printed) return undefined;
  // `None` is no count of any moves, but a fraction may be a time.
  const value = isCountOf(printed, due) ? due : /^[a-z]/i.test(printed) ? -1n : exactValue(printed);
  return value === undefined ? undefined : { note, kind: "total", printed, value, made };
}
