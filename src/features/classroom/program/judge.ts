import { decodeText } from "../../../platform/input/encoding.js";
import type { Translated } from "../../../platform/language/language.js";
import type { Verdict } from "../../exercise/judge/verdict.js";
import { EXTENSIONS, languageOfFile } from "../../exercise/language.js";
import type { SourceReport } from "../../source/report.js";
import type { ProgramTask } from "../assignment/assignment.js";
import type { HandIn } from "../student/entry.js";
import { bytesOf, type StudentProgram } from "./program.js";
import { SCORES } from "./score.js";

const SCORE_BY_VERDICT: Readonly<Record<Verdict, number>> = {
  optimal: SCORES.right,
  "solved-not-optimal": SCORES.nearly,
  "wrong-output": SCORES.nearly,
  "too-slow": SCORES.nearly,
  "wrong-format": SCORES.nearly,
  "wrong-answer": SCORES.wrong,
  "wrong-method": SCORES.wrong,
  "wrong-peg": SCORES.wrong,
  "wrong-counts": SCORES.wrong,
  incomplete: SCORES.wrong,
  illegal: SCORES.wrong,
  endless: SCORES.broken,
  "does-not-run": SCORES.broken,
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
  const [{ judgeSource }, { builtInExercise }] = await Promise.all([
    import("../../source/judge-source.js"),
    import("../../exercise/built-in.js"),
  ]);
  const report = await judgeSource(decodeText(bytesOf(program), program.encoding), {
    exercise: task === "moves" ? undefined : builtInExercise(task, "en"),
    language: languageOfFile(`.${program.extension}`),
  });
  const { verdict, language, isBlank } = report;
  return {
    score: isBlank ? SCORES.broken : verdict ? SCORE_BY_VERDICT[verdict] : "unfollowed",
    bugs: [],
    program: { ...program, extension: program.extension ?? (language && EXTENSIONS[language]) },
    finding: report.declined ?? { report },
  };
}
