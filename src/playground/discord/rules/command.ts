import { Locale } from "discord-api-types/v10";
import * as z from "zod";
import { allDifferent, text } from "./check.js";

const COMMAND_TOTAL = 8000;

const name = z
  .string()
  .regex(/^[-_\p{L}\p{N}]{1,32}$/u)
  .refine((it) => it === it.toLowerCase(), "A name is in lower case");

const localized = (value: z.ZodString) => z.partialRecord(z.enum(Locale), value).nullish();

const named = {
  name,
  name_localizations: localized(name),
  description: text(1, 100),
  description_localizations: localized(text(1, 100)),
};

const choice = z.object({
  name: text(1, 100),
  name_localizations: localized(text(1, 100)),
  value: z.union([text(0, 100), z.number()]),
});

const option = z
  .object({
    ...named,
    type: z.int().min(3).max(11),
    required: z.boolean().optional(),
    choices: z.array(choice).max(25).optional(),
    autocomplete: z.boolean().optional(),
    min_value: z.number().min(Number.MIN_SAFE_INTEGER).optional(),
    max_value: z.number().max(Number.MAX_SAFE_INTEGER).optional(),
    max_length: z.int().min(1).max(6000).optional(),
  })
  .refine((it) => !(it.autocomplete && it.choices), "Choices and autocomplete exclude each other");

function level<Item extends { name: string; required?: boolean }>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .array(item)
    .max(25)
    .refine((items) => allDifferent(items.map((it) => it.name)), "Names must differ")
    .refine(
      (items) => items.every((it, index) => !it.required || index === 0 || items[index - 1]?.required),
      "Required options come first",
    );
}

const subcommand = z.object({ ...named, type: z.literal(1), options: level(option).optional() });

const reach = {
  default_member_permissions: z.string().regex(/^\d+$/).nullish(),
  integration_types: z.array(z.literal([0, 1])).optional(),
  contexts: z.array(z.literal([0, 1, 2])).nullish(),
};

const slashCommand = z
  .object({
    ...named,
    ...reach,
    type: z.literal(1).default(1),
    options: z.union([level(subcommand), level(option)]).optional(),
  })
  .refine((it) => commandLength(it) <= COMMAND_TOTAL, `A command may hold ${COMMAND_TOTAL} characters`);

const messageCommand = z.object({
  ...reach,
  type: z.literal(3),
  name: text(1, 32),
  name_localizations: localized(text(1, 32)),
  description: z.literal("").optional(),
  options: z.never().optional(),
});

export const commandList = z
  .array(z.union([slashCommand, messageCommand]))
  .refine((all) => all.filter(({ type }) => type === 1).length <= 100, "At most 100 slash commands")
  .refine((all) => all.filter(({ type }) => type === 3).length <= 15, "At most 15 message commands")
  .refine((all) => allDifferent(all.map((it) => `${it.type} ${it.name}`)), "Names must differ");

export type SlashCommand = z.output<typeof slashCommand>;
export type MessageCommand = z.output<typeof messageCommand>;
export type AppCommand = SlashCommand | MessageCommand;
export type SlashOption = z.output<typeof option>;

interface Sized {
  name: string;
  name_localizations?: Record<string, string> | null;
  description?: string;
  description_localizations?: Record<string, string> | null;
  value?: string | number;
  options?: Sized[];
  choices?: Sized[];
}

/** Of each text, only the longest translation counts. */
function commandLength(part: Sized): number {
  const longest = (base = "", translations?: Record<string, string> | null): number =>
    Math.max(base.length, ...Object.values(translations ?? {}).map((it) => it.length));
  const own =
    longest(part.name, part.name_localizations) +
    longest(part.description, part.description_localizations) +
    `${part.value ?? ""}`.length;
  return [...(part.options ?? []), ...(part.choices ?? [])].reduce(
    (sum, child) => sum + commandLength(child),
    own,
  );
}
