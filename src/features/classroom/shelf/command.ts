// The bot's side of a shelf's subcommand.
import type { BotRequest, Press } from "../../../platform/command/command.js";
import { refusal } from "../../../platform/errors.js";
import { readEncoding } from "../../../platform/input/encoding.js";
import { ENCODING } from "../../../platform/input/encoding-option.js";
import type { Input } from "../../../platform/input/input.js";
import type { FileOption, FlagOption, TextOption } from "../../../platform/input/option.js";
import { pick, type Translated } from "../../../platform/language/language.js";
import { knownJob, type Queued, queued, serverOf } from "../request.js";
import { managingSchema, type ShelfJob } from "./jobs.js";
import { itemName, SHELF_LIMITS, type ShelfItem, versionOf } from "./shelf.js";
import { ShelfStore } from "./store.js";
import { shelfText } from "./text.js";
import { readItemState, type ShelfView } from "./view.js";

type ShelfOptions = readonly [FileOption<"file">, TextOption<"name">, FlagOption<"delete">, typeof ENCODING];

export function shelfOptions(words: Translated<Record<"file" | "name" | "delete", string>>): ShelfOptions {
  return [
    { type: "file", name: "file", description: pick(words, (t) => t.file) },
    {
      type: "text",
      name: "name",
      description: pick(words, (t) => t.name),
      maxLength: SHELF_LIMITS.name,
      suggest: "stored",
    },
    { type: "flag", name: "delete", description: pick(words, (t) => t.delete) },
    ENCODING,
  ];
}

export async function startShelf(
  view: ShelfView<ShelfItem>,
  [FILE, NAME, DELETE]: ShelfOptions,
  input: Input<ShelfOptions[number]["name"]>,
  request: BotRequest,
): Promise<Queued<ShelfJob>> {
  const serverId = serverOf(request);
  const file = input.file(FILE);
  const name = itemName(input.text(NAME) ?? "");
  if (input.flag(DELETE)) {
    if (file) throw refusal(shelfText, (t) => t.fileAndDelete);
    if (!name) throw refusal(shelfText, (t) => t.needsName);
    const item = await new ShelfStore(request.store, view.shelf, serverId).load(name);
    const kind = view.deletesAsTyped ? "delete" : "ask";
    return shelving(view, { kind, serverId, name: item.name, version: versionOf(item) });
  }
  if (!file) return shelving(view, { kind: name ? "show" : "list", serverId, name });
  if (file.size > SHELF_LIMITS.fileBytes)
    throw refusal(shelfText, (t) => t.tooBig(SHELF_LIMITS.fileBytes / 2 ** 20));
  return shelving(view, { kind: "upload", serverId, name, file, encoding: readEncoding(input) });
}

/** The question is a new message, where a double click does not reach the button that deletes. */
export function pressShelf(
  view: ShelfView<ShelfItem>,
  { action, state }: Press,
  request: BotRequest,
): Queued<ShelfJob> {
  const job = knownJob(managingSchema, {
    kind: action,
    serverId: serverOf(request),
    ...readItemState(state),
  });
  return { ...shelving(view, job), into: job.kind === "delete" ? "same" : "private" };
}

function shelving({ isSlow }: ShelfView<ShelfItem>, job: ShelfJob): Queued<ShelfJob> {
  const isAlwaysSlow = isSlow && (job.kind === "show" || job.kind === "upload");
  const cost = { isAlwaysSlow, bytesToRead: job.kind === "upload" ? job.file.size : 0 };
  return { ...queued(job, "private", cost), makesRoom: !isAlwaysSlow && job.kind !== "upload" };
}
