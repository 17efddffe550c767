// A lesson, in pages that each fit a phone.
import type { Language } from "../../platform/language/language.js";
import { COLOURS, illustrated, type Message } from "../../platform/message/message.js";
import type { LessonTopic } from "../puzzle/lessons.js";
import { towersPicture } from "../puzzle/picture/picture.js";
import { type LessonPage, movesPages } from "./moves-lesson.js";
import type { Lesson } from "./options.js";
import { explainText } from "./text.js";
import { countPages, inPlacePages, pairsPages } from "./topics.js";

const LESSONS: Readonly<Record<LessonTopic, (lesson: Lesson, language: Language) => LessonPage[]>> = {
  moves: movesPages,
  count: countPages,
  "in-place": inPlacePages,
  pairs: pairsPages,
};

export function lessonPages(lesson: Lesson, language: Language): LessonPage[] {
  return LESSONS[lesson.topic](lesson, language).map((page, index, { length }) => ({
    ...page,
    title: explainText[language].pageTitle(index + 1, length, page.title),
    color: COLOURS.info,
  }));
}

export function pageMessage({ scenes, ...embed }: LessonPage, language: Language): Message {
  return illustrated(embed, scenes && towersPicture(scenes, language));
}
