// Checks a student's program: a verdict, the faulty line and a proved fix, or else a refusal.

import type { Program } from "../../evaluator/lower/form.js";
import { readProgram } from "../../evaluator/lower/read-program.js";
import { loadGrammar } from "../../evaluator/parse/grammar.js";
import { detectLanguage, type SourceLanguage } from "../../evaluator/parse/language.js";
import type { Problem } from "../../evaluator/parse/problem.js";
import { declineFor, declineUnsure } from "./decline.js";
import { codeIn } from "./detect.js";
import { rolesOf } from "./judge/calls.js";
import { type Examination, examine, isShownRight } from "./judge/examine.js";
import { probe, type Terms } from "./judge/probe.js";
import { firstBrokenPromise } from "./judge/promise.js";
import { Declined, OtherExercise } from "./refusal-text.js";
import { type Fix, type Patient, Search } from "./repair/search.js";
import type { BrokenPromise, Exercise, Failure, Fault, SourceReport, SourceTask } from "./report.js";

/** What an earlier check found, so that the search for a fix need not be made again. */
export interface Known {
  readonly fixedSource?: string | undefined;
  readonly faults: readonly Fault[];
}

export interface Findings {
  readonly report: SourceReport;
  /** Absent for a program that cannot be read. */
  readonly examination: Examination | undefined;
}

/** Throws a Refusal, which names the line, for what it cannot follow or be sure of. */
export async function checkSource(text: string, task: SourceTask = {}): Promise<SourceReport> {
  return (await investigate(text, task)).report;
}

export async function investigate(text: string, task: SourceTask, known?: Known): Promise<Findings> {
  const source = codeIn(text);
  const language = task.language ?? detectLanguage(source);
  if (!language) throw new Declined((t) => t.unknownLanguage, "language");
  await loadGrammar(language);
  const terms = { to: task.to, disks: task.disks };
  const program = readProgram(source, language);
  const first = "kind" in program ? undefined : await examined(program, terms);
  const patient = "kind" in program ? unreadable(source, program) : patientOf(program, first);

  const fix = patient && (await fixFor(patient, language, terms, known));
  // The mended program shows what this one was meant to do.
  const meant = fix && { drive: fix.examination.trial.drive.name, aim: fix.examination.reading.aim };
  const again = meant && !("kind" in program) ? await examined(program, { ...terms, ...meant }) : undefined;
  const examination = again?.failure ? again : first;
  const failure = "kind" in program ? syntaxFailure(program) : examination?.failure;
  if (failure && !failure.isCertain && !fix) throw declineUnsure(source, failure, startOf(program));

  const shown = fix?.examination ?? examination;
  const exercise = shown?.reading.exercise ?? task.exercise ?? "moves";
  if (task.exercise && shown && (fix || !failure) && !does(shown, task.exercise))
    throw new OtherExercise(exercise, task.exercise);
  const isAboutMoves = failure?.symptom.kind === "moves" && !fix;
  const brokenPromise =
    isAboutMoves && examination?.failed
      ? firstBrokenPromise(examination.failed, examination.reading)
      : undefined;
  const report: SourceReport = {
    kind: "source",
    source,
    language,
    exercise: task.exercise ?? exercise,
    verdict: failure?.verdict ?? "optimal",
    sizing: examination?.trial.drive.sizing,
    passed: examination?.passed ?? [],
    aim: examination?.reading.aim,
    roles: shown && rolesOf(shown.trial, shown.reading.aim),
    unjudgedLine: failure ? undefined : examination?.outcome.unjudgedLine,
    failure,
    faults: fix?.faults ?? (failure ? unmendedFaults(failure, brokenPromise) : []),
    brokenPromise,
    fixedSource: fix?.source,
    provedAt: fix?.examination.passed ?? [],
    hasCalls: ((examination?.failed ?? examination?.trial)?.recording.roots.length ?? 0) > 0,
  };
  return { report, examination };
}

async function examined(program: Program, terms: Terms): Promise<Examination | undefined> {
  const probed = await probe(program, terms);
  return probed && examine(probed, terms);
}

function unreadable(source: string, problem: Problem): Patient {
  if (problem.kind !== "syntax" || problem.fault.startsWith("lost-")) throw declineFor(source, problem);
  return { source, slips: [], syntax: problem };
}

function syntaxFailure(problem: Problem): Failure {
  const symptom = { kind: "stopped", problem } as const;
  return { verdict: "does-not-run", disks: undefined, symptom, line: problem.line, isCertain: true };
}

/** Nothing for a program that is right. */
function patientOf(program: Program, examination: Examination | undefined): Patient | undefined {
  const { source } = program;
  if (examination?.obstacle) throw declineFor(source, examination.obstacle);
  if (examination?.failure) return { source, slips: [], probed: examination, failure: examination.failure };
  if (!examination || !isShownRight(examination)) throw declineUnsure(source, undefined, startOf(program));
  return undefined;
}

function startOf(program: Program | Problem): number {
  return "kind" in program ? program.line : (program.functions[0]?.line ?? 1);
}

async function fixFor(
  patient: Patient,
  language: SourceLanguage,
  terms: Terms,
  known: Known | undefined,
): Promise<Fix | undefined> {
  if (!known) return new Search(patient, language, terms).find();
  const { fixedSource: source, faults } = known;
  const program = source === undefined ? undefined : readProgram(source, language);
  const examination = program && !("kind" in program) ? await examined(program, terms) : undefined;
  return source !== undefined && examination ? { source, faults, examination } : undefined;
}

/** A program may both print its moves and make them in its lists. */
function does({ reading }: Examination, exercise: Exercise): boolean {
  if (exercise === "in-place") return reading.listAim !== undefined;
  return reading.exercise === exercise || (exercise === "moves" && reading.format !== undefined);
}

/** With no fix, only the lines at which the fault shows can be named. */
function unmendedFaults({ verdict, symptom, line }: Failure, promise: BrokenPromise | undefined): Fault[] {
  if (promise) return [{ line: promise.line, kind: "broken-promise" }];
  if (line === undefined) return [];
  if (verdict === "endless" || verdict === "too-slow") return [{ line, kind: verdict }];
  if (symptom.kind !== "stopped") return [{ line, kind: "output" }];
  const { problem } = symptom;
  if (problem.kind === "syntax")
    return [{ line, kind: problem.fault === "full-width" ? "full-width" : "syntax" }];
  return [{ line, kind: problem.kind === "unknown-name" ? "unknown-name" : "crash" }];
}
