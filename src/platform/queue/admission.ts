// A request is written down as it is admitted, before Discord is told anything. If the bot then dies
// without queueing it, `recover` does, so that no acknowledged request is lost.

import * as z from "zod";
import { keys, LIFETIME } from "../../keys.js";
import { LUA_NOW } from "../redis/clock.js";
import type { Store } from "../store/store.js";
import type { Envelope } from "./envelope.js";
import { openEnvelope, sealEnvelope } from "./envelope.js";
import type { Lane } from "./lanes.js";
import { LANES } from "./lanes.js";
import { QUEUE_BOUNDS, type Queues } from "./queues.js";

/** Requests in each window of `LIFETIME.rateWindow`. */
const RATES = { member: 40, server: 4000 } as const;

const BUSY_QUEUE_WAIT_MS = 10_000;
/** A living bot has queued a request by then, even in a burst. */
const ABANDONED_AFTER_MS = 6000;

export interface Applicant {
  readonly memberId: string;
  readonly serverId: string | undefined;
  readonly canBePaused: boolean;
}

export interface Ticket {
  readonly lane: Lane;
  readonly envelope: Envelope;
}

export interface Denial {
  readonly limit: "member" | "server" | "paused" | "queue" | "heavy";
  readonly seconds: number;
}

const recordSchema = z.object({ lane: z.enum(LANES), envelope: z.unknown() });

/**
 * KEYS: member's counter, server's counter, pause, waiting list, heavy turn, admitted requests.
 * ARGV: JSON of `rules`, and for a job its id and record.
 * Gives nil when admitted, else the limit and the milliseconds to wait.
 * The member is counted first, so one flooder cannot use up a server's share.
 */
const ADMIT = `${LUA_NOW}
local rules, id = cjson.decode(ARGV[1]), ARGV[2]
for index, limit in ipairs({ "member", "server" }) do
  local count = redis.call("INCR", KEYS[index])
  if count == 1 then redis.call("PEXPIRE", KEYS[index], rules.window) end
  if count > rules[limit] then return { limit, redis.call("PTTL", KEYS[index]) } end
end
if rules.canBePaused and redis.call("EXISTS", KEYS[3]) == 1 then return { "paused", 0 } end
if not id then return nil end
if redis.call("LLEN", KEYS[4]) >= rules.bound then return { "queue", rules.queueWait } end
if rules.isHeavy and not redis.call("SET", KEYS[5], id, "NX", "PX", rules.turnLife) then
  return { "heavy", redis.call("PTTL", KEYS[5]) }
end
redis.call("HSET", KEYS[6], id, string.format("%d ", now) .. ARGV[3])
redis.call("PEXPIRE", KEYS[6], rules.recordLife)
return nil`;

/** KEYS: heavy turn, admitted requests. ARGV: job's id. Deletes the record, and the turn if it is still that job's. */
const RELEASE = `
redis.call("HDEL", KEYS[2], ARGV[1])
if redis.call("GET", KEYS[1]) == ARGV[1] then redis.call("DEL", KEYS[1]) end`;

export class Admission {
  constructor(
    private readonly store: Store,
    private readonly queues: Queues,
  ) {}

  /** Checks every limit in one call, and gives the one that is reached. With no ticket, only the rates apply. */
  async admit(
    { memberId, serverId = `dm-${memberId}`, canBePaused }: Applicant,
    ticket?: Ticket,
  ): Promise<Denial | undefined> {
    const lane = ticket?.lane ?? "quick";
    const touched = [
      keys.memberRate(memberId),
      keys.serverRate(serverId),
      keys.pause(serverId, memberId),
      this.queues.lanes[lane].toKey("wait"),
      keys.heavyTurn(memberId),
      keys.admitted(),
    ];
    const rules = {
      ...RATES,
      window: LIFETIME.rateWindow,
      canBePaused,
      bound: QUEUE_BOUNDS[lane],
      queueWait: BUSY_QUEUE_WAIT_MS,
      isHeavy: lane === "heavy",
      turnLife: LIFETIME.heavyTurn,
      recordLife: LIFETIME.admitted,
    };
    const job = ticket
      ? [ticket.envelope.id, JSON.stringify({ lane, envelope: sealEnvelope(ticket.envelope) })]
      : [];
    const denial = await this.store.eval(ADMIT, touched.length, ...touched, JSON.stringify(rules), ...job);
    if (!denial) return undefined;
    const [limit, waitMs] = denial as [Denial["limit"], number];
    return { limit, seconds: Math.max(1, Math.ceil(waitMs / 1000)) };
  }

  /** The record goes only once the job is there. A job that is queued twice is safe to run twice. */
  async enqueue({ lane, envelope }: Ticket): Promise<void> {
    await this.queues.add(lane, envelope);
    await this.store.hdel(keys.admitted(), envelope.id);
  }

  /** For a request that has ended or will not go ahead: its member may make another heavy one. */
  async release({ id, memberId = "" }: Envelope): Promise<void> {
    await this.store.eval(RELEASE, 2, keys.heavyTurn(memberId), keys.admitted(), id);
  }

  /** Queues what a bot has admitted and left. */
  async recover(): Promise<void> {
    for (const stored of await this.store.hvals(keys.admitted())) {
      if (Date.now() - Number.parseInt(stored, 10) < ABANDONED_AFTER_MS) continue;
      const record = recordSchema.parse(JSON.parse(stored.slice(stored.indexOf(" "))));
      const envelope = openEnvelope(record.envelope);
      if (envelope) await this.enqueue({ lane: record.lane, envelope: { ...envelope, isUnconfirmed: true } });
    }
  }
}
