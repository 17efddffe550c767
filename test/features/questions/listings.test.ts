// Every question that comes from running a listing, against real Python.
import { execFileSync, spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { LEVELS } from "../../../dist/src/features/questions/question.js";
import { solutionText } from "../../../dist/src/features/questions/view.js";
import { bankedQuestions } from "../../support/answer-question.js";

const questions = LEVELS.flatMap(bankedQuestions);
const hasPython = spawnSync("python3", ["--version"]).status === 0;

test.runIf(hasPython)("Python bears out the answer alone, and what is said of each wrong line", () => {
  const input = JSON.stringify(
    questions.map(({ prompt, answer, wrongChoices }) => [prompt.en, [answer, ...wrongChoices]]),
  );
  const results = JSON.parse(
    execFileSync("python3", [`${import.meta.dirname}/answer_in_python.py`], { input }),
  );
  expect(results.length).toBeGreaterThan(500);
  for (const [place, { prompt, answer, misconceptions }] of questions.entries()) {
    const { right, outputs } = results[place];
    expect(right, prompt.en).toEqual([answer]);
    for (const { choice, why } of outputs ? misconceptions : []) {
      const output = outputs[choice];
      const said = { RecursionError: "never end", "": "prints nothing" }[output];
      expect(why.en, prompt.en).toContain(
        said ?? (/Error$/.test(output) ? "an error" : `prints \`${output}\``),
      );
    }
  }
});

test("every listing and choice fits a phone, and every wrong choice has its misconception", () => {
  for (const { prompt, answer, wrongChoices, misconceptions, explanation } of questions) {
    const listing = prompt.en.split("```")[1];
    expect(prompt["zh-CN"]).toContain(listing);
    const rows = [...listing.split("\n"), answer, ...wrongChoices];
    expect(rows.filter((row) => row.length > 30)).toEqual([]);
    expect(misconceptions.map(({ choice }) => choice)).toEqual(wrongChoices);
    for (const words of [prompt, explanation, ...misconceptions.map(({ why }) => why)]) {
      expect(words.en + words["zh-CN"]).not.toMatch(/undefined|NaN/);
      expect(words["zh-CN"]).toMatch(/\p{Script=Han}/u);
    }
  }
});

test("the reveal names the misconception behind the answer that was given", () => {
  const question = questions.find(({ prompt }) => /print, in order[\s\S]*\nshow\(3\)/.test(prompt.en));
  const { choice, why } = question.misconceptions.at(-1);
  expect(solutionText(question, "en", choice)).toContain(`\`${choice}\` ${why.en}`);
  expect(solutionText(question, "en", "1 2 3")).toContain(question.misconceptions[0].why.en);
  expect(question.misconceptions.find((it) => it.choice === "3 2 1").why.en).toContain(
    "as the calls are made",
  );
});
