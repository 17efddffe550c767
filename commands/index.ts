import type { Command, Handler } from "../src/platform/command/command.js";
import { animateCommand } from "./animate.js";
import { checkCommand } from "./check.js";
import { assignCommand } from "./class/assign.js";
import { assignmentsCommand } from "./class/assignments.js";
import { deckCommand } from "./class/deck.js";
import { exerciseCommand } from "./class/exercise.js";
import { extendCommand } from "./class/extend.js";
import { gradesCommand } from "./class/grades.js";
import { handInHandler } from "./class/hand-in.js";
import { judgeAgainHandler } from "./class/judge-again.js";
import { markCommand } from "./class/mark.js";
import { paperHandler } from "./class/paper.js";
import { studentHandler } from "./class/student.js";
import { tutorsCommand } from "./class/tutors.js";
import { explainCommand } from "./explain.js";
import { forgetCommand } from "./forget.js";
import { exampleLine, helpCommand } from "./help.js";
import { leaderboardCommand } from "./leaderboard.js";
import { playCommand } from "./play.js";
import { practiceCommand } from "./practice.js";
import { progressCommand } from "./progress.js";
import { quizCommand } from "./quiz.js";
import { reviewCommand } from "./review.js";
import { routeCommand } from "./route.js";
import { showCommand } from "./show.js";
import { solveCommand } from "./solve.js";
import { sourceHandler } from "./source.js";
import { statsCommand } from "./stats.js";

const listed: readonly Command[] = [
  solveCommand,
  showCommand,
  statsCommand,
  animateCommand,
  explainCommand,
  practiceCommand,
  checkCommand,
  routeCommand,
  playCommand,
  quizCommand,
  reviewCommand,
  progressCommand,
  leaderboardCommand,
  forgetCommand,
  assignCommand,
  assignmentsCommand,
  gradesCommand,
  markCommand,
  extendCommand,
  deckCommand,
  exerciseCommand,
  tutorsCommand,
];

/** Registration, routing and help all come from this list. */
export const COMMANDS: readonly Command[] = [...listed, helpCommand(listed)];

/** All that a button, a form or a job can name. */
export const HANDLERS: readonly Handler[] = [
  ...COMMANDS,
  sourceHandler,
  paperHandler,
  handInHandler,
  judgeAgainHandler,
  studentHandler,
];

export function findHandler(name: string): Handler | undefined {
  return HANDLERS.find((handler) => handler.name === name);
}

export function exampleLines(): string[] {
  return COMMANDS.map(exampleLine);
}
