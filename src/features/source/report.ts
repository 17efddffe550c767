// What a check of source code is asked, and what it finds.
import type { SourceLanguage } from "../../evaluator/parse/language.js";
import { CLASSIC } from "../../hanoi/puzzle.js";
import type { Translated } from "../../platform/language/language.js";
import type { Doubt } from "../check/doubt.js";
import type { CheckTask } from "../check/report.js";
import type { Exercise } from "../exercise/exercise.js";
import type { CaseResult, Compared } from "../exercise/judge/judge.js";
import type { Verdict } from "../exercise/judge/verdict.js";
import type { Fault, Fix } from "../exercise/repair/fix.js";
import type { Reading } from "./reading/reading.js";
import type { refusalText } from "./refusal-text.js";

/** What the student said of the puzzle. What is left out is worked out, and `disks` is one more size to try. */
type PuzzleHints = Partial<
  Pick<CheckTask, "from" | "to" | "pegs" | "variant" | "disks" | "names" | "reading" | "runs">
>;

export interface SourceTask extends PuzzleHints {
  readonly language?: SourceLanguage | undefined;
  /** With one, nothing is inferred, and the hints play no part. */
  readonly exercise?: Exercise | undefined;
}

/** Why a program gets no verdict, and what its author can do next. */
export interface Declined {
  readonly reason: Translated;
  readonly next: keyof (typeof refusalText)["en"]["next"] | Doubt;
}

export interface SourceReport {
  readonly source: string;
  readonly language: SourceLanguage | undefined;
  readonly task: SourceTask;
  /** Exactly one of these two is present. */
  readonly verdict?: Verdict | undefined;
  readonly declined?: Declined | undefined;
  /** An exercise's, in its order; or one for each size that counts. None for a program that cannot be read. */
  readonly cases: readonly CaseResult[];
  /** The first case with the verdict. For a program that cannot be read, it has only the finding. */
  readonly shown: Compared & Partial<CaseResult>;
  /** Only with no exercise. */
  readonly reading?: Reading | undefined;
  /** It is the starter, its functions are empty, or it shows nothing at all. */
  readonly isBlank: boolean;
}

/** Where a wrong program's fault is, and a fix if one was proved. */
export interface Diagnosis {
  readonly faults: readonly Fault[];
  readonly fix?: Fix | undefined;
}

export function checkTaskOf({
  from,
  to,
  pegs,
  variant,
  disks,
  names,
  reading,
  runs,
}: PuzzleHints): CheckTask {
  const rules = { pegs: pegs ?? CLASSIC.pegs, variant: variant ?? CLASSIC.variant };
  const last = rules.pegs - 1;
  const start = from ?? (to === 0 ? last : 0);
  return {
    ...{ ...rules, disks, names, reading, runs, from: start, to: to ?? (start === last ? 0 : last) },
    ...{ hasFrom: from !== undefined, hasTo: to !== undefined, hasRules: (pegs ?? variant) !== undefined },
  };
}

export function hintsOf(task: CheckTask): PuzzleHints {
  const { from, to, pegs, variant, disks, names, reading, runs, hasFrom, hasTo, hasRules } = task;
  const given = { ...(hasFrom && { from }), ...(hasTo && { to }), ...(hasRules && { pegs, variant }) };
  return { disks, names, reading, runs, ...given };
}

/** The numbers of disks at which a program with no exercise was right. */
export function sizesPassed({ cases }: Pick<SourceReport, "cases">): number[] {
  return cases.flatMap(
    ({ verdict, case: { disks, after } }) => (verdict === "optimal" && !after && disks) || [],
  );
}
