// The buttons that lead to a lesson or to its exercise, for any feature's messages.
import type { Language } from "../../platform/language/language.js";
import type { Button } from "../../platform/message/message.js";
import { lessonLinkText } from "./text.js";

export const LESSON_TOPICS = ["moves", "count", "in-place", "pairs"] as const;

export type LessonTopic = (typeof LESSON_TOPICS)[number];

/** The rung of `/hanoi practice` that a lesson prepares for. Any other name is a rung's already. */
export function rungAfter(topic: string): string {
  return topic === "moves" ? "print-moves" : topic;
}

export function lessonBefore(rung: string): LessonTopic | undefined {
  return LESSON_TOPICS.find((topic) => rungAfter(topic) === rungAfter(rung));
}

/** Opens the lesson in a new, private message. */
export function lessonButton(topic: LessonTopic, language: Language): Button {
  const label = lessonLinkText[language].lessons[topic];
  return { label, control: { command: "explain", action: "open", state: topic } };
}

export function practiceButton(rung: string, language: Language): Button {
  const label = lessonLinkText[language].practice;
  return { label, style: "success", control: { command: "practice", action: "open", state: rung } };
}
