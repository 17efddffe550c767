import { parse } from "node:path";
import { ApplicationCommandOptionType, ApplicationCommandType, InteractionType } from "discord-api-types/v10";
import type { Application } from "./application.js";
import { APPLICATION_ID } from "./bot-user.js";
import type { Channels } from "./channels.js";
import { splitLine } from "./command-line.js";
import type { FileInfo, Files } from "./files.js";
import type { Gateway } from "./gateway.js";
import type { Guilds } from "./guilds.js";
import type { Exchange, Interactions } from "./interactions.js";
import { apiMessage, type ChatMessage, type Messages } from "./messages.js";
import { type LineFault, type OptionValue, readLine } from "./option-values.js";
import { apiRole, type Role } from "./permissions.js";
import { apiUser, callerFields, type Person, userOf } from "./person.js";
import type { SlashOption } from "./rules/command.js";
import { OPTION_TYPE, type Runnable, runnablesOf } from "./runnables.js";

interface ClientParts {
  readonly application: Application;
  readonly guilds: Guilds;
  readonly gateway: Gateway;
  readonly interactions: Interactions;
  readonly messages: Messages;
  readonly channels: Channels;
  readonly files: Files;
}

type Strings = Readonly<Record<string, string>>;

/** What a person's Discord app does: it turns typing and clicking into interactions. */
export class Client {
  /** Backdates new interactions' ids, to bring the bot near the end of their tokens' life. */
  backdateMs = 0;

  constructor(private readonly parts: ClientParts) {}

  /** `files` gives the ids of uploads, by the name of their option. `others` are those whom a user option can name. */
  command(
    person: Person,
    text: string,
    files: Strings = {},
    others: readonly Person[] = [],
  ): Exchange | LineFault {
    const line = readLine(text, this.runnablesFor(person), { files, users: others.map(userOf) });
    if ("kind" in line) return line;
    const { runnable, values } = line;
    const roles = this.pickRoles(person, values);
    if ("kind" in roles) return roles;
    const options = [...values].map(([option, value]) => optionData(option, value));
    const named = others.filter(({ id }) => [...values.values()].includes(id));
    const resolved = {
      ...this.resolved(Object.values(files)),
      ...this.resolvedPeople(named),
      roles: Object.fromEntries(roles.map((role) => [role.id, apiRole(role)])),
    };
    const data = { ...commandData(runnable, options), resolved };
    return this.send(
      { type: InteractionType.ApplicationCommand, person, command: runnable.path.join(" ") },
      data,
    );
  }

  /** Uses an entry of the message's Apps menu. */
  messageCommand(person: Person, name: string, message: ChatMessage): Exchange | LineFault {
    const type = ApplicationCommandType.Message;
    if (!this.parts.application.commandsFor(person).some((it) => it.type === type && it.name === name))
      return { kind: "unknown-command", name };
    const resolved = { messages: { [message.id]: apiMessage(message) } };
    const data = { id: APPLICATION_ID, type, name, target_id: message.id, resolved };
    return this.send({ type: InteractionType.ApplicationCommand, person, command: name }, data);
  }

  /** Asks for suggestions for the last option on the line. */
  autocomplete(person: Person, text: string): Exchange | undefined {
    const line = splitLine(text, this.runnablesFor(person));
    const focused = line?.typed.at(-1);
    if (!line || !focused?.option.autocomplete) return undefined;
    const options = line.typed.map((it) => ({
      ...optionData(it.option, it.text),
      focused: it === focused || undefined,
    }));
    return this.send(
      { type: InteractionType.ApplicationCommandAutocomplete, person },
      commandData(line.runnable, options),
    );
  }

  click(person: Person, message: ChatMessage, customId: string): Exchange {
    const data = { custom_id: customId, component_type: 2 };
    return this.send({ type: InteractionType.MessageComponent, person, sourceId: message.id }, data, message);
  }

  /** Sends in the modal that `opened` showed. A file field's value is an upload's id. */
  submit(opened: Pick<Exchange, "person" | "sourceId" | "modal">, values: Strings): Exchange {
    const { person, sourceId, modal } = opened;
    if (!modal) throw new Error("That interaction opened no modal");
    const components = modal.components.map(({ type, component: { type: inner, custom_id } }, index) => {
      const value = values[custom_id] ?? "";
      const answer = inner === 4 ? { value } : { values: value ? [value] : [] };
      return { type, id: 2 * index + 1, component: { type: inner, id: 2 * index + 2, custom_id, ...answer } };
    });
    const data = { custom_id: modal.custom_id, components, resolved: this.resolved(Object.values(values)) };
    return this.send(
      { type: InteractionType.ModalSubmit, person, sourceId },
      data,
      this.parts.messages.get(sourceId),
    );
  }

  private runnablesFor(person: Person): Runnable[] {
    return runnablesOf(this.parts.application.commandsFor(person));
  }

  private resolved(ids: readonly string[]): object {
    const files = ids.flatMap((id) => this.parts.files.get(id)?.info ?? []);
    return { attachments: Object.fromEntries(files.map((file) => [file.id, asUploaded(file)])) };
  }

  private resolvedPeople(people: readonly Person[]): object {
    return {
      users: Object.fromEntries(people.map((person) => [person.id, apiUser(userOf(person))])),
      members: Object.fromEntries(people.map((person) => [person.id, this.parts.guilds.apiMember(person)])),
    };
  }

  /** Puts each role's id in place of its typed name or mention. */
  private pickRoles({ guildId }: Person, values: Map<SlashOption, OptionValue>): Role[] | LineFault {
    const { roles } = this.parts.guilds.permissionsIn(guildId ?? "");
    const picked: Role[] = [];
    for (const [option, typed] of values) {
      if (option.type !== ApplicationCommandOptionType.Role) continue;
      const role = roles.find(({ id, name }) => [`<@&${id}>`, name, `@${name}`].includes(`${typed}`));
      if (!role)
        return { kind: "choice", name: option.name, allowed: roles.map(({ name }) => name).join(", ") };
      values.set(option, role.id);
      picked.push(role);
    }
    return picked;
  }

  private send(start: Parameters<Interactions["open"]>[0], data: object, message?: ChatMessage): Exchange {
    const { interactions, channels, gateway, application, guilds } = this.parts;
    const exchange = interactions.open(start, this.backdateMs);
    const { id, token, type, person } = exchange;
    if (application.interactionsEndpointUrl) return exchange;
    guilds.learnFrom(person);
    gateway.dispatch(person.guildId, "INTERACTION_CREATE", {
      id,
      token,
      type,
      data,
      version: 1,
      application_id: APPLICATION_ID,
      message: message && apiMessage(message),
      channel_id: person.channelId,
      channel: channels.learnFrom(person),
      ...callerFields(person, guilds.apiMember(person)),
    });
    return exchange;
  }
}

/** Discord may keep only the ASCII of a name, and then gives the whole of it, less its extension, as the title. */
function asUploaded(file: FileInfo): object {
  const filename = file.filename.replace(/[^ -~]/g, "");
  return filename === file.filename ? file : { ...file, filename, title: parse(file.filename).name };
}

function optionData({ name, type }: SlashOption, value: OptionValue): object {
  return { name, type, value };
}

function commandData(runnable: Runnable, options: object[]): object {
  const [name, subcommand] = runnable.path;
  return {
    id: APPLICATION_ID,
    type: 1,
    name,
    options: subcommand ? [{ type: OPTION_TYPE.subcommand, name: subcommand, options }] : options,
  };
}
