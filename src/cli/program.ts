import { Command, CommanderError, Option as Flag } from "commander";
import { optionText } from "../features/puzzle/option-text.js";
import { type Refusal, refusal } from "../platform/errors.js";
import { Input } from "../platform/input/input.js";
import type { Option } from "../platform/input/option.js";
import { quote } from "../platform/language/format.js";
import { type Language, languageOf } from "../platform/language/language.js";
import { FILE } from "./invocation.js";
import { MANIFEST } from "./manifest.js";
import { ANSWERS, SERVICES, type Subcommand } from "./subcommands.js";
import { terminalText } from "./text.js";

/** Found before the arguments are parsed, since help and errors need it too. */
export function terminalLanguage(args: readonly string[], env: NodeJS.ProcessEnv): Language {
  const flag = args.flatMap((arg) => arg.split(/(?<=^--lang)=/));
  const chosen = flag.includes("--lang") ? flag[flag.lastIndexOf("--lang") + 1] : undefined;
  const system = process.platform === "win32" ? Intl.DateTimeFormat().resolvedOptions().locale : undefined;
  return languageOf(chosen || env.LC_ALL || env.LC_MESSAGES || env.LANG || system);
}

export async function runProgram(args: readonly string[], language: Language): Promise<void> {
  const t = terminalText[language];
  const titles: Record<string, string> = t.titles;
  const program = new Command("hanoi")
    .description(optionText[language].hanoi)
    .version(MANIFEST.version, "-V, --version", t.version)
    .helpOption("-h, --help", t.help)
    .helpCommand("help [command]", t.help)
    .option("--lang <language>", t.lang, requireKnownLanguage)
    .configureHelp({ showGlobalOptions: true, styleTitle: (title) => titles[title] ?? title })
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  for (const answer of ANSWERS) addSubcommand(program, answer, language).option("--json", t.json);
  for (const service of SERVICES) addSubcommand(program, service, language);

  try {
    await program.parseAsync(args.length > 0 ? args : ["--help"], { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) throw usageRefusal(error, args[0]);
  }
}

function addSubcommand(program: Command, subcommand: Subcommand, language: Language): Command {
  const { name, description, positional = [], takesFiles, flags = [], load } = subcommand;
  const command = program.command(name).description(description[language]);
  for (const option of positional) {
    command
      .argument(`[${option.name}]`, option.description[language])
      .addOption(flagFor(option, language).hideHelp());
  }
  if (takesFiles) {
    command.argument("[file...]", FILE.description[language]).addOption(flagFor(FILE, language).hideHelp());
  }
  for (const option of flags) command.addOption(flagFor(option, language));
  return command.action(async () => {
    const values = command.opts();
    for (const [index, option] of positional.entries()) values[option.name] ??= command.args[index];
    const files = takesFiles ? [values.file ?? [], command.args].flat() : [];
    const { run } = await load();
    await run({ input: new Input<string>(values), language, json: values.json === true, files });
  });
}

function flagFor(option: Option, language: Language): Flag {
  if (option.type === "flag") return new Flag(`--${option.name}`, option.description[language]);
  const value = option.type === "choice" ? Object.keys(option.labels.en).join("|") : option.name;
  return new Flag(`--${option.name} <${value}>`, option.description[language]);
}

function requireKnownLanguage(typed: string): string {
  if (/^(en|zh)([-_]|$)/i.test(typed)) return typed;
  throw refusal(terminalText, (t) => t.badLanguage(quote(typed)));
}

/** Commander speaks only English, so its errors are put into our own words. */
function usageRefusal({ code, message }: CommanderError, firstWord: string | undefined): Refusal {
  const word = quote(/'([^']*)'/.exec(message)?.[1] ?? firstWord ?? "");
  const isKnown = [...ANSWERS, ...SERVICES].some(({ name }) => name === firstWord);
  return refusal(terminalText, (t) => {
    const faults: Record<string, (word: string) => string> = t.usageFaults;
    return t
      .badUsage(faults[code]?.(word) ?? "", isKnown ? `hanoi ${firstWord} --help` : "hanoi --help")
      .trim();
  });
}
