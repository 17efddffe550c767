import { keys, LIFETIME } from "../../../keys.js";
import type { User } from "../../../platform/input/option.js";
import { noteActivity } from "../../../platform/store/activity.js";
import { lostTime } from "../../../platform/store/outages.js";
import type { Store } from "../../../platform/store/store.js";
import { Transaction } from "../../../platform/store/transaction.js";
import type { AnyQuestion } from "../../questions/question.js";
import { asTyped, type Reply, readReply } from "../../questions/reply.js";
import { allowedMs, deadlineOf } from "../advance.js";
import { barOf } from "../bar.js";
import { askedIndexes, hasEnded, isOpen, type Quiz, type QuizPlace, quizSchema } from "../quiz.js";
import { answerSchema, playerSchema } from "../results.js";
import { pause, unpause } from "./pauses.js";
import { loadQuestion } from "./results.js";

export const MAX_PLAYERS = 500;

export type Receipt =
  | { readonly kind: "taken" | "repeated"; readonly question: AnyQuestion; readonly given: string }
  | { readonly kind: "closed" | "full" | "barred"; readonly quiz: Quiz | undefined };

/** One answer a person, none once the question has closed and no player too many, however the clicks interleave. */
export function submitAnswer(store: Store, place: QuizPlace, member: User, reply: Reply): Promise<Receipt> {
  const now = Date.now();
  const [answers, players] = [keys.quizAnswers(place.id, place.index), keys.quizPlayers(place.id)];
  return Transaction.run(store, async (transaction): Promise<Receipt> => {
    const [quiz, question, earlier, player] = await Promise.all([
      transaction.read(quizSchema, keys.quiz(place.id)),
      loadQuestion(store, place),
      transaction.read(answerSchema, answers, member.id),
      transaction.read(playerSchema, players, member.id),
    ]);
    if (!quiz || !question) return { kind: "closed", quiz };
    if (earlier) {
      transaction.setField(answers, member.id, { ...earlier, repeats: (earlier.repeats ?? 0) + 1 });
      return { kind: "repeated", question, given: earlier.typed ?? earlier.given };
    }
    if (!isOpen(quiz, place.index)) return { kind: "closed", quiz };
    // The timer that gives an outage's time back may not have run yet.
    const openedAt = quiz.openedAt ?? now;
    const lostMs = await lostTime(store, openedAt, now);
    if (now > deadlineOf(quiz, lostMs)) return { kind: "closed", quiz };
    if (quiz.bars?.includes(barOf(place, member.id))) return { kind: "barred", quiz };
    if (!player && !(await transaction.hasRoom(players, MAX_PLAYERS))) return { kind: "full", quiz };

    const [given, typed] = [readReply(question, reply), asTyped(question, reply)];
    const elapsedMs = Math.min(Math.max(0, now - openedAt - lostMs), allowedMs(quiz));
    transaction.setField(answers, member.id, { given, typed, elapsedMs }, LIFETIME.activity);
    if (!player) addPlayer(transaction, quiz, member);
    return { kind: "taken", question, given: typed ?? given };
  });
}

/** Takes back a receipt that its player never saw, and with the last of them the answer. */
export function retractAnswer(store: Store, { id, index }: QuizPlace, memberId: string): Promise<void> {
  return Transaction.run(store, async (transaction) => {
    const quiz = await transaction.read(quizSchema, keys.quiz(id));
    if (!quiz || hasEnded(quiz)) return;
    const answers = await Promise.all(
      askedIndexes(quiz).map((asked) =>
        transaction.read(answerSchema, keys.quizAnswers(id, asked), memberId),
      ),
    );
    const answer = answers[index];
    if (!answer) return;
    const key = keys.quizAnswers(id, index);
    if (answer.repeats) transaction.setField(key, memberId, { ...answer, repeats: answer.repeats - 1 });
    else if (answers.filter(Boolean).length > 1) transaction.write("HDEL", key, memberId);
    else removePlayer(transaction, quiz, memberId);
  });
}

function addPlayer(transaction: Transaction, quiz: Quiz, { id, name, username }: User): void {
  transaction.setField(keys.quizPlayers(quiz.id), id, { name, username }, LIFETIME.activity);
  noteActivity(transaction, keys.memberActivity(id, "quizzes"), quiz.id);
  pause(transaction, quiz, id);
}

export function removePlayer(transaction: Transaction, quiz: Quiz, memberId: string): void {
  transaction.write("HDEL", keys.quizPlayers(quiz.id), memberId);
  for (const index of askedIndexes(quiz))
    transaction.write("HDEL", keys.quizAnswers(quiz.id, index), memberId);
  if (memberId !== quiz.hostId) transaction.write("ZREM", keys.memberActivity(memberId, "quizzes"), quiz.id);
  unpause(transaction, quiz, memberId);
}
