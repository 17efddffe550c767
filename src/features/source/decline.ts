// Why a program gets no verdict.
import { otherLanguage } from "../../evaluator/parse/language.js";
import { isFault, type UnknownName } from "../../evaluator/parse/problem.js";
import { quote } from "../../platform/language/format.js";
import { pick } from "../../platform/language/language.js";
import { lines } from "../../platform/message/message.js";
import type { Exercise } from "../exercise/exercise.js";
import type { Ruling } from "../exercise/judge/verdict.js";
import { problemWords } from "../exercise/view/problem.js";
import type { Unfinished } from "./blank.js";
import { refusalText } from "./refusal-text.js";
import type { Declined } from "./report.js";

export function declinedLanguage(source: string, exercise?: Exercise): Declined {
  const name = otherLanguage(source);
  const reason = pick(refusalText, (t) => (name ? t.otherLanguage(name) : t.unknownLanguage));
  if (name) return { reason, next: exercise ? "translate" : "output" };
  return { reason, next: exercise ? "program" : "language" };
}

export function declinedUnresolved({ name, line }: UnknownName): Declined {
  return { reason: pick(refusalText, (t) => t.unresolved(quote(name), line)), next: "mend" };
}

export function declinedUnused(line: number): Declined {
  return { reason: pick(refusalText, (t) => t.unusedInput(line)), next: "mend" };
}

export function declinedFor({ finding }: Ruling, source: string, exercise?: Exercise): Declined {
  if (finding?.kind !== "stopped")
    return exercise
      ? { reason: pick(refusalText, (t) => t.notComparable), next: "mend" }
      : { reason: pick(refusalText, (t) => t.noAnswer), next: "exercise" };
  const { problem } = finding;
  const reason = pick(refusalText, (t, language) =>
    problem.kind === "input" && !exercise
      ? t.unknownInput(problem.line)
      : lines(isFault(problem) && t.resized, problemWords(problem, source, language)),
  );
  if (problem.kind === "syntax" && problem.fault.startsWith("lost-")) return { reason, next: "form" };
  // What may not compile, or may crash, is not worth running.
  const runs =
    isFault(problem) ||
    problem.kind === "not-followed" ||
    problem.kind === "budget" ||
    problem.kind === "input";
  return { reason, next: runs && !exercise ? "output" : "mend" };
}

export function declinedUnfinished({ lacks, name, line }: Unfinished): Declined {
  return { reason: pick(refusalText, (t) => t.unfinished[lacks](quote(name), line)), next: "lesson" };
}
