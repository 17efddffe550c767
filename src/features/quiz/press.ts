// The bot's side of a quiz. It settles answers itself, so that they never wait in a queue.

import type { BotRequest, BotResponse, Press } from "../../platform/command/command.js";
import { Refusal, refusal } from "../../platform/errors.js";
import type { Translated } from "../../platform/language/language.js";
import { unknownControl, unpackState } from "../../platform/message/state.js";
import { laneFor } from "../puzzle/lane.js";
import { answerForm, replyOf } from "../questions/answering.js";
import type { Reply } from "../questions/reply.js";
import { givenText } from "../questions/view.js";
import { type EventJob, type QuizJob, redrawTimer } from "./jobs.js";
import { isSharedIn, placeSchema, type Quiz, type QuizPlace, type QuizSetup } from "./quiz.js";
import { MAX_PLAYERS, retractAnswer, submitAnswer } from "./store/answers.js";
import { countPlayers } from "./store/results.js";
import { requireQuiz, runningQuiz } from "./store/state.js";
import { quizText } from "./text.js";
import { alreadyRunningMessage } from "./view/lobby.js";

type QuizResponse = BotResponse<QuizJob>;

/** Ranking more than this many answers would hold up other jobs. */
const QUICKLY_RANKED_ANSWERS = 2000;

export async function startQuiz(setup: QuizSetup, request: BotRequest): Promise<QuizResponse> {
  const { member, language, store } = request;
  const obstacle = await request.findPostingObstacle();
  if (obstacle) throw new Refusal(obstacle);
  const running = await runningQuiz(store, setup.channelId);
  if (!running) return { kind: "job", job: { setup }, into: "public", lane: laneFor() };
  const rights = { isHost: member.id === running.hostId, mayStop: await mayStop(running, request) };
  return { kind: "private-reply", message: alreadyRunningMessage(running, rights, language) };
}

export async function pressQuiz(press: Press, request: BotRequest): Promise<QuizResponse> {
  const { action } = press;
  const place = unpackState(placeSchema, press.state);
  if (action === "type") return answerForm("quiz", press, request.language);
  if (action === "copy") return { kind: "job", job: { copyOf: place }, into: "private", lane: laneFor() };
  const reply = replyOf(press);
  if (reply !== undefined) return answer(place, reply, request);

  const quiz = await requireQuiz(request.store, place.id);
  if (action === "result") return result(quiz, request);
  if (action === "report") return report(quiz, request);
  const job = orderOf(action, place, quiz, request);
  if (quiz.obstacle) throw stoppedBy(quiz.obstacle);
  if (action === "stop" && !(await mayStop(quiz, request))) throw refusal(quizText, (t) => t.hostOrModerator);
  if (action !== "stop" && request.member.id !== quiz.hostId) throw refusal(quizText, (t) => t.hostOnly);
  return { kind: "job", job, into: "same", lane: laneFor() };
}

async function mayStop({ hostId }: Quiz, { member, access }: BotRequest): Promise<boolean> {
  return member.id === hostId || access.moderatesChannel || access.isTutor();
}

function orderOf(action: string, { id, index }: QuizPlace, quiz: Quiz, request: BotRequest): EventJob {
  const pressedAt = request.receivedAt;
  switch (action) {
    case "next":
    case "reveal":
      return { id, event: { kind: action, index, pressedAt } };
    case "start":
      return { id, event: { kind: "next", index, pressedAt }, isRemote: true };
    case "repost":
      return { id, event: { kind: action, index: quiz.index, reposts: quiz.reposts } };
    case "stop":
      return { id, event: { kind: action, index } };
    default:
      throw unknownControl();
  }
}

async function answer(place: QuizPlace, reply: Reply, request: BotRequest): Promise<QuizResponse> {
  const { store, member, language } = request;
  const receipt = await submitAnswer(store, place, member, reply);
  if (!("given" in receipt)) {
    const { kind, quiz } = receipt;
    if (quiz?.obstacle) throw stoppedBy(quiz.obstacle);
    throw refusal(quizText, (t) => (kind === "full" ? t.full(MAX_PLAYERS) : t[kind]));
  }
  const { kind, question, given } = receipt;
  return {
    kind: "private-reply",
    message: { content: quizText[language].receipts[kind](givenText(question, given)) },
    timer: kind === "taken" ? redrawTimer("refresh", place) : undefined,
    retract: () => retractAnswer(store, place, member.id),
  };
}

async function result({ id, index }: Quiz, { store, member }: BotRequest): Promise<QuizResponse> {
  const answers = (index + 1) * (await countPlayers(store, id));
  const lane = laneFor({ isAlwaysSlow: answers > QUICKLY_RANKED_ANSWERS });
  return { kind: "job", job: { resultIn: id, memberId: member.id }, into: "private", lane };
}

async function report(quiz: Quiz, { member, access, serverId }: BotRequest): Promise<QuizResponse> {
  const isShared = isSharedIn(quiz, serverId);
  if (member.id !== quiz.hostId && !(isShared && (await access.isTutor())))
    throw refusal(quizText, (t) => (isShared ? t.hostOrTutor : t.hostOnly));
  return { kind: "job", job: { reportOf: quiz.id }, into: "private", lane: laneFor({ isAlwaysSlow: true }) };
}

function stoppedBy(obstacle: Translated): Refusal {
  return refusal(quizText, (t, language) => t.cannotPost(obstacle[language]));
}
