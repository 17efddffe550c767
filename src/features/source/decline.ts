// Why a program gets no verdict.
import { otherLanguage } from "../../evaluator/parse/language.js";
import { isFault } from "../../evaluator/parse/problem.js";
import { type Choose, pick } from "../../platform/language/language.js";
import { lines } from "../../platform/message/message.js";
import type { Exercise } from "../exercise/exercise.js";
import type { Ruling } from "../exercise/judge/verdict.js";
import { problemWords } from "../exercise/view/problem.js";
import { refusalText } from "./refusal-text.js";
import type { Declined } from "./report.js";

export function declined(reason: Choose<(typeof refusalText)["en"]>, next: Declined["next"]): Declined {
  return { reason: pick(refusalText, reason), next };
}

export function declinedLanguage(source: string, exercise?: Exercise): Declined {
  const name = otherLanguage(source);
  if (name) return declined((t) => t.otherLanguage(name), exercise ? "translate" : "output");
  return declined((t) => t.unknownLanguage, exercise ? "program" : "language");
}

export function declinedFor({ finding }: Ruling, source: string, exercise?: Exercise): Declined {
  if (finding?.kind !== "stopped")
    return exercise ? declined((t) => t.notComparable, "mend") : declined((t) => t.noAnswer, "exercise");
  const { problem } = finding;
  const reason = pick(refusalText, (t, language) =>
    problem.kind === "input" && !exercise
      ? t.unknownInput(problem.line)
      : lines(isFault(problem) && t.resized, problemWords(problem, source, language)),
  );
  if (problem.kind === "syntax" && problem.fault.startsWith("lost-")) return { reason, next: "form" };
  // What may not compile, or may crash, is not worth running.
  const runs = isFault(problem) || ["not-followed", "budget", "input"].includes(problem.kind);
  return { reason, next: runs && !exercise ? "output" : "mend" };
}
