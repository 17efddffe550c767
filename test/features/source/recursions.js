// Small exercises, right answers to them, and what any right answer prints, worked out here.
import { readFileSync } from "node:fs";
import { letter, textbookMoves } from "../../support/brute-force.js";

export const LANGUAGES = { py: "python", c: "c", cpp: "cpp", java: "java", js: "javascript" };

const upTo = (n) => Array.from({ length: n }, (_, index) => index + 1);
const fibonacci = (n) => upTo(n).reduce(([a, b]) => [b, a + b], [0, 1])[0];

/** The judge sees `inputs`, and never `unseen`. `prints` gives the lines for an input. */
export const TASKS = {
  factorial: {
    inputs: [3, 0, 1, 5, 15],
    unseen: [2, 19],
    prints: (n) => [upTo(n).reduce((product, k) => product * BigInt(k), 1n)],
  },
  fibonacci: { inputs: [6, 0, 1, 2, 10], unseen: [3, 13], prints: (n) => [fibonacci(n)] },
  reversal: {
    inputs: ["stack", "a", "on", "recursion"],
    unseen: ["x", "towers"],
    prints: (word) => [[...word].reverse().join("")],
  },
  countdown: { inputs: [3, 0, 1, 10], unseen: [2, 12], prints: (n) => [...upTo(n).reverse(), "Lift off!"] },
  digits: {
    inputs: [472, 0, 7, 10, 90_817],
    unseen: [1, 123_456],
    prints: (n) => [`Sum: ${[...`${n}`].reduce((sum, digit) => sum + Number(digit), 0)}`],
  },
  towers: {
    rules: 'move: "Move {disk} from {from} to {to}"',
    inputs: [2, 1, 3, 5],
    unseen: [4, 7],
    prints: (n) => [
      ...textbookMoves(n).map(({ disk, from, to }) => `Move ${disk} from ${letter(from)} to ${letter(to)}`),
      `Total: ${2 ** n - 1}`,
    ],
  },
};

/** The programs of recursions.txt, by file name. */
export const answers = Object.fromEntries(
  readFileSync(new URL("recursions.txt", import.meta.url), "utf8")
    .split(/^== /m)
    .slice(1)
    .map((entry) => {
      const [file, ...code] = entry.trimEnd().split("\n");
      return [file, `${code.join("\n")}\n`];
    }),
);

/** The exercise's file, with its first answer for a model. */
export function exerciseFile(name) {
  const { rules = "recursion: required", inputs } = TASKS[name];
  const [file, source] = Object.entries(answers).find(([it]) => it.startsWith(`${name}.`));
  const block = (text, language = "") => `\`\`\`${language}\n${text}\n\`\`\``;
  const solution = block(source, LANGUAGES[file.split(".")[1]]);
  return `---\n${rules}\n---\n# ${name}\nDo it.\n## Inputs\n${block(inputs.join("\n\n"))}\n## Solution\n${solution}\n`;
}
