// An exercise from its Markdown. It runs nothing: `judge/model.ts` tries the model.
import { Buffer } from "node:buffer";
import { detectLanguage, type SourceLanguage } from "../../../evaluator/parse/language.js";
import { lineAt } from "../../../evaluator/parse/mask.js";
import { quote } from "../../../platform/language/format.js";
import {
  type Exercise,
  type ExerciseCase,
  type ExerciseWords,
  EXERCISE_LIMITS as MOST,
} from "../exercise.js";
import { languageNamed } from "../language.js";
import { readCall } from "./call.js";
import { readRules } from "./rules.js";
import { readSections, type Section, type Sections } from "./sections.js";
import { BadExercise } from "./text.js";

interface CodeBlock {
  readonly text: string;
  readonly tag: string;
  /** Of its first line of code. */
  readonly line: number;
}

/** Throws a BadExercise, which names the line and the fix. */
export function readExercise(file: string): Exercise {
  if (Buffer.byteLength(file) > MOST.fileBytes)
    throw new BadExercise(1, (t) => t.tooLarge(MOST.fileBytes / 1024));
  const garbled = file.split("\n").findIndex((line) => line.includes("\ufffd") || line.includes("\0"));
  if (garbled >= 0) throw new BadExercise(garbled + 1, (t) => t.garbled);
  const sections = readSections(file);
  return {
    rules: readRules(sections.settings, sections.settingsLine),
    ...wordsOf(sections),
    cases: casesOf(sections),
    solution: solutionOf(sections),
    starters: Object.fromEntries(codeIn(sections.starter).map(starterOf)),
  };
}

export function wordsOf({ title, statement, hints: section }: Sections): ExerciseWords {
  if (!title.text) throw new BadExercise(title.line, (t) => t.noTitle);
  if (title.text.length > MOST.title) throw new BadExercise(title.line, (t) => t.longTitle(MOST.title));
  if (statement.length > MOST.statement)
    throw new BadExercise(title.line, (t) => t.longStatement(MOST.statement));
  const hints = (section?.blocks ?? []).flatMap((block) =>
    block.type === "list" ? block.items.map(({ text }) => text.trim()) : block.raw.trim(),
  );
  if (section && (hints.length > MOST.hints || hints.some(({ length }) => length > MOST.hint)))
    throw new BadExercise(section.line, (t) => t.manyHints(MOST.hints, MOST.hint));
  return { title: title.text, statement, hints };
}

function codeIn(section: Section | undefined): CodeBlock[] {
  return (section?.blocks ?? []).flatMap((block) => {
    if (block.type !== "code") return [];
    return { text: block.text, tag: block.lang ?? "", line: block.line + (block.codeBlockStyle ? 0 : 1) };
  });
}

function casesOf({ inputs, calls, lastLine }: Sections): ExerciseCase[] {
  if (inputs && calls) throw new BadExercise(Math.max(inputs.line, calls.line), (t) => t.bothKinds);
  const blocks = codeIn(inputs ?? calls);
  const cases = calls ? blocks.flatMap(callsIn) : inputsIn(blocks);
  if (cases.length === 0) throw new BadExercise((inputs ?? calls)?.line ?? lastLine, (t) => t.noCases);
  const extra = cases[MOST.cases];
  if (extra) throw new BadExercise(extra.line, (t) => t.manyCases(MOST.cases));
  return cases;
}

function inputsIn(blocks: readonly CodeBlock[]): ExerciseCase[] {
  const [only] = blocks;
  if (!only || blocks.length > 1) return blocks.map(({ text, line }) => ({ text, line }));
  const cases = [...only.text.matchAll(/^[^\S\n]*\S[^\n]*(?:\n[^\S\n]*\S[^\n]*)*/gm)].map(
    ({ 0: text, index }) => ({
      text,
      line: only.line + lineAt(only.text, index) - 1,
    }),
  );
  // An empty block is the one case of a program that reads nothing.
  return cases.length > 0 ? cases : [{ text: "", line: only.line }];
}

function callsIn(block: CodeBlock): ExerciseCase[] {
  return block.text.split("\n").flatMap((row, index) => {
    const [text, line] = [row.trim(), block.line + index];
    if (!text) return [];
    const call = readCall(text);
    if (!call) throw new BadExercise(line, (t) => t.badCall(quote(text)));
    return { text, call, line };
  });
}

function solutionOf({ solution, lastLine }: Sections): Exercise["solution"] {
  const [block, another] = codeIn(solution);
  if (!block || another)
    throw new BadExercise(another?.line ?? solution?.line ?? lastLine, (t) => t.oneSolution);
  return { source: `${block.text}\n`, language: languageOf(block), line: block.line };
}

function starterOf(block: CodeBlock): [SourceLanguage, string] {
  if (block.text.length > MOST.starter) throw new BadExercise(block.line, (t) => t.longStarter(MOST.starter));
  return [languageOf(block), `${block.text}\n`];
}

function languageOf({ tag, text, line }: CodeBlock): SourceLanguage {
  const language = tag ? languageNamed(tag) : detectLanguage(text);
  if (!language) throw new BadExercise(line - 1, (t) => t.language);
  return language;
}
