// Checks the options of a typed line, as Discord's own app does before it sends a command.
import { halfWidth } from "../../platform/input/whole-number.js";
import { type CommandLine, SLASH, splitLine } from "./command-line.js";
import { nearest } from "./nearest.js";
import type { PublicPerson } from "./person.js";
import type { SlashOption } from "./rules/command.js";
import { choicesOf, findChoice, LONGEST_TEXT, OPTION_TYPE, type Runnable } from "./runnables.js";

export type OptionValue = string | number | boolean;

export interface LineFault {
  readonly kind:
    | "unknown-command"
    | "misspelt"
    | "stray"
    | "unjoined"
    | "empty"
    | "required"
    | "number"
    | "range"
    | "too-small"
    | "choice"
    | "length"
    | "user";
  readonly name: string;
  readonly allowed?: string;
  /** The value that was typed. */
  readonly text?: string;
}

/** What options can refer to. */
interface Referents {
  /** The ids of uploads, by the name of their option. */
  readonly files: Readonly<Record<string, string>>;
  readonly users: readonly PublicPerson[];
}

export interface ReadLine {
  readonly runnable: Runnable;
  readonly values: Map<SlashOption, OptionValue>;
}

export function readLine(
  text: string,
  runnables: readonly Runnable[],
  referents: Referents,
): ReadLine | LineFault {
  const line = splitLine(text, runnables);
  if (!line) return unknownCommand(text, runnables);
  return line.stray ? strayFault(line.stray, line.runnable) : readValues(line, referents);
}

function strayFault(stray: string, { options }: Runnable): LineFault {
  const [word = "", next = ""] = stray.split(/\s+/, 2);
  const named = options.find(({ name }) => name === word.toLowerCase());
  if (named) return { kind: "unjoined", name: word, allowed: exampleOf(named, next) };
  const names = options.map(({ name }) => name);
  const name = word.replace(/^--|[:：=].*/g, "").toLowerCase();
  const meant = names.includes(name) ? undefined : nearest(name, names);
  if (meant) return { kind: "misspelt", name, allowed: meant };
  return { kind: "stray", name: word, allowed: names.join(", ") };
}

function exampleOf({ name, type }: SlashOption, value: string = ""): string {
  return `${name}:${type === OPTION_TYPE.boolean ? "true" : value || "…"}`;
}

function unknownCommand(text: string, runnables: readonly Runnable[]): LineFault {
  const [first = "", second = ""] = text.replace(SLASH, "").trim().toLowerCase().split(/\s+/, 2);
  const isGroup = runnables.some(({ path }) => path[0] === first);
  const word = isGroup ? second : first;
  const allowed = nearest(
    word,
    runnables.flatMap(({ path }) => (isGroup ? path.slice(1) : path)),
  );
  return allowed ? { kind: "misspelt", name: word, allowed } : { kind: "unknown-command", name: text.trim() };
}

function readValues({ runnable, typed }: CommandLine, { files, users }: Referents): ReadLine | LineFault {
  const values = new Map<SlashOption, OptionValue>();
  for (const option of runnable.options) {
    const text =
      option.type === OPTION_TYPE.attachment
        ? files[option.name]
        : typed.findLast((it) => it.option === option)?.text;
    const value = text ? readValue(option, text, users) : undefined;
    if (typeof value === "object") return value;
    if (value !== undefined) values.set(option, value);
    else if (option.required) return { kind: "required", name: option.name };
    else if (text === "") return { kind: "empty", name: option.name, allowed: exampleOf(option) };
  }
  return { runnable, values };
}

function readValue(
  option: SlashOption,
  text: string,
  users: readonly PublicPerson[],
): OptionValue | LineFault {
  const { name, type, max_length = LONGEST_TEXT } = option;
  const choices = choicesOf(option);
  if (choices) {
    const choice = findChoice(option, text);
    if (!choice) return { kind: "choice", name, text, allowed: choices.map((it) => it.value).join(", ") };
    return type === OPTION_TYPE.boolean ? choice.value === "true" : choice.value;
  }
  if (type === OPTION_TYPE.user) return findUser(text, users)?.id ?? { kind: "user", name };
  if (type === OPTION_TYPE.integer || type === OPTION_TYPE.number) return readNumber(option, text);
  return text.length <= max_length ? text : { kind: "length", name, allowed: `${max_length}` };
}

/** By mention, username or name, unless two people share it. */
export function findUser(text: string, users: readonly PublicPerson[]): PublicPerson | undefined {
  const wanted = text.replace(/^@/, "").toLowerCase();
  const found = users.filter(({ id, username, name }) =>
    [`<@${id}>`, username, name.toLowerCase()].includes(wanted),
  );
  return found.length === 1 ? found[0] : undefined;
}

function readNumber(option: SlashOption, text: string): number | LineFault {
  const { name, type, min_value = Number.MIN_SAFE_INTEGER, max_value = Number.MAX_SAFE_INTEGER } = option;
  const digits = halfWidth(text).replace(/,(?=\d{3}\b)/g, "");
  const pattern = type === OPTION_TYPE.integer ? /^-?\d+$/ : /^-?\d+(\.\d+)?$/;
  if (!pattern.test(digits)) return { kind: "number", name, text };
  const value = Number(digits);
  if (value < min_value && option.max_value === undefined)
    return { kind: "too-small", name, allowed: `${min_value}` };
  const isInRange = value >= min_value && value <= max_value;
  return isInRange ? value : { kind: "range", name, allowed: `${min_value}–${max_value}` };
}
