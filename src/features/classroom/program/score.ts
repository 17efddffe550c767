import { FULL_MARKS } from "../student/entry.js";

export const SCORES = { right: FULL_MARKS, nearly: 70, wrong: 30, broken: 0 } as const;

export type Scores = typeof SCORES;
