// A program may ask for its size and then solve another, which a reading of its written size would miss.
import type { Program } from "../../../evaluator/lower/form.js";
import { declined } from "../decline.js";
import type { Declined } from "../report.js";
import { runSized, type SizedRun } from "./sized-run.js";
import { TRYING } from "./sizing.js";

/** Names the line that reads a number before the solver is called, if that changes none of the work. */
export function unusedInputIn(program: Program): Declined | undefined {
  const fed = (input: string): SizedRun => runSized(program, { ...TRYING, input });
  const small = fed("3\n");
  const [read, root] = [small.reads[0], small.roots[0]];
  if (!read || !root || read.offset > root.start || fed("4\n").steps !== small.steps) return undefined;
  // A name, or "Press Enter", takes a word just as well.
  const worded = fed("x\n");
  const isNumber = worded.reads[0]?.isAtEnd || worded.roots.length === 0;
  return isNumber ? declined((t) => t.unusedInput(read.line), "mend") : undefined;
}
