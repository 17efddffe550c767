// Only an exercise's first cases are shown. A program can choose how it fails by what it reads, so anything that is
// told of a later case, such as its verdict or the line that was declined, would spell out that case's input.
import { pick } from "../../../platform/language/language.js";
import { worstOf } from "../../exercise/judge/verdict.js";
import { FULL_MARKS, type Judged } from "../student/entry.js";
import { SCORE_BY_VERDICT } from "./score.js";
import { programText } from "./text.js";

export const OPEN_CASES = 3;

/** What its student is told until the last deadline: the score, and the worst verdict on an open case. */
export function withoutHiddenCases<Told extends Judged>(judged: Told): Told {
  const { cases = [], score } = judged;
  if (cases.length <= OPEN_CASES || score === FULL_MARKS) return judged;
  const open = cases.slice(0, OPEN_CASES);
  const [first, ...others] = open.flatMap((verdict) => (verdict && verdict !== "optimal" ? { verdict } : []));
  const later = pick(programText, (t) => t.laterCase);
  const reason = score === "unfollowed" && cases.indexOf(null) >= OPEN_CASES ? later : judged.reason;
  const verdict = reason ? undefined : first && worstOf(first, ...others).verdict;
  const isExplained = verdict && SCORE_BY_VERDICT[verdict] === score;
  return { ...judged, verdict, reason: isExplained ? undefined : (reason ?? later), cases: undefined };
}
