import { hash } from "node:crypto";
import * as z from "zod";
import { MAX_SOURCE_BYTES, SOURCE_LANGUAGES } from "../../../evaluator/parse/language.js";
import { refusal } from "../../../platform/errors.js";
import { readEncoding } from "../../../platform/input/encoding.js";
import { ENCODING } from "../../../platform/input/encoding-option.js";
import type { Input } from "../../../platform/input/input.js";
import type { FileOption, TextOption } from "../../../platform/input/option.js";
import { uploadSchema } from "../../../platform/input/upload.js";
import { type Language, pick } from "../../../platform/language/language.js";
import {
  type Button,
  buttonMaker,
  FIELD_CHARACTERS,
  type Form,
  fillsField,
} from "../../../platform/message/message.js";
import { packState } from "../../../platform/message/state.js";
import { LANGUAGE_NAMES } from "../../exercise/language.js";
import type { Assignment, ExerciseCopy } from "../assignment/assignment.js";
import { programText } from "./text.js";

const SOURCE: TextOption<"source"> = {
  type: "text",
  name: "source",
  description: pick(programText, (t) => t.form.source),
  maxLength: FIELD_CHARACTERS,
};

const FILE: FileOption<"file"> = {
  type: "file",
  name: "file",
  description: pick(programText, (t) => t.form.file),
};

export const sentSchema = z.object({
  source: z.union([z.string(), uploadSchema]),
  encoding: z.string().optional(),
});

export type Sent = z.output<typeof sentSchema>;

/** `starter` is the language that the student chose. `offered` is the digest of what the form opened with. */
export const handInStateSchema = z.object({
  id: z.string(),
  starter: z.enum(SOURCE_LANGUAGES).optional(),
  offered: z.string().optional(),
});

/** Discord's form cannot change its own text, so each language has a button. */
export function starterButtons(
  { id }: Assignment,
  copy: ExerciseCopy | undefined,
  language: Language,
): Button[] {
  return SOURCE_LANGUAGES.filter((it) => copy?.starters[it]).map((starter) =>
    buttonMaker({ command: "hand-in", state: packState(handInStateSchema, { id, starter }) })(
      "open",
      programText[language].starter(LANGUAGE_NAMES[starter]),
    ),
  );
}

/** Whatever Discord does to the spaces. */
function digestOf(text: string): string {
  return hash("sha256", text.replace(/\s/g, "")).slice(0, 10);
}

export function handInForm(id: string, text: string | undefined, language: Language): Form {
  const t = programText[language].form;
  const value = text && !fillsField(text) ? text : undefined;
  const state = packState(handInStateSchema, { id, offered: value && digestOf(value) });
  return {
    title: t.title,
    control: { command: "hand-in", action: "send", state },
    fields: [
      { name: SOURCE.name, label: t.source, kind: "paragraph", value, optional: true },
      { name: FILE.name, label: t.file, kind: "file", optional: true },
      { name: ENCODING.name, label: t.encoding, kind: "line", hint: "gbk", optional: true },
    ],
  };
}

/** A file takes the place of the text that the form opened with. Text that was typed beside one is given back. */
export function typedBesideFile(
  fields: Input<"source" | "file">,
  offered: string | undefined,
): string | undefined {
  const pasted = fields.file(FILE) && fields.text(SOURCE);
  return pasted && digestOf(pasted) !== offered ? pasted : undefined;
}

export function readSent(fields: Input<"source" | "file" | "encoding">): Sent {
  const file = fields.file(FILE);
  if (!file) {
    const pasted = fields.text(SOURCE);
    if (pasted === undefined) throw refusal(programText, (t) => t.needsOne);
    if (fillsField(pasted)) throw refusal(programText, (t) => t.cut(FIELD_CHARACTERS));
    return { source: pasted };
  }
  if (file.size > MAX_SOURCE_BYTES) throw refusal(programText, (t) => t.tooBig(MAX_SOURCE_BYTES / 1024));
  return { source: file, encoding: readEncoding(fields) };
}
