// Which slips to look for, and in what order. Where two edits would pass, the earlier is the one that is shown.

import type { Slip } from "./edits.js";
import type { Attempt } from "./fix.js";
import type { Outline } from "./outline.js";
import { hiddenVariables, localCounters } from "./slips/counters.js";
import { extraStatements, repeatedStatements, wrongIndentation, wrongOrder } from "./slips/misplaced.js";
import { missingReturns, missingStatements } from "./slips/missing.js";
import { wrongFirstSizes, wrongSizes, wrongValues } from "./slips/numbers.js";
import { sizeForPeg, wrongArguments, wrongParameters, wrongPegs } from "./slips/pegs.js";
import { wrongPhrases } from "./slips/phrases.js";
import { misspeltNames } from "./slips/unreadable.js";
import { narrowTypes } from "./slips/widths.js";
import { unwantedPrompts, wrongWording } from "./slips/wording.js";

export function* suspectsIn(outline: Outline, { problem, wanted }: Attempt): Iterable<Slip> {
  if (problem?.kind === "unknown-name") {
    yield* hiddenVariables(outline, problem.name);
    yield* misspeltNames(outline, problem);
    yield* localCounters(outline);
    yield* repeatedStatements(outline);
    yield* wrongIndentation(outline);
    return;
  }
  if (wanted) yield* unwantedPrompts(outline);
  yield* repeatedStatements(outline);
  yield* wrongFirstSizes(outline);
  yield* wrongSizes(outline);
  if (!problem || problem.kind === "undefined") yield* narrowTypes(outline);
  yield* localCounters(outline);
  yield* wrongValues(outline, "base-case", "counter-start");
  yield* wrongPegs(outline);
  yield* wrongArguments(outline);
  if (wanted) yield* wrongWording(outline, wanted);
  yield* wrongPhrases(outline);
  yield* sizeForPeg(outline);
  yield* missingReturns(outline);
  yield* wrongOrder(outline);
  yield* wrongIndentation(outline);
  yield* wrongParameters(outline);
  yield* extraStatements(outline, problem);
  // Another sum may only hide a value of the wrong type: `n * ":"` runs where `n + ":"` does not.
  if (problem?.kind !== "crash" || problem.crash !== "type")
    yield* wrongValues(outline, "call-size", "arguments", "arithmetic", "printed-number");
  yield* missingStatements(outline);
}
