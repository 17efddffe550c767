import { z } from "zod";
import { translated } from "../../../platform/language/language.js";
import { tutorQuestionSchema } from "../../questions/tutor-question.js";
import { SHELF_LIMITS, type Shelf } from "../shelf/shelf.js";

export const DECK_LIMITS = { questions: 100, name: SHELF_LIMITS.name } as const;

/** Each question has its right answer first: shuffle the choices before showing them. */
const deckSchema = z.object({ name: z.string(), questions: z.array(tutorQuestionSchema) });

export type Deck = z.output<typeof deckSchema>;

export const DECKS: Shelf<Deck> = { command: "deck", schema: deckSchema, noun: translated("deck", "题库") };
