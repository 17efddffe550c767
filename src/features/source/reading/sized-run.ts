// One run of a program with no exercise: its calls of a solver, and the text that it shows.
import type { Program } from "../../../evaluator/lower/form.js";
import { Stop } from "../../../evaluator/parse/problem.js";
import type { Activation, RunEvent } from "../../../evaluator/run/events.js";
import { textOf } from "../../../evaluator/run/inspect.js";
import { type Data, dataOf } from "../../exercise/judge/data.js";
import { type Run, runOnce, type Start } from "../../exercise/judge/run.js";
import { solversOf } from "../../exercise/solver.js";

/** A call of a solver from outside all of them. */
export interface RootCall {
  readonly call: Activation;
  /** The index of its count, and its value. */
  readonly count: number;
  readonly disks: number;
  /** Where in the output it began and ended. */
  readonly start: number;
  end: number;
}

type RootedRun = Run & { readonly roots: readonly RootCall[] };

export interface SizedRun extends RootedRun {
  /** What it printed after its first prompt, at the same offsets; or else what its function gave back. */
  readonly text: string;
  /** It wanted more before its work than the size, or did not read all of that. */
  readonly isMisfed: boolean;
  /** It went back for another size: after its work, or if it is misfed, before. */
  readonly asksAgain: boolean;
}

export interface SizedStart extends Start {
  /** The part of `input` that gives the size. The rest only answers questions such as "Again?". */
  readonly sizeInput?: string;
}

/** The first read that `sizeInput` did not serve. */
interface LateRead {
  readonly offset: number;
  readonly line: number;
  readonly roots: number;
  readonly isRepeated: boolean;
}

/** A menu that ignores the end of its input goes round for ever. */
const MOST_READS_AT_END = 3;
const COUNT_AND_TWO_PEGS = 3;

export function runSized(program: Program, { sizeInput = "", ...start }: SizedStart): SizedRun {
  const solvers = solversOf(program);
  const roots: RootCall[] = [];
  const readLines = new Set<number>();
  let [fedAt, unread, readsAtEnd] = [0, inkOf(sizeInput), 0];
  let open: RootCall | undefined;
  let late: LateRead | undefined;

  const watch = (event: RunEvent, offset: number): void => {
    if (event.kind === "print") {
      if (open) open.end = offset;
    } else if (event.kind === "call" && !open) {
      const { call } = event;
      const count = solvers.get(call.definition) ?? -1;
      const size = call.args[count];
      const disks = size && Number(textOf(size, program.language));
      open = disks === undefined ? undefined : { call, count, disks, start: offset, end: offset };
      if (open) roots.push(open);
    } else if (event.kind === "return" && event.call === open?.call) open = undefined;
    else if (event.kind === "read") {
      const { text, site } = event;
      if (unread > 0) fedAt = offset;
      else if (text === undefined || inkOf(text) > 0)
        late ??= { offset, line: site.line, roots: roots.length, isRepeated: readLines.has(site.line) };
      unread -= inkOf(text ?? "");
      readLines.add(site.line);
      if (text === undefined && ++readsAtEnd > MOST_READS_AT_END)
        throw new Stop({ kind: "input", input: "ended", line: site.line });
    }
  };

  const whole = { ...runOnce(program, { top: "last", ...start, watch }), roots };
  const run = late ? upTo(late, whole, fedAt, open !== undefined) : whole;
  const isEarly = ({ roots: before, offset }: LateRead): boolean =>
    roots.length > 0 ? before === 0 : offset - fedAt <= whole.output.length - offset;
  return {
    ...run,
    roots: likeliestOf(run.roots),
    text: start.enter && !run.output.trim() ? textGiven(run) : " ".repeat(fedAt) + run.output.slice(fedAt),
    isMisfed: unread > 0 || (late !== undefined && isEarly(late)),
    asksAgain: late?.isRepeated ?? false,
  };
}

/** None for a run that is an exercise's, or was never made. */
export function rootsOf(run: Run | SizedRun | undefined): readonly RootCall[] {
  return run && "roots" in run ? run.roots : [];
}

/** Homework may hold other recursions, such as a factorial. The solver is given pegs, and prints if any does. */
function likeliestOf(roots: readonly RootCall[]): RootCall[] {
  const printing = new Set(roots.flatMap(({ call, start, end }) => (end > start ? call.definition : [])));
  const rankOf = ({ call }: RootCall): number =>
    call.args.length < COUNT_AND_TWO_PEGS ? 0 : 1 + Number(printing.has(call.definition));
  const ranks = new Set(roots.map(rankOf));
  return roots.filter((root) => rankOf(root) === Math.max(...ranks));
}

function inkOf(text: string): number {
  return text.replace(/\s/g, "").length;
}

/** What goes wrong after an answer that we made up is no fault of the program's, unless no answer could help. */
function upTo(late: LateRead, run: RootedRun, fedAt: number, isInSolver: boolean): RootedRun {
  const hasWorked = late.roots > 0 || late.offset > fedAt;
  if (!hasWorked || run.outcome.kind === "unknown-name") return run;
  const isWhole = run.outcome.kind === "finished" && !isInSolver;
  if (isWhole && [0, run.roots.length].includes(late.roots)) return run;
  if (!late.isRepeated) return { ...run, outcome: { kind: "input", input: "ended", line: late.line } };
  const cut = { output: run.output.slice(0, late.offset), roots: run.roots.slice(0, late.roots) };
  return { ...run, ...cut, outcome: { kind: "finished" } };
}

/** What a function returns, or adds to a list that it is given last, is as good as printed. */
function textGiven({ returned, args, lists, program }: Run): string {
  const [given, last] = [returned, lists ? undefined : args.at(-1)].map(
    (it) => it && dataOf(it, program.language),
  );
  const data = given ?? (Array.isArray(last) ? last : "");
  return Array.isArray(data) ? data.map(lineOf).join("\n") : lineOf(data);
}

function lineOf(data: Data): string {
  if (!Array.isArray(data)) return data instanceof Map ? lineOf([...data].flat()) : String(data ?? "");
  return data.map((item) => (Array.isArray(item) ? `[${item.join(", ")}]` : lineOf(item))).join(" ");
}
