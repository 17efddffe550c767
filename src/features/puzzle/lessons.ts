// The buttons that lead to a lesson or to its exercise, for any feature's messages.
import type { Language } from "../../platform/language/language.js";
import type { Button } from "../../platform/message/message.js";
import { lessonLinkText } from "./text.js";

/** Each is also the name of the rung of `/hanoi practice` that it prepares for. */
export const LESSON_TOPICS = ["moves", "count", "in-place", "pairs"] as const;

export type LessonTopic = (typeof LESSON_TOPICS)[number];

/** Opens the lesson in a new, private message. */
export function lessonButton(topic: LessonTopic, language: Language): Button {
  const label = lessonLinkText[language].lessons[topic];
  return { label, control: { command: "explain", action: "open", state: topic } };
}

export function practiceButton(rung: string, language: Language): Button {
  const label = lessonLinkText[language].practice;
  return { label, style: "success", control: { command: "practice", action: "open", state: rung } };
}
