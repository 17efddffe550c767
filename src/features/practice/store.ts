// How far a member has climbed, and the code that they last sent.
import * as z from "zod";
import { SOURCE_LANGUAGES, type SourceLanguage } from "../../evaluator/parse/language.js";
import { keys, LIFETIME } from "../../keys.js";
import type { Forgetter } from "../../platform/store/forgetter.js";
import type { Store } from "../../platform/store/store.js";
import { fromJson, Transaction } from "../../platform/store/transaction.js";
import { BUILT_IN_NAMES, type BuiltInName } from "../exercise/built-in-names.js";

const climbSchema = z.object({
  passed: z.array(z.enum(BUILT_IN_NAMES)),
  last: z.enum(BUILT_IN_NAMES).optional(),
  code: z.enum(SOURCE_LANGUAGES).optional(),
});

const attemptSchema = z.object({ source: z.string() });

export type Climb = z.output<typeof climbSchema>;

/** A member has one attempt for each rung and programming language. */
export interface Slot {
  readonly memberId: string;
  readonly rung: BuiltInName;
  readonly code: SourceLanguage;
}

const NOT_BEGUN: Climb = { passed: [] };

export function whereKept({ memberId, rung, code }: Slot): [key: string, field: string] {
  return [keys.attempts(memberId), `${rung}:${code}`];
}

export async function loadClimb(store: Store, memberId: string): Promise<Climb> {
  return fromJson(climbSchema, await store.get(keys.climb(memberId))) ?? NOT_BEGUN;
}

export async function loadAttempt(store: Store, slot: Slot): Promise<string | undefined> {
  return fromJson(attemptSchema, await store.hget(...whereKept(slot)))?.source;
}

/** `offered` are the rung's languages. Having to use another does not change a member's own. */
export function saveAttempt(
  store: Store,
  slot: Slot,
  source: string,
  offered: readonly string[],
): Promise<void> {
  const { memberId, rung } = slot;
  return Transaction.run(store, async (transaction) => {
    const climb = (await transaction.read(climbSchema, keys.climb(memberId))) ?? NOT_BEGUN;
    const code = climb.code && !offered.includes(climb.code) ? climb.code : slot.code;
    transaction.write("SET", keys.climb(memberId), JSON.stringify({ ...climb, last: rung, code }));
    transaction.setField(...whereKept(slot), { source }, LIFETIME.attempts);
  });
}

/** Stores nothing for a member who has been forgotten since their attempt. */
export function recordPass(store: Store, { memberId, rung }: Slot): Promise<Climb> {
  return Transaction.run(store, async (transaction) => {
    const before = await transaction.read(climbSchema, keys.climb(memberId));
    const climb = { ...before, passed: [...new Set([...(before?.passed ?? []), rung])] };
    if (before) transaction.replace(keys.climb(memberId), climb);
    return climb;
  });
}

export const forgetClimb: Forgetter = {
  member: (transaction, id) => transaction.write("DEL", keys.climb(id), keys.attempts(id)),
};
