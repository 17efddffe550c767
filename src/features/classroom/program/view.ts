import type { Language } from "../../../platform/language/language.js";
import { COLOURS, lines, type Message } from "../../../platform/message/message.js";
import { type Assignment, quoteTitle } from "../assignment/assignment.js";
import { workButton } from "../assignment/view.js";
import { clockTime } from "../deadline/clock-time.js";
import { FULL_MARKS, type Judged, toMark } from "../student/entry.js";
import type { Homework } from "../student/store.js";
import { studentText } from "../student/text.js";
import { standing } from "../student/view.js";
import { programText } from "./text.js";

export function receiptMessage(assignment: Assignment, at: number, language: Language): Message {
  return { content: lines(receipt(assignment, at, language), programText[language].checking) };
}

/** The receipt again, with what goes wrong. The faulty line and its fix wait for the deadline. */
export function judgedMessage(
  homework: Homework,
  { score, reason, verdict }: Judged,
  at: number,
  language: Language,
  findings: Message = { embeds: [{ color: COLOURS.warning, description: reason?.[language] }] },
): Message {
  const t = programText[language];
  const { assignment, entry } = homework;
  const isOverruled = typeof score === "number" && toMark(entry)?.at === at;
  const content = lines(
    receipt(assignment, at, language),
    typeof score === "number" ? t.scored(score) : t.unfollowed,
    verdict && reason?.[language],
    isOverruled && t.overruled,
    studentText[language].score(standing(homework, at, language)),
  );
  const again = { ...workButton(assignment, language), label: t.again };
  return { ...findings, content, rows: score === FULL_MARKS ? [] : [[again]] };
}

function receipt({ title }: Assignment, at: number, language: Language): string {
  return programText[language].receipt(quoteTitle(title), clockTime(at));
}

/** A form cannot be shown again, so what was typed in it comes back as a file. */
export function returnedMessage(typed: string, language: Language): Message {
  return {
    content: programText[language].needsOne,
    files: [{ name: "typed.txt", data: Buffer.from(typed) }],
  };
}
