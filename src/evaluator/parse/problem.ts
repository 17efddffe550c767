import type { Edit, Stretch } from "./edit.js";

/** A stretch of the source, as offsets for `slice`, and the line on which it starts, from 1. */
export interface Range extends Stretch {
  line: number;
}

export type Place = { text: string; range: Range };

export type SyntaxFault =
  | "full-width"
  | "missing"
  | "unexpected"
  | "misspelt"
  /** A name or a value is missing before `token`. */
  | "no-operand"
  | "invalid"
  | "unclosed"
  | "unopened"
  | "indentation"
  /** Python that came with every line at the margin, or all on one line: a fault of the paste. */
  | "lost-indentation"
  | "lost-line-breaks"
  /** Every line of a Python script is indented, which may be a fault of the paste too. */
  | "indented"
  /** The grammar rejects it and no mend was found, so it may still be right. */
  | "unreadable"
  | "python-2";

export type Crash =
  | "empty"
  | "null"
  | "index"
  | "key"
  | "unset"
  | "division"
  /** A value of the wrong type, such as the text "3" less 1. */
  | "type"
  /** A call with too many arguments or too few. */
  | "arguments"
  /** A function gave no value where one was needed. */
  | "no-return"
  /** A function of C++ that should give a value came to its end, whether or not the value is used. */
  | "falls-off"
  | "constant"
  | "freed"
  /** The program's own `raise`, `throw` or `assert`. */
  | "raised";

/** Why a compiler, or the parser of Python or JavaScript, refuses a program whose grammar is in order. */
export type CompileFault =
  /** `name` is the library's, and `needs` is the `#include`, the `import` or the `std::` that it lacks. */
  | "not-imported"
  | "no-such-import"
  | "no-main"
  /** `needs` is how it must be declared. */
  | "declaration"
  | "library-name"
  | "arguments"
  /** `name` is code of the type `found`, where the type `needs` is needed. */
  | "type"
  /** The operator or the call `name` cannot take the types `found`. */
  | "operands"
  | "not-function"
  | "not-value"
  | "not-variable"
  | "not-statement"
  | "not-type"
  | "not-constant"
  | "no-element-type"
  /** `name` makes an object of the type `found` from nothing, which no constructor of it allows. */
  | "no-default"
  /** An annotation of Python names what is defined only later. */
  | "too-early"
  | "constant"
  | "static"
  | "private"
  | "twice"
  /** A function does not match its prototype, or a call that came before it. */
  | "conflict"
  | "no-body"
  | "no-type"
  | "no-return"
  | "return-value"
  | "unreachable"
  | "unset"
  | "uncaught"
  | "never-thrown"
  /** A keyword or an operator where the language does not allow it. */
  | "misplaced"
  /** A statement that is in no function. */
  | "outside"
  /** A plain argument or parameter after one with `=`. */
  | "order"
  | "reserved";

export type Budget = "size" | "nesting" | "steps" | "depth" | "memory" | "output";

/** How a run is known not to end. */
export type EndlessProof = "same-call" | "same-state" | "moves-away";

export interface UnknownName {
  kind: "unknown-name";
  line: number;
  name: string;
  range: Range;
  /** The names that could have been meant, the nearest scope first. */
  inScope: string[];
  /** Where the name is defined after all: too late, or out of reach. */
  definedAt?: number;
}

/** Why a program did not finish. */
export type Problem =
  | { kind: "syntax"; line: number; fault: SyntaxFault; token?: string; mend?: Edit[] }
  | UnknownName
  | {
      kind: "compile";
      line: number;
      fault: CompileFault;
      name: string;
      range: Range;
      found?: string;
      needs?: string;
      /** GCC or javac refuses it, but the student's compiler may not. */
      compilersDiffer?: boolean;
      mend?: Edit[];
    }
  | { kind: "crash"; line: number; crash: Crash; name?: string }
  | { kind: "endless"; line: number; proof: EndlessProof }
  /** C and C++ say nothing of what happens next, so the real program may crash, or seem to work. */
  | { kind: "undefined"; line: number; crash: Crash; name?: string }
  | { kind: "input"; line: number; input: "ended" | "unreadable" }
  | { kind: "budget"; line: number; budget: Budget }
  /** `construct` is the word or the name in `code` that is not followed, where one stands out. */
  | { kind: "not-followed"; line: number; code: string; construct?: string };

const UNSURE: SyntaxFault[] = ["lost-indentation", "lost-line-breaks", "indented", "unreadable", "python-2"];

/** Whether the real program certainly fails too. Any other problem is a limit of ours, and blames nothing. */
export function isFault(problem: Problem): boolean {
  if (problem.kind === "syntax") return !UNSURE.includes(problem.fault);
  if (problem.kind === "compile") return !problem.compilersDiffer;
  return ["unknown-name", "crash", "endless"].includes(problem.kind);
}

/** Thrown to end the reading or running of a program. It is no `Error`, whose stack would cost more than a run. */
export class Stop {
  constructor(readonly problem: Problem) {}
}

/** What `work` gives, or the problem with which it stops. */
export function attempt<T>(work: () => T): T | Problem {
  try {
    return work();
  } catch (error) {
    if (error instanceof Stop) return error.problem;
    throw error;
  }
}

export function unknownName(
  { text, range }: Place,
  names: Iterable<string>,
  definedAt?: number,
): UnknownName {
  const inScope = [...new Set(names)].filter((name) => name !== text);
  return { kind: "unknown-name", line: range.line, name: text, range, inScope, definedAt };
}

const QUOTED_LENGTH = 60;

export function notFollowed(line: number, code: string, construct?: string): Stop {
  const [firstLine = ""] = code.trim().split("\n", 1);
  return new Stop({
    kind: "not-followed",
    line,
    code: firstLine.trim().slice(0, QUOTED_LENGTH).toWellFormed(),
    construct,
  });
}
