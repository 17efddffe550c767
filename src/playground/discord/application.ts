import { EventEmitter } from "node:events";
import { ApplicationIntegrationType, InteractionContextType } from "discord-api-types/v10";
import { ApiError } from "./api-error.js";
import { APPLICATION_ID, BOT_USER } from "./bot-user.js";
import type { Guilds } from "./guilds.js";
import type { Person } from "./person.js";
import { checked } from "./rules/check.js";
import { type AppCommand, commandList } from "./rules/command.js";

const EVERYWHERE = "";

/** The app as the Developer Portal shows it, and its registered commands. */
export class Application extends EventEmitter<{ registered: [] }> {
  /** A new app can be installed in servers only. */
  installTypes: ApplicationIntegrationType[] = [ApplicationIntegrationType.GuildInstall];
  /** The scopes of its Default Install Settings. */
  installScopes: string[] = ["applications.commands"];
  /** While there is one, the gateway gets no interactions. */
  interactionsEndpointUrl: string | null = null;
  private readonly commandsByGuild = new Map<string, AppCommand[]>();

  constructor(private readonly guilds: Guilds) {
    super();
  }

  info(): object {
    const install_params = { scopes: this.installScopes, permissions: "0" };
    const configs = this.installTypes.map((type) => [type, { oauth2_install_params: install_params }]);
    return {
      id: APPLICATION_ID,
      name: BOT_USER.username,
      bot: BOT_USER,
      integration_types_config: Object.fromEntries(configs),
      interactions_endpoint_url: this.interactionsEndpointUrl,
      install_params,
    };
  }

  /** Replaces a server's commands, or with no server the global ones. */
  register(json: unknown, guildId: string = EVERYWHERE): void {
    this.requireAccess(guildId);
    const commands = checked(commandList, json);
    const asked = commands.flatMap((command) => command.integration_types ?? []);
    if (asked.some((type) => !this.installTypes.includes(type)))
      throw new ApiError("invalidForm", "The application does not support this installation context");
    this.commandsByGuild.set(guildId, commands);
    this.emit("registered");
  }

  /** A server's commands, or the global ones, with what Discord fills in and without what it drops. */
  fetch(guildId: string = EVERYWHERE, withTranslations: boolean = true): object[] {
    this.requireAccess(guildId);
    const filledIn = (this.commandsByGuild.get(guildId) ?? []).map(
      ({ integration_types = this.installTypes, contexts = null, ...command }) => ({
        id: APPLICATION_ID,
        application_id: APPLICATION_ID,
        version: "1",
        description: "",
        default_member_permissions: null,
        nsfw: false,
        ...command,
        ...(guildId ? { guild_id: guildId } : { integration_types, contexts, dm_permission: true }),
      }),
    );
    const kept = function (this: Record<string, unknown>, field: string, value: unknown): unknown {
      if (field.endsWith("_localizations"))
        return withTranslations ? differing(value, this[field.replace("_localizations", "")]) : undefined;
      const isEmptyList = field === "options" && (value as unknown[] | undefined)?.length === 0;
      return isEmptyList || (field === "required" && !value) ? undefined : value;
    };
    return JSON.parse(JSON.stringify(filledIn, kept));
  }

  commandsIn(guildId: string | null): AppCommand[] {
    const lists = guildId ? [guildId, EVERYWHERE] : [EVERYWHERE];
    return lists.flatMap((list) => this.commandsByGuild.get(list) ?? []);
  }

  /** The commands that the person's Discord shows them. */
  commandsFor(person: Person): AppCommand[] {
    return this.commandsIn(person.guildId).filter(
      (command) => person.seesAllCommands || isShown(command, person, this.guilds),
    );
  }

  private requireAccess(guildId: string): void {
    if (guildId && !this.guilds.has(guildId)) throw new ApiError("missingAccess");
  }
}

/** Discord ignores a translation that equals the default text. */
function differing(translations: unknown, text: unknown): object | null {
  const entries = Object.entries(translations ?? {}).filter(([, translation]) => translation !== text);
  return entries.length > 0 ? Object.fromEntries(entries) : null;
}

function isShown(
  { contexts, default_member_permissions }: AppCommand,
  person: Person,
  guilds: Guilds,
): boolean {
  if (!person.guildId) return contexts?.some((context) => context !== InteractionContextType.Guild) ?? true;
  if (!default_member_permissions) return true;
  const needed = BigInt(default_member_permissions);
  // "0" leaves only administrators.
  return needed !== 0n && (guilds.permissionsIn(person.guildId).of(person) & needed) === needed;
}
