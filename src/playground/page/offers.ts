// What the picker offers for the line typed so far.
import { type CommandLine, SLASH, splitLine } from "../discord/command-line.js";
import type { Typed } from "../discord/option-scanner.js";
import { findUser } from "../discord/option-values.js";
import type { AutocompleteChoice } from "../discord/rules/callback.js";
import type { SlashOption } from "../discord/rules/command.js";
import { choicesOf, OPTION_TYPE, type Runnable, spellingsOf } from "../discord/runnables.js";
import type { Chat } from "./chat.js";

const MOST_MEMBERS_OFFERED = 25;

export interface Offer {
  readonly label: string;
  readonly detail?: string;
  readonly required?: boolean;
  /** The whole line, once this is chosen. */
  readonly line: string;
}

/** `suggestions` are the bot's, for the value that is being typed. */
export function offersFor(text: string, chat: Chat, suggestions: readonly AutocompleteChoice[]): Offer[] {
  if (!SLASH.test(text) || text.includes("\n")) return [];
  const line = splitLine(text, chat.runnables);
  if (!line) return commandOffers(text, chat);
  const options = optionOffers(text, line, chat);
  const value = valueBeingTyped(text, line);
  const beginsOption = options.length > 0 && /\s/.test(value?.text ?? "");
  if (!value || beginsOption) return options;
  const before = text.slice(0, text.length - value.text.length);
  const offered = value.option.autocomplete ? suggestions : knownValues(value, chat);
  return offered.map(({ name, value }) => ({ label: name, line: `${before}${value} ` }));
}

/** The option whose value the line ends in. */
export function valueBeingTyped(text: string, { typed, stray }: CommandLine): Typed | undefined {
  const last = typed.at(-1);
  return last?.isNamed && !stray && text.endsWith(last.text) ? last : undefined;
}

function commandOffers(text: string, chat: Chat): Offer[] {
  const words = text.trim().slice(1).toLowerCase().split(/\s+/);
  return chat.runnables
    .filter(({ path }) => words.every((word) => path.some((name) => name.startsWith(word))))
    .map((runnable) => {
      const label = `/${runnable.path.join(" ")}`;
      return { label, detail: describe(runnable, chat), line: `${label} ` };
    });
}

function optionOffers(text: string, { runnable }: CommandLine, chat: Chat): Offer[] {
  const begun = text.split(/\s/).at(-1) ?? "";
  const before = text.slice(0, text.length - begun.length);
  const given = splitLine(before, [runnable])?.typed.map(({ option }) => option) ?? runnable.options;
  return runnable.options
    .filter((option) => option.type !== OPTION_TYPE.attachment && !given.includes(option))
    .filter(({ name }) => name.startsWith(begun.toLowerCase()))
    .map((option) => ({
      label: option.name,
      detail: describe(option, chat),
      required: option.required,
      line: `${before}${option.name}:`,
    }));
}

function knownValues({ option, text }: Typed, chat: Chat): AutocompleteChoice[] {
  const begun = text.toLowerCase();
  if (option.type === OPTION_TYPE.user) return matchingMembers(begun.replace(/^@/, ""), chat);
  return (choicesOf(option) ?? [])
    .filter((choice) => spellingsOf(choice).some((spelling) => spelling.startsWith(begun)))
    .map(({ name, name_localizations, value }) => ({
      name: name_localizations?.[chat.profile.locale] ?? name,
      value,
    }));
}

function matchingMembers(begun: string, { members }: Chat): AutocompleteChoice[] {
  const matching = members.filter(({ name, username }) =>
    `${name} ${username}`.toLowerCase().includes(begun),
  );
  return matching.slice(0, MOST_MEMBERS_OFFERED).map((member) => {
    const { name, username } = member;
    const isNameEnough = findUser(name, members) === member && !/[:：=]/.test(name);
    return { name: `${name} (${username})`, value: `@${isNameEnough ? name : username}` };
  });
}

export function describe(
  { description, description_localizations }: Runnable | SlashOption,
  { profile }: Chat,
): string {
  return description_localizations?.[profile.locale] ?? description;
}
