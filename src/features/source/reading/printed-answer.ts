// Proposes how a program prints its moves or its six pairs, and between which pegs its tower goes.
import type { Puzzle, Trip } from "../../../hanoi/puzzle.js";
import { solve } from "../../../hanoi/solve.js";
import { check, readingsIn } from "../../check/check.js";
import type { Reading as TextReading } from "../../check/infer/readings.js";
import type { CheckTask } from "../../check/report.js";
import { puzzleSolvedBy } from "../../exercise/judge/moves.js";
import { readText, statedTask } from "../../exercise/judge/read-text.js";
import { type Answer, requireOwnRules, type Sampler, withAsked } from "./answer.js";
import { givenTo, mainRoot, pegsGiven } from "./roles.js";
import type { SizedRun } from "./sized-run.js";

type Sized = CheckTask & Puzzle;

export async function printedAnswer(
  run: SizedRun,
  sample: Sampler,
  task: Sized,
): Promise<Answer | undefined> {
  const formats = formatsOf(run, task);
  for (const format of formats) {
    const puzzle = await solvedIn(run.text, format, task);
    if (!puzzle) continue;
    const { from, to } = await endsOf(puzzle, format, sample, task);
    return { kind: "moves", format, from, to, isRight: from === puzzle.from && to === puzzle.to };
  }
  const [best] = formats;
  const { from, to } = best ? await aimOf(run, best, sample, task) : task;
  const names = best?.pegs.order.length === task.pegs ? best.pegs.order : task.names;
  // One call of a solver is one run, however its moves look.
  const runs = run.roots.length === 1 ? "one" : task.runs;
  // The reader is as wary of wrong moves as in a paste, and throws a Doubt if the fault may be its own.
  const report = best
    ? await check([run.text], statedTask({ ...task, from, to, names, runs }))
    : (await readText(run.text, task)).report;
  if (report?.kind === "list") return { kind: "moves", format: report.reading, isRight: false, from, to };
  const isTable = report !== undefined && report.cells.length > 1;
  return isTable
    ? { kind: "pairs", from: task.from, to: task.to, isRight: report.verdict === "optimal" }
    : undefined;
}

/** Pegs whose names follow no convention are in the order in which the solver is given them. */
function formatsOf(run: SizedRun, task: CheckTask): TextReading[] {
  const hint = givenTo(mainRoot(run), run);
  const formats = readingsIn(run.text, { pegs: task.pegs, names: task.names, hint });
  return (task.reading ? formats.slice(task.reading - 1, task.reading) : formats).map((format) => {
    const { order, isGuess } = format.pegs;
    const given = [...new Set(pegsGiven(run, order))].flatMap((peg) => order[peg] ?? []);
    return {
      ...format,
      pegs: { order: isGuess && given.length === order.length ? given : order, isGuess: false },
    };
  });
}

async function tripsIn(text: string, held: TextReading, task: CheckTask): Promise<readonly Trip[]> {
  return (await readText(text, { ...task, held, runs: "one" })).moves;
}

/** The puzzle that the text's moves solve, or its first moves. */
async function solvedIn(text: string, format: TextReading, task: Sized): Promise<Puzzle | undefined> {
  const pegs = Math.max(task.pegs, format.moves?.names.length ?? 0);
  const [wider = format] = pegs > task.pegs ? readingsIn(text, { pegs }) : [];
  const trips = await tripsIn(text, wider, { ...task, pegs });
  requireOwnRules(trips, task);
  const rules = { pegs: task.pegs, variant: task.variant };
  const first = trips.slice(0, Number(solve(task.disks, task).length));
  const solved = pegs > task.pegs ? [] : [trips, first].map((it) => puzzleSolvedBy(it, rules));
  return solved.find((puzzle) => puzzle?.disks === task.disks);
}

/** A program may take its tower between any two pegs, but the same two at every size. */
async function endsOf(puzzle: Puzzle, format: TextReading, sample: Sampler, task: CheckTask): Promise<Trip> {
  const disks = puzzle.disks % 2 === 0 ? 3 : 4;
  const text = puzzle.to === task.to ? undefined : sample(disks)?.text;
  const other = text && puzzleSolvedBy(await tripsIn(text, format, { ...task, disks }), puzzle);
  return withAsked({ from: puzzle.from, to: other && other.to === task.to ? other.to : puzzle.to }, task);
}

/** For wrong moves: from the first peg that the solver is given, to where it takes one disk. */
async function aimOf(run: SizedRun, format: TextReading, sample: Sampler, task: CheckTask): Promise<Trip> {
  const pegs = pegsGiven(run, format.pegs.order).filter((peg) => peg >= 0);
  const from = pegs.length > 1 && !task.hasFrom ? (pegs[0] ?? 0) : task.from;
  const one = puzzleSolvedBy(await tripsIn(sample(1)?.text ?? "", format, { ...task, disks: 1 }), task);
  return withAsked({ from, to: one?.from === from ? one.to : task.to }, task);
}
