// How many disks a run is about, when the student has not said.
import { MAX_DISKS } from "../../../hanoi/puzzle.js";
import { whichSize } from "../doubt.js";
import { sizeOfBug } from "../judge/diagnose.js";
import type { Referee } from "../judge/referee.js";
import type { CheckTask, Size } from "../report.js";
import { numberingOf } from "./number-check.js";
import { mentionedSizesIn, statedSizeIn } from "./statements.js";

interface Evidence {
  /** The moves, made on a tower taller than they reach. */
  readonly referee: Referee;
  readonly header: readonly string[];
  readonly footer: readonly string[];
  /** The disk number printed with each move, if all are at hand. */
  readonly diskNumbers: readonly number[];
  readonly disksInStates: number | undefined;
}

/** No list is this long, so a mention of so many disks is the legend's. */
const LEGENDARY = 32;

const printed = (disks: number): Size => ({ disks, diskSource: "printed" });
const inferred = (disks: number): Size => ({ disks, diskSource: "inferred" });

/** Throws a Doubt where two sizes are possible and the verdict depends on which. */
export function sizeOf(evidence: Evidence, task: CheckTask): Size {
  const { referee, header, footer, disksInStates } = evidence;
  const { touched, log } = referee;
  const goal = referee.carriedTo();
  const isFlawless = referee.isShortest();
  // Flawless moves of more disks than the states hold show that the states are at fault.
  const areShort =
    disksInStates !== undefined && disksInStates < touched && (isFlawless || disksInStates === 1);
  if (disksInStates && !areShort) return printed(disksInStates);

  const [typed, above] = [statedSizeIn(header), mentionedSizesIn(header)];
  // Piped input is not echoed, so the number after a prompt may be the total.
  if (typed !== undefined && (typed !== log.count || typed <= 3)) return printed(typed);
  const numbered = sizeByNumbers(evidence, isFlawless);
  // Below flawless moves, "7 disks moved" may count them.
  const below = mentionedSizesIn(footer);
  const mentioned = isFlawless ? above : [...above, ...below.filter((disks) => disks !== log.count)];
  // A base case that prints nothing gives a flawless list for one disk fewer than was meant.
  const hints = [...above, ...below, ...[lastNumberIn(header)].filter((it) => it !== log.count)];
  const isSettled = numbered ? numbered !== touched : above.length > 0;
  if (isFlawless && !isSettled && hints.includes(touched + 1)) throw whichSize([touched, touched + 1]);
  if (numbered) return printed(numbered);
  // One move of a disk other than 1 may be all that is left of a larger run.
  const [only = 0] = log.count === 1 ? evidence.diskNumbers : [];
  if (only > 1 && mentioned.length === 0) throw whichSize([only, 1]);

  const shown = isFlawless ? touched : sizeByMoves(referee, task);
  // "One disk at a time" is a rule.
  const claims = mentioned.filter(
    (disks) => disks === shown || (disks > 1 && (disks < LEGENDARY || shown >= LEGENDARY)),
  );
  const largest = Math.max(0, ...claims);
  if (largest === shown || (largest > shown && goal === undefined)) return printed(largest);
  if (goal !== undefined && largest > 0) throw whichSize([shown, largest]);
  // One disk that takes a detour is also what the base cases of a larger run print.
  const isTooEasy = goal !== undefined && !isFlawless && touched === 1 && shown <= 2;
  if (isTooEasy) throw whichSize([1, 2, 3, 4]);
  return inferred(shown);
}

function sizeByNumbers({ diskNumbers, referee }: Evidence, isFlawless: boolean): number | undefined {
  if (new Set(diskNumbers).size < 2) return undefined;
  const { smallest, stride } = numberingOf(diskNumbers);
  const largest = Math.max(...diskNumbers.map((number) => 1 + (number - smallest) / stride));
  // A flawless list with a number too many has misprinted it. One that never names disk 1 has left it out.
  if (isFlawless && diskNumbers.includes(smallest)) return referee.touched;
  const isWithinReach =
    largest >= referee.touched && largest <= Math.min(MAX_DISKS, LEGENDARY + referee.touched);
  return isWithinReach ? largest : undefined;
}

/** For a list that is not a shortest solution of any size. */
function sizeByMoves(referee: Referee, task: CheckTask): number {
  const { touched, log, illegal } = referee;
  const ofBug = sizeOfBug(log, task);
  if (ofBug) return ofBug;
  if (referee.carriedTo() !== undefined) return touched;
  // A disk that was too large for its place has not left the start, but is part of the puzzle.
  const isSettled = touched > 1 && referee.towers(touched).some(({ length }) => length === touched);
  const seen = Math.max(1, touched + Number(illegal?.trip.from === task.from && !isSettled));
  // A faulty recursion still prints 2^n − 1 moves.
  const height = Math.log2(log.count + 1);
  const isTextbook = task.pegs === 3 && task.variant === "classic" && Number.isInteger(height);
  return isTextbook && (illegal || height >= seen) ? Math.max(height, 1) : seen;
}

/** A number that ends the header, alone or after a question. */
function lastNumberIn(header: readonly string[]): number {
  return Number(/(?:^|\?) {0,9}(\d{1,5})$/.exec(header.findLast((line) => line.trim())?.trim() ?? "")?.[1]);
}
