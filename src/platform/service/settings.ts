import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parse } from "dotenv";
import envPaths from "env-paths";
import * as z from "zod";
import { refusal } from "../errors.js";
import { decodeText } from "../input/encoding.js";
import type { Choose } from "../language/language.js";
import { settingsText } from "./text.js";

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"];

export interface Settings {
  readonly discordToken: string | undefined;
  readonly guildId: string | undefined;
  readonly discordApiUrl: string;
  readonly shard: { readonly id: number; readonly count: number } | undefined;
  readonly redisUrl: string | undefined;
  readonly dataDir: string;
  readonly port: number | undefined;
  readonly metricsPort: number | undefined;
  readonly metricsHost: string;
  readonly logLevel: string;
  /** How long a heavy job may compute. */
  readonly jobSeconds: number;
}

export type Environment = Readonly<Record<string, string | undefined>>;

export const USER_FOLDERS: ReturnType<typeof envPaths> = envPaths("hanoi-bot", { suffix: "" });

/** The environment, with `.env` filling in what it does not set. */
export function loadEnvironment(file: string = ".env"): Environment {
  try {
    return { ...parse(decodeText(readFileSync(file))), ...process.env };
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    // A Python project's virtual environment is often a folder named .env.
    if (code === "ENOENT" || code === "EISDIR") return process.env;
    throw refusal(settingsText, (t) => t.unreadable(code));
  }
}

type SettingFix = Choose<(typeof settingsText)["en"]>;

const MAX_SHARDS = 4096;

/** What to tell the operator about each schema's faults. */
const FIXES = z.registry<{ fix: SettingFix }>();

/** An empty value counts as unset. */
function setting<Schema extends z.ZodType>(
  schema: Schema,
  fix?: SettingFix,
): z.ZodType<z.output<Schema> | undefined> {
  const optional = z.preprocess((value: string = "") => unquoted(value) || undefined, schema.optional());
  if (fix) FIXES.add(optional, { fix });
  return optional;
}

function integer(min: number, max: number): z.ZodType<number | undefined> {
  const digits = z.string().regex(/^\d+$/).transform(Number);
  return setting(digits.pipe(z.number().min(min).max(max)), (t) => t.integer(min, max));
}

const ENVIRONMENT = z.object({
  DISCORD_TOKEN: setting(z.string().regex(/^(bot\s+)?[!-~]+$/i), (t) => t.token),
  DISCORD_GUILD_ID: setting(z.string().regex(/^\d{17,20}$/), (t) => t.guildId),
  DISCORD_API_URL: setting(z.url({ protocol: /^https?$/ }), (t) => t.apiUrl),
  DISCORD_SHARD_ID: integer(0, MAX_SHARDS - 1),
  DISCORD_SHARD_COUNT: integer(1, MAX_SHARDS),
  REDIS_URL: setting(z.url({ protocol: /^(rediss?|unix)$/ }), (t) => t.redisUrl),
  HANOI_DATA_DIR: setting(z.string()),
  HANOI_JOB_SECONDS: setting(z.coerce.number().min(0.1).max(100), (t) => t.seconds),
  PORT: integer(0, 65_535),
  METRICS_PORT: integer(1, 65_535),
  METRICS_HOST: setting(z.string()),
  LOG_LEVEL: setting(z.string().toLowerCase().pipe(z.enum(LOG_LEVELS)), (t) => t.oneOf(LOG_LEVELS)),
});

type SettingName = keyof typeof ENVIRONMENT.shape;

/** Checks every setting and reports all faults together. Values are never echoed: they may be secrets. */
export function readSettings(environment: Environment): Settings {
  const { data, error } = ENVIRONMENT.safeParse(environment);
  const invalid = new Set(error?.issues.map(({ path }) => path[0] as SettingName));
  const faults = [...[...invalid].map((name) => faultOf(name)), ...shardFaults(environment)];
  if (!data || faults.length > 0)
    throw refusal(settingsText, (t, language) => faults.map((fault) => fault(t, language)).join("\n"));

  const { DISCORD_SHARD_ID: id, DISCORD_SHARD_COUNT: count } = data;
  return {
    discordToken: data.DISCORD_TOKEN?.replace(/^bot\s+/i, ""),
    guildId: data.DISCORD_GUILD_ID,
    discordApiUrl: data.DISCORD_API_URL?.replace(/(\/v\d+)?\/*$/, "") ?? "https://discord.com/api",
    shard: id === undefined || count === undefined ? undefined : { id, count },
    redisUrl: data.REDIS_URL,
    dataDir: resolve(data.HANOI_DATA_DIR ?? USER_FOLDERS.data),
    port: data.PORT,
    metricsPort: data.METRICS_PORT,
    metricsHost: data.METRICS_HOST ?? "127.0.0.1",
    logLevel: data.LOG_LEVEL ?? "info",
    jobSeconds: data.HANOI_JOB_SECONDS ?? 20,
  };
}

function faultOf(
  name: SettingName,
  fix: SettingFix | undefined = FIXES.get(ENVIRONMENT.shape[name])?.fix,
): SettingFix {
  return (t, language) => t.invalid(name, fix?.(t, language) ?? "");
}

function shardFaults(environment: Environment): SettingFix[] {
  const { data } = ENVIRONMENT.pick({ DISCORD_SHARD_ID: true, DISCORD_SHARD_COUNT: true }).safeParse(
    environment,
  );
  const { DISCORD_SHARD_ID: id, DISCORD_SHARD_COUNT: count } = data ?? {};
  if (id === undefined || count === undefined) return id === count ? [] : [(t) => t.shards];
  return id < count ? [] : [faultOf("DISCORD_SHARD_ID", (t) => t.integer(0, count - 1))];
}

/** Docker's --env-file and Windows's `set` keep quotes in the value, and editors curl them. */
function unquoted(value: string): string {
  return value
    .trim()
    .replace(/^["'“‘](.*)["'”’]$/s, "$1")
    .trim();
}
