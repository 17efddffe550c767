import type { ZodType } from "zod";
import type { Store } from "./store.js";

type Word = string | number;

/**
 * ARGV[1] is JSON: `reads`, each a command with the value that it gave (false for none), `rooms` and `writes`.
 * Runs the writes and gives 1 if every read still gives its value and every hash still has room. Else it gives 0 and changes nothing.
 */
const COMMIT = `
local change = cjson.decode(ARGV[1])
for _, read in ipairs(change.reads) do
  if redis.call(unpack(read.command)) ~= read.value then return 0 end
end
for _, room in ipairs(change.rooms) do
  if redis.call("HLEN", room.key) >= room.most then return 0 end
end
for _, write in ipairs(change.writes) do redis.call(unpack(write)) end
return 1`;

const MAX_CONFLICTS = 100;

/** Reads, and writes that happen all at once, and only if nothing that was read has changed. */
export class Transaction {
  private readonly reads: { command: string[]; value: string | number | false }[] = [];
  private readonly rooms: { key: string; most: number }[] = [];
  private readonly writes: string[][] = [];

  /** What is read straight from `store` is not checked again at the commit. */
  private constructor(readonly store: Store) {}

  /** Runs `change` again whenever someone else got in first, so it must do nothing but read and write. */
  static async run<T>(store: Store, change: (transaction: Transaction) => Promise<T>): Promise<T> {
    for (let conflicts = 0; conflicts < MAX_CONFLICTS; conflicts++) {
      const transaction = new Transaction(store);
      const result = await change(transaction);
      const { reads, rooms, writes } = transaction;
      if (writes.length === 0 || (await store.eval(COMMIT, 0, JSON.stringify({ reads, rooms, writes }))))
        return result;
    }
    throw new Error("A transaction kept conflicting");
  }

  /** The JSON in a key, or in a field of a hash. */
  async read<T>(schema: ZodType<T>, key: string, field?: string): Promise<T | undefined> {
    const [name, ...args] = field === undefined ? (["GET", key] as const) : (["HGET", key, field] as const);
    const value = (await this.store.call(name, ...args)) as string | null;
    this.reads.push({ command: [name, ...args], value: value ?? false });
    return fromJson(schema, value);
  }

  /** The names of a hash's fields. The transaction starts again if their number changes. */
  async fields(key: string): Promise<string[]> {
    const fields = await this.store.hkeys(key);
    this.reads.push({ command: ["HLEN", key], value: fields.length });
    return fields;
  }

  /** Whether a hash has fewer than `most` fields. Others may add theirs meanwhile, for as long as that stays true. */
  async hasRoom(key: string, most: number): Promise<boolean> {
    const hasRoom = (await this.store.hlen(key)) < most;
    if (hasRoom) this.rooms.push({ key, most });
    return hasRoom;
  }

  /** Lets it commit when Redis is full, where a script that begins by deleting may go on to write. */
  makesRoom(): void {
    this.writes.unshift(["DEL", ""]);
  }

  write(...command: Word[]): void {
    // Redis's JSON reader refuses half a surrogate pair.
    this.writes.push(command.map((word) => `${word}`.toWellFormed()));
  }

  set(key: string, value: unknown, lifetimeMs: number): void {
    this.write("SET", key, JSON.stringify(value), "PX", lifetimeMs);
  }

  /** Keeps the key's expiry. */
  replace(key: string, value: unknown): void {
    this.write("SET", key, JSON.stringify(value), "XX", "KEEPTTL");
  }

  /** Without a lifetime, the hash is kept for good. */
  setField(key: string, field: Word, value: unknown, lifetimeMs?: number): void {
    this.write("HSET", key, field, JSON.stringify(value));
    if (lifetimeMs) this.write("PEXPIRE", key, lifetimeMs);
  }
}

export function fromJson<T>(schema: ZodType<T>, json: string | null | undefined): T | undefined {
  return json ? schema.parse(JSON.parse(json)) : undefined;
}

/** A hash whose values are JSON. */
export async function readHash<T>(store: Store, schema: ZodType<T>, key: string): Promise<Map<string, T>> {
  return new Map(parsedFields(schema, await store.hgetall(key)));
}

/** Each is parsed when it is reached. */
export function* parsedFields<T>(schema: ZodType<T>, hash: Record<string, string>): Generator<[string, T]> {
  for (const [field, json] of Object.entries(hash)) yield [field, schema.parse(JSON.parse(json))];
}
