// A deck in a live quiz.
import type { BotRequest, BotResponse, Press } from "../../../platform/command/command.js";
import { confirmation } from "../../../platform/command/confirmation.js";
import { refusal } from "../../../platform/errors.js";
import type { QuizJob } from "../../quiz/jobs.js";
import { startQuiz } from "../../quiz/press.js";
import { type QuizSetup, setupSchema } from "../../quiz/quiz.js";
import { quizText } from "../../quiz/text.js";
import { quoteTitle } from "../assignment/assignment.js";
import { serverOf } from "../request.js";
import type { Deck } from "./deck.js";
import { homeworkAsking } from "./homework.js";
import { loadDeck } from "./store.js";

/** Asks first, where it would give away homework. */
export async function startDeckQuiz(setup: QuizSetup, request: BotRequest): Promise<BotResponse<QuizJob>> {
  const { name, questions } = await tutorsDeck(setup, request);
  const named = { ...setup, deck: name };
  const homework = await homeworkAsking(request.store, serverOf(request), questions, request.receivedAt);
  if (!homework) return startQuiz(named, request);
  const t = quizText[request.language];
  return confirmation(
    "quiz",
    t.openHomework(quoteTitle(homework.title)),
    t.showAnswers,
    JSON.stringify(named),
  );
}

export async function confirmDeckQuiz({ state }: Press, request: BotRequest): Promise<BotResponse<QuizJob>> {
  const setup = { ...setupSchema.parse(JSON.parse(state)), id: request.id };
  await tutorsDeck(setup, request);
  return startQuiz(setup, request);
}

async function tutorsDeck({ deck = "" }: QuizSetup, request: BotRequest): Promise<Deck> {
  if (!(await request.access.isTutor())) throw refusal(quizText, (t) => t.deckForTutors);
  return loadDeck(request.store, serverOf(request), deck);
}
