// A program may ask for its size and then solve another, which a reading of its written size would miss.
import type { Program } from "../../../evaluator/lower/form.js";
import { runSized, type SizedRun } from "./sized-run.js";
import { TRYING } from "./sizing.js";

/** The line that reads a number before the solver is called, if that number changes none of the work. */
export function unusedInputIn(program: Program): number | undefined {
  const fed = (input: string): SizedRun => runSized(program, { ...TRYING, input });
  const small = fed("3\n");
  const [read, root] = [small.reads[0], small.roots[0]];
  if (!read || !root || read.offset > root.start || fed("4\n").steps !== small.steps) return undefined;
  // A name, or "Press Enter", takes a word just as well.
  const worded = fed("x\n");
  return worded.reads[0]?.isAtEnd || worded.roots.length === 0 ? read.line : undefined;
}
