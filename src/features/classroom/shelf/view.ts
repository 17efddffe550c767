import type { Language } from "../../../platform/language/language.js";
import {
  type Attachment,
  type Button,
  type ButtonMaker,
  buttonMaker,
  COLOURS,
  type Embed,
  fitting,
  lines,
  MESSAGE_CHARACTERS,
  type Message,
} from "../../../platform/message/message.js";
import { quoteName, type Shelf, type ShelfItem, versionOf } from "./shelf.js";
import { shelfText } from "./text.js";

/** Of Discord's 4,096 for one embed. */
const LIST_CHARACTERS = 3500;

/** What differs between shelves, when they are read and shown. */
export interface ShelfView<Item extends ShelfItem> {
  readonly shelf: Shelf<Item>;
  /** Its preview is a heavy job. */
  readonly isSlow?: boolean;
  /** The `delete` option asks no question. */
  readonly deletesAsTyped?: boolean;
  read(upload: ShelfUpload, language: Language): ShelfDraft<Item> | Promise<ShelfDraft<Item>>;
  /** One that every server has. */
  builtIn?(name: string, language: Language): Promise<Item | undefined>;
  /** What stands round the list of names. */
  frame(language: Language): { title: string; howTo: string; rows: Button[][] };
  /** Beside its name in the list. */
  size?(item: Item): number;
  /** One that uploads as the same item. */
  file(item: Item, language: Language): Attachment;
  /** Its first page, or a later one that begins at a question or case. `next` is the first that did not fit. */
  preview(item: Item, from: number | undefined, language: Language): ShelfPreview | Promise<ShelfPreview>;
}

export interface ShelfUpload {
  readonly bytes: Uint8Array;
  readonly encoding: string | undefined;
  /** Empty unless the tutor typed one. */
  readonly name: string;
  readonly fileName: string;
}

export interface ShelfDraft<Item> {
  readonly item: Item;
  /** What the tutor should know of how it was read. */
  readonly note?: string;
}

export interface ShelfPreview extends Pick<Message, "content" | "embeds"> {
  readonly buttons?: readonly Button[];
  readonly isBuiltIn?: boolean;
  readonly next: number | undefined;
}

export function itemButtons({ command }: Shelf<ShelfItem>, item: ShelfItem, from?: number): ButtonMaker {
  return buttonMaker({ command, state: [encodeURIComponent(item.name), versionOf(item), from].join("/") });
}

export function readItemState(state: string): { name: string; version?: string; from?: number } {
  const [name = "", version, from] = state.split("/");
  return { name: decodeURIComponent(name), version, from: from ? Number(from) : undefined };
}

export function listMessage<Item extends ShelfItem>(
  view: ShelfView<Item>,
  items: readonly Item[],
  language: Language,
): Message {
  const { title, howTo, rows } = view.frame(language);
  const listed = items.map((item) => quoteName(item.name) + (view.size ? ` · ${view.size(item)}` : ""));
  const description = lines(
    ...listed,
    items.length === 0 && shelfText[language].none(view.shelf.noun[language]),
    "",
    howTo,
  );
  return { embeds: [{ title, color: COLOURS.info, description }], rows };
}

export async function previewMessage<Item extends ShelfItem>(
  view: ShelfView<Item>,
  item: Item,
  from: number | undefined,
  language: Language,
): Promise<Message> {
  const t = shelfText[language];
  const { content, embeds, next, buttons = [], isBuiltIn } = await view.preview(item, from, language);
  const button = itemButtons(view.shelf, item, next);
  const row = [
    ...(next === undefined ? [] : [button("show", t.more, { style: "primary" })]),
    ...buttons,
    button("download", t.download),
    ...(isBuiltIn ? [] : [button("ask", t.delete, { style: "danger" })]),
  ];
  return { content, embeds, rows: [row] };
}

/** `meant` is the version that the tutor was looking at. */
export function deleteQuestion(
  shelf: Shelf<ShelfItem>,
  item: ShelfItem,
  meant: string | undefined,
  language: Language,
): Message {
  const t = shelfText[language];
  const button = itemButtons(shelf, item);
  const isNewer = meant !== undefined && meant !== versionOf(item);
  return {
    content: lines(t.ask(shelf.noun[language], quoteName(item.name)), isNewer && t.isNewer),
    rows: [[button("delete", t.confirm, { style: "danger" })]],
  };
}

/** Adds a list of the entries from `from` on, as far as they fit below `above`. */
export function pageOf(
  above: readonly Embed[],
  title: string,
  entries: readonly string[],
  from: number = 0,
): Pick<ShelfPreview, "embeds" | "next"> {
  const room = Math.min(LIST_CHARACTERS, MESSAGE_CHARACTERS - JSON.stringify(above).length);
  const shown = fitting(entries.slice(from), room);
  const end = from + shown.length;
  const list = { title, color: COLOURS.good, description: lines(...shown) };
  return { embeds: end > from ? [...above, list] : above, next: end < entries.length ? end : undefined };
}

export function fileNameOf({ name }: ShelfItem, extension: string): string {
  return `${name.replace(/[/\\:*?"<>|]/g, "-")}.${extension}`;
}
