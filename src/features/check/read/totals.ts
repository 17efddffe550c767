// The totals and running counts that a program prints on lines of their own.
import { at } from "../../../hanoi/puzzle.js";
import { Doubt } from "../doubt.js";
import { STEP_WORD } from "../infer/lexicon.js";
import { groupBy } from "../infer/tokens.js";
import type { Contradiction, CounterCause, Coverage } from "../report.js";
import { type Entry, isMove, isNote, lineOf, type Note, wordingOf } from "./entries.js";
import { statementsIn, withoutSize } from "./stated-size.js";

const NUMBER = String.raw`(?<![\d.])(-?\d{1,3}(?:,\d{3})+|-?\d{1,40})(?:\.0+)?(?!\.?\d)`;
const MOVES =
  "moves|movements|steps|transfers|mov[ei]mi?entos|pasos|passos|mosse|züge|schritte|coups|déplacements|ходов|шагов|langkah";
const COUNT = "(?:move|step)[ _]?(?:count|total)(?:er)?|步数|次数|步骤数|总数|횟수|回数";
const IS = String.raw`(?:[^\d]{0,50}(?:[:=为是]|\b(?:is|are|was|were)))?[\s"]*(?:(?:made|needed|required|taken|used) )?`;
const TOTALS = [
  `(?<![a-z])(?:${MOVES}|${COUNT})${IS}${NUMBER}`,
  String.raw`(?<!第\s?)${NUMBER}\s*(?:total )?(?:(?:${MOVES}|move\(s\)|(?<=mov.*)times)(?![a-z])|步|次|回|번|회)`,
  String.raw`(?<![a-z] ?)(?:total|count(?:er)?|cnt|sum|总计|总共|合计|共计)[\s":=]*(?:is )?${NUMBER}`,
].map((pattern) => new RegExp(pattern, "iu"));
const STEP = new RegExp(
  String.raw`^[^\p{L}\d]*(?:after )?(?:(?:${STEP_WORD}|move)[\s#:]*${NUMBER}|第\s?${NUMBER}\s?(?:[步次轮]|回合))[^\d]{0,12}$`,
  "iu",
);
/** Counts of other things. */
const OTHER_COUNT =
  /\btime\b|elapsed|\bcalls?\b|called|recursi(?:ons|ve|on d)|depth|steps (?:of|to (?!solve|move|complete|finish))|moves (?:on)?to (?:peg )?\w ?[:=]|remain|\bleft\b|\bmax|limit|\bdis[ck] #?\d|code|exit|process|finished in|\btests?\b|\byes\b|homework|exercise|assignment|调用|递归[了次深层]|剩|[耗用]时|时间|quit|\d ?结束|作业|实验|号盘|退出|代码|返回值/i;
const FORMULA = /(?:pow\(2, ?\w+\)|2 ?(?:\^|\*\*) ?\(?\w+\)?) ?(?:- ?1)?/gi;
const BARE = /^\s*-?\d{1,40}\s*$/;

interface CountClaim {
  readonly note: Note;
  readonly kind: "step" | "total";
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

/** The parts of a line that could give the number of moves. */
export function clausesAboutMoves(line: string): string[] {
  const clauses = line.replace(FORMULA, " ").split(/[;。]|,(?!\d{3})(?![^([]*[)\]])/);
  return clauses.filter((clause) => !OTHER_COUNT.test(clause));
}

export function totalIn(line: string): bigint | undefined {
  const clauses = clausesAboutMoves(line).join(";");
  const plain = withoutSize(clauses).replace(/\b(?:for|with|of|from|to) (?:an? +)?\d+/gi, "");
  const digits = TOTALS.map((pattern) => pattern.exec(plain)?.[1]).find(Boolean);
  return digits === undefined ? undefined : BigInt(digits.replaceAll(",", ""));
}

export function coverageOf(notes: readonly Note[]): Coverage {
  const numbered = notes.filter(({ text }) => /\d/.test(text));
  const unjudged = numbered.filter(({ text }) => totalIn(text) === undefined);
  return { unjudged: unjudged.slice(0, 3).map(lineOf), isTotalJudged: unjudged.length < numbered.length };
}

/** `body` is a run's opening up to its last move there, and `footer` follows the run's very last move. */
export function wrongCounts(
  body: readonly Entry[],
  footer: readonly Note[],
  count: RunCount,
): Contradiction[] {
  let made = 0n;
  const claims = body.flatMap((entry) => {
    if (isMove(entry)) made++;
    return entry.kind === "note" ? claimIn(entry, made) : [];
  });
  claims.push(...footer.flatMap((note) => claimIn(note, count.moves)));
  const isOwn = ({ note }: CountClaim): boolean =>
    statementsIn([note.text]).mentioned.every((it) => it === count.disks);
  const faults = groupBy(claims.filter(isOwn), ({ note }) => wordingOf(note.text)).flatMap(
    (group) => faultIn(group, count) ?? [],
  );
  return ["step", "total"].flatMap((kind) => faults.find((it) => it.kind === kind) ?? []);
}

/** A number alone, next to the list. It is taken for the total only where little else could explain it. */
export function wrongBareTotal(
  body: readonly Entry[],
  footer: readonly Note[],
  count: RunCount,
): Contradiction[] {
  const { moves, disks, earlier } = count;
  const areMany = (some: readonly Entry[]): boolean =>
    some.filter((it) => isNote(it) && BARE.test(it.text)).length > 2;
  if (areMany(body)) return [];
  const header = body.slice(0, body.findIndex(isMove)).filter(isNote);
  const [before, after] = [header.toReversed(), footer].map((notes) => notes.filter(({ text }) => text));
  for (const notes of [after ?? [], before ?? []]) {
    const [note] = notes;
    if (!note || !BARE.test(note.text) || areMany(notes)) continue;
    const value = BigInt(note.text);
    // One more than the size has been asked about already.
    const isSize =
      value === BigInt(disks) || (notes === before && value === BigInt(disks + 1) && value !== moves + 1n);
    if (value === moves || isSize) continue;
    const isNear = [moves - 1n, moves + 1n, moves + earlier].includes(value);
    if (isNear)
      return [contradiction({ note, kind: "total", value, made: moves }, moves, causeOf(value, count))];
    throw unsureTotal(note, moves);
  }
  return [];
}

export function unsureTotal(note: Note, moves: bigint): Doubt {
  return new Doubt((t) => t.bareNumber(t.at(lineOf(note)), `${moves}`));
}

/** All the runs' moves together, in a line that no run before had. */
export function isGrandTotal(
  value: bigint,
  { text }: Note,
  { moves, earlier, earlierFooters }: RunCount,
): boolean {
  return value === moves + earlier && !earlierFooters.has(wordingOf(text));
}

function causeOf(
  printed: bigint,
  { moves, earlier }: Pick<RunCount, "moves" | "earlier">,
): CounterCause | undefined {
  if (earlier > 0n && printed === moves + earlier) return "not-reset";
  return printed >= 0n && printed <= 1n && moves > 2n ? "local" : undefined;
}

function claimIn(note: Note, made: bigint): CountClaim[] {
  if (!/\d/.test(note.text) || note.text.length > 300) return [];
  const [, one, other] = STEP.exec(note.text) ?? [];
  const step = one ?? other;
  if (step !== undefined) return [{ note, kind: "step", value: BigInt(step.replaceAll(",", "")), made }];
  const value = totalIn(note.text);
  return value === undefined ? [] : [{ note, kind: "total", value, made }];
}

/** The claims of one print statement. */
function faultIn(claims: readonly CountClaim[], count: RunCount): Contradiction | undefined {
  const { moves, fewest } = count;
  const [first] = claims;
  if (!first) return undefined;
  const isRunning = claims.some(({ made }) => made > 0n && made < moves);
  if (!isRunning) {
    const isTrue = ({ value, note }: CountClaim): boolean =>
      value === moves ||
      isGrandTotal(value, note, count) ||
      (value === fewest && /minim|optim|fewest|expect|最少/i.test(note.text));
    const wrong = first.kind === "total" ? claims.find((it) => !isTrue(it)) : undefined;
    return wrong && contradiction(wrong, moves, causeOf(wrong.value, count));
  }
  // "Solved 2 disks in 3 moves" counts one call's moves, and "Step 2" of three names a stage of the method.
  if (
    claims.some(({ note, kind }) => kind === "total" && /\d\D+\d/.test(note.text)) ||
    claims.some(({ note }) => withoutSize(note.text) !== note.text) ||
    2 * claims.length + 1 < Math.min(Number(moves), 100) ||
    claims.length < 3
  )
    return undefined;
  // A running count is printed before its move or after it, and starts from 0 or 1.
  const counting = claims.filter(({ made }) => made > 0n);
  const lead = at(counting, 0).value - at(counting, 0).made;
  const offset = lead >= -1n && lead <= 2n ? lead : 0n;
  const wrong = counting.find(({ value, made }) => value !== made + offset);
  const skips = counting.every(({ made }, index) => made === at(counting, 0).made + 2n * BigInt(index));
  if (!wrong)
    return skips && first.kind === "step" ? contradiction(first, first.value, "missing") : undefined;
  const isStuck = claims.every(({ value }) => value === first.value);
  const repeats = new Set(claims.map(({ made }) => made)).size < claims.length;
  const cause = first.kind === "total" && repeats ? "in-every-call" : undefined;
  return contradiction(wrong, cause ? moves : wrong.made + offset, isStuck ? "stuck" : cause);
}

function contradiction(
  { note, kind, value }: CountClaim,
  actual: bigint,
  cause: CounterCause | undefined,
): Contradiction {
  return { kind, line: lineOf(note), printed: value, actual, cause };
}
