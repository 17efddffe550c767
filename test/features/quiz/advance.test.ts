import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { advance, newQuiz } from "../../../dist/src/features/quiz/advance.js";
import { hasEnded, isCutOff, unposted } from "../../../dist/src/features/quiz/quiz.js";

const HALF_AN_HOUR = 30 * 60_000;

const lobby = (pace) => newQuiz({ id: "1", length: 2, seconds: 30, pace }, 0);
const on = (quiz, kind, now = 0, details = {}) => advance(quiz, { kind, index: quiz.index, ...details }, now);
const post = (quiz, at, messageId = "first") => on(quiz, "posted", at, { at, messageId });
const timeOut = (quiz, now = quiz.until, lostMs = 0) =>
  on(quiz, "timeout", now, { until: quiz.until, lostMs });
/** Started at 0, with its first question posted at 100. */
const asking = (pace) => post(on(lobby(pace), "next", 0, { pressedAt: 0 }), 100);

test("a timed quiz gives each question its seconds from its post, and eight for each reveal", () => {
  const first = asking("timed");
  const revealed = timeOut(first);
  const second = post(timeOut(revealed), 50_000);
  const ended = timeOut(timeOut(second));
  expect([first, revealed, second].map(({ phase, index, until }) => [phase, index, until])).toEqual([
    ["asking", 0, 30_100],
    ["revealed", 0, 38_100],
    ["asking", 1, 80_000],
  ]);
  expect([ended.phase, ended.cutShort, unposted(ended)]).toEqual(["closing", undefined, [2]]);
});

test("a quiz that waits half an hour for its host, or for its question to be posted, is abandoned", () => {
  const waiting = [lobby("timed"), asking("host"), on(asking("host"), "reveal"), on(lobby("timed"), "next")];
  expect(waiting.map(({ until }) => until - HALF_AN_HOUR)).toEqual([0, 100, 0, 0]);
  expect(waiting.map((quiz) => timeOut(quiz).cutShort)).toEqual(Array(4).fill("abandoned"));
});

test("Reveal within a second of Start or Next is ignored", () => {
  const phaseAfter = (quiz, pressedAt) => on(quiz, "reveal", 9000, { pressedAt }).phase;
  const second = on(on(asking("host"), "reveal"), "next", 9000, { pressedAt: 5000 });
  expect([999, 1000].map((at) => phaseAfter(asking("host"), at))).toEqual(["asking", "revealed"]);
  expect([5999, 6000].map((at) => phaseAfter(second, at))).toEqual(["asking", "revealed"]);
});

test("a repost leaves the clock as it was, and a lobby can be reposted too", () => {
  const reposted = post(on(asking("timed"), "repost", 9000, { reposts: 0 }), 9000, "copy");
  expect(reposted).toMatchObject({
    openedAt: 100,
    until: 30_100,
    messageIds: { 0: "copy" },
    replacedId: "first",
  });
  expect([lobby("host"), on(lobby("host"), "repost", 0, { reposts: 0 })].map(unposted)).toEqual([[], [-1]]);
});

test("Stop cuts off an open question, but not a revealed one", () => {
  const stopped = [asking("host"), on(asking("host"), "reveal")].map((quiz) => on(quiz, "stop"));
  expect(stopped.map((quiz) => isCutOff(quiz, 0))).toEqual([true, false]);
});

test("a refused question stops the quiz and is not tried again; standings follow only if one was asked", () => {
  const unasked = [on(lobby("host"), "next"), on(on(asking("host"), "reveal"), "next")];
  const refused = unasked.map((quiz) => on(quiz, "refused"));
  expect([refused.map(hasEnded), refused.map(unposted)]).toEqual([
    [true, true],
    [[], [2]],
  ]);
});

describe("an outage", () => {
  test("gives back its time once, whether it ended before the deadline or after", () => {
    const extended = timeOut(asking("timed"), 30_100, 12_000);
    expect([extended.phase, extended.until]).toEqual(["asking", 42_100]);
    expect(timeOut(extended, 42_100, 12_000).phase).toBe("revealed");
    // From ten seconds into the question, for a minute.
    expect(timeOut(asking("timed"), 70_100, 60_000).until).toBe(90_100);
  });

  test("leaves at least five seconds, adds none if it began after the deadline, and does not hold a channel for ever", () => {
    expect(timeOut(asking("timed"), 90_000, 60_000).until).toBe(95_000);
    expect(timeOut(asking("timed"), 100_000, 60_000).phase).toBe("revealed");
    expect(timeOut(asking("timed"), 2 * HALF_AN_HOUR, HALF_AN_HOUR + 1).cutShort).toBe("abandoned");
  });
});

test("in any order of events, a repeat changes nothing, and an ended quiz stays ended", () => {
  const step = fc.record({
    kind: fc.constantFrom(
      "next",
      "next",
      "reveal",
      "timeout",
      "posted",
      "posted",
      "repost",
      "deleted",
      "stop",
      "refused",
    ),
    behind: fc.constantFrom(0, 0, 0, 1),
  });
  const property = fc.property(
    fc.constantFrom("timed", "host"),
    fc.array(step, { size: "medium" }),
    (pace, steps) => {
      let quiz = lobby(pace);
      for (const [tick, { kind, behind }] of steps.entries()) {
        const { until, reposts } = quiz;
        const now = 2000 * (tick + 1);
        const event = {
          kind,
          index: quiz.index - behind,
          until,
          reposts,
          at: now,
          pressedAt: now,
          messageId: `${tick}`,
        };
        const next = advance(quiz, event, now);
        expect(advance(next, event, now + 1)).toEqual(next);
        if (hasEnded(quiz)) expect([next.phase, next.index]).toEqual([quiz.phase, quiz.index]);
        expect(next.index).toBeLessThan(2);
        quiz = next;
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});
