import type { Verdict } from "../../exercise/judge/verdict.js";
import { FULL_MARKS } from "../student/entry.js";

export const SCORES = { right: FULL_MARKS, nearly: 70, wrong: 30, broken: 0 } as const;

export type Scores = typeof SCORES;

export const SCORE_BY_VERDICT: Readonly<Record<Verdict, number>> = {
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
