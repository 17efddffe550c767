import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { dealFrom } from "../../../dist/src/features/quiz/deal.js";
import { creditOf, whyUnranked } from "../../../dist/src/features/quiz/ranking.js";
import { reportMessage } from "../../../dist/src/features/quiz/report.js";
import { hardestOf, standingsOf } from "../../../dist/src/features/quiz/results.js";
import { roundMessage } from "../../../dist/src/features/quiz/view/round.js";

const QUIZ = { serverId: "1", seconds: 10, index: 2 };

/** A letter for each question: `r` right and at the last moment, `w` wrong, `-` unanswered. */
function resultsOf(sheets) {
  const answersTo = (index) =>
    Object.entries(sheets)
      .filter(([, sheet]) => sheet[index] !== "-")
      .map(([id, sheet]) => [id, { given: sheet[index], elapsedMs: 10_000 }]);
  return {
    players: new Map(Object.keys(sheets).map((id) => [id, { name: id }])),
    rounds: [0, 1, 2].map((index) => ({ question: { answer: "r" }, answers: new Map(answersTo(index)) })),
  };
}

test("a question counts against nobody who had not joined, nor once it is cut off", () => {
  const results = resultsOf({ early: "r--", late: "-wr" });
  const marks = (quiz) => standingsOf(quiz, results).map((it) => it.marks.join(" "));
  const ranItsCourse = ["right missed missed", "excused wrong right"];
  expect(marks(QUIZ)).toEqual(ranItsCourse);
  expect(marks({ ...QUIZ, cutShort: "stopped", wasRevealed: true })).toEqual(ranItsCourse);
  expect(marks({ ...QUIZ, cutShort: "stopped" })).toEqual(["right missed excused", "excused wrong right"]);
  expect(hardestOf(results, standingsOf(QUIZ, results))).toMatchObject([
    { index: 1, right: 0, counted: 2 },
    { index: 2, right: 1, counted: 2 },
  ]);
});

test("equal points share a rank", () => {
  const standings = standingsOf(QUIZ, resultsOf({ a: "rww", b: "rrw", c: "wrr" }));
  expect(standings.map(({ id, rank }) => `${id}${rank}`)).toEqual(["b1", "c1", "a3"]);
});

test("every point is either credited or left out for a reason", () => {
  const results = resultsOf({ a: "rrr", b: "r--" });
  const [a, b] = standingsOf(QUIZ, results);
  expect([a, b, { ...a, isCapped: true }].map((it) => creditOf(QUIZ, results, it))).toEqual([
    { points: 1000, leftOut: { points: 2000, reason: "loneAnswer" } },
    { points: 1000 },
    { points: 0, leftOut: { points: 3000, reason: "dailyCap" } },
  ]);
  const quizzes = [QUIZ, { ...QUIZ, isSeedChosen: true }, { ...QUIZ, serverId: undefined }];
  expect(quizzes.map((quiz) => whyUnranked(quiz, results))).toEqual([undefined, "chosenSeed", "noServer"]);
  expect(whyUnranked(QUIZ, resultsOf({ a: "r--", b: "-r-" }))).toBe("alone");
});

test("the report of a full quiz on a wordy deck still fits in one file", () => {
  const ids = Array.from({ length: 500 }, (_, at) => `${at}`);
  const question = { text: "题".repeat(1500), answer: "答".repeat(150), choices: [] };
  const rounds = Array(25).fill({ question, answers: new Map() });
  const players = new Map(ids.map((id) => [id, { name: id }]));
  const [{ data }] = reportMessage(QUIZ, { rounds, players }, "en").files;
  expect(data.length).toBeLessThan(10 * 2 ** 20);
  expect(`${Buffer.from(unzipSync(data)["hanoi-quiz.csv"])}`.split("\r\n")).toHaveLength(500 * 25 + 2);
});

test("a reveal never publishes what a player typed, unless it is a number or the right answer", () => {
  const question = { text: "Name the unused peg", answer: "spare", choices: [] };
  const answers = new Map(["an insult", "12", "spare"].map((given) => [given, { given }]));
  const quiz = { ...QUIZ, id: "1", language: "en", phase: "revealed", pace: "host", length: 3 };
  const [votes] = roundMessage(quiz, 2, { question, answers }).embeds[1].fields;
  expect(votes.value.match(/(?<= · ).*/g)).toEqual(["`12`", "`spare` ✅", "others"]);
});

test("a deck is dealt in its own order, with its choices shuffled", () => {
  const deck = Array.from({ length: 40 }, (_, at) => ({
    text: `${at}`,
    answer: "a",
    choices: ["a", "b", "c"],
  }));
  const dealt = dealFrom(deck, { seed: "one", length: 25 });
  const numbers = dealt.map(({ text }) => Number(text));
  expect([numbers.length, numbers]).toEqual([25, numbers.toSorted((one, other) => one - other)]);
  expect(new Set(dealt.map(({ choices }) => choices.indexOf("a")))).toEqual(new Set([0, 1, 2]));
  expect(dealFrom(deck, { seed: "two", length: 25 })).not.toEqual(dealt);
  expect(dealFrom(deck.slice(0, 3), { seed: "one", length: 25 })).toHaveLength(3);
});
