import { getHeapStatistics } from "node:v8";
import type { CodeStatement, Declaration, Expression, Literal, Program, Type } from "../lower/form.js";
import { type Budget, type Crash, notFollowed, type Range, Stop } from "../parse/problem.js";
import type { Trial } from "./endless.js";
import type { Activation, Limits, RunOptions, RunResult } from "./events.js";
import { StandardInput } from "./input.js";
import type { Semantics } from "./languages/semantics.js";
import type { Rows } from "./library/row.js";
import { StandardOutput } from "./output.js";
import { Drift } from "./unknown.js";
import type { Class, Frame, List, Value, ValueCell } from "./values.js";

/** Enough for the moves of 16 disks, four times over. A word of memory is about 50 bytes. */
export const DEFAULT_LIMITS: Limits = { steps: 5_000_000, depth: 1200, memory: 3_000_000, output: 5_000_000 };

/** For steps that are far slower than they were charged. It is processor time, so a busy machine declines no more. */
const MAX_RUN_MS = 10_000;
/** For values that are far larger than they were charged. */
const MAX_HEAP_GROWTH = 180e6;
const STEPS_BETWEEN_LOOKS = 1024;
const CHARACTERS_A_STEP = 16;

const processorMs = (): number => process.cpuUsage().user / 1000;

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

/** Thrown by `exit`. */
export class Exit {}

/** The state of one run: where it is, what it has spent, and what it has printed. */
export class Machine {
  readonly rows: Rows;
  readonly limits: Limits;
  readonly literals: Map<Literal, bigint> | undefined;
  watch: RunOptions["watch"];
  readonly input: StandardInput;
  readonly output = new StandardOutput(this);

  readonly globals: Frame = [];
  readonly classes = new Map<string, Class>();
  readonly statics = new Map<Declaration, ValueCell>();
  /** JavaScript's callbacks, which wait for the top level to end, by the event that they wait for. */
  readonly listeners = new Map<string, Value[]>();
  openGenerators = 0;
  hasUnknown = false;

  site: Range = { start: 0, end: 0, line: 1 };
  lastReturn = this.site;
  call: Activation | undefined;
  /** The innermost loop that is running. */
  loop: Range | undefined;
  readonly reached: (CodeStatement | undefined)[] = [];

  /** How many calls and turns of loops there have been, and that count for each open call, by its depth. */
  moment = 0;
  readonly callMoments: number[] = [0];
  nextMoment: number;
  nextLoopTrial = 0;
  drift = new Drift();
  /** The call that shows an endless recursion. */
  runaway: Activation | undefined;

  steps = 0;
  maxDepth: number;
  private memory = 0;
  private nextLook: number;
  private leastHeap = Infinity;
  /** Set at the first look, which most runs never reach. */
  private deadline: number | undefined;

  constructor(
    readonly program: Program,
    readonly options: RunOptions,
    readonly rules: Semantics,
    readonly stages: Stages,
    readonly trial?: Trial,
  ) {
    this.rows = rules.library;
    this.limits = { ...DEFAULT_LIMITS, ...options.limits };
    this.nextLook = Math.min(STEPS_BETWEEN_LOOKS, this.limits.steps);
    this.maxDepth = Math.min(this.limits.depth, rules.maxDepth);
    this.literals = options.literals;
    this.watch = options.watch;
    this.input = new StandardInput(this);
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

  begin(statement: Range, steps: number): void {
    this.site = statement;
    this.spend(steps);
  }

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > this.nextLook) this.look();
  }

  /** Charges for going through a text. */
  scanned(text: string): string {
    this.spend(text.length / CHARACTERS_A_STEP);
    return text;
  }

  allocate(words: number): void {
    this.memory += words;
    if (this.memory > this.limits.memory) this.exceed("memory");
  }

  changed(list: List): void {
    this.watch?.({ kind: "change", list, site: this.site });
  }

  exceed(budget: Budget, site = this.site): never {
    throw new Stop({ kind: "budget", budget, line: site.line });
  }

  crash(crash: Crash, name?: string, isCertain = !this.rules.undefinedCrashes.includes(crash)): never {
    throw new Stop({ kind: isCertain ? "crash" : "undefined", crash, name, line: this.site.line });
  }

  decline(site = this.site): never {
    throw notFollowed(site.line, this.program.source.slice(site.start, site.end));
  }

  private look(): void {
    if (this.steps > this.limits.steps) this.exceed("steps", this.loop);
    this.deadline ??= processorMs() + MAX_RUN_MS;
    if (processorMs() > this.deadline) this.decline();
    const heap = getHeapStatistics().used_heap_size;
    this.leastHeap = Math.min(this.leastHeap, heap);
    if (heap > this.leastHeap + MAX_HEAP_GROWTH) this.exceed("memory");
    this.nextLook = Math.min(this.steps + STEPS_BETWEEN_LOOKS, this.limits.steps);
  }
}
