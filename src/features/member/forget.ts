import { forgetButtons } from "../../platform/store/button-state.js";
import { type Forgetter, noteForgotten } from "../../platform/store/forgetter.js";
import { requestRewrite } from "../../platform/store/rewrite.js";
import type { Store } from "../../platform/store/store.js";
import { Transaction } from "../../platform/store/transaction.js";
import { forgetPastes } from "../check/paste-store.js";
import { forgetClasses } from "../classroom/forget-store.js";
import { forgetGames } from "../play/store.js";
import { forgetClimb } from "../practice/store.js";
import { forgetQuizzes } from "../quiz/store/forget.js";
import { forgetPractice } from "../review/store.js";
import { forgetAttempts } from "../scores/attempt-store.js";
import { forgetBoards } from "../scores/board-store.js";

const FORGETTERS: readonly Forgetter[] = [
  forgetQuizzes,
  forgetPractice,
  forgetClimb,
  forgetGames,
  forgetBoards,
  forgetAttempts,
  forgetClasses,
  forgetPastes,
  forgetButtons,
];

export async function forgetMember(store: Store, memberId: string, at: number = Date.now()): Promise<void> {
  await Transaction.run(store, async (transaction) => {
    transaction.makesRoom();
    noteForgotten(transaction, memberId, at);
    for (const forgetter of FORGETTERS) await forgetter.member(transaction, memberId);
  });
  await requestRewrite(store);
}

export function forgetServer(store: Store, serverId: string): Promise<void> {
  return Transaction.run(store, async (transaction) => {
    for (const forgetter of FORGETTERS) await forgetter.server?.(transaction, serverId);
  });
}
