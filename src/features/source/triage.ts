// Sorts what was sent to `check` into source and output. It loads no grammar.
import { detectLanguage, otherLanguage, SOURCE_LANGUAGES } from "../../evaluator/parse/language.js";
import { opensWithError } from "../check/read/not-output.js";
import { type Pieces, rejoined, sampled } from "../check/read/sample.js";
import type { CheckTask } from "../check/report.js";
import { languageOfFile } from "../exercise/language.js";
import { sourceRefusal } from "./refusal-text.js";
import { hintsOf, type SourceTask } from "./report.js";

export type Triaged =
  | { readonly kind: "source"; readonly text: string; readonly task: SourceTask }
  | { readonly kind: "output"; readonly pieces: Pieces };

/** What the student said of the text. An exercise is answered only by a program. */
interface Hints {
  readonly language: string | undefined;
  readonly fileName: string | undefined;
  readonly hasExercise: boolean;
}

export async function triage(pieces: Pieces, task: CheckTask, hints: Hints): Promise<Triaged> {
  const { sample, rest } = await sampled(pieces);
  const language = SOURCE_LANGUAGES.find((it) => it === hints.language);
  const isProgram =
    (language ?? detectLanguage(sample) ?? otherLanguage(sample)) !== undefined && !opensWithError(sample);
  if (!isProgram && !hints.hasExercise) return { kind: "output", pieces: rejoined({ sample, rest }) };
  if (task.ends) throw sourceRefusal((t) => t.wholeTower);
  const puzzle = hintsOf(task);
  const given = Object.entries(puzzle).flatMap(([name, value]) => (value === undefined ? [] : `\`${name}\``));
  if (hints.hasExercise && given.length > 0) throw sourceRefusal((t) => t.exerciseDecides(given.join(", ")));
  // A sample is longer than any source may be, so one that is cut short is still refused.
  return {
    kind: "source",
    text: sample,
    task: { ...puzzle, language: language ?? languageOfFile(hints.fileName, sample) },
  };
}
