// The ways in which a program might be run with a chosen number of disks.

import type { CodePart, Literal } from "../../../evaluator/lower/form.js";
import { calleeName, callsIn, isWithin, wholeLiteral } from "../../../evaluator/lower/query.js";
import { walk } from "../../../evaluator/lower/walk.js";
import type { Activation, Limits, RunEvent, RunOptions } from "../../../evaluator/run/events.js";
import { run } from "../../../evaluator/run/run.js";
import type { Peg } from "../../../hanoi/puzzle.js";
import type { Sizing } from "../report.js";
import { callDrives } from "./entry.js";
import { ListWatcher } from "./lists.js";
import { disksOf, type Examinee } from "./record.js";
import { towerDrive } from "./written-tower.js";

export interface Drive {
  /** The same for a program and for its mended copy. */
  readonly name: string;
  readonly sizing: Sizing;
  /** The sizes that are written in the program. */
  readonly written: readonly number[];
  /** True when a failure could be the fault of how the program was run. */
  readonly isGuess: boolean;
  /** Set where the pegs are given to the program, and so is its goal. */
  readonly to?: Peg;
  options(...disks: number[]): RunOptions;
  /** The program as it would be written for another size, where no option can change that. */
  rewritten?(disks: number): Examinee;
}

/** What programs read: the size; a number of cases before it; the pegs' names after it, or before. */
const INPUTS: ((sizes: number[]) => string)[] = [
  (sizes) => sizes.join("\n"),
  (sizes) => [sizes.length, ...sizes].join("\n"),
  ([disks]) => `${disks}\nA\nB\nC`,
  ([disks]) => `${disks} A B C`,
  ([disks]) => `A\nB\nC\n${disks}`,
];
const LARGEST_WRITTEN = 64;
const OPENING_LIMITS = { steps: 100_000 };

export function drivesOf(
  subject: Examinee,
  to: Peg | undefined,
  limits: Partial<Limits> = OPENING_LIMITS,
): Drive[] {
  const opening = openingOf(subject, { limits });
  if (opening.reads) return INPUTS.map(inputDrive);
  const { solver } = subject;
  const isIdle = solver ? !opening.root && !opening.stops : !opening.prints && !opening.stops;
  if (isIdle) return callDrives(subject, to);

  const drive = towerDrive(subject, sizeLiterals(subject)) ?? literalDrive(subject, opening);
  const written = opening.disks ? [opening.disks] : [];
  return [
    drive ?? {
      name: "as-written",
      sizing: "as-written",
      written,
      isGuess: !opening.root,
      options: () => ({}),
    },
  ];
}

function inputDrive(input: (sizes: number[]) => string, index: number): Drive {
  const options = (...sizes: number[]): RunOptions => ({ input: `${input(sizes)}\n` });
  return { name: `input ${index}`, sizing: "input", written: [], isGuess: index > 0, options };
}

interface Opening {
  reads?: boolean;
  prints?: boolean;
  stops?: boolean;
  /** The first call of the solver, and the disks that it was given. */
  root?: Activation;
  disks?: number | undefined;
  output?: string;
}

/** Runs the program until it reads its input or calls its solver. */
function openingOf({ program, solver }: Examinee, options: RunOptions): Opening {
  const opening: Opening = {};
  const watch = (event: RunEvent): void => {
    if (event.kind === "print") opening.prints = true;
    if (event.kind === "read" && (event.wanted !== "character" || !opening.prints)) opening.reads = true;
    if (event.kind === "call" && event.call.definition === solver?.definition) {
      opening.root = event.call;
      opening.disks = disksOf(event.call, solver) ?? ListWatcher.of(event.call, program)?.disks;
    }
    if (opening.reads || opening.root) throw opening;
  };
  try {
    const { outcome, output } = run(program, {
      limits: OPENING_LIMITS,
      ...options,
      input: "",
      watch,
    });
    return { ...opening, output, stops: outcome.kind !== "finished" };
  } catch (thrown) {
    if (thrown !== opening) throw thrown;
    return opening;
  }
}

/** The size is the number in the source that the solver's count follows, or with no solver, the output. */
function literalDrive(subject: Examinee, opening: Opening): Drive | undefined {
  const { program } = subject;
  const decides = (literal: Literal): boolean => {
    const size = wholeLiteral(literal) ?? 0;
    const { disks } = opening;
    if (disks === undefined ? size < 2 : Math.abs(size - disks) > 1) return false;
    const changed = openingOf(subject, { literals: new Map([[literal, BigInt(size + 1)]]) });
    return disks === undefined ? changed.output !== opening.output : changed.disks === disks + 1;
  };
  const literal = sizeLiterals(subject).find(decides);
  if (!literal) return undefined;
  return {
    name: "literal",
    sizing: "literal",
    written: [literal, ...twinsOf(literal, program.body)].flatMap((it) => wholeLiteral(it) ?? []),
    isGuess: opening.disks === undefined,
    options: (disks = 1) => ({ literals: new Map([[literal, BigInt(disks)]]) }),
  };
}

/** The numbers that are passed to the program's functions or given to variables, outside the solver. */
function sizeLiterals({ program, solver }: Examinee): Literal[] {
  const own = new Set(program.functions.flatMap(({ name, owner }) => [name, owner ?? name]));
  const passed = callsIn(program.body).flatMap((call) => (own.has(calleeName(call) ?? "") ? call.args : []));
  const given = walk(program.body).flatMap((part) =>
    part.kind === "declare" || (part.kind === "assign" && !part.operator) ? (part.value ?? []) : [],
  );
  const named = walk(program.body).flatMap((part) => (part.kind === "new" ? part.args : []));
  return [...passed, ...given, ...named]
    .filter((part) => part.kind === "literal")
    .filter((literal) => !solver || !isWithin(literal, solver.definition.body))
    .filter((literal) => (wholeLiteral(literal) ?? Infinity) <= LARGEST_WRITTEN);
}

/** What other calls of the same function pass in the literal's place. */
function twinsOf(literal: Literal, body: CodePart[]): CodePart[] {
  const calls = callsIn(body);
  const call = calls.find(({ args }) => args.includes(literal));
  if (!call) return [];
  const twins = calls.filter((other) => other !== call && calleeName(other) === calleeName(call));
  return twins.flatMap(({ args }) => args[call.args.indexOf(literal)] ?? []);
}
