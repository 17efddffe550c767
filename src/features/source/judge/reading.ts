// Works out from one run which exercise a program does, and how its answer is to be read.

import type { Limits } from "../../../evaluator/run/events.js";
import { textOf } from "../../../evaluator/run/inspect.js";
import { at, type Peg } from "../../../hanoi/puzzle.js";
import { exactValue } from "../../check/judge/counts.js";
import type { Aim, Exercise } from "../report.js";
import type { Solved } from "./claims.js";
import { hasRowOfPair, isMeantAsTotal, numbersIn, placesOfTotal, tablesIn } from "./counts.js";
import type { Drive } from "./drives.js";
import { isLeetCode, type ListWatcher } from "./lists.js";
import { readOutput } from "./output.js";
import { aimOf, type MadeMove, solvedTrip } from "./pegs.js";
import { findMoveFormat, type PrintedFormat, readMoves } from "./printed-moves.js";
import { type Examinee, type Recording, record } from "./record.js";
import { hasPrintOfMove } from "./solver.js";

export interface AnswerReading {
  readonly exercise: Exercise;
  /** Printed moves, if there are any. Else the lists are followed, or else the output checker reads the text. */
  readonly format?: PrintedFormat | undefined;
  readonly aim: Aim;
  readonly listAim?: Aim | undefined;
  /** Where the total stands among the printed numbers, and how many there are. */
  readonly total?: { readonly places: readonly number[]; readonly of: number };
}

/** A run with a known number of disks. */
export interface Trial {
  readonly subject: Examinee;
  readonly drive: Drive;
  readonly disks: number;
  readonly recording: Recording;
}

const LETTERS = ["A", "B", "C"];

export function isCounting({ exercise }: AnswerReading): boolean {
  return exercise === "count" || exercise === "pairs";
}

export function trialOf(written: Examinee, drive: Drive, disks: number, limits?: Partial<Limits>): Trial {
  const subject = drive.rewritten?.(disks) ?? written;
  return { subject, drive, disks, recording: record(subject, { ...drive.options(disks), limits }) };
}

export async function readingOf(trial: Trial, asked: Peg | undefined): Promise<AnswerReading> {
  const { subject, drive, disks, recording } = trial;
  const { lines, roots, spans, lists } = recording;
  const to = drive.to ?? asked;
  const usualAim = { names: LETTERS, from: 0, to: to || 2 };
  if (tablesIn(recording).length > 0) return { exercise: "pairs", aim: usualAim };

  const passed = (roots[0]?.call.args ?? []).flatMap((arg) =>
    arg.kind === "text" || arg.kind === "int" ? textOf(arg, subject.program.language).trim() : [],
  );
  const format = findMoveFormat(lines, passed, spans.length);
  const listAim = lists && aimOfLists(lists, asked);
  const moves = format ? at(runsOf(trial, format), 0).moves : [];
  const isSure = format !== undefined && (format.isClear || solvedTrip(moves, disks) !== undefined);
  if (listAim && !isSure) return { exercise: "in-place", aim: listAim, listAim };

  // A right sum does not vouch for pairs that make no table.
  if (!format && hasRowOfPair(recording)) return { exercise: "pairs", aim: usualAim };

  // Lines of numbers may be towers, which only the output checker reads.
  const mayBeStates =
    !isSure && lines.length > 2 && (format?.names.every((name) => /^\d$/.test(name)) ?? true);
  const read = mayBeStates ? await readOutput(trial, usualAim) : undefined;
  if (read && (!format || (read.reading.states && !read.reading.moves)))
    return { exercise: "moves", aim: { ...usualAim, to: to ?? read.endsOn ?? 2 } };
  if (format) {
    const first = format.names.indexOf(passed.find((text) => /\D/.test(text)) ?? "");
    const aim = aimOf(format.names, moves, { disks, start: first < 0 ? undefined : first, to });
    const exercise = lists && isLeetCode(lists.call.definition) ? "in-place" : "moves";
    return { exercise, format, aim: drive.to ? { ...aim, from: 0 } : aim, listAim };
  }

  const numbers = numbersIn(trial);
  const places =
    lines.some(({ isInSolver }) => isInSolver) && numbers.length > 2 ? [] : placesOfTotal(numbers, disks);
  const total = numbers[places[0] ?? -1];
  const isCount =
    total !== undefined && (exactValue(total) === 2n ** BigInt(disks) - 1n || isMeantAsTotal(total, trial));
  const hasOnlyCount = subject.solver?.definition.parameters.length === 1;
  if (isCount && !mayHideMoves(trial, numbers))
    return { exercise: "count", aim: usualAim, total: { places, of: numbers.length } };
  return { exercise: isCount || hasOnlyCount ? "count" : "moves", aim: usualAim };
}

/** A right total does not vouch for moves that could not be read, or that were never printed. */
function mayHideMoves({ subject: { program, solver }, recording, disks }: Trial, numbers: string[]): boolean {
  const hasEnoughOutput = Math.max(recording.lines.length, numbers.length) >= 2 ** disks - 1;
  return hasEnoughOutput || (solver !== undefined && hasPrintOfMove(program, solver));
}

function aimOfLists({ call, names, moves, disks, start }: ListWatcher, to: Peg | undefined): Aim {
  if (isLeetCode(call.definition) && start === 0) return { names, from: 0, to: 2 };
  return aimOf(names, moves, { disks, start, to: call.site ? to : undefined });
}

/** The moves of each tower that the program moves, that of the trial's size first. */
export function runsOf({ recording, disks }: Trial, format: PrintedFormat): Solved[] {
  const all = readMoves(recording.lines, format);
  const { roots } = recording;
  const runs = roots.flatMap((root, index) => {
    const end = roots[index + 1]?.start ?? Number.POSITIVE_INFINITY;
    const moves = all.filter(({ time }) => time > root.start && time < end);
    const earlier = all.filter(({ time }) => time < root.start).length;
    return moves.length > 0 && root.disks !== undefined ? { disks: root.disks, moves, earlier } : [];
  });
  const own = runs.find((run) => run.disks === disks);
  if (!own || runs.length < 2) return [{ disks, moves: all, earlier: 0 }];
  return [own, ...runs.filter((run) => run !== own)];
}

/** Turns the indices of `names` into the pegs A, B and C. */
export function onPegs(moves: readonly MadeMove[], names: readonly string[], aim: Aim): MadeMove[] {
  const pegs = names.map((name) => aim.names.indexOf(name));
  return moves.map(({ from, to, time, line }) => ({ from: at(pegs, from), to: at(pegs, to), time, line }));
}

/** The moves of a trial, as far as the program's events show them. */
export function movesOf(trial: Trial, { format, aim }: AnswerReading): MadeMove[] {
  const { lists } = trial.recording;
  if (format) return onPegs(at(runsOf(trial, format), 0).moves, format.names, aim);
  return lists ? onPegs(lists.moves, lists.names, aim) : [];
}

/** Whether the program surely took the trial's number as its number of disks. */
export function isSizeSure({ drive, recording, disks }: Trial): boolean {
  const given = recording.roots.flatMap((root) => root.disks ?? []);
  // What it reads may be something else, such as a key to start.
  const isFar =
    drive.sizing === "input" && given.length > 0 && given.every((count) => Math.abs(count - disks) > 1);
  return given.includes(disks) || (!drive.isGuess && !isFar);
}
