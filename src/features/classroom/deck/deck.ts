import * as z from "zod";
import { translated } from "../../../platform/language/language.js";
import { tutorQuestionSchema } from "../../questions/tutor-question.js";
import type { Shelf } from "../shelf/shelf.js";

export const MAX_DECK_QUESTIONS = 100;

/** Each question has its right answer first: shuffle the choices before showing them. */
const deckSchema = z.object({ name: z.string(), questions: z.array(tutorQuestionSchema) });

export type Deck = z.output<typeof deckSchema>;

export const DECKS: Shelf<Deck> = { command: "deck", schema: deckSchema, noun: translated("deck", "题库") };
