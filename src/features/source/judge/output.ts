// Hands the printed text to the output checker, for towers that are drawn or listed.

import { textOf, wholeNumber } from "../../../evaluator/run/inspect.js";
import { Refusal } from "../../../platform/errors.js";
import { check } from "../../check/check.js";
import type { ListReport } from "../../check/report.js";
import type { Aim } from "../report.js";
import type { Token } from "./lines.js";
import { PROGRESS, type TrialOutcome } from "./outcome.js";
import { puzzleOf } from "./pegs.js";
import type { Trial } from "./reading.js";

const BY_WAY_OF = /using|via|through|with|help|aux|spare|借助|通过|经|利用|辅助/i;

/** Nothing where the checker is not sure of what it reads. */
export async function readOutput({ recording, disks }: Trial, aim: Aim): Promise<ListReport | undefined> {
  if (recording.lines.some(({ tokens }) => tokens.some(isLetterAsCode))) return undefined;
  const task = { ...puzzleOf(disks, aim), hasFrom: true };
  try {
    const report = await check([recording.result.output], task);
    return report.kind === "list" ? report : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The checker would take 65, 66 and 67 for the names of pegs. */
function isLetterAsCode({ value }: Token): boolean {
  return value?.kind === "int" && value.type.character === true && value.value >= 65n;
}

/**
 * Whether a line holds the solver's pegs, though its events gave no move. The checker would pass over
 * a peg that is out of place, which only a spare that is named as one may be.
 */
export function hasMuddledPegs({ recording: { lines, roots }, subject }: Trial): boolean {
  const passed =
    roots[0]?.call.args.flatMap((arg) =>
      wholeNumber(arg) === undefined ? textOf(arg, subject.program.language) : [],
    ) ?? [];
  return lines.some(({ tokens, text, isInSolver }) => {
    const pegs = tokens
      .filter((token) => token.isValue && passed.includes(token.text))
      .map((token) => token.text);
    return (
      isInSolver &&
      pegs.length > 1 &&
      !(pegs.length === 3 && new Set(pegs).size === 3 && BY_WAY_OF.test(text))
    );
  });
}

/** What the checker found wrong beside moves that are right, if anything. */
export function contradicted({ disks, recording }: Trial, report: ListReport): TrialOutcome | undefined {
  const [first] = report.contradictions;
  if (!first || report.endsOn !== report.puzzle.to) return undefined;
  const printed = first.line.text.trim();
  const line = recording.lines.find(({ text }) => text.trim() === printed)?.site.line;
  const symptom = { kind: "claim", claim: first.kind, printed } as const;
  const failure = { verdict: "wrong-output", disks, symptom, line, isCertain: true } as const;
  return { failure, progress: PROGRESS.numbers + 200 };
}
