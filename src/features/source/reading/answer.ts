// What a program's answer is, and where in a run it stands. It is proposed once, from small sizes.
import { textOf } from "../../../evaluator/run/inspect.js";
import type { Peg, Puzzle, Trip } from "../../../hanoi/puzzle.js";
import { solve } from "../../../hanoi/solve.js";
import { check, readingsIn } from "../../check/check.js";
import { Doubt } from "../../check/doubt.js";
import type { Reading as TextReading } from "../../check/infer/readings.js";
import { exactValue } from "../../check/judge/counts.js";
import { otherRulesFor, whichPuzzle } from "../../check/other-rules.js";
import type { CheckTask } from "../../check/report.js";
import { puzzleSolvedBy } from "../../exercise/judge/moves.js";
import type { RootCall, SizedRun } from "./sized-run.js";
import type { RunSettings } from "./sizing.js";

export type Answer = Trip & {
  /** Whether it was right at the size that it was proposed from. */
  readonly isRight: boolean;
} & (
    | { readonly kind: "moves"; readonly format: TextReading }
    | { readonly kind: "in-place"; readonly top: "first" | "last" }
    | { readonly kind: "pairs" }
    /** Which of the printed numbers are the count. */
    | { readonly kind: "count"; readonly places: readonly number[] }
  );

/** Runs the program at a size, and gives the run if it finished. */
export type Sampler = (disks: number, settings?: RunSettings) => SizedRun | undefined;

const NUMBER = /-?(?:\d{1,3}(?:,\d{3}){1,20}(?!\d)|\d+)(?:\.\d+)?(?:e\+?\d{1,3})?|\binf\b/gi;

export function numbersIn(text: string): string[] {
  return text.match(NUMBER) ?? [];
}

/** `sizes` are tried in turn. Throws the Doubt of a text that seems to hold moves, if nothing else is found. */
export async function answerOf(
  sample: Sampler,
  sizes: readonly number[],
  task: CheckTask,
): Promise<Answer | undefined> {
  let doubt: Doubt | undefined;
  try {
    const printed = await printedAnswer(sample, sizes, task);
    if (printed) return printed;
  } catch (error) {
    if (!(error instanceof Doubt)) throw error;
    doubt = error;
  }
  const answer = listsAnswer(sample, sizes, task) ?? countAnswer(sample, task);
  if (doubt && !answer) throw doubt;
  return answer;
}

async function printedAnswer(
  sample: Sampler,
  sizes: readonly number[],
  task: CheckTask,
): Promise<Answer | undefined> {
  for (const disks of sizes) {
    const run = sample(disks);
    if (!run?.text.trim()) continue;
    const formats = formatsOf(run, task);
    for (const format of formats) {
      const puzzle = await solvedIn(run.text, format, { ...task, disks });
      if (!puzzle) continue;
      const { from, to } = await endsOf(puzzle, format, sample, task);
      return { kind: "moves", format, from, to, isRight: from === puzzle.from && to === puzzle.to };
    }
    const [best] = formats;
    const ends = best && (await aimOf(run, best, sample, task));
    const names = task.names ?? best?.pegs.order;
    const stated = { ...task, ...ends, disks, hasFrom: true, hasTo: true, hasRules: true };
    // The reader is as wary of these moves as of a paste, and throws a Doubt if the fault may be its own.
    const report = await check([run.text], {
      ...stated,
      names: names?.length === task.pegs ? names : undefined,
    }).catch((error: unknown) => (best || !(error instanceof Doubt) ? Promise.reject(error) : undefined));
    if (report?.kind === "list")
      return { kind: "moves", format: report.reading, isRight: false, ...(ends ?? task) };
    if (report && report.cells.length > 1)
      return { kind: "pairs", from: task.from, to: task.to, isRight: report.verdict === "optimal" };
  }
  return undefined;
}

/** Pegs whose names follow no convention are in the order in which the solver is given them. */
function formatsOf(run: SizedRun, task: CheckTask): TextReading[] {
  const hint = givenTo(mainRoot(run), run);
  const formats = readingsIn(run.text, { pegs: task.pegs, names: task.names, hint });
  return (task.reading ? formats.slice(task.reading - 1, task.reading) : formats).map((format) => {
    const { order, isGuess } = format.pegs;
    const given = hint.filter((name) => order.includes(name));
    return {
      ...format,
      pegs: { order: isGuess && given.length === order.length ? given : order, isGuess: false },
    };
  });
}

/** Of several solvers, the one that is given the pegs has the most arguments. */
export function mainRoot({ roots }: SizedRun): RootCall | undefined {
  return roots.toSorted((one, other) => other.call.args.length - one.call.args.length)[0];
}

/** The solver's arguments as they print, with nothing for its count. */
export function givenTo(root: RootCall | undefined, { program }: SizedRun): string[] {
  return (root?.call.args ?? []).map((arg, index) =>
    index === root?.count ? "" : textOf(arg, program.language).trim(),
  );
}

async function tripsIn(text: string, held: TextReading, task: CheckTask): Promise<Trip[]> {
  const trips: Trip[] = [];
  try {
    await check([text], { ...task, held, runs: "one", onMove: (trip) => trips.push(trip) });
  } catch (error) {
    if (!(error instanceof Doubt)) throw error;
  }
  return trips;
}

/** The puzzle that the text's first moves solve. Moves that are the shortest under other rules raise a question. */
async function solvedIn(
  text: string,
  format: TextReading,
  task: CheckTask & Puzzle,
): Promise<Puzzle | undefined> {
  const pegs = Math.max(task.pegs, format.moves?.names.length ?? 0);
  const [wider = format] = pegs > task.pegs ? readingsIn(text, { pegs }) : [];
  const trips = await tripsIn(text, wider, { ...task, pegs });
  const others = task.hasRules || task.disks < 3 ? [] : otherRulesFor(trips);
  if (others.some((rules) => puzzleSolvedBy(trips, rules)?.disks === task.disks)) throw whichPuzzle(others);
  const rules = { pegs: task.pegs, variant: task.variant };
  const first = trips.slice(0, Number(solve(task.disks, task).length));
  const solved = pegs > task.pegs ? [] : [trips, first].map((it) => puzzleSolvedBy(it, rules));
  return solved.find((puzzle) => puzzle?.disks === task.disks);
}

/** A program may take its tower between any two pegs, but the same two at every size. */
async function endsOf(puzzle: Puzzle, format: TextReading, sample: Sampler, task: CheckTask): Promise<Trip> {
  const disks = puzzle.disks === 3 ? 4 : 3;
  const text = puzzle.to === task.to ? undefined : sample(disks)?.text;
  const other = text && puzzleSolvedBy(await tripsIn(text, format, { ...task, disks }), puzzle);
  return withAsked({ from: puzzle.from, to: other && other.to === task.to ? other.to : puzzle.to }, task);
}

/** For wrong moves: from the first peg that the solver is given, to where it takes one disk. */
async function aimOf(run: SizedRun, format: TextReading, sample: Sampler, task: CheckTask): Promise<Trip> {
  const given = givenTo(mainRoot(run), run).map((name) => format.pegs.order.indexOf(name));
  const pegs = given.filter((peg) => peg >= 0);
  const from = pegs.length > 1 && !task.hasFrom ? (pegs[0] ?? 0) : task.from;
  const one = puzzleSolvedBy(await tripsIn(sample(1)?.text ?? "", format, { ...task, disks: 1 }), task);
  return withAsked({ from, to: one?.from === from ? one.to : task.to }, task);
}

export function withAsked(ends: Trip, task: CheckTask): Trip {
  const from = task.hasFrom ? task.from : ends.from;
  const to: Peg = task.hasTo ? task.to : ends.to;
  if (from !== to) return { from, to };
  return task.hasFrom || task.hasTo ? { from: task.from, to: task.to } : { from, to: task.from };
}

function listsAnswer(sample: Sampler, sizes: readonly number[], task: CheckTask): Answer | undefined {
  for (const disks of sizes) {
    const found = (["last", "first"] as const).flatMap((top): Answer[] => {
      const run = sample(disks, { top });
      const { lists } = run ?? {};
      if (!lists || lists.disks !== disks || (lists.moves.length === 0 && !lists.stray)) return [];
      const puzzle = lists.stray
        ? undefined
        : puzzleSolvedBy(
            lists.moves.map(({ trip }) => trip),
            task,
          );
      const [first] = sample(1)?.lists?.moves ?? [];
      // A function that is given only the lists is told its goal by their order.
      const to = run?.args.length === lists.lists.length ? task.to : ((puzzle ?? first?.trip)?.to ?? task.to);
      const ends = withAsked({ from: lists.from, to }, task);
      return [{ kind: "in-place", top, ...ends, isRight: puzzle?.disks === disks && puzzle.to === ends.to }];
    });
    if (found.length > 0) return found.find(({ isRight }) => isRight) ?? found[0];
  }
  return undefined;
}

/** Any program prints numbers, so one is taken for the count only if it is right at the small sizes. */
function countAnswer(sample: Sampler, task: CheckTask): Answer | undefined {
  const printed = [2, 3, 4].map((disks) => ({ disks, numbers: numbersIn(sample(disks)?.text ?? "") }));
  const lineCounts = new Set(printed.map(({ disks }) => sample(disks)?.text.split("\n").length));
  const places = [...(printed[0]?.numbers ?? []).keys()].filter((place) =>
    printed.every(({ disks, numbers }) => exactValue(numbers[place] ?? "") === solve(disks, task).length),
  );
  // A text that grows with the size holds moves that could not be read.
  if (places.length === 0 || lineCounts.size > 1) return undefined;
  return { kind: "count", places, from: task.from, to: task.to, isRight: true };
}
