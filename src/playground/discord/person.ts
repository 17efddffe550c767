import { PermissionFlagsBits } from "discord-api-types/v10";

export const GUILD_ID = "1200000000000000001";
export const CHANNEL_ID = "1200000000000000002";

const { ViewChannel, SendMessages, SendMessagesInThreads, EmbedLinks, AttachFiles } = PermissionFlagsBits;

export const POSTING_PERMISSIONS: bigint = ViewChannel | SendMessages | EmbedLinks | AttachFiles;
export const THREAD_POSTING_PERMISSIONS: bigint =
  ViewChannel | SendMessagesInThreads | EmbedLinks | AttachFiles;

export const DEFAULT_FILE_BYTES = 10 * 1024 * 1024;

/** Someone at a keyboard, and where they are. */
export interface Person {
  readonly id: string;
  readonly name: string;
  readonly username?: string;
  readonly locale: string;
  /** Has the role Moderator, with Manage Messages across the server. */
  readonly moderator?: boolean;
  /** The ids of their other roles. */
  readonly roles?: readonly string[];
  /** The server has overridden the commands' default permissions for them. */
  readonly seesAllCommands?: boolean;
  /** Null in a direct message. */
  readonly guildId: string | null;
  readonly channelId: string;
  /** The channel is a thread, which the gateway never tells the bot of. */
  readonly thread?: "public" | "private";
  /** The app is on their account only, so the bot is not in the channel. */
  readonly userInstallOnly?: boolean;
  /** The app was added to the server without the `bot` scope. */
  readonly withoutBot?: boolean;
  readonly botPermissions?: bigint;
  readonly fileBytes?: number;
}

/** What others see of a person. */
export interface PublicPerson {
  readonly id: string;
  readonly name: string;
  readonly username: string;
}

export function userOf({ id, name, username = `user${id.slice(-6)}` }: Person): PublicPerson {
  return { id, name, username };
}

export function apiUser({ id, name, username }: PublicPerson): object {
  return { id, username, global_name: name, discriminator: "0", avatar: null };
}

/** What the app may do in the person's channel. */
export function appPermissionsOf({ withoutBot, botPermissions }: Person): bigint {
  if (withoutBot) return EmbedLinks | AttachFiles;
  return botPermissions ?? POSTING_PERMISSIONS | THREAD_POSTING_PERMISSIONS;
}

/** The fields of an interaction that say who is asking. */
export function callerFields(person: Person, member: object): object {
  const { id, guildId, userInstallOnly } = person;
  const user = apiUser(userOf(person));
  const directContext = userInstallOnly ? 2 : 1;
  return {
    ...(guildId ? { guild_id: guildId, guild_locale: "en-US", member: { ...member, user } } : { user }),
    locale: person.locale,
    context: guildId ? 0 : directContext,
    authorizing_integration_owners: userInstallOnly ? { 1: id } : { 0: guildId ?? "0" },
    app_permissions: `${appPermissionsOf(person)}`,
    attachment_size_limit: person.fileBytes ?? DEFAULT_FILE_BYTES,
    entitlements: [],
  };
}
