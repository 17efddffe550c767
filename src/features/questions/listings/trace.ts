// What a listing does when the evaluator runs it.
import { readProgram } from "../../../evaluator/lower/read-program.js";
import type { RunEvent } from "../../../evaluator/run/events.js";
import { textOf } from "../../../evaluator/run/inspect.js";
import { run } from "../../../evaluator/run/run.js";
import type { Value } from "../../../evaluator/run/values.js";
import { at } from "../../../hanoi/puzzle.js";

/** Far beyond any listing's own, and soon reached by one that never ends. */
const ENDLESS_DEPTH = 20;

export interface TracedCall {
  readonly name: string;
  /** As Python writes them. */
  readonly args: readonly string[];
  /** The line that made the call. */
  readonly line: number;
  readonly caller: TracedCall | undefined;
  readonly steps: (TracedCall | TracedPrint)[];
  /** Absent where it returns nothing. */
  returned?: { readonly value: string; readonly line: number };
}

export interface TracedPrint {
  readonly printed: string;
  readonly line: number;
  readonly caller: TracedCall;
}

export interface Trace {
  readonly ending: "finishes" | "endless" | "fails";
  /** Its lines side by side. */
  readonly output: string;
  readonly first: TracedCall;
}

const ENDINGS: Readonly<Record<string, Trace["ending"]>> = {
  finished: "finishes",
  budget: "endless",
  endless: "endless",
  crash: "fails",
};

const traces = new Map<string, Trace>();

/** Python's grammar must be loaded. */
export function traceOf(lines: readonly string[]): Trace {
  const source = lines.join("\n");
  const trace = traces.get(source) ?? follow(source);
  traces.set(source, trace);
  return trace;
}

function follow(source: string): Trace {
  const program = readProgram(source, "python");
  if ("kind" in program) throw new Error(`A quiz listing cannot be read:\n${source}`);
  const calls: TracedCall[] = [];
  let running: TracedCall | undefined;
  const watch = (event: RunEvent): void => {
    if (event.kind === "call") {
      const { definition, args, site } = event.call;
      const [name, line] = [definition.name, site?.line ?? 0];
      const call = { name, args: args.map(written), line, caller: running, steps: [] };
      running?.steps.push(call);
      calls.push(call);
      running = call;
    } else if (event.kind === "print" && running) {
      const printed = event.pieces.map(({ text }) => text).join("");
      running.steps.push({ printed: printed.trim(), line: event.site.line, caller: running });
    } else if (event.kind === "return" && running) {
      const value = written(event.value);
      if (value !== "None") running.returned = { value, line: event.line };
      running = running.caller;
    }
  };
  const { outcome, output } = run(program, { watch, limits: { depth: ENDLESS_DEPTH } });
  const ending = ENDINGS[outcome.kind];
  if (!ending) throw new Error(`A quiz listing cannot be followed:\n${source}`);
  return { ending, output: output.trim().replaceAll("\n", " "), first: at(calls, 0) };
}

function written(value: Value): string {
  const text = textOf(value, "python");
  return value.kind === "text" ? `"${text}"` : text;
}

export function isCall(step: TracedCall | TracedPrint): step is TracedCall {
  return "steps" in step;
}

/** The call and all that happens within it, in order. */
export function stepsOf(call: TracedCall): (TracedCall | TracedPrint)[] {
  return [call, ...call.steps.flatMap((step) => (isCall(step) ? stepsOf(step) : [step]))];
}

/** From the outermost call to this one. */
export function stackOf(call: TracedCall | undefined): TracedCall[] {
  return call ? [...stackOf(call.caller), call] : [];
}

export function labelOf({ name, args }: Pick<TracedCall, "name" | "args">): string {
  return `${name}(${args.join(",")})`;
}
