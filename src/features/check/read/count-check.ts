// Compares the totals and step numbers that stand on lines of their own with the moves.
import { at } from "../../../hanoi/puzzle.js";
import { STEP_WORD } from "../infer/lexicon.js";
import { groupBy } from "../infer/tokens.js";
import { exactValue } from "../judge/counts.js";
import type { Contradiction, CounterCause } from "../report.js";
import { type Entry, isMove, isNote, lineOf, type Note, wordingOf } from "./entries.js";
import { printedTotalIn } from "./totals.js";

const STEP = new RegExp(
  String.raw`^[^\p{L}\d]*(?:after )?(?:(?:${STEP_WORD}|move)[\s#:]*(\d{1,15})|第\s?(\d{1,15})\s?(?:[步次轮]|回合))[^\d]{0,12}$`,
  "iu",
);

interface Claim {
  readonly note: Note;
  readonly kind: "step" | "total";
  readonly printed: string;
  readonly value: bigint;
  /** How many moves were printed before it. */
  readonly made: bigint;
}

export interface RunCount {
  readonly moves: bigint;
  readonly fewest: bigint;
  readonly disks: number;
  /** The moves of the runs before this one. */
  readonly earlier: bigint;
  /** The wordings of the lines below those runs. */
  readonly earlierFooters: ReadonlySet<string>;
}

export interface CountCheck {
  /** The first of each kind. */
  readonly faults: readonly Contradiction[];
  readonly judged: ReadonlySet<Note>;
  readonly isTotalJudged: boolean;
}

/** `opening` is a run up to its last move, or the first part of a long one. `ending` follows its very last move. */
export function checkCounts(
  opening: readonly Entry[],
  ending: readonly Entry[],
  count: RunCount,
): CountCheck {
  let made = 0n;
  const claims = opening.flatMap((entry) => {
    if (isMove(entry)) made++;
    return isNote(entry) ? claimIn(entry, made, count) : [];
  });
  claims.push(...ending.filter(isNote).flatMap((note) => claimIn(note, count.moves, count)));

  const judged: Claim[] = [];
  const faults: Contradiction[] = [];
  for (const series of groupBy(claims, ({ note }) => wordingOf(note.text))) {
    const totals = closingTotals(series, count);
    const isRunning = series.length >= 3 && 2 * series.length + 1 >= made && totals === undefined;
    const fault = isRunning ? wrongRunningCount(series, count) : wrongTotal(totals ?? [], count);
    judged.push(...(isRunning ? series : (totals ?? [])));
    if (fault) faults.push(fault);
  }
  return {
    faults: ["step", "total"].flatMap((kind) => faults.find((it) => it.kind === kind) ?? []),
    judged: new Set(judged.map(({ note }) => note)),
    isTotalJudged: judged.some(({ kind }) => kind === "total"),
  };
}

function claimIn(note: Note, made: bigint, { moves, disks }: RunCount): Claim[] {
  const [, one, other] = STEP.exec(note.text) ?? [];
  const step = one ?? other;
  if (step !== undefined) return [{ note, kind: "step", printed: step, value: BigInt(step), made }];
  // A number alone may be anything, such as a size or a choice from a menu. So it can be right, but never wrong.
  const isBareTotal = note.text.trim() === `${moves}` && (made === 0n || made === moves);
  const printed = isBareTotal ? `${moves}` : printedTotalIn(note.text, disks);
  // `None` is no count of any moves, but a fraction may be a time.
  const value = /^[a-z]/i.test(printed ?? "") ? -1n : exactValue(printed ?? "");
  return printed && value !== undefined ? [{ note, kind: "total", printed, value, made }] : [];
}

/** Those that claim to count all the moves. Nothing if the lines stand among the moves. */
function closingTotals(series: readonly Claim[], { moves, fewest }: RunCount): Claim[] | undefined {
  if (series.some(({ made }) => made > 0n && made < moves)) return undefined;
  const last = at(series, series.length - 1);
  // Beside a longer list, the fewest moves may be just what the line means.
  return series.filter(
    ({ kind, made, value }) =>
      kind === "total" && made === last.made && (value !== fewest || value === moves),
  );
}

function wrongTotal(
  totals: readonly Claim[],
  { moves, earlier, earlierFooters }: RunCount,
): Contradiction | undefined {
  // A line that no earlier run had may count the moves of them all.
  const isGrandTotal = ({ value, note }: Claim): boolean =>
    value === moves + earlier && !earlierFooters.has(wordingOf(note.text));
  const wrong = totals.find((it) => it.value !== moves && !isGrandTotal(it));
  if (!wrong) return undefined;
  if (wrong.value === moves + earlier) return contradiction(wrong, moves, "not-reset");
  return contradiction(wrong, moves, [0n, 1n].includes(wrong.value) && moves > 2n ? "local" : undefined);
}

/** A running count is printed before its move or after it, and starts from 0 or 1. */
function wrongRunningCount(series: readonly Claim[], { moves }: RunCount): Contradiction | undefined {
  const [first, counting] = [at(series, 0), series.filter(({ made }) => made > 0n)];
  // A round may hold several moves, or none.
  const countsItself =
    first.value <= 1n && series.every(({ value }, index) => value === first.value + BigInt(index));
  if (first.kind === "step" && countsItself) return undefined;
  const start = at(counting, 0);
  const lead = start.value - start.made;
  const offset = lead >= -1n && lead <= 2n ? lead : 0n;
  const wrong = counting.find(({ value, made }) => value !== made + offset);
  if (!wrong) {
    const skips = counting.every(({ made }, index) => made === start.made + 2n * BigInt(index));
    return skips && first.kind === "step" ? contradiction(first, first.value, "missing") : undefined;
  }
  if (series.every(({ value }) => value === first.value))
    return contradiction(wrong, wrong.made + offset, "stuck");
  const repeats = first.kind === "total" && new Set(series.map(({ made }) => made)).size < series.length;
  return repeats
    ? contradiction(wrong, moves, "in-every-call")
    : contradiction(wrong, wrong.made + offset, undefined);
}

function contradiction(
  { note, kind, printed }: Claim,
  actual: bigint,
  cause: CounterCause | undefined,
): Contradiction {
  return { kind, line: lineOf(note), printed, actual, cause };
}
