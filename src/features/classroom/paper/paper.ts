// A self-paced quiz: every student gets the same topics in the same order, with numbers of their own.
import { at } from "../../../hanoi/puzzle.js";
import { EDITION, MAX_QUESTIONS, makeQuestions, type Syllabus } from "../../questions/generate.js";
import type { Level, Question } from "../../questions/question.js";
import type { QuestionSlot } from "../assignment/assignment.js";

export function planSlots(syllabus: Syllabus, length: number): QuestionSlot[] {
  return makeQuestions(syllabus, length).map((question) => ({
    topic: question.topic,
    isTyped: isTyped(question),
    edition: EDITION,
  }));
}

/** No two places get the same question. One that others must type is typed here too, since a choice can be guessed. */
export function dealQuestion(
  { level, slots }: { level: Level; slots: readonly QuestionSlot[] },
  index: number,
  seed: string,
): Question {
  const { topic, edition = 1 } = at(slots, index);
  const pile = makeQuestions({ seed: `${seed} ${topic}`, level, topic, edition }, MAX_QUESTIONS);
  const draw = (slot: QuestionSlot): Question[] => {
    const place = pile.findIndex((question) => isTyped(question) === slot.isTyped);
    return pile.splice(Math.max(0, place), 1);
  };
  const dealt = slots
    .slice(0, index + 1)
    .filter((slot) => slot.topic === topic)
    .flatMap(draw);
  return at(dealt, dealt.length - 1);
}

function isTyped({ choices }: Question): boolean {
  return choices.length === 0;
}
