// The commands as Discord's API describes them.

import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandSubcommandOption,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  ApplicationCommandOptionType as OptionType,
  PermissionFlagsBits,
  type RESTPostAPIApplicationCommandsJSONBody,
} from "discord-api-types/v10";
import { COMMANDS, HANDLERS } from "../../commands/index.js";
import { optionText } from "../features/puzzle/option-text.js";
import { parentOf } from "../platform/command/command.js";
import type { Option } from "../platform/input/option.js";
import type { Translated } from "../platform/language/language.js";
import { pick } from "../platform/language/language.js";
import { botText } from "./text.js";

export type Definition = RESTPostAPIApplicationCommandsJSONBody;

const LONGEST_TEXT_OPTION = 6000;

const { GuildInstall, UserInstall } = ApplicationIntegrationType;
const { Guild, BotDM, PrivateChannel } = InteractionContextType;

/** `installs` are the ways in which the application can be installed. The commands of one server name none. */
export function definitions(installs?: readonly ApplicationIntegrationType[]): Definition[] {
  const anywhere = installs && {
    integration_types: [...installs],
    contexts: installs.includes(UserInstall) ? [Guild, BotDM, PrivateChannel] : [Guild, BotDM],
  };
  const forStudents: Definition = {
    type: ApplicationCommandType.ChatInput,
    name: "hanoi",
    ...described(pick(optionText, (t) => t.hanoi)),
    ...anywhere,
    options: subcommandsOf("hanoi"),
  };
  const forTutors: Definition = {
    type: ApplicationCommandType.ChatInput,
    name: "hanoi-class",
    ...described(pick(botText, (t) => t.classDescription)),
    ...(installs && { integration_types: [GuildInstall], contexts: [Guild] }),
    default_member_permissions: `${PermissionFlagsBits.ManageMessages}`,
    options: subcommandsOf("hanoi-class"),
  };
  const onMessages = HANDLERS.flatMap(({ onMessage }) => onMessage ?? []).map(
    ({ name }): Definition => ({
      type: ApplicationCommandType.Message,
      name: name.en,
      name_localizations: inChinese(name),
      ...anywhere,
    }),
  );
  const fitsServers = (installs?.includes(GuildInstall) ?? true) && forTutors.options?.length;
  return [forStudents, ...(fitsServers ? [forTutors] : []), ...onMessages];
}

function subcommandsOf(parent: ReturnType<typeof parentOf>): APIApplicationCommandSubcommandOption[] {
  return COMMANDS.filter((command) => parentOf(command) === parent).map(({ name, description, options }) => ({
    type: OptionType.Subcommand,
    name,
    ...described(description),
    options: options.map(optionDefinition),
  }));
}

function optionDefinition(option: Option): APIApplicationCommandBasicOption {
  const common = { name: option.name, ...described(option.description), required: option.required ?? false };
  switch (option.type) {
    case "integer":
      return { ...common, type: OptionType.Integer, min_value: option.min, max_value: option.max };
    case "text": {
      const text = {
        ...common,
        type: OptionType.String,
        max_length: Math.min(option.maxLength, LONGEST_TEXT_OPTION),
      } as const;
      return option.suggest ? { ...text, autocomplete: true } : text;
    }
    case "choice": {
      const choices = Object.keys(option.labels.en).map((value) => {
        const name = pick(option.labels, (labels) =>
          labels[value] === value ? value : `${labels[value]} (${value})`,
        );
        return { value, name: name.en, name_localizations: inChinese(name) };
      });
      return { ...common, type: OptionType.String, choices };
    }
    case "flag":
      return { ...common, type: OptionType.Boolean };
    case "user":
      return { ...common, type: OptionType.User };
    case "role":
      return { ...common, type: OptionType.Role };
    case "file":
      return { ...common, type: OptionType.Attachment };
  }
}

function described(text: Translated): {
  description: string;
  description_localizations?: Record<string, string>;
} {
  return { description: text.en, description_localizations: inChinese(text) };
}

/** Discord ignores a translation that equals the default text. */
function inChinese({ en, "zh-CN": chinese }: Translated): Record<string, string> | undefined {
  return chinese === en ? undefined : { "zh-CN": chinese, "zh-TW": chinese };
}
