// Each question is answered here from its English text alone, by brute force.
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dealQuestion } from "../../../dist/src/features/classroom/paper/paper.js";
import { MAX_QUESTIONS, makeQuestions } from "../../../dist/src/features/questions/generate.js";
import { LEVELS, TOPICS, topicsIn } from "../../../dist/src/features/questions/question.js";
import { readReply } from "../../../dist/src/features/questions/reply.js";
import { answerByBruteForce, listingIn } from "../../support/answer-question.js";

const seeds = fc.string({ maxLength: 12 });

describe.each(TOPICS)("%s", (topic) => {
  test.each(LEVELS)("%s: a full quiz has no repeat, and exactly one right choice each time", (level) => {
    fc.assert(
      fc.property(seeds, (seed) => {
        const questions = makeQuestions({ seed, level, topic }, MAX_QUESTIONS);
        expect(new Set(questions.map(({ prompt, towers }) => JSON.stringify([prompt.en, towers]))).size).toBe(
          25,
        );
        for (const { prompt, towers, answer, choices, explanation } of questions) {
          expect(answer, prompt.en).toBe(answerByBruteForce(prompt.en, towers));
          if (choices.length > 0 || level === "easy")
            expect([new Set(choices).size, choices]).toEqual([4, expect.arrayContaining([answer])]);
          expect(`${choices}`).not.toMatch(/(^|,)-\d|\.\d|NaN|undefined/);
          expect(prompt["zh-CN"] + explanation["zh-CN"] + explanation.en).not.toMatch(/NaN|undefined/);
          expect(explanation["zh-CN"]).toMatch(/\p{Script=Han}/u);
          if (/^\d+$/.test(answer)) expect(explanation.en).toMatch(new RegExp(`\\b${answer}\\b`));
        }
      }),
      { numRuns: 2, seed: 1 },
    );
  });
});

test("the same seed gives the same quiz", () => {
  const quiz = (seed) => makeQuestions({ seed, level: "medium" }, 10);
  expect(quiz("group 2")).toEqual(quiz("group 2"));
  expect(quiz("group 2")).not.toEqual(quiz("group 3"));
});

test("the usual mix opens with a picture, and from three questions up is at least two thirds recursion", () => {
  fc.assert(
    fc.property(seeds, fc.constantFrom(...LEVELS), fc.integer({ min: 3, max: 25 }), (seed, level, count) => {
      const questions = makeQuestions({ seed, level }, count);
      expect(questions[0].towers).toHaveLength(3);
      const onRecursion = questions.filter(({ topic }) => topicsIn("recursion").includes(topic));
      expect(3 * onRecursion.length).toBeGreaterThanOrEqual(2 * count);
      expect(new Set(questions.slice(0, 10).map(({ topic }) => topic)).size).toBe(Math.min(count, 10));
    }),
    { numRuns: 60, seed: 2 },
  );
});

test.each(["recursion", "puzzle"])("the group %s asks each of its topics, and no other", (topic) => {
  for (const level of LEVELS) {
    const asked = makeQuestions({ seed: "group", level, topic }, MAX_QUESTIONS).map((it) => it.topic);
    expect(new Set(asked)).toEqual(new Set(topicsIn(topic)));
  }
});

const FIRST_TOPICS = ["moves", "next", "disk", "towers", "step", "pair", "illegal", "call", "depth", "bug"];

// A change to what an edition deals needs a new edition. The first stored no number.
test.each([
  ["easy", undefined, "943876b4722c4d42"],
  ["medium", undefined, "115a4b94e05ba3fd"],
  ["hard", undefined, "e8aa93cd3582b77f"],
  ["easy", 2, "e080db2e7b10ed20"],
  ["medium", 2, "a8c93e5b6e77c66b"],
  ["hard", 2, "d2cc89900ecaaa2d"],
])(
  "a stored %s assignment of edition %s deals the same questions from its seed",
  (level, edition, digest) => {
    const topics = edition ? TOPICS : FIRST_TOPICS;
    const slots = [...topics, ...topics].map((topic, place) => ({
      topic,
      edition,
      isTyped: level !== "easy" && place < 10,
    }));
    const dealt = slots
      .map((_, index) => dealQuestion({ level, slots }, index, "stored"))
      .map(({ prompt, towers, choices, answer }) => [prompt, towers, choices, answer]);
    expect(createHash("sha256").update(JSON.stringify(dealt)).digest("hex").slice(0, 16)).toBe(digest);
  },
);

test("the right choice's place is uniform", () => {
  const places = [0, 0, 0, 0];
  for (let seed = 0; seed < 80; seed++)
    for (const { choices, answer } of makeQuestions({ seed: `${seed}`, level: "easy" }, 25))
      places[choices.indexOf(answer)]++;
  const chiSquared = places.reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0);
  // The 99.9% point for three degrees of freedom.
  expect(chiSquared).toBeLessThan(16.27);
});

test("wrong choices are the usual misconceptions", () => {
  const offered = Array.from({ length: 20 }, (_, seed) =>
    makeQuestions({ seed: `${seed}`, level: "easy", topic: "moves" }, 25),
  )
    .flat()
    .filter(({ prompt }) => prompt.en.includes("for a tower of 6 disks"))
    .flatMap(({ choices }) => choices);
  expect(offered).toEqual(expect.arrayContaining(["64", "11", "36"]));
});

test("typed answers are read as people write them, but a formula may not repeat the question", () => {
  for (const typed of ["1023", " 1,023 ", "１０２３", "2^10-1", "2**10 - 1"])
    expect(readReply({ choices: [] }, typed)).toBe("1023");
  expect(readReply({ choices: [], showsFormula: true }, "１，０２３")).toBe("1023");
  expect(() => readReply({ choices: [], showsFormula: true }, "2^10-1")).toThrow("repeats the question");
  for (const typed of ["many", "2.5", "1-2", "9^999"])
    expect(() => readReply({ choices: [] }, typed)).toThrow("did not count");
});

const hasPython = spawnSync("python3", ["--version"]).status === 0;

test.runIf(hasPython)(
  "in real Python, each listing with a bug is wrong, and right with the explained line",
  () => {
    const questions = LEVELS.flatMap((level) => makeQuestions({ seed: "python", level, topic: "bug" }, 25));
    const programs = questions.flatMap(({ prompt, answer, explanation }) => {
      const lines = listingIn(prompt.en);
      return [lines, lines.with(answer - 1, /`(.*?)`/.exec(explanation.en)[1])].map((it) => it.join("\n  "));
    });
    const runner = `
import json, sys
for program in json.load(sys.stdin):
    moves = []
    try: exec(program + "\\nhanoi(3, 'A', 'B', 'C')", {"print": lambda a, b: moves.append(a + b)})
    except RecursionError: moves = []
    print(" ".join(moves) == "AC AB CB AC BA BC AC")`;
    const verdicts = execFileSync("python3", ["-c", runner], {
      input: JSON.stringify(programs),
      encoding: "utf8",
    });
    expect(verdicts).toBe("False\nTrue\n".repeat(75));
  },
);

test("a tutor's decimal is matched by its value, and a huge wrong number is kept as typed", () => {
  const asking = (answer) => ({ text: "How many?", answer, choices: [] });
  expect(["3", "3.00", "3.1"].map((typed) => readReply(asking("3.0"), typed))).toEqual(["3.0", "3.0", "3.1"]);
  expect(readReply(asking("7"), "2^19999")).toBe("2^19999");
});
