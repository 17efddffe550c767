// Runs a program once, and keeps what the judge needs. A time is the index of an event in the run.
import type { FunctionDefinition, Program } from "../../../evaluator/lower/form.js";
import type { Activation, RunEvent, RunOptions, RunResult } from "../../../evaluator/run/events.js";
import { run as evaluate } from "../../../evaluator/run/run.js";
import type { Value } from "../../../evaluator/run/values.js";
import { ListMoves } from "./lists.js";

/** What is kept of a run's events. */
class Seen {
  /** For each print, the length of the output after it, and its time. */
  readonly prints = { ends: [] as number[], times: [] as number[] };
  /** Each with where the output had got to. */
  readonly reads: { readonly offset: number; readonly line: number; readonly isAtEnd: boolean }[] = [];
  readonly called = new Set<FunctionDefinition>();
  /** Those of the function that was entered. Lists are as the run left them. */
  args: readonly Value[] = [];
  /** The time of the first call of a function that was already open. */
  recursesAt: number | undefined;
  changesLists = false;
  lists: ListMoves | undefined;
  lastTime = -1;
}

export interface Run extends RunResult, Readonly<Seen> {
  readonly program: Program;
  readonly options: RunOptions;
}

export interface Start extends Omit<RunOptions, "watch"> {
  /** Follows the first lists that a call is given a tower in, with the top at this end. */
  readonly top?: "first" | "last" | undefined;
  /** `offset` is the length of the output after the event. */
  readonly watch?: (event: RunEvent, offset: number) => void;
}

export function runOnce(program: Program, { top, watch: alsoWatch, ...options }: Start): Run {
  const seen = new Seen();
  let offset = 0;
  let holder: Activation | undefined;

  const watch = (event: RunEvent): void => {
    const time = ++seen.lastTime;
    if (event.kind === "print") {
      for (const { text } of event.pieces) offset += text.length;
      seen.prints.ends.push(offset);
      seen.prints.times.push(time);
    } else if (event.kind === "call") {
      const { call } = event;
      seen.called.add(call.definition);
      if (!call.caller && call.definition === options.enter?.definition) seen.args = call.args;
      if (seen.recursesAt === undefined && isOpen(call.definition, call.caller)) seen.recursesAt = time;
      if (top && !seen.lists && seen.recursesAt === undefined)
        [seen.lists, holder] = [ListMoves.of(call, program.language, top === "first"), call];
    } else if (event.kind === "return") {
      if (event.call === holder) seen.lists?.end();
    } else if (event.kind === "change") {
      seen.changesLists ||= [...seen.args, ...(seen.lists?.lists ?? [])].includes(event.list);
      seen.lists?.changed(event.list, time);
    } else seen.reads.push({ offset, line: event.site.line, isAtEnd: event.text === undefined });
    alsoWatch?.(event, offset);
  };
  return { ...evaluate(program, { ...options, watch }), ...seen, program, options };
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
