import type { Deck } from "../src/features/classroom/deck/deck.js";
import { confirmDeckQuiz, startDeckQuiz } from "../src/features/classroom/deck/live.js";
import { deckSuggestions, loadDeck } from "../src/features/classroom/deck/store.js";
import { makeQuestions } from "../src/features/questions/generate.js";
import { openLobby } from "../src/features/quiz/conduct.js";
import { dealFrom } from "../src/features/quiz/deal.js";
import { jobSchema } from "../src/features/quiz/jobs.js";
import { QUIZ_OPTIONS, readSetup } from "../src/features/quiz/options.js";
import { pressQuiz, startQuiz } from "../src/features/quiz/press.js";
import type { QuizSetup } from "../src/features/quiz/quiz.js";
import { runQuizJob } from "../src/features/quiz/run.js";
import { quizText } from "../src/features/quiz/text.js";
import { type Command, defineCommand } from "../src/platform/command/command.js";
import { pick } from "../src/platform/language/language.js";
import type { Store } from "../src/platform/store/store.js";

export const quizCommand: Command = defineCommand({
  name: "quiz",
  description: pick(quizText, (t) => t.description),
  options: QUIZ_OPTIONS,
  example: "questions:5 pace:host",

  start(input, request) {
    const setup = readSetup(input, request);
    return setup.deck === undefined ? startQuiz(setup, request) : startDeckQuiz(setup, request);
  },

  lookUp: async (_option, { store, serverId, access }) =>
    serverId && (await access.isTutor()) ? deckSuggestions(store, serverId) : [],

  press: (press, request) => (press.action === "confirm" ? confirmDeckQuiz : pressQuiz)(press, request),

  worker: {
    job: jobSchema,
    async run(job, work) {
      if (!("setup" in job)) return runQuizJob(job, work);
      const { setup } = job;
      const deck = await deckOf(setup, work.store);
      return openLobby(
        setup,
        deck ? dealFrom(deck.questions, setup) : makeQuestions(setup, setup.length),
        work,
      );
    },
  },
});

async function deckOf({ deck, serverId }: QuizSetup, store: Store): Promise<Deck | undefined> {
  return deck !== undefined && serverId ? loadDeck(store, serverId, deck) : undefined;
}
