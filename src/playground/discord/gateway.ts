import { randomUUID } from "node:crypto";
import { GatewayCloseCodes, GatewayIntentBits, GatewayOpcodes } from "discord-api-types/v10";
import type { WebSocket } from "ws";
import { APPLICATION_ID, BOT_USER } from "./bot-user.js";
import type { Guilds } from "./guilds.js";

const HEARTBEAT_INTERVAL_MS = 41_250;
const REPLAYABLE_EVENTS = 1000;
const PRIVILEGED_INTENTS =
  GatewayIntentBits.GuildMembers | GatewayIntentBits.GuildPresences | GatewayIntentBits.MessageContent;

interface Session {
  readonly id: string;
  readonly shard: readonly [id: number, count: number];
  socket: WebSocket;
  sequence: number;
  readonly recent: { readonly sequence: number; readonly frame: string }[];
}

interface GatewayFrame {
  readonly op: GatewayOpcodes;
  readonly d: {
    token?: string;
    intents?: number;
    shard?: [number, number];
    session_id?: string;
    seq?: number;
  };
}

/** The gateway: identify, heartbeat, resume with replay, and one session a shard. */
export class Gateway {
  /** Discord resets the token of a bot that logs in 1,000 times in a day. */
  logins = 0;
  loginsLeft = 1000;
  resetAfterMs = 0;
  /** A close code with which to turn every login away. */
  refuseLogins: number | undefined;
  resumes = 0;
  private readonly sessions = new Map<string, Session>();

  constructor(
    private readonly token: string,
    private readonly url: () => string,
    private readonly guilds: Guilds,
  ) {
    guilds.on("event", (guildId, name, data) => this.dispatch(guildId, name, data));
  }

  /** The answer to `GET /gateway/bot`. */
  info(): object {
    const session_start_limit = {
      total: 1000,
      remaining: this.loginsLeft,
      reset_after: this.resetAfterMs,
      max_concurrency: 16,
    };
    return { url: this.url(), shards: 1, session_start_limit };
  }

  accept(socket: WebSocket): void {
    socket.on("error", () => socket.terminate());
    socket.on("message", (data) => {
      try {
        this.receive(socket, JSON.parse(`${data}`));
      } catch {
        socket.close(GatewayCloseCodes.DecodeError);
      }
    });
    socket.send(
      JSON.stringify({ op: GatewayOpcodes.Hello, d: { heartbeat_interval: HEARTBEAT_INTERVAL_MS } }),
    );
  }

  dispatch(guildId: string | null, event: string, data: object): void {
    for (const session of this.sessions.values()) if (owns(session, guildId)) send(session, event, data);
  }

  /** Closes every connection. With the default code, a client resumes. */
  drop(code: number = GatewayCloseCodes.UnknownError): void {
    for (const { socket } of this.sessions.values()) socket.close(code);
  }

  private receive(socket: WebSocket, { op, d }: GatewayFrame): void {
    if (op === GatewayOpcodes.Heartbeat) socket.send(JSON.stringify({ op: GatewayOpcodes.HeartbeatAck }));
    else if (op !== GatewayOpcodes.Identify && op !== GatewayOpcodes.Resume) return;
    else if (d.token?.replace(/^Bot /, "") !== this.token)
      socket.close(GatewayCloseCodes.AuthenticationFailed);
    else if (op === GatewayOpcodes.Resume) this.resume(socket, d);
    else if ((d.intents ?? 0) & PRIVILEGED_INTENTS) socket.close(GatewayCloseCodes.DisallowedIntents);
    else this.identify(socket, d.shard ?? [0, 1]);
  }

  private identify(socket: WebSocket, shard: Session["shard"]): void {
    this.logins++;
    if (this.refuseLogins) {
      socket.close(this.refuseLogins);
      return;
    }
    const session: Session = { id: randomUUID(), shard, socket, sequence: 0, recent: [] };
    this.sessions.set(shard.join("/"), session);
    const guildIds = this.guilds.ids().filter((id) => owns(session, id));
    send(session, "READY", {
      v: 10,
      user: BOT_USER,
      guilds: guildIds.map((id) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url(),
      shard,
      application: { id: APPLICATION_ID, flags: 0 },
    });
    for (const id of guildIds) send(session, "GUILD_CREATE", this.guilds.apiGuild(id));
  }

  private resume(socket: WebSocket, { session_id, seq = 0 }: GatewayFrame["d"]): void {
    const session = [...this.sessions.values()].find(({ id }) => id === session_id);
    if (!session) {
      socket.send(JSON.stringify({ op: GatewayOpcodes.InvalidSession, d: false }));
      return;
    }
    session.socket = socket;
    for (const { sequence, frame } of session.recent) if (sequence > seq) socket.send(frame);
    send(session, "RESUMED", {});
    this.resumes++;
  }
}

/** Direct messages go to shard 0. */
function owns({ shard: [id, count] }: Session, guildId: string | null): boolean {
  return Number((BigInt(guildId ?? 0) >> 22n) % BigInt(count)) === id;
}

function send(session: Session, event: string, data: object): void {
  const sequence = ++session.sequence;
  const frame = JSON.stringify({ op: GatewayOpcodes.Dispatch, t: event, s: sequence, d: data });
  if (session.recent.push({ sequence, frame }) > REPLAYABLE_EVENTS) session.recent.shift();
  if (session.socket.readyState === session.socket.OPEN) session.socket.send(frame);
}
