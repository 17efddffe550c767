import { MAX_SOURCE_BYTES } from "../../evaluator/parse/language.js";
import type { Problem } from "../../evaluator/parse/problem.js";
import { quote } from "../../platform/language/format.js";
import { Declined } from "./refusal-text.js";
import type { Failure } from "./report.js";

function quotedLine(source: string, line: number): string {
  return quote(source.split("\n")[line - 1]?.trim() ?? "", 80);
}

export function declineFor(source: string, problem: Problem): Declined {
  if (problem.kind === "syntax") return new Declined((t) => t.lostLayout, "form");
  const { line } = problem;
  const code = quotedLine(source, line);
  return new Declined((t) => {
    if (problem.kind === "input") return t.input(line, code);
    if (problem.kind !== "budget") return t.notFollowed(line, code);
    if (problem.budget === "size") return t.tooLong(MAX_SOURCE_BYTES / 1024);
    if (problem.budget === "nesting") return t.tooDeep(line);
    return problem.budget === "memory" ? t.tooLarge(line, code) : t.tooSlow(line, code);
  });
}

/** `start` is the line to name when the failure has none. */
export function declineUnsure(source: string, failure: Failure | undefined, start: number): Declined {
  if (failure?.symptom.kind === "stopped") return declineFor(source, failure.symptom.problem);
  const line = failure?.line;
  return new Declined((t) =>
    line === undefined ? t.noAnswer(start) : t.unsure(line, quotedLine(source, line)),
  );
}
