// Checks a program's output: infers its format from its beginning, then reads all of it in one pass.
import { at, MAX_PEGS } from "../../hanoi/puzzle.js";
import { sameTowers } from "../../hanoi/towers.js";
import { halfWidth } from "../../platform/input/whole-number.js";
import { quote } from "../../platform/language/format.js";
import { answer, Doubt, doubtAt, unlessDoubt } from "./doubt.js";
import type { Clues, Debug } from "./infer/infer-moves.js";
import { orderPegs } from "./infer/peg-names.js";
import { heldFor, type Reading, readingsOf } from "./infer/readings.js";
import { whichPuzzle } from "./other-rules.js";
import { clean, cleaned, offsetsIn } from "./read/clean.js";
import { pegFinder } from "./read/entries.js";
import { unlessGarbled } from "./read/garbled.js";
import { withImpliedMoves } from "./read/implied-moves.js";
import { checkLoneCounts } from "./read/lone-counts.js";
import { LookAlikes } from "./read/look-alikes.js";
import { isLikelyMisread, requireKnownColumns } from "./read/misreadings.js";
import {
  nothingToRead,
  requireMoves,
  requireNothingElided,
  requireOutput,
  requireText,
  requireWholeLastLine,
} from "./read/not-output.js";
import { Run } from "./read/run.js";
import { Runs } from "./read/runs.js";
import type { Pieces, Sampled } from "./read/sample.js";
import { rejoined, SAMPLE_CHARACTERS, sampled } from "./read/sample.js";
import { Scanner } from "./read/scanner.js";
import { checkTables, listBesideTables } from "./read/tables.js";
import { type CheckTask, isSolved, type ListReport, type Report, type RunReport } from "./report.js";

const INFERRED_FROM = 64 * 1024;

/** Throws a Doubt in place of any verdict that would rest on a guess. */
export async function check(pieces: Pieces, task: CheckTask, debug?: Debug): Promise<Report> {
  const { onMove } = task;
  if (!onMove) return reportOn(pieces, task, debug);
  let whole = "";
  for await (const piece of pieces) whole += piece;
  const asWritten = offsetsIn(whole);
  return reportOn([whole], { ...task, onMove: (trip, end) => onMove(trip, asWritten(end)) }, debug);
}

/** How a text prints its moves: the best reading, any that is about as likely, or none. */
export function readingsIn(text: string, clues: Clues): Reading[] {
  return readingsOf(halfWidth(`${clean(text.slice(0, INFERRED_FROM))}\n`), clues);
}

async function reportOn(pieces: Pieces, task: CheckTask, debug: Debug | undefined): Promise<Report> {
  const written = await sampled(pieces);
  requireText(written.sample);
  const text = await sampled(cleaned(rejoined(written)));
  requireOutput(halfWidth(text.sample));
  const runs = await unlessGarbled(written.sample, task, () => runsIn(text, task, debug));
  for (const { verdict, puzzle, diskSource } of runs)
    debug?.(`run: ${verdict} for ${puzzle.disks} disks (${diskSource})`);
  const { disks } = task;
  if (disks !== undefined && runs.every(({ puzzle }) => puzzle.disks !== disks))
    throw new Doubt((t, option) => t.noRunOfSize(disks, option("disks")));
  const wrong = runs.find((run) => !isSolved(run)) ?? runs.find(({ verdict }) => verdict !== "optimal");
  return { ...(wrong ?? at(runs, runs.length - 1)), runs };
}

async function runsIn(text: Sampled, task: CheckTask, debug: Debug | undefined): Promise<RunReport[]> {
  const plain = halfWidth(text.sample);

  if (task.held) return heldRuns(text, heldFor(plain, task.held, task.pegs), task);
  const tables = checkTables(plain, task);
  if (tables) {
    if (text.rest) throw new Doubt((t) => t.tooManyTables(SAMPLE_CHARACTERS / 1024));
    const list = listBesideTables(plain);
    if (list !== undefined) return [...(await listsIn({ sample: list }, task, debug)), ...tables.reports];
    if (tables.stray) throw doubtAt(tables.stray, (t) => t.unreadRow);
    return tables.reports;
  }
  const lists = await listsIn(text, task, debug);
  if (lists.length > 0) return lists;
  const counts = text.rest ? [] : checkLoneCounts(plain, task);
  if (counts.length === 0) throw nothingToRead(plain);
  return counts;
}

async function heldRuns(text: Sampled, reading: Reading, task: CheckTask): Promise<ListReport[]> {
  if (!reading.moves && !reading.states) throw nothingToRead(text.sample);
  const runs = await read(text, reading, task);
  return runs.length > 0 ? runs : [withNoMoves(task, reading)];
}

async function listsIn(text: Sampled, task: CheckTask, debug: Debug | undefined): Promise<ListReport[]> {
  const plain = halfWidth(text.sample.slice(0, INFERRED_FROM));
  const readings = readingsOf(plain, { ...task, debug });
  const [best, rival] = readings;
  if (!best) return isAlreadyThere(task) && !plain.trim() ? [withNoMoves(task)] : [];
  requireMoves(plain, best);
  if (!task.hasRules && !text.rest) await askAboutPegs(text, best, task);
  const reading = readings[(task.reading ?? 1) - 1] ?? best;
  const runs = await read(text, reading, task);
  if (runs.length === 0 && isAlreadyThere(task)) return [withNoMoves(task)];
  if (runs.length === 0) throw new Doubt((t) => t.onlyPosition);
  requireNothingElided(plain, runs.every(isSolved));
  const stopsEarly = ["incomplete", "wrong-peg"].includes(at(runs, runs.length - 1).verdict);
  if (stopsEarly && text.sample.length <= INFERRED_FROM) requireWholeLastLine(plain);
  if (runs.some(isLikelyMisread) && !task.reading) throw nothingToRead(plain);
  if (rival && !task.reading && (await differs(text, rival, runs, task))) throw whichReading(readings);
  if (!task.reading) requireKnownColumns(reading, runs);
  const dependsOnGoal =
    runs.some(({ endsOn }) => endsOn !== undefined) || task.variant !== "classic" || task.ends;
  if (reading.pegs.isGuess && dependsOnGoal) throw whichGoal(reading, task);
  return runs;
}

/** Moves that name more pegs than the puzzle has may be the best for as many. */
async function askAboutPegs(
  text: Sampled,
  { moves, pegs: { order } }: Reading,
  task: CheckTask,
): Promise<void> {
  const findPeg = pegFinder(order);
  if (task.variant !== "classic" || task.ends || !moves?.names.some((name) => findPeg(name) === undefined))
    return;
  for (let pegs = task.pegs + 1; pegs <= MAX_PEGS; pegs++) {
    const wider = { ...task, pegs, to: task.hasTo ? task.to : pegs - 1, hasRules: true, onMove: undefined };
    const runs = await listsIn(text, wider, undefined).catch(unlessDoubt);
    if (runs?.every(({ endsOn, moves, fewest }) => endsOn !== undefined && moves <= fewest))
      throw whichPuzzle([{ pegs, variant: task.variant }]);
  }
}

async function read({ sample, rest }: Sampled, reading: Reading, task: CheckTask): Promise<ListReport[]> {
  const runs = new Runs(reading, task);
  const take = runs.take.bind(runs);
  const scanner = new Scanner(reading, task, reading.moves ? take : withImpliedMoves(reading, task, take));
  scanner.push(sample, false);
  for await (const piece of rest ?? []) scanner.push(piece, false);
  scanner.push("", true);
  return runs.finish();
}

/** `route` rightly prints no move when its start is its goal. */
function isAlreadyThere({ ends }: CheckTask): boolean {
  return ends !== undefined && sameTowers(ends.start, ends.goal);
}

function withNoMoves(
  task: CheckTask,
  reading: Reading = { moves: undefined, states: undefined, pegs: orderPegs([], task.pegs) },
): ListReport {
  return new Run([], [], {
    reading,
    task,
    lookAlikes: new LookAlikes(reading),
    earlier: 0n,
    earlierFooters: new Set(),
  }).finish([]);
}

/** A rival that cannot account for the text is none. A long text cannot be read twice. */
async function differs(
  text: Sampled,
  rival: Reading,
  runs: readonly ListReport[],
  task: CheckTask,
): Promise<boolean> {
  if (text.rest) return true;
  const outcomeOf = (reports: readonly ListReport[]): string =>
    reports.map(({ verdict, illegal }) => `${verdict} ${illegal?.step}`).join();
  const others = await read(text, rival, { ...task, onMove: undefined }).catch(unlessDoubt);
  return others !== undefined && outcomeOf(others) !== outcomeOf(runs);
}

function whichReading(readings: readonly Reading[]): Doubt {
  const examples = readings.flatMap(({ moves }) => moves?.example ?? []);
  const answers = examples.map(({ from, to }, index) =>
    answer(() => `${from} → ${to}`, { reading: index + 1 }),
  );
  return new Doubt((t) => t.whichReading(quote(at(examples, 0).text)), answers);
}

/** The first move shows the start. */
function whichGoal({ pegs: { order } }: Reading, { pegs }: CheckTask): Doubt {
  const [start = "", ...used] = order;
  const others = Array.from({ length: pegs - 1 }, (_, index) => used[index] ?? `other${index}`);
  const answers = used.map((goal) =>
    answer((t) => t.goal(goal), { names: [start, ...others.filter((it) => it !== goal), goal] }),
  );
  return new Doubt((t) => t.whichGoal(used.map((name) => quote(name))), answers);
}
