// Turns what the command box holds into a command or a plain message.
import { SLASH, splitLine } from "../discord/command-line.js";
import { type LineFault, readLine } from "../discord/option-values.js";
import { fileOptionOf, pasteOptionOf, type Runnable } from "../discord/runnables.js";
import type { Action, PageEvent } from "../protocol.js";
import type { Chat } from "./chat.js";
import type { PageText } from "./text.js";

const LONGEST_MESSAGE = 2000;
const LONGEST_QUOTE = 40;

export interface ComposerDraft {
  readonly text: string;
  readonly file?: File;
}

/** Without its slash, a line is a command only if it is a faultless one, so "show me why" is a message. */
export function isCommand({ text, file }: ComposerDraft, { runnables, members }: Chat): boolean {
  if (SLASH.test(text)) return true;
  if (file || text.includes("\n")) return false;
  return "values" in readLine(text, runnables, { files: {}, users: members });
}

/** Uploads the file and gives the command, or says what Discord's own app would object to. */
export async function commandOf({ text, file }: ComposerDraft, chat: Chat): Promise<Action | undefined> {
  const { runnables, members: users, text: t } = chat;
  const runnable = splitLine(text, runnables)?.runnable;
  const fileOption = runnable && fileOptionOf(runnable);
  if (file && runnable && !fileOption) return void chat.tell(t.takesNoFile);
  const filesWith = (id: string | undefined): Record<string, string> =>
    fileOption && id ? { [fileOption.name]: id } : {};
  const line = readLine(text, runnables, { files: filesWith(file?.name), users });
  if ("kind" in line) return void chat.tell(faultText(line, runnable, t));
  const id = file && (await chat.upload(file));
  return file && !id ? undefined : { kind: "command", line: text, files: filesWith(id) };
}

function faultText(
  { kind, name, allowed = "", text = "" }: LineFault,
  runnable: Runnable | undefined,
  t: PageText,
): string {
  if (kind === "required" && runnable && name === fileOptionOf(runnable)?.name) return t.needsFile;
  const fault = t.faults[kind](name.slice(0, LONGEST_QUOTE), allowed, text.slice(0, LONGEST_QUOTE));
  const isLongPaste = kind === "length" && runnable && name === pasteOptionOf(runnable)?.name;
  return isLongPaste ? t.orAsFile(fault) : fault;
}

/** As on Discord, text that is too long for a message goes as a file. */
export async function messageOf({ text, file }: ComposerDraft, chat: Chat): Promise<PageEvent | undefined> {
  const isTooLong = text.length > LONGEST_MESSAGE;
  const files = [file ?? [], isTooLong ? new File([text], "message.txt") : []].flat();
  const fileIds: string[] = [];
  for (const each of files) {
    const id = await chat.upload(each);
    if (!id) return undefined;
    fileIds.push(id);
  }
  return { kind: "say", content: isTooLong ? "" : text.trim(), fileIds };
}
