import type { APIEmbed } from "discord-api-types/v10";

export type Embed = APIEmbed;

export interface Attachment {
  readonly name: string;
  /** In a Blob, a piece that repeats is held only once. */
  readonly data: Buffer | Blob;
  /** Alt text. */
  readonly description?: string;
}

/** What a button or a form tells the bot when it is used. */
export interface Control {
  readonly command: string;
  readonly action: string;
  readonly state: string;
}

export interface Button {
  readonly label: string;
  readonly control: Control;
  readonly style?: "primary" | "secondary" | "success" | "danger";
  readonly disabled?: boolean;
}

/** A whole message: sending it replaces all that the message held before. */
export interface Message {
  readonly content?: string;
  readonly embeds?: readonly Embed[];
  readonly rows?: readonly (readonly Button[])[];
  /** `keep` leaves the files that the message already has. */
  readonly files?: readonly Attachment[] | "keep";
}

/** What is counted on, of the 6,000 that Discord allows all the embeds of a message. */
export const MESSAGE_CHARACTERS = 5800;
export const FIELD_CHARACTERS = 4000;
/** Discord cuts a longer paste without a word, and may then trim the indentation at the cut. */
export const MOST_TRIMMED = 40;

export function fillsField(text: string): boolean {
  return text.length >= FIELD_CHARACTERS - MOST_TRIMMED;
}

export interface FormField {
  readonly name: string;
  readonly label: string;
  readonly kind: "line" | "paragraph" | "file";
  readonly hint?: string;
  /** What it holds when the form opens. */
  readonly value?: string | undefined;
  readonly optional?: boolean;
  readonly maxLength?: number;
}

export interface Form {
  readonly title: string;
  readonly control: Control;
  readonly fields: readonly FormField[];
}

export const COLOURS = { info: 0x56b4e9, good: 0x009e73, warning: 0xe69f00, bad: 0xd55e00 } as const;

export type ButtonMaker = (
  action: string,
  label: string,
  look?: Pick<Button, "style" | "disabled">,
) => Button;

/** For the buttons of one message, which differ in their action and not in their state. */
export function buttonMaker(owner: Omit<Control, "action">): ButtonMaker {
  return (action, label, look) => ({ label, control: { ...owner, action }, ...look });
}

export function codeBlock(text: string, language: string = ""): string {
  return `\`\`\`${language}\n${text}\n\`\`\``;
}

/** Joins lines, leaving out those that do not apply. */
export function lines(...candidates: (string | false | undefined)[]): string {
  return candidates.filter((line) => typeof line === "string").join("\n");
}

/** The first lines, as many as have room once they are joined. */
export function fitting(all: readonly string[], characters: number): string[] {
  let room = characters;
  return all.filter(({ length }) => {
    room -= length + 1;
    return room >= 0;
  });
}

export function imageOf(picture: Attachment | undefined): Pick<Embed, "image"> {
  return picture ? { image: { url: `attachment://${picture.name}` } } : {};
}

export function illustrated(embed: Embed, picture: Attachment | undefined): Message {
  return { embeds: [{ ...embed, ...imageOf(picture) }], files: picture ? [picture] : [] };
}

export function textFile(name: string, text: string): Attachment {
  return { name, data: Buffer.from(`${text}\n`) };
}

/** Discord shows this as "in 20 seconds", in each reader's language, and counts it down. */
export function relativeTime(ms: number): string {
  return `<t:${Math.floor(ms / 1000)}:R>`;
}

export function inRows<T>(items: readonly T[], perRow: number): T[][] {
  const rows = Math.ceil(items.length / perRow);
  return Array.from({ length: rows }, (_, row) => items.slice(row * perRow, (row + 1) * perRow));
}

/** A share from 0 to 1 as a bar of text. */
export function bar(share: number): string {
  const filled = Math.round(8 * share);
  return "▰".repeat(filled) + "▱".repeat(8 - filled);
}
