import type { Translated } from "../../../platform/language/language.js";
import { PHONE_COLUMNS } from "../../puzzle/columns.js";
import { CHOICES, type QuestionDraft } from "../draft.js";
import type { Level } from "../question.js";
import type { Random } from "../random.js";

/** Not every program has a question of every kind, so a maker may come back with none. */
export type ListingMaker = (random: Random, level: Level) => QuestionDraft | undefined;

/** A wrong choice, with the misconception that leads to it. */
export type Slip = readonly [choice: string, why: Translated];

/** Takes the first slips that are wrong, differ and fit a button. With too few, there is no question. */
export function withChoices(
  question: Pick<QuestionDraft, "prompt" | "explanation" | "recursion"> & { answer: string },
  slips: readonly Slip[],
): QuestionDraft | undefined {
  const fits = (choice: string): boolean => choice !== "" && choice.length <= PHONE_COLUMNS;
  const misconceptions = slips
    .filter(([choice], place) => slips.findIndex(([other]) => other === choice) === place)
    .filter(([choice]) => choice !== question.answer && fits(choice))
    .slice(0, CHOICES - 1)
    .map(([choice, why]) => ({ choice, why }));
  if (!fits(question.answer) || misconceptions.length < CHOICES - 1) return undefined;
  return { ...question, misconceptions, wrongChoices: misconceptions.map(({ choice }) => choice) };
}
