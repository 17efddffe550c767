// Proposes the one reading of a program that comes with no exercise: how to set its size, and what its answer is.

import type { Program } from "../../../evaluator/lower/form.js";
import { check } from "../../check/check.js";
import { Doubt, unlessDoubt } from "../../check/doubt.js";
import type { CheckTask } from "../../check/report.js";
import { type Answer, type Sampler, withAsked } from "./answer.js";
import { callSizings } from "./call-sizing.js";
import { answerOf } from "./find-answer.js";
import { literalSizings, writtenNumbers } from "./literal-sizing.js";
import { runSized, type SizedRun } from "./sized-run.js";
import { ANSWERS, asWritten, inputSizing, type Sizing, TRYING } from "./sizing.js";

export interface Reading {
  readonly sizing: Sizing;
  /** Absent if no run showed one. A run that cannot finish is then all that can be blamed. */
  readonly answer: Answer | undefined;
  /** Whether the size is a solver's count, which makes the program one for any size. */
  readonly isGeneral: boolean;
}

/** The largest first, since it shows the most. */
const SAMPLE_SIZES = [4, 3, 2, 1];
const LARGEST_SAMPLE = 8;

/** Throws a Doubt where a question would settle it. */
export async function propose(program: Program, task: CheckTask): Promise<Reading> {
  const unfed = runSized(program, TRYING);
  const byInput = unfed.reads.length > 0 ? inputSizing(program) : undefined;
  if (byInput)
    return readingWith(byInput, program, task, byInput.run(program, 3, TRYING)?.roots.length !== 0);

  const finishes = (input: string): boolean =>
    runSized(program, { ...TRYING, input }).outcome.kind !== "input";
  const input = unfed.outcome.kind === "input" ? (ANSWERS.find(finishes) ?? "") : "";
  const opening = input ? runSized(program, { ...TRYING, input }) : unfed;
  if (opening.roots.length > 0) return withSolver(opening, input, task);
  if (opening.isMisfed) return misfed();
  const written = await withoutSolver(opening, input, task);
  // A program that reads its input is no bare function, and stands or falls by its own start.
  return written.answer || opening.outcome.kind !== "finished" || opening.reads.length > 0
    ? written
    : ((await called(opening, task)) ?? written);
}

async function readingWith(
  sizing: Sizing,
  program: Program,
  task: CheckTask,
  isGeneral: boolean,
): Promise<Reading> {
  const [written = 0] = sizing.written;
  const first = written >= 3 && written <= LARGEST_SAMPLE ? [written] : [];
  const sizes = sizing.kind === "as-written" ? [written] : [...new Set([...first, ...SAMPLE_SIZES])];
  return { sizing, isGeneral, answer: await answerOf(samplerOf(sizing, program), sizes, task) };
}

function samplerOf(sizing: Sizing, program: Program): Sampler {
  const runs = new Map<string, SizedRun | undefined>();
  return (disks, { top = "last" } = {}) => {
    if (sizing.kind === "as-written" && disks !== sizing.written[0]) return undefined;
    const key = `${disks} ${top}`;
    if (!runs.has(key)) runs.set(key, sizing.run(program, disks, { ...TRYING, top }));
    const run = runs.get(key);
    return run?.outcome.kind === "finished" ? run : undefined;
  };
}

/** It reads something that we cannot supply. A crash may then be our fault. */
function misfed(): Reading {
  const run: Sizing["run"] = (edited, _, settings) => {
    const tried = runSized(edited, { ...settings, input: "3\n", sizeInput: "3\n" });
    const line = tried.reads.at(-1)?.line ?? 1;
    const isKept = tried.outcome.kind !== "crash" && tried.outcome.kind !== "endless";
    return isKept ? tried : { ...tried, outcome: { kind: "input", input: "unreadable", line } };
  };
  return { sizing: { kind: "as-written", written: [], run }, answer: undefined, isGeneral: false };
}

/** The size is the number that the solver's count follows. A program may move its largest disk itself. */
async function withSolver(opening: SizedRun, input: string, task: CheckTask): Promise<Reading> {
  const { program } = opening;
  const count = opening.roots[0]?.disks ?? 0;
  const [sizings = []] = [0, 1].flatMap((more) =>
    literalSizings(opening, input, count + more, ({ roots }, disks) => roots[0]?.disks === disks - more),
  );
  const [usual] = sizings;
  if (!usual) return opening.isMisfed ? misfed() : asItStands(opening, input, task);
  const other = usual.written[0] === 4 ? 5 : 4;
  for (const sizing of sizings.length > 1 ? sizings : [])
    if (await isRightAt([other], samplerOf(sizing, program), task))
      return readingWith(sizing, program, task, true);
  return readingWith(usual, program, task, true);
}

/** With no solver, a number is the size only if the program is right with another in its place. */
async function withoutSolver(opening: SizedRun, input: string, task: CheckTask): Promise<Reading> {
  const { program, text } = opening;
  const standing = await asItStands(opening, input, task);
  if (standing.answer && !standing.answer.isRight) return standing;
  const changes = (run: SizedRun): boolean => run.text !== text || run.lastTime !== opening.lastTime;
  for (const size of standing.answer ? standing.sizing.written : writtenNumbers(program)) {
    // A loop may be written for an odd number of disks, or for an even one.
    const sizes = standing.answer ? [size < 5 ? size + 2 : size - 2] : [4, 3];
    for (const sizing of literalSizings(opening, input, size, changes).flat())
      if (await isRightAt(sizes, samplerOf(sizing, program), task))
        return readingWith(sizing, program, task, false);
  }
  return standing;
}

async function isRightAt(sizes: readonly number[], sample: Sampler, task: CheckTask): Promise<boolean> {
  return (await answerOf(sample, sizes, task).catch(unlessDoubt))?.isRight ?? false;
}

/** The size is that of its one call of a solver, or of its lists, or else the one that its text shows. */
async function asItStands(opening: SizedRun, input: string, task: CheckTask): Promise<Reading> {
  const { program, roots, lists, text, outcome } = opening;
  const given = roots.length === 1 ? roots[0]?.disks : lists?.disks;
  const report =
    given || outcome.kind !== "finished" ? undefined : await check([text], task).catch(unlessDoubt);
  const disks = given ?? report?.puzzle.disks ?? 0;
  const sizing = asWritten(input, [disks]);
  // One move shows nothing of a method, and a size that no text gives may be no size.
  if (!(disks >= 2 && disks <= 2 * LARGEST_SAMPLE))
    return { sizing: asWritten(input, []), answer: undefined, isGeneral: false };
  return readingWith(sizing, program, task, false);
}

/** The call that makes the function right; else the likeliest under which it shows an answer, or cannot end. */
async function called(opening: SizedRun, task: CheckTask): Promise<Reading | undefined> {
  const { program } = opening;
  const others: (Reading & { readonly rank: number })[] = [];
  const unaimed = { ...task, hasFrom: false, hasTo: false };
  for (const orders of callSizings(opening, task)) {
    for (const sizing of orders) {
      const sample = samplerOf(sizing, program);
      const answer = await answerOf(sample, SAMPLE_SIZES, unaimed).catch(unlessAsking);
      const aimed = answer && { ...answer, ...withAsked(answer, task) };
      const reading = { sizing, answer: aimed, isGeneral: true };
      if (!answer) {
        const { kind } = sizing.run(program, 3, TRYING)?.outcome ?? {};
        if (kind === "endless" || kind === "unknown-name") others.push({ ...reading, rank: 0 });
        break;
      }
      const isAimed = orders.length === 1 || (answer.from === task.from && answer.to === task.to);
      if (answer.kind === "count") {
        // A function that makes the moves matters more, right or wrong.
        others.push({ ...reading, rank: 0 });
        break;
      }
      if (isAimed && answer.isRight && sample(4)) return reading;
      // A crash with one disk may come from our arguments.
      if (sample(1)) others.push({ ...reading, rank: 1 + 2 * Number(isAimed) + Number(Boolean(sample(4))) });
    }
  }
  return others.sort((one, other) => other.rank - one.rank)[0];
}

/** A question about the puzzle is the same whichever way the function is called. */
function unlessAsking(error: unknown): undefined {
  if (error instanceof Doubt && error.answers.some(({ sets }) => "variant" in sets || "pegs" in sets))
    throw error;
  return unlessDoubt(error);
}
