// The questions whose answers come from running a listing. The build makes them, since starting the parser
// takes far longer than starting a quiz may.
import { loadGrammar } from "../../../evaluator/parse/grammar.js";
import type { Bank } from "../banked.js";
import type { QuestionDraft } from "../draft.js";
import { MAX_QUESTIONS } from "../generate.js";
import type { Level } from "../question.js";
import { Random } from "../random.js";
import type { ListingMaker } from "./choices.js";
import { missingLine } from "./missing.js";
import { whatPrints } from "./output.js";
import { whichRecurrence } from "./recurrence.js";
import { whatIsOnTheStack, whereItGoesOn } from "./stack.js";

const MOST_OF_A_TOPIC = 50;
const MOST_TRIES = 300;

export async function makeBank(level: Level): Promise<Bank> {
  await loadGrammar("python");
  const random = new Random(level);
  const pile = (make: ListingMaker): QuestionDraft[] => {
    const drafts = new Map<string, QuestionDraft>();
    for (let tries = 0; tries < MOST_TRIES && drafts.size < MOST_OF_A_TOPIC; tries++) {
      const draft = make(random, level);
      if (draft) drafts.set(draft.prompt.en, draft);
    }
    if (drafts.size < MAX_QUESTIONS)
      throw new Error(`${make.name} has too few ${level} questions for a quiz.`);
    return [...drafts.values()];
  };
  return {
    output: pile(whatPrints),
    stack: pile(whatIsOnTheStack),
    return: pile(whereItGoesOn),
    missing: pile(missingLine),
    recurrence: pile(whichRecurrence),
  };
}
