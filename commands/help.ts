import { helpText } from "../src/features/help/text.js";
import { helpMessage } from "../src/features/help/view.js";
import type { Command } from "../src/platform/command/command.js";
import { defineCommand, parentOf } from "../src/platform/command/command.js";
import { pick } from "../src/platform/language/language.js";

/** The bot answers this itself, so help works even when Redis does not. */
export function helpCommand(others: readonly Command[]): Command {
  const help: Command = defineCommand({
    name: "help",
    description: pick(helpText, (t) => t.description),
    options: [],
    example: "",

    async start(_input, { language, access }) {
      const isTutor = await access.isTutor().catch(() => false);
      const entries = [...others, help]
        .filter((command) => isTutor || !command.isForTutors)
        .map((command) => ({
          description: command.description,
          example: exampleLine(command),
          isForTutors: command.isForTutors ?? false,
        }));
      return { kind: "private-reply", message: helpMessage(entries, language) };
    },
  });
  return help;
}

export function exampleLine(command: Command): string {
  return `/${parentOf(command)} ${command.name} ${command.example}`.trim();
}
