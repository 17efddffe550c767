import { randomBytes } from "node:crypto";
import type { BotRequest } from "../../platform/command/command.js";
import { refusal } from "../../platform/errors.js";
import type { Input } from "../../platform/input/input.js";
import type { ChoiceOption, FlagOption, IntegerOption, TextOption } from "../../platform/input/option.js";
import { halfWidth } from "../../platform/input/whole-number.js";
import { tidied } from "../../platform/language/format.js";
import { pick } from "../../platform/language/language.js";
import { LEVEL, TOPIC } from "../questions/answering.js";
import { MAX_QUESTIONS } from "../questions/generate.js";
import { LONGEST_DECK_NAME } from "../questions/tutor-question.js";
import type { QuizSetup } from "./quiz.js";
import { quizText } from "./text.js";

const QUESTIONS: IntegerOption<"questions"> = {
  type: "integer",
  name: "questions",
  description: pick(quizText, (t) => t.options.questions),
  min: 1,
  max: MAX_QUESTIONS,
};

const SECONDS: IntegerOption<"seconds"> = {
  type: "integer",
  name: "seconds",
  description: pick(quizText, (t) => t.options.seconds),
  min: 10,
  max: 300,
};

const PACE: ChoiceOption<"pace", QuizSetup["pace"]> = {
  type: "choice",
  name: "pace",
  description: pick(quizText, (t) => t.options.pace),
  labels: pick(quizText, (t) => t.paces),
};

const SEED: TextOption<"seed"> = {
  type: "text",
  name: "seed",
  description: pick(quizText, (t) => t.options.seed),
  maxLength: 32,
};

const PAUSE: FlagOption<"pause"> = {
  type: "flag",
  name: "pause",
  description: pick(quizText, (t) => t.options.pause),
};

const DECK: TextOption<"deck"> = {
  type: "text",
  name: "deck",
  description: pick(quizText, (t) => t.options.deck),
  maxLength: LONGEST_DECK_NAME,
  suggest: "stored",
};

export const QUIZ_OPTIONS = [QUESTIONS, SECONDS, LEVEL, TOPIC, PACE, SEED, PAUSE, DECK] as const;

type QuizOption = (typeof QUIZ_OPTIONS)[number]["name"];

export function readSetup(
  input: Input<QuizOption>,
  { id, language, serverId, channelId, member }: BotRequest,
): QuizSetup {
  // The seed is shown at the end as `quote` writes it, and typing that must give the same quiz.
  const chosen = tidied(halfWidth(input.text(SEED) ?? ""));
  const deck = input.text(DECK);
  if (deck !== undefined && (input.has(LEVEL) || input.has(TOPIC)))
    throw refusal(quizText, (t) => t.deckAlone);
  const isInServer = serverId !== undefined;
  return {
    id,
    language,
    serverId,
    channelId,
    hostId: member.id,
    length: input.integer(QUESTIONS, deck === undefined ? 10 : MAX_QUESTIONS),
    seconds: input.integer(SECONDS, 30),
    pace: input.choice(PACE) ?? "timed",
    level: input.choice(LEVEL) ?? "easy",
    topic: input.choice(TOPIC),
    seed: chosen || randomBytes(6).toString("hex"),
    isSeedChosen: chosen !== "",
    deck,
    pauses: isInServer && input.flag(PAUSE),
    isShared: isInServer,
  };
}
