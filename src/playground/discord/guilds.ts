import { EventEmitter } from "node:events";
import { apiRole, type Overwrite, Permissions, roleIdsOf } from "./permissions.js";
import { CHANNEL_ID, GUILD_ID, type Person } from "./person.js";
import { snowflake } from "./snowflake.js";

const PAGE_SIZE = 200;

/** Servers, and which of them the bot is a member of. */
export class Guilds extends EventEmitter<{ event: [guildId: string, name: string, data: object] }> {
  private readonly members = new Set([GUILD_ID]);
  private readonly unavailable = new Set<string>();
  private readonly removed = new Set<string>();
  private readonly permissions = new Map<string, Permissions>();

  constructor() {
    super();
    this.setChannel(GUILD_ID, CHANNEL_ID, []);
  }

  has(id: string): boolean {
    return this.members.has(id);
  }

  ids(): string[] {
    return [...this.members].sort((a, b) => Number(BigInt(a) - BigInt(b)));
  }

  /** The bot is added to the server, or the server is back from an outage. */
  add(id: string): void {
    this.members.add(id);
    this.unavailable.delete(id);
    this.emit("event", id, "GUILD_CREATE", this.apiGuild(id));
  }

  remove(id: string): void {
    this.members.delete(id);
    this.removed.add(id);
    this.emit("event", id, "GUILD_DELETE", { id });
  }

  beginOutage(id: string): void {
    this.unavailable.add(id);
    this.emit("event", id, "GUILD_DELETE", this.apiGuild(id));
  }

  /** A server needs no setting up: the bot hears of it before its roles first matter. */
  learnFrom(person: Person): void {
    const { guildId: id, withoutBot, userInstallOnly } = person;
    if (!id || withoutBot || userInstallOnly || this.has(id) || this.removed.has(id)) return;
    if (roleIdsOf(person).length > 0) this.add(id);
  }

  /** Gives its id. */
  addRole(guildId: string, name: string, permissions: bigint = 0n): string {
    const role = { id: snowflake(), name, permissions };
    this.permissionsIn(guildId).roles.push(role);
    if (this.has(guildId))
      this.emit("event", guildId, "GUILD_ROLE_CREATE", { guild_id: guildId, role: apiRole(role) });
    return role.id;
  }

  setChannel(guildId: string, id: string, overwrites: readonly Overwrite[]): void {
    const channels = this.permissionsIn(guildId).overwrites;
    const event = channels.has(id) ? "CHANNEL_UPDATE" : "CHANNEL_CREATE";
    channels.set(id, overwrites);
    if (this.has(guildId)) this.emit("event", guildId, event, this.apiChannel(guildId, id));
  }

  permissionsIn(guildId: string): Permissions {
    const permissions = this.permissions.get(guildId) ?? new Permissions(guildId);
    this.permissions.set(guildId, permissions);
    return permissions;
  }

  /** As an interaction holds it: without their user, and with their permissions in its channel. */
  apiMember(person: Person): object {
    const permissions = `${this.permissionsIn(person.guildId ?? "").of(person)}`;
    return {
      nick: null,
      roles: roleIdsOf(person),
      flags: 0,
      joined_at: new Date(0).toISOString(),
      permissions,
    };
  }

  apiGuild(id: string): object {
    if (this.unavailable.has(id)) return { id, unavailable: true };
    const { roles, overwrites } = this.permissionsIn(id);
    const channels = [...overwrites.keys()].map((channelId) => this.apiChannel(id, channelId));
    return { id, name: "Playground", unavailable: false, channels, roles: roles.map(apiRole), members: [] };
  }

  /** One page of `GET /users/@me/guilds`. */
  page(query: URLSearchParams): object[] {
    const after = BigInt(query.get("after") ?? 0);
    const size = Math.min(Number(query.get("limit") ?? PAGE_SIZE), PAGE_SIZE);
    const later = this.ids().filter((id) => BigInt(id) > after);
    return later.slice(0, size).map((id) => ({ id, name: "Playground" }));
  }

  private apiChannel(guildId: string, id: string): object {
    const permission_overwrites = this.permissionsIn(guildId).apiOverwrites(id);
    return { id, type: 0, name: "hanoi", guild_id: guildId, permission_overwrites };
  }
}
