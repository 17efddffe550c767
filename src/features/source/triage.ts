// Sorts what was sent to `check` into source and output. It loads no grammar.

import { SOURCE_LANGUAGES } from "../../evaluator/parse/language.js";
import { CLASSIC } from "../../hanoi/puzzle.js";
import { opensWithError } from "../check/read/not-output.js";
import { type Pieces, rejoined, sampled } from "../check/read/sample.js";
import type { CheckTask } from "../check/report.js";
import { isSource } from "./detect.js";
import { languageOfFile } from "./options.js";
import { sourceRefusal } from "./refusal-text.js";
import type { SourceTask } from "./report.js";

export type Triaged =
  | { readonly kind: "source"; readonly text: string; readonly task: SourceTask }
  | { readonly kind: "output"; readonly pieces: Pieces };

/** What the student said of the text: the `language` option, and the file's name. */
interface Hints {
  readonly language: string | undefined;
  readonly fileName: string | undefined;
}

export async function triage(pieces: Pieces, task: CheckTask, hints: Hints): Promise<Triaged> {
  const { sample, rest } = await sampled(pieces);
  const language = SOURCE_LANGUAGES.find((it) => it === hints.language);
  const isProgram = language !== undefined || isSource(sample);
  if (!isProgram || opensWithError(sample)) return { kind: "output", pieces: rejoined({ sample, rest }) };
  if (task.pegs !== CLASSIC.pegs || task.variant !== CLASSIC.variant || task.ends)
    throw sourceRefusal((t) => t.classicOnly);
  const to = task.hasTo ? task.to : undefined;
  // A sample is longer than any source may be, so one that is cut short is still refused.
  return {
    kind: "source",
    text: sample,
    task: { language: language ?? languageOfFile(hints.fileName), to, disks: task.disks },
  };
}
