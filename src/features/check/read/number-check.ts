// Compares the disk and step numbers that are printed with a run's moves with the true ones.
import { DISK_WORD } from "../infer/lexicon.js";
import type { MoveFormat } from "../infer/move-format.js";
import type { Contradiction, CounterCause } from "../report.js";
import { lineOf, type MoveEntry, type QuotedLine, type TextPlace } from "./entries.js";
import { NO_NUMBER } from "./statements.js";

const NO_DISK = new RegExp(`(?:${DISK_WORD}) ?(${NO_NUMBER})`, "iu");

export interface PrintedNumber {
  readonly kind: "disk" | "step" | "total";
  readonly note: TextPlace;
  readonly printed: string | number;
}

export function contradiction(
  { kind, note, printed }: PrintedNumber,
  actual: bigint | number,
  cause?: CounterCause,
): Contradiction {
  return { kind, line: lineOf(note), printed: `${printed}`, actual: BigInt(actual), cause };
}

export class NumberCheck {
  readonly numbering: Numbering;
  wrongDisk: Contradiction | undefined;
  wrongStep: Contradiction | undefined;
  private readonly steps: readonly number[];
  private readonly firstStep: number;

  /** `earlier` counts the moves of the runs before this one. */
  constructor(
    private readonly firstMoves: readonly MoveEntry[],
    private readonly earlier: number,
  ) {
    this.numbering = numberingOf(firstMoves.flatMap(({ disk }) => disk ?? []));
    this.steps = firstMoves.flatMap(({ step }) => step ?? []);
    this.firstStep = this.steps[0] === 0 ? 0 : 1;
  }

  /** `moved` is the disk that moved, and `made` counts the moves with this one. */
  move(entry: MoveEntry, moved: number, made: number): void {
    const { disk, step } = entry;
    const dueDisk = this.numbering.smallest + this.numbering.stride * (moved - 1);
    const printed = disk ?? (made === 1 ? NO_DISK.exec(lineOf(entry).text)?.[1] : undefined) ?? dueDisk;
    if (printed !== dueDisk)
      this.wrongDisk ??= contradiction({ kind: "disk", note: entry, printed }, dueDisk);
    const dueStep = this.firstStep + made - 1;
    if (step !== undefined && step !== dueStep)
      this.wrongStep ??= contradiction(
        { kind: "step", note: entry, printed: step },
        dueStep,
        this.stepCause(),
      );
  }

  /** The first move, if it holds a number that was not compared, or one that may as well be a faulty counter's. */
  unsureLine(format: MoveFormat | undefined): QuotedLine | undefined {
    const [first] = this.firstMoves;
    if (!format || !first) return undefined;
    const { text, to } = format.example;
    const compared = new Set(format.fields.filter((it) => /^\d/.test(to) || it === "disk" || it === "step"));
    const mayBeDepth = this.numbering.stride < 0 && !new RegExp(DISK_WORD, "iu").test(text);
    return mayBeDepth || (text.match(/\d+/g)?.length ?? 0) > compared.size ? lineOf(first) : undefined;
  }

  private stepCause(): CounterCause | undefined {
    const { steps, earlier } = this;
    if (earlier > 0 && steps.every((step, index) => step - index - earlier === 1)) return "not-reset";
    if (new Set(steps).size === 1) return "stuck";
    // A count that is passed down by value never gets beyond the depth of the calls.
    const isShallow = steps.length >= 7 && Math.max(...steps) <= Math.log2(steps.length + 1) + 1;
    return isShallow ? "local" : undefined;
  }
}

/** Disk d is printed as `smallest + stride * (d - 1)`. */
export interface Numbering {
  readonly smallest: number;
  readonly stride: number;
}

/** Programs call the smallest disk 1, 0 or n, or give its width. Whichever it is, that disk moves every other turn. */
export function numberingOf(numbers: readonly number[]): Numbering {
  // A list that opens with disk 1 and reaches disk 0 later has recursed too far.
  const hasNoZero = numbers[0] === 1 && numbers.some((number) => number > 1);
  const sorted = [...new Set(numbers)].filter((it) => it > 0 || !hasNoZero).sort((one, other) => one - other);
  const [least = 1, next = least + 1] = sorted;
  const takesTurns = (disk: number): boolean =>
    numbers.length >= 3 && numbers.every((number, row) => (number === disk) === (row % 2 === 0));
  const most = sorted.at(-1) ?? least;
  if (takesTurns(most)) return { smallest: most, stride: -1 };
  const stride = next - least;
  const namesEveryDisk = 2 ** sorted.length > numbers.length;
  const areWidths =
    stride > 1 && namesEveryDisk && sorted.every((number, rank) => number === least + rank * stride);
  return areWidths && takesTurns(least)
    ? { smallest: least, stride }
    : { smallest: least === 0 ? 0 : 1, stride: 1 };
}
