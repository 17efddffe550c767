// An `explain` message: a page of the lesson or a stop of the debugger, with its buttons.

import { framesOf, isAboutToCall, isAtStart, type Stack, stepOf } from "../../hanoi/debugger.js";
import { at } from "../../hanoi/puzzle.js";
import type { Language } from "../../platform/language/language.js";
import {
  type Button,
  type ButtonMaker,
  buttonMaker,
  inRows,
  type Message,
} from "../../platform/message/message.js";
import { packState } from "../../platform/message/state.js";
import { practiceButton } from "../puzzle/lessons.js";
import { debuggerMessage } from "./debugger-view.js";
import { guessChoices } from "./guess.js";
import { lessonPages, pageMessage } from "./lesson-view.js";
import { PAGES } from "./moves-lesson.js";
import { CODE_NAMES, CODES } from "./options.js";
import { steppingRow } from "./screen.js";
import { type ExplainJob, shownStack, stateSchema, unpackStack } from "./state.js";
import { explainText } from "./text.js";

export function explainMessage(job: ExplainJob, language: Language): Message {
  const button = buttonMaker({ command: "explain", state: packState(stateSchema, job) });
  const stack = shownStack(job);
  if (!stack) return lessonMessage(job, button, language);
  const rows = (job.isAsking ? guessRows : debuggerRows)(job, stack, button, language);
  return { ...debuggerMessage(job, stack, language), rows };
}

/** The row that turns the pages comes last, where it stays under the thumb. */
function lessonMessage(job: ExplainJob, button: ButtonMaker, language: Language): Message {
  const t = explainText[language];
  const { page, topic, code, base } = job;
  const pages = lessonPages(job, language);
  const isLast = page === pages.length - 1;
  const isMoves = topic === "moves";
  const isMidway = job.stack !== undefined && unpackStack(job.stack).length > 0;
  const stepping = button(isMidway ? "stack" : "first", isMidway ? t.resume : t.stepThrough, {
    style: "success",
  });
  const rows = [
    isMoves && PAGES[page] === "exit" && [button("base", t.stopAt(1 - base))],
    isLast && [practiceButton(topic, language)],
    isMoves &&
      !isLast &&
      page >= PAGES.indexOf("function") &&
      CODES.map((it) => button(it, CODE_NAMES[it], { disabled: it === code })),
    [
      button("earlier", t.earlier, { disabled: page === 0 }),
      button("later", t.later, { style: "primary", disabled: isLast }),
      ...(isMoves ? [stepping] : []),
    ],
  ];
  return { ...pageMessage(at(pages, page), language), rows: rows.filter((row) => row !== false) };
}

function debuggerRows(job: ExplainJob, stack: Stack, button: ButtonMaker, language: Language): Button[][] {
  const t = explainText[language];
  const step = stepOf(job.disks, stack);
  // The way back to the stack takes the place of the button that led away from it.
  const panelButton = (panel: "program" | "tree"): Button =>
    panel === job.panel ? button("stack", t.panels.stack) : button(panel, t.panels[panel]);
  return [
    steppingRow(button, { atStart: isAtStart(stack), atEnd: stack.length === 0 }, language),
    [
      button("guess", t.guess.button, { style: "success", disabled: !isAboutToCall(stack) }),
      panelButton("program"),
      panelButton("tree"),
      button("lesson", t.overview),
    ],
    [
      button("prev", t.previousMove, { disabled: step === 0n }),
      button("next", t.nextMove, { disabled: step === stepOf(job.disks, []) }),
      button("ask", t.goTo),
    ],
  ];
}

function guessRows(job: ExplainJob, stack: Stack, button: ButtonMaker, language: Language): Button[][] {
  const choices = guessChoices(framesOf(job, stack).at(-1) ?? job);
  const picks = choices.map((choice, place) => button(`pick${place}`, choice, { style: "primary" }));
  return [...inRows(picks, 2), [button("into", explainText[language].guess.skip)]];
}
