// The textbook function at one stop: its stack and towers, its program, or its call tree.
import { PARAMETERS, pegsOf } from "../../hanoi/calls.js";
import {
  type DebugFrame,
  deepestStack,
  framesOf,
  type Recursion,
  type Stack,
  stepOf,
} from "../../hanoi/debugger.js";
import { at, pegName } from "../../hanoi/puzzle.js";
import { solve } from "../../hanoi/solve.js";
import { formatNumber } from "../../platform/language/format.js";
import type { Language } from "../../platform/language/language.js";
import { codeBlock, type Embed, lines, type Message } from "../../platform/message/message.js";
import { MAX_PICTURE_DISKS } from "../puzzle/picture/layout.js";
import { puzzleText } from "../puzzle/text.js";
import { fullTextFiles, puzzleTitle } from "../puzzle/view.js";
import { guessQuestion, guessVerdict } from "./guess.js";
import { programListing } from "./listings.js";
import type { Lesson } from "./options.js";
import {
  type DebuggerScreen,
  padded,
  programRows,
  programScreen,
  screenEmbed,
  stackRows,
  stackScreen,
} from "./screen.js";
import type { ExplainJob } from "./state.js";
import { explainText } from "./text.js";
import { treeHeight, treeRows } from "./tree.js";

const TERMINAL_STACK_ROWS = 14;

export function debuggerMessage(job: ExplainJob, stack: Stack, language: Language): Message {
  const frames = framesOf(job, stack);
  const plain = screenOf(job, frames, language);
  const screen = { ...plain, sentence: guessSentence(job, frames, language) ?? plain.sentence };
  // A question is about the pegs, which only the stack shows.
  const panel = job.isAsking ? "stack" : job.panel;
  if (panel === "program") {
    const { program, functionLines } = programListing(job.code, job);
    return programScreen(screen, program, functionLines);
  }
  if (panel === "tree") {
    const rows = padded(treeRows(frames, job.base, language), treeHeight(job.disks));
    return { embeds: [screenEmbed(screen, rows)], files: [] };
  }
  const [solution, step, top] = [solve(job.disks, job), stepOf(job.disks, stack), frames.at(-1)];
  const towers = solution.towersAt(step);
  const move = top?.statement === "move" ? { ...top, disk: top.disks } : undefined;
  const message = stackScreen(screen, { towers, move, focus: top }, language);
  if (job.disks <= MAX_PICTURE_DISKS) return message;
  return { ...message, files: fullTextFiles({ total: solution.length, step, towers }, language) };
}

/** All three panels at once, for a terminal. */
export function debuggerEmbed(lesson: Lesson, stack: Stack, language: Language): Embed {
  const t = explainText[language];
  const frames = framesOf(lesson, stack);
  const screen = screenOf(lesson, frames, language);
  const panels = [
    [t.stackTitle(frames.length), stackRows(screen.frames, TERMINAL_STACK_ROWS, language)],
    [t.programTitle, programRows(programListing(lesson.code, lesson).program, screen.frames.at(-1)?.line)],
    [t.treeTitle, treeRows(frames, lesson.base, language)],
  ] as const;
  return {
    title: t.debugTitle(puzzleTitle(lesson, language)),
    description: lines(screen.progress, ...screen.sentence),
    fields: panels.map(([name, rows]) => ({ name, value: codeBlock(rows.join("\n")) })),
  };
}

function screenOf(lesson: Lesson, frames: readonly DebugFrame[], language: Language): DebuggerScreen {
  const listing = programListing(lesson.code, lesson);
  const stack = frames.map(({ statement }) => statement);
  const movesAt = (stop: Stack): string => formatNumber(stepOf(lesson.disks, stop), language);
  return {
    progress: puzzleText[language].progress(movesAt(stack), movesAt([])),
    sentence: sentenceOf(frames.at(-1), lesson, language),
    frames: frames.map((frame) => ({
      name: "hanoi",
      args: [frame.disks, ...pegsOf(frame)].map((value, place) => ({
        name: at(PARAMETERS, place),
        value: `${value}`,
      })),
      line: listing.lineOf(frame),
    })),
    deepest: deepestStack(lesson),
  };
}

/** It does not name the next call's arguments, which the student may want to guess. */
function sentenceOf(
  top: DebugFrame | undefined,
  { base }: Recursion,
  language: Language,
): DebuggerScreen["sentence"] {
  const { stops } = explainText[language];
  if (!top) return stops.ended();
  if (top.statement === "exit") return base === 0 ? stops.noDisk() : stops.oneDisk();
  if (top.statement === "move") return stops.move(top.disks, pegName(top.from), pegName(top.to));
  return stops[top.statement](top.disks - 1);
}

function guessSentence(
  { isAsking, guess }: ExplainJob,
  frames: readonly DebugFrame[],
  language: Language,
): DebuggerScreen["sentence"] | undefined {
  const [caller, top] = [frames.at(-2), frames.at(-1)];
  if (top && isAsking) return guessQuestion(top, language);
  return caller && top && guess !== undefined ? guessVerdict(caller, top, guess, language) : undefined;
}
