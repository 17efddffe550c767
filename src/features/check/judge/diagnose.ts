// Names the bug behind a wrong list, by running the usual faulty programs and comparing their output.
import { at, type Peg, type Puzzle, sparePeg } from "../../../hanoi/puzzle.js";
import type { bugText } from "../bug-text.js";
import type { MoveLog } from "./move-log.js";

/** The source, the target and the spare, whatever the order of a student's parameters. */
export type Role = 0 | 1 | 2;
/** What a call passes as its source, its target and its spare. */
export type PassedPegs = readonly [Role, Role, Role];
type Print = readonly [Role, Role];
type ModelStatement = PassedPegs | Print;

type BugWords = (typeof bugText)["en"];

export type Bug =
  | { readonly kind: "first-call" | "second-call"; readonly passed: PassedPegs }
  | { readonly kind: "both-calls"; readonly passed: PassedPegs; readonly second: PassedPegs }
  | { readonly kind: "wrong-print" | "wrong-middle-print" | "wrong-base-print"; readonly printed: Print }
  | { readonly kind: keyof BugWords["structures"] | keyof BugWords["others"] };

interface ModelProgram {
  readonly body: readonly ModelStatement[];
  /** What a call with one disk prints. By default, the body's prints. */
  readonly base?: readonly Print[];
  /** Added to n. */
  readonly depth?: number;
  readonly start?: PassedPegs;
}

type KnownBug = readonly [Bug, ModelProgram];

const DEEPEST = 64;
const MOST_NAMED = 2;
/** These print a flawless solution of another puzzle, so a list alone is no sign of them. */
const HIDDEN: readonly Bug["kind"][] = ["silent-base", "late-base", "wrong-goal"];

const SAME: PassedPegs = [0, 1, 2];
export const FIRST: PassedPegs = [0, 2, 1];
export const SECOND: PassedPegs = [2, 1, 0];
const MOVE: Print = [0, 1];
const RIGHT = [FIRST, MOVE, SECOND];
const ORDERS: readonly PassedPegs[] = [SAME, FIRST, [1, 0, 2], [1, 2, 0], [2, 0, 1], SECOND];

const wrongFirsts = ORDERS.filter((order) => order !== FIRST);
const wrongSeconds = ORDERS.filter((order) => order !== SECOND);
const wrongPrints = ORDERS.slice(1).map(([from, to]): Print => [from, to]);

const SINGLE_BUGS: readonly KnownBug[] = [
  [{ kind: "no-spare" }, { body: [SAME, MOVE, SAME] }],
  [{ kind: "wrong-goal" }, { body: RIGHT, start: FIRST }],
  ...wrongFirsts.map((passed) => known({ kind: "first-call", passed }, [passed, MOVE, SECOND])),
  ...wrongSeconds.map((passed) => known({ kind: "second-call", passed }, [FIRST, MOVE, passed])),
  [{ kind: "print-first" }, { body: [MOVE, FIRST, SECOND] }],
  [{ kind: "print-last" }, { body: [FIRST, SECOND, MOVE] }],
  [{ kind: "calls-swapped" }, { body: [SECOND, MOVE, FIRST] }],
  [{ kind: "silent-base" }, { body: RIGHT, base: [] }],
  [{ kind: "late-base" }, { body: RIGHT, depth: 1 }],
  [{ kind: "base-falls-through" }, { body: RIGHT, base: [MOVE, MOVE] }],
  [{ kind: "no-first-call" }, { body: [MOVE, SECOND] }],
  [{ kind: "no-second-call" }, { body: [FIRST, MOVE] }],
  [{ kind: "no-print" }, { body: [FIRST, SECOND], base: [MOVE] }],
  [{ kind: "parks-smallest" }, { body: [[0, 2], SAME, [2, 1]], base: [MOVE] }],
  ...wrongPrints.flatMap((printed) => [
    known({ kind: "wrong-print", printed }, [FIRST, printed, SECOND]),
    known({ kind: "wrong-middle-print", printed }, [FIRST, printed, SECOND], [MOVE]),
    known({ kind: "wrong-base-print", printed }, RIGHT, [printed]),
  ]),
];

const DOUBLE_BUGS = wrongFirsts.flatMap((passed) =>
  wrongSeconds.map((second) => known({ kind: "both-calls", passed, second }, [passed, MOVE, second])),
);

function known(bug: Bug, body: ModelProgram["body"], base?: ModelProgram["base"]): KnownBug {
  return [bug, { body, base }];
}

/** The bugs that print exactly this list. With few disks, two can print the same. */
export function diagnose(log: MoveLog, puzzle: Puzzle): Bug[] {
  if (puzzle.pegs !== 3 || puzzle.variant !== "classic" || puzzle.disks < 2 || puzzle.disks > DEEPEST)
    return [];
  const matching = (bugs: typeof SINGLE_BUGS): Bug[] =>
    bugs.filter(([, program]) => prints(program, puzzle, log)).map(([bug]) => bug);
  const singles = matching(SINGLE_BUGS);
  return (singles.length > 0 ? singles : matching(DOUBLE_BUGS)).slice(0, MOST_NAMED);
}

/** The known bugs that print exactly this list at some size, for the largest size first. */
export function bugsOfAnySize(log: MoveLog, puzzle: Omit<Puzzle, "disks">): { bug: Bug; disks: number }[] {
  const found = [];
  for (let disks = Math.min(DEEPEST, log.count); disks >= 2; disks--)
    for (const bug of diagnose(log, { ...puzzle, disks }))
      if (!HIDDEN.includes(bug.kind)) found.push({ bug, disks });
  return found.slice(0, MOST_NAMED);
}

export function sizeOfBug(log: MoveLog, puzzle: Omit<Puzzle, "disks">): number | undefined {
  return bugsOfAnySize(log, puzzle)[0]?.disks;
}

function prints(program: ModelProgram, { disks, from, to }: Puzzle, log: MoveLog): boolean {
  const { body, base = body.filter((it) => it.length === 2), depth = 0, start = SAME } = program;
  const calls = body.filter((it) => it.length === 3).length;
  let length = base.length;
  for (let n = 1; n < disks + depth && length <= log.count; n++)
    length = calls * length + body.length - calls;
  if (length !== log.count) return false;

  let compared = 0;
  /** `passed` is what the call is given, of its caller's pegs. */
  function run(n: number, callers: readonly Peg[], passed: PassedPegs): boolean {
    const pegs = passed.map((role) => at(callers, role));
    return (n === 1 ? base : body).every((statement) => {
      if (compared === log.kept) return true;
      if (statement.length === 3) return run(n - 1, pegs, statement);
      return log.holds(compared++, at(pegs, statement[0]), at(pegs, statement[1]));
    });
  }
  return run(disks + depth, [from, to, sparePeg(from, to)], start);
}
