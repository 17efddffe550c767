// Compares the totals and step numbers that stand on lines of their own with the moves.
import { at } from "../../../hanoi/puzzle.js";
import { STEP_WORD } from "../infer/lexicon.js";
import { groupBy } from "../infer/tokens.js";
import { exactValue } from "../judge/counts.js";
import type { Contradiction, CounterCause } from "../report.js";
import { type Entry, isMove, isNote, lineOf, type Note, type QuotedLine, wordingOf } from "./entries.js";
import { isCountOf, totalIn } from "./statements.js";

const STEP = new RegExp(
  String.raw`^[^\p{L}\d]*(?:(?:after )?(?:${STEP_WORD})[\s#:]*(\d{1,15})|第\s?(\d{1,15})\s?(?:步|次移动))[^\p{L}\d]*$`,
  "iu",
);
const MOST_QUOTED = 3;

interface Claim {
  readonly note: Note;
  readonly kind: "step" | "total";
  readonly printed: string;
  readonly value: bigint;
  /** How many moves were printed before it. */
  readonly made: bigint;
}

interface RunCount {
  readonly moves: bigint;
  readonly fewest: bigint;
  readonly disks: number;
  /** The moves of the runs before this one. */
  readonly earlier: bigint;
  /** The wordings of the lines below those runs. */
  readonly earlierFooters: ReadonlySet<string>;
}

/** The claims of one wording that were judged, and the first that is wrong. */
type Outcome = readonly [judged: readonly Claim[], fault?: Contradiction | undefined];

/** `opening` is a run up to its last move, or the first part of a long one. `ending` follows its very last move. */
export function checkCounts(
  opening: readonly Entry[],
  ending: readonly Entry[],
  count: RunCount,
): { faults: Contradiction[]; judged: ReadonlySet<Entry>; isTotalJudged: boolean } {
  let made = 0n;
  const claims = opening.flatMap((entry) => {
    if (isMove(entry)) made++;
    return isNote(entry) ? claimIn(entry, made, count) : [];
  });
  claims.push(...ending.filter(isNote).flatMap((note) => claimIn(note, count.moves, count)));

  const outcomes = groupBy(claims, ({ note }) => wordingOf(note.text)).map((series) =>
    at(series, 0).kind === "step" ? checkSteps(series, made) : checkTotals(series, count),
  );
  const judged = outcomes.flatMap(([series]) => series);
  return {
    faults: ["step", "total"].flatMap((kind) => outcomes.find(([, it]) => it?.kind === kind)?.[1] ?? []),
    judged: new Set(judged.map(({ note }) => note)),
    isTotalJudged: judged.some(({ kind }) => kind === "total"),
  };
}

function claimIn(note: Note, made: bigint, { moves, disks }: RunCount): Claim[] {
  const [, one, step = one] = STEP.exec(note.text) ?? [];
  if (step !== undefined) return [{ note, kind: "step", printed: step, value: BigInt(step), made }];
  // A number alone may be anything, such as a size or a choice from a menu. So it can be right, but never wrong.
  const printed = note.text.trim() === `${moves}` ? `${moves}` : totalIn(note.text, disks);
  if (!printed) return [];
  // `None` is no count of any moves, but a fraction may be a time.
  const value = isCountOf(printed, moves) ? moves : /^[a-z]/i.test(printed) ? -1n : exactValue(printed);
  return value === undefined ? [] : [{ note, kind: "total", printed, value, made }];
}

function checkTotals(
  series: readonly Claim[],
  { moves, fewest, earlier, earlierFooters }: RunCount,
): Outcome {
  // Among the moves, a line may count those made, those left or its own. None of these is printed twice for a move.
  if (series.some(({ made }) => made > 0n && made < moves)) {
    const wrong = series.find(({ value, made }) => value !== made);
    if (!wrong) return [series];
    const repeats = new Set(series.map(({ made }) => made)).size < series.length;
    return repeats ? [series, contradiction(wrong, moves, "in-every-call")] : [[]];
  }
  // A line may mean the moves so far, the fewest moves, or if no earlier run had it, the moves of all runs.
  const meansOther = ({ value, made, note }: Claim): boolean =>
    [made, fewest].includes(value) ||
    (value === moves + earlier && !earlierFooters.has(wordingOf(note.text)));
  const last = at(series, series.length - 1);
  const totals = series.filter((it) => it.made === last.made && (it.value === moves || !meansOther(it)));
  const wrong = totals.find(({ value }) => value !== moves);
  if (!wrong) return [totals];
  if (wrong.value === moves + earlier) return [totals, contradiction(wrong, moves, "not-reset")];
  const isLocal = [0n, 1n].includes(wrong.value) && moves > 2n;
  return [totals, contradiction(wrong, moves, isLocal ? "local" : undefined)];
}

/** A step number is printed before its move or after it, and starts from 0 or 1. */
function checkSteps(series: readonly Claim[], moves: bigint): Outcome {
  const [first, counting] = [at(series, 0), series.filter(({ made }) => made > 0n)];
  const [start] = counting;
  if (!start || series.length < 3 || 2 * series.length + 1 < moves) return [[]];
  // A turn may hold several moves, or none.
  if (first.value <= 1n && series.every(({ value }, index) => value === first.value + BigInt(index)))
    return [series];
  const lead = start.value - start.made;
  const offset = lead >= -1n && lead <= 2n ? lead : 0n;
  const wrong = counting.find(({ value, made }) => value !== made + offset);
  const isStuck = series.every(({ value }) => value === first.value);
  if (wrong) return [series, contradiction(wrong, wrong.made + offset, isStuck ? "stuck" : undefined)];
  const skips = counting.every(({ made }, index) => made === start.made + 2n * BigInt(index));
  return [series, skips ? contradiction(first, first.value, "missing") : undefined];
}

function contradiction({ note, kind, printed }: Claim, actual: bigint, cause?: CounterCause): Contradiction {
  return { kind, line: lineOf(note), printed, actual, cause };
}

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
