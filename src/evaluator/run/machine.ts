import type { CodeStatement, Declaration, Expression, Program } from "../lower/form.js";
import { isCompiled, type SourceLanguage } from "../parse/language.js";
import { type Budget, type Crash, notFollowed, type Range, Stop } from "../parse/problem.js";
import type { Trial } from "./endless.js";
import type { Activation, Limits, RunOptions, RunResult } from "./events.js";
import { StandardInput } from "./input.js";
import type { Rows } from "./library/row.js";
import { Drift } from "./unknown.js";
import type { Class, List, Piece, Scope, Value, ValueCell } from "./values.js";

export const DEFAULT_LIMITS: Limits = { steps: 1_000_000, depth: 300, memory: 2_000_000, output: 1_000_000 };

/** For steps that are far slower than they were charged. The machine's speed must never lead to a verdict. */
const MAX_RUN_MS = 10_000;
const STEPS_BETWEEN_LOOKS = 256;

const UNDEFINED_IN_C: Crash[] = ["index", "empty", "unset", "freed", "no-return"];

/** How a statement ended, if not by reaching its end. */
export type Jump = "break" | "continue" | { value: Value; line: number } | undefined;

/** The stages that call one another, which `run` puts together. */
export interface Stages {
  evaluate(m: Machine, expression: Expression, scope: Scope): Value;
  execute(m: Machine, statement: CodeStatement, scope: Scope): Jump;
  executeBody(m: Machine, body: CodeStatement[], scope: Scope): Jump;
  apply(m: Machine, callee: Value, args: Value[]): Value;
  construct(m: Machine, made: Class, args: Value[], isZeroed: boolean): Value;
  retry(m: Machine, trial: Trial): RunResult["outcome"];
}

/** Thrown by `exit`. */
export class Exit {}

/** The state of one run: where it is, what it has spent, and what it has printed. */
export class Machine {
  readonly language: SourceLanguage;
  readonly isCompiled: boolean;
  /** C or C++. */
  readonly isC: boolean;
  readonly limits: Limits;
  readonly input: StandardInput;
  readonly globals: Scope = { cells: new Map() };
  readonly classes = new Map<string, Class>();
  readonly statics = new Map<Declaration, ValueCell>();
  readonly reached = new Set<CodeStatement>();
  /** How `cout` prints the next value. */
  readonly stream = { width: 0, fill: " ", isLeft: false, isFixed: false, precision: 6 };
  /** JavaScript's callbacks, which wait for the top level to end. */
  readonly later: (() => void)[] = [];
  /** What the innermost comprehension has made so far. */
  yielded: Value[] = [];
  site: Range = { start: 0, end: 0, line: 1 };
  call: Activation | undefined;
  /** The innermost loop that is running. */
  loop: Range | undefined;

  /** How many calls and turns of loops there have been, and that count for each open call, by its depth. */
  moment = 0;
  readonly callMoments: number[] = [0];
  nextMoment: number;
  nextLoopTrial = 0;
  openGenerators = 0;
  drift = new Drift();
  /** The call that shows an endless recursion. */
  runaway: Activation | undefined;

  output = "";
  steps = 0;
  private memory = 0;
  private nextLook = STEPS_BETWEEN_LOOKS;
  private readonly deadline = performance.now() + MAX_RUN_MS;

  constructor(
    readonly program: Program,
    readonly options: RunOptions,
    readonly rows: Rows,
    readonly stages: Stages,
    readonly trial?: Trial,
  ) {
    this.nextMoment = trial?.moments[0] ?? 0;
    this.language = program.language;
    this.isCompiled = isCompiled(this.language);
    this.isC = this.language === "c" || this.language === "cpp";
    this.limits = { ...DEFAULT_LIMITS, ...options.limits };
    this.input = new StandardInput(this);
  }

  evaluate(expression: Expression, scope: Scope): Value {
    return this.stages.evaluate(this, expression, scope);
  }

  apply(callee: Value, ...args: Value[]): Value {
    return this.stages.apply(this, callee, args);
  }

  classNamed(name: string): Class {
    return this.classes.get(name) ?? this.decline();
  }

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > this.limits.steps) this.exceed("steps", this.loop);
    if (this.steps < this.nextLook) return;
    this.nextLook = this.steps + STEPS_BETWEEN_LOOKS;
    if (performance.now() > this.deadline) this.decline();
  }

  allocate(words: number): void {
    this.memory += words;
    if (this.memory > this.limits.memory) this.exceed("memory");
  }

  print(pieces: Piece[]): void {
    for (const { text } of pieces) this.output += text;
    if (this.output.length > this.limits.output) {
      this.output = this.output.slice(0, this.limits.output);
      this.exceed("output", this.loop);
    }
    this.options.watch?.({ kind: "print", pieces, site: this.site });
  }

  changed(list: List): void {
    this.options.watch?.({ kind: "change", list, site: this.site });
  }

  exceed(budget: Budget, site = this.site): never {
    throw new Stop({ kind: "budget", budget, line: site.line });
  }

  crash(crash: Crash, name?: string, isCertain = !this.isC || !UNDEFINED_IN_C.includes(crash)): never {
    throw new Stop({ kind: isCertain ? "crash" : "undefined", crash, name, line: this.site.line });
  }

  decline(site = this.site): never {
    throw notFollowed(site.line, this.program.source.slice(site.start, site.end));
  }
}
