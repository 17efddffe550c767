import { parse } from "discord-markdown-parser";
import fc from "fast-check";
import { expect, test } from "vitest";
import { asWritten } from "../../../dist/src/features/questions/as-written.js";
import { anyQuestionSchema, isGenerated } from "../../../dist/src/features/questions/question.js";
import { readReply } from "../../../dist/src/features/questions/reply.js";
import { TUTOR_LIMITS, withShuffledChoices } from "../../../dist/src/features/questions/tutor-question.js";
import { answerRows, questionCard, solutionText } from "../../../dist/src/features/questions/view.js";

const typedQuestion = (answer, text = "?") => ({ text, answer, choices: [] });
const labelsOf = (question) => answerRows(question, (_, label) => label, "en").flat();

test.each([
  ["Base case", [" base  CASE. ", "“base case”", "ｂａｓｅ　ｃａｓｅ"], ["basecase", "case"]],
  ["O(2^n)", ["o( 2 ** n )", "O（2……n）"], ["O(2n)", "O(n^2)"]],
  ["A -> C", ["a→c", "A-->C"], ["C->A", "A-C"]],
  ["递归出口", ["递归出口。", "递归 出口"], ["递归"]],
  ["1,023", ["1023", "１０２３", "2^10-1"], ["1024"]],
  ["1 23", ["1  23"], ["12 3", "123"]],
  ["0101", ["0101"], ["101"]],
  ["0.5", [".50"], ["5", "-0.5"]],
  ["`n - 1`", ["n-1"], ["n+1"]],
])("the typed answer %s is compared forgivingly", (answer, right, wrong) => {
  for (const typed of right) expect(readReply(typedQuestion(answer), typed), typed).toBe(answer);
  for (const typed of wrong) expect(readReply(typedQuestion(answer), typed), typed).not.toBe(answer);
});

test("where the answer is a number, words and the question's own formula cost no attempt", () => {
  const question = typedQuestion("1023", "What is 2^10 - 1?");
  expect(() => readReply(question, "1023 moves")).toThrow("did not count");
  expect(() => readReply(question, "2^10-1")).toThrow("repeats the question");
});

test("a tutor's text shows as text and code, whatever it holds", () => {
  const pieces = [
    "`",
    "```",
    "\n",
    " ",
    "*",
    "_",
    "a",
    "<@1>",
    "@everyone",
    "[x](http://a.example)",
    "> ",
    "||",
    "\\",
    "# ",
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces)), (parts) => {
      const kinds = parse(asWritten(parts.join("")), "extended").map(({ type }) => type);
      expect(
        kinds.filter((kind) => !["text", "br", "newline", "inlineCode", "codeBlock"].includes(kind)),
      ).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
  expect(asWritten("Is a*b `a*b`?\n```c\nint *p;\n```")).toBe("Is a\\*b `a*b`?\n```c\nint *p;\n```");
  expect(asWritten("def f():\r\n\treturn 1")).toBe("```\ndef f():\n  return 1\n```");
});

test("choices that are too long for a button stand in the message, and the longest question fits", () => {
  expect(labelsOf({ text: "?", answer: "7", choices: ["7", "8"] })).toEqual(["7", "8"]);
  const choices = [..."abcde"].map((letter) => letter.repeat(TUTOR_LIMITS.answer));
  const explanation = "*".repeat(TUTOR_LIMITS.explanation);
  const question = { text: "*".repeat(TUTOR_LIMITS.text), answer: choices[4], choices, explanation };
  const { description } = questionCard(question, "", "en").asked;
  expect(labelsOf(question)).toEqual([..."①②③④⑤"]);
  expect(description).toContain(`⑤ \`${choices[4]}\``);
  expect(description.length).toBeLessThan(4096);
  expect((description + solutionText(question, "en")).length).toBeLessThan(5300);
  expect(readReply(question, 4)).toBe(question.answer);
});

test("it is stored beside generated questions, and its right choice lands in every place", () => {
  const question = anyQuestionSchema.parse({ text: "?", answer: "a", choices: [..."abcde"] });
  expect(isGenerated(question)).toBe(false);
  const placeFor = (_, seed) => withShuffledChoices(question, `${seed}`).choices.indexOf("a");
  expect(new Set(Array.from({ length: 40 }, placeFor)).size).toBe(5);
});
