// Keeps the playground's channel on disk, so that it outlives a restart as Discord's would.
import { join } from "node:path";
import type { FileInfo } from "./discord/files.js";
import type { Exchange } from "./discord/interactions.js";
import { LoopbackDiscord } from "./discord/loopback.js";
import type { ChatMessage } from "./discord/messages.js";
import type { Person } from "./discord/person.js";
import { timeOf } from "./discord/snowflake.js";
import type { Roster } from "./roster.js";
import { Shelf } from "./shelf.js";

/** For a file that no message shows, such as a command's. */
const UPLOAD_LIFE_MS = 24 * 60 * 60_000;

export interface Archive {
  readonly folder: string;
  /** Told of whatever could not be saved or read back. */
  readonly onTrouble: (error: Error) => void;
}

/** Starts a loopback Discord with what the archive holds, and saves every change from then on. */
export async function resumeFrom({ folder, onTrouble }: Archive, roster: Roster): Promise<LoopbackDiscord> {
  const shelf = (name: string): Shelf => new Shelf(join(folder, name), onTrouble);
  const discord = await startOnLastPort(shelf("port"));
  const messageShelf = shelf("messages");
  const saved = messageShelf.records<ChatMessage>();
  keepFiles(shelf("files"), shelf("contents"), saved, discord);
  keepMessages(messageShelf, saved, discord);
  keepInteractions(shelf("interactions"), discord);
  keepMembers(shelf("members"), roster);
  return discord;
}

export function lastPagePort({ folder, onTrouble }: Archive): number | undefined {
  return new Shelf(join(folder, "page"), onTrouble).records<{ port: number }>()[0]?.port;
}

export function savePagePort({ folder, onTrouble }: Archive, port: number): void {
  new Shelf(join(folder, "page"), onTrouble).put("0", { port });
}

/** The bot keeps links to uploads, and those hold the port. */
async function startOnLastPort(shelf: Shelf): Promise<LoopbackDiscord> {
  const [last] = shelf.records<{ port: number }>();
  const discord = await LoopbackDiscord.start(undefined, last?.port);
  shelf.put("0", { port: discord.port });
  return discord;
}

function keepFiles(
  shelf: Shelf,
  contents: Shelf,
  messages: readonly ChatMessage[],
  { files }: LoopbackDiscord,
): void {
  files.on("deleted", (id) => {
    shelf.delete(id);
    contents.delete(id);
  });
  const shown = new Set(messages.flatMap(({ attachments }) => attachments.map(({ id }) => id)));
  for (const info of shelf.records<FileInfo>()) {
    const isWanted = shown.has(info.id) || Date.now() - timeOf(info.id) < UPLOAD_LIFE_MS;
    const data = isWanted && contents.read(info.id);
    if (data) files.restore(info, data);
    else files.delete(info.id);
  }
  files.on("added", (info, data) => {
    shelf.put(info.id, info);
    contents.put(info.id, data);
  });
}

function keepMessages(
  shelf: Shelf,
  saved: readonly ChatMessage[],
  { messages, files }: LoopbackDiscord,
): void {
  messages.on("deleted", ({ id }) => shelf.delete(id));
  for (const message of saved) {
    const attachments = message.attachments.map((info) => files.get(info.id)?.info ?? info);
    messages.save({ ...message, attachments });
  }
  messages.on("written", (message) => shelf.put(message.id, message));
}

/** A job needs its interaction's token in order to answer, also where it has given a receipt already. */
function keepInteractions(shelf: Shelf, { interactions }: LoopbackDiscord): void {
  const kept = new Set(shelf.records<Exchange>().map((exchange) => interactions.keep(exchange)));
  const dropExpired = (): void => {
    for (const oldest of kept) {
      if (!interactions.hasExpired(oldest)) break;
      kept.delete(oldest);
      shelf.delete(oldest.id);
    }
  };
  dropExpired();
  interactions.on("changed", (exchange) => {
    if (!exchange.originalId || kept.has(exchange)) return;
    dropExpired();
    kept.add(exchange);
    shelf.put(exchange.id, exchange);
  });
}

function keepMembers(shelf: Shelf, roster: Roster): void {
  roster.on("dropped", (id) => shelf.delete(id));
  for (const person of shelf.records<Person>()) roster.enter(person);
  roster.on("entered", (person) => shelf.put(person.id, person));
}
