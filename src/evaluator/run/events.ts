import type { CodeStatement, Expression, FunctionDefinition, Literal } from "../lower/form.js";
import type { Problem, Range } from "../parse/problem.js";
import type { List, Piece, Value } from "./values.js";

/** One call of one of the program's own functions. */
export interface Activation {
  definition: FunctionDefinition;
  /** One for each parameter, as they were on entry. */
  args: Value[];
  /** Absent for `main`, and for the function at which a run enters. */
  site?: Expression;
  caller?: Activation;
  /** 1 for the outermost call. */
  depth: number;
}

export type Wanted = "number" | "word" | "character" | "line";

/** Lists and records in an event are live: take what is needed of them at once. */
export type RunEvent =
  | { kind: "call"; call: Activation }
  | { kind: "return"; call: Activation; line: number; value: Value }
  /** One library call, or one `<<`, so a line of output may take several. */
  | { kind: "print"; pieces: Piece[]; site: Range }
  /** Sent after the change. */
  | { kind: "change"; list: List; site: Range }
  /** `text` is absent at the end of the input. */
  | { kind: "read"; wanted: Wanted; text?: string; site: Range };

/** A plain value becomes whatever its parameter is: `"A"` a `char`, `[2n, 1n]` a `vector<int>`. */
export type Argument = bigint | string | Argument[] | Value;

export interface Limits {
  /** Statements, turns of loops, and the elements that library calls go through. */
  steps: number;
  depth: number;
  /** All that a run allocates, in variables, elements and words. */
  memory: number;
  /** Characters. */
  output: number;
}

export interface RunOptions {
  input?: string;
  /** Makes the program's definitions, and calls this function instead of the program's own start. */
  enter?: { definition: FunctionDefinition; args: Argument[] };
  /** Other values for these literals. */
  literals?: Map<Literal, bigint>;
  /** Told of each event as it happens. What it throws ends the run and comes out of `run`. */
  watch?: (event: RunEvent) => void;
  limits?: Partial<Limits>;
}

export interface RunResult {
  outcome: { kind: "finished" } | Problem;
  output: string;
  /** What the entered function returned. */
  returned?: Value;
  /** The innermost call that was open when the run stopped. Of an endless recursion, the first call that shows it. */
  call?: Activation;
  /** The expression statements and `return`s that were begun. */
  reached: ReadonlySet<CodeStatement>;
  steps: number;
}
