// Splits a typed line such as `/hanoi solve 4 style:towers` into a command and the text of each option.
import { type Scanned, scanOptions } from "./option-scanner.js";
import type { Runnable } from "./runnables.js";

export interface CommandLine extends Scanned {
  readonly runnable: Runnable;
}

/** The key for `/` types one of the others in a Chinese input method. `//` and `/*` begin pasted code. */
export const SLASH: RegExp = /^\s*[/／、](?![/*])/;

export function splitLine(line: string, runnables: readonly Runnable[]): CommandLine | undefined {
  const bare = line.replace(SLASH, "").trimStart();
  const words = bare.toLowerCase().split(/\s+/, 2);
  const begins = (path: readonly string[]): boolean => path.every((name, index) => name === words[index]);
  // A subcommand's own name is enough.
  const runnable = runnables.find(({ path }) => begins(path) || begins(path.slice(-1)));
  if (!runnable) return undefined;
  const nameCount = begins(runnable.path) ? runnable.path.length : 1;
  const rest = bare.replace(new RegExp(String.raw`^(\s*\S+){${nameCount}}`), "");
  return { runnable, ...scanOptions(rest, runnable) };
}
