// How a quiz changes. Every event names the moment that it is meant for, so repeating one does nothing.
import * as z from "zod";
import { isDoubleClick } from "../questions/double-click.js";
import { hasEnded, isOpen, LOBBY, obstacleSchema, type Quiz, type QuizSetup } from "./quiz.js";

const ABANDONED_AFTER_MS = 30 * 60_000;
const REVEAL_PAUSE_MS = 8000;
/** After an outage, people need a moment to see that the question is still open. */
const LEAST_TIME_BACK_MS = 5000;

const index = z.number();

export const eventSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal(["next", "reveal"]), index, pressedAt: z.number().optional() }),
  z.object({ kind: z.literal(["stop", "deleted"]), index }),
  /** These only redraw a message: an open question for its count of answers, or an earlier one to drop its buttons. */
  z.object({ kind: z.literal(["refresh", "tidy"]), index }),
  z.object({ kind: z.literal("repost"), index, reposts: z.number() }),
  /** `lostMs` is how long the bot has been out of reach since the question opened. */
  z.object({ kind: z.literal("timeout"), index, until: z.number(), lostMs: z.number().optional() }),
  z.object({ kind: z.literal("posted"), index, messageId: z.string(), at: z.number() }),
  z.object({ kind: z.literal("refused"), index, obstacle: obstacleSchema.optional() }),
]);

export type QuizEvent = z.output<typeof eventSchema>;

export function newQuiz(setup: QuizSetup, now: number): Quiz {
  return {
    ...setup,
    phase: "lobby",
    index: LOBBY,
    until: now + ABANDONED_AFTER_MS,
    messageIds: {},
    timeouts: [],
    reposts: 0,
  };
}

/** Gives the same object where the event changes nothing. */
export function advance(quiz: Quiz, event: QuizEvent, now: number): Quiz {
  if (event.kind === "deleted") return withMessage(quiz, event.index, null);
  if (event.kind === "posted") return posted(quiz, event);
  if (event.kind === "refused") return refused(quiz, event);
  if (hasEnded(quiz)) return quiz;
  if (event.kind === "stop") return cutShort(quiz, "stopped");
  if (event.index !== quiz.index) return quiz;
  switch (event.kind) {
    case "timeout":
      if (event.until !== quiz.until) return quiz;
      return timedOut({ ...quiz, timeouts: [...quiz.timeouts, event.until] }, event.lostMs ?? 0, now);
    case "repost":
      return event.reposts === quiz.reposts ? withoutMessage(quiz) : quiz;
    case "reveal":
      if (quiz.phase !== "asking" || isDoubleClick(quiz.movedOnAt, event.pressedAt)) return quiz;
      return revealed(quiz, now);
    case "next":
      return quiz.phase === "asking" ? quiz : { ...next(quiz, now), movedOnAt: event.pressedAt };
    default:
      return quiz;
  }
}

/** A question's clock starts when it is first posted, so that neither a slow post nor a repost changes anyone's time. */
export function opened(quiz: Quiz, index: number, at: number): Quiz {
  if (!isOpen(quiz, index) || quiz.openedAt !== undefined) return quiz;
  return { ...quiz, openedAt: at, until: at + allowedMs(quiz) };
}

/** For one question. */
export function allowedMs({ pace, seconds }: Quiz): number {
  return pace === "timed" ? 1000 * seconds : ABANDONED_AFTER_MS;
}

/** With the time back that outages have taken from the open question. */
export function deadlineOf(quiz: Quiz, lostMs: number): number {
  return quiz.until + Math.max(0, lostMs - (quiz.lostMs ?? 0));
}

export function cutShort(quiz: Quiz, how: NonNullable<Quiz["cutShort"]>): Quiz {
  return {
    ...quiz,
    phase: "closing",
    cutShort: how,
    wasRevealed: quiz.phase === "revealed",
    bars: undefined,
  };
}

function posted(quiz: Quiz, event: Extract<QuizEvent, { kind: "posted" }>): Quiz {
  if (event.index in quiz.messageIds) return quiz;
  return withMessage(opened(quiz, event.index, event.at), event.index, event.messageId);
}

function refused(quiz: Quiz, event: Extract<QuizEvent, { kind: "refused" }>): Quiz {
  const givenUp = withMessage(quiz, event.index, null);
  if (hasEnded(quiz)) return givenUp;
  const stopped = { ...cutShort(givenUp, "stopped"), obstacle: event.obstacle };
  const nothingWasAsked = quiz.index === 0 && quiz.openedAt === undefined;
  return nothingWasAsked ? { ...stopped, index: LOBBY } : stopped;
}

function timedOut(quiz: Quiz, lostMs: number, now: number): Quiz {
  if (quiz.pace === "host" || quiz.openedAt === undefined) return cutShort(quiz, "abandoned");
  if (quiz.phase !== "asking") return next(quiz, now);
  if (lostMs > ABANDONED_AFTER_MS) return cutShort(quiz, "abandoned");
  const deadline = deadlineOf(quiz, lostMs);
  if (deadline <= Math.max(now, quiz.until)) return revealed(quiz, now);
  return { ...quiz, lostMs, until: Math.max(deadline, now + LEAST_TIME_BACK_MS) };
}

function revealed(quiz: Quiz, now: number): Quiz {
  const pauseMs = quiz.pace === "timed" ? REVEAL_PAUSE_MS : ABANDONED_AFTER_MS;
  return { ...quiz, phase: "revealed", until: now + pauseMs, bars: undefined };
}

function next(quiz: Quiz, now: number): Quiz {
  if (quiz.index + 1 === quiz.length) return { ...quiz, phase: "closing" };
  const unopened = { openedAt: undefined, lostMs: undefined, until: now + ABANDONED_AFTER_MS };
  return { ...quiz, ...unopened, phase: "asking", index: quiz.index + 1 };
}

function withMessage(quiz: Quiz, at: number, id: string | null): Quiz {
  return { ...quiz, messageIds: { ...quiz.messageIds, [at]: id } };
}

function withoutMessage(quiz: Quiz): Quiz {
  const { [quiz.index]: replacedId, ...messageIds } = quiz.messageIds;
  return { ...quiz, messageIds, reposts: quiz.reposts + 1, replacedId: replacedId ?? undefined };
}
