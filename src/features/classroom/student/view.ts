// What a student is told of their own work.

import type { Language } from "../../../platform/language/language.js";
import {
  type Button,
  buttonMaker,
  COLOURS,
  type Embed,
  fitting,
  lines,
  type Message,
  relativeTime,
} from "../../../platform/message/message.js";
import {
  isOpenAt,
  isOverAt,
  isQuiz,
  keepsAnswersAt,
  lastDeadline,
  lengthOf,
  quoteTitle,
} from "../assignment/assignment.js";
import { assignmentText } from "../assignment/text.js";
import { brief, cardOf, deadlineLine, workButton } from "../assignment/view.js";
import { clockTime } from "../deadline/clock-time.js";
import { bestOf, bestScore, LONGEST_WAIT_MS, type Mark, markOf, resultOf, rightAnswers } from "./entry.js";
import type { Homework } from "./store.js";
import { studentText } from "./text.js";

/** Leaves room, within Discord's 6,000 characters, for the rest of `progress`. */
const LIST_CHARACTERS = 3200;

/** With the task too, in the student's own language. `programResult` adds what a program needs. */
export function resultMessage(
  homework: Homework,
  now: number,
  language: Language,
  mark: Mark | undefined = homework.entry.mark,
): Message {
  const t = studentText[language];
  const { assignment, entry } = homework;
  const button = nextStep(homework, now, language);
  const isOpen = isOpenAt(assignment, now);
  const hasMisses = assignment.task === "quiz" && rightAnswers(entry) < entry.answers.length;
  const card = cardOf(
    assignment,
    t.score(standing(homework, now, language)),
    hasMisses && t.review,
    deadlineLine(assignment, now, language),
    !isOpen &&
      !isOverAt(assignment, now) &&
      assignment.task !== "quiz" &&
      t.answersWait(clockTime(lastDeadline(assignment))),
    button && isOpen && isQuiz(assignment) && `\n${brief(assignment, undefined, language)}`,
  );
  return { embeds: [card, ...commentEmbeds(mark, language)], rows: button ? [[button]] : [] };
}

/** In an embed of its own, where its Markdown can spoil nothing else. */
export function commentEmbeds(mark: Mark | undefined, language: Language): Embed[] {
  if (!mark?.comment) return [];
  return [
    { title: studentText[language].comment(mark.score), color: COLOURS.warning, description: mark.comment },
  ];
}

/** The newest first, as many as fit. */
export function homeworkEmbed(all: readonly Homework[], now: number, language: Language): Embed {
  const t = studentText[language];
  const described = all.toReversed().map((homework) => {
    const { assignment } = homework;
    const due = isOpenAt(assignment, now)
      ? ` · ${assignmentText[language].due(relativeTime(assignment.dueAt))}`
      : "";
    return `${quoteTitle(assignment.title)} ${standing(homework, now, language)}${due}`;
  });
  const listed = fitting(described, LIST_CHARACTERS);
  const older = all.length - listed.length;
  return {
    title: t.assignments,
    color: COLOURS.info,
    description: lines(...listed, older > 0 && t.older(older)),
  };
}

/** A score and what it rests on, in a few words. */
export function standing({ assignment, entry }: Homework, now: number, language: Language): string {
  const t = studentText[language];
  const { percent, needsMarking, isHandedIn } = resultOf(assignment, entry);
  const best = bestOf(entry);
  const isMarked =
    (best ? markOf(best, entry) : undefined)?.score === percent || entry.mark?.score === percent;
  if (needsMarking) {
    const isWaiting = entry.handIns.some(
      ({ score, at }) => score === "waiting" && now - at < LONGEST_WAIT_MS,
    );
    const [score, rest] = [bestScore(entry), isWaiting ? t.checking : t.needsMarking];
    return score === undefined ? rest : t.soFar(score, rest);
  }
  if (percent === undefined) return t.nothing;
  if (isMarked) return `**${percent}%** (${t.marked})`;
  if (!isQuiz(assignment)) return `**${percent}%**`;
  const answered = t.answered(entry.answers.length, lengthOf(assignment));
  if (keepsAnswersAt(assignment, now)) return `${answered} (${t.afterDeadline})`;
  const right = t.right(rightAnswers(entry), lengthOf(assignment));
  return `**${percent}%** (${isHandedIn ? right : `${right}, ${answered}`})`;
}

function nextStep({ assignment, entry }: Homework, now: number, language: Language): Button | undefined {
  const t = studentText[language];
  const button = buttonMaker({ command: "paper", state: assignment.id });
  const look = { style: "primary" } as const;
  if (!isOpenAt(assignment, now))
    return assignment.task === "deck" && isOverAt(assignment, now)
      ? button("solution", t.answers, look)
      : undefined;
  if (!isQuiz(assignment)) return workButton(assignment, language);
  return entry.answers.length < lengthOf(assignment) ? button("next", t.goOn, look) : undefined;
}
