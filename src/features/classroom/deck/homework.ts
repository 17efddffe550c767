import type { Store } from "../../../platform/store/store.js";
import type { TutorQuestion } from "../../questions/tutor-question.js";
import { type Assignment, keepsAnswersAt } from "../assignment/assignment.js";
import { loadAssignedQuestions, loadAssignments } from "../assignment/store.js";

/** An assignment that still keeps the answer to one of these. Names would not do: a deck can be copied or replaced. */
export async function homeworkAsking(
  store: Store,
  serverId: string,
  questions: readonly TutorQuestion[],
  now: number,
): Promise<Assignment | undefined> {
  const identify = ({ text, answer }: TutorQuestion): string => `${text}\n${answer}`;
  const asked = new Set(questions.map(identify));
  for (const assignment of await loadAssignments(store, serverId)) {
    if (!keepsAnswersAt(assignment, now)) continue;
    const kept = await loadAssignedQuestions(store, assignment);
    if (kept.some((question) => asked.has(identify(question)))) return assignment;
  }
  return undefined;
}
