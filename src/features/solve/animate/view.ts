import type { Puzzle } from "../../../hanoi/puzzle.js";
import { solve } from "../../../hanoi/solve.js";
import type { Language } from "../../../platform/language/language.js";
import { COLOURS, illustrated, lines, type Message } from "../../../platform/message/message.js";
import { puzzleTitle, stepRange, totalLine } from "../../puzzle/view.js";
import type { StepWindow } from "../../puzzle/window.js";
import { animate } from "./frames.js";
import { animateText } from "./text.js";

export function animationMessage(puzzle: Puzzle, window: StepWindow, language: Language): Message {
  const t = animateText[language];
  const solution = solve(puzzle.disks, puzzle);
  const [title, range] = [puzzleTitle(puzzle, language), stepRange(window, language)];
  const gif = { name: "hanoi.gif", data: animate(solution, window), description: t.altText(title, range) };
  const description = lines(
    totalLine(solution, language),
    ...(window.count < solution.length ? [range, t.choose] : []),
  );
  return illustrated({ title, color: COLOURS.info, description }, gif);
}
