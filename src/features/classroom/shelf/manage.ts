// Listing, showing, saving, downloading and deleting, for any shelf.
import { z } from "zod";
import type { BotResponse, Press, Work } from "../../../platform/command/command.js";
import { lines, type Message } from "../../../platform/message/message.js";
import { unknownControl } from "../../../platform/message/state.js";
import { laneFor } from "../../puzzle/lane.js";
import { quoteName, type ShelfItem } from "./shelf.js";
import { ShelfStore } from "./store.js";
import { shelfText } from "./text.js";
import { deleteQuestion, listMessage, previewMessage, readItemState, type ShelfView } from "./view.js";

export const shelfJobSchema = z.object({
  kind: z.enum(["list", "show", "download", "ask", "delete"]),
  serverId: z.string(),
  name: z.string().default(""),
  version: z.string().optional(),
  from: z.number().optional(),
});

export type ShelfJob = z.output<typeof shelfJobSchema>;

export function queueShelfJob(
  view: ShelfView<ShelfItem>,
  job: ShelfJob,
): Extract<BotResponse<ShelfJob>, { kind: "job" }> {
  const lane = laneFor({ isAlwaysSlow: job.kind === "show" && view.isSlow });
  return { kind: "job", job, into: "private", lane, makesRoom: true };
}

/** The question is a new message, where a double click does not reach the button that deletes. */
export function pressShelf(
  view: ShelfView<ShelfItem>,
  { action, state }: Press,
  serverId: string,
): BotResponse<ShelfJob> {
  const job = shelfJobSchema.safeParse({ kind: action, serverId, ...readItemState(state) }).data;
  if (!job) throw unknownControl();
  const queued = queueShelfJob(view, job);
  return job.kind === "delete" ? { ...queued, into: "same" } : queued;
}

export async function runShelfJob<Item extends ShelfItem>(
  view: ShelfView<Item>,
  { kind, serverId, name, version, from }: ShelfJob,
  { store, language }: Pick<Work, "store" | "language">,
): Promise<Message> {
  const { shelf } = view;
  const items = new ShelfStore(store, shelf, serverId);
  switch (kind) {
    case "list":
      return listMessage(view, await items.loadAll(), language);
    case "show":
      return previewMessage(view, await items.load(name), from, language);
    case "download":
      return { files: [view.file(await items.load(name), language)] };
    case "ask":
      return deleteQuestion(shelf, await items.load(name), version, language);
    case "delete": {
      const { deleted, newer } = await items.delete(name, version);
      if (newer) return deleteQuestion(shelf, newer, version, language);
      const content = shelfText[language].deleted(shelf.noun[language], quoteName(name));
      return { content, files: deleted ? [view.file(deleted, language)] : [] };
    }
  }
}

/** It is shown before it is stored, so that one which cannot be shown is refused. `note` goes under the first line. */
export async function shelve<Item extends ShelfItem>(
  view: ShelfView<Item>,
  { serverId, draft, note }: { serverId: string; draft: Item; note?: string },
  { store, language }: Pick<Work, "store" | "language">,
): Promise<Message> {
  const t = shelfText[language];
  // With its fields in the order in which it is read back, which its version depends on.
  const item = view.shelf.schema.parse(draft);
  const shown = await previewMessage(view, item, undefined, language);
  const old = await new ShelfStore(store, view.shelf, serverId).save(item);
  const outcome = (old ? t.replaced : t.saved)(view.shelf.noun[language], quoteName(item.name));
  return {
    ...shown,
    content: lines(outcome, note, shown.content),
    files: old ? [view.file(old, language)] : [],
  };
}
