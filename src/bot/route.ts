import type { AutocompleteInteraction, ChatInputCommandInteraction } from "discord.js";
import { COMMANDS, findHandler, HANDLERS } from "../../commands/index.js";
import type { BotRequest, BotResponse, Command, Handler } from "../platform/command/command.js";
import { parentOf } from "../platform/command/command.js";
import { tutorsOnly } from "../platform/command/tutors-only.js";
import { fromCustomId } from "../platform/discord/custom-id.js";
import { refusal } from "../platform/errors.js";
import { Input } from "../platform/input/input.js";
import { unknownControl } from "../platform/message/state.js";
import { type Answerable, fieldsOf, isOwner, targetOf, valuesOf } from "./request.js";
import { botText } from "./text.js";

export interface Route {
  readonly handler: Handler;
  respond(): BotResponse<unknown> | Promise<BotResponse<unknown>>;
}

/** Finds what an interaction is for. Discord's command permissions are only a default, so tutors' are checked here. */
export async function route(interaction: Answerable, request: BotRequest): Promise<Route> {
  const found = await find(interaction, request);
  await requireAccess(found.handler, request);
  return found;
}

async function find(interaction: Answerable, request: BotRequest): Promise<Route> {
  if (interaction.isChatInputCommand()) {
    const handler = commandOf(interaction);
    return { handler, respond: () => handler.start(new Input(valuesOf(interaction)), request) };
  }
  if (interaction.isMessageContextMenuCommand()) {
    const handler = HANDLERS.find(({ onMessage }) => onMessage?.name.en === interaction.commandName);
    const onMessage = handler?.onMessage;
    if (!onMessage) throw unknownControl();
    return { handler, respond: () => onMessage.start(targetOf(interaction), request) };
  }
  const { command, action, state } = await fromCustomId(interaction.customId, request.store);
  const handler = findHandler(command);
  const press = handler?.press;
  if (!press) throw unknownControl();
  const pressed = { action, state, fields: fieldsOf(interaction), isOwner: isOwner(interaction) };
  return { handler, respond: () => press(pressed, request) };
}

export function commandOf({
  commandName,
  options,
}: ChatInputCommandInteraction | AutocompleteInteraction): Command {
  const name = options.getSubcommand(false);
  const command = COMMANDS.find((it) => it.name === name && parentOf(it) === commandName);
  if (!command) throw unknownControl();
  return command;
}

export async function requireAccess(
  { isForTutors }: Handler,
  { serverId, access }: BotRequest,
): Promise<void> {
  if (!isForTutors) return;
  if (!serverId) throw refusal(botText, (t) => t.serversOnly);
  if (!(await access.isTutor())) throw tutorsOnly();
}
