// An exercise as the Markdown that `read.ts` reads.
import { type Language, translated } from "../../../platform/language/language.js";
import type { Exercise } from "../exercise.js";

const headings = translated(
  { inputs: "Inputs", calls: "Calls", solution: "Solution", starter: "Starter", hints: "Hints" },
  { inputs: "输入", calls: "调用", solution: "参考答案", starter: "初始代码", hints: "提示" },
);

export function writeExercise(exercise: Exercise, language: Language): string {
  const t = headings[language];
  const { rules, title, statement, cases, solution, starters, hints } = exercise;
  const settings = Object.entries(rules).map(([name, value]) => `${name}: ${JSON.stringify(value)}\n`);
  const texts = cases.map(({ text }) => text);
  const isPlain = texts.every((text) => text.split("\n").every((row) => row.trim()));
  const isCalled = cases.some(({ call }) => call);
  const blocks = isCalled || isPlain ? [texts.join(isCalled ? "\n" : "\n\n")] : texts;
  const caseBlocks = blocks.map((block) => fenced(block));
  const starterBlocks = Object.entries(starters).map(([tag, code]) => fenced(code, tag));
  const hintItems = hints.map((hint) => `- ${hint.replaceAll("\n", "\n  ")}`);
  const parts = [
    `${settings.length > 0 ? `---\n${settings.join("")}---\n` : ""}# ${title}`,
    statement,
    section(isCalled ? t.calls : t.inputs, caseBlocks),
    section(t.solution, [fenced(solution.source, solution.language)]),
    section(t.starter, starterBlocks),
    section(t.hints, hintItems),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

function section(heading: string, blocks: readonly string[]): string {
  return blocks.length > 0 ? [`## ${heading}`, ...blocks].join("\n") : "";
}

/** The fence is longer than any in the code. */
export function fenced(code: string, tag: string = ""): string {
  const longest = Math.max(2, ...(code.match(/`+/g) ?? []).map(({ length }) => length));
  const fence = "`".repeat(longest + 1);
  return `${fence}${tag}\n${code.replace(/\n$/, "")}\n${fence}`;
}
