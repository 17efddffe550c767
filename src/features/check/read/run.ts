// Follows one run: hands its moves to the referee, and compares everything else that it prints.
import { at, CLASSIC, type Puzzle, type Towers } from "../../../hanoi/puzzle.js";
import { Doubt, doubtAt, unreadMove, whichSize } from "../doubt.js";
import type { Reading } from "../infer/readings.js";
import { groupBy } from "../infer/tokens.js";
import { type Bug, bugsOfAnySize, diagnose } from "../judge/diagnose.js";
import { type Judgement, judgementOf } from "../judge/moves.js";
import { Referee, tryOut } from "../judge/referee.js";
import { otherRulesFor, whichPuzzle } from "../other-rules.js";
import {
  type CheckTask,
  type Contradiction,
  type Coverage,
  type DiskSource,
  isSolved,
  type ListReport,
  type Size,
} from "../report.js";
import { Counters } from "./counters.js";
import {
  type Entry,
  isMove,
  isNote,
  isState,
  lineOf,
  type MoveEntry,
  type Note,
  type QuotedLine,
  wordingOf,
} from "./entries.js";
import { requireNoTrace } from "./headings.js";
import type { LookAlikes } from "./look-alikes.js";
import { requireNoTable } from "./misreadings.js";
import { TowerNotation } from "./notation.js";
import { NumberCheck } from "./number-check.js";
import { PassedOver } from "./passed-over.js";
import { sizeOf } from "./size.js";
import { requireKnownStart } from "./start.js";
import { StateCheck } from "./state-check.js";
import { mentionedSizesIn } from "./statements.js";
import { checkTotals } from "./totals.js";
import { unjudgedIn } from "./unjudged.js";

export interface RunContext {
  readonly reading: Reading;
  readonly lookAlikes: LookAlikes;
  readonly task: CheckTask;
  /** The size to take in place of asking. */
  readonly fallback?: number | undefined;
  /** The moves of the runs before this one. */
  readonly earlier: bigint;
  readonly earlierFooters: ReadonlySet<string>;
}

type Compared = Coverage & Pick<ListReport, "contradictions">;

const NOTHING_COMPARED: Compared = { contradictions: [], unjudged: [], isTotalJudged: false };

export class Run {
  readonly referee: Referee;
  private readonly firstMoves: readonly MoveEntry[];
  private readonly header: readonly Note[];
  private readonly notation: TowerNotation | undefined;
  private readonly numbers: NumberCheck;
  private readonly states: StateCheck | undefined;
  private readonly passedOver: PassedOver;
  private readonly counters: Counters;
  private size: Size | undefined;
  private illegalLine: QuotedLine | undefined;

  /**
   * `opening` is the run up to its last move, or as much of a long one as is held in memory; its notes are lines.
   * `ending` is what follows the last move. A long run has none yet, and so gets its size only in `finish`.
   */
  constructor(
    private readonly opening: readonly Entry[],
    ending: readonly Entry[] | undefined,
    private readonly context: RunContext,
  ) {
    const { reading, task, lookAlikes, earlier } = context;
    const known = [...opening, ...(ending ?? [])];
    const states = known.filter(isState);
    this.firstMoves = opening.filter(isMove);
    this.header = opening.slice(0, opening.findIndex(isMove)).filter(isNote);
    this.numbers = new NumberCheck(this.firstMoves, Number(earlier));
    const whole = states.filter(({ stacks }) => stacks.length === task.pegs);
    this.notation =
      whole.length > 0 ? new TowerNotation(whole, this.numbers.numbering.stride < 0) : undefined;
    requireKnownStart(known, task, this.notation);

    if (task.disks !== undefined) this.size = { disks: task.disks, diskSource: "given" };
    else if (ending) this.size = this.findSize(tryOut(this.firstMoves, task), ending);
    this.referee = new Referee({ ...task, disks: this.size?.disks });
    const towers = (): Towers => this.referee.towers(this.size?.disks ?? this.notation?.disks ?? 0);
    this.states = this.notation && new StateCheck(known, reading, this.notation, towers);
    this.passedOver = new PassedOver(lookAlikes, this.referee.log);
    this.counters = new Counters(
      this.size?.disks ?? mentionedSizesIn(this.header.map(({ text }) => text))[0],
    );
    const leftover = reading.moves?.fixed.length === 0 && known.find(isAmongValues);
    if (leftover) throw unreadMove(leftover);
    for (const entry of opening) this.take(entry);
  }

  take(entry: Entry): void {
    const { illegal, log } = this.referee;
    if (entry.kind === "move") this.move(entry);
    else if (entry.kind === "note") {
      this.passedOver.note(entry);
      if (!illegal) this.counters.note(entry, log.count);
    } else if (!illegal) this.states?.state(entry);
  }

  finish(ending: readonly Entry[]): ListReport {
    const { referee, illegalLine, opening, context } = this;
    for (const entry of ending) this.take(entry);
    const { task, reading } = context;
    const { disks, diskSource } = this.size ?? this.findSize(referee, ending);
    if (!this.size && disks < referee.touched) throw whichSize([disks, referee.touched]);
    const { pegs, variant, from, to, ends } = task;
    const puzzle = { disks, pegs, variant, from, to, ...(ends && { ends }) };
    const judgement = judgementOf(referee, puzzle);
    const { illegal, endsOn, moves, fewest } = judgement;
    this.passedOver.requireNoMove(judgement, puzzle);

    const isOpen = !task.hasRules && !task.held && variant === CLASSIC.variant && pegs === CLASSIC.pegs;
    const otherRules = isOpen && endsOn !== undefined && moves > fewest ? otherRulesFor(referee.log) : [];
    if (otherRules.length > 0) throw whichPuzzle(otherRules);

    const { contradictions, ...coverage } = illegal
      ? NOTHING_COMPARED
      : this.compared(ending, judgement, disks);
    // With no goal given, a tower on another peg may be just what was meant.
    const mayBeMeant = judgement.verdict === "wrong-peg" && !task.hasTo;
    const isMisprinted = contradictions.length > 0 && (isSolved(judgement) || mayBeMeant);
    const isBlameless = judgement.verdict === "optimal" || mayBeMeant || ends;
    const bugs = isBlameless ? [] : this.bugs(puzzle, diskSource);
    if (illegal && bugs.length === 0) {
      requireNoTable(this.firstMoves, reading);
      requireNoTrace([...opening, ...ending], task);
    }
    return {
      ...judgement,
      ...coverage,
      kind: "list",
      verdict: isMisprinted ? "wrong-output" : judgement.verdict,
      puzzle,
      diskSource,
      reading,
      hasLinesBetween: opening.slice(opening.findIndex(isMove)).some(isLineOfItsOwn),
      illegal: illegal && illegalLine && { ...illegal, line: illegalLine },
      contradictions,
      bugs,
    };
  }

  /** All that is printed beside legal moves. */
  private compared(ending: readonly Entry[], { moves, fewest }: Judgement, disks: number): Compared {
    const counters = this.counters.findings(moves);
    const counterOf = (entry: Entry) => (isNote(entry) ? counters.get(wordingOf(entry.text)) : undefined);
    const [header = [], footer = []] = [this.header, ending.filter(isNote)].map((notes) =>
      notes.filter((it) => !counterOf(it)),
    );
    const totals = checkTotals(header, footer, { ...this.context, moves, fewest, disks });
    const faults = [
      ...this.faultsOfMoves(),
      ...[...counters.values(), totals].flatMap(({ fault }) => fault ?? []),
    ];
    const left = [...this.opening, ...ending].filter(
      (it) => !counterOf(it)?.judged && !totals.judged.has(it),
    );
    const unsure = [this.states?.unplaced(), this.numbers.unsureLine(this.context.reading.moves)];
    return {
      contradictions: groupBy(faults, ({ kind }) => kind).map((kind) => at(kind, 0)),
      unjudged: unjudgedIn(left, disks, unsure),
      isTotalJudged:
        totals.judged.size > 0 || [...counters.values()].some(({ judged }) => judged === "total"),
    };
  }

  private bugs(puzzle: Puzzle, diskSource: DiskSource): Bug[] {
    const { log } = this.referee;
    const ofAnySize = diskSource === "inferred" ? bugsOfAnySize(log, puzzle) : [];
    return ofAnySize.length > 0 ? ofAnySize.map(({ bug }) => bug) : diagnose(log, puzzle);
  }

  private move(entry: MoveEntry): void {
    const { referee, numbers } = this;
    const moved = referee.move(entry.from, entry.to);
    this.context.task.onMove?.(entry, entry.page.offset + entry.end);
    if (moved === 0) this.illegalLine ??= lineOf(entry);
    else {
      numbers.move(entry, moved, referee.log.count);
      this.states?.afterMove(entry);
    }
    // The peg that it left was worked out from its number, which is sound only for a disk on top.
    const isUnsound = numbers.wrongDisk || entry.from === entry.to;
    if (isUnsound && this.context.reading.moves?.fields.includes("from") === false)
      throw doubtAt(entry, (t) => t.coveredDisk);
  }

  private findSize(referee: Referee, ending: readonly Entry[]): Size {
    const { task, fallback } = this.context;
    const numbers = this.firstMoves.flatMap(({ disk }) => disk ?? []);
    const evidence = {
      referee,
      header: this.header.map(({ text }) => text),
      footer: ending.filter(isNote).map(({ text }) => text),
      diskNumbers: numbers.length === referee.log.count ? numbers : [],
      disksInStates: this.notation?.disks,
    };
    try {
      return sizeOf(evidence, task);
    } catch (error) {
      if (!(error instanceof Doubt) || fallback === undefined) throw error;
      return { disks: fallback, diskSource: "given" };
    }
  }

  private faultsOfMoves(): Contradiction[] {
    const state = this.states?.fault();
    // The moves of a text of states were worked out from them, so an unexplained difference shows a misreading.
    if (state?.kind === "state" && !state.cause && !this.context.reading.moves)
      throw doubtAt(state.line, (t) => t.notOneMove);
    // Disks may be numbered from the bottom, and the program's states are then all that shows it.
    const { reading, task } = this.context;
    if (state?.kind === "state" && state.cause === "upside-down" && (!reading.moves || task.held))
      throw doubtAt(state.line, (t) => t.largestFirst);
    return [this.numbers.wrongDisk, state, this.numbers.wrongStep].flatMap((it) => it ?? []);
  }
}

function isLineOfItsOwn(entry: Entry): boolean {
  const { page, start, end } = entry;
  return isNote(entry) && entry.text !== "" && page.text[start - 1] === "\n" && page.text[end] === "\n";
}

/** Where moves are bare values, one that is left over between two of them shows that the rows were miscounted. */
function isAmongValues(entry: Entry, index: number, entries: readonly Entry[]): boolean {
  const [before, after] = [entries[index - 1], entries[index + 1]];
  const isBetween =
    before?.kind === "move" &&
    before.end === entry.start &&
    after?.kind === "move" &&
    after.start === entry.end;
  return isBetween && entry.kind === "note" && /^[^\p{L}]+$/u.test(entry.text);
}
