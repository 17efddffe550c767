// Runs a program once, and keeps what the judge needs. A time is the index of an event in the run.
import type { FunctionDefinition, Program } from "../../../evaluator/lower/form.js";
import type { Activation, RunEvent, RunOptions, RunResult } from "../../../evaluator/run/events.js";
import { run as evaluate } from "../../../evaluator/run/run.js";
import type { Value } from "../../../evaluator/run/values.js";
import { ListMoves } from "./lists.js";

/** Where the output had got to when the program read. */
export interface Read {
  readonly offset: number;
  readonly line: number;
  readonly isAtEnd: boolean;
}

export interface Run extends RunResult {
  readonly program: Program;
  readonly options: RunOptions;
  /** For each print, the length of the output after it, and its time. */
  readonly prints: { readonly ends: readonly number[]; readonly times: readonly number[] };
  readonly reads: readonly Read[];
  /** Those of the function that was entered. Lists are as the run left them. */
  readonly args: readonly Value[];
  /** The time of the first call of a function that was already open. */
  readonly recursesAt: number | undefined;
  readonly called: ReadonlySet<FunctionDefinition>;
  readonly changesLists: boolean;
  readonly lists: ListMoves | undefined;
  readonly lastTime: number;
}

export interface Start extends RunOptions {
  /** Follows the first lists that a call is given a tower in, with the top at this end. */
  readonly top?: "first" | "last" | undefined;
}

export function runOnce(program: Program, { top, watch: alsoWatch, ...options }: Start): Run {
  const prints = { ends: [] as number[], times: [] as number[] };
  const reads: Read[] = [];
  const called = new Set<FunctionDefinition>();
  let [time, offset, changesLists] = [-1, 0, false];
  let args: readonly Value[] = [];
  let recursesAt: number | undefined;
  let lists: ListMoves | undefined;
  let holder: Activation | undefined;

  const watch = (event: RunEvent): void => {
    time++;
    if (event.kind === "print") {
      for (const { text } of event.pieces) offset += text.length;
      prints.ends.push(offset);
      prints.times.push(time);
    } else if (event.kind === "call") {
      const { call } = event;
      called.add(call.definition);
      if (!call.caller && call.definition === options.enter?.definition) args = call.args;
      if (recursesAt === undefined && isOpen(call.definition, call.caller)) recursesAt = time;
      if (top && !lists && recursesAt === undefined)
        [lists, holder] = [ListMoves.of(call, program.language, top === "first"), call];
    } else if (event.kind === "return") {
      if (event.call === holder) lists?.end();
    } else if (event.kind === "change") {
      changesLists ||= [...args, ...(lists?.lists ?? [])].includes(event.list);
      lists?.changed(event.list, time);
    } else reads.push({ offset, line: event.site.line, isAtEnd: event.text === undefined });
    alsoWatch?.(event);
  };
  const result = evaluate(program, { ...options, watch });
  return {
    ...result,
    program,
    options,
    prints,
    reads,
    args,
    recursesAt,
    called,
    changesLists,
    lists,
    lastTime: time,
  };
}

function isOpen(definition: FunctionDefinition, call: Activation | undefined): boolean {
  return call !== undefined && (call.definition === definition || isOpen(definition, call.caller));
}

/** When the character at this offset of the output was printed, or else the end of the run. */
export function timeOf({ prints: { ends, times }, lastTime }: Run, offset: number): number {
  let [low, high] = [0, ends.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ends[middle] ?? 0) > offset) high = middle;
    else low = middle + 1;
  }
  return times[low] ?? lastTime;
}
