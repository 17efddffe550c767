// A way to run a program with a chosen number of disks, and the first of them: through its input.
import type { Program } from "../../../evaluator/lower/form.js";
import type { Limits } from "../../../evaluator/run/events.js";
import { runSized, type SizedRun, type SizedStart } from "./sized-run.js";

export type SizingKind = "input" | "literal" | "call" | "as-written";

export interface Sizing {
  readonly kind: SizingKind;
  /** The sizes that are written in the program, its first one first. */
  readonly written: readonly number[];
  /** It works on an edited copy of the program too, and gives nothing if that has lost its way in. */
  run(program: Program, disks: number, settings?: RunSettings): SizedRun | undefined;
}

export interface RunSettings extends Pick<SizedStart, "top"> {
  readonly limits?: Partial<Limits> | undefined;
  /** A size to give first, to a program that asks again. */
  readonly after?: number | undefined;
}

/** Enough for any program with a few disks, while it is not yet known how to run it. */
export const TRYING = { limits: { steps: 100_000 } } as const;

/** What programs read: the size; a number of cases before it; the pegs' names after it, or before. */
const INPUTS: ((disks: number) => string)[] = [
  (disks) => `${disks}\n`,
  (disks) => `1\n${disks}\n`,
  (disks) => `${disks}\nA\nB\nC\n`,
  (disks) => `${disks} A B C\n`,
  (disks) => `${disks}\nA B C\n`,
  (disks) => `A\nB\nC\n${disks}\n`,
];

/** For "Again?", or "Press Enter" after each move. */
export const ANSWERS: readonly string[] = ["", "0\n".repeat(1100), "n\n"];

/** The first input under which the program's work follows the size. */
export function inputSizing(program: Program): Sizing | undefined {
  let readingAll: Sizing | undefined;
  for (const inputFor of INPUTS)
    for (const answers of ANSWERS) {
      const sizing = fedWith(inputFor, answers);
      const small = sizing.run(program, 3, TRYING);
      const isFed = small && small.outcome.kind !== "input";
      if (isFed && !small.isMisfed && follows(sizing, small)) return sizing;
      // A program that reads all its sizes before it begins looks like one that wants more than the size.
      if (isFed && small.isMisfed && small.asksAgain && !readingAll && follows(sizing, small))
        readingAll = sizing;
      // It asks nothing more, so answers would change nothing.
      if (!answers && isFed && !small.reads.some(({ isAtEnd }) => isAtEnd)) break;
    }
  return readingAll;
}

function fedWith(inputFor: (disks: number) => string, answers: string): Sizing {
  return {
    kind: "input",
    written: [],
    run(program, disks, { after, ...settings } = {}) {
      const sizeInput = (after ? inputFor(after) : "") + inputFor(disks);
      return runSized(program, { ...settings, sizeInput, input: sizeInput + answers });
    },
  };
}

/** `small` is its run with three disks. */
function follows(sizing: Sizing, small: SizedRun): boolean {
  const { program } = small;
  const large = sizing.run(program, 4, TRYING);
  if (small.roots.length === 0) {
    if (small.outcome.kind === "endless") return true;
    // A loop that crashes may still be right with fewer disks.
    const finished = [small, ...[2, 1].map((disks) => sizing.run(program, disks, TRYING))].filter(
      (run) => run?.outcome.kind === "finished",
    );
    return finished.some((run) => run?.text !== large?.text);
  }
  // A program may move its largest disk itself, or count from 0.
  return small.roots.some(
    ({ disks }, index) => Math.abs(disks - 3) <= 1 && large?.roots[index]?.disks === disks + 1,
  );
}

export function asWritten(input: string, written: readonly number[]): Sizing {
  return {
    kind: "as-written",
    written,
    run: (program, _, settings) => runSized(program, { ...settings, input }),
  };
}
