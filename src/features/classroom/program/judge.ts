import type { SourceLanguage } from "../../../evaluator/parse/language.js";
import { decodeText } from "../../../platform/input/encoding.js";
import type { Translated } from "../../../platform/language/language.js";
import { languageOfFile } from "../../source/options.js";
import { Declined, OtherExercise } from "../../source/refusal-text.js";
import type { SourceReport, SourceVerdict } from "../../source/report.js";
import type { ProgramTask } from "../assignment/assignment.js";
import type { HandIn } from "../student/entry.js";
import { bytesOf, type StudentProgram } from "./program.js";
import { SCORES } from "./score.js";

const SCORE_BY_VERDICT: Readonly<Record<SourceVerdict, number>> = {
  optimal: SCORES.right,
  "solved-not-optimal": SCORES.nearly,
  "wrong-output": SCORES.nearly,
  "too-slow": SCORES.nearly,
  "wrong-peg": SCORES.wrong,
  "wrong-counts": SCORES.wrong,
  incomplete: SCORES.wrong,
  illegal: SCORES.wrong,
  endless: SCORES.broken,
  "does-not-run": SCORES.broken,
};

const EXTENSIONS: Readonly<Record<SourceLanguage, string>> = {
  python: "py",
  c: "c",
  cpp: "cpp",
  java: "java",
  javascript: "js",
};

export interface JudgedHandIn {
  readonly score: HandIn["score"];
  readonly bugs: readonly string[];
  /** With the extension of its language. */
  readonly program?: StudentProgram;
  /** The verdict, or why there is none. */
  readonly finding: { readonly report: SourceReport } | { readonly reason: Translated };
}

export async function judgeProgram(program: StudentProgram, task: ProgramTask): Promise<JudgedHandIn> {
  // Only a heavy thread that judges a program needs the evaluator.
  const { checkSource } = await import("../../source/check-source.js");
  const text = decodeText(bytesOf(program), program.encoding);
  try {
    const report = await checkSource(text, {
      exercise: task,
      language: languageOfFile(`.${program.extension}`),
    });
    return {
      score: SCORE_BY_VERDICT[report.verdict],
      bugs: report.faults.map(({ kind }) => kind),
      program: { ...program, extension: program.extension ?? EXTENSIONS[report.language] },
      finding: { report },
    };
  } catch (error) {
    if (!(error instanceof Declined)) throw error;
    const score = error instanceof OtherExercise ? SCORES.broken : "unfollowed";
    return { score, bugs: [], program, finding: { reason: error.reason } };
  }
}
