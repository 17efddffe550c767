// The worker's side of a shelf's subcommand.
import * as z from "zod";
import type { Work } from "../../../platform/command/command.js";
import { refusal } from "../../../platform/errors.js";
import { uploadSchema } from "../../../platform/input/upload.js";
import { lines, type Message } from "../../../platform/message/message.js";
import { quoteName, SHELF_LIMITS, type ShelfItem } from "./shelf.js";
import { ShelfStore } from "./store.js";
import { shelfText } from "./text.js";
import { deleteQuestion, listMessage, previewMessage, type ShelfDraft, type ShelfView } from "./view.js";

const namedSchema = z.object({ serverId: z.string(), name: z.string().default("") });

export const managingSchema = namedSchema.extend({
  kind: z.enum(["list", "show", "download", "ask", "delete"]),
  version: z.string().optional(),
  from: z.number().optional(),
});

export const shelfJobSchema = z.discriminatedUnion("kind", [
  managingSchema,
  namedSchema.extend({ kind: z.literal("upload"), file: uploadSchema, encoding: z.string().optional() }),
]);

export type ShelfJob = z.output<typeof shelfJobSchema>;

export async function runShelfJob<Item extends ShelfItem>(
  view: ShelfView<Item>,
  job: ShelfJob,
  work: Work,
): Promise<Message> {
  const { shelf } = view;
  const { serverId, name } = job;
  const { store, language } = work;
  const items = new ShelfStore(store, shelf, serverId);
  const load = async (): Promise<Item> => (await view.builtIn?.(name, language)) ?? items.load(name);
  switch (job.kind) {
    case "list":
      return listMessage(view, await items.loadAll(), language);
    case "show":
      return previewMessage(view, await load(), job.from, language);
    case "download":
      return { files: [view.file(await load(), language)] };
    case "ask":
      return deleteQuestion(shelf, await items.load(name), job.version, language);
    case "delete": {
      const { deleted, newer } = await items.delete(name, job.version);
      if (newer) return deleteQuestion(shelf, newer, job.version, language);
      const content = shelfText[language].deleted(shelf.noun[language], quoteName(name));
      return { content, files: deleted ? [view.file(deleted, language)] : [] };
    }
    case "upload": {
      const bytes = Buffer.concat(await work.download(job.file, SHELF_LIMITS.fileBytes));
      const upload = { bytes, encoding: job.encoding, name, fileName: job.file.name ?? "" };
      return shelve(view, serverId, await view.read(upload, language), work);
    }
  }
}

/** It is shown before it is stored, so that one which cannot be shown is refused. */
export async function shelve<Item extends ShelfItem>(
  view: ShelfView<Item>,
  serverId: string,
  draft: ShelfDraft<Item>,
  { store, language }: Work,
): Promise<Message> {
  const t = shelfText[language];
  // With its fields in the order in which it is read back, which its version depends on.
  const item = view.shelf.schema.parse(draft.item);
  if (!item.name) throw refusal(shelfText, (t) => t.needsName);
  const shown = await previewMessage(view, item, undefined, language);
  const old = await new ShelfStore(store, view.shelf, serverId).save(item);
  const outcome = (old ? t.replaced : t.saved)(view.shelf.noun[language], quoteName(item.name));
  return {
    ...shown,
    content: lines(outcome, draft.note, shown.content),
    files: old ? [view.file(old, language)] : [],
  };
}
