// The places at which the debugger stops in a run: each call, return, printed line and move.
import type { Program } from "../../../evaluator/lower/form.js";
import { Stop as Halt } from "../../../evaluator/parse/problem.js";
import type { Activation, RunEvent, RunOptions, RunResult } from "../../../evaluator/run/events.js";
import { fieldsOf, textOf } from "../../../evaluator/run/inspect.js";
import { run } from "../../../evaluator/run/run.js";
import type { Value } from "../../../evaluator/run/values.js";
import { tidied } from "../../../platform/language/format.js";
import type { Compared } from "../../exercise/judge/judge.js";
import type { ScreenFrame } from "../../explain/screen.js";
import { clipped } from "../../puzzle/columns.js";

/** A time is the index of an event among all that `watch` is told of. */
export interface Traced {
  readonly program: Program;
  readonly options: RunOptions;
  /** The last move may be illegal. */
  readonly towers?: Compared["towers"];
  /** In a run that does not finish, the last event stands for what stopped it. */
  readonly wrongAt?: number | undefined;
}

/** An open call. Its `line` is the one at which its caller waits. */
interface Frame extends ScreenFrame {
  readonly caller: Frame | undefined;
  readonly depth: number;
}

export interface Stop {
  readonly kind: "call" | "return" | "step" | "end" | "failed" | "endless" | "cut";
  /** From 1, among all the stops of the run. */
  readonly number: number;
  readonly frame: Frame | undefined;
  readonly line: number;
  /** What is returned or printed here. */
  text: string | undefined;
  /** How many moves have been made, and whether the last of them was made here. */
  moves: number;
  isMove: boolean;
  /** How much has been printed. */
  printed: number;
}

export interface Trace {
  readonly stops: readonly Stop[];
  readonly wrong: Stop | undefined;
  readonly output: string;
}

/** A long run keeps so many stops at its start, and at most twice as many round the wrong one or before its end. */
const KEPT = 500;
const LONGEST_VALUE = 14;

export function traceOf({ program, options, towers, wrongAt }: Traced): Trace {
  const stops: Stop[] = [];
  let [time, moves, output, keptAfterWrong] = [-1, 0, "", 0];
  let frame: Frame | undefined;
  let wrong: Stop | undefined;

  const shown = (value: Value): string => valueText(value, program, towers === undefined);
  const stop = (kind: Stop["kind"], line: number, text?: string): Stop => {
    const number = (stops.at(-1)?.number ?? 0) + 1;
    const made = { kind, number, frame, line, text, moves, isMove: false, printed: output.length };
    if (wrong) keptAfterWrong++;
    else if (stops.length >= 3 * KEPT) stops.splice(KEPT, KEPT);
    stops.push(made);
    return made;
  };
  const stopAt = (event: RunEvent): Stop => {
    if (event.kind === "call") {
      frame = frameOf(event.call, frame, shown);
      return stop("call", event.call.definition.line);
    }
    if (event.kind === "return") {
      const isVoid = event.call.definition === program.main || event.value.kind === "none";
      const made = stop("return", event.line, isVoid ? undefined : shown(event.value));
      frame = frame?.caller;
      return made;
    }
    // One statement may print its line piece by piece, or take a disk and then put it down.
    const last = stops.at(-1);
    const goesOn = last?.kind === "step" && last.line === event.site.line && !last.text?.endsWith("\n");
    const step = goesOn && !(last.isMove && moves > last.moves) ? last : stop("step", event.site.line);
    if (event.kind === "print") {
      const text = event.pieces.map((piece) => piece.text).join("");
      output += text;
      [step.text, step.printed] = [(step.text ?? "") + text, output.length];
    }
    return step;
  };
  const watch = (event: RunEvent): void => {
    if (keptAfterWrong >= KEPT)
      throw new Halt({ kind: "budget", budget: "steps", line: stops.at(-1)?.line ?? 1 });
    time++;
    const before = moves;
    while ((towers?.moves[moves]?.time ?? Infinity) <= time) moves++;
    if ((event.kind === "change" || event.kind === "read") && moves === before && time !== wrongAt) return;
    const made = stopAt(event);
    [made.moves, made.isMove] = [moves, made.isMove || moves > before];
    if (time === wrongAt) wrong = made;
  };

  const { outcome } = run(program, { ...options, watch });
  const line = "line" in outcome ? outcome.line : (stops.at(-1)?.line ?? 1);
  const last = stop(endingOf(outcome), line);
  const isAtEnd = wrongAt !== undefined && (!wrong || (wrongAt === time && last.kind !== "end"));
  return { stops, wrong: isAtEnd ? last : wrong, output };
}

function endingOf({ kind }: RunResult["outcome"]): Stop["kind"] {
  if (kind === "budget" || kind === "not-followed") return "cut";
  return kind === "finished" ? "end" : kind === "endless" ? kind : "failed";
}

function frameOf(call: Activation, caller: Frame | undefined, shown: (value: Value) => string): Frame {
  const { name, parameters, line } = call.definition;
  const args = call.args.map((value, index) => ({
    name: parameters[index]?.name ?? "",
    value: shown(value),
  }));
  return { name: name || "λ", args, line: call.site?.line ?? line, caller, depth: (caller?.depth ?? 0) + 1 };
}

/** A peg goes by its bare name. Other text is quoted, or an empty one would not be seen. */
function valueText(value: Value, { language }: Program, quotes: boolean): string {
  const text = textOf(fieldsOf(value)?.get("name") ?? value, language);
  if (value.kind === "int") return clipped(text, 2 * LONGEST_VALUE);
  const short = clipped(tidied(text.replaceAll(", ", value.kind === "text" ? ", " : ",")), LONGEST_VALUE);
  return value.kind === "text" && quotes ? `"${short}"` : short;
}

/** Outermost first. Each caller is at the line of the call that it waits for. */
export function framesAt({ frame, line }: Pick<Stop, "frame" | "line">): ScreenFrame[] {
  const frames: ScreenFrame[] = [];
  for (; frame; { caller: frame, line } = frame) frames.push({ ...frame, line });
  return frames.reverse();
}
