// Looks for one small edit, and then two, that make a failed program pass.

import type { Program } from "../../../evaluator/lower/form.js";
import { lowerProgram } from "../../../evaluator/lower/read-program.js";
import { applied, type Edit, offsetBefore } from "../../../evaluator/parse/edit.js";
import { loadGrammar } from "../../../evaluator/parse/grammar.js";
import type { SourceLanguage } from "../../../evaluator/parse/language.js";
import { lineAt } from "../../../evaluator/parse/mask.js";
import type { Problem } from "../../../evaluator/parse/problem.js";
import type { Slip } from "./edits.js";
import type { Attempt, Fault, Fix, Passes, SlipKind } from "./fix.js";
import { shrinkGuard, sizeGuard, steersRound, unreached } from "./guards.js";
import { outlineOf } from "./outline.js";
import { syntaxSlips } from "./slips/unreadable.js";
import { suspectsIn } from "./suspects.js";

/** A program on the way to a fix, and the slips that have been undone in it. */
interface Candidate {
  readonly source: string;
  readonly slips: readonly Slip[];
  readonly attempt: Attempt;
  /** How many more slips may be guessed at. */
  readonly guesses: number;
}

const MOST_GUESSES = 2;
/** With those that the evaluator itself names, which are no guesses. */
const MOST_SLIPS = 6;
/** How many of the programs that one edit improves are given a second. */
const MOST_LEADS = 3;
/** How many more edits are tried for a likelier fix. */
const AFTER_UNUSUAL = 200;
/** The search ends when it has read this much source, or its runs have taken this many steps. */
const BUDGET = { characters: 1_000_000, programs: 700, steps: 1_500_000 };
/** On a busy machine it gives up in time for the verdict to be sent, within a job's limit. */
const LONGEST_SEARCH_MS = 10_000;

/** With `kinds`, no other slip is looked for. */
export async function findFix(
  source: string,
  language: SourceLanguage,
  passes: Passes,
  kinds?: readonly SlipKind[],
): Promise<Fix | undefined> {
  await loadGrammar(language);
  const attempt = await passes(source);
  if (attempt.passes) return undefined;
  const first = { source, slips: [], attempt, guesses: MOST_GUESSES };
  const found = await new Search(language, passes, kinds).from(first);
  return found && { source: found.source, faults: faultsOf(source, found.slips) };
}

class Search {
  private readonly tried = new Set<string>();
  /** The edits that stopped a program which had run to its end. They are not tried again beside another. */
  private readonly harmful = new Set<string>();
  private readonly left = { ...BUDGET };
  private readonly deadline = performance.now() + LONGEST_SEARCH_MS;

  constructor(
    private readonly language: SourceLanguage,
    private readonly passes: Passes,
    private readonly kinds: readonly SlipKind[] | undefined,
  ) {}

  async from(parent: Candidate): Promise<Candidate | undefined> {
    this.tried.add(parent.source);
    const { problem } = parent.attempt;
    const mend = parent.slips.length < MOST_SLIPS ? mendOf(problem) : undefined;
    const mended = mend && (await this.undo(parent, mend, parent.guesses));
    const fixed = mended && (mended.attempt.passes ? mended : await this.from(mended));
    if (fixed || parent.guesses === 0) return fixed;

    const read = lowerProgram(parent.source, this.language);
    const program = "kind" in read ? undefined : read;
    const unreadable = problem?.kind === "syntax" ? syntaxSlips(parent.source, problem) : [];
    const leads: Candidate[] = [];
    let unusual: Candidate | undefined;
    for (const slip of program ? worthTrying(program, parent.attempt) : unreadable) {
      if (Object.values(this.left).some((left) => left < 0) || performance.now() > this.deadline) break;
      const child = await this.undo(parent, slip, parent.guesses - 1);
      if (!child) continue;
      if (!child.attempt.passes) leads.push(child);
      else if (program && this.hidesFault(program, parent.attempt, slip, child)) continue;
      else if (!child.attempt.isUnusual) return child;
      else [unusual, this.left.programs] = [unusual ?? child, Math.min(this.left.programs, AFTER_UNUSUAL)];
    }
    if (unusual) return unusual;
    const better = leads.filter((lead) => progressOf(lead) > progressOf(parent));
    better.sort((one, other) => progressOf(other) - progressOf(one));
    for (const lead of better.slice(0, MOST_LEADS)) {
      const found = await this.from(lead);
      const slip = lead.slips.at(-1);
      if (found && !(program && slip && this.hidesFault(program, parent.attempt, slip, found))) return found;
    }
    return undefined;
  }

  private async undo(parent: Candidate, slip: Slip, guesses: number): Promise<Candidate | undefined> {
    if (this.kinds && !this.kinds.includes(slip.kind)) return undefined;
    const edits = withLineEnds(slip.edits, parent.source);
    const source = applied(parent.source, edits);
    const change = JSON.stringify(
      edits.map(({ start, end, text }) => [offsetAtFirst(parent.slips, start), end - start, text]),
    );
    if (this.tried.has(source) || this.harmful.has(change)) return undefined;
    this.tried.add(source);
    const attempt = await this.passes(source);
    if (attempt.problem && !parent.attempt.problem && parent.slips.length === 0) this.harmful.add(change);
    this.left.programs--;
    this.left.characters -= source.length;
    this.left.steps -= attempt.steps;
    return { source, slips: [...parent.slips, { ...slip, edits }], attempt, guesses };
  }

  private hidesFault(before: Program, was: Attempt, slip: Slip, { source, attempt }: Candidate): boolean {
    const after = lowerProgram(source, this.language);
    return "kind" in after || steersRound(slip, [before, was], [after, attempt]);
  }
}

function mendOf(problem: Problem | undefined): Slip | undefined {
  if (!problem || !("mend" in problem) || !problem.mend) return undefined;
  const isFullWidth = problem.kind === "syntax" && problem.fault === "full-width";
  return { kind: isFullWidth ? "full-width" : "syntax", edits: problem.mend };
}

/** An edit inside a statement that never ran cannot help, unless the program failed to start. */
function* worthTrying(program: Program, attempt: Attempt): Iterable<Slip> {
  const outline = outlineOf(program);
  const guards = [sizeGuard(outline), shrinkGuard(outline)];
  const hasStarted = [...attempt.reached].length > 0 && attempt.problem?.kind !== "unknown-name";
  const idle = hasStarted ? unreached(program, attempt) : [];
  const isIdle = (edit: Edit): boolean =>
    idle.some(({ start, end }) => start <= edit.start && edit.end <= end);
  for (const slip of suspectsIn(outline, attempt))
    if (!slip.edits.every(isIdle) && !guards.some((bars) => bars(slip))) yield slip;
}

function withLineEnds(edits: readonly Edit[], source: string): readonly Edit[] {
  if (!source.includes("\r\n")) return edits;
  return edits.map((edit) => ({ ...edit, text: edit.text.replace(/\r?\n/g, "\r\n") }));
}

/** A program that cannot be read, or does not compile, is the further on the later that shows. */
function progressOf({ attempt: { problem, progress } }: Candidate): number {
  if (problem?.kind === "syntax") return -1 - 1 / problem.line;
  const isRefused = problem?.kind === "unknown-name" || problem?.kind === "compile";
  return isRefused && progress === 0 ? -1 / problem.line : progress;
}

/** Where an offset was before any of these slips was undone. */
function offsetAtFirst(slips: readonly Slip[], offset: number): number {
  return slips.reduceRight((later, { edits }) => offsetBefore(edits, later), offset);
}

function faultsOf(source: string, slips: readonly Slip[]): Fault[] {
  const faults = slips.flatMap(({ kind, edits, place }, index) =>
    edits.map(({ start }) => ({ offset: offsetAtFirst(slips.slice(0, index), place ?? start), kind })),
  );
  // An edit to what an earlier one put in is no fault of the student's.
  const own = faults
    .filter(({ offset }, index) => faults.findIndex((it) => it.offset === offset) === index)
    .map(({ offset, kind }) => ({ line: lineAt(source, offset), kind }));
  const distinct = new Map(own.map((fault) => [`${fault.line} ${fault.kind}`, fault]));
  return [...distinct.values()].sort((one, other) => one.line - other.line);
}
