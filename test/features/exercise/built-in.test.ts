// The built-in exercises: their starters, right answers, and what their models expect.
import { describe, expect, test } from "vitest";
import { detectLanguage, SOURCE_LANGUAGES } from "../../../dist/src/evaluator/parse/language.js";
import { builtInExercise } from "../../../dist/src/features/exercise/built-in.js";
import { BUILT_IN_NAMES } from "../../../dist/src/features/exercise/built-in-names.js";
import { suiteOf } from "../../../dist/src/features/exercise/judge/suite.js";
import { judgeSource } from "../../../dist/src/features/source/judge-source.js";
import { distancesFrom, fullTower, letter, replay, textbookMoves } from "../../support/brute-force.js";
import { answerTo } from "./answers.js";

const written = ({ from, to }, names = "ABC") => `${names[from]} -> ${names[to]}`;
const upTo = (n) => Array.from({ length: n }, (_, index) => index + 1);
const pegsOf = (towers) => towers.map((disks, peg) => [`${letter(peg)}:`, ...disks].join(" ")).join(" | ");

/** Disk d makes 2^(n − d) moves, always the same way round. */
function tripOf(n, disk, turn) {
  const stride = (n - disk) % 2 === 0 ? 2n : 1n;
  return { from: Number((turn * stride) % 3n), to: Number(((turn + 1n) * stride) % 3n) };
}

function pairsOf(n) {
  const counts = { "A->B": 0n, "A->C": 0n, "B->A": 0n, "B->C": 0n, "C->A": 0n, "C->B": 0n };
  for (const disk of upTo(n))
    for (const turn of [0n, 1n, 2n])
      counts[written(tripOf(n, disk, turn)).replaceAll(" ", "")] += (2n ** BigInt(n - disk) + 2n - turn) / 3n;
  return Object.entries({ ...counts, SUM: 2n ** BigInt(n) - 1n }).map((pair) => pair.join(":"));
}

/** Walks down the distances of a breadth-first search. */
function adjacentMoves(n) {
  const line = [...distancesFrom(fullTower(n), "adjacent").keys()].map((key) => JSON.parse(key));
  return line.slice(1).map((after, step) => ({
    from: after.findIndex((disks, peg) => disks.length < line[step][peg].length),
    to: after.findIndex((disks, peg) => disks.length > line[step][peg].length),
  }));
}

/** The lines that each case must show, worked out another way than its model's. */
const EXPECTED = {
  countdown: (n) => [...upTo(n).reverse(), "Go!"],
  factorial: (n) => [upTo(n).reduce((product, factor) => product * factor, 1)],
  reverse: (word) => [[...word].reverse().join("")],
  "print-moves": (n, ...names) => textbookMoves(n).map((move) => written(move, names)),
  count: (n) => [2n ** BigInt(n) - 1n],
  towers(n) {
    const moves = textbookMoves(n);
    const positions = replay(fullTower(n), moves);
    return moves.flatMap((move, step) => [written(move), pegsOf(positions[step + 1])]);
  },
  "in-place": (disks) => ["[]", `[${disks.join(", ")}]`],
  fibonacci: (n) => [upTo(n).reduce(([now, next]) => [next, now + next], [0, 1])[0]],
  pairs: pairsOf,
  "kth-move"(n, k) {
    const disk = k.toString(2).match(/10*$/)[0].length;
    return [written(tripOf(n, disk, BigInt(k) >> BigInt(disk)))];
  },
  adjacent: (n, ...names) => adjacentMoves(n).map((move) => written(move, names)),
  iterative: (n) => textbookMoves(n).map((move) => written(move)),
};

describe.each(BUILT_IN_NAMES)("%s", (name) => {
  const exercise = builtInExercise(name, "en");
  // C has no list that can grow.
  const languages = SOURCE_LANGUAGES.filter((language) => name !== "in-place" || language !== "c");

  test("its model gives what another method does", async () => {
    for (const { stated, expected } of (await suiteOf(exercise)).cases) {
      const args = stated.call
        ? JSON.parse(`[${stated.text.replace(/^\w+\(|\)$/g, "")}]`)
        : [Number(stated.text) || stated.text];
      expect(expected.map(({ text }) => text.trim()).join("\n")).toBe(EXPECTED[name](...args).join("\n"));
    }
  });

  test("it has as many hints in Chinese, and each asks a question", () => {
    const { title, hints } = builtInExercise(name, "zh-CN");
    expect(title).toMatch(/\p{Script=Han}/u);
    expect(exercise.hints.map((hint) => hint.at(-1))).toEqual(["?", "?", "?"]);
    expect(hints.map((hint) => hint.at(-1))).toEqual(["？", "？", "？"]);
  });

  test.each(languages)(
    "in %s, the starter runs and fails, and passes once it is finished",
    async (language) => {
      const starter = exercise.starters[language];
      expect(detectLanguage(starter)).toBe(language);
      const { verdict, isBlank } = await judgeSource(starter, { exercise });
      expect(["wrong-answer", "wrong-counts", "incomplete"]).toContain(verdict);
      expect(isBlank).toBe(true);
      const { cases } = await judgeSource(answerTo(name, language), { exercise, language });
      expect(cases.map((it) => it.verdict)).toEqual(exercise.cases.map(() => "optimal"));
    },
  );
});
