// Splits what follows a command's name into the text of each option.
import type { SlashOption } from "./rules/command.js";
import { findChoice, OPTION_TYPE, pasteOptionOf, type Runnable, takesFreeText } from "./runnables.js";

/** `name:`, `name=` or `--name`, at the start of a word. */
const MARKER = /(?<=\s)(?:--([a-z][a-z-]+)(?:[=\s]|$)|([a-z][a-z_-]+)[:：=](?!\/\/))/gi;

export interface Typed {
  readonly option: SlashOption;
  readonly text: string;
  /** Whether the option's name was typed too. */
  readonly isNamed: boolean;
}

export interface Scanned {
  readonly typed: readonly Typed[];
  /** The rest of the line, from the first word that no option takes. */
  readonly stray?: string;
}

/** Something that looks like the name of an option. */
interface Marker {
  readonly written: string;
  readonly name: string;
  readonly option: SlashOption | undefined;
  readonly start: number;
  readonly end: number;
  /** Written as an option is, `disks:3`, and not as prose is, `Disks: 3`. */
  readonly isTight: boolean;
}

export function scanOptions(text: string, runnable: Runnable): Scanned {
  const paste = pasteOptionOf(runnable);
  const markers = markersIn(text, runnable)
    .filter(({ option, isTight, written }) => option || (isTight && !written.endsWith("=")))
    .filter((it, _, all) => !paste || standsOutFromPaste(it, all, text, paste));
  const typed: Typed[] = [];
  for (let at = skipSpace(text, 0); at < text.length; ) {
    const free = runnable.options.filter((option) => !typed.some((it) => it.option === option));
    const awaitedPaste = free.find((option) => option === paste);
    const marker = markers.find(({ start }) => start === at);
    const option = marker ? marker.option : (awaitedPaste ?? takerOf(wordAt(text, at), runnable, free));
    if (!option) return { typed, stray: text.slice(at).trim() };

    const start = marker?.end ?? at;
    const later = markers.filter((it) => it.start > at);
    const value =
      option === paste
        ? text.slice(start, pasteEnd(text, later, option))
        : valueIn(text.slice(start, later[0]?.start), option, awaitedPaste !== undefined);
    const isSwitch =
      isBoolean(option) && marker?.written.startsWith("--") && !findChoice(option, value.trim());
    typed.push({ option, text: isSwitch ? "true" : value.trim(), isNamed: marker !== undefined });
    at = skipSpace(text, isSwitch ? start : start + value.length);
  }
  return { typed };
}

function markersIn(text: string, { options }: Runnable): Marker[] {
  return [...text.matchAll(MARKER)].map(({ 0: written, 1: flag, 2: label = "", index: start }) => {
    const name = (flag ?? label).toLowerCase();
    const option = options.find((it) => it.name === name);
    const end = start + written.length;
    const isTight = written.includes(name) && !/\s/.test(text.charAt(end));
    return { written, name, option, start, end, isTight };
  });
}

/** Output repeats its labels and puts a space after them, and code of several lines has `to=` of its own. */
function standsOutFromPaste(
  marker: Marker,
  all: readonly Marker[],
  text: string,
  paste: SlashOption,
): boolean {
  const { written, name, option, isTight } = marker;
  // However `private` is written, a paste must not swallow it.
  if (isBoolean(option)) return true;
  if (option === paste) return written.includes(name);
  if (all.some((it) => it !== marker && it.name === name && it.isTight === isTight)) return false;
  return !text.trim().includes("\n") || (option !== undefined && isTight && !written.endsWith("="));
}

/** A word with no name before it is one of an option's choices, or else the command's first option. */
function takerOf(word: string, { options }: Runnable, free: readonly SlashOption[]): SlashOption | undefined {
  const choosers = free.filter((option) => option.choices && findChoice(option, word));
  if (choosers.length === 1) return choosers[0];
  const first = options.find(({ type }) => type !== OPTION_TYPE.attachment);
  const isName = options.some(({ name }) => name === word.toLowerCase());
  const isListed = first?.choices || isBoolean(first);
  return isName || isListed ? undefined : free.find((option) => option === first);
}

/** The start of `phrase` that is the option's value. A paste may follow on the next line, or after a single word. */
function valueIn(phrase: string, option: SlashOption, isBeforePaste: boolean): string {
  const line = isBeforePaste ? phrase.replace(/\n.*/s, "") : phrase;
  const isPhrase = takesFreeText(option) && !(isBeforePaste && option.autocomplete);
  const takesAll = isPhrase || option.type === OPTION_TYPE.user || findChoice(option, line.trim());
  return takesAll ? line : (/^\s*\S*/.exec(line)?.[0] ?? "");
}

/** A paste takes everything, up to the options on its last line. */
function pasteEnd(text: string, later: readonly Marker[], paste: SlashOption): number {
  const lastLineStart = text.trimEnd().lastIndexOf("\n");
  const isOption = ({ option, isTight }: Marker): boolean =>
    isBoolean(option) || (isTight && option !== undefined && option !== paste);
  return later.find((it) => it.start > lastLineStart && isOption(it))?.start ?? text.length;
}

function isBoolean(option: SlashOption | undefined): boolean {
  return option?.type === OPTION_TYPE.boolean;
}

function wordAt(text: string, at: number): string {
  return text.slice(at).split(/\s/, 1)[0] ?? "";
}

function skipSpace(text: string, at: number): number {
  return text.length - text.slice(at).trimStart().length;
}
