import { readProgram } from "../../../evaluator/lower/read-program.js";
import { applied, offsetBefore } from "../../../evaluator/parse/edit.js";
import type { SourceLanguage } from "../../../evaluator/parse/language.js";
import { lineAt } from "../../../evaluator/parse/mask.js";
import { type Examination, examine } from "../judge/examine.js";
import { type Probe, probe, type Terms } from "../judge/probe.js";
import { trialOf } from "../judge/reading.js";
import { judgeTrial } from "../judge/trial.js";
import type { Failure, Fault } from "../report.js";
import type { Slip } from "./edits.js";
import { hidesFault, isProved, isUsual, keepsTo } from "./proof.js";
import { suspectsFor } from "./suspects.js";
import { type SyntaxProblem, syntaxSlips } from "./syntax.js";

export interface Fix {
  readonly source: string;
  readonly faults: readonly Fault[];
  readonly examination: Examination;
}

/** A program on the way to a fix: one that cannot be read, or one that has been seen to fail. */
export type Patient = { readonly source: string; readonly slips: readonly Slip[] } & (
  | { readonly syntax: SyntaxProblem }
  | { readonly probed: Probe; readonly failure: Failure }
);

const MOST_SLIPS = 2;
/** How many of the programs that one edit improves are given a second. */
const MOST_LEADS = 3;
/** The search ends when it has read this much source, or its runs have taken this many steps. */
const BUDGET = { characters: 1_000_000, programs: 700, steps: 1_500_000 };
const PROBE_LIMITS = { steps: 20_000, depth: 40 };
const STEPS_PER_CHARACTER_CHECKED = 50;

export class Search {
  private readonly tried = new Set<string>();
  private readonly spent = { characters: 0, programs: 0, steps: 0 };

  constructor(
    private readonly original: Patient,
    private readonly language: SourceLanguage,
    private readonly terms: Terms,
  ) {
    this.tried.add(original.source);
  }

  async find(patient: Patient = this.original): Promise<Fix | undefined> {
    const leads: Patient[] = [];
    const was = "failure" in patient ? patient.failure : undefined;
    let unusual: Fix | undefined;
    for (const family of this.familiesFor(patient)) {
      for (const slip of family) {
        if (this.isSpent()) break;
        const found = await this.attempt(patient, slip);
        if (!found) continue;
        if (!("examination" in found)) leads.push(found);
        else if (isUsual(found.examination, was)) return found;
        else unusual ??= found;
      }
      if (unusual) return unusual;
    }
    // Two edits can turn many a program into another, so they confirm nothing that is in doubt.
    const isInDoubt = was?.isCertain === false;
    const isLast =
      isInDoubt || patient.slips.filter(({ kind }) => kind !== "full-width").length + 1 >= MOST_SLIPS;
    const better = isLast ? [] : leads.filter((lead) => progressOf(lead) > progressOf(patient));
    better.sort((one, other) => progressOf(other) - progressOf(one));
    for (const lead of better.slice(0, MOST_LEADS)) {
      const fix = await this.find(lead);
      if (fix) return fix;
    }
    return undefined;
  }

  private familiesFor(patient: Patient): Iterable<Slip>[] {
    if ("syntax" in patient) return [syntaxSlips(patient.source, patient.syntax)];
    const { probed, failure } = patient;
    return suspectsFor(failure).map((suspects) =>
      suspects(probed.trial.subject, { ...failure, exercise: probed.reading.exercise }),
    );
  }

  private isSpent(): boolean {
    const { characters, programs, steps } = this.spent;
    return characters > BUDGET.characters || programs > BUDGET.programs || steps > BUDGET.steps;
  }

  /** Undoes one slip, and gives the fix that this makes or the program that it leaves. */
  private async attempt(patient: Patient, slip: Slip): Promise<Fix | Patient | undefined> {
    const source = applied(patient.source, slip.edits);
    if (this.tried.has(source)) return undefined;
    this.tried.add(source);
    this.spent.programs++;
    this.spent.characters += source.length;
    const slips = [...patient.slips, slip];
    const program = readProgram(source, this.language);
    if ("kind" in program) return program.kind === "syntax" ? { source, slips, syntax: program } : undefined;

    const before = "probed" in patient ? patient.probed : undefined;
    const probed = await probe(program, this.termsAfter(before));
    if (!probed) return undefined;
    this.spent.steps += costOf(probed);
    if (probed.outcome.failure) return { source, slips, probed, failure: probed.outcome.failure };
    const isKept = [this.original, patient].every((it) => !("probed" in it) || keepsTo(it.probed, probed));
    if (probed.outcome.isVoid || !isKept || (before && hidesFault(slip, before, probed))) return undefined;

    const was = "failure" in patient ? patient.failure : undefined;
    const still = was && (await this.stillFails(probed, was));
    if (still) return { source, slips, probed, failure: still };

    const examination = await examine(probed, this.terms);
    const { failure } = examination;
    this.spent.steps += PROBE_LIMITS.steps;
    if (failure) return { source, slips, probed, failure };
    if (!isProved(examination, was)) return undefined;
    return { source, faults: faultsOf(this.original.source, slips), examination };
  }

  /** The size that failed before is the quickest way to see that an edit did not help. */
  private async stillFails(
    { trial: first, reading }: Probe,
    { disks }: Failure,
  ): Promise<Failure | undefined> {
    if (!disks || disks === first.disks || first.drive.rewritten || first.drive.sizing === "as-written")
      return undefined;
    const trial = trialOf(first.subject, first.drive, disks);
    this.spent.steps += trial.recording.result.steps;
    return (await judgeTrial(trial, reading)).failure;
  }

  /** A wrong edit may run for ever, so a probe gets little more than the unedited program needed. */
  private termsAfter(before: Probe | undefined): Terms {
    const { drive, recording } = before?.trial ?? {};
    const needed = recording && !recording.problem ? recording.result.steps : 0;
    const limits = { ...PROBE_LIMITS, steps: PROBE_LIMITS.steps + 3 * needed };
    const isFed = drive?.sizing === "input" && recording?.roots.length;
    return { ...this.terms, drive: isFed ? drive.name : undefined, limits };
  }
}

/** Text that goes to the output checker costs more to read than to print. */
function costOf({ trial, reading }: Probe): number {
  const { steps, output } = trial.recording.result;
  return steps + output.length * (reading.format || reading.listAim ? 3 : STEPS_PER_CHARACTER_CHECKED);
}

function progressOf(patient: Patient): number {
  return "syntax" in patient ? -1 / patient.syntax.line : patient.probed.outcome.progress;
}

function faultsOf(source: string, slips: readonly Slip[]): Fault[] {
  const faults = slips.flatMap(({ kind, edits, place: blamed }, index) =>
    edits.map(({ start }) => {
      const offset = slips
        .slice(0, index)
        .reduceRight((place, earlier) => offsetBefore(earlier.edits, place), blamed ?? start);
      return { line: lineAt(source, offset), kind };
    }),
  );
  const distinct = new Map(faults.map((fault) => [`${fault.line} ${fault.kind}`, fault]));
  return [...distinct.values()].sort((one, other) => one.line - other.line);
}
