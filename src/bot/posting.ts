import {
  type APIInteraction,
  ApplicationIntegrationType,
  type BaseInteraction,
  ChannelType,
  InteractionContextType,
  Routes,
} from "discord.js";
import { obstacleBehind } from "../platform/discord/failure.js";
import { inviteLinks } from "../platform/discord/invite.js";
import { postingText } from "../platform/discord/posting-text.js";
import type { Translated } from "../platform/language/language.js";
import { pick } from "../platform/language/language.js";
import { within } from "../platform/service/timing.js";

type RawChannel = APIInteraction["channel"];

const ASK_WITHIN_MS = 1500;

const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

export function isThread(channel: RawChannel): boolean {
  return channel !== undefined && THREADS.includes(channel.type);
}

/** Why the bot cannot post a message of its own where this interaction was made. */
export async function findPostingObstacle(
  interaction: BaseInteraction,
  channel: RawChannel,
): Promise<Translated | undefined> {
  const obstacle = obstacleInPayload(interaction, channel);
  if (obstacle || channel?.type !== ChannelType.PrivateThread) return obstacle;
  // Only Discord knows whether the bot is in the thread. If it does not say in time, the post itself will tell.
  const asking = interaction.client.rest
    .get(Routes.channel(channel.id))
    .then(() => undefined, obstacleBehind);
  return within(ASK_WITHIN_MS, asking, undefined);
}

function obstacleInPayload(interaction: BaseInteraction, channel: RawChannel): Translated | undefined {
  const { guildId, appPermissions, applicationId, authorizingIntegrationOwners, client } = interaction;
  const invite = (): string => inviteLinks(applicationId).server;
  const isInstalled = guildId
    ? authorizingIntegrationOwners[ApplicationIntegrationType.GuildInstall] !== undefined
    : interaction.context === InteractionContextType.BotDM;
  if (!isInstalled) return pick(postingText, (t) => t.onlyOnAccount(invite()));
  if (!guildId) return undefined;

  const send = isThread(channel) ? "SendMessagesInThreads" : "SendMessages";
  const needed = ["ViewChannel", send, "EmbedLinks", "AttachFiles"] as const;
  const missing = needed.filter((permission) => !appPermissions?.has(permission));
  if (missing.length > 0) {
    // The gateway tells of every server that the bot is a member of.
    const isMember = client.guilds.cache.has(guildId) || !missing.includes("ViewChannel");
    return pick(postingText, (t) =>
      isMember ? t.needs(missing.map((name) => t.permissions[name])) : t.noBotUser(invite()),
    );
  }
  const isLocked = channel && "thread_metadata" in channel && channel.thread_metadata?.locked;
  return isLocked && !appPermissions?.has("ManageThreads")
    ? pick(postingText, (t) => t.lockedThread)
    : undefined;
}
