// A server's roles and its channels' overwrites, and what they leave a member.
import { OverwriteType, PermissionFlagsBits } from "discord-api-types/v10";
import { CHANNEL_ID, type Person, POSTING_PERMISSIONS, THREAD_POSTING_PERMISSIONS } from "./person.js";
import { snowflake } from "./snowflake.js";

const { Administrator, ManageMessages } = PermissionFlagsBits;
const ALL_PERMISSIONS = Object.values(PermissionFlagsBits).reduce((all, bit) => all | bit);

export interface Role {
  readonly id: string;
  readonly name: string;
  readonly permissions: bigint;
}

export interface Overwrite {
  /** A role's or a member's. */
  readonly id: string;
  readonly allow?: bigint;
  readonly deny?: bigint;
}

const MODERATOR: Role = { id: snowflake(), name: "Moderator", permissions: ManageMessages };

export function roleIdsOf({ moderator, roles = [] }: Person): string[] {
  return moderator ? [MODERATOR.id, ...roles] : [...roles];
}

export class Permissions {
  readonly roles: Role[];
  /** By channel id. */
  readonly overwrites: Map<string, readonly Overwrite[]> = new Map();

  constructor(private readonly guildId: string) {
    const permissions = POSTING_PERMISSIONS | THREAD_POSTING_PERMISSIONS;
    this.roles = [{ id: guildId, name: "@everyone", permissions }, MODERATOR];
  }

  /** In the person's channel. Overwrites apply in Discord's order: @everyone's, all the roles' at once, the member's. */
  of(person: Person): bigint {
    const roleIds = roleIdsOf(person);
    const held = this.roles.filter(({ id }) => id === this.guildId || roleIds.includes(id));
    let permissions = held.reduce((all, role) => all | role.permissions, 0n);
    if (permissions & Administrator) return ALL_PERMISSIONS;
    const overwrites = this.overwrites.get(person.thread ? CHANNEL_ID : person.channelId) ?? [];
    for (const ids of [[this.guildId], roleIds, [person.id]]) {
      const matching = overwrites.filter(({ id }) => ids.includes(id));
      for (const { deny = 0n } of matching) permissions &= ~deny;
      for (const { allow = 0n } of matching) permissions |= allow;
    }
    return permissions;
  }

  apiOverwrites(channelId: string): object[] {
    return (this.overwrites.get(channelId) ?? []).map(({ id, allow = 0n, deny = 0n }) => {
      const type = this.roles.some((role) => role.id === id) ? OverwriteType.Role : OverwriteType.Member;
      return { id, type, allow: `${allow}`, deny: `${deny}` };
    });
  }
}

export function apiRole({ id, name, permissions }: Role): object {
  return { id, name, permissions: `${permissions}`, position: 0, flags: 0 };
}
