import { createServer, type IncomingMessage } from "node:http";
import { WebSocketServer } from "ws";
import { serviceError } from "../platform/errors.js";
import { closeServer, listen } from "../platform/service/listen.js";
import { settingsText } from "../platform/service/text.js";
import { type Archive, lastPagePort, resumeFrom, savePagePort } from "./archive.js";
import type { LoopbackDiscord } from "./discord/loopback.js";
import { isLocalRequest } from "./local-only.js";
import { Roster } from "./roster.js";
import { serveSite } from "./site.js";
import { Visitor } from "./visitor.js";

const DEFAULT_PORT = 3883;
const MAX_TABS = 100;
const LONGEST_EVENT_BYTES = 256 * 1024;

export interface Playground {
  readonly url: string;
  readonly discord: LoopbackDiscord;
  /** Lets tabs in. Until then they wait, so that nothing is sent to a bot that is still starting. */
  open(): void;
  close(): void;
}

export function pageUrl(port: number): string {
  return `http://127.0.0.1:${port}`;
}

/** A loopback Discord with a chat page. `examples` are lines to offer at the top of the channel. */
export async function startPlayground(
  port: number | undefined,
  examples: readonly string[],
  archive: Archive,
): Promise<Playground> {
  const roster = new Roster();
  const discord = await resumeFrom(archive, roster);
  const server = createServer((request, response) => {
    serveSite(discord.files, request, response).catch(() => response.destroy());
  });
  // A browser remembers its members by the page's address.
  const wanted = port ?? lastPagePort(archive) ?? DEFAULT_PORT;
  const taken = (await listen(server, wanted)) ?? (port === undefined && (await listen(server, 0)));
  if (!taken) {
    discord.close();
    throw serviceError(settingsText, (t) => t.portBusy("PORT", wanted));
  }
  savePagePort(archive, taken);

  const visitors = new Set<Visitor>();
  let isOpen = false;
  const sockets = new WebSocketServer({
    server,
    maxPayload: LONGEST_EVENT_BYTES,
    verifyClient: ({ req }: { req: IncomingMessage }) =>
      isOpen && isLocalRequest(req) && visitors.size < MAX_TABS,
  });
  sockets.on("connection", (socket) => {
    const visitor = new Visitor(socket, discord, roster, examples);
    visitors.add(visitor);
    socket.on("close", () => visitors.delete(visitor));
  });
  for (const change of ["written", "deleted"] as const) {
    discord.messages.on(change, (message) => {
      for (const visitor of visitors) visitor.show(change, message);
    });
  }
  discord.files.on("dropped", (id) => {
    for (const visitor of visitors) visitor.showDropped(id);
  });
  discord.application.on("registered", () => {
    for (const visitor of visitors) visitor.showCommands();
  });
  roster.on("entered", () => {
    for (const visitor of visitors) visitor.showMembers();
  });

  return {
    url: pageUrl(taken),
    discord,
    open() {
      isOpen = true;
    },
    close() {
      for (const socket of sockets.clients) socket.terminate();
      closeServer(server);
      discord.close();
    },
  };
}
