// Runs a program once, and keeps what the judge needs of its events.

import type { Program } from "../../../evaluator/lower/form.js";
import type { Problem } from "../../../evaluator/parse/problem.js";
import type { Activation, RunEvent, RunOptions, RunResult } from "../../../evaluator/run/events.js";
import { wholeNumber } from "../../../evaluator/run/inspect.js";
import { run } from "../../../evaluator/run/run.js";
import { LineWriter, type PrintedLine, piecesOfResult } from "./lines.js";
import { ListWatcher } from "./lists.js";
import type { Solver } from "./solver.js";

/** A program, and its recursive function if it has one. */
export interface Examinee {
  readonly program: Program;
  readonly solver: Solver | undefined;
}

/** One call of the solver, from the time of its call to that of its return. */
export interface SolverCall {
  readonly call: Activation;
  readonly caller: SolverCall | undefined;
  readonly disks: number | undefined;
  readonly start: number;
  end: number;
  returnLine?: number;
}

export interface Recording {
  readonly result: RunResult;
  readonly problem: Problem | undefined;
  readonly lines: readonly PrintedLine[];
  readonly spans: readonly SolverCall[];
  /** The calls of the solver from outside it. */
  readonly roots: readonly SolverCall[];
  readonly lists: ListWatcher | undefined;
  /** The lines of the source that read input. */
  readonly readLines: ReadonlySet<number>;
  /** It asked for more input than it was given, before it had called its solver. */
  readonly isStarved: boolean;
}

/** A menu that ignores the end of its input goes round for ever. */
const MOST_READS_AT_END = 3;
const STILL_READING = Symbol("still reading");

export function record({ program, solver }: Examinee, options: RunOptions): Recording {
  const writer = new LineWriter(program.language);
  const spans: SolverCall[] = [];
  const readsAtEnd: number[] = [];
  const readLines = new Set<number>();
  let open: SolverCall | undefined;
  let lists: ListWatcher | undefined;
  let time = 0;

  const watch = (event: RunEvent): void => {
    time++;
    if (event.kind === "call") lists ??= ListWatcher.of(event.call, program);
    lists?.see(event, time);
    if (event.kind === "print") writer.write(event.pieces, event.site, time, open !== undefined);
    if (event.kind === "read") {
      writer.end();
      readLines.add(event.site.line);
      if (event.text === undefined && readsAtEnd.push(time) > MOST_READS_AT_END) throw STILL_READING;
    }
    if (event.kind === "call" && event.call.definition === solver?.definition) {
      writer.end();
      open = {
        call: event.call,
        caller: open,
        disks: disksOf(event.call, solver),
        start: time,
        end: Infinity,
      };
      spans.push(open);
    }
    if (event.kind === "return" && event.call === open?.call) {
      writer.end();
      open.end = time;
      open.returnLine = event.line;
      open = open.caller;
    }
  };

  const result = runUntilStarved(program, { ...options, watch });
  // What a function returns to an online judge is as good as printed.
  const { returned } = result;
  if (returned && options.enter)
    writer.write(piecesOfResult(returned), options.enter.definition, time + 1, false);
  const problem = result.outcome.kind === "finished" ? undefined : result.outcome;
  // What goes wrong after the input has run out is no fault of the program's.
  const [starvedAt = Infinity] = readsAtEnd;
  const isCut = problem !== undefined && readsAtEnd.length > 0;
  const kept = isCut ? spans.filter(({ start }) => start < starvedAt) : spans;
  return {
    result,
    problem: isCut ? undefined : problem,
    lines: isCut ? writer.lines.filter((line) => line.time < starvedAt) : writer.lines,
    spans: kept,
    roots: kept.filter(({ caller }) => !caller),
    lists,
    readLines,
    isStarved: starvedAt < (spans[0]?.start ?? Infinity),
  };
}

function runUntilStarved(program: Program, options: RunOptions): RunResult {
  try {
    return run(program, options);
  } catch (thrown) {
    if (thrown !== STILL_READING) throw thrown;
    return { outcome: { kind: "input", line: 1, input: "ended" }, output: "", reached: new Set(), steps: 0 };
  }
}

export function disksOf({ args }: Activation, { count }: Solver): number | undefined {
  const arg = count === undefined ? undefined : args[count];
  const disks = arg && wholeNumber(arg);
  return disks === undefined ? undefined : Number(disks);
}
