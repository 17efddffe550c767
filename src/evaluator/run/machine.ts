import type {
  CodeStatement,
  Declaration,
  Expression,
  FunctionDefinition,
  Literal,
  Loop,
  Program,
  Type,
} from "../lower/form.js";
import { type Crash, Stop } from "../parse/problem.js";
import type { Activation, Limits, RunOptions, RunResult } from "./events.js";
import { StandardInput } from "./input.js";
import type { Semantics, StandardLibrary } from "./languages/semantics.js";
import { Meter } from "./meter.js";
import { StandardOutput } from "./output.js";
import type { Class, Frame, Value, ValueCell } from "./values.js";

/** Enough for the moves of 16 disks, four times over. A word of memory is about 50 bytes. */
export const DEFAULT_LIMITS: Limits = { steps: 5_000_000, depth: 1200, memory: 3_000_000, output: 5_000_000 };

/** The stages that call one another, which `run` puts together. */
export interface Stages {
  /** An expression that uses only global names. */
  evaluate(m: Machine, expression: Expression): Value;
  apply(m: Machine, callee: Value, args: Value[]): Value;
  construct(m: Machine, made: Class, args: Value[], isZeroed: boolean): Value;
  /** From the items of a C++ initializer. */
  mapOf(m: Machine, type: Type & { kind: "map" }, items: Value[]): Value;
  compare(m: Machine, left: Value, right: Value): number;
  retry(m: Machine, trial: Trial): RunResult["outcome"];
}

/** A part of a program, ready to run. */
export type Code<T = Value> = (m: Machine, frame: Frame) => T;
/** How a statement ended, if not by reaching its end. A value is one that is returned. */
export type Jump = Value | "break" | "continue" | undefined;
export type Action = Code<Jump>;

/** A run that is repeated to prove that it never ends. `moments` count its calls and turns. */
export interface Trial {
  moments: number[];
  /** Ends the run, with the proof or without, unless another moment may yet give one. */
  reach(m: Machine, point: FunctionDefinition | Loop, frame: Frame): void;
}

/** Thrown by `exit`. */
export class Exit {}

/** The state of one run. */
export class Machine extends Meter {
  readonly rows: StandardLibrary<Machine>;
  readonly literals: Map<Literal, bigint> | undefined;
  readonly input: StandardInput;
  readonly output = new StandardOutput(this);

  readonly globals: Frame = [];
  readonly classes = new Map<string, Class>();
  readonly statics = new Map<Declaration, ValueCell>();
  /** JavaScript's callbacks, which wait for the top level to end, by the event that they wait for. */
  readonly listeners = new Map<string, Value[]>();

  lastReturn = this.site;
  call: Activation | undefined;
  readonly reached: (CodeStatement | undefined)[] = [];

  /** How many calls and turns of loops there have been, and that count for each open call, by its depth. */
  moment = 0;
  readonly callMoments: number[] = [0];
  nextMoment: number;
  nextLoopTrial = 0;
  /** The call that shows an endless recursion. */
  runaway: Activation | undefined;
  maxDepth: number;

  constructor(
    program: Program,
    readonly options: RunOptions,
    readonly rules: Semantics<Machine>,
    readonly stages: Stages,
    readonly trial?: Trial,
  ) {
    super(program, { ...DEFAULT_LIMITS, ...options.limits }, options.watch);
    this.rows = rules.library;
    this.maxDepth = Math.min(this.limits.depth, rules.maxDepth ?? Infinity);
    this.literals = options.literals;
    this.input = new StandardInput(this, options.input ?? "");
    this.nextMoment = trial?.moments[0] ?? 0;
  }

  apply(callee: Value, ...args: Value[]): Value {
    return this.stages.apply(this, callee, args);
  }

  classNamed(name: string): Class {
    return this.classes.get(name) ?? this.decline();
  }

  /** The class with its static fields set, which Java does when it is first used. */
  prepared(made: Class): Class {
    const { prepare } = made;
    if (!prepare) return made;
    const { site } = this;
    made.prepare = undefined;
    prepare();
    this.site = site;
    return made;
  }

  crash(crash: Crash, name?: string, isCertain = !this.rules.undefinedCrashes?.includes(crash)): never {
    throw new Stop({ kind: isCertain ? "crash" : "undefined", crash, name, line: this.site.line });
  }
}
