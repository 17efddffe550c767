// An interaction's own permissions include its channel's overwrites, so the server's roles are read instead.

import { type APIInteraction, type BaseInteraction, ChannelType, GuildMember } from "discord.js";
import { loadTutorRole } from "../features/classroom/tutors/store.js";
import type { Access } from "../platform/command/command.js";
import type { Store } from "../platform/store/store.js";

/** As the gateway sent it. discord.js leaves out the roles and the channels that are not in its cache. */
export type RawInteraction = Pick<APIInteraction, "id" | "channel" | "member">;

export function accessOf(
  interaction: BaseInteraction,
  raw: RawInteraction | undefined,
  store: Store,
): Access {
  const { guildId, channelId, memberPermissions } = interaction;
  const member = memberWithRoles(interaction);
  const roleIds = raw?.member?.roles ?? [];
  // No channel can grant this one.
  const managesServer = memberPermissions?.has("ManageGuild") ?? false;
  return {
    managesServer,
    moderatesChannel: memberPermissions?.has("ManageMessages") ?? false,

    async isTutor() {
      if (managesServer || member?.permissions.has("ManageMessages")) return true;
      if (!guildId || roleIds.length === 0) return false;
      const tutorRole = await loadTutorRole(store, guildId);
      return roleIds.some((id) => id === tutorRole);
    },

    canSee(id) {
      if (id === channelId) return true;
      const channel = member?.guild.channels.cache.get(id);
      // Who is in a private thread is not told to the bot.
      const needed = channel?.type === ChannelType.PrivateThread ? "ManageThreads" : "ViewChannel";
      return (member && channel?.permissionsFor(member)?.has(["ViewChannel", needed])) ?? false;
    },
  };
}

/** None where the bot is not in the server, or has not been told its roles since an outage. */
function memberWithRoles({ member }: BaseInteraction): GuildMember | undefined {
  const isKnown = member instanceof GuildMember && member.guild.available && member.guild.roles.everyone;
  return isKnown ? member : undefined;
}
