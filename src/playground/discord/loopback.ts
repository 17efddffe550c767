import { randomBytes } from "node:crypto";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { WebSocketServer } from "ws";
import { closeServer, listen } from "../../platform/service/listen.js";
import { isLocalRequest } from "../local-only.js";
import { Application } from "./application.js";
import { APPLICATION_ID } from "./bot-user.js";
import { Channels } from "./channels.js";
import { Client } from "./client.js";
import { Faults } from "./faults.js";
import { Files } from "./files.js";
import { Gateway } from "./gateway.js";
import { Guilds } from "./guilds.js";
import { Interactions } from "./interactions.js";
import { Messages } from "./messages.js";
import { RestApi } from "./rest-api.js";
import { serveFile } from "./serve-file.js";

export interface Bounds {
  readonly messages: number;
  readonly fileBytes: number;
}

const DEFAULT_BOUNDS: Bounds = { messages: 500, fileBytes: 128 * 1024 * 1024 };
const API_PREFIX = "/api/v10";

/** Discord's servers, on loopback: a REST API and a gateway that real discord.js logs in to. */
export class LoopbackDiscord {
  readonly token: string =
    `${btoa(APPLICATION_ID).replaceAll("=", "")}.loopback.${randomBytes(24).toString("base64url")}`;
  readonly faults: Faults = new Faults();
  readonly guilds: Guilds = new Guilds();
  readonly application: Application = new Application(this.guilds);
  readonly files: Files;
  readonly channels: Channels;
  readonly messages: Messages;
  readonly interactions: Interactions;
  readonly gateway: Gateway;
  readonly api: RestApi;
  readonly client: Client;
  /** Added to the time by which deadlines are judged. */
  clockAheadMs = 0;
  port = 0;
  private readonly server = createServer((request, response) => {
    // Mostly a client that hung up in the middle of an upload.
    this.serve(request, response).catch(() => response.destroy());
  });
  private readonly sockets = new WebSocketServer({
    server: this.server,
    verifyClient: ({ req }: { req: IncomingMessage }) => isLocalRequest(req),
  });

  private constructor(bounds: Bounds) {
    const { token, faults, guilds, application } = this;
    const gatewayUrl = (): string => `ws://127.0.0.1:${this.port}`;
    this.files = new Files(() => this.origin, bounds.fileBytes);
    this.messages = new Messages(this.files, bounds.messages);
    this.interactions = new Interactions(this.messages, () => Date.now() + this.clockAheadMs);
    this.gateway = new Gateway(token, gatewayUrl, guilds);
    this.channels = new Channels(this.messages);
    const { files, messages, interactions, gateway, channels } = this;
    this.api = new RestApi({ token, gateway, interactions, channels, application, guilds, faults });
    this.client = new Client({ application, guilds, gateway, interactions, messages, channels, files });
    // It repeats the HTTP server's errors, which `listen` deals with.
    this.sockets.on("error", () => {});
    this.sockets.on("connection", (socket) => gateway.accept(socket));
    // Longer than a client keeps an idle connection, so that the two never cross.
    this.server.keepAliveTimeout = 60_000;
  }

  /** Takes any port if `port` is busy. */
  static async start(bounds: Bounds = DEFAULT_BOUNDS, port: number = 0): Promise<LoopbackDiscord> {
    const discord = new LoopbackDiscord(bounds);
    discord.port = (await listen(discord.server, port)) ?? (await listen(discord.server, 0)) ?? 0;
    return discord;
  }

  get origin(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** The settings that point a bot or a worker here. */
  get settings(): Record<string, string> {
    return { DISCORD_TOKEN: this.token, DISCORD_API_URL: `${this.origin}/api` };
  }

  close(): void {
    for (const socket of this.sockets.clients) socket.terminate();
    closeServer(this.server);
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url ?? "", this.origin);
    if (!isLocalRequest(request)) response.writeHead(403).end();
    else if (url.pathname.startsWith(API_PREFIX))
      await this.api.handle(
        decodeURIComponent(url.pathname.slice(API_PREFIX.length)),
        url.searchParams,
        request,
        response,
      );
    else serveFile(this.files, url, response);
  }
}
