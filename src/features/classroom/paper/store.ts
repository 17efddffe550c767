import { randomBytes } from "node:crypto";
import * as z from "zod";
import { at } from "../../../hanoi/puzzle.js";
import { keys } from "../../../keys.js";
import { refusal } from "../../../platform/errors.js";
import { unknownControl } from "../../../platform/message/state.js";
import type { Store } from "../../../platform/store/store.js";
import { type AnyQuestion, anyQuestionSchema, isGenerated } from "../../questions/question.js";
import { asTyped, type Reply, readReply } from "../../questions/reply.js";
import { withShuffledChoices } from "../../questions/tutor-question.js";
import { recordAttempt } from "../../scores/attempt-store.js";
import { isOpenAt, isQuiz, keepsAnswersAt, lengthOf, type QuizAssignment } from "../assignment/assignment.js";
import { loadAssignedQuestions } from "../assignment/store.js";
import { tooLate } from "../assignment/view.js";
import { homeworkAsking } from "../deck/homework.js";
import type { StudentWork } from "../student/entry.js";
import { loadHomework, withHomework, writeEntry } from "../student/store.js";
import type { Act } from "../student/student.js";
import { dealQuestion } from "./paper.js";
import { paperText } from "./text.js";

/** Stored whole, so that an answer is judged against the very question that was shown. */
const shownSchema = z.object({ seed: z.string(), index: z.number(), question: anyQuestionSchema });

/** Where a student is in a quiz. */
export interface PaperPlace {
  readonly assignment: QuizAssignment;
  readonly entry: StudentWork;
  readonly index: number;
  readonly question: AnyQuestion;
}

/** The first question that they have not answered. None once they have finished, or after the deadline. */
export function openQuestion(store: Store, act: Act): Promise<PaperPlace | undefined> {
  return withHomework(store, act, async ({ assignment, entry }, transaction) => {
    if (!isQuiz(assignment)) throw unknownControl();
    const shown = await transaction.read(shownSchema, keys.assignmentShown(act.id), act.member.id);
    const index = entry.answers.length;
    if (index === lengthOf(assignment) || !isOpenAt(assignment, act.at)) return undefined;
    if (shown?.index === index) return { assignment, entry, ...shown };
    // Not made from their id, or `forget` would bring back questions whose answers they have seen.
    const seed = shown?.seed ?? randomBytes(9).toString("base64url");
    const question =
      assignment.task === "deck"
        ? withShuffledChoices(at(await loadAssignedQuestions(store, assignment), index), seed)
        : dealQuestion(assignment, index, seed);
    transaction.setField(keys.assignmentShown(act.id), act.member.id, { seed, index, question });
    await writeEntry(transaction, act, entry);
    return { assignment, entry, index, question };
  });
}

/** Only the first reply counts. A later one gives the same place, with the first. */
export function answerQuestion(store: Store, act: Act, index: number, reply: Reply): Promise<PaperPlace> {
  return withHomework(store, act, async ({ assignment, entry }, transaction) => {
    if (!isQuiz(assignment)) throw unknownControl();
    const shown = await transaction.read(shownSchema, keys.assignmentShown(act.id), act.member.id);
    if (shown?.index !== index) throw refusal(paperText, (t) => t.notCurrent);
    const { question } = shown;
    const isRepeat = index < entry.answers.length;
    // Once a deck has closed, only `lookBack` may tell its answers.
    if (!isOpenAt(assignment, act.at) && (!isRepeat || assignment.task === "deck")) throw tooLate(assignment);
    if (isRepeat) return { assignment, entry, index, question };
    const given = readReply(question, reply);
    const isRight = given === question.answer;
    const echo = asTyped(question, reply) ?? given;
    const answered: StudentWork = { ...entry, answers: [...entry.answers, [echo, isRight]] };
    await writeEntry(transaction, act, answered);
    if (isGenerated(question)) await recordAttempt(transaction, act.member.id, question, isRight);
    return { assignment, entry: answered, index, question };
  });
}

/** Any question of a deck, once its answers may be told. */
export async function lookBack(store: Store, act: Act, index: number): Promise<PaperPlace> {
  const { assignment, entry } = await loadHomework(store, act);
  if (!isQuiz(assignment)) throw unknownControl();
  if (keepsAnswersAt(assignment, act.at)) throw refusal(paperText, (t) => t.notYet);
  const questions = await loadAssignedQuestions(store, assignment);
  if (await homeworkAsking(store, act.serverId, questions, act.at))
    throw refusal(paperText, (t) => t.stillAsked);
  const question = questions[index];
  if (!question) throw unknownControl();
  return { assignment, entry, index, question };
}
