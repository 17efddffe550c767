import type { AutocompleteInteraction } from "discord.js";
import type { BotRequest, Suggestion } from "../platform/command/command.js";
import { Refusal } from "../platform/errors.js";
import { isRedisTrouble } from "../platform/redis/connect.js";
import { valuesOf } from "./request.js";
import { commandOf, requireAccess } from "./route.js";

const MOST_SUGGESTIONS = 25;
const LONGEST_SUGGESTION = 100;

/** What to offer for the option that is being typed. */
export async function suggestions(
  interaction: AutocompleteInteraction,
  request: BotRequest,
): Promise<Suggestion[]> {
  try {
    const offers = await offersFor(interaction, request);
    const shortened = (name: string): string => name.slice(0, LONGEST_SUGGESTION).toWellFormed();
    return offers.slice(0, MOST_SUGGESTIONS).map(({ name, value }) => ({ name: shortened(name), value }));
  } catch (error) {
    // The command itself will say what is wrong.
    if (error instanceof Refusal || isRedisTrouble(error, request.store)) return [];
    throw error;
  }
}

async function offersFor(interaction: AutocompleteInteraction, request: BotRequest): Promise<Suggestion[]> {
  const command = commandOf(interaction);
  await requireAccess(command, request);
  const focused = interaction.options.getFocused(true);
  const option = command.options.find(({ name }) => name === focused.name);
  const typed = focused.value.trim();
  if (option?.type !== "text" || typed.length > LONGEST_SUGGESTION) return [];

  const wanted = typed.toLowerCase();
  if (option.suggest === "stored") {
    const stored = (await command.lookUp?.(option.name, request)) ?? [];
    return stored.filter(({ name }) => name.toLowerCase().includes(wanted));
  }
  const matching = (option.suggest?.(valuesOf(interaction)) ?? []).filter((it) =>
    it.toLowerCase().startsWith(wanted),
  );
  return (matching.length > 0 ? matching : [typed].filter(Boolean)).map((value) => ({ name: value, value }));
}
