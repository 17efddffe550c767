// What a member sends to be checked in Discord: pasted text, or a file.

import * as z from "zod";
import type { BotRequest, TargetMessage } from "../../platform/command/command.js";
import { refusal } from "../../platform/errors.js";
import type { Input } from "../../platform/input/input.js";
import type { FileOption } from "../../platform/input/option.js";
import { type Upload, uploadSchema } from "../../platform/input/upload.js";
import { formatNumber } from "../../platform/language/format.js";
import { type Language, pick } from "../../platform/language/language.js";
import {
  type Button,
  FIELD_CHARACTERS,
  type Form,
  type Message,
  MOST_TRIMMED,
} from "../../platform/message/message.js";
import { packState } from "../../platform/message/state.js";
import { type Asked, askedSchema, checkAgain } from "./asked.js";
import { MOVES } from "./options.js";
import { keepPaste } from "./paste-store.js";
import { checkText } from "./text.js";

const MAX_FILE_MEBIBYTES = 25;
export const MAX_FILE_BYTES: number = MAX_FILE_MEBIBYTES * 2 ** 20;

/** Discord silently cuts a paste to these lengths. */
const ROOM = { form: FIELD_CHARACTERS, option: 6000 };

const TEXT_FILE = /^[^.]*$|\.(?:txt|out|log|csv|json|md|py|c|cc|cpp|cxx|h|java|[cm]?js)$/i;

export const FILE: FileOption<"file"> = {
  type: "file",
  name: "file",
  description: pick(checkText, (t) => t.options.file),
};

export const sentSchema = z.union([z.string(), uploadSchema]);

export type Sent = z.output<typeof sentSchema>;

/** `why` stands in the empty box, which has room for 100 characters. */
export function pasteForm(asked: Asked, language: Language, why?: string): Form {
  const t = checkText[language].form;
  return {
    title: t.title,
    control: { command: "check", action: "output", state: packState(askedSchema, asked) },
    fields: [
      { name: MOVES.name, label: t.moves, kind: "paragraph", hint: why ?? "A --> C", optional: true },
      { name: FILE.name, label: t.file, kind: "file", optional: true },
    ],
  };
}

export function readSent(input: Input<"file" | "moves">, through: keyof typeof ROOM): Sent {
  const [file, pasted] = [input.file(FILE), input.text(MOVES)];
  if (file && pasted === undefined) return withinLimit(file);
  if (file || pasted === undefined) throw refusal(checkText, (t) => t.needsOne);
  if (fillsRoom(pasted, through))
    throw refusal(checkText, (t, language) => t.cut(formatNumber(BigInt(ROOM[through]), language)));
  return pasted;
}

/** A form cannot be shown again, so where it holds both a paste and a file, both are kept and the member chooses. */
export async function whichSent(
  fields: Input<"file" | "moves">,
  asked: Asked,
  { store, member, language }: BotRequest,
): Promise<Message | undefined> {
  const [file, pasted] = [fields.file(FILE), fields.text(MOVES)];
  if (!file || pasted === undefined) return undefined;
  const t = checkText[language].both;
  const choice = async (label: string, sent: Sent): Promise<Button> =>
    checkAgain(label, { ...asked, paste: await keepPaste(store, member.id, JSON.stringify(sent)) });
  const choices = [
    ...(fillsRoom(pasted, "form") ? [] : [await choice(t.paste, pasted)]),
    ...(file.size > MAX_FILE_BYTES ? [] : [await choice(t.file, file)]),
  ];
  return choices.length > 0 ? { content: t.question, rows: [choices] } : undefined;
}

/** Its first file of text, else all its code blocks, else any other file, else its words. */
export function sentIn({ content, files }: TargetMessage): Sent {
  const textFile = files.find(({ name = "" }) => TEXT_FILE.test(name));
  if (textFile) return withinLimit(textFile);
  const blocks = content.match(/```[\s\S]*?```/g);
  if (blocks) return blocks.join("\n");
  return files[0] ? withinLimit(files[0]) : content;
}

function fillsRoom(pasted: string, through: keyof typeof ROOM): boolean {
  const spare = ROOM[through] - pasted.length;
  return spare >= 0 && spare <= MOST_TRIMMED;
}

function withinLimit(file: Upload): Upload {
  if (file.size > MAX_FILE_BYTES) throw refusal(checkText, (t) => t.tooBig(MAX_FILE_MEBIBYTES));
  return file;
}
