// A verdict needs all the moves, so a line that looks like one is passed over only for a reason.
import { at, type Trip } from "../../../hanoi/puzzle.js";
import { unreadMove } from "../doubt.js";
import { isRecursionsLength, type MoveLog } from "../judge/move-log.js";
import type { Judgement } from "../judge/moves.js";
import { isSolved } from "../report.js";
import type { Note } from "./entries.js";

import type { LookAlike, LookAlikes } from "./look-alikes.js";

const ONE_DISK = /\bdis[ck] #?\d|\d ?号/i;
const SEVERAL_DISKS = /\bdis[ck]s\b/i;
const MOST_WORDINGS = 100;
/** Of the lines of one wording. The later ones are taken to be like them. */
const MOST_KEPT = 4096;

/** A look-alike, and how many moves came before it. */
type Sighting = LookAlike & { readonly made: number };

export class PassedOver {
  private readonly byWording = new Map<string, Sighting[]>();

  constructor(
    private readonly lookAlikes: LookAlikes,
    private readonly log: MoveLog,
  ) {}

  note(note: Note): void {
    for (const found of this.lookAlikes.within(note)) {
      const series = this.byWording.get(found.wording) ?? [];
      if (series.length < MOST_KEPT) series.push({ ...found, made: this.log.count });
      if (this.byWording.set(found.wording, series).size > MOST_WORDINGS) throw unreadMove(found.note);
    }
  }

  requireNoMove(judgement: Judgement, { from, to }: Trip): void {
    const { count } = this.log;
    const { endsOn, illegal } = judgement;
    const isCarried = endsOn !== undefined || isSolved(judgement);
    const isWhole = isCarried || (count > 1 && isRecursionsLength(count));
    for (const series of this.byWording.values()) {
      const couldBeMove = (found: Sighting): boolean => {
        const { kind, pegs, note, made } = found;
        const named = [...new Set(pegs)];
        const isBetween = made > 0 && made < count;
        const isRemark = named.length > 2 || (kind !== "damaged" && this.echoes(found));
        if (isRemark && (series.length > 1 || (isBetween && isCarried))) return false;
        // A heading or a closing sentence speaks of one peg, of all, or of the puzzle's two ends.
        const namesEnds = [to, endsOn].some((end) => `${named}` === `${from},${end}`);
        const isNoLostMove = isWhole || (made === 0 && !illegal) || SEVERAL_DISKS.test(note.text);
        const isAboutEnds = namesEnds && isNoLostMove && !ONE_DISK.test(note.text);
        return isBetween || kind === "damaged" || (kind === "sentence" && named.length === 2 && !isAboutEnds);
      };
      const stray = this.fillsGaps(series) ? series[0] : series.find(couldBeMove);
      if (stray) throw unreadMove(stray.note);
    }
  }

  /** One line before, between and after the moves is what a base case prints, if it uses other words. */
  private fillsGaps(series: readonly Sighting[]): boolean {
    const { note, pegs, wording } = at(series, 0);
    const isInEach = series.length === this.log.count + 1 && series.every(({ made }, gap) => made === gap);
    return (
      isInEach &&
      pegs.length >= 2 &&
      !wording.includes("(") &&
      series.some((it) => it.note.text !== note.text)
    );
  }

  /** It only repeats the pegs of a move beside it. */
  private echoes({ pegs, made }: Sighting): boolean {
    const beside = [made - 1, made].filter((index) => index >= 0 && index < this.log.kept);
    return beside
      .map((index) => this.log.tripAt(index))
      .some(({ from, to }) => pegs.every((peg) => peg === from || peg === to));
  }
}
