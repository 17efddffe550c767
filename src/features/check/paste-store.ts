// What a member sent to be checked, kept for the buttons under the answer.
import { createHash } from "node:crypto";
import * as z from "zod";
import { keys, LIFETIME } from "../../keys.js";
import { type Refusal, refusal } from "../../platform/errors.js";
import type { Forgetter } from "../../platform/store/forgetter.js";
import type { Store } from "../../platform/store/store.js";
import { fromJson } from "../../platform/store/transaction.js";
import { checkText } from "./text.js";

const MOST_PASTES = 10;
const ID_CHARACTERS = 12;

const pasteSchema = z.object({ text: z.string(), expiresAt: z.number() });

/**
 * KEYS: the member's pastes. ARGV: id, paste, now, lifetime, most pastes.
 * Adds the paste, then drops those that have expired and the oldest of any too many.
 */
const KEEP = `
redis.call("HSET", KEYS[1], ARGV[1], ARGV[2])
redis.call("PEXPIRE", KEYS[1], ARGV[4])
local others = {}
for _, id in ipairs(redis.call("HKEYS", KEYS[1])) do
  local expiresAt = tonumber(string.match(redis.call("HGET", KEYS[1], id), "%d+"))
  if id ~= ARGV[1] then table.insert(others, { id = id, expiresAt = expiresAt }) end
end
table.sort(others, function(one, other) return one.expiresAt > other.expiresAt end)
for rank, paste in ipairs(others) do
  if rank >= tonumber(ARGV[5]) or paste.expiresAt <= tonumber(ARGV[3]) then redis.call("HDEL", KEYS[1], paste.id) end
end`;

/** Gives a short id, the same for the same text. */
export async function keepPaste(store: Store, memberId: string, text: string): Promise<string> {
  const id = createHash("sha256").update(text).digest("base64url").slice(0, ID_CHARACTERS);
  const now = Date.now();
  // The script reads the first number in a paste as its expiry.
  const paste = JSON.stringify({ expiresAt: now + LIFETIME.buttonState, text });
  await store.eval(KEEP, 1, keys.pastes(memberId), id, paste, now, LIFETIME.buttonState, MOST_PASTES);
  return id;
}

export async function readPaste(store: Store, memberId: string, id: string): Promise<string | undefined> {
  const paste = fromJson(pasteSchema, await store.hget(keys.pastes(memberId), id));
  return paste && paste.expiresAt > Date.now() ? paste.text : undefined;
}

/** For a button whose paste cannot be read. */
export function pasteGone(): Refusal {
  return refusal(checkText, (t) => t.pasteGone(MOST_PASTES));
}

export const forgetPastes: Forgetter = {
  member: (transaction, id) => transaction.write("DEL", keys.pastes(id)),
};
