// Reads discord.js's interactions into the plain values that commands see.

import {
  type Attachment,
  type AutocompleteInteraction,
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  type CommandInteractionOption,
  ComponentType,
  type User as DiscordUser,
  GuildMember,
  type MessageContextMenuCommandInteraction,
  type ModalSubmitInteraction,
} from "discord.js";
import type { BotRequest, TargetMessage } from "../platform/command/command.js";
import { type ReplyAddress, TOKEN_LIFE_MS } from "../platform/discord/delivery.js";
import { Input } from "../platform/input/input.js";
import type { InputValue, User } from "../platform/input/option.js";
import type { Upload } from "../platform/input/upload.js";
import { languageOf } from "../platform/language/language.js";
import type { Store } from "../platform/store/store.js";
import { accessOf, type RawInteraction } from "./access.js";
import { findPostingObstacle, isThread } from "./posting.js";

export type Answerable =
  | ChatInputCommandInteraction
  | MessageContextMenuCommandInteraction
  | ButtonInteraction
  | ModalSubmitInteraction;

const DEFAULT_FILE_BYTES = 10 * 1024 * 1024;

export function requestOf(
  interaction: Answerable | AutocompleteInteraction,
  store: Store,
  raw: RawInteraction | undefined,
): BotRequest {
  const { member, user } = interaction;
  return {
    id: interaction.id,
    receivedAt: interaction.createdTimestamp,
    language: languageOf(interaction.locale),
    member: userOf(user, member),
    access: accessOf(interaction, raw, store),
    serverId: interaction.guildId ?? undefined,
    channelId: interaction.channelId ?? "",
    isInThread: isThread(raw?.channel),
    findPostingObstacle: () => findPostingObstacle(interaction, raw?.channel),
    fileBytes: BigInt(interaction.attachmentSizeLimit ?? DEFAULT_FILE_BYTES),
    store,
  };
}

export function valuesOf(
  interaction: ChatInputCommandInteraction | AutocompleteInteraction,
): Record<string, InputValue> {
  const options = interaction.options.data[0]?.options ?? [];
  const read = ({ value, attachment, user, member }: CommandInteractionOption): InputValue =>
    user ? userOf(user, member) : attachment ? uploadOf(attachment) : value;
  return Object.fromEntries(options.map((option) => [option.name, read(option)]));
}

export function targetOf({ targetMessage }: MessageContextMenuCommandInteraction): TargetMessage {
  // A forwarded message has only a snapshot of the original.
  const parts = [targetMessage, ...targetMessage.messageSnapshots.values()];
  return {
    content: parts
      .map(({ content }) => content)
      .join("\n")
      .trim(),
    files: parts.flatMap(({ attachments }) => attachments.map(uploadOf)),
  };
}

/** A field that was left empty counts as not given. */
export function fieldsOf(interaction: ButtonInteraction | ModalSubmitInteraction): Input<string> {
  const values: Record<string, InputValue> = {};
  for (const [name, field] of interaction.isModalSubmit() ? interaction.fields.fields : []) {
    if (field.type === ComponentType.TextInput) values[name] = field.value || undefined;
    if (field.type === ComponentType.FileUpload) values[name] = field.attachments?.map(uploadOf)[0];
  }
  return new Input(values);
}

export function isOwner({ message, user }: ButtonInteraction | ModalSubmitInteraction): boolean {
  return (message?.interactionMetadata?.user.id ?? user.id) === user.id;
}

export function addressOf(
  { applicationId, token, createdTimestamp }: Answerable,
  inPlace: boolean,
): ReplyAddress {
  return {
    applicationId,
    token,
    expiresAt: createdTimestamp + TOKEN_LIFE_MS,
    inPlace,
    admittedAt: Date.now(),
  };
}

function userOf(user: DiscordUser, member: GuildMember | { nick?: string | null } | null | undefined): User {
  const nickname = member instanceof GuildMember ? member.nickname : member?.nick;
  return { id: user.id, name: nickname ?? user.displayName, username: user.username };
}

/** Where Discord strips characters from a file's name, `title` has them, without the extension. */
function uploadOf({ url, size, name, title }: Attachment): Upload {
  return { url, size, name: title ? title + (/\.\w+$/.exec(name)?.[0] ?? "") : name };
}
