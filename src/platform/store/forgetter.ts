import { createHash } from "node:crypto";
import * as z from "zod";
import { keys, LIFETIME } from "../../keys.js";
import type { Transaction } from "./transaction.js";

/** How a feature deletes what it has stored. All features do so in one transaction. */
export interface Forgetter {
  member(transaction: Transaction, memberId: string): void | Promise<void>;
  /** Not needed where a server's data expires by itself. */
  server?(transaction: Transaction, serverId: string): void | Promise<void>;
}

/** `at` is when Discord received the order, as in the function below. */
export function noteForgotten(transaction: Transaction, memberId: string, at: number): void {
  transaction.set(keyOf(memberId), at, LIFETIME.forgotten);
}

/** Whether a job, sent at this time and perhaps run again, would bring back what its member has since deleted. */
export async function isForgottenSince(
  transaction: Transaction,
  memberId: string,
  at: number,
): Promise<boolean> {
  return at < ((await transaction.read(z.number(), keyOf(memberId))) ?? 0);
}

function keyOf(memberId: string): string {
  return keys.forgotten(createHash("sha256").update(memberId).digest("base64url"));
}
