// Sorts a stream of entries into runs, and follows each. Only the opening of a long run is held in memory.
import { at } from "../../../hanoi/puzzle.js";
import { Doubt, doubtAt, unreadMove } from "../doubt.js";
import type { Reading } from "../infer/readings.js";
import { tryOut } from "../judge/referee.js";
import { type CheckTask, type ListReport, MOST_RUNS } from "../report.js";
import { endingLength, runStarts } from "./cuts.js";
import { type Entry, isMove, isNote, linesOf, type MoveEntry, type Note, wordingOf } from "./entries.js";
import { withoutHeadings } from "./headings.js";
import { LookAlikes } from "./look-alikes.js";
import { Run, type RunContext } from "./run.js";

const HELD_ENTRIES = 8192;
/** Of a longer stretch with no move, the middle is only searched for look-alikes. */
const LONGEST_GAP = 8192;

export class Runs {
  private readonly reports: ListReport[] = [];
  private readonly earlierFooters = new Set<string>();
  private readonly lookAlikes: LookAlikes;
  /** Entries up to the last move that belong to no run yet. */
  private held: Entry[] = [];
  /** Entries since the last move. */
  private gap: Entry[] = [];
  private gapLength = 0;
  private tail: Note | undefined;
  private long:
    | { readonly run: Run; readonly header: readonly Entry[]; readonly usual: ReadonlySet<string> }
    | undefined;

  constructor(
    private readonly reading: Reading,
    private readonly task: CheckTask,
  ) {
    this.lookAlikes = new LookAlikes(reading);
  }

  take(entry: Entry): void {
    if (entry.kind === "move") this.takeMove(entry);
    else if (entry.kind === "note") this.takeNote(entry);
    else if (this.gap.push(entry) > HELD_ENTRIES) throw doubtAt(entry, (t) => t.tooMuchBetween);
  }

  finish(): ListReport[] {
    const ending = asLines(this.endGap());
    if (this.long) this.end(this.long.run, ending);
    else {
      const entries = this.cutRuns([...this.held, ...ending], true);
      const length = entries.findLastIndex(isMove) + 1;
      if (length > 0) this.follow(entries.slice(0, length), entries.slice(length), this.reports.length > 0);
    }
    return this.reports;
  }

  private takeNote(note: Note): void {
    const room = LONGEST_GAP - this.gapLength;
    this.gapLength += note.text.length;
    if (note.text.length <= room) return void this.gap.push(note);
    for (const found of this.lookAlikes.within(note)) throw unreadMove(found.note);
    if (room > 0) this.gap.push({ ...note, text: note.text.slice(0, note.text.lastIndexOf("\n", room) + 1) });
    const kept = note.text.slice(-LONGEST_GAP / 8).replace(/^.*/, "");
    this.tail = { ...note, start: note.end - kept.length, text: kept };
  }

  private endGap(): Entry[] {
    const gap = this.tail ? [...this.gap, this.tail] : this.gap;
    [this.gap, this.gapLength, this.tail] = [[], 0, undefined];
    return gap;
  }

  private takeMove(move: MoveEntry): void {
    const gap = this.gap.length > 0 || this.tail ? this.endGap() : NOTHING;
    const { long } = this;
    if (!long) this.hold([...asLines(gap), move]);
    else if (gap.length > 0 && this.endsLongRun(gap, move)) {
      const between = asLines(gap);
      const length = endingLength(between, long.header, [], this.task);
      this.end(long.run, between.slice(0, length));
      this.long = undefined;
      this.hold([...between.slice(length), move]);
    } else {
      for (const entry of gap) long.run.take(entry);
      long.run.take(move);
    }
  }

  /** Its tower is on the goal, and something new is printed. */
  private endsLongRun(gap: readonly Entry[], { from }: MoveEntry): boolean {
    const { long, task } = this;
    if (!long || from !== task.from || long.run.referee.carriedTo() !== task.to) return false;
    return asLines(gap).some((entry) => isNote(entry) && !long.usual.has(wordingOf(entry.text)));
  }

  private hold(entries: readonly Entry[]): void {
    for (const entry of entries) this.held.push(entry);
    if (this.held.length < HELD_ENTRIES) return;
    const opening = this.cutRuns(this.held, false);
    this.held = opening.length < HELD_ENTRIES / 2 ? [...opening] : [];
    if (this.held.length > 0) return;
    const first = opening.findIndex(isMove);
    const usual = new Set(opening.slice(first).flatMap((it) => (isNote(it) ? wordingOf(it.text) : [])));
    const run = new Run(opening, undefined, this.contextFor(opening, this.reports.length > 0));
    this.long = { run, header: opening.slice(0, first), usual };
  }

  /** Follows every run that has another after it, and gives the entries of the last. */
  private cutRuns(all: readonly Entry[], isAll: boolean): readonly Entry[] {
    let entries = withoutHeadings(all, this.task, isAll);
    for (;;) {
      const starts = runStarts(entries, this.task, this.reading.pegs.order, isAll);
      if (starts.length === 0) return entries;
      for (const [index, start] of starts.entries())
        entries = this.followFirst(entries, start - (starts[index - 1] ?? 0));
    }
  }

  /** Follows the run of the first `moves` moves, and gives the entries after it. */
  private followFirst(entries: readonly Entry[], moves: number): readonly Entry[] {
    const places = [...entries.keys()].filter((index) => entries[index]?.kind === "move");
    const [end, next] = [at(places, moves - 1) + 1, at(places, moves)];
    const [header, footer] = [entries.slice(0, places[0]), entries.slice(at(places, places.length - 1))];
    const cut = end + endingLength(entries.slice(end, next), header, footer, this.task);
    this.follow(entries.slice(0, end), entries.slice(end, cut), true);
    return entries.slice(cut);
  }

  private follow(opening: readonly Entry[], ending: readonly Entry[], isOneOfSeveral: boolean): void {
    this.end(new Run(opening, ending, this.contextFor(opening, isOneOfSeveral)), ending);
  }

  private end(run: Run, ending: readonly Entry[]): void {
    if (this.reports.push(run.finish(ending)) > MOST_RUNS) throw new Doubt((t) => t.tooManyRuns(MOST_RUNS));
    for (const { text } of ending.filter(isNote)) this.earlierFooters.add(wordingOf(text));
  }

  private contextFor(opening: readonly Entry[], isOneOfSeveral: boolean): RunContext {
    const { reading, lookAlikes, task, reports, earlierFooters } = this;
    const earlier = reports.reduce((sum, { moves }) => sum + moves, 0n);
    const reached = reports.at(-1)?.endsOn;
    const goesBack =
      reached !== undefined &&
      opening.find(isMove)?.from === reached &&
      tryOut(opening.filter(isMove), { ...task, from: reached }).carriedTo() === task.from;
    const ends = goesBack ? { from: reached, to: task.from } : {};
    // Each of several runs has a size of its own.
    const disks = isOneOfSeveral ? undefined : task.disks;
    return {
      reading,
      lookAlikes,
      task: { ...task, ...ends, disks },
      fallback: task.disks,
      earlier,
      earlierFooters,
    };
  }
}

const NOTHING: readonly Entry[] = [];

function asLines(entries: readonly Entry[]): Entry[] {
  return entries.flatMap<Entry>((entry) => (isNote(entry) ? linesOf(entry) : entry));
}
